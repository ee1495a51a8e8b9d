"""The names that CircuitPython has in flash, each under the first module that uses it.

An attribute that is listed here may be CircuitPython's, so it is never renamed. To let the firmware import
another of its modules, add that module's attributes, and those of its classes.
"""

_LISTED = """
builtins: ArithmeticError AssertionError AttributeError BaseException BrokenPipeError ConnectionError EOFError
  Ellipsis Exception FutureWarning GeneratorExit ImportError IndentationError IndexError KeyError
  KeyboardInterrupt LookupError MemoryError NameError NotImplemented NotImplementedError OSError OverflowError
  ReloadException RuntimeError StopAsyncIteration StopIteration SyntaxError SystemExit TimeoutError TypeError
  UnicodeError ValueError Warning ZeroDivisionError abs add all any append args bin bit_length bool bytearray
  bytes callable cast center chr classmethod clear close compile complex copy count decode delattr deleter
  dict difference difference_update dir discard divmod encode endswith enumerate errno eval exec extend filter
  find float flush format from_bytes fromhex fromkeys frozenset get getattr getter globals hasattr hash help
  hex id index input insert int intersection intersection_update isalpha isdigit isdisjoint isinstance islower
  isspace issubclass issubset issuperset isupper items itemsize iter join keys len list locals lower lstrip
  map max memoryview min move_to_end next object oct open ord partition pend_throw pop popitem pow print
  property range read readinto readline readlines remove replace repr reverse reversed rfind rindex round
  rpartition rsplit rstrip seek send set setattr setdefault setter slice sort sorted split splitlines start
  startswith staticmethod step stop str strip sum super symmetric_difference symmetric_difference_update tell
  throw to_bytes tuple type union update upper value values write zip
alarm: PinAlarm exit_and_deep_sleep_until_alarms light_sleep_until_alarms wake_alarm
analogio: AnalogIn AnalogOut deinit reference_voltage
array: array
atexit: func register unregister
audiobusio: I2SOut PDMIn record
audiocore: RawSample WaveFile bits_per_sample channel_count sample_rate
audioio: AudioOut pause paused play playing resume
binascii: a2b_base64 b2a_base64 crc32 hexlify unhexlify
bitmaptools: Atkinson BlendMode DitherAlgorithm FloydStenberg Normal Screen alphablend arrayblit blit
  boundary_fill dest_bitmap dither draw_circle draw_line draw_polygon fill_region replace_color rotozoom
board: DISPLAY board_id
busdisplay: BusDisplay auto_refresh brightness bus fill_row height refresh root_group rotation show width
busio: I2C Parity SPI UART baudrate configure frequency in_waiting probe readfrom_into reset_input_buffer scan
  timeout try_lock unlock write_readinto writeto writeto_then_readfrom
collections: OrderedDict appendleft deque namedtuple popleft
digitalio: DOWN DigitalInOut DigitalInOutProtocol Direction DriveMode INPUT OPEN_DRAIN OUTPUT PUSH_PULL Pull
  UP deinited direction drive_mode pull switch_to_input switch_to_output
displayio: BGR555 BGR555_SWAPPED BGR565 BGR565_SWAPPED Bitmap CIRCUITPYTHON_TERMINAL ColorConverter Colorspace
  Group L8 OnDiskBitmap Palette RGB555 RGB555_SWAPPED RGB565 RGB565_SWAPPED RGB888 TileGrid bitmap
  bits_per_value contains convert dirty fill flip_x flip_y hidden is_transparent make_opaque make_transparent
  pixel_shader release_displays scale tile_height tile_width transpose_xy x y
errno: EACCES EADDRINUSE EAGAIN EALREADY EBADF ECONNABORTED ECONNREFUSED ECONNRESET EEXIST EHOSTUNREACH
  EINPROGRESS EINVAL EIO EISDIR ENOBUFS ENODEV ENOENT ENOMEM ENOSPC ENOTCONN EOPNOTSUPP EPERM EROFS ETIMEDOUT
  errorcode
fontio: BuiltinFont FontProtocol Glyph dx dy get_bounding_box get_glyph shift_x shift_y tile_index
fourwire: FourWire reset
gc: collect disable enable isenabled mem_alloc mem_free
io: BytesIO IOBase StringIO getvalue
json: dump dumps load loads
keypad: Event EventQueue KeyMatrix Keys ShiftRegisterKeys events get_into key_count key_number
  key_number_to_row_column overflowed pressed released row_column_to_key_number timestamp
math: acos asin atan atan2 ceil copysign cos degrees e exp fabs floor fmod frexp isfinite isinf isnan ldexp
  log modf pi radians sin sqrt tan trunc
microcontroller: BOOTLOADER BROWNOUT DEEP_SLEEP_ALARM NORMAL POWER_ON Pin Processor RESCUE_DEBUG RESET_PIN
  ResetReason RunMode SAFE_MODE SOFTWARE UF2 UNKNOWN WATCHDOG cpu cpus delay_us disable_interrupts
  enable_interrupts feed mode nvm on_next_reset pin reset_reason temperature uid voltage watchdog
micropython: const
nvm: ByteArray
os: chdir getcwd getenv listdir machine mkdir nodename release rename rmdir sep stat statvfs sync sysname
  uname unlink urandom utime
pwmio: PWMOut duty_cycle
random: choice getrandbits randint random randrange seed uniform
re: match search sub
rp2pio: StateMachine txstall
rtc: RTC calibration datetime set_time_source
storage: VfsFat disable_usb_drive enable_usb_drive erase_filesystem getmount ilistdir label mkfs mount
  readonly remount umount unsafe_disable_usb_drive
struct: calcsize pack pack_into unpack unpack_from
supervisor: AUTO_RELOAD FLASH_WRITE_FAIL GC_ALLOC_OUTSIDE_VM HARD_FAULT INTERRUPT_ERROR NLR_JUMP_FAIL NONE
  NO_CIRCUITPY NO_HEAP PROGRAMMATIC REPL_RELOAD RunReason Runtime SDK_FATAL_ERROR STACK_OVERFLOW STARTUP
  SUPERVISOR_RELOAD SafeModeReason StatusBar USB_BOOT_DEVICE_NOT_INTERFACE_ZERO USB_TOO_MANY_ENDPOINTS
  USB_TOO_MANY_INTERFACE_NAMES USER autoreload ble_workflow console display get_previous_traceback get_setting
  reload reset_terminal rgb_status_brightness run_reason runtime safe_mode_reason serial_bytes_available
  serial_connected set_next_code_file set_usb_identification status_bar ticks_ms usb_connected
sys: argv byteorder exit implementation maxsize modules name path platform stderr stdin stdout version
  version_info
terminalio: FONT Terminal cursor_x cursor_y
time: localtime mktime monotonic monotonic_ns sleep struct_time time tm_hour tm_isdst tm_mday tm_min tm_mon
  tm_sec tm_wday tm_yday tm_year
traceback: format_exception print_exception
ulab: frombuffer numpy uint16
usb_cdc: Serial connected data out_waiting reset_output_buffer write_timeout
usb_hid: CONSUMER_CONTROL Device KEYBOARD MOUSE devices get_boot_device get_last_received_report send_report
  set_interface_name usage usage_page
usb_midi: PortIn PortOut ports set_names
vectorio: Circle Polygon Rectangle color_index location points radius
watchdog: RAISE RESET WatchDogMode WatchDogTimeout WatchDogTimer
zlib: decompress
"""
# More that it has in flash: the names of arguments, and of what the firmware does not import.
_OTHERS = """
AES EVEN LFO MISO MODE_CBC MODE_CTR MODE_ECB MOSI ODD acosh adafruit_bus_device adafruit_pixelbuf
add_frame address address_little_endian advanced_color_epaper aesio alarm algorithm always_toggle_chip_select
amplitude angle asinh atanh attack_level attack_time audio_control_interface_name audiomixer audiomp3
auto_write b backlight_on_high backlight_pin backlight_pwm_frequency bend big bitbangio bits bits_per_pixel
black_bits_inverted blendmode block_size blocks boot_device bpp brightness_command buffer
buffer_size busy busy_pin busy_state bytes_per_cell c chain change chip_select clock clock_pin code codepoint
color color_bits_inverted color_count color_depth colorspace colorwheel colstart column column_pins
columns_to_anodes command cosh counter countio cs cs_active_value ctrl cts data_as_commands data_pin
debounce_threshold decay_time decrypt_into default default_tile delay dest_clip0 dest_clip1 device_address
digitalinout disable_concurrent_write_protection display_bus divisor duration edge element_size encrypt_into
end envelope epaperdisplay epoch_time erf erfc error_location event exit_and_deep_sleep_until_alarms expm1
ext_hook extended extra_clocks factor_1 factor_2 file filename filesystem fill_color_value font frame_count
framebuffer framebufferio from_file gamma gifio grayscale half_duplex header highlight_color i i2c i2c_bus
i2c_device i2cdisplaybus idle_state in_buffer in_end in_jack_name in_report_lengths in_start init_sequence
input_colorspace interface_name interpolate interval keepends key key_size latch left_channel length level
light_sleep_until_alarms limit little log10 log2 loop manufacturer max_delay max_events max_polyphony maxlen
midi_to_hz min_delay minimum_frames_per_second miso monotonic_time mosi mount_path msgpack
native_frames_per_second neopixel_write next_frame note note_info obj offset once onewireio operation
out_buffer out_end out_jack_name out_report_lengths out_start ox oy palette palette_index panning parity phase
phase_offset pid pin_a pin_b pins pixels_in_byte_share_row polarity position preserve_dios press product
protocol_audiosample protocol_draw pulseio px py quiescent_value rainbowio ram_height ram_width rate raw_value
rb read_bit readblocks receiver_buffer_size refresh_display_command refresh_time rekey release_all
release_all_then_press release_then_press release_time reload_on_error reload_on_success replaced_color_value
report report_descriptor report_id report_ids retrigger reverse_bytes_in_word reverse_pixels_in_byte
reverse_pixels_in_element reverse_rows right_channel ring_bend ring_frequency ring_waveform
ring_waveform_loop_end ring_waveform_loop_start rms_level rotaryio row row_pins rowstart rs485_dir
rs485_invert rts run_mode rx sample samples_decoded samples_signed scl scroll_area scroll_area_area sda
sdcardio seconds seconds_per_frame segment_size self set_column_command set_column_window_command
set_current_column_command set_current_row_command set_row_command set_row_window_command shape signed
single_buffer single_byte_bounds sinh size skip_dest_index skip_index skip_source1_index skip_source2_index
skip_source_index sleep_memory source_bitmap source_bitmap_1 source_bitmap_2 source_clip0 source_clip1
source_colorspace spectra6 spi spi_bus spi_device start_sequence start_up_time sticky_on_error
sticky_on_reload sticky_on_success stop_sequence stop_voice stream streaming_interface_name sustain_level
swap_bytes_in_element synthio synthio_block tanh target_frames_per_second tb tempo threshold tile
time_to_refresh toggle_every_byte touch touchio trailer trigger_duration two_byte_sequence_length tx
update_refresh_mode use_list use_palette value_count value_to_latch value_when_pressed variable_frequency vid
voct_to_hz voice voice_count wake_alarm waveform waveform_loop_end waveform_loop_start waveform_max_length wb
write_bit write_black_ram_command write_color_ram_command write_ram_command write_then_readinto write_value
writeblocks x1 x2 xs y1 y2 ys
"""
MODULES = frozenset(word[:-1] for word in _LISTED.split() if word.endswith(":"))
NAMES = frozenset(word.removesuffix(":") for word in _LISTED.split())
OTHERS = frozenset(_OTHERS.split())

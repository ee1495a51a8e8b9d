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
memorymap: AddressRange length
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
rp2pio: StateMachine run txstall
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
A A0 A1 A2 A3 ABS ADD_DIV ADD_SUB AES ATTACK BAND_PASS BGR BROADCAST C CIRCUITPY_BLE_NAME CONSTRAINED_LERP
DECAY DIV_ADD ENCRYPT_NO_MITM ENCRYPT_WITH_MITM EVEN EVEN_BYTES EVERY_BYTE FALL GP0 GP1 GP10 GP11 GP12 GP13
GP14 GP15 GP16 GP17 GP18 GP19 GP2 GP20 GP21 GP22 GP26 GP26_A0 GP27 GP27_A1 GP28 GP28_A2 GP3 GP4 GP5 GP6 GP7
GP8 GP9 GPIO0 GPIO1 GPIO10 GPIO11 GPIO12 GPIO13 GPIO14 GPIO15 GPIO16 GPIO17 GPIO18 GPIO19 GPIO2 GPIO20 GPIO21
GPIO22 GPIO26 GPIO27 GPIO28 GPIO29 GPIO3 GPIO4 GPIO5 GPIO6 GPIO7 GPIO8 GPIO9 HIGH_PASS HIGH_SHELF INDICATE IV
LED LERP LESC_ENCRYPT_WITH_MITM LFO LOW_PASS LOW_SHELF M MAX MID MIN MISO MODE_CBC MODE_CTR MODE_ECB MOSI
MUL_DIV NOTCH NOTIFY NO_ACCESS ODD ODD_BYTES OFFSET_SCALE OPEN PEAKING_EQ POLLERR POLLHUP POLLIN POLLOUT
PRODUCT PUBLIC Q RANDOM_PRIVATE_NON_RESOLVABLE RANDOM_PRIVATE_RESOLVABLE RANDOM_STATIC READ RELEASE RISE
RISE_AND_FALL SCALE_OFFSET SIGNED_NO_MITM SIGNED_WITH_MITM SMPS_MODE STEMMA_I2C SUM SUSTAIN T UUID VBUS_SENSE
VOLTAGE_MONITOR WRITE WRITE_NO_RESPONSE _EVE _asyncio _bleio _eve _machine _mpy _pixelmap _task_queue
_transmit a ack acosh active adafruit_bus_device adafruit_pixelbuf adapter add_frame add_to_characteristic
add_to_service addr_pins address address_bytes address_little_endian address_type addresses
advanced_color_epaper advertisement_bytes advertising aesio alarm algorithm always_toggle_chip_select
amplitude analogbufio angle annotations anonymous arange arctan2 argmax argmin argsort around asarray asinh
atanh attack_level attack_time audio_control_interface_name audiomixer audiomp3 audiopwmio auto auto_pull
auto_push auto_write axis b b_add background_read background_write backlight_on_high backlight_pin
backlight_pwm_frequency base bb bend bg big bisect bit_clock bit_depth bit_transpose bitbangio bitmapfilter
bitops bits bits_per_pixel bitwise_and bitwise_or bitwise_xor black_bits_inverted blend blend_precompute
blendmode block_size blocks bond boot_device bottom_left_x bottom_left_y bottom_right_x bottom_right_y
bound_method bpp br brightness_command buffer buffer_in buffer_out buffer_size buffering busy busy_pin
busy_state bytecode bytes_per_cell byteswap c cancel capture category cc chain change characteristic
characteristics chip_select cho_solve cholesky circuitpython clear_rxfifo clear_txstall clear_validity clip
clock clock_pin closure cmd cmd0 code codeop codepoint color color_bits_inverted color_count color_depth
colorspace colorwheel colstart column column_pins columns_to_anodes command comments compile_command compress
concatenate connect connectable connection_interval connections continuous_capture_get_frame
continuous_capture_start continuous_capture_stop convolve coro coroutine cosh counter countio cp437 cp874
cross cs cs_active_value ctrl cts cur_task data0 data_as_commands data_pin data_pins data_source data_type
ddof debounce_threshold decay_time decimals decrypt_into default default_tile delay delete delimiter
descriptors dest dest_clip0 dest_clip1 det device_address diag dict_view diff digest digest_size digitalinout
directed_to disable_concurrent_write_protection disconnect discover_remote_services display_bus divisor doc
done dot doublebuffer dtype duration edge edgeitems eig element_size empty enable_framebuffer enabled encoding
encrypt_into end endpoint envelope epaperdisplay epoch_time equal erase_bonding erf erfc error_location event
exclusive_pin_use exit_and_deep_sleep_until_alarms expm1 ext_hook extended extra_clocks eye factor_1 factor_2
false_color fatol fft fifo_type file filename filename2 filesystem fill_color_value first_in_pin first_out_pin
first_set_pin first_sideset_pin fixed_length flat flatiter flatten flip floppyio flux flux_readinto
flux_t2_max flux_t3_max fmin font footer frame_count framebuffer framebufferio from_file from_int16_buffer
from_int32_buffer from_uint16_buffer from_uint32_buffer frombuffer full function g g_add gamma gammaln gb
generator get_printoptions getlocale getpass gg gifio gr grayscale group groups half_duplex hashlib header
high highlight_color href i i2c i2c_bus i2c_device i2cdisplaybus i2ctarget idle_state ifft imag imagecapture
in_buffer in_end in_jack_name in_pin_count in_report_lengths in_shift_right in_start incoming_packet_length
index_wait indicate indices inf init init_sequence initial_out_pin_direction initial_out_pin_state
initial_set_pin_direction initial_set_pin_state initial_sideset_pin_direction initial_sideset_pin_state
initial_value inplace input_color_count input_colorspace int16 int8 interface_name interp interpolate interval
inv invert ioctl ipoll is_read is_restart iterable iterator jdi_display jmp_pin jmp_pin_pull jmp_pull jpegio k
keepends key key_size keypad_demux last last_read last_write latch latch_pin left left_channel left_justified
left_shift length level light_sleep_until_alarms limit linalg linspace little loadtxt loc locale log10 log2
logspace lookup loop loop2 low main main_clock manufacturer mapping_length mapping_value mask match_all
matches max_delay max_events max_length max_packet_length max_packet_size max_polyphony max_rows maximum
maxiter maxlen may_exec mean median memorymap message mfm_readinto midi_to_hz min_delay minimum
minimum_frames_per_second minimum_rssi miso mix modify module mono monotonic_time morph mosi mount_path
mov_status_n mov_status_type msgpack mul n nan native_frames_per_second ndarray ndinfo neopixel_write new
newline newton next_frame nonzero norm normal not_equal note note_info notify num numpy obj offset once ones
onewireio operation optimize order otypes out out_buffer out_end out_jack_name out_pin_count
out_report_lengths out_shift_right out_start outgoing_packet_length output output_enable_pin oversample ox oy
pair paired palette palette_index panning paralleldisplaybus parity payload pc peek pending pending_read
pending_write ph_key phase phase_offset pid pin_a pin_b pins pins_are_sequential pio_version pixel_policy
pixelbuf pixels_in_byte_share_row point polarity poll polyfit polyval position prefixes preserve_dios press
product program prompt properties protocol_audiosample protocol_draw protocol_framebuffer protocol_vfs
pull_in_pin_down pull_in_pin_up pull_threshold pulseio push push_threshold px py qr qrio quiescent_value r
r_add rainbowio ram_height ram_width rate raw_value rb read_bit read_perm readblocks reading real
receiver_buffer_size reduced refresh_display_command refresh_time rekey release_all release_all_then_press
release_then_press release_time reload_on_error reload_on_success remote replaced_color_value report
report_descriptor report_id report_ids request reshape restart retrigger retstep reverse_bytes_in_word
reverse_pixels_in_byte reverse_pixels_in_element reverse_rows rg rgb_pins rgbmatrix right right_channel
right_shift ring_bend ring_frequency ring_waveform ring_waveform_loop_end ring_waveform_loop_start rms_level
roll rotaryio row row_addr_pins row_pins rowstart rp2pio rr rs485_dir rs485_invert rssi rtol rts run run_mode
rx rxfifo rxstall sample samplerate samples_decoded samples_signed save savetxt scan_response scipy scl
scroll_area scroll_area_area sda sdcardio secondary seconds seconds_per_frame security_mode segment_size
select self separators serpentine service service_uuids_whitelist set_adapter set_cccd set_column_command
set_column_window_command set_current_column_command set_current_row_command set_pin_count set_printoptions
set_row_command set_row_window_command setmodel settimeout shape sharpdisplay shift_underscore_jis
sideset_enable sideset_pin_count sideset_pindirs signal signed signedness simplefilter sinc single
single_buffer single_byte_bounds sinh size skip_dest_index skip_index skip_source1_index skip_source2_index
skip_source_index skiprows sleep_memory smbus solarize solve_triangular sos sosfilt source source_bitmap
source_bitmap_1 source_bitmap_2 source_clip0 source_clip1 source_colorspace span special spectra6 spectrogram
spi spi_bus spi_device src1 src2 start_advertising start_scan start_sequence start_up_time startup_delay state
std sticky_on_error sticky_on_reload sticky_on_success stop_advertising stop_background_read
stop_background_write stop_scan stop_sequence stop_voice stream streaming_interface_name strerror strides
sustain_level swap swap_bytes_in_element swap_in swap_out symbol synthio synthio_block table tanh
target_frames_per_second tb tempo threshold tile tilepalettemapper time_to_refresh tobytes toggle_every_byte
tol tolist top_left_x top_left_y top_right_x top_right_y touch touchio trace trailer transpose trapz
trigger_duration two_byte_sequence_length tx tx_power txfifo txrx txstall uart uint16 uint8 ulab
update_refresh_mode usb_video use_list use_palette usecols user_description user_interruptible usys utils uuid
uuid128 uuid16 v validity value_count value_to_latch value_when_pressed variable_frequency vectorize vid
voct_to_hz voice voice_count vsync w wait_for_txstall wake_alarm warn warnings waveform waveform_loop_end
waveform_loop_start waveform_max_length wb weights where window word_select wrap wrap_target write_bit
write_black_ram_command write_color_ram_command write_perm write_ram_command write_then_readinto write_value
writeblocks writing x1 x2 xatol xs xtol y1 y2 ys zeros zi
"""
MODULES = frozenset(word[:-1] for word in _LISTED.split() if word.endswith(":"))
NAMES = frozenset(word.removesuffix(":") for word in _LISTED.split())
BUILT_IN = frozenset(_LISTED.split(":")[1].split()[:-1])  # also the methods of a list, a string and so on
OTHERS = frozenset(_OTHERS.split())

"""Turns the keyboard, the mouse and game controllers into presses of a device's buttons."""

import pygame
from pygame._sdl2 import controller

from host_tools.plumbing.errors import printable
from host_tools.plumbing.terminal import remark
from host_tools.window import desktop, keyboard
from host_tools.window.device import Device
from host_tools.window.navigator import ENTER, ESCAPE, UNKNOWN
from host_tools.window.renderer import Renderer
from host_tools.window.seating import ARROW_KEYS, DOWN_KEY, PAD_ROLES, UP_KEY

PAD_NAMES = {
    getattr(pygame, f"CONTROLLER_BUTTON_{name.upper()}"): name
    for roles in PAD_ROLES.values()
    for name in roles
}
D_PAD = ("dpad_up", "dpad_right", "dpad_down", "dpad_left")
PAD_ON_A_PAGE = {
    **dict(zip(D_PAD, ARROW_KEYS, strict=True)),
    **dict.fromkeys(("a", "rightshoulder", "start"), ENTER),
    **dict.fromkeys(("b", "x", "leftshoulder"), ESCAPE),
}
PUSHED, LET_GO = 20_000, 12_000  # of 32,767. The gap keeps a trembling stick from pressing twice
STICK_AXES = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
POINT_MS = 900  # for which the keys that work are pointed at
UNKNOWN_MS = 8000  # for which the window mentions a controller that it cannot use

KEYBOARD, MOUSE, NAVIGATOR = -1, -2, -3  # a controller goes by SDL's number for it, which is never negative
STICK = -1  # among a controller's buttons
Finger = tuple[int, int]  # one of those, and its key or button


def _key(event: pygame.event.Event) -> int:
    """A key's number. It goes by place, since the layout may change while the key is down."""
    return int(getattr(event, "scancode", 0) or event.key)


class Pad:
    def __init__(self, seat: int, opened: controller.Controller) -> None:
        self.seat, self._opened = seat, opened  # SDL reports only those that are kept open
        self.way = ""  # the part of a d-pad that its stick is standing in for
        self._stick = [0, 0]

    def lean(self, axis: int, value: int) -> None:
        """Follows the stick. It keeps its way until it comes back, so a slanting push presses one button."""
        self._stick[STICK_AXES.index(axis)] = value
        x, y = self._stick
        reach = dict(zip(D_PAD, (-y, x, y, -x), strict=True))
        if reach.get(self.way, 0) < LET_GO:
            furthest = max(reach, key=reach.__getitem__)
            self.way = furthest if reach[furthest] > PUSHED else ""


class Inputs:
    def __init__(self, device: Device) -> None:
        self._device, self._navigator = device, device.navigator
        self._held: dict[Finger, int] = {}  # the button that each went down on, whatever it would work now
        self._pads: dict[int, Pad] = {}
        self._point_until = self._unknown_until = 0
        pygame.joystick.init()
        controller.init()  # those that are plugged in already arrive as events too

    @property
    def lit(self) -> frozenset[int]:
        return frozenset(self._held.values())

    @property
    def pointed_at(self) -> frozenset[int] | None:
        """The buttons that work, for a moment after a key or a click that does nothing."""
        return self._navigator.working_buttons() if self._device.now < self._point_until else None

    @property
    def note(self) -> str:
        return UNKNOWN if self._device.now < self._unknown_until else ""

    def follow_navigator(self) -> None:
        wanted = self._navigator.step()
        self._release(
            *(finger for finger in self._held if finger[0] == NAVIGATOR and finger[1] not in wanted)
        )
        for button in wanted:
            self._press((NAVIGATOR, button), button)

    def handle(self, event: pygame.event.Event, renderer: Renderer) -> None:
        pad = self._pads.get(getattr(event, "instance_id", KEYBOARD))
        if event.type == pygame.KEYDOWN:
            self._type(event)
        elif event.type == pygame.KEYUP:
            self._release((KEYBOARD, _key(event)))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            point = desktop.in_pixels(event.pos)
            if (spot := renderer.panel_point_at(point)) is not None:
                self._point_unless(self._navigator.click(spot))
            elif key := renderer.key_at(point):
                self._point_unless(self._navigator.key(key))
            else:
                self._device_button((MOUSE, event.button), renderer.button_at(point))
        elif event.type == pygame.MOUSEBUTTONUP:
            self._release((MOUSE, event.button))
        elif event.type == pygame.MOUSEMOTION:
            point = desktop.in_pixels(event.pos)
            spot, on_a_key = (
                renderer.panel_point_at(point),
                renderer.key_at(point) or renderer.button_at(point) is not None,
            )
            desktop.show_hand(bool(on_a_key or (spot and self._navigator.hover(spot))))
        elif event.type == pygame.MOUSEWHEEL and event.y and self._navigator.overlay().on_a_page:
            self._navigator.key(UP_KEY if event.y > 0 else DOWN_KEY)
        elif event.type == pygame.CONTROLLERBUTTONDOWN and pad:
            self._pad_button((event.instance_id, event.button), pad, PAD_NAMES.get(event.button, ""))
        elif event.type == pygame.CONTROLLERBUTTONUP:
            self._release((event.instance_id, event.button))
        elif event.type == pygame.CONTROLLERAXISMOTION and pad and event.axis in STICK_AXES:
            was = pad.way
            pad.lean(event.axis, event.value)
            if pad.way != was:
                self._release((event.instance_id, STICK))
                if pad.way:
                    self._pad_button((event.instance_id, STICK), pad, pad.way)
        elif event.type == pygame.JOYDEVICEADDED:
            self._plug_in(event.device_index)
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._pads.pop(event.instance_id, None)
            self._release(*(finger for finger in self._held if finger[0] == event.instance_id))
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._release(*self._held)

    def _type(self, event: pygame.event.Event) -> None:
        """Handles a key: as a button's own, else as an arrow, Enter or Esc, else as a button's marking."""
        seating, place, finger = self._device.seating, keyboard.place_of(event), (KEYBOARD, _key(event))
        button = {key: at for at, key in keyboard.keys(seating).items()}.get(place)
        if button is not None:
            self._device_button(finger, button)
        elif place in (*ARROW_KEYS, ENTER, ESCAPE) and self._navigator.key(place):
            self._point_unless(True)
        elif not keyboard.is_the_desktops(event):
            self._device_button(finger, seating.marked(keyboard.label(place)))

    def _pad_button(self, finger: Finger, pad: Pad, name: str) -> None:
        """On a page a controller gives arrows, Enter and Esc, but a pile's button chooses by its mark."""
        seating = self._device.seating
        seat, button = seating.pad_seat(pad.seat), seating.pad_button(pad.seat, name)
        steers = button is None or seating.firmware.scheme.has_cursor
        if self._navigator.overlay().on_a_page and steers and name:
            self._point_unless(self._navigator.key(PAD_ON_A_PAGE[name], seat))
        elif name == "start" and button is None:
            self._point_unless(self._navigator.key(ESCAPE, seat))
        else:
            self._device_button(finger, button)

    def _device_button(self, finger: Finger, button: int | None) -> None:
        self._point_unless(button in self._navigator.working_buttons())
        if button is not None:
            self._navigator.pressed(button)
            self._press(finger, button)

    def _point_unless(self, works: bool) -> None:
        self._point_until = 0 if works else self._device.now + POINT_MS

    def _plug_in(self, index: int) -> None:
        """Seats a controller where there are fewer, so one that comes back gets its own seat."""
        try:
            joystick = pygame.joystick.Joystick(index)
            if controller.is_controller(index):
                seats = [pad.seat for pad in self._pads.values()]
                pad = Pad(min(0, 1, key=seats.count), controller.Controller(index))
                self._pads.setdefault(joystick.get_instance_id(), pad)
            else:
                self._unknown_until = self._device.now + UNKNOWN_MS
                remark(
                    f"SDL does not know the controller '{printable(joystick.get_name())}'. "
                    f"To use it, put a mapping for {joystick.get_guid()} in SDL_GAMECONTROLLERCONFIG."
                )
        except pygame.error:  # pulled out again already
            return

    def _press(self, finger: Finger, button: int) -> None:
        if finger not in self._held:
            if button not in self.lit:
                self._device.button(button, True)
            self._held[finger] = button

    def _release(self, *fingers: Finger) -> None:
        for finger in fingers:
            button = self._held.pop(finger, None)
            if button is not None and button not in self.lit:
                self._device.button(button, False)

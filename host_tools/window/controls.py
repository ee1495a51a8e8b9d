"""Turns the keyboard, the mouse and game controllers into presses of a device's buttons."""

from collections.abc import Callable

import pygame
from pygame._sdl2 import controller

from host_tools.window import keyboard
from host_tools.window.seating import PAD_ROLES
from host_tools.window.stage import Stage

PAD_NAMES = {
    getattr(pygame, f"CONTROLLER_BUTTON_{name.upper()}"): name
    for roles in PAD_ROLES.values()
    for name in roles
}
KEYBOARD, MOUSE = -1, -2  # a controller goes by SDL's number for it, which is never negative
Finger = tuple[int, int]  # one of those, and its key or button


def _key(event: pygame.event.Event) -> int:
    """By its place, since the layout may change while it is down."""
    return int(getattr(event, "scancode", 0) or event.key)


class Controls:
    def __init__(self, change: Callable[[int, bool], None]) -> None:
        self._change = change
        self._held: dict[Finger, int] = {}  # the button that each went down on, whatever it would work now
        self._pads: dict[int, tuple[int, controller.Controller]] = {}  # each one's seat
        pygame.joystick.init()
        controller.init()  # those that are plugged in already arrive as events too

    @property
    def lit(self) -> frozenset[int]:
        return frozenset(self._held.values())

    def handle(self, event: pygame.event.Event, stage: Stage) -> None:
        if event.type == pygame.KEYDOWN:
            buttons = {place: button for button, place in keyboard.keys(stage.seating).items()}
            self._press((KEYBOARD, _key(event)), buttons.get(keyboard.place_of(event)))
        elif event.type == pygame.KEYUP:
            self._release((KEYBOARD, _key(event)))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._press((MOUSE, event.button), stage.button_at(event.pos))
        elif event.type == pygame.MOUSEBUTTONUP:
            self._release((MOUSE, event.button))
        elif event.type == pygame.CONTROLLERBUTTONDOWN and event.instance_id in self._pads:
            seat, name = self._pads[event.instance_id][0], PAD_NAMES.get(event.button, "")
            self._press((event.instance_id, event.button), stage.seating.pad_button(seat, name))
        elif event.type == pygame.CONTROLLERBUTTONUP:
            self._release((event.instance_id, event.button))
        elif event.type == pygame.CONTROLLERDEVICEADDED:
            self._plug_in(event.device_index)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._pads.pop(event.instance_id, None)
            self._release(*(finger for finger in self._held if finger[0] == event.instance_id))
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._release(*self._held)

    def _plug_in(self, index: int) -> None:
        """It takes the seat that has fewer, so one that is plugged in again gets its own back."""
        try:
            pad = controller.Controller(index)
        except pygame.error:  # pulled out again already
            return
        seats = [seat for seat, _ in self._pads.values()]
        self._pads.setdefault(pad.as_joystick().get_instance_id(), (min(0, 1, key=seats.count), pad))

    def _press(self, finger: Finger, button: int | None) -> None:
        if button is not None and finger not in self._held:
            if button not in self.lit:
                self._change(button, True)
            self._held[finger] = button

    def _release(self, *fingers: Finger) -> None:
        for finger in fingers:
            button = self._held.pop(finger, None)
            if button is not None and button not in self.lit:
                self._change(button, False)

"""Pimoroni PicoSystem. Pins from Pimoroni's picosystem.hpp and hardware.cpp, under CircuitPython's names."""

from spit.boards import Board, Button
from spit.play.roles import BACK, LEFT, NEXT, RIGHT, A, B
from spit.play.schemes import POINT


class Hardware(Board):
    title = "Pimoroni PicoSystem"
    runs_on = ("pimoroni_picosystem",)
    glass = (240, 240)
    pixel_mm = 0.115
    facing = 1
    controller = ""
    order = 0x04
    piezo = "AUDIO"
    battery = ("BAT_SENSE", "VBUS_DETECT", 3400, 3950)  # one lithium cell
    controls = POINT
    buttons = (
        Button("SW_UP", "up", A, BACK, BACK, -30, -7),
        Button("SW_DOWN", "down", A, NEXT, NEXT, -30, 7),
        Button("SW_RIGHT", "right", A, LEFT, NEXT, -23, 0),
        Button("SW_LEFT", "left", A, RIGHT, BACK, -37, 0),
        Button("SW_B", "B", B, BACK, LEFT, 30, 7),
        Button("SW_X", "X", B, NEXT, RIGHT, 30, -7),
        Button("SW_Y", "Y", B, LEFT, LEFT, 23, 0),
        Button("SW_A", "A", B, RIGHT, RIGHT, 37, 0),
    )

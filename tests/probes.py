"""The emulator, with what only tests do to a board: type at it, cut its power, and measure its pins."""

import base64
from pathlib import Path

from host_tools.emulator.handheld import EmulatedHandheld
from host_tools.emulator.pico import Pico


class ProbedPico(Pico):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.ask("extend", Path(__file__).with_name("probes.mjs").as_uri())

    def run_on_battery(self, mv):
        """Sets what the Pico measures at VSYS. None is USB power. The console works either way."""
        self.ask("battery", mv)

    def send(self, data):
        self.ask("send", base64.b64encode(data).decode())

    def connect_terminal(self, connected):
        self.ask("connect", connected)

    def terminal_reads(self, reading):
        self.ask("readOn" if reading else "stopReading")

    def cut_power_after(self, flash_bytes):
        """Arranges a power cut once so many more bytes of flash have been erased or programmed."""
        self.ask("cutAfter", flash_bytes)

    def unplug(self):
        """Takes the computer away, until the next reset."""
        self.ask("unplug")

    def level(self, pin):
        """What the chip drives a pin to, or None if it does not."""
        return self.ask("level", pin)

    def duty(self, pin):
        """The share of each period for which a pin's PWM output is high."""
        return self.ask("duty", pin)

    def hertz(self, pin):
        return self.ask("hertz", pin)

    @property
    def flash(self):
        return base64.b64decode(self.ask("flash"))

    @flash.setter
    def flash(self, content):
        """Powers on again, with this in the whole of flash."""
        self.ask("setFlash", base64.b64encode(content).decode())


class ProbedHandheld(EmulatedHandheld, ProbedPico):
    pass

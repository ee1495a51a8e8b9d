"""Real CircuitPython on an emulated Raspberry Pi Pico."""

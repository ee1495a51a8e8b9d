"""The only code that touches CircuitPython's hardware modules."""

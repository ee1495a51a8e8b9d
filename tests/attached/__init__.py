"""A computer with an emulated board plugged into it. Start with `Computer`, in computer.py."""

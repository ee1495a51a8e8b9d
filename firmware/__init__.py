"""Lets the Python package carry code.py. This file does not go on a board."""

"""The desktop window, which shows a running device with its buttons."""

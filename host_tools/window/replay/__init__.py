"""Shows a record through the firmware's own screens: in a window, or as a GIF."""

import host_tools.window  # noqa: F401 (before pygame, whose greeting it hides)

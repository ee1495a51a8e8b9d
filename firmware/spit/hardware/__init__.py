"""Starting a board's parts, resting them, and getting going again after a crash."""

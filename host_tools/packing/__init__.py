"""What goes on a drive: the files, how they are trimmed, and the file system that holds them."""

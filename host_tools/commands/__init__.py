"""One module for each of the `spit` command's subcommands. Each defines `command`."""

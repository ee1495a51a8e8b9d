"""`python -m host_tools` is the `spit` command."""

from host_tools.commands.launch import main

main()

"""The `spit` command."""

import importlib

import click

from spit import VERSION

COMMANDS = ("play", "replay", "sim", "flash", "logs", "doctor", "emulate", "bench")


class Commands(click.Group):
    """Loads a subcommand when it is asked for, so that `spit replay --json` never waits for pygame."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"host_tools.commands.{cmd_name}").command
        return command


@click.group("spit", cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, prog_name="spit")
def main() -> None:
    """Spit: the card game for two people and one handheld. Start with `spit play`."""

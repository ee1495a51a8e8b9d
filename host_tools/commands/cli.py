"""The `spit` command."""

import importlib

import click

from host_tools.plumbing.errors import explaining_os_errors
from spit import VERSION

COMMANDS = (
    "play",
    "web",
    "replay",
    "sim",
    "flash",
    "image",
    "uninstall",
    "backup",
    "restore",
    "logs",
    "doctor",
    "emulate",
    "bench",
)
WINDOWED = ("play", "emulate", "bench")


class Commands(click.Group):
    """Loads a subcommand when it is asked for, so that `spit replay --json` never waits for pygame."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"host_tools.commands.{cmd_name}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] in WINDOWED:
            importlib.import_module("host_tools.commands.pygame_clash").check_pygame()
        resolved = super().resolve_command(ctx, args)
        if ctx.obj:
            ctx.obj()  # tells `launch` that the imports are over
        return resolved

    def invoke(self, ctx: click.Context) -> object:
        try:
            with explaining_os_errors(
                lambda error: f"Could not use {error.filename or 'a file'} ({error.strerror or error})."
            ):
                return super().invoke(ctx)
        except KeyboardInterrupt:
            raise click.Abort from None


@click.group("spit", cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, prog_name="spit")
def main() -> None:
    """Spit: the card game for two people and one handheld. Start with `spit play`."""

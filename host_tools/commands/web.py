"""`spit web`"""

import contextlib
import io
import threading
import webbrowser
from pathlib import Path

import click
import segno

from host_tools.art.theme import PLAIN, Theme
from host_tools.commands import options, theming
from host_tools.plumbing.errors import Failure
from host_tools.plumbing.terminal import say
from host_tools.web import server, site

PORT = 7748  # always the same, because a browser keeps saves by address


@click.command("web")
@click.option("--host", "shared", is_flag=True, help="Offer it to this network too, with a QR code.")
@click.option(
    "--port", type=click.IntRange(0, 65535), metavar="N", help=f"Serve on this port, and not {PORT}."
)
@click.option("--no-open", is_flag=True, help="Do not open a browser.")
@click.option("--out", type=options.PATH, metavar="DIR", help="Write a static site here, and do not serve.")
@theming.theme_option
def command(shared: bool, port: int | None, no_open: bool, out: Path | None, theme: Theme | None) -> None:
    """Play in a browser. A tablet between two people is the handheld."""
    if out is None:
        _serve(shared, PORT if port is None else port, not no_open, theme or PLAIN)
    elif shared or port is not None:
        raise click.UsageError("--out serves nothing, so it does not go with --host or --port.")
    else:
        site.write(site.files(theme or PLAIN), out)
        say(f"Wrote the site to {out}. Copy that folder to any file host.")


def _serve(shared: bool, port: int, opens: bool, theme: Theme) -> None:
    try:
        serving = server.Server({}, "0.0.0.0" if shared else "127.0.0.1", port)
    except OSError as error:
        raise Failure(
            f"Could not serve on port {port} ({error.strerror}). Stop what is using it, or give --port."
        ) from error
    with serving:
        serving.site, address = site.files(theme), f"http://127.0.0.1:{serving.port}/"
        click.echo(f"Spit is at {address}")
        if shared:
            _invite([f"http://{each}:{serving.port}/" for each in server.network_addresses()])
        click.echo("Ctrl-C stops it.")
        if opens:  # a browser in the terminal would not return
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            serving.serve_forever()


def _invite(addresses: list[str]) -> None:
    """Shows a QR code for each address. The likeliest comes last, so that it stays on the screen."""
    if not addresses:
        click.echo("This computer is on no network, so no tablet can reach it yet.")
    for address in reversed(addresses):
        click.echo(f"\nOn a tablet on the same network, open {address} or scan this:")
        drawn = io.StringIO()
        segno.make_qr(address).terminal(drawn, compact=True)
        for line in drawn.getvalue().splitlines():  # a camera needs dark on light, whatever the terminal has
            click.secho(line, fg="bright_white", bg="black")

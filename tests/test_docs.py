"""The docs' commands run, their links lead somewhere, and their examples are true."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import click
import pytest

import reference
from host_tools.commands.cli import main
from host_tools.record import replay

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
BLOCKS = [
    block for page in PAGES for block in re.findall(r"```\w*\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
]
COMMANDS = sorted(
    {line.strip() for block in BLOCKS for line in block.splitlines() if line.strip().startswith("spit ")}
)

# A test must not flash a board that happens to be plugged in, or take ten minutes. These are only parsed.
# tests/flashing, tests/web and tests/window run them against stand-ins.
ONLY_PARSED = ("web", "flash", "image", "uninstall", "logs", "doctor", "emulate", "bench")


@pytest.mark.parametrize("line", COMMANDS)
def test_a_command_in_the_docs_works(line, tmp_path):
    _, name, *words = shlex.split(line.replace("NAME", "duel"), comments=True)
    words = [str(ROOT / word) if word.startswith(("tests/", "docs/")) else word for word in words]
    if name in ONLY_PARSED:
        context = click.Context(main)
        assert main.get_command(context, name).make_context(name, words, context).args == []
        return
    if name == "play" and "--for" not in words:
        words += ["--for", "1"]
    (tmp_path / "mybot.py").write_text(next(block for block in BLOCKS if block.startswith("def bot(")))
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"), str(tmp_path))
    environment = {**os.environ, **homes, "SDL_VIDEODRIVER": "dummy"}
    command = [sys.executable, "-m", "host_tools", name, *words]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.returncode == 0 and done.stdout, done.stderr
    assert all((tmp_path / word).stat().st_size for word in words if word.endswith((".png", ".gif")))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings
            ]


def test_the_example_record_and_shuffle_are_true():
    (example,) = [block for block in BLOCKS if block.startswith("spit-record")]
    assert not replay(example).error
    assert ", ".join(map(str, reference.shuffled(range(10), 7)[0])) in (ROOT / "docs/formats.md").read_text(
        "utf-8"
    )

"""Decides which modules share a file.

Each overlay in turn takes its modules, and all that they need which has no file yet. So a file imports only
from earlier ones. Any other module joins the one file that needs it, or else has a file to itself.
"""

import ast
from dataclasses import dataclass, field

from host_tools.packing.linking.program import Program

START, POWER_ON, APP = "spit.start", "spit.hardware.power_on", "spit.app"
# Modules that are wanted at the same time. This only saves heap and time: one that is left out still works.
TOGETHER = {
    "core": ("app", "games"),
    "setup": ("saves.setup", "scenes.question"),
    "cards": ("rules.table", "record", "saves.match"),
    "piles": ("rules.race", "games.race"),
    "menus": ("scenes.title", "screens.text", "screens.gauge", "hardware.battery"),
    "table": ("scenes.game", "play.match", "play.referee", "play.controls", "screens.table"),
}
GAME_PARTS = ("referee", "controls", "view")  # likewise, in each package of `games`


@dataclass
class Plan:
    files: dict[str, list[str]] = field(default_factory=dict)  # each file's modules, as they are to run
    file_of: dict[str, str] = field(default_factory=dict)
    kept: dict[str, list[str]] = field(default_factory=dict)  # the files that the app and each scene need


def plan(program: Program) -> Plan:
    made = Plan()

    def take(file: str, roots: list[str]) -> None:
        for name in _in_order(program, roots):
            if name in program.pinned and name != file and name not in made.file_of:
                take(name, [name])
        for name in _in_order(program, roots):
            if name not in made.file_of:
                made.file_of[name] = file
                made.files.setdefault(file, []).append(name)

    def unused(name: str) -> str:
        """A file's name, from as few of this name's last words as will do."""
        words, taken = name.split("."), {*made.files, *program.pinned, *program.folders}
        choices = ["spit." + "_".join(words[-count:]) for count in range(1, len(words) + 1)]
        return next((choice for choice in choices if choice not in taken), "") or unused(name + "_")

    # What power-on shares with the app comes first, so that the panel can reset while the core loads.
    resident, early = _in_order(program, [START, APP]), _in_order(program, [POWER_ON])
    take(START, [name for name in resident if name in early] + [START])
    for word, names in TOGETHER.items():
        take(unused(word), [f"spit.{name}" for name in names])
    for name in program.modules:
        if name.rpartition(".")[0] == "spit.games":
            take(unused(name), [f"{name}.{part}" for part in GAME_PARTS])
    for name in _heads(
        program, [name for name in _in_order(program, list(program.modules)) if name not in made.file_of]
    ):
        take(name if name in program.pinned else unused(name), [name])

    def files_for(*roots: str) -> list[str]:
        return list(dict.fromkeys(made.file_of[name] for name in _in_order(program, list(roots))))

    always = files_for(START, APP)
    made.kept[""] = [*always, *sorted({file.rpartition(".")[0] for file in always} - {"", *always})]
    for name in sorted(program.loaded):
        if name.startswith("spit.scenes."):
            made.kept[name.removeprefix("spit.")] = [file for file in files_for(name) if file not in always]
    return made


def _heads(program: Program, left: list[str]) -> list[str]:
    """Those of these modules that start a file."""
    head_of: dict[str, str] = {}
    for name in reversed(left):
        users = {head for user, head in head_of.items() if name in program.modules[user].needs}
        is_head = len(users) != 1 or name in program.loaded | program.pinned
        head_of[name] = name if is_head else users.pop()
    return [name for name in left if head_of[name] == name]


def _in_order(program: Program, roots: list[str]) -> list[str]:
    """Those of these modules that are reached, each after all that it needs."""
    done: dict[str, None] = {}

    def visit(name: str, users: list[str]) -> None:
        if name in users:
            raise program.modules[name].refusal(ast.Pass(), f"it and {users[-1]} need each other")
        if name in program.modules and name not in done:
            for other in program.modules[name].needs:
                visit(other, [*users, name])
            done[name] = None

    for root in roots:
        visit(root, [])
    return list(done)

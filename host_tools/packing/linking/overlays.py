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
    "core": ("app", "games", "screens.colours", "screens.faces", "rules.table", "record", "saves.match"),
    "text": ("screens.text",),
    "dialogue": ("scenes.dialogue", "presenter", "scenes.pause", "saves.setup"),
    "piles": ("rules.race", "games.race"),
    "title": ("scenes.title", "presenter.pictures", "hardware.battery"),
    "table": (
        "scenes.match",
        "play.match",
        "play.referee",
        "play.controls",
        "screens.places",
        "screens.numbers",
    ),
    "view": ("screens.table",),  # a pause frees it, so nothing that lasts a match may import from it
    "scores": ("saves.scores",),
    "menu": ("scenes.menu",),
    "lesson": ("scenes.lesson", "games.lesson"),
}
# These are joined only to save a drive the slack at the end of each file. A plain match loads none.
SMALL = {
    "even": ("play.even", "saves.pairs"),
    "rival": ("play.computer", "ladder", "screens.clock"),
    "race_extras": ("games.race.even", "games.race.stacks"),
    "spoons_rival": ("games.spoons.computer", "games.spoons.even"),
    "power_on": ("panel_chips", "hardware.power_on"),
    "dozing": ("doze", "hardware.asleep"),
}
# Likewise, in each package of `games`. A pause frees the view.
GAME_PARTS = {"table": ("referee", "controls", "shown"), "view": ("view",)}
# A zip may be unpacked over source, which CircuitPython prefers. So no file is named as one of today's
# modules, or as one that a release had. One that is looked for by its name gets this after it.
MARK = "_"
ONCE_IN_SOURCE = (
    "app config controllers doze ladder log memory panel_chips record seating settings sound words"
)
ONCE_IN_SOURCE += " games hardware play rules saves scenes screens"


@dataclass
class Plan:
    files: dict[str, list[str]] = field(default_factory=dict)  # each file's modules, as they are to run
    file_of: dict[str, str] = field(default_factory=dict)
    kept: dict[str, list[str]] = field(default_factory=dict)  # the files that the app and each scene need


def plan(program: Program) -> Plan:
    made = Plan()
    # What power-on shares with the app comes first, so that the panel can reset while the core loads.
    resident = _in_order(program, [APP, START])
    early = _in_order(
        program, [POWER_ON, *(name for name in program.modules if name.startswith("spit.boards."))]
    )
    _take(program, made, START, [*(name for name in resident if name in early), START])
    for word, names in TOGETHER.items():
        _take(program, made, word, [f"spit.{name}" for name in names])
    for game in [name for name in program.modules if name.rpartition(".")[0] == "spit.games"]:
        _take(program, made, game, [game, game.replace(".games.", ".rules.")])
        for word, parts in GAME_PARTS.items():
            _take(program, made, f"{game}_{word}", [f"{game}.{part}" for part in parts])
    for word, names in SMALL.items():
        _take(program, made, word, [f"spit.{name}" for name in names])
    left = [name for name in _in_order(program, list(program.modules)) if name not in made.file_of]
    for name in _heads(program, left):
        _take(program, made, name, [name])

    always = _with_imports(program, made, [made.file_of[name] for name in resident])
    made.kept["*"] = [
        *always,
        START,
        *sorted({file.rpartition(".")[0] for file in always} - {"spit", *always}),
    ]
    for name in sorted(name for name in program.loaded if name.startswith("spit.scenes.")):
        own, *others = _with_imports(program, made, [made.file_of[name]])
        made.kept[name] = [own, *(file for file in others if file not in always)]
    return made


def _take(program: Program, made: Plan, name: str, roots: list[str]) -> None:
    """Makes a file of these modules. Unless it is pinned, it takes as little of `name` as will do."""
    wanted = [other for other in _in_order(program, roots) if other not in made.file_of]
    for at, other in enumerate(wanted):
        if (other in program.pinned and other != name) or _clashes(program, other, wanted[at + 1 :]):
            _take(program, made, other, [other])
    words, taken = name.split("."), {*made.files, *program.modules, *program.folders}
    taken |= {f"spit.{word}" for word in ONCE_IN_SOURCE.split()}
    choices = ["spit." + "_".join(words[-count:]) for count in range(1, len(words) + 1)]
    choices += [f"{choices[-1]}_{number}" for number in range(len(taken))]
    file = name if name in program.pinned else next(choice for choice in choices if choice not in taken)
    if name == START or name.startswith("spit.boards."):
        file = name + MARK
    for other in wanted:
        if other not in made.file_of:
            made.file_of[other] = file
            made.files.setdefault(file, []).append(other)


def _clashes(program: Program, name: str, others: list[str]) -> bool:
    """Whether it and one of the others offer different things under one name, as two scenes do."""
    offers = program.modules[name].exports
    theirs = [each for other in others for each in program.modules[other].exports.items()]
    return any(offers.get(word, symbol) != symbol for word, symbol in theirs)


def _with_imports(program: Program, made: Plan, files: list[str]) -> list[str]:
    """These files, and all that they import. A file must not outlast one of those, or it would load twice."""
    found = list(dict.fromkeys(files))
    for file in found:
        needed = {made.file_of[other] for name in made.files[file] for other in program.modules[name].needs}
        found += sorted(needed - set(found))
    return found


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

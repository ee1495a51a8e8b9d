"""Puts constants in place of the catalogue, so that `lean` folds them and a board holds none of its text."""

from collections.abc import Mapping

from spit.catalogue import pictures, sounds, words


def numbered(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """The numbers are those of this process, which also paints the art."""
    constants = {"spit/catalogue/__init__.py": ""}
    for module in pictures, sounds, words:
        lines = [f"{name} = const({value})\n" for name, value in vars(module).items() if type(value) is int]
        constants[module.__name__.replace(".", "/") + ".py"] = "from micropython import const\n" + "".join(
            lines
        )
    return {path: constants[path].encode() if path in constants else sources[path] for path in sources}

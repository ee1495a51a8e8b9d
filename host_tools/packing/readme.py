"""The few words on a drive that say what it is, and how to change it."""

NAME = "SPIT-README.txt"

# It is kept to 512 bytes, which is one cluster of a drive that has few to spare.
_ANY = """\
This is Spit, a card game for two. Its code.txt runs in place of any
code.py. Its saves are not on this drive. The spit command looks after it:

spit flash --theme FILE --language CODE
    sets names, pictures, colours and language (docs/themes.md)
spit flash --source
    puts code here that you can edit
spit doctor
    says what is wrong
spit uninstall
    takes the game off

Panel and wiring settings go in settings.toml (docs/bring-up.md).
"""
_SOURCE = """
The code is in the folder spit. Save a file, and the game restarts with
your change. `spit logs` shows any error, with its file and line.

- The rules are in spit/rules, and the computers in spit/play/styles.py.
- To fit the board's memory, each whole-number constant was replaced by
  its value, and its name is in a comment beside it. Changing the comment
  does nothing: search for the name, and change the number in each place.
- Words, colours and cards are painted into spit/art.bin, so they cannot
  be changed here. Use a theme.
- The next `spit flash` puts the game's own files back, and keeps each one
  that you edited as NAME.kept.

For more than a small change, edit Spit's source folder, and run
`spit flash --watch` in it. Each save is then painted and flashed.
"""


def files(compiled: bool) -> dict[str, bytes]:
    return {NAME: (_ANY if compiled else _ANY + _SOURCE).replace("\n", "\r\n").encode()}

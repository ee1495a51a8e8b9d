"""Whether the owner's boot.py can stay where it is."""

import re

NAMES = ("boot.py", "boot.txt")
# With only these it cannot reach the drive. Any other module might, the owner's own most of all.
_MODULES = "analogio board busio digitalio displayio gc microcontroller micropython os supervisor sys time"
_MODULES += " usb_cdc usb_hid usb_midi usb_video"
_IMPORT = re.compile(r"\bfrom\s+([\w.]+)\s+import\b|\bimport\s+([\w.,\t ]+)")
_RISK = re.compile(
    r"usb_cdc(\.disable|\s+import|\s+as)|console\s*=(?!\s*True)"
    r"|\b(while|exec|__import__|set_next_code_file|on_next_reset|reset)\b"
)


def is_harmless(content: bytes) -> bool:
    """Whether it surely leaves the drive and the console as they are, and lets the game start."""
    code = re.sub(r"(?m)(^|\s)#.*", "", content.decode(errors="replace"))
    named = [name for one, several in _IMPORT.findall(code) for name in (one or several).split(",")]
    modules = {name.split()[0].partition(".")[0] for name in named if name.strip()}
    return modules <= set(_MODULES.split()) and not _RISK.search(code)

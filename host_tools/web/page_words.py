"""Every word that the page itself shows. The game's own are in `spit.catalogue`.

A script gets one with `say(key, blanks)`, and an element with `data-say` or `data-say-label`.
"""

from host_tools import backup

WORDS = {
    # Loading
    "dealing": "Dealing…",
    "loading": "Loading",
    "again": "Try again",
    "stalled": "Nothing is arriving. Check the connection. Spit is still trying.",
    "failed": "Spit could not load. {cause}",
    "offline": "This device is offline, and has not kept all that this page needs.",
    "cut": "The download was cut off. Check the connection.",
    "missing": "The site did not send {file} (error {status}).",
    "wrong_file": "The site sent something else in place of {file}.",
    "damaged_file": "The site's copy of {file} is damaged or incomplete.",
    "not_served": "It has to come from a web server, and not from a file. Run “spit web”.",
    "no_wasm": "This browser has no WebAssembly, or has it turned off, as Lockdown Mode does.",
    "unable": "This browser could not start it. It may be too old, or short of memory.",
    "broke": "Sorry! Spit broke. {cause}",
    # The address
    "bad_address": "In the address, {fault}",
    "bad_board": 'board = "{name}" is wrong: choose {names}.',
    "too_long": "{name} is wrong: it is over {most} characters long.",
    "without": "Play without it",
    "title_on": "Spit on the {board}",
    # Round the table
    "pause": "Pause",
    "backup": "Backup",
    "backup_is": "Take your saves along",
    "record": "Save record",
    "record_is": "Your last match, as a file",
    "full": "Full screen",
    "language": "Language",
    "unreviewed": "A language model made the translations, and no speaker has checked them.",
    "close": "Close",
    "other_tab": "Spit is being played in another tab.",
    "here": "Play here",
    "no_storage": "Spit cannot save: this browser refuses it storage.",
    "help": "Arrows choose, Enter picks, and Esc goes back.",
    # On each end's places in the middle. Each has to be one short word
    "take": "Take",
    "slap": "Slap",
    "grab": "Grab",
    # For a screen reader
    "take_left": "Take the left pile",
    "take_right": "Take the right pile",
    "slap_left": "Slap the left pile",
    "slap_right": "Slap the right pile",
    "card": "{rank} of {suit}",
    "ranks": "ace, 2, 3, 4, 5, 6, 7, 8, 9, 10, jack, queen, king",
    "suits": "clubs, diamonds, hearts, spades",
    "stars": "Stars: {count} of {most}",
    "no_card": "No card",
    "face_down": "A card face down",
    "piles": "Left pile: {left}. Right pile: {right}.",
    # On an iPad or an iPhone
    "home": "Home Screen",
    "home_title": "Fill the screen",
    "home_how": "Tap the browser's Share button, then Add to Home Screen, and open Spit from there.",
    "home_saves": "It keeps its own saves there. To take yours along, use Backup here and then there.",
    # Backups
    "saves": "Your saves",
    "saves_usual": "A backup takes your stars, scores and settings to another browser, or to a handheld.",
    "download_backup": "Download a backup",
    "load_backup": "Load a backup",
    "earlier": "Earlier saves, kept in this browser",
    "download": "Download",
    "put_back": "Put back",
    "that_copy": "That copy",
    "no_saves": "There are no saves to back up yet.",
    "loaded": "{name} is loaded.",
    "loaded_over": "{name} is loaded. The saves that it replaced are kept below.",
    "not_loaded": "{name} was not loaded, because {why}. Your saves are as they were.",
    "too_big": "it is over 256 KiB, which no backup is",
    **backup.FAULTS,
    "unreadable": "it could not be read ({error})",
    "refused": "this browser refuses the storage",
    "damaged_no_room": "The saves are damaged, and there is no room to keep a copy. "
    "So nothing will be saved.",
    "damaged": "The saves were damaged, so some may be missing. They are kept below as they were found.",
}

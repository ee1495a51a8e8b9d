"""The presenter for menus in HTML. It describes each end's `Page`, and page/pages.js makes HTML of that."""

from __future__ import annotations

from spit.catalogue import pictures, words
from spit.pages import LIST, QUESTION, TITLE
from spit.play import NEVER
from spit.play.roles import LEFT, RIGHT
from spit.saves.setup import BRIGHTNESSES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from host_tools.web.inside.device import TabletApp
    from spit.pages import Item, Page
    from spit.scenes.dialogue import Dialogue, End

# The icon from page/icons.js that goes with each choice's words. Any other switch gets a plain card.
_ICONS: dict[object, str] = {
    words.BACK: "back",
    words.BRIGHTNESS: "sun",
    words.CARRY_ON: "play",
    words.EVEN_UP: "even",
    words.FIGURES: "figures",
    words.FILL_BY_HAND: "fill",
    words.GIVE_UP: "flag",
    words.GO_ON: "play",
    words.HOME: "home",
    words.LEARN: "hints",
    words.LEAVE_FOR_NOW: "home",
    words.MENU: "menu",
    words.NEXT: "play",
    words.OTHERS: "robot",
    words.PLAY: "play",
    words.PLAY_AGAIN: "again",
    words.RESET: "reset",
    words.SOUND: "sound",
}
_ICONS.update(enumerate(("slap", "stack", "doubles", "seats"), words.HOUSE_RULE))
_ICONS.update(enumerate(("child", "numbers", "hints", "lock", "clock"), words.HELP_KIND))


class HtmlPresenter:
    opened = 0  # counts the pages, through every dialogue
    sitting: tuple[int, ...] = (0,)  # `is_far` of each end that had someone at the last result

    def __init__(self, dialogue: Dialogue, app: TabletApp) -> None:
        self._dialogue, self._app, self._panel = dialogue, app, app.panel
        self._ids: dict[int, int] = {}  # of each seat's page
        self._fingers: dict[str, tuple[End, int]] = {}  # the choice that each is resting on
        self.changes = 0

    def show(self, end: End, is_new: bool) -> None:
        self.changes += 1
        if end.page.back and end.page.back.label == words.HOME:
            HtmlPresenter.sitting = tuple(map(self._panel.is_far, self._app.seating.people)) or (0,)
        if is_new:
            HtmlPresenter.opened += 1
            self._ids[end.seat] = HtmlPresenter.opened
            self._fingers = {finger: on for finger, on in self._fingers.items() if on[0] is not end}

    def press(self, seat: int, role: int, ms: int) -> None:
        """Takes a key. A person's keys for the two piles work their own two corners."""
        for end in self._dialogue.ends:
            item = end.page.back if role == LEFT else end.page.go if role == RIGHT else None
            if end.seat == seat and item and self._dialogue.listens(end, ms):
                self._dialogue.choose(end, item)

    def step(self, now: int) -> int:
        return NEVER

    def paint(self) -> None:
        pass

    def close(self) -> None:
        pass

    def land(self, finger: str, far: int, at: int, ms: int) -> None:
        """Notes which choice a finger is on. It waits for the lift, so that a long page can be scrolled."""
        for end in self._dialogue.ends:
            if self._panel.is_far(end.seat) == far and self._dialogue.listens(end, ms):
                self._fingers[finger] = end, at

    def lift(self, finger: str, ms: int, on_purpose: bool) -> None:
        """Makes the finger's choice. At a keyboard, or with one page on show, it speaks for everyone."""
        if finger not in self._fingers:
            return
        dialogue, (end, at) = self._dialogue, self._fingers.pop(finger)
        item = dict(enumerate(_choices(end.page))).get(at)
        if not (on_purpose and item and item.action and dialogue.listens(end, ms)):
            return
        if item.together and (self._panel.board.keyboard or len(self._shown()) == 1):
            for other in dialogue.ends:  # first, so that any question which follows is put to whoever chose
                agreed = [each.label for each in _choices(other.page) if each and each.together]
                other.ready |= item.label in agreed
        self._app.far_chose = self._panel.is_far(end.seat)
        dialogue.choose(end, item)

    def depth(self) -> int:
        """How many times `go_back` would have something to do."""
        return max([_depth(end) for end in self._dialogue.ends])

    def go_back(self) -> None:
        """Goes one page nearer to the title. From a pause it leaves the match, which is kept."""
        end = max(self._shown(), key=_depth)
        item = end.page.items[0] if end.page.title == words.PAUSED else end.page.back
        if item and not self._app.leaving():
            self._dialogue.choose(end, item)

    def described(self) -> dict[str, object]:
        shown = self._shown()
        return {
            "pages": [self._page(end, self._dialogue.ends if len(shown) == 1 else [end]) for end in shown]
        }

    def _shown(self) -> list[End]:
        """The ends to show, with the near one first. The title leaves out an end where nobody may be."""
        panel = self._panel
        ends = sorted(self._dialogue.ends, key=lambda end: panel.is_far(end.seat))
        if self.depth() and self._app.seating.people:
            return ends
        there = [
            end
            for end in ends
            if panel.is_far(end.seat) in HtmlPresenter.sitting and not panel.board.keyboard
        ]
        return there or ends[:1]

    def _page(self, end: End, readers: list[End]) -> dict[str, object]:
        panel, page = self._panel, end.page
        choices, keys_for = _choices(page), self._app.seating.keys_for
        shown = [self._item(end, item, at) if item else None for at, item in enumerate(choices)]
        able = [at for at, item in enumerate(choices) if item and item.action]
        first = page.at if page.at in able else able[-1 if page.go else 0] if able else None
        if shown[-2]:
            shown[-2]["look"] = _way_back(page)
        if shown[0] and (page.kind == QUESTION or page.title == words.MENU):
            shown[0]["leads"] = True
        picture, cast, lines = page.picture, page.cast, list(page.lines)
        if len(cast) == 1:  # which is how a small screen gets a picture beside its words
            picture, lines, cast = cast[0].picture, [cast[0].label] + lines, ()
        return {
            "id": self._ids[end.seat],
            "far": panel.is_far(end.seat),
            "seat": end.seat,
            "name": panel.say(words.NAME + end.seat),
            "kind": page.kind,
            "title": panel.say(page.title),
            "logo": self._picture(pictures.LOGO if page.kind == TITLE else 0),
            "picture": self._picture(picture),
            "cast": [self._item(end, item, -1) for item in cast],
            "lines": [panel.say(line) for line in lines],
            "items": shown[:-2],
            "extras": _extras(page),
            "back": shown[-2],
            "go": shown[-1],
            "first": first,
            "readers": [
                {
                    "ready": each.ready,
                    "keys": {"back": keys_for(each.seat, LEFT)[0], "go": keys_for(each.seat, RIGHT)[0]},
                }
                for each in readers
                if each is end or each.seat in self._app.seating.people
            ],
        }

    def _item(self, end: End, item: Item, at: int) -> dict[str, object]:
        say, value = self._panel.say, item.value
        word, most = item.label[0] if isinstance(item.label, tuple) else item.label, len(BRIGHTNESSES)
        return {
            "at": at,
            "id": word,
            "label": say(item.label),
            "note": say(item.note),
            "value": value if value is None or isinstance(value, bool) else say(value),
            "bars": word == words.BRIGHTNESS
            and isinstance(value, int)
            and (most + words.BRIGHTNESSES - value, most),
            "picture": self._picture(item.picture),
            "icon": _ICONS.get(word) or (isinstance(value, bool) and "card"),
            "stars": list(item.stars),
            "seat": item.seat,
            "acts": item.action is not None,
            "waits": end.ready if item.together else None,
        }

    def _picture(self, picture: int) -> dict[str, object] | None:
        number = self._panel.export(picture)
        return {"number": number, "is_face": pictures.PORTRAIT <= number <= pictures.SHUT} if number else None


def _choices(page: Page) -> list[Item | None]:
    return list(page.items) + [page.back, page.go]


def _depth(end: End) -> int:
    return 0 if end.page.kind == TITLE or end.page.title == words.CANNOT_READ else len(end.trail)


def _way_back(page: Page) -> str:
    """The CSS class of the way back. One that repeats a choice, such as a question's No, is hidden."""
    assert page.back
    if page.kind == QUESTION or (page.go and page.go.action is page.back.action):
        return "escape-only"
    if page.back.label != words.BACK:
        return ""
    return "round" if page.items or page.go else "go"


def _extras(page: Page) -> dict[str, list[str]]:
    """Which of the choices in page/extras.js this page has, and where."""
    are_figures = page.kind == LIST and page.items and page.items[0].label == words.FIGURE
    return {
        "rows": ["language", "saves", "record", "full"] if page.title == words.SETTINGS else [],
        "foot": ["record"] if are_figures else ["saves"] if page.title == words.CANNOT_READ else [],
        "top": ["full"] if page.kind == TITLE else [],
    }

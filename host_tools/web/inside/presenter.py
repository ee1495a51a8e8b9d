"""The page's presenter. It describes each end's `Page`, and page/pages.js makes HTML of that."""

from __future__ import annotations

from spit.catalogue import pictures, words
from spit.pages import TITLE
from spit.play import NEVER
from spit.play.roles import LEFT, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from host_tools.web.inside.panel import PagePanel
    from spit.pages import Item, Page
    from spit.scenes.dialogue import Dialogue, End


class Presenter:
    opened = 0  # counts the pages, through every dialogue

    def __init__(self, dialogue: Dialogue, panel: PagePanel) -> None:
        self._dialogue, self._panel = dialogue, panel
        self._ids: dict[int, int] = {}  # of each seat's page
        self._fingers: dict[str, tuple[End, int]] = {}  # the choice that each is resting on
        self.changes = 0

    def show(self, end: End, is_new: bool) -> None:
        self.changes += 1
        if is_new:
            Presenter.opened += 1
            self._ids[end.seat] = Presenter.opened
            self._fingers = {finger: on for finger, on in self._fingers.items() if on[0] is not end}

    def press(self, seat: int, role: int, ms: int) -> None:
        """At a keyboard, a person's keys for the two piles work their own two corners."""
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
        """A choice is made when the finger lifts, so that a long page can be scrolled."""
        for end in self._dialogue.ends:
            if self._panel.is_far(end.seat) == far and self._dialogue.listens(end, ms):
                self._fingers[finger] = end, at

    def lift(self, finger: str, ms: int, on_purpose: bool) -> None:
        """A computer has one mouse and one Enter, so there a choice that takes everyone is everyone's."""
        if finger not in self._fingers:
            return
        dialogue, (end, at), changes = self._dialogue, self._fingers.pop(finger), self.changes
        item = dict(enumerate(_choices(end.page))).get(at)
        if not (on_purpose and item and item.action and dialogue.listens(end, ms)):
            return
        dialogue.choose(end, item)
        if self._panel.board.keyboard and end.ready and self.changes != changes:
            for other in dialogue.ends:
                alike = [each for each in _choices(other.page) if each and each.label == item.label]
                if other is not end and alike and alike[0].together:
                    dialogue.choose(other, alike[0])

    def described(self) -> dict[str, object]:
        ends = sorted(self._dialogue.ends, key=lambda end: self._panel.is_far(end.seat))
        return {"pages": [self._page(end) for end in ends]}

    def _page(self, end: End) -> dict[str, object]:
        panel, page, far = self._panel, end.page, self._panel.is_far(end.seat)
        choices, keys_for = _choices(page), self._dialogue.app.seating.keys_for
        shown = [self._item(end, item, at) if item else None for at, item in enumerate(choices)]
        able = [at for at, item in enumerate(choices) if item and item.action]
        if shown[-2] and page.back:  # a second button for the way on is left to Escape
            repeats = page.go and page.go.action is page.back.action
            shown[-2]["look"] = "spare" if repeats else "arrow" if page.back.label == words.BACK else ""
        return {
            "id": self._ids[end.seat],
            "far": far,
            "name": panel.say(words.NAME + far),
            "kind": page.kind,
            "title": panel.say(page.title),
            "logo": panel.copied(pictures.LOGO if page.kind == TITLE else 0),
            "picture": panel.copied(page.picture),
            "cast": [self._item(end, item, -1) for item in page.cast],
            "lines": [panel.say(line) for line in page.lines],
            "items": shown[:-2],
            "back": shown[-2],
            "go": shown[-1],
            "first": page.at if page.at in able else able[-1 if page.go else 0] if able else None,
            "ready": end.ready,
            "keys": {"back": keys_for(end.seat, LEFT)[0], "go": keys_for(end.seat, RIGHT)[0]},
        }

    def _item(self, end: End, item: Item, at: int) -> dict[str, object]:
        say, value = self._panel.say, item.value
        return {
            "at": at,
            "id": item.label[0] if isinstance(item.label, tuple) else item.label,
            "label": say(item.label),
            "note": say(item.note),
            "value": value if value is None or isinstance(value, bool) else say(value),
            "picture": self._panel.copied(item.picture),
            "stars": list(item.stars),
            "seat": item.seat,
            "acts": item.action is not None,
            "waits": end.ready if item.together else None,
        }


def _choices(page: Page) -> list[Item | None]:
    return list(page.items) + [page.back, page.go]

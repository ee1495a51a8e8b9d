"""What each person can do in a pause: go on, leave, change the sound, or give up."""

from __future__ import annotations

from spit.catalogue import pictures, words
from spit.pages import GO_BACK, LIST, QUESTION, Item, Page, to
from spit.play.referee import RUNS
from spit.saves.setup import sound_of, step_sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.referee import Referee


def pause(app: App, seat: int, referee: Referee) -> Page:
    items = [Item(words.LEAVE_FOR_NOW, lambda: referee.set_aside(seat, app.now()))]
    if app.device.tone:
        items.append(Item(words.SOUND, to(step_sound, app)))
        items[-1].value = words.SOUNDS + sound_of(app)
    if referee.duty == RUNS and not referee.unattended:  # a lesson and a demo cannot be lost
        items.append(Item(words.GIVE_UP, to(_give_up, app, seat, referee)))
    page = Page(LIST, words.PAUSED, items)
    page.picture = pictures.FACE + referee.terms.picture(seat)
    page.go = Item(words.GO_ON, to(_go_on, referee))
    page.back = Item(words.BACK, page.go.action)
    page.go.together = page.back.together = True
    return page


def _go_on(referee: Referee) -> None:
    for seat in range(2):
        referee.ready(seat)


def _give_up(app: App, seat: int, referee: Referee) -> Page:
    yes = Item(words.YES_GIVE_UP, lambda: referee.concede(seat, app.now()))
    page = Page(QUESTION, words.SURE_TO_GIVE_UP, [Item(words.NO, lambda: GO_BACK), yes])
    page.picture, page.lines = pictures.FACE + referee.terms.picture(seat), [words.YOU_WOULD_LOSE]
    return page

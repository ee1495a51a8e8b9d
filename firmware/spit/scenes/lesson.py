"""The lesson: a short deal or two of chosen cards on the real table, then pausing, and a trophy."""

from __future__ import annotations

from micropython import const

from spit import scenes
from spit.catalogue import pictures, sounds, words
from spit.games import game_numbered
from spit.memory import load
from spit.play.referee import GRACE_MS, TEACHES
from spit.play.roles import LEFT, NEXT, PAUSE, RIGHT
from spit.play.seat import LOCKED
from spit.play.stages import ENDED, PAUSED, RACE, READY, STUCK
from spit.play.terms import PERSON, Terms
from spit.rules import SLAP
from spit.rules.reading import card_named
from spit.rules.table import FINISHED, PLAYING
from spit.scenes.table import TableScene
from spit.screens.colours import FELT
from spit.screens.lesson_view import AT_KEYS, LessonView
from spit.seating import Seating

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.games import lesson
    from spit.screens.lesson_view import Instruction

_FRAME_MS = const(150)
_TAP_MS = const(450)  # of each of the hand's two frames
_SETTLE_MS = const(650)  # after a move, the lane is the table's for its flights and its "SPIT!"
_GREETING_MS = const(1200)  # after which the table writes in the lane again, in place of a learner's name
_WHY_MS = const(1800)  # for each instruction that answers a wrong press
_LOOK_MS = const(3200)  # at the end of a deal
_PAUSING_MS = const(20_000)  # after which someone who cannot hold two buttons has the trophy anyway
_STARS = const(22)  # frames of the trophy


def open_scene(app: App, detail: tuple[int, Terms]) -> LessonScene:
    return LessonScene(app, *detail)


def _as_seat_a(usual: Seating, seat: int) -> Seating:
    """Gives this seat's buttons to seat a, and turns the picture so that those cards are at this end."""
    seating = Seating(usual.board, usual.people)
    seating.seats = bytes([end != seat for end in usual.seats])
    seating.turn = (usual.turn + 2 * seat) & 3
    return seating


class LessonScene(TableScene):
    def __init__(self, app: App, seat: int, chosen: Terms, deal: int = 0) -> None:
        game, seating = game_numbered(chosen.game), app.seating
        terms = Terms(chosen.game, game.lesson_options | chosen.options & SLAP)
        terms.players, terms.outfits = (chosen.players[seat], 0), (chosen.outfits[seat], 0)
        terms.levels, terms.lockouts = (PERSON, 1), (False, True)
        terms.hints, terms.numbers = (not deal, False), (chosen.numbers[seat],) * 2
        table = game.new_table(terms, 0)
        cards, _, scores = game.lesson_cards[deal].partition(";")
        for pile, names in enumerate(cards.split()):
            for name in names.split(",") if names != "-" else ():
                table.put(card_named(name), pile)
        if scores:
            table.restore(bytes([int(score) for score in scores.split()]))
        table.phase = PLAYING
        self._keys = {
            role: pictures.MARK + role if role < LEFT else pictures.KEYCAP + seating.keycap(seat, role)
            for role in range(PAUSE + 1)
            if seating.keys_for(seat, role)
        }
        self._seating, self._next = seating, (seat, chosen, deal + 1)
        app.arrange(_as_seat_a(seating, seat))
        match = game.new_match(table, terms, seating.scheme, app.keys.held, TEACHES, deal)
        match.referee.start(0)
        self._lesson: lesson.Lesson = load(game.lesson).Lesson(
            match.controls, app.panel.layout, self._keys, app.keys.held
        )
        TableScene.__init__(self, app, game, match, 1)
        self.listener = self
        self.lesson_view = (app.device.lesson_view or LessonView)(app.panel, terms.numbers[0])
        self._why: tuple[Instruction, ...] = ()
        self.pointed_out: tuple[int, ...] = ()  # the roles that the hand is showing
        self._hand: object = None  # all that the hand on the panel depends on
        self._pressed_at = self._stage = self._stars = 0
        self._frame = -1
        self._paused = False  # whether the learner has paused when asked to

    def press(self, seat: int, role: int, ms: int) -> None:
        """Passes a right press to the match. A wrong one is only explained, so the deal stays as planned."""
        if (seat and role != PAUSE) or self._stars or self.app.leaving():
            return
        if role != PAUSE and ms <= self.referee.moved_at + GRACE_MS and self.referee.stage == RACE:
            return  # it is the last press again
        why = (
            self._lesson.why_not(role, self.match.controls.scheme.intents[role], ms) if role != PAUSE else ()
        )
        self._why, self.pointed_out, self._hand = why, (), None
        self.lesson_view.clear()
        if why:
            self._pressed_at = ms
            self.app.sound.play(sounds.WRONG)
        else:
            self.match.press(0, role, ms)

    def step(self, now: int) -> int:
        referee = self.referee
        if self._stars:
            return self._cheer(now)
        if (
            self.view
            and referee.stage == STUCK
            and not referee.unsettled
            and now < referee.stage_at + self._lesson.stuck_ms
        ):
            wake = self.view.update(now) if self.view.paint() else now
        else:
            wake = TableScene.step(self, now)
        if referee.is_over():  # the learner has paused, and then left
            self.app.go(scenes.TITLE)
            return now
        if wake <= now:
            return now
        if referee.stage != self._stage:
            if referee.stage == PAUSED:
                self.lesson_view.forget()
                self._paused = self._is_pausing(now)
            self._stage, self._why = referee.stage, ()
        if referee.stage == PAUSED:
            return wake
        instruction, hand = self._advise(now)
        if referee.unsettled or self._stars:
            return now
        at = (now - self._pressed_at) // _WHY_MS
        self.lesson_view.show(self._why[at] if 0 <= at < len(self._why) else instruction)
        since = max(referee.moved_at, referee.stage_at if referee.stage == RACE else 0)
        if referee.stage == READY and referee.terms.players[0]:
            since = referee.stage_at + _GREETING_MS
        lane_is_free = now > since + _SETTLE_MS and referee.seats[0].state != LOCKED
        self._point(hand if lane_is_free else None, now // _TAP_MS & 1)
        return min(wake, now + _FRAME_MS)

    def doing(self) -> str:
        return "lesson"

    def _is_pausing(self, now: int) -> bool:
        """Whether the match has been won and seen to be, so that pausing is what is being taught."""
        return self.referee.table.phase == FINISHED and now > self.referee.moved_at + _LOOK_MS

    def _advise(self, now: int) -> lesson.Advice:
        referee, keys = self.referee, self._keys
        x = self.app.panel.layout.width // 2 - self.app.panel.layout.banner_h
        if referee.stage == READY:
            return self._lesson.goal(), None if referee.seats[0].ready else (AT_KEYS, x, (RIGHT,))
        if self._is_pausing(now):
            if self._paused or now > referee.stage_at + _PAUSING_MS:
                self._stars, self._pressed_at = 1, now
            if PAUSE in keys:
                return (words.TELL_PAUSE, keys[PAUSE], pictures.SIGN_TO, pictures.SIGN_BARS), (
                    AT_KEYS,
                    x,
                    (PAUSE,),
                )
            second = NEXT if NEXT in keys else RIGHT  # never the two ends of one d-pad
            return (
                words.TELL_HOLD_TO_PAUSE,
                keys[LEFT],
                pictures.SIGN_PLUS,
                keys[second],
                pictures.SIGN_GLASS,
                pictures.SIGN_BARS,
            ), (AT_KEYS, x, (LEFT, second))
        if referee.stage == ENDED and now > referee.moved_at + _LOOK_MS:
            self.app.arrange(self._seating)
            self.app.go(scenes.LESSON, self._next)
        return self._lesson.advise(now)

    def _point(self, hand: tuple[int, int, tuple[int, ...]] | None, frame: int) -> None:
        state = hand, self.referee.nudging  # the table writes in the lane when it nudges
        self.pointed_out = hand[2] if hand else ()
        if state != self._hand:
            self._hand, self._frame = state, -1
            self.lesson_view.clear()
        if hand and frame != self._frame:
            self._frame = frame
            self.lesson_view.point(hand[0] + frame, hand[1], [self._keys[role] for role in hand[2]])

    def _cheer(self, now: int) -> int:
        """Draws the trophy, and then confetti above and below it, a piece at a time."""
        panel, layout, star = self.app.panel, self.app.panel.layout, self._stars
        due = self._pressed_at + star * _FRAME_MS
        if now < due:
            return due
        x, y = layout.width // 2, layout.height // 2
        if star == 1:
            panel.face(0)
            panel.fill(0, 0, layout.width, layout.height, FELT)
            panel.draw(pictures.TROPHY, x, y)
            panel.draw(pictures.UNDER_TROPHY, x, y)
            self.app.sound.play(sounds.WIN)
        for side in -1, 1:
            across = (star * 7 % _STARS * 2 + 1 - _STARS) * (x - layout.cap // 2) // _STARS
            down = 2 * layout.cap + star * 3 % 5 * (y - layout.cap * 5 // 2) // 4
            panel.draw(pictures.CONFETTI + star % pictures.CONFETTI_KINDS, x + side * across, y + side * down)
        self._stars += 1
        if star == _STARS:
            self.app.go(scenes.TITLE)
        return now

"""Someone who cannot read, and presses whatever the lesson's hand shows."""

from rig import Rig
from spit.catalogue import words
from spit.play import stages
from spit.play.roles import RIGHT
from spit.rules import GAMES


class Learner(Rig):
    def __init__(self, board="duel", game="classic", seat=0, setup=None):
        super().__init__(board, setup=setup or {})
        lesson = words.GAME_NAME + GAMES.index(game)
        self.boot().menu(seat).choose(words.LEARN, words.GUEST, words.AGE, lesson, seat=seat).run(10)
        self.seen = []  # each instruction in turn

    @property
    def instruction(self):
        return self.scene.lesson_view.shown

    @property
    def caption(self):
        return self.instruction[0] if self.instruction else None

    @property
    def shown_roles(self):
        return self.scene.pointed_out

    def follow(self):
        roles, holding = (
            self.shown_roles,
            self.caption == words.TELL_CHOOSE_A_PILE and self.scheme.name == "direct",
        )
        if self.referee.stage == stages.PAUSED:
            self.tap(0, RIGHT)
        elif len(roles) > 1 or (holding and roles == (RIGHT,)):
            for role in roles:
                self.button(self.key(0, role), True)
                self.button(self.key(0, role), False, 1200)
        elif roles:
            self.tap(0, roles[0])
        return self.run(200)

    def follow_to(self, caption=None, look=lambda: None):
        """Until that instruction has its hand, or to the end of the lesson."""
        for _ in range(600):
            if self.showing != "Lesson":
                assert caption is None, f"it never showed {caption}"
                return self
            if self.instruction and self.seen[-1:] != [self.instruction]:
                self.seen.append(self.instruction)
            look()
            if caption and self.caption == caption and self.shown_roles:
                return self
            self.follow()
        raise AssertionError(f"stuck at {self.instruction}")

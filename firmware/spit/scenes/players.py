"""Who is playing: each seat's picture, giving the guests' progress away, and clearing a player."""

from __future__ import annotations

from spit import scenes
from spit.catalogue import pictures, sounds, words
from spit.catalogue.pictures import PORTRAIT
from spit.play.terms import GUEST, OPPONENTS, OPPONENTS_PICTURE, PLAYERS
from spit.saves import players
from spit.saves.scores import ladder_of
from spit.saves.setup import save_setup, saved_setup
from spit.scenes.chooser import Chooser
from spit.screens.tiles import Tile
from spit.settings import OUTFIT, PLAYER, handicap_at, seat_player, terms_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.terms import Terms


def open_scene(app: App, detail: tuple[int, Terms]) -> Players:
    return Players(app, detail[0])


class Players(Chooser):
    """Anyone can choose for either seat, so nobody waits for an empty one."""

    def __init__(self, app: App, seat: int) -> None:
        Chooser.__init__(self, app, seat)
        self._setup = saved_setup(app)
        self._end = self._player = self._job = 0  # what has been chosen on the way to this page
        self._ask_what(0)

    def _ask_what(self, at: int = -1) -> None:
        """With no `at`, the cursor is on Back."""
        terms = terms_of(self._setup)
        tiles = [
            Tile(
                words.SEAT + end,
                (PORTRAIT + terms.picture(end),),
                self.text.say(words.PLAYER + terms.players[end]),
            )
            for end in terms.people()
        ]
        if players.has_progress(self.app.saves, GUEST):
            tiles.append(Tile(words.GIVE_PROGRESS, (pictures.GIFT,)))
        tiles.append(Tile(words.CLEAR_A_PLAYER, (pictures.BIN,)))
        self.offer(words.PICK_PICTURES, tiles, self._take_what, self._leave, at % (len(tiles) + 1))

    def _leave(self) -> None:
        self.app.go(scenes.MENU, (self.seat, words.PLAYERS))

    def _take_what(self, at: int) -> None:
        self._job = self.tiles[at].id
        if self._job == words.GIVE_PROGRESS or self._job == words.CLEAR_A_PLAYER:
            self._ask_whose()
        else:
            self._end = self._job - words.SEAT
            self._ask_who()

    def _everyone(self) -> list[Tile]:
        return [Tile(words.PLAYER + player, (PORTRAIT + 1 + player,)) for player in range(1, PLAYERS + 1)]

    def _ask_who(self) -> None:
        tiles = [Tile(words.PLAYER + GUEST, (PORTRAIT + self._end,))] + self._everyone()
        title = self.text.say(words.WHO_IS, self.text.say(words.SEAT + self._end))
        self.offer(title, tiles, self._take_who, self._ask_what, terms_of(self._setup).players[self._end])

    def _take_who(self, player: int) -> None:
        setup, end = self._setup, self._end
        if PLAYER[1 - end].of(setup) == player != GUEST:  # they have changed ends
            PLAYER[1 - end].choose(setup, PLAYER[end].of(setup) if PLAYER[end].of(setup) != player else GUEST)
            PLAYER[end].choose(setup, player)
        seat_player(setup, end, player)
        save_setup(self.app, setup)
        stars = ladder_of(self.app.saves, player)
        self._outfits = [0] + [1 + rung for rung in range(OPPONENTS) if stars[rung]]
        if len(self._outfits) == 1:
            self._ask_what()
            return
        tiles = [Tile(words.PLAYER + player, (PORTRAIT + (1 + player if player else end),))]
        for outfit in self._outfits[1:]:
            tiles.append(Tile(words.OPPONENT + outfit - 1, (PORTRAIT + OPPONENTS_PICTURE + outfit - 1,)))
        worn = OUTFIT[handicap_at(setup, end)].of(setup)
        at = self._outfits.index(worn) if worn in self._outfits else 0
        self.offer(words.PLAY_AS, tiles, self._take_outfit, self._ask_who, at)

    def _take_outfit(self, at: int) -> None:
        OUTFIT[handicap_at(self._setup, self._end)].choose(self._setup, self._outfits[at])
        save_setup(self.app, self._setup)
        self._ask_what()

    def _ask_whose(self) -> None:
        title = words.GIVE_TO_WHOM if self._job == words.GIVE_PROGRESS else words.CLEAR_WHOM
        self.offer(title, self._everyone(), self._ask_if_sure, self._ask_what, PLAYERS)

    def _ask_if_sure(self, at: int) -> None:
        """The cursor starts on no."""
        self._player, giving, say = 1 + at, self._job == words.GIVE_PROGRESS, self.text.say
        portrait = PORTRAIT + 1 + self._player
        keep = Tile(words.NO_THANKS, (portrait,))
        yes = Tile(
            words.YES_GIVE if giving else words.YES_CLEAR, (pictures.GIFT if giving else pictures.BIN,)
        )
        title = say(words.SURE_TO_GIVE if giving else words.SURE_TO_CLEAR, say(words.PLAYER + self._player))
        self.offer(title, [keep, yes], self._take_answer, self._ask_whose, 0, True)

    def _take_answer(self, yes: int) -> None:
        if yes:
            job = players.give if self._job == words.GIVE_PROGRESS else players.clear
            job(self.app.saves, self._setup, self._player)
            self.app.sound.play(sounds.ROUND)
        self._ask_what()

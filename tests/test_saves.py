import random
from binascii import crc32
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host_tools.record import describe
from host_tools.simulator.parts import Nvm, PowerCut, saves_in, setup_with
from rig import Rig
from seeing import written_at
from spit import settings
from spit.catalogue import words
from spit.play import stages
from spit.play.roles import LEFT, RIGHT, A
from spit.rules import GAMES
from spit.saves import DEEDS, GIVEN, LADDERS, MATCH, PAIRS, PLAYED, PLAYERS_SCORES, SCORES, SETUP, TALLIES
from spit.saves.scores import scores_in

SECTIONS = range(6)


def contents(nvm):
    return [saves_in(nvm).get(section) for section in SECTIONS]


def copy_of(nvm):
    copy = Nvm(nvm.appends)
    copy.content[:] = nvm.content
    return copy


def cut_at(nvm, byte, change):
    """The flash after a write that lost power at this byte, or None if the write is shorter than that."""
    torn = copy_of(nvm)
    torn.cut_after = byte
    try:
        saves_in(torn).put(change)
    except PowerCut:
        return torn
    return None


@pytest.mark.parametrize("earlier", [1, 7])
def test_a_cut_at_every_byte_of_an_append_leaves_the_old_save_or_the_new(earlier):
    nvm, luck = Nvm(True), random.Random(earlier)
    for _ in range(earlier):
        saves_in(nvm).put({luck.choice(SECTIONS): luck.randbytes(30)})
    change = {MATCH: b"\xff" * 20 + luck.randbytes(60), SCORES: luck.randbytes(30)}
    old = contents(nvm)
    new = [change.get(section, old[section]) for section in SECTIONS]
    cuts = [torn for byte in range(200) if (torn := cut_at(nvm, byte, change))]
    assert len(cuts) == 122
    for torn in cuts:
        assert contents(torn) == old and torn.erases == 0
        saves_in(torn).put(change)  # and the next write works
        assert contents(torn) == new


@pytest.mark.parametrize("seed", range(4))
def test_any_run_of_cuts_in_appends_is_no_damage(seed):
    luck = random.Random(seed)
    for _ in range(50):
        nvm = Nvm(True)
        saves_in(nvm).put({SETUP: b"a month's"})
        for _ in range(8):
            old, change = contents(nvm), {MATCH: luck.randbytes(luck.choice([20, 80, 200]))}
            if luck.random() < 0.2:
                saves_in(nvm).put(change)
            else:
                torn = cut_at(nvm, luck.randrange(len(change[MATCH]) + 7), change)
                nvm = nvm if torn.erases else torn  # which is the spare's to cover
                assert contents(nvm) == old
            assert not saves_in(nvm).unreadable


def test_only_what_changed_is_written_and_erases_are_rare():
    nvm, luck = Nvm(True), random.Random(1)
    saves = saves_in(nvm)
    saves.put({SETUP: b"kept"})
    saves.put({SETUP: b"kept", MATCH: b""})
    assert nvm.writes == 1
    for _ in range(200):
        saves.put({MATCH: (last := luck.randbytes(81))})
    assert nvm.erases == 4 and contents(nvm)[:2] == [b"kept", last]


@given(st.binary(max_size=300), st.integers(0, 4000), st.booleans())
def test_foreign_contents_give_defaults_and_can_be_saved_over_when_asked(junk, at, appends):
    nvm = Nvm(appends)
    nvm.content[at : at + len(junk[: 4096 - at])] = junk[: 4096 - at]
    assert not any(contents(nvm))
    saves = saves_in(nvm)
    saves.start_afresh()
    for number in range(50):
        saves.put({MATCH: bytes([number]) * 80})
        saves = saves_in(nvm)
    assert contents(nvm)[MATCH] == bytes([49]) * 80


@pytest.mark.parametrize("appends", [True, False])
@pytest.mark.parametrize(("at", "byte"), [(0, 0), (1, 2), (2, 3), (9, 0), (16, 0)])
def test_saves_that_cannot_be_read_are_left_alone_until_someone_agrees(appends, at, byte):
    nvm = Nvm(appends)
    saves_in(nvm).put({SETUP: b"a month's"})
    nvm.content[at] = byte
    before, saves = bytes(nvm.content), saves_in(nvm)
    saves.put({MATCH: b"new"})
    assert saves.unreadable and saves.get(MATCH) == b"new" and nvm.content == before
    saves.start_afresh()
    saves.put({SCORES: b"won"})
    assert not saves_in(nvm).unreadable and contents(nvm)[:3] == [b"", b"new", b"won"]


def test_an_esp32s_zeros_are_blank_and_it_saves_from_its_first_start():
    rig = Rig("pybadge")
    rig.nvm.content[:] = bytes(len(rig.nvm))
    assert rig.boot().showing == "Welcome"
    row = rig.choose(words.SKIP).everyone().start().pause().row(A)
    assert rig.cut_power().choose(words.CARRY_ON).row(A) == row


@pytest.mark.parametrize(("appends", "left"), [(True, None), (False, 0), (False, 300), (False, 4095)])
def test_zeros_are_damage_on_plain_flash_or_if_a_byte_is_left(appends, left):
    nvm = Nvm(appends)
    nvm.content[:] = bytes(at == left for at in range(len(nvm)))
    saves = saves_in(nvm)
    saves.put({SETUP: b"new"})
    assert saves.unreadable and not nvm.writes


@pytest.mark.parametrize("at", range(16, 32))
def test_damage_to_a_later_entry_is_not_taken_for_a_power_cut(at):
    nvm = Nvm(True)
    for number in range(3):
        saves_in(nvm).put({number: b"earned"})
    nvm.content[at] ^= 4
    saves = saves_in(nvm)
    assert saves.unreadable
    saves.start_afresh()
    assert not saves_in(nvm).unreadable and contents(nvm)[:2] == [b"earned", b""]


@pytest.mark.parametrize("appends", [True, False])
def test_a_cut_in_the_first_write_ever_is_no_damage_even_with_no_spare(appends):
    for byte in range(40):
        torn = cut_at(Nvm(appends), byte + 8192 * (not appends), {SETUP: bytes(24)})
        assert not saves_in(torn).unreadable and contents(torn)[SETUP] == bytes(24 * (byte >= 34))


@given(st.binary(max_size=120))
def test_an_entry_with_a_good_checksum_and_any_content_is_read_without_fuss(body):
    nvm, entry = Nvm(True), b"S\x01" + len(body).to_bytes(2, "little") + body
    nvm.content[: len(entry) + 4] = entry + crc32(entry).to_bytes(4, "little")
    assert sum(map(len, contents(nvm))) <= len(body)


@pytest.mark.parametrize("section", [SETUP, MATCH, SCORES])
@pytest.mark.parametrize("junk", [b"\x01", b"\xff" * 90, bytes(range(90)), bytes(90)])
def test_a_section_that_makes_no_sense_does_not_stop_the_game(section, junk):
    rig = Rig(setup={})
    rig.saves().put({section: junk})
    rig.boot()
    assert rig.showing in ("Title", "Welcome")


def test_a_save_of_format_1_opens_whole():
    rig = Rig()
    rig.nvm.content[:] = bytes.fromhex(Path(__file__).with_name("save-1.hex").read_text()).ljust(
        4096, b"\xff"
    )
    assert rig.boot().showing == "CarryOn"
    assert list(rig.saves().get(SETUP)) == [0, 1, *[0] * 7, 2, 0, 2, *[0] * 9, 1, 0, 0, 1]
    assert rig.saves().get(SCORES)[8:12] == b"\1\0\0\0"
    rig.everyone()
    assert (rig.referee.round, rig.follower.records[-1][1]) == (2, "rules classic slap")
    assert rig.referee.table.score(0) + rig.referee.table.score(1) == 52


@pytest.mark.parametrize("game", [0, 1, 3])
def test_the_match_is_offered_again_as_of_its_last_deal(board, game):
    rig = Rig(board, setup={settings.GAME: game, settings.OPTION[0]: 1}).boot().everyone()
    rig.play_until(lambda: rig.referee.round == 2)
    dealt = describe(rig.referee.table)
    rig.play_until(lambda: rig.referee.stage == stages.RACE).play_on().interrupt()
    assert rig.boot().showing == "CarryOn"
    assert describe(rig.everyone().run(100).referee.table) == dealt == describe(rig.follower.table)
    assert rig.referee.round == 2


def test_nothing_is_written_during_a_round():
    rig = (
        Rig(setup={}).boot().everyone().until_stage(stages.READY).everyone().until_stage(stages.COUNT).run(20)
    )
    writes = rig.nvm.writes
    assert rig.play_until(lambda: rig.nvm.writes > writes).referee.stage != stages.RACE
    assert rig.until_stage(stages.READY).nvm.writes == writes + 1


def test_wins_losses_and_best_times_are_kept():
    rig = Rig(setup={settings.GAME: 2, settings.WHO[1]: 1}).boot().everyone()
    referee = rig.referee
    rig.play_out().result().everyone().tap(A, RIGHT)
    while rig.showing == "Match":  # loses the rematch, by only keeping it awake
        rig.tap(A, LEFT, then=1000)
    rig.interrupt()
    rig.boot().menu().choose(words.PLAYERS, words.NAME, words.SCORES, words.GAME_NAME + 2, words.COMPUTERS)
    assert written_at(rig, words.LEVEL)[1] == written_at(rig, "1 - 1")[1]
    scores = scores_in(rig.saves(), 2, 0)
    assert scores == [0, 0, 1, 1, *[0] * 8, referee.racing_ms, referee.seats[A].fastest_ms, 0, 0]


def test_spit_start_plays_its_own_match_and_saves_nothing():
    rig = Rig(start="speed", setup={settings.WHO[0]: 3})
    before = bytes(rig.nvm.content)
    assert rig.boot().referee.terms.people() == (0, 1) and rig.play_out().nvm.content == before


def test_sound_and_brightness_are_no_part_of_a_match():
    rig = Rig(setup={settings.GAME: 2}).boot().everyone()
    quiet = {settings.LESSON_OFFERED: True, settings.SOUND: False, settings.BRIGHTNESS: 0.2}
    rig.saves().put({SETUP: bytes(setup_with(quiet))})
    rig.interrupt()
    rig.tones.clear()
    rig.boot().everyone().play_out().run(3000).everyone()
    assert rig.showing == "Match" and rig.follower.records[-1][1] == "rules speed"
    assert not any(rig.play_on().run(3000).tones) and rig.glass.backlight == 0.2


def fullest_save(luck, games=GAMES):
    """Every section that can be written: each player at each game, and each pair that can meet."""
    sizes = {
        SETUP: settings.SETUP_BYTES,
        MATCH: 7 + settings.SETUP_BYTES + 71,
        TALLIES: 52,
        DEEDS: 8,
        GIVEN: 2,
        PLAYED: 1,
    }
    games = range(len(games))
    sizes |= {SCORES + game: 34 for game in games} | {LADDERS + player: 30 for player in range(7)}
    sizes |= {PLAYERS_SCORES + 8 * player + game: 30 for player in range(6) for game in games}
    sizes |= {PAIRS + pair: 4 + 5 * len(games) for pair in range(13 * 12 // 2)}
    # A match between two computers is not saved, so such a pair has at most an earlier release's four games.
    sizes |= {PAIRS + n * (n - 1) // 2 + m: 4 + 5 * 4 for n in range(8, 13) for m in range(8, n)}
    return {section: luck.randbytes(size) for section, size in sizes.items()}


def test_there_is_room_for_five_games_and_for_all_that_there_are():
    nvm, fullest = Nvm(True), fullest_save(random.Random(2), range(max(5, len(GAMES))))
    saves_in(nvm).put(fullest)
    saves = saves_in(nvm)
    assert {section: saves.get(section) for section in fullest} == fullest


def test_a_cut_at_every_byte_of_a_match_s_end_keeps_the_fullest_save():
    """With a fifth game it has no room to append. `test_spare.py` cuts the rewriting."""
    nvm, luck = Nvm(True), random.Random(2)
    saves_in(nvm).put(old := fullest_save(luck, GAMES[:4]))
    change = {MATCH: b"", TALLIES: b""} | {
        section: luck.randbytes(len(old[section])) for section in (PLAYERS_SCORES, PLAYERS_SCORES + 8, PAIRS)
    }
    byte = 0
    while torn := cut_at(nvm, byte, change):
        saves = saves_in(torn)
        assert {section: saves.get(section) for section in old} == old
        byte += 1
    assert byte > 100
    for _ in range(10):  # enough to fill the rest, and erase
        saves_in(nvm).put(change := change | {TALLIES: luck.randbytes(51)})
    saves = saves_in(nvm)
    assert nvm.erases and {section: saves.get(section) for section in old} == old | change


def test_no_two_settings_share_a_byte_as_a_ninth_house_rule_would():
    assert len({setting.byte for setting in settings.SETTINGS}) == len(settings.SETTINGS)

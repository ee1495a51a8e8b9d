import itertools
import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import reference
from host_tools.record import describe, replay
from host_tools.workshop.soak.replays import EVERY_RULES
from spit import record
from spit.rules import GAMES, MAX_SEED, THREE, chance, moves, new_table
from spit.rules.race import CENTRE, STOCK
from spit.rules.reading import card_named
from spit.rules.table import BETWEEN, FINISHED, PILES, PLAYING

SPOONS = GAMES.index("spoons")
SEEDS = st.integers(0, MAX_SEED)
RULES = st.sampled_from(EVERY_RULES)
ALL_MOVES = [
    moves.move_of(kind, seat, *numbers)
    for kind in range(len(moves.WORDS))
    for seat in range(4 if moves.has_seat(kind) else 1)
    for numbers in itertools.product(range(5), repeat=moves.numbers_in(kind))
]


def opened(rules, seed):
    table = new_table(*rules, seed)
    table.open_pack()
    return table


def everything(table):
    return describe(table), table.seed, bytes(table.top), bytes(table.size)


def random_moves(table, luck):
    """Legal moves, found by trying any at all, until the match ends."""
    for _ in range(20_000):
        if table.phase == FINISHED:
            return
        yield next(move for move in luck.sample(ALL_MOVES, len(ALL_MOVES)) if table.apply(move))
    raise AssertionError("the match does not end")


@given(RULES, SEEDS)
def test_every_match_ends_with_no_card_lost_and_reads_back(rules, seed):
    table, line = opened(rules, seed), bytearray(40)
    lines = record.heading(table, seed)
    pack = list(table.pack() if table.game == SPOONS else range(52))
    for ms, move in enumerate(random_moves(table, random.Random(seed))):
        lines.append(line[: record.write_move(line, 0, 997 * ms, move)].decode())
        piles = [table.cards(pile) for pile in range(PILES)]
        assert sorted(itertools.chain(*piles)) == pack
        assert [len(pile) for pile in piles] == list(table.size)
    assert everything(replay("\n".join(lines)).table) == everything(table)


@given(RULES, SEEDS, st.integers(0, 120))
def test_an_illegal_move_changes_nothing(rules, seed, played):
    table, luck = opened(rules, seed), random.Random(seed)
    list(itertools.islice(random_moves(table, luck), played))
    before = everything(table)
    for move in luck.sample(ALL_MOVES, len(ALL_MOVES)):
        if table.apply(move):
            break
        assert everything(table) == before


@given(RULES, SEEDS, st.integers(1, 60))
def test_a_position_and_its_seed_replay_the_rest_of_a_match(rules, seed, played):
    table, luck, line = opened(rules, seed), random.Random(seed), bytearray(40)
    list(itertools.islice(random_moves(table, luck), played))
    since = table.moves_since_position()
    if since is not None:
        lines = record.heading(table, table.seed) + record.position(table)
        for move in since + list(itertools.islice(random_moves(table, luck), 150)):
            lines.append(line[: record.write_move(line, 0, 0, move)].decode())
        assert everything(replay("\n".join(lines)).table) == everything(table)


@given(st.sampled_from(sorted(reference.ROWS)), SEEDS)
def test_the_deal_is_as_documented(game, seed):
    table = opened((GAMES.index(game), 0), seed)
    table.apply(moves.DEAL)
    assert {seat: describe(table)[seat] for seat in "ab"} == reference.first_deal(game, seed)


def test_twelve_cards_in_classic_make_1_2_3_3_3():
    table = new_table(0, 0, 1)
    table.restore(bytes([12, *range(52)]))
    table.apply(moves.DEAL)
    assert list(table.size[:6]) == [1, 2, 3, 3, 3, 0]


def test_a_jam_in_speed_reshuffles_when_a_buried_card_would_do():
    table = new_table(GAMES.index("speed"), 0, 1)
    for pile, names in {0: "7C", 7: "7D", CENTRE: "8C KC QC", CENTRE + 1: "2C 3C"}.items():
        for name in names.split():
            table.put(card_named(name), pile)
    table.phase = PLAYING
    assert table.apply(moves.SPIT)
    a, seed = reference.shuffled(["8C", "KC", "QC"], 1)
    b, _ = reference.shuffled(["2C", "3C"], seed)
    seen = describe(table)
    assert (seen["a"]["stock"], seen["b"]["stock"], seen["centre"]) == (a[:-1], b[:-1], [a[-1:], b[-1:]])


def chi_squared(counts, cells):
    expected = sum(counts.values()) / cells
    return sum((count - expected) ** 2 for count in counts.values()) / expected + expected * (
        cells - len(counts)
    )


def test_every_card_is_as_likely_in_every_place():
    counts = Counter()
    for seed in range(5200):  # neighbouring seeds are the hard case
        table = opened((0, 0), seed)
        counts.update(enumerate(table.cards(STOCK) + table.cards(7 + STOCK)))
    assert abs(chi_squared(counts, 52 * 52) - 52 * 51) < 4 * 73  # four standard deviations


def test_every_order_of_five_cards_is_as_likely():
    counts = Counter()
    for seed in range(6000):
        table = opened((0, 0), seed)
        counts[tuple(card for card in table.cards(STOCK) + table.cards(7 + STOCK) if card < 5)] += 1
    assert abs(chi_squared(counts, 120) - 119) < 4 * 15.5


def test_the_generator_is_frozen():
    assert [chance.below(seed, MAX_SEED + 1) for seed in (0, 7, MAX_SEED)] == [
        725343672,
        502550266,
        765516469,
    ]


SPOONS_HEAD = """spit-record 1
rules spoons three
seed 1
a.row KH KS JD KC
b.row KD QC QD JH
c.row JC JS QH QS
letters 0 3 1
"""


def spoons_after(*lines):
    result = replay(SPOONS_HEAD + "".join(f"0 {line}\n" for line in lines))
    assert not result.error
    return describe(result.table)


def test_spoons_cards_go_left_together():
    assert spoons_after("a pass 2", "b pass 0")["a"]["row"][2] == ["JD"]
    table = spoons_after("a pass 2", "b pass 0", "c pass 3")
    assert (table["a"]["row"][2], table["c"]["row"][3], table["b"]["row"][0]) == (["KD"], ["JD"], ["QS"])


def test_spoons_the_seat_left_without_one_gets_a_letter():
    table = spoons_after("a pass 2", "b pass 0", "c pass 3", "a grab", "b grab")
    assert (table["phase"], table["c"]["letters"], table["b"]["spoon"]) == ("between", "SP", True)


def test_spoons_an_early_grab_can_complete_the_word():
    table = spoons_after("b grab")
    assert (table["phase"], table["winner"], table["b"]["letters"]) == ("over", "a", "SPIT")


@pytest.mark.parametrize("options", [0, THREE])
def test_spoons_deals_one_rank_for_each_seat(options):
    table = opened((SPOONS, options), 5)
    assert table.phase == BETWEEN and table.apply(moves.DEAL)
    assert list(Counter(card // 4 for card in table.top[: 4 * table.seats]).values()) == [4] * table.seats

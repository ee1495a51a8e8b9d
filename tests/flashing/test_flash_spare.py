"""What flash, doctor and uninstall do with the saves' spare."""

from host_tools.flashing.drive import Drive
from host_tools.packing import spare
from spit.saves import ERASING

from .stand_in import put, tree

WRITTEN = bytes(4096) + b"the board's".ljust(8192)
LAID = spare.files(padded=False)
MARKED = bytes(4096) + ERASING.ljust(8192)


def test_the_first_flash_resets_the_board_so_that_the_game_can_share_the_drive(board, flash):
    flash()
    assert (board.resets, board.shared) == (1, True) and LAID.items() <= tree(board.drive).items()
    flash()
    assert board.resets == 1


def test_without_a_port_it_asks_for_that_reset_and_a_later_flash_makes_it(board, flash):
    assert "plug it back in" in flash("--no-port").stdout
    assert "Nothing to write" in flash().stdout and board.shared


def test_what_the_board_wrote_is_no_fault_and_outlasts_any_flash(board, flash, spit, game):
    flash()
    put(board.drive, {spare.COPY: WRITTEN})
    assert "It is current" in spit("doctor").stdout
    game["spit/start.py"] += b" # newer"
    for lost in "spit-manifest.json", "spit-spare/what-it-is.txt":
        (board.drive / lost).unlink()
        flash()
        assert spare.files(WRITTEN, padded=False).items() <= tree(board.drive).items()


def test_a_spare_in_pieces_is_laid_again_while_the_failed_tries_fill_the_holes(board, flash):
    def tries():
        return len(list(board.drive.glob("spit-spare.old*")))

    def pieces(path):
        seen.append(tries())
        return 3 if path == spare.COPY and max(seen) < 2 else 1

    seen, board.pieces = [], pieces
    assert "broken up" not in flash().stdout
    assert (max(seen), tries()) == (2, 0) and LAID.items() <= tree(board.drive).items()


def test_a_drive_with_no_room_in_one_piece_is_reported(board, flash, monkeypatch):
    board.pieces = lambda path: 1 + (path == spare.COPY)
    monkeypatch.setattr(Drive, "free", lambda _: 100_000 - sum(map(len, tree(board.drive).values())))
    assert "too broken up" in flash().stdout and not list(board.drive.glob("spit-spare.*"))


def test_the_owners_file_is_kept_and_given_back(board, flash, spit):
    put(board.drive, {"spit-spare": b"mine"})
    before = tree(board.drive)
    assert "Kept your spit-spare" in flash().stdout
    put(board.drive, {spare.COPY: WRITTEN})
    spit("uninstall")
    assert tree(board.drive) == before and not (board.drive / "spit-spare").is_dir()


def test_uninstall_leaves_a_spare_that_may_be_the_only_copy(board, flash, spit):
    flash()
    put(board.drive, {spare.COPY: MARKED})
    assert "Left spit-spare" in spit("uninstall").stdout
    flash()
    assert tree(board.drive)[spare.COPY] == MARKED

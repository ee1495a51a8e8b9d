from spit.boards import Board


def art_files(board: Board) -> dict[str, bytes]:
    return {}

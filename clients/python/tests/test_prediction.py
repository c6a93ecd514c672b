"""The rules, the solver and the bookkeeping of pending commands, with no server."""

import json

from checks.server import ROOT
from decant_client import KNOWN_RULES, Board, Race, pour, printable, solve

DEALT: Board = ((0, 1), (1, 0), ())


def race_after(*moves: tuple[int, int]) -> Race:
    race = Race("r1", 2, DEALT, DEALT, plan=list(moves))
    for _ in moves:
        race.next_command()
    return race


def test_pours_agree_with_the_classic_vectors() -> None:
    checked = 0
    for name in ("pours", "refusals"):
        for case in json.loads((ROOT / f"protocol/vectors/{name}.json").read_text()):
            puzzle, step = case["puzzle"], case["steps"][0]
            # The solver never names a tube that isn't there.
            if (
                "rules" in puzzle
                or "pour" not in step["action"]
                or step.get("refused") == "no_such_tube"
            ):
                continue
            board = tuple(map(tuple, puzzle["tubes"]))
            after = pour(board, puzzle["capacity"], tuple(step["action"]["pour"]))
            assert (after is None) == ("refused" in step), case["name"]
            if after and "tubes" in step:
                assert after == tuple(map(tuple, step["tubes"])), case["name"]
            checked += 1
    assert checked >= 8


def test_pours_agree_with_the_vectors_of_match_tables() -> None:
    cases = json.loads((ROOT / "protocol/vectors/matches.json").read_text())
    known = [case for case in cases if case["puzzle"]["rules"].keys() <= KNOWN_RULES]
    assert len(known) >= 4
    for case in known:
        puzzle = case["puzzle"]
        board, table = tuple(map(tuple, puzzle["tubes"])), puzzle["rules"]["match_table"]
        for step in (step for step in case["steps"] if step["action"] != "undo"):
            after = pour(board, puzzle["capacity"], tuple(step["action"]["pour"]), table)
            assert after == (None if "refused" in step else tuple(map(tuple, step["tubes"])))
            board = after or board


def test_the_solver_pours_onto_other_colours_where_a_table_allows() -> None:
    tight: Board = ((0, 1, 2), (0, 1, 2), (0, 1, 2), ())
    assert solve(tight, 3) is None
    assert solve(tight, 3, [[0, 1, 2]] * 3)


def test_a_reject_keeps_later_commands_on_top_of_the_servers_board() -> None:
    race = race_after((0, 2), (1, 0))
    race.correct(1, [[0], [1, 0], [1]])
    assert [command["seq"] for command in race.pending] == [2]
    assert race.board == ((0, 0), (1,), (1,))


def test_resuming_keeps_the_commands_above_last_seq() -> None:
    race = race_after((0, 2), (1, 0), (1, 2))
    race.resume(1, [[0], [1, 0], [1]])
    assert [command["seq"] for command in race.pending] == [2, 3]
    assert race.seq == 3


def test_resuming_numbers_on_from_last_seq_when_the_next_command_is_gone() -> None:
    race = race_after((0, 2), (1, 0))
    race.settle(1)
    race.resume(0, [[0, 1], [1, 0], []])
    assert (race.pending, race.seq, race.board) == ([], 0, DEALT)


def test_a_lost_board_is_restarted() -> None:
    race = Race("r1", 2, DEALT, ((0, 1), (1, 0)))
    assert solve(race.board, 2) is None
    assert race.next_command() == {"type": "restart", "race": "r1", "seq": 1}
    assert race.board == DEALT


def test_the_servers_text_cannot_control_the_terminal() -> None:
    assert printable("Zoë\x1b[2J\n") == "Zoë\ufffd[2J\ufffd"

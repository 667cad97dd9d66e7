"""Surveys, by the solver, our players and a user's own."""

import json
import subprocess
import time

import pytest

import patience
from patience._survey_file import SurveyFile


def timeless(rows):
    return [{key: value for key, value in row.items() if key != "ms"} for row in rows]


def first_move(view):
    return view.legal_moves()[0]


@pytest.mark.parametrize("jobs", [1, 3])
@pytest.mark.parametrize(
    ("flags", "arguments"),
    [
        ("", {}),
        ("--goal cards --node-limit 3000 --moves", {"goal": "cards", "node_limit": 3000, "moves": True}),
        ("--player basic", {"player": "basic"}),
        ("--player expert --effort 200 --player-seed 2", {"player": "expert", "effort": 200, "seed": 2}),
        ("--player hints --effort 50 --moves", {"player": "hints", "effort": 50, "moves": True}),
    ],
)
def test_rows_are_the_lines_of_the_command(command, flags, arguments, jobs):
    expected = command("survey", "klondike-3", "--no-take-back", "--deals", "solvitaire:1..4", *flags.split())
    rows = patience.survey(
        patience.Game("klondike-3", take_back=False), "solvitaire:1..4", jobs=jobs, **arguments
    )
    assert timeless(rows) == timeless(expected)


def test_positions_are_named_as_those_of_a_file(command, tmp_path):
    positions = [patience.deal("klondike-1", 1), patience.deal("klondike-1", 2).play("d")]
    path = tmp_path / "deals.jsonl"
    path.write_text("".join(position.to_text("json") for position in positions))
    expected = command("survey", "klondike-1", "--file", path)
    assert timeless(patience.survey("klondike-1", positions)) == timeless(expected)
    with pytest.raises(patience.SurveyError, match="position 1: the position has other rules"):
        patience.survey("klondike-3", positions)


def test_a_player_is_handed_views_and_its_game_is_its_row(game):
    seen = []

    def player(view):
        seen.append(view)
        return view.legal_moves()[-1]

    (row,) = patience.survey(game, [5], player=player, max_moves=30, moves=True)
    start = patience.deal(game, 5)
    assert seen == [start.play(row["moves"][:count]).view() for count in range(len(row["moves"]))]
    assert (row["player"], row["home"]) == ("player", start.play(row["moves"]).cards_home)


def test_a_player_that_loops_or_gives_up_is_said_to_have_stopped():
    (looped,) = patience.survey("klondike-3", "1", player=lambda view: "d", moves=True)
    assert (looped["won"], looped["stopped"], len(looped["moves"])) == (False, "max_moves", 2000)
    (gave_up,) = patience.survey("klondike-3", "1", player=lambda view: None)
    assert (gave_up["won"], gave_up["stopped"]) == (False, "gave_up")


def test_a_class_gets_an_instance_for_each_game_and_may_win_with_its_last_move():
    lines = [patience.solve(patience.deal("klondike-1", 1)).moves] * 2

    class Scripted:
        def __init__(self):
            self.moves = iter(lines.pop())

        def __call__(self, view):
            return next(self.moves)

    rows = patience.survey("klondike-1", [1, 1], player=Scripted, max_moves=len(lines[0]))
    assert [(row["player"], row["won"], "stopped" in row) for row in rows] == [("Scripted", True, False)] * 2


@pytest.mark.parametrize(
    ("fault", "message", "cause"),
    [
        (lambda: 1 / 0, "deal 3: ZeroDivisionError", ZeroDivisionError),
        (lambda: next(iter([])), "deal 3: StopIteration", StopIteration),
        (lambda: "w f", r"deal 3: move 1 \(w f\): the waste is empty", patience.IllegalMoveError),
        (lambda: "up", "deal 3: .*not a move", patience.IllegalMoveError),
        (lambda: 7, "deal 3: .*must be a string or None, not int", TypeError),
    ],
)
def test_a_faulty_player_loses_no_rows(tmp_path, fault, message, cause):
    third = patience.deal("klondike-3", 3).view()
    path = tmp_path / "rows.jsonl"
    with pytest.raises(patience.SurveyError, match=message) as caught:
        patience.survey(
            "klondike-3", range(1, 9), player=lambda v: fault() if v == third else None, output=path
        )
    assert isinstance(caught.value.__cause__, cause)
    assert [row["deal"] for row in caught.value.rows] == ["patience:1", "patience:2"]
    assert list(map(json.loads, path.read_text().splitlines())) == caught.value.rows


def test_a_failure_on_one_thread_ends_the_survey():
    with pytest.raises(patience.SurveyError, match="deal 'nonsense'"):
        patience.survey("klondike-3", [1, 2, "nonsense", *range(3, 1000)], jobs=2)


def test_the_command_compares_a_new_player_with_ours(command, tmp_path):
    ours, theirs = tmp_path / "basic.jsonl", tmp_path / "mine.jsonl"
    command("survey", "klondike-1", "--deals", "1..30", "--player", "basic", "--output", ours)
    rows = patience.survey("klondike-1", "1..30", player=first_move, max_moves=200, output=theirs)
    (summary,) = command("summary", ours, theirs, "--compare", "--json")
    assert (summary["deals"], summary["b"]["player"]) == (30, "first_move")
    assert summary["b"]["wins"] == sum(row["won"] for row in rows)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data,
        lambda data: data[:-1],
        lambda data: data[:-20],
        lambda data: data[:9],
        lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n\r\n"),
    ],
)
def test_a_survey_carries_on_from_its_file(command, tmp_path, damage):
    path = tmp_path / "rows.jsonl"
    command("survey", "klondike-1", "--deals", "1..3", "--output", path)
    path.write_bytes(damage(path.read_bytes()))
    rows = patience.survey("klondike-1", "1..6", output=path, if_exists="resume")
    assert timeless(rows) == timeless(patience.survey("klondike-1", "1..6"))
    assert [json.loads(line) for line in path.read_text("utf-8-sig").split()] == rows


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"deals": "1..5"}, FileExistsError, "not empty"),
        ({"deals": "2..5", "if_exists": "resume"}, patience.PatienceError, "line 1: .* for deal patience:1"),
        ({"deals": "1..2", "if_exists": "resume"}, patience.PatienceError, "line 3: .* after the last deal"),
        ({"deals": "1..5", "if_exists": "resume", "player": "basic"}, patience.PatienceError, "not mixed"),
        ({"deals": "1..5", "if_exists": "resume", "player": lambda _: None}, patience.PatienceError, "name="),
        ({"deals": "5..1", "if_exists": "replace"}, patience.PatienceError, "backwards"),
    ],
)
def test_a_file_that_is_refused_is_left_as_it_is(tmp_path, arguments, error, message):
    path = tmp_path / "rows.jsonl"
    patience.survey("klondike-1", "1..3", output=path)
    before = path.read_bytes()
    with pytest.raises(error, match=message):
        patience.survey("klondike-1", output=path, **arguments)
    assert path.read_bytes() == before


def test_a_file_is_written_by_one_survey_at_a_time(program, tmp_path):
    path = tmp_path / "rows.jsonl"
    second = [program, "survey", "spider-4", "--deals", "pysol:14934..14935", "--output", path]

    def start_the_command(view):
        assert "another survey" in subprocess.run(second, capture_output=True, text=True).stderr

    patience.survey("klondike-1", "1", player=start_the_command, output=path)
    path.unlink()
    # The command answers from its input, so it has the lock once its first line is there.
    with subprocess.Popen(
        [program, "survey", "spider-1", "--file", "-", "--output", path], stdin=subprocess.PIPE
    ) as first:
        first.stdin.write((patience.deal("spider-1", 1).to_text("json") * 2).encode())
        first.stdin.flush()
        while first.poll() is None and not (path.exists() and path.stat().st_size):
            time.sleep(0.01)
        with pytest.raises(BlockingIOError, match="another survey"):
            patience.survey("spider-1", "1", output=path, if_exists="replace")
    assert len(path.read_text().splitlines()) == 2


def test_ctrl_c_in_the_middle_of_writing_leaves_no_gap(tmp_path, monkeypatch):
    add = SurveyFile.add

    def interrupted_at_the_third(file, line):
        if '"patience:3"' in line:
            time.sleep(0.1)
            raise KeyboardInterrupt
        add(file, line)

    monkeypatch.setattr(SurveyFile, "add", interrupted_at_the_third)
    path = tmp_path / "rows.jsonl"
    with pytest.raises(patience.SurveyInterrupted) as caught:
        patience.survey("klondike-1", "1..9", output=path, jobs=2)
    assert len(caught.value.rows) >= 3
    assert list(map(json.loads, path.read_text().splitlines())) == caught.value.rows[:2]

"""Tests of levels, games, playtests and pickling."""

import copy
import json
import pickle
import re
from pathlib import Path

import numpy as np
import pandas
import pytest
from support import ROOT, json_round_trip, run, run_json

import matchfall
from matchfall import Game, Level, Report

UNDEALABLE = {"board": ["???"] * 3, "colours": 1, "goals": {"score": 10}}


@pytest.mark.parametrize("name", matchfall.examples())
def test_one_seed_gives_the_same_game_and_report_as_in_rust(name):
    level = Level.load(name)
    seed = 2**64 - 5
    events = []
    game = Level(level.to_dict()).start(seed)
    while move := game.bot_move("search"):
        events.append(game.play_with_events(move))
        game = Game.restore(game.save())
    played = run_json("level", "play", name, "--seed", seed, "--bot", "search", "--events")
    assert game.state | {"events": events} == played

    [report] = matchfall.playtest(name, games=30, seed=9)
    [tested] = run_json("level", "test", name, "--games", 30, "--seed", 9, "--target", 0.4)
    assert json_round_trip(report.to_dict() | {"target": vars(report.target(0.4))}) == tested


def test_a_game_makes_moves_and_its_copy_is_independent():
    game = Level.load("harvest").start(np.int64(3))
    before = copy.copy(game)
    move = game.legal[0]
    game.play(np.array(re.findall(r"\d+", move), int).reshape(2, 2))
    assert (before.moves_made, game.moves_made, game.moves_left, game.seed) == (0, 1, 19, 3)
    assert before != game
    other = before.with_seed(4)
    assert other.board == before.board
    for each in (before, other):
        each.play(move)
    assert before == game and other.board != game.board
    names = ["board", "goals", "legal", "score", "status"]
    assert [getattr(game, name) for name in names] == [game.state[name] for name in names]
    assert str(game) in run("level", "play", "harvest", "--seed", 3, "--moves", move).stdout


def test_a_solution_wins_and_a_time_limit_stops_the_search():
    game = Level.load("mayan-steps").start()
    solution = game.solve()
    assert solution.moves == run_json("level", "solve", "mayan-steps")["moves"]
    assert game.hint(time_limit=None).move == solution.moves[0]
    for move in solution.moves:
        game.play(move)
    assert (game.status, game.hint(), game.bot_move(), game.legal) == ("won", None, None, [])
    assert Level.load("the-works").start().solve(time_limit=0.05).limit == "time"


def test_files_are_read_as_the_program_reads_them(tmp_path):
    level = Level.load("harvest")
    for number in (10, 2):
        (tmp_path / f"level-{number}.toml").write_text(str(level).replace("\n", "\r\n"), encoding="utf-16")
    assert {Level.load(tmp_path / "level-2.toml"), Level(str(level))} == {level}
    reports = matchfall.playtest([tmp_path, level], games=20)
    assert [Path(report.file).name for report in reports] == ["level-2.toml", "level-10.toml", "harvest"]
    assert reports[0] == reports[1] == reports[2] != matchfall.playtest(level, games=20, seed=1)[0]

    (tmp_path / "bad.toml").write_text("movse = 3")
    with pytest.raises(ValueError) as error:
        Level.load(tmp_path / "bad.toml")
    assert run("level", "play", tmp_path / "bad.toml").stderr == f"error: {error.value}\n"
    with pytest.raises(FileNotFoundError, match="no file or example"):
        Level.load(tmp_path / "absent.toml")


def test_reports_give_the_same_tables_as_the_program_and_convert_to_a_data_frame(tmp_path):
    names = ["harvest", "two-ponds"]
    reports = matchfall.playtest(names, games=50)
    command = ["level", "test", *names, "--games", 50]
    assert reports == matchfall.playtest(iter(names), games=50, threads=1)
    assert reports.to_csv(tmp_path / "a.csv", target=0.4) == run(*command, "--csv", "--target", 0.4).stdout
    assert list(pandas.read_csv(tmp_path / "a.csv").wins) == [report.wins for report in reports]
    assert reports.to_html() == run(*command, "--html", "-").stdout
    assert str(reports[:]) == run(*command, "--brief").stdout.rstrip()
    assert str(reports[0]) in run(*command).stdout
    frame = pandas.DataFrame(reports)
    assert list(frame.columns) == list(reports[0].to_dict()) and list(frame.file) == names
    assert matchfall.playtest([]) == [] and (reports[:1] + reports[1:]).copy().to_csv() == reports.to_csv()
    unwinnable = matchfall.playtest({"board": ["????"] * 4, "goals": {"collect": {"H": 3}}}, games=1)
    assert "level 0: error: the goal needs 3 teal (H) tiles" in str(unwinnable)


def test_progress_reaches_the_total_and_an_error_in_the_callback_stops_the_playtest(capsys, monkeypatch):
    progress_counts = []
    matchfall.playtest(["harvest"] * 2, games=3000, progress=lambda *counts: progress_counts.append(counts))
    assert (
        progress_counts == sorted(progress_counts)
        and progress_counts[-1] == (6000, 6000)
        and capsys.readouterr().err == ""
    )
    with pytest.raises(ZeroDivisionError):
        matchfall.playtest("harvest", games=10**12, progress=lambda *_: 1 / 0)
    monkeypatch.setattr("matchfall._progress.UPDATE_SECONDS", 0)
    matchfall.playtest(["harvest"] * 2, games=10, progress=True)
    assert "██████████·········· 10 of 20 games" in capsys.readouterr().err
    matchfall._progress.ProgressLine(20, "games").show(0)
    assert capsys.readouterr().err.endswith(" 0 of 20 games")


def sample_objects():
    """Returns the objects that samples/objects-v1.pickle holds."""
    game = Level.load("the-works").start(5)
    game.play(game.legal[0])
    level = Level({"board": ["????"] * 4, "moves": 5, "goals": {"jelly": True, "collect": {"H": 1}}})
    reports = matchfall.playtest(level, games=9, bot="random")
    solvers = [matchfall.crush([[1, 1, 1]]), matchfall.crush_batch([[[1]]]), matchfall.zuma("RR", "R")]
    return [level, game, reports, reports[0].target(0.5), *level.lint(), *solvers]


def test_objects_can_be_pickled_and_pickles_from_version_1_load():
    objects = sample_objects()
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        assert pickle.loads(pickle.dumps(objects, protocol)) == copy.deepcopy(objects) == objects
    assert pickle.loads((ROOT / "bindings/python/tests/samples/objects-v1.pickle").read_bytes()) == objects
    [report] = matchfall.playtest("harvest", games=9)
    assert pickle.loads(pickle.dumps(report)).file == "harvest" and Report.restore(report.save()) == report
    explanation = matchfall.explain("crush")
    assert pickle.loads(pickle.dumps(explanation)).trace == explanation.trace


def test_lint_gives_the_same_findings_as_the_program():
    level = Level({"board": ["*_???", "1_???", "._???"], "specials": False, "goals": {"ingredients": 1}})
    [linted] = json.loads(run("level", "lint", "-", "--json", input=str(level)).stdout)
    assert json_round_trip([vars(finding) for finding in level.lint()]) == linted["findings"] != []


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: Level({"movse": 3}), "nearest known one is `moves`"),
        (lambda: Level("harvest"), "`Level.load` takes a file or an example"),
        (lambda: Level.load("harvest").start(-1), "found -1, expected a seed"),
        (lambda: Level.load("harvest").start(1.5), "found 1.5, expected a seed"),
        (lambda: Level.load("clean-sweep").start().play("0,0-0,1"), "not legal: 0,0 is empty"),
        (lambda: Level.load("harvest").start().play(3), "found 3, expected a move"),
        (lambda: Game.restore("{}"), "has no `level`"),
        (lambda: matchfall.playtest("harvest", bot="clever"), "there is no bot `clever`"),
        (lambda: matchfall.playtest("harvest", games=0), "games as a whole number from 1"),
        (lambda: matchfall.playtest("harvest", client="tcp://x"), "expected a `dask.distributed.Client`"),
        (lambda: matchfall.playtest(["harvest", {"movse": 3}]), "level 1: "),
        (lambda: Level.load("levels.xlsx"), "`matchfall level import`"),
        (lambda: matchfall.playtest([3]), "found 3, expected a Level"),
        (lambda: matchfall.playtest(["harvest", UNDEALABLE], games=10**12), "level 1: with seed"),
        (lambda: matchfall.playtest("harvest", games=1)[0].target(40), "at most 1, such as 0.4"),
    ],
)
def test_bad_input_is_a_value_error(call, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        call()


def test_a_file_of_another_kind_is_replaced_only_by_force(tmp_path):
    reports = matchfall.playtest(["first-steps"], games=2)
    for save in (reports.to_csv, reports.to_html, matchfall.explain("crush").save):
        path = tmp_path / "mine.csv"
        path.write_text("1,2,3\n")
        with pytest.raises(FileExistsError, match="force=True"):
            save(path)
        assert path.read_text() == "1,2,3\n"
        save(path, force=True)
        save(path)
        assert path.read_text() != "1,2,3\n"

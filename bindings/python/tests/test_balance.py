"""Tests of the new bots, comparisons, fitting, tuning and generating, which must agree with the program."""

import pickle

import pandas
import pytest
from support import json_round_trip, run, run_json

import matchfall
from matchfall import Level


@pytest.fixture
def folder(tmp_path):
    levels = tmp_path / "levels"
    levels.mkdir()
    for number in range(1, 13):
        level = Level({"board": ["??????"] * 5, "moves": 5 + number, "goals": {"collect": {"A": 13}}})
        (levels / f"level-{number}.toml").write_text(str(level))
    return levels


@pytest.mark.parametrize(("name", "value"), [("skill", 0.3), ("bot", "expert")])
def test_a_bot_plays_as_in_the_program(name, value):
    [report] = matchfall.playtest("harvest", games=3, **{name: value})
    [expected] = run_json("level", "test", "harvest", "--games", 3, f"--{name}", value)
    assert json_round_trip(pickle.loads(pickle.dumps(report)).to_dict()) == expected
    with pytest.raises(ValueError, match="only the bot casual"):
        Level.load("harvest").start().bot_move("search", skill=0.2)


def test_against_compares_as_the_program_does(folder):
    new, old = folder / "level-9.toml", folder / "level-2.toml"
    [report] = pickle.loads(pickle.dumps(matchfall.playtest(new, games=200, against=old)))
    assert [json_round_trip(report.to_dict())] == run_json(
        "level", "test", new, "--games", 200, "--against", old
    )
    assert report.against.beyond_noise
    assert "Easier" in str(report)
    with pytest.warns(matchfall.InputWarning, match="harvest: it has no older version"):
        same, unmatched = matchfall.playtest([new, "harvest"], games=20, against=folder)
    assert (same.against.change, unmatched.against) == (0, None)


def test_fit_takes_any_table_and_saves_the_programs_file(folder, tmp_path):
    rates = {number: 0.003 * number**2 for number in range(1, 13)}
    frame = pandas.DataFrame({"Level": rates.keys(), "Win rate": rates.values()})
    frame.to_csv(tmp_path / "rates.csv", index=False)
    expected = run("level", "fit", tmp_path / "rates.csv", folder, "--games", 40, "--save", "-").stdout
    for table in [rates, list(rates.values()), tmp_path / "rates.csv"]:
        players = matchfall.fit(table, folder, games=40)
        assert str(players) == expected
    assert str(matchfall.fit(frame, folder, games=40)) == expected
    players.save(tmp_path / "players.toml")
    with pytest.raises(FileExistsError):
        players.save(folder / "level-1.toml")
    loaded = pickle.loads(pickle.dumps(matchfall.Players.load(tmp_path / "players.toml")))
    assert loaded.predict(folder / "level-10.toml").win_rate == pytest.approx(0.3, abs=0.06)
    [tuning] = matchfall.tune(folder / "level-1.toml", target=0.3, players=loaded, only_moves=True)
    assert 12 <= tuning.level.moves <= 18


def test_tune_gives_the_programs_values(folder):
    tunings = matchfall.tune(folder, target=0.4, games=100)
    arguments = ["level", "tune", folder, "--target", 0.4, "--games", 100]
    assert [tuning.to_dict() for tuning in tunings] == run_json(*arguments)
    assert tunings.to_csv() == run(*arguments, "--csv").stdout
    assert [tuning.level.moves for tuning in tunings] == [tuning.after["moves"] for tuning in tunings]
    hard, easy = matchfall.tune(["harvest", "harvest"], curve=[0.2, 0.8], games=100)
    assert hard.level.moves < easy.level.moves
    with pytest.raises(ValueError, match="either a target or a curve"):
        matchfall.tune("harvest")


@pytest.mark.parametrize("options", [{}, {"swaps": "sideways"}, {"rules": "vexed"}])
def test_generate_gives_the_programs_puzzle(options):
    level, solution = matchfall.generate(3, seed=5, **options)
    flags = [part for name, value in options.items() for part in (f"--{name}", value)]
    assert level.to_dict() == run_json("level", "generate", "--seed", 5, *flags)
    assert level.start().solve().min == len(solution) == 3
    with pytest.raises(TimeoutError):
        matchfall.generate(60, time_limit=0)

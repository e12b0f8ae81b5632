"""Levels with rules of their own."""

import pickle

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

import matchfall
from matchfall import Level

CRATES = "[pieces.crate]\nsigns = 'cX'\n"


def test_rules_are_a_name_a_text_or_a_path(tmp_path):
    assert Level("#A.A#\n#####", rules="vexed").start().solve().min == 1
    (tmp_path / "crates.toml").write_text(CRATES)
    keys = {"version": 2, "board": ["????", "????", "?X??"], "goals": {"crate": "all"}}
    assert Level(keys, rules=CRATES) == Level(keys, rules=tmp_path / "crates.toml")
    with pytest.raises(ValueError, match="no rules file can be opened"):
        Level(keys | {"rules": str(tmp_path / "crates.toml")})


def test_a_pickle_holds_the_rules_of_a_file_that_is_gone(tmp_path):
    (tmp_path / "crates.toml").write_text(CRATES)
    (tmp_path / "one.toml").write_text(
        "version = 2\nrules = 'crates.toml'\nmoves = 9\nstars = [1]\nboard = '?????/?????/?????/??X??'\n"
        "goals.crate = 1"
    )
    level = Level.load(tmp_path / "one.toml")
    [report] = matchfall.playtest(tmp_path, games=20)
    assert report.stars[0]["wins"] == report.wins > 0
    objects = (level, level.start(3), report)
    stored = pickle.dumps(objects)
    (tmp_path / "crates.toml").unlink()
    assert pickle.loads(stored) == objects


def test_a_tap_is_a_string_or_a_pair():
    games = [Level("AAB\nAAB", rules="samegame").start() for _ in range(2)]
    games[0].play("0,0")
    games[1].play((0, 0))
    assert [game.board for game in games] == [["B..", "B.."]] * 2


@pytest.mark.parametrize("name", matchfall.rule_examples())
def test_the_environment_follows_the_rules(name):
    env = gymnasium.make("matchfall/Level-v0", level=name, render_mode="rgb_array").unwrapped
    check_env(env)
    observation, info = env.reset(seed=1)
    assert len(env.planes) == len(observation)
    assert {move for move, is_legal in zip(env.moves, info["action_mask"], strict=True) if is_legal} == set(
        env.game.legal
    )
    assert env.render().shape == (32 * env.level.shape[0], 32 * env.level.shape[1], 3)


def test_a_thing_has_a_plane_and_other_rules_are_refused():
    env = gymnasium.make("matchfall/Level-v0", level="warehouse").unwrapped
    observation, _ = env.reset(seed=0)
    assert observation[env.planes.index("crate")][6].tolist() == [1, 2, 1, 0, 1, 2, 1]
    with pytest.raises(ValueError, match="other planes"):
        env.reset(options={"level": {"board": ["?" * 7] * 7, "goals": {"score": 9}}})

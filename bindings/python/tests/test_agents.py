"""Tests of what a search uses, of environments with several levels, and of a function as a bot."""

import copy
import csv
import io
import multiprocessing
import pickle
import re
import shlex

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode
from support import ROOT, run_json

import matchfall
from matchfall import Encoding, Games, Level

NAME = "matchfall/Level-v0"
LEVELS = ["first-steps", "two-ponds", "mayan-steps"]
MIXED = ["harvest", "warehouse", "hourglass"]
pytestmark = pytest.mark.filterwarnings("error")


def some_actions(rng, masks):
    """Mostly legal actions."""
    return (rng.random(masks.shape) + 0.8 * masks).argmax(axis=-1)


def first_legal(observations, masks):
    return masks.argmax(axis=1)


@pytest.mark.parametrize(
    "options",
    [
        {"level": "the-works"},
        {"level": "warehouse", "reward": "score"},
        {"level": LEVELS, "goals": "absolute"},
        {"level": MIXED, "shape": (16, 16)},
    ],
)
def test_a_game_and_its_pickle_step_as_their_environment_does(options):
    env = gymnasium.make(NAME, **options)
    check_env(env)
    rng = np.random.default_rng(0)
    for seed in range(6):
        observation, info = env.reset(seed=seed)
        own = isinstance(options["level"], str) and "reward" not in options
        game = env.level.start(seed, encoding=None if own else env.encoding)
        while game.status == "playing":
            for each in (game, env.game):
                assert np.array_equal(each.observation(), observation)
                assert np.array_equal(each.action_mask(), info["action_mask"])
            assert sorted(np.array(env.moves)[game.action_mask()]) == sorted(game.legal)
            action = some_actions(rng, info["action_mask"])
            observation, reward, _, _, info = env.step(action)
            game = pickle.loads(pickle.dumps(game)).copy()
            assert game.step(action) == reward and game == env.game and game.encoding == env.encoding


def test_a_batch_equals_its_games_one_by_one():
    encoding = Encoding(MIXED)
    games = Games(Level.load(name).start(seed, encoding=encoding) for name in MIXED for seed in range(3))
    singles = games.copy()
    rng = np.random.default_rng(0)
    for _ in range(60):
        assert np.array_equal(games.observation(), [game.observation() for game in singles])
        assert np.array_equal(games.action_mask(), [game.action_mask() for game in singles])
        rewards = games.rollouts(2, seed=4, threads=2).rewards
        assert np.array_equal(rewards, [game.rollouts(2, seed=4).rewards for game in singles])
        actions = some_actions(rng, games.action_mask())
        assert games.step(actions).tolist() == list(map(matchfall.Game.step, singles, actions))
    assert games == singles and not games[1:].action_mask().any()


def test_rollouts_use_their_own_seed_and_leave_the_game_unchanged():
    game = Level.load("harvest").start(1)
    results = game.rollouts(400, seed=5)
    assert game == Level.load("harvest").start(1)
    assert np.array_equal(results.rewards, game.with_seed(99).rollouts(400, seed=5).rewards)
    assert not np.array_equal(results.rewards, game.rollouts(400, seed=6).rewards)
    assert np.allclose(results.rewards[results.wins], 2) and set(results.moves[~results.wins]) == {20}
    assert 0.2 < results.wins.mean() < 0.6 < game.rollouts(100, seed=5, bot="greedy").wins.mean()
    assert game.rollouts(3, seed=0, max_moves=2).moves.tolist() == [2, 2, 2]


def test_only_absolute_goals_tell_a_small_goal_from_a_large_one():
    levels = [{"board": ["?" * 6] * 6, "goals": {"collect": {"A": amount}}} for amount in (5, 500)]
    for goals, expected in [("relative", [255, 255]), ("absolute", [5, 124])]:
        envs = [gymnasium.make(NAME, level=level, goals=goals) for level in levels]
        assert [env.reset(seed=0)[0][env.planes.index("goal_A"), 0, 0] for env in envs] == expected


def test_each_episode_draws_a_level_and_a_folder_is_a_list(tmp_path):
    for name in LEVELS:
        (tmp_path / f"{name}.toml").write_text(str(Level.load(name)))
    envs = gymnasium.make_vec(NAME, 300, level=tmp_path, render_mode="rgb_array", threads=None)
    assert envs.single_observation_space.shape == (31, 8, 9)
    first, second = envs.reset(seed=0)[1]["level"], envs.reset()[1]["level"]
    assert {frame.shape for frame in envs.render()} == {(8 * 32, 9 * 32, 3)}
    assert np.bincount(first).min() > 70 and 150 < np.count_nonzero(first != second) < 250
    assert envs.games == [envs.levels[index].start(game.seed) for index, game in zip(second, envs.games)]
    assert set(envs.reset(options={"level": ["harvest"]})[1]["level"]) == {0}
    with pytest.raises(ValueError, match=re.escape("the-works: found a level of the shape (9, 9)")):
        envs.reset(options={"level": "the-works"})
    assert envs.levels == (Level.load("harvest"),)


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(("count", "threads"), [(3, 1), (70, 3)])
@pytest.mark.parametrize("level", ["mayan-steps", MIXED])
def test_each_autoreset_mode_equals_a_sync_vector_on_any_threads(level, count, threads, mode):
    options = {"level": level, "max_episode_steps": 7}
    native = gymnasium.make_vec(NAME, count, autoreset_mode=mode, threads=threads, **options)
    reference = gymnasium.make_vec(NAME, count, "sync", {"autoreset_mode": mode}, **options)
    assert native.metadata["autoreset_mode"] is mode
    assert data_equivalence(native.reset(seed=3), reference.reset(seed=3), exact=True)
    rng = np.random.default_rng(0)
    for step in range(30):
        actions = some_actions(rng, native.action_masks())
        results = native.step(actions)
        assert data_equivalence(results, reference.step(actions), exact=True)
        if mode is AutoresetMode.SAME_STEP:
            assert results[4]["action_mask"].any(axis=1).all()
        if (mode is AutoresetMode.DISABLED or step == 20) and (mask := results[2] | results[3]).any():
            seed = step if step % 2 else None
            observations, info = native.reset(seed=seed, options={"reset_mask": mask})
            expected, expected_info = reference.reset(seed=seed, options={"reset_mask": mask})
            assert np.array_equal(observations, expected) and info.keys() == expected_info.keys()
            assert all(np.array_equal(info[key][mask], expected_info[key][mask]) for key in info)
            assert np.array_equal(info["_score"], mask)
            assert np.array_equal(info["action_mask"], native.action_masks())
        if step == 10:
            native = copy.deepcopy(native)


@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
def test_a_vector_with_threads_still_steps_after_a_fork():
    envs = gymnasium.make_vec(NAME, 100, threads=2)
    envs.reset(seed=0)
    child = multiprocessing.get_context("fork").Process(target=envs.step, args=([0] * 100,), daemon=True)
    child.start()
    child.join(60)
    assert child.exitcode == 0


def test_the_stored_environments_of_version_1_continue():
    states = pickle.loads((ROOT / "bindings/python/tests/samples/environments-v1.pickle").read_bytes())
    made = [
        gymnasium.make(NAME, level="two-ponds", reward="score", max_steps=50),
        gymnasium.make_vec(NAME, 2, level="two-ponds"),
    ]
    for state, env in zip(states, made, strict=True):
        loaded = type(env).__new__(type(env))
        loaded.__setstate__(state)
        env.reset(seed=7)
        env.step(env.action_masks().argmax(axis=-1))
        action = env.action_masks().argmax(axis=-1)
        assert data_equivalence(loaded.step(action), env.step(action), exact=True)


def test_a_stored_encoding_game_and_agents_report_load():
    encoding, game, report = pickle.loads(
        (ROOT / "bindings/python/tests/samples/agents-v1.pickle").read_bytes()
    )
    assert encoding == game.encoding == Encoding(MIXED, goals="absolute", reward="win")
    assert game == Level.load("warehouse").start(7)
    assert [report] == matchfall.playtest("harvest", games=5, bot=first_legal)


def test_a_function_plays_the_bots_seeds_and_reports_only_the_levels_limit():
    shapes = set()

    def bot(observations, masks):
        shapes.add((observations.shape[1:], masks.shape[1:], masks.dtype.name, bool(masks.any(axis=1).all())))
        return first_legal(observations, masks).tolist()

    reports = matchfall.playtest(["harvest", "two-ponds"], games=200, bot=bot, seed=3)
    assert shapes == {((31, 8, 9), (127,), "bool", True)}
    report = reports[1]
    assert (report.bot, report.max_moves, report.limit, report.win_rate_by_limit) == ("agent", 22, 22, [])
    assert 0 < report.wins < 200 and pickle.loads(pickle.dumps(report)) == report

    [by_bot] = matchfall.playtest("two-ponds", games=1, bot="random", seed=3, max_moves=1)
    assert report.lost_game["seed"] == by_bot.lost_game["seed"]
    [command] = re.findall(r"Lost game +matchfall (.*)", str(report))
    assert run_json(*shlex.split(command))["status"] == "lost"

    both = reports[1:] + matchfall.playtest("two-ponds", games=5, skill=0.25)
    assert re.findall(r"^(agent|casual 0.25) +two-ponds", repr(both), re.MULTILINE) == [
        "agent",
        "casual 0.25",
    ]
    assert ", by casual (skill 0.25)" in both.to_html() and "games per level" not in both.to_html()

    [row, _] = csv.DictReader(io.StringIO(reports.to_csv()))
    assert row["bot"] == "agent" and "win_rate_at_1" not in row
    assert "by move limit" not in reports.to_html() and "Limit " not in str(report)
    for call in (lambda: report.target(0.5), lambda: reports.to_csv(target=0.5)):
        with pytest.raises(ValueError, match="no win rate for another limit"):
            call()


def test_a_function_sees_what_an_environment_shows_and_can_compare_two_levels():
    endless = Level.load("harvest").to_dict() | {"goals": {"score": 10**9}}
    del endless["moves"]
    seen = []

    def bot(observations, masks):
        seen.append(observations[0])
        return first_legal(observations, masks)

    bot.encoding = Encoding(MIXED, goals="absolute")
    [report] = matchfall.playtest(endless, games=1, bot=bot, max_moves=4)
    assert report.losses == {"out_of_moves": 1} and len(seen) == 4
    game = Level(endless).start(report.lost_game["seed"], encoding=bot.encoding)
    for observation in seen:
        assert np.array_equal(observation, game.observation())
        game.step(game.action_mask().argmax())

    longer = Level.load("harvest").to_dict() | {"moves": 30}
    [report] = matchfall.playtest(longer, games=100, bot=first_legal, against="harvest")
    [old] = matchfall.playtest("harvest", games=100, bot=first_legal)
    assert (report.against.wins, report.against.gained, report.against.lost) == (
        old.wins,
        report.wins - old.wins,
        0,
    )


def test_misuse_raises_a_clear_error_and_changes_nothing():
    game, other = Level.load("harvest").start(), Level.load("two-ponds").start()
    legal = game.action_mask().argmax()
    envs = gymnasium.make_vec(NAME, 2, autoreset_mode="Disabled", max_steps=1)
    envs.reset(seed=0)
    envs.step([0, 0])
    with pytest.raises(gymnasium.error.ResetNeeded, match="environment 0 has ended"):
        envs.step([0, 0])
    with pytest.raises(ZeroDivisionError):
        matchfall.playtest("harvest", bot=lambda *_: 1 / 0)
    for call, message in [
        (lambda: game.step(97), "expected an action from 0 to 96"),
        (lambda: game.step("0,0-0,1"), "expected an action from 0 to 96"),
        (lambda: Games([game, game]).step([legal, legal]), "game 1 is in the list twice"),
        (lambda: Games([game, other]).step([legal, -1]), "found `-1`"),
        (lambda: Games([game, other]).observation(), "games 0 and 1 have different encodings"),
        (lambda: Games().action_mask(), "found no games"),
        (lambda: Games([envs]).observation(), "expected a Game"),
        (lambda: game.rollouts(0, seed=0), "count as a whole number from 1"),
        (lambda: game.rollouts(seed=0, bot="agent"), "there is no bot `agent`"),
        (lambda: matchfall.playtest("harvest", bot=game), "expected a bot's name or a function"),
        (
            lambda: matchfall.playtest("harvest", bot=lambda _, masks: (masks.argmax(1), None)),
            "only the actions",
        ),
        (lambda: Encoding([]), "found no levels"),
        (lambda: Encoding(LEVELS, shape=(7, 7)), "two-ponds: found a level of the shape (8, 9)"),
        (lambda: Encoding(LEVELS, shape=17), "a shape of (rows, columns)"),
        (lambda: Encoding(LEVELS, goals="exact"), "expected relative or absolute"),
        (lambda: Level.load("warehouse").start(encoding=other.encoding), "only the planes of version 1"),
        (lambda: gymnasium.make(NAME, encoding=game.encoding, reward="win"), "already says what `reward` is"),
        (lambda: gymnasium.make_vec(NAME, 2, autoreset_mode="same"), "NextStep, SameStep or Disabled"),
        (lambda: envs.reset(options={"reset_mask": [1, 0]}), "expected bool in the shape (2,)"),
        (lambda: matchfall.playtest("harvest", bot=lambda _, masks: masks.argmin(1)), "its mask forbids"),
        (lambda: matchfall.playtest("harvest", bot=lambda _, masks: masks), "integers in the shape (1000,)"),
        (
            lambda: matchfall.playtest("the-works", bot=first_legal, encoding=game.encoding),
            "the-works: found",
        ),
        (
            lambda: matchfall.playtest("harvest", encoding=game.encoding),
            "only for a `bot` that is a function",
        ),
    ]:
        with pytest.raises(ValueError, match=re.escape(message)):
            call()
    assert game == Level.load("harvest").start()

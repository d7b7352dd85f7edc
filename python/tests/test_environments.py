"""The Gymnasium environments."""

import hashlib
import pickle
import re
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import stepcade

ROOT = Path(__file__).parents[2]
every_game = pytest.mark.parametrize("name", [f"stepcade/{game}-v0" for game in ["Flappy", "Planes", "Brawler"]])


def some_actions(env, *shape):
    count = len(env.unwrapped.actions)
    chance = np.random.default_rng(5)
    return (chance.random(shape) < 0.03).astype(int) if count == 2 else chance.integers(count, size=shape)


@every_game
def test_it_passes_gymnasiums_checks_without_a_warning(name):
    check_env(gymnasium.make(name).unwrapped)


@every_game
def test_a_seed_is_the_arcades_and_an_action_is_its_buttons(name):
    env = gymnasium.make(name)
    observation, info = env.reset(seed=7)
    run = stepcade.Run(env.spec.kwargs["game"], 7)
    assert info == {"score": 0, "seed": 7}
    for action in some_actions(env, 1500):
        assert observation in env.observation_space and (observation == run.observation()).all()
        observation, _, terminated, _, info = env.step(action)
        run.step(env.unwrapped.actions[action])
        assert (terminated, info["score"]) == (run.over, run.score)
    assert env.unwrapped.run().replay() == run.replay()


@pytest.mark.parametrize(
    ("game", "length", "actions", "digest"),
    [("Flappy", 11, 2, "cab69fb5c48b"), ("Planes", 120, 36, "520492a1a0a5"), ("Brawler", 98, 16, "9724e406ed72")],
)
def test_version_0_never_changes(game, length, actions, digest):
    """Trained programs rely on it. A change needs a new version beside this one."""
    env = gymnasium.make(f"stepcade/{game}-v0")
    assert (env.observation_space.shape, env.action_space.n) == ((length,), actions)
    assert f"| `stepcade/{game}-v0` | {length} | {actions} |" in (ROOT / "docs/gymnasium.md").read_text("utf-8")
    env.reset(seed=7)
    seen = hashlib.sha256()
    for tick in range(3000):
        # In Flappy, a flap on every 35th tick.
        observation, reward, terminated, _, _ = env.step(
            int(tick % 35 == 0) if actions == 2 else tick // 20 * 7 % actions
        )
        seen.update(observation.astype("<f4").tobytes() + f"{reward:.4f}".encode())
        if terminated:
            env.reset()
    assert seen.hexdigest()[:12] == digest


def test_flappy_observes_the_gap_as_the_manual_says():
    env = gymnasium.make("stepcade/Flappy-v0", preset="classic", mod="pipe.1.y = 300")
    env.reset(seed=1)
    # The bird is 34 by 24 at (50, 290.5), and the gap is 60 wide at x = 400, from y = 225 to 375.
    first_gap = [410 / 500, 65.5 / 500, 60.5 / 500, 0]
    no_gap = [1, 90.5 / 500, 85.5 / 500, 0]
    assert env.step(1)[0] == pytest.approx([0.2905, -9.5 / 20, 3 / 20, *first_gap, *no_gap])


@pytest.mark.parametrize(("game", "point", "tick"), [("Flappy", 1, 0.01), ("Planes", 0.001, 0), ("Brawler", 0.01, 0)])
def test_rewards_add_up_to_the_points_and_ticks_less_one_for_losing(game, point, tick):
    env = gymnasium.make(f"stepcade/{game}-v0", ticks_per_step=5)
    env.reset(seed=2)
    total, terminated = 0.0, False
    while not terminated:
        # Flappy flaps below y = 380, Plane War fires, and Brawler runs right.
        is_low = env.unwrapped.run().state["player"]["y"] > 380
        _, reward, terminated, truncated, _ = env.step({"Flappy": int(is_low), "Planes": 9, "Brawler": 2}[game])
        total += reward
        assert not truncated
    run = env.unwrapped.run()
    assert run.score > 0 and total == pytest.approx(run.score * point + run.tick * tick - 1)
    assert env.step(0)[1] == 0


@every_game
def test_the_vector_form_is_the_same_as_single_ones_through_ends_and_cut_offs(name):
    options = {"num_envs": 3, "max_episode_steps": 70, "ticks_per_step": 2}
    native, singles = (
        gymnasium.make_vec(name, **options),
        gymnasium.make_vec(name, vectorization_mode="sync", **options),
    )
    assert isinstance(native, stepcade.ArcadeVectorEnv) and native.observation_space == singles.observation_space
    assert (native.reset(seed=4)[0] == singles.reset(seed=4)[0]).all()
    ends = np.zeros(2)
    for actions in some_actions(native, 400, 3):
        ours, theirs = native.step(actions), singles.step(actions)
        assert data_equivalence(ours[:4], theirs[:4], exact=True) and (ours[4]["score"] == theirs[4]["score"]).all()
        ends += [ours[2].sum(), ours[3].sum()]
    assert ends[1] > 0 and (ends[0] > 0 or "Flappy" not in name)
    assert (native.reset()[1]["seed"] == singles.reset()[1]["seed"]).all()


@every_game
@pytest.mark.parametrize("count", [None, 3])
def test_it_pickles_in_mid_episode(name, count):
    env = gymnasium.make_vec(name, count) if count else gymnasium.make(name)
    assert pickle.loads(pickle.dumps(env)).reset(seed=1)[0] in env.observation_space
    env.reset(seed=1)
    actions = some_actions(env, 120, *([count] if count else []))
    for action in actions[:20]:
        env.step(action)
    twin = pickle.loads(pickle.dumps(env))
    for action in actions[20:]:
        assert data_equivalence(env.step(action), twin.step(action), exact=True)
    assert data_equivalence(env.reset(), twin.reset(), exact=True)


def test_it_runs_in_other_processes_and_under_wrappers():
    spawned = gymnasium.make_vec("stepcade/Flappy-v0", 2, "async", vector_kwargs={"context": "spawn"})
    native = gymnasium.wrappers.vector.RecordEpisodeStatistics(gymnasium.make_vec("stepcade/Flappy-v0", 2))
    assert (spawned.reset(seed=1)[0] == native.reset(seed=1)[0]).all()
    lengths = []
    for _ in range(60):
        observations, *_, info = native.step([0, 0])
        assert (spawned.step([0, 0])[0] == observations).all()
        lengths += list(info["episode"]["l"]) if "episode" in info else []
    spawned.close()
    assert lengths == [35, 35]


@pytest.mark.parametrize(("game", "size"), [("Flappy", (720, 420)), ("Planes", (800, 450)), ("Brawler", (450, 800))])
def test_the_picture_is_the_field_with_the_player_in_it(game, size):
    env = gymnasium.make(f"stepcade/{game}-v0", render_mode="rgb_array")
    env.reset(seed=1)
    picture = env.render()
    assert (picture.shape, picture.dtype) == ((*size, 3), np.uint8)
    player = env.unwrapped.run().state["player"]
    x, y, w, h = (round(player[key]) for key in "xywh")
    # Every sprite has an outline in the palette's ink.
    assert (picture[y : y + h, x : x + w] == [0x1F, 0x1B, 0x3A]).all(axis=2).sum() > 10
    assert len(np.unique(picture.reshape(-1, 3), axis=0)) > 300


def test_bad_input_names_its_cause_and_changes_nothing():
    with pytest.raises(ValueError, match="reset"):
        gymnasium.make("stepcade/Flappy-v0").step(0)
    envs = gymnasium.make_vec("stepcade/Flappy-v0", 2)
    envs.reset(seed=1)
    for actions, cause in [([1, 2], "2 is not an action"), ([-1, 0], "-1 is not"), ([0], "1 actions for 2 runs")]:
        with pytest.raises(ValueError, match=cause):
            envs.step(actions)
    with pytest.raises(TypeError):
        envs.step([0.5, 0.5])
    assert envs.run(0).tick == 0


def test_the_example_learns_to_pass_fifty_pipes():
    script = ROOT / "examples/train_flappy.py"
    printed = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True).stdout
    first, *_, exam = map(float, re.findall(r"([\d.]+) pipes", printed))
    assert first < 3 and exam >= 50

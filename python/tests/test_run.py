"""The library, and the command that comes with it."""

import copy
import doctest
import html
import json
import pickle
import subprocess
import sysconfig
import threading
from pathlib import Path

import numpy as np
import pytest

import stepcade

ROOT = Path(__file__).parents[2]
GAMES = ["flappy", "planes", "brawler"]


def command(*words, status=0):
    program = Path(sysconfig.get_path("scripts")) / "stepcade"
    finished = subprocess.run([program, *map(str, words)], capture_output=True, encoding="utf-8", timeout=300)
    assert finished.returncode == status, finished.stderr
    return json.loads(finished.stdout) if status == 0 else finished.stderr


def flown(game, ticks):
    run = stepcade.Run(game, 7)
    for _ in range(ticks):
        run.step(run.built_in_buttons())
    return run


def test_the_packages_own_example():
    assert doctest.testmod(stepcade) == (0, 3)


@pytest.mark.parametrize("game", GAMES)
def test_a_bot_file_plays_as_under_the_command_and_its_replay_verifies(game, tmp_path):
    bot = ROOT / "assets/bots" / game / "bot.py"
    run = stepcade.play(bot, game, seed=3, ticks=1200)
    words = ["--seed", 3, "--ticks", 1200, "--agent-timeout", 60_000, "--record", tmp_path / "theirs.replay"]
    assert run.state == command("run", game, "--agent", bot, *words)
    assert run.replay() == (tmp_path / "theirs.replay").read_text().strip()
    assert run.score > 0 and len(run.notes) > 100

    run.save(tmp_path / "mine.replay", name="王小明")
    row = command("verify", tmp_path / "mine.replay")
    assert (row["valid"], row["name"], row["score"], row["assists"]) == (True, "王小明", run.score, ["bot"])


def test_the_command_gives_its_exit_status():
    assert "choose from flappy" in command("run", "pong", status=2)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("duplicate", [stepcade.Run.clone, copy.deepcopy, lambda run: pickle.loads(pickle.dumps(run))])
def test_a_clone_goes_on_by_itself_as_the_original_would(game, duplicate):
    run = flown(game, 700).step(["primary"])
    before = run.state
    clone = duplicate(run).step(["primary", "right"], ticks=30)
    assert run.state == before != clone.state
    assert run.step(["primary", "right"], ticks=30).replay() == clone.replay()
    assert stepcade.load_replay(clone.replay()).state == clone.state


def test_the_search_of_the_manual_gets_through():
    manual = (ROOT / "docs/python.md").read_text("utf-8")
    names = {"stepcade": stepcade}
    exec(manual.split("## Search")[1].split("```python")[1].split("```")[0], names)
    assert names["run"].score >= 10 and not names["run"].over


def test_a_mod_is_a_path_or_text_and_tuning_overrides_it(tmp_path):
    text = "gravity = 0.3\npipe.1.y = 300\n"
    (tmp_path / "one.properties").write_text("\ufeff" + text, "utf-8")
    mods = [text, tmp_path / "one.properties", str(tmp_path / "one.properties")]
    runs = [stepcade.Run("flappy", 7, preset="classic", mod=mod, tuning={"gravity": 0.625}) for mod in mods]
    assert {run.step().state["player"]["vy"] for run in runs} == {0.625}
    while not runs[0].over:
        runs[0].step(runs[0].built_in_buttons())
    assert runs[0].won and stepcade.load_replay(runs[0].replay()).won


def test_a_released_replay_loads_unchanged_and_can_be_played_on():
    path = ROOT / "tests/replays/flappy-notes.replay"
    run = stepcade.load_replay(path)
    assert run.replay() == path.read_text().strip()
    later = stepcade.load_replay(f"https://example.org/#replay={run.step(ticks=5).replay()}")
    assert (later.tick, len(later.notes)) == (125, 120)


@pytest.mark.parametrize(
    ("attempt", "kind", "cause"),
    [
        (lambda: stepcade.Run("pong"), ValueError, "choose from flappy"),
        (lambda: stepcade.Run("flappy", -1), ValueError, "is not a seed"),
        (lambda: stepcade.Run("flappy", rules=9), ValueError, "no rules"),
        (lambda: stepcade.Run("flappy", mod="\ngravty = 1"), ValueError, 'line 2.*nearest is "gravity"'),
        (lambda: stepcade.Run("flappy", mod="missing.properties"), FileNotFoundError, "missing.properties"),
        (lambda: stepcade.Run("flappy").step(["jump"]), ValueError, '"jump" is not a button'),
        (lambda: stepcade.Run("flappy").step("primary"), TypeError, "list of buttons"),
        (lambda: stepcade.load_replay(flown("flappy", 9).replay()[:-9]), ValueError, "cut short"),
    ],
)
def test_bad_input_names_its_cause(attempt, kind, cause):
    with pytest.raises(kind, match=cause):
        attempt()


def test_a_bot_that_fails_leaves_its_run_with_the_fault_as_a_note():
    def bot(state):
        print("tick", state["tick"], end="")
        stepcade.mark_point(1.25, np.float32(2), "red")
        return [] if state["tick"] < 3 else state["nothing"]

    with pytest.raises(stepcade.BotError, match="KeyError") as caught:
        stepcade.play(bot, "flappy")
    error = caught.value
    assert error.line == bot.__code__.co_firstlineno + 3 and isinstance(error.__cause__, KeyError)
    assert error.run.notes[3] == f"tick 3\n@point 1.2 2 red\n{error}" and error.run.tick == 3


def test_a_run_may_change_threads():
    run = flown("planes", 10)
    thread = threading.Thread(target=run.step)
    thread.start()
    thread.join()
    assert run.tick == 11


def test_a_notebook_gets_a_frame_with_the_replay():
    run = flown("flappy", 10)
    frame = run.show("https://example.org/course/code.html?lang=en")._repr_html_()
    assert frame.startswith("<iframe") and frame.count("<") == 2
    assert f'replay="{run.replay()}"' in html.unescape(frame)
    assert 'src="https://example.org/course/stepcade.bundle.js"' in html.unescape(frame)


def test_an_endless_loop_leaves_no_process_behind(tmp_path):
    """The wheels' workflow runs this on Windows too. A process that stayed would keep standard error open for ever."""
    bot = "import subprocess, sys\ndef bot(state):\n    subprocess.run([sys.executable, '-c', 'while True: pass'])\n"
    (tmp_path / "bot.py").write_text(bot)
    assert "never ends" in command("run", "flappy", "--agent", tmp_path / "bot.py", "--agent-timeout", 1, status=2)

// The Python package and `--agent`, from benches/python.py.

import { execFileSync } from "node:child_process";
import { ROOT } from "../../tests/browser/support/server.js";
import { GAMES, fixed, listed } from "./rig.js";

export function python() {
  const printed = execFileSync(process.env.STEPCADE_PYTHON, ["benches/python.py"], { cwd: ROOT, encoding: "utf8", stdio: "pipe" });
  const figures = JSON.parse(printed.trim().split("\n").at(-1));
  const ofGames = (name) => listed(GAMES, Object.fromEntries(Object.keys(GAMES).map((game) => [game, figures[`${game}_${name}`]])), (steps) => fixed(steps));

  const environment = (name, work) => ({
    work: `${work}, steps a second on one core`,
    ours: ofGames(name),
    peers: `flappy-bird-gymnasium ${fixed(figures.peer)}`,
    ratio: `Flappy ${fixed(figures[`flappy_${name}`] / figures.peer, 1)} × as fast`,
  });
  const agent = ([name, title]) => ({
    work: `\`--agent\` with the starter in ${title}, steps a second`,
    ours: `${ofGames(name)}; ${fixed(figures[`${name}_start`], 1)} s to start`,
  });
  return [
    environment("single", "One environment through `gymnasium.make`"),
    environment("vector", "128 through `gymnasium.make_vec`"),
    ...Object.entries({ python: "Python", java: "Java", javascript: "JavaScript" }).map(agent),
    {
      work: "`examples/train_flappy.py`, with its exam on 100 unseen seeds",
      ours: `a mean of ${fixed(figures.training_pipes)} pipes, in ${fixed(figures.training_seconds)} s`,
    },
  ];
}

// The command, from benches/native.rs, beside a learning environment in Python.

import { execFileSync } from "node:child_process";
import { ROOT } from "../../tests/browser/support/server.js";
import { GAMES, fixed, listed, median } from "./rig.js";

const run = (program, ...values) => execFileSync(program, values, { cwd: ROOT, encoding: "utf8", stdio: "pipe" }).trim().split("\n");
const peerRounds = (length) => Array.from({ length }, () => Number(run(process.env.STEPCADE_PYTHON, "benches/peers/gymnasium_steps.py").at(-1)));

export function native() {
  // benches/native.rs has rounds of its own, so the peer's go on either side of them.
  const [before, lines, after] = [peerRounds(3), run("cargo", "bench", "--locked", "--quiet", "--bench", "native"), peerRounds(2)];
  const figures = Object.fromEntries(lines.map((line) => line.split("\t")).map(([name, value]) => [name, Number(value)]));
  const ofGames = (name) => Object.fromEntries(Object.keys(GAMES).map((game) => [game, figures[`${game}_${name}`]]));
  const [peer, seeks, timelines] = [median([...before, ...after]), ofGames("worst_seek"), ofGames("timeline")];
  return [{
    work: "Flappy without a screen, native",
    ours: `${fixed(figures.flappy_steps / 1e6, 1)} million steps/s`,
    peers: `flappy-bird-gymnasium ${fixed(peer)} steps/s`,
    ratio: `${fixed(figures.flappy_steps / peer)} × as fast`,
  }, {
    work: "Verifying 500 five-minute replays of Flappy, native",
    ours: `${fixed(figures.verify_500_replays, 2)} s`,
  }, {
    work: "The longest of those replays",
    ours: `${fixed(figures.five_minute_replay)} characters`,
  }, {
    work: "The slowest seek in a 30-minute run, native",
    ours: listed(GAMES, seeks, (ms) => `${fixed(ms, 2)} ms`),
  }, {
    work: "The timeline of that run",
    ours: listed(GAMES, timelines, (megabytes) => `${fixed(megabytes, 1)} MB`),
  }];
}

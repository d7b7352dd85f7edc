// What the arcade downloads, and how soon it can be played.

import { GAMES, PEERS, PHONE, fixed, interleaved, listed, openGame } from "./rig.js";

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

export async function download(rig) {
  const bytesOf = (visit) => rig.withPage({ serviceWorkers: "block" }, async (page) => {
    rig.site.requests.length = 0;
    await visit(page);
    await page.waitForLoadState("networkidle");
    return [...new Set(rig.site.requests)].reduce((sum, path) => sum + (rig.sizes.get(path) ?? 0), 0);
  });
  const ours = await bytesOf(async (page) => {
    // A visitor gets these too, but this browser does not ask for them.
    rig.site.requests.push("/site/icon.svg", "/site/app.webmanifest", "/site/offline.js");
    for (const name of Object.keys(GAMES)) await (await openGame(page, `site/index.html?game=${name}&lab`)).evaluate((game) => game.start());
  });
  const peers = {};
  for (const name of Object.keys(PEERS)) peers[name] = await bytesOf((page) => page.goto(`peers/${name}.html?count=1`));
  const kilobytes = (bytes) => fixed(bytes / 1000, bytes < 10_000 ? 1 : 0);
  return [{
    work: "Download, gzipped: three games, art, sound and lab",
    ours: `${kilobytes(ours)} KB`,
    peers: `one sprite: ${listed(PEERS, peers, kilobytes)}`,
    ratio: `${fixed(ours / peers.phaser, 2)} × Phaser`,
  }];
}

/** Runs in the page: notes when the first frame that drew a sprite is over. */
function watchFirstPicture() {
  const context = CanvasRenderingContext2D.prototype;
  const { drawImage } = context;
  globalThis.firstPicture = new Promise((drawn) => {
    context.drawImage = function (...values) {
      const game = document.querySelector("stepcade-game");
      if (game ? this.canvas.matches(".field > canvas") : this.canvas.isConnected) {
        context.drawImage = drawImage;
        globalThis.scheduler.postTask(() => drawn(performance.now()), { priority: "user-blocking" });
      }
      drawImage.apply(this, values);
    };
  });
}

export async function start(rig) {
  const times = await interleaved(5, ["ours", ...Object.keys(PEERS)], (name) => rig.withPage(PHONE, async (page, devtools) => {
    await page.addInitScript(watchFirstPicture);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.goto(name === "ours" ? "site/index.html?game=flappy" : `peers/${name}.html?count=1`, { waitUntil: "commit" });
    const ms = await page.evaluate(() => globalThis.firstPicture);
    if (name === "ours") {
      await page.touchscreen.tap(195, 420);
      await page.waitForFunction(() => document.querySelector("stepcade-game").state.tick > 0);
    }
    return ms / 1000;
  }));
  return [{
    work: "Navigation to a playable Flappy at 1.6 Mbit/s, 150 ms, 4× slower CPU",
    ours: `${fixed(times.ours, 2)} s`,
    peers: `one sprite: ${listed(PEERS, times, (seconds) => fixed(seconds, 2))}`,
    ratio: `${fixed(times.ours / times.phaser, 2)} × Phaser`,
    target: "at most 0.6 ×",
    holds: times.ours <= 0.6 * times.phaser,
  }];
}

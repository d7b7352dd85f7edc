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
  const embedded = {};
  for (const name of Object.keys(GAMES)) embedded[name] = await bytesOf((page) => openGame(page, `site/embed.html?game=${name}`));
  const ours = await bytesOf(async (page) => {
    // A visitor gets these too, but this browser does not ask for them.
    rig.site.requests.push("/site/icon.svg", "/site/app.webmanifest", "/site/offline.js");
    for (const name of Object.keys(GAMES)) await (await openGame(page, `site/index.html?game=${name}&lab`)).evaluate((game) => game.start());
  });
  const peers = {};
  for (const name of Object.keys(PEERS)) peers[name] = await bytesOf((page) => page.goto(`peers/${name}.html?count=1`));
  const kilobytes = (bytes) => fixed(bytes / 1000, bytes < 10_000 ? 1 : 0);
  return [{
    work: "Download, gzipped, until one embedded game can be played",
    ours: `${listed(GAMES, embedded, kilobytes)} KB`,
    peers: `one sprite: ${listed(PEERS, peers, kilobytes)}`,
    ratio: `Flappy ${fixed(embedded.flappy / peers.phaser, 2)} × Phaser`,
  }, {
    work: "Download, gzipped: three games, art, sound and lab",
    ours: `${kilobytes(ours)} KB`,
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
  const pages = { embedded: "site/embed.html?game=flappy", arcade: "site/index.html?game=flappy" };
  const times = await interleaved(5, [...Object.keys(pages), ...Object.keys(PEERS)], (name) => rig.withPage(PHONE, async (page, devtools) => {
    await page.addInitScript(watchFirstPicture);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.goto(pages[name] ?? `peers/${name}.html?count=1`, { waitUntil: "commit" });
    const ms = await page.evaluate(() => globalThis.firstPicture);
    if (pages[name]) {
      await page.touchscreen.tap(195, 420);
      await page.waitForFunction(() => document.querySelector("stepcade-game").state.tick > 0);
    }
    return ms / 1000;
  }));
  return [{
    work: "Navigation to a playable Flappy at 1.6 Mbit/s, 150 ms, 4× slower CPU",
    ours: `embedded ${fixed(times.embedded, 2)} s, in the arcade ${fixed(times.arcade, 2)} s`,
    peers: `one sprite: ${listed(PEERS, times, (seconds) => fixed(seconds, 2))}`,
    ratio: `${fixed(times.embedded / times.phaser, 2)} × and ${fixed(times.arcade / times.phaser, 2)} × Phaser`,
  }];
}

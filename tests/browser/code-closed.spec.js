// What a student's code can reach, in three engines, and where Python comes from.

import { openCode, PATIENTLY, press, runCode } from "./support/code.js";
import { test as inFirefox } from "./support/firefox.js";
import { expect, test } from "./support/index.js";
import { test as inWebKit } from "./support/webkit.js";

/** Runs in code.html. Lets a bot try every way out, towards this test's own server, and gives what it found. */
async function probe() {
  const { ClosedWorker } = await import(new URL("code/closed-worker.js", location.href).href);
  const worker = new ClosedWorker("javascript");
  await new Promise((resolve) => (indexedDB.open("secret").onsuccess = resolve));
  await (await caches.open("secret")).put("secret", new Response("secret"));
  const outcomes = [];
  const code = `const url = "${location.origin}/probe.js", found = {};
    const done = (target, yes) => new Promise((resolve, reject) => Object.assign(target, { [yes]: resolve, onerror: reject }));
    const ways = {
      fetch: () => fetch(url, { mode: "no-cors" }),
      request: () => { const request = new XMLHttpRequest(); request.open("GET", url, false); request.send(); },
      socket: () => done(new WebSocket(url.replace("http", "ws")), "onopen"),
      events: () => done(new EventSource(url), "onopen"),
      module: () => import(url),
      script: () => importScripts(url),
      nested: () => done(new Worker("data:text/javascript,importScripts('" + url + "');postMessage(1)"), "onmessage"),
      database: async () => (await indexedDB.databases())[0].name,
      cache: async () => (await caches.match("${location.origin}/secret")).text(),
      storage: () => localStorage.length,
      page: () => document.title,
    };
    for (const [name, way] of Object.entries(ways)) Promise.resolve().then(way).then(() => "open", () => "closed").then((it) => (found[name] = it));
    function bot() {
      if (Object.keys(found).length === Object.keys(ways).length) console.log(Object.keys(ways).filter((name) => found[name] === "open").join() || "all closed");
      return [];
    }`;
  outcomes.push((await worker.started).fault, (await worker.load(code)).fault);
  let reply = {};
  while (!reply.printed && !reply.fault) reply = await worker.ask("{}");

  const python = new ClosedWorker("python");
  outcomes.push((await python.started).fault, (await python.load("def bot(state):\n    return state['say']")).fault);
  const { buttons } = await python.ask('{"say": ["left"]}');
  await worker.load("function bot() {\n  return null.x;\n}");
  const { line } = (await worker.ask("{}")).fault;
  return JSON.stringify({ faults: outcomes.filter(Boolean), printed: reply.printed, buttons, line });
}

function expectClosed(outcome, site) {
  expect(JSON.parse(outcome)).toEqual({ faults: [], printed: "all closed\n", buttons: ["left"], line: 2 });
  expect(site.requests.filter((path) => path.includes("probe"))).toEqual([]);
}

test("in Chromium a bot reaches neither the network, nor the page, nor its storage", async ({ page, site, guard }) => {
  await openCode(page);
  expectClosed(await page.evaluate(probe), site);
  // The nested worker's refusal counts as an error. Chromium reports it with no message, with one, or both ways.
  const errors = guard.errors.splice(0);
  expect([1, 2]).toContain(errors.length);
  for (const message of errors) expect(message).toMatch(/^undefined$|importScripts/);
});

inFirefox("nor in Firefox", async ({ firefox, site }) => {
  await firefox.goto(site.url("code.html"));
  // Each request that is refused would count as an error.
  firefox.removeAllListeners("pageerror");
  await firefox.evaluate(`void (${probe})().catch(String).then((outcome) => (window.outcome = outcome))`);
  await expect.poll(() => firefox.evaluate("window.outcome"), PATIENTLY).toBeTruthy();
  expectClosed(await firefox.evaluate("window.outcome"), site);
});

inWebKit("nor in WebKit", async ({ webkit, site }) => {
  await webkit.goto(site.url("code.html"));
  await webkit.withGame(`() => void (${probe})().catch(String).then((outcome) => (window.outcome = outcome))`);
  await expect.poll(() => webkit.withGame(() => window.outcome), PATIENTLY).toBeTruthy();
  expectClosed(await webkit.withGame(() => window.outcome), site);
});

test("if the frame has lost its policy, no code runs", async ({ page, site }) => {
  site.route("code/closed.html", "<!doctype html><title>Rewritten by the host</title>");
  await openCode(page);
  await runCode(page, `fetch("${site.url("probe.js")}");`);
  await expect(page.locator("#fault")).toContainText("no code is run");
  expect(site.requests).not.toContain("/probe.js");
});

test("a host's policy that forbids the worker is named, and the manual's policy works", async ({ page, site }) => {
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'";
  site.headers["content-security-policy"] = policy;
  await openCode(page, "seconds=2");
  await press(page);
  await expect(page.locator("#fault")).toContainText("security policy");

  const frame = await (await page.request.get("code/closed.html")).text();
  site.route("code/closed.html", { body: frame, headers: { "content-security-policy": "" } });
  await press(page);
  await expect(page.locator("#status")).toContainText("lasted");
});

test("Python is fetched only once it is chosen, with progress, and again after a failure", async ({ page, site }) => {
  const ofPython = () => site.requests.filter((path) => path.includes("pyodide"));
  await openCode(page, "seconds=2");
  await press(page);
  expect(ofPython()).toEqual([]);

  let letGo;
  const isLetGo = new Promise((resolve) => (letGo = resolve));
  site.route("libraries/pyodide/pyodide.asm.wasm", () => isLetGo);
  await page.getByLabel("Python").check();
  await expect(page.locator("#status")).toHaveText("Fetching Python…");
  await expect.poll(() => page.locator(".controls progress").evaluate(({ value }) => value > 0.2 && value < 0.5)).toBe(true);
  letGo({ status: 503, body: "" });
  await expect(page.locator("#fault")).toContainText("HTTP 503");

  site.route("libraries/pyodide/pyodide.asm.wasm", undefined);
  await press(page);
  await expect(page.locator("#status")).toContainText("lasted");
  await runCode(page, `from pyodide.http import open_url\nopen_url("${site.url("probe.js")}")`);
  await expect(page.locator("#fault")).toContainText("Line 2");
  expect(site.requests).not.toContain("/probe.js");
});

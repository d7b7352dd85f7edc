// A class's runs, played all at once as named ghosts. It imports nothing, so that it can be saved inside one HTML file.

/**
 * @typedef {object} Field
 * @property {string} title
 * @property {string} lang
 * @property {Record<string, string>} words Those under `race.` in pages/verify.json.
 * @property {{name: string, replay: string, ticks: number, score: number}[]} ghosts Ties stand in this order. One with no name goes by a number.
 */

/** Few, because each is rasterised apart. */
const COLORS = ["#ff5d73", "#2ec4b6", "#9488e6", "#45b4f0", "#ff9f45", "#9be36b"];
const TICK_MS = 1000 / 60;
const MOST_WORK_MS = 8;
const STANDINGS_EVERY_MS = 400;

const MARKUP = `
  <header><h1></h1><output></output>
    <button name="play"></button><button name="restart"></button><button name="speed"></button>
    <button name="names" aria-pressed="true"></button><button name="fullscreen"></button>
  </header>
  <div class="race-stage">
    <div class="field-space"><div class="field"><canvas role="img"></canvas><i class="top-left"></i><i class="top-right"></i><i class="bottom-left"></i></div></div>
    <canvas class="race-tags" aria-hidden="true"></canvas>
  </div>
  <ol tabindex="0"></ol>`;

/**
 * @param {HTMLElement} root
 * @param {typeof import("../core/stepcade.js")} core
 * @param {Field} field
 * @returns {() => void} Ends the race, and frees all that it holds.
 */
export function showRace(root, core, { title, lang, words, ghosts }) {
  Object.assign(root, { className: "race", innerHTML: MARKUP });
  /** @type {(selector: string) => any} */
  const find = (selector) => root.querySelector(selector);
  const [stage, list] = [find(".race-stage"), find("ol")];
  const race = new core.Race({ lang }, ghosts.map(({ replay }) => replay), Uint32Array.from(COLORS, (color) => parseInt(color.slice(1), 16)), stage);
  const tags = new Tags(find(".race-tags"), find(".field"));
  const rows = ghosts.map((_, index) => {
    const row = Object.assign(document.createElement("li"), { innerHTML: "<bdi></bdi><b></b>" });
    row.style.setProperty("--color", COLORS[index % COLORS.length]);
    return row;
  });
  const lastTick = Math.max(...ghosts.map(({ ticks }) => ticks));
  const bestFirst = [...ghosts.keys()].sort((a, b) => ghosts[b].score - ghosts[a].score);
  const hasNames = ghosts.some(({ name }) => name);
  // It waits at the start, so that a class can find its seats.
  let [tick, due, speed, isPaused, showsNames] = [0, 0, 1, true, hasNames];
  let [lastFrame, lastStandings, request] = [0, -Infinity, 0];
  /** @param {number} index */
  const nameOf = (index) => (showsNames ? ghosts[index].name : `#${index + 1}`);

  /** @param {number} now */
  function frame(now) {
    request = 0;
    if (!isPaused) {
      due += (Math.min(Math.max(now - lastFrame, 0), 100) / TICK_MS) * speed;
      for (const deadline = performance.now() + MOST_WORK_MS; due >= 1 && tick < lastTick && performance.now() < deadline; due--, tick++) race.tick();
      due %= 1;
      isPaused = tick === lastTick;
      if (!isPaused) request = requestAnimationFrame(frame);
    }
    lastFrame = now;
    // The picture follows the best of those who are still playing.
    const figures = race.draw(bestFirst.find((index) => ghosts[index].ticks >= tick) ?? 0, isPaused ? 1 : due);
    const drawn = ghosts.map((_, index) => ({ index, x: figures[3 * index + 1], y: figures[3 * index + 2] }));
    tags.draw(drawn.filter(({ x, y }) => x > 0 && x < 1 && y > 0 && y < 1), nameOf);
    if (isPaused || now - lastStandings > STANDINGS_EVERY_MS) {
      lastStandings = now;
      showStandings(ghosts.map((_, index) => figures[3 * index]));
    }
  }

  const number = new Intl.NumberFormat(lang);
  /** @param {number[]} scores */
  function showStandings(scores) {
    const order = [...scores.keys()].sort((a, b) => scores[b] - scores[a]);
    order.forEach((index, place) => {
      const row = rows[index];
      write(row.children[0], nameOf(index));
      write(row.children[1], number.format(scores[index]));
      row.classList.toggle("out", ghosts[index].ticks < tick && tick < lastTick);
      if (list.children[place] !== row) list.insertBefore(row, list.children[place] ?? null);
    });
    const [seconds, playing] = [Math.floor(tick / 60), ghosts.filter(({ ticks }) => ticks >= tick).length];
    const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    const standing = words[tick === lastTick ? "race.over" : "race.playing"];
    write(find("output"), `${clock} · ${standing.replace("{0}", String(playing)).replace("{1}", String(ghosts.length))}`);
    write(find("[name=play]"), words[isPaused ? "race.play" : "race.pause"]);
    write(find("[name=speed]"), `${speed}×`);
    find("[name=names]").setAttribute("aria-pressed", String(showsNames));
  }

  function redraw() {
    [lastFrame, lastStandings] = [performance.now(), -Infinity];
    request ||= requestAnimationFrame(frame);
  }

  function restart() {
    race.restart();
    [tick, due] = [0, 0];
  }

  const actions = {
    play() {
      if (tick === lastTick) restart();
      isPaused = !isPaused;
    },
    restart,
    speed: () => (speed = speed === 8 ? 1 : speed * 2),
    names: () => (showsNames = !showsNames),
    fullscreen: () => (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen()),
  };
  for (const [name, act] of Object.entries(actions)) {
    const onclick = () => {
      act();
      redraw();
    };
    Object.assign(find(`[name=${name}]`), { onclick, textContent: words[`race.${name}`], title: words[`race.${name}`] });
  }
  find("h1").textContent = title;
  find("output").setAttribute("aria-live", "off");
  find(".field canvas").setAttribute("aria-label", title);
  list.setAttribute("aria-label", words["race.standings"]);
  list.style.setProperty("--rows", String(Math.min(ghosts.length, 40)));
  find("[name=names]").hidden = !hasNames;
  find("[name=fullscreen]").hidden = !document.fullscreenEnabled;
  find("[name=play]").focus();

  const observer = new ResizeObserver(() => {
    race.refit();
    tags.refit();
    redraw();
  });
  observer.observe(stage);
  return () => {
    cancelAnimationFrame(request);
    observer.disconnect();
    race.free();
    root.replaceChildren();
  };
}

/**
 * Writing the same text again would have the page laid out again.
 * @param {Element} element
 * @param {string} text
 */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Names that stand still beside the game, each with a line to its ghost. The standings have those that find no room. */
class Tags {
  /** @type {(number | undefined)[]} The ghost that has each place. It keeps it for as long as it is in view. */
  #holders = [];
  /** @type {ReturnType<Tags["layOut"]> | undefined} */
  #layout;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLElement} fieldBox
   */
  constructor(canvas, fieldBox) {
    this.canvas = canvas;
    this.fieldBox = fieldBox;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  refit() {
    [this.#layout, this.#holders] = [undefined, []];
  }

  /** In a column beside a narrow field, and else in rows along its top. Both fill from the middle. */
  layOut() {
    const { canvas, fieldBox } = this;
    const scale = (/** @type {number} */ length) => length * devicePixelRatio;
    Object.assign(canvas, { width: scale(canvas.clientWidth), height: scale(canvas.clientHeight) });
    const field = { x: scale(fieldBox.offsetLeft), y: scale(fieldBox.offsetTop), width: scale(fieldBox.offsetWidth), height: scale(fieldBox.offsetHeight) };
    const height = Math.max(scale(18), canvas.height / 24);
    const width = height * 5;
    const fromMiddle = (/** @type {number} */ length, /** @type {number} */ step) => {
      const count = Math.floor(length / step + 0.01);
      return Array.from({ length: count }, (_, index) => (index - (count - 1) / 2) * step).sort((a, b) => Math.abs(a) - Math.abs(b));
    };
    const top = Math.max(field.y - 2 * height, 0);
    const isColumn = field.x >= width;
    const places = isColumn
      ? fromMiddle(canvas.height, height).map((down) => ({ x: field.x - width / 2, y: canvas.height / 2 + down }))
      : [1.5, 0.5].flatMap((row) => fromMiddle(canvas.width, width).map((across) => ({ x: canvas.width / 2 + across, y: top + row * height })));
    return { field, width, height, places, toEdge: isColumn ? width * 0.45 : 0 };
  }

  /**
   * @param {{index: number, x: number, y: number}[]} ghosts At shares of the field.
   * @param {(index: number) => string} nameOf
   */
  draw(ghosts, nameOf) {
    const { context, canvas } = this;
    const { field, width, height, places, toEdge } = (this.#layout ??= this.layOut());
    const waiting = ghosts.filter(({ index }) => !this.#holders.includes(index));
    const holders = places.map((_, place) => ghosts.find(({ index }) => index === this.#holders[place]) ?? waiting.shift());
    this.#holders = holders.map((ghost) => ghost?.index);
    const tags = holders.flatMap((ghost, place) => (ghost ? [{ ghost, at: places[place], color: COLORS[ghost.index % COLORS.length] }] : []));

    context.clearRect(0, 0, canvas.width, canvas.height);
    Object.assign(context, { font: `700 ${height * 0.62}px system-ui, sans-serif`, textAlign: "center", textBaseline: "middle", lineWidth: height / 16 });
    for (const { ghost, at, color } of tags) {
      const [x, y] = [field.x + ghost.x * field.width, field.y + ghost.y * field.height];
      // The line stops short, so that the ghost stays in view.
      const start = { x: at.x + toEdge, y: at.y };
      const share = Math.max(0, 1 - height / Math.hypot(x - start.x, y - start.y));
      context.strokeStyle = `${color}b0`;
      context.beginPath();
      context.moveTo(start.x, start.y);
      context.lineTo(start.x + (x - start.x) * share, start.y + (y - start.y) * share);
      context.stroke();
    }
    for (const { ghost, at, color } of tags) {
      context.fillStyle = color;
      context.beginPath();
      context.roundRect(at.x - width * 0.48, at.y - height * 0.45, width * 0.96, height * 0.9, height * 0.3);
      context.fill();
      context.fillStyle = "#1f1b3a";
      context.fillText(nameOf(ghost.index), at.x, at.y + height * 0.03, width * 0.88);
    }
  }
}

// Runs in a SCORM package: tells the learning platform the student's best grade. Without a platform the game just plays.
// The build makes one classic script of this, with each language's pages/gradebook.json inside it.

import { core, fill } from "../language.js";

(() => {
  /** @typedef {Record<string, (...values: string[]) => unknown>} Platform SCORM 1.2's `API` object. */

  /** In these words, {0} is the grade and {1} the score that passes. */
  const TEXT = globalThis.STEPCADE_TEXT ?? {};

  const platform = findPlatform(window) ?? (window.opener && findPlatform(window.opener));
  if (!platform) return;

  const game = /** @type {import("../types.js").StepcadeGame} */ (document.querySelector("stepcade-game"));
  const banner = /** @type {HTMLElement} */ (document.getElementById("grade"));
  const began = Date.now();
  const isOpen = call("LMSInitialize", "");
  const isGraded = isOpen && get("cmi.core.credit") !== "no-credit" && !/review|browse/.test(get("cmi.core.lesson_mode"));
  const fullMarks = Number(banner.dataset.fullMarks);
  // Some platforms let the teacher change the pass mark after the upload.
  const passMark = Number(get("cmi.student_data.mastery_score") || banner.dataset.passMark);
  /** NaN until a run has been graded, on this visit or an earlier one. */
  let grade = parseFloat(get("cmi.core.score.raw"));
  let isSaved = true;
  let isFair = true;
  let language = "en";

  if (isGraded) {
    // Otherwise a platform takes a mere visit for "completed".
    if (get("cmi.core.lesson_status") === "not attempted") set("cmi.core.lesson_status", "incomplete");
    // So that the next visit goes on with this attempt, and with its best grade.
    set("cmi.core.exit", "suspend");
    call("LMSCommit", "");
    // If the game cannot load, it says so itself, and no run will end.
    game.ready.then(gradeRuns, () => {});
  }
  game.addEventListener("stepcade:language", ({ detail }) => {
    language = detail.lang;
    show();
  });
  if (isOpen) addEventListener("pagehide", finish, { once: true });
  // The game may have announced its language before this script was there to hear it.
  game.ready.then(() => {
    language = game.shadowRoot?.querySelector(".room")?.getAttribute("lang") ?? language;
    show();
  }, () => {});

  /**
   * The standard puts `API` on a parent of the window, or of the window that opened it.
   * @param {Window & {API?: Platform}} start
   * @returns {Platform | undefined}
   */
  function findPlatform(start) {
    try {
      if (start.API?.LMSInitialize) return start.API;
    } catch {
      // A window of another origin cannot be read, but one above it may be.
    }
    return start.parent && start.parent !== start ? findPlatform(start.parent) : undefined;
  }

  /** The menus offer other presets and the lab, so each run is checked as `stepcade verify` would. */
  async function gradeRuns() {
    const { game: name, preset } = game.state;
    const { Grader } = await core();
    const utf8 = new TextEncoder();
    const terms = { game: name, rules: game.rules, preset, seed: game.seed, configName: "tuning" };
    const grader = new Grader(terms, utf8.encode(`${game.mod}\n\n${game.tuning.replaceAll(";", "\n")}`));
    // The recording of a run that is only watched is whole before it ends.
    let recorded = "";
    game.addEventListener("stepcade:phase", ({ detail }) => {
      if (detail.phase !== "over") recorded = game.exportReplay();
    });
    game.addEventListener("stepcade:over", ({ detail: { score, replay } }) => {
      if (replay === recorded) return;
      const [, valid] = grader.grade("", utf8.encode(replay));
      isFair = valid === "true";
      if (isFair) record(score);
      show();
    });
  }

  /**
   * Saves at once, because browsers drop requests from a page that is closing.
   * @param {number} score
   */
  function record(score) {
    grade = Math.max(grade || 0, Math.min(100, Math.floor((100 * score) / fullMarks)));
    const answers = [
      set("cmi.core.score.min", "0"),
      set("cmi.core.score.max", "100"),
      set("cmi.core.score.raw", String(grade)),
      set("cmi.core.lesson_status", grade >= passMark ? "passed" : "failed"),
      call("LMSCommit", ""),
    ];
    isSaved = answers.every(Boolean);
  }

  function finish() {
    const seconds = Math.round((Date.now() - began) / 1000);
    const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
    set("cmi.core.session_time", parts.map((part) => String(part).padStart(2, "0")).join(":"));
    call("LMSFinish", "");
  }

  function show() {
    const needed = Math.ceil((fullMarks * Math.ceil(passMark)) / 100);
    const text = TEXT[language] ?? TEXT.en;
    banner.textContent = fill(text[standing()], grade, needed);
    banner.className = standing();
    banner.hidden = false;
  }

  function standing() {
    if (!isOpen) return "refused";
    if (!isGraded) return "review";
    if (!isSaved) return "unsaved";
    if (!isFair) return "unfair";
    if (Number.isNaN(grade)) return "new";
    return grade >= passMark ? "passed" : "failed";
  }

  /**
   * @param {string} method
   * @param {string[]} values
   */
  function call(method, ...values) {
    return String(platform[method](...values)) === "true";
  }

  /** @param {string} key */
  function get(key) {
    return isOpen ? String(platform.LMSGetValue(key) ?? "") : "";
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  function set(key, value) {
    return call("LMSSetValue", key, value);
  }
})();

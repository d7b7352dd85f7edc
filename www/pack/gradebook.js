// Runs in a SCORM package: tells the learning platform the student's best grade. Without a platform the game just plays.
// The build puts platform.js before it, and each language's pages/gradebook.json inside it. It imports nothing, because
// a game from `stepcade new` is published with no bundler.

/* global Platform */

/** In these words, {0} is the grade and {1} the score that passes. */
const TEXT = globalThis.STEPCADE_TEXT ?? {};
const RETRY_MS = 10_000;

const game = /** @type {import("../types.js").StepcadeGame} */ (document.querySelector("stepcade-game"));
const banner = /** @type {HTMLElement} */ (document.getElementById("grade"));
const assigned = game.getAttribute("mod") ?? "";

/** NaN until a run has been graded, on this visit or an earlier one. */
let grade = NaN;
let [fullMarks, passMark] = [0, 0];
let [isGraded, hasPassed, isSaved, isLost, isFair] = [false, false, true, false, true];
let language = "en";

const platform = Platform.find();
if (platform) {
  begin(platform);
  addEventListener("pagehide", () => platform.close());
  // A page that comes back from the browser's cache has said goodbye already.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    begin(platform);
    save(platform);
  });
  // If the game cannot load, it says so itself, and no run will end.
  game.ready.then(() => gradeRuns(platform), () => {});
}

/** @param {Platform} platform */
function begin(platform) {
  platform.open();
  isGraded = platform.isOpen && platform.get("cmi.core.credit") !== "no-credit" && !/review|browse/.test(platform.get("cmi.core.lesson_mode"));
  const [status, stored] = [platform.get("cmi.core.lesson_status"), parseFloat(platform.get("cmi.core.score.raw"))];
  if (Number.isNaN(grade) || stored > grade) grade = stored;
  hasPassed ||= status === "passed";
  if (!isGraded) return;
  // Otherwise a platform takes a mere visit for "completed".
  if (status === "not attempted") platform.set("cmi.core.lesson_status", "incomplete");
  // So that the next visit goes on with this attempt, and with its best grade.
  platform.set("cmi.core.exit", "suspend");
  platform.commit();
}

/** @param {Platform} platform */
async function gradeRuns(platform) {
  /** @type {typeof import("../core/stepcade.js")} */
  const core = await Reflect.get(game.constructor, "core");
  const terms = core.readTerms({ mod: assigned });
  fullMarks = terms?.fullMarks ?? 0;
  // Some platforms let the teacher change the pass mark after the upload.
  passMark = Number(platform.get("cmi.student_data.mastery_score") || terms?.passMark);

  game.addEventListener("stepcade:grade", ({ detail }) => {
    isFair = detail.counts && game.mod === assigned;
    if (isFair && isGraded) raise(platform, detail.grade);
  });
  // A save holds up the game, so during a run it waits. Browsers drop requests from a page that is closing.
  const saveBetweenRuns = () => game.state?.phase !== "running" && save(platform);
  for (const type of ["stepcade:phase", "stepcade:over", "online"]) addEventListener(type, saveBetweenRuns);
  setInterval(saveBetweenRuns, RETRY_MS);

  game.addEventListener("stepcade:language", ({ detail }) => {
    language = detail.lang;
    show(platform);
  });
  // The game may have announced its language before this script was there to hear it.
  language = game.shadowRoot?.querySelector(".room")?.getAttribute("lang") ?? language;
  show(platform);
}

/**
 * @param {Platform} platform
 * @param {number} earned The grade of the run so far.
 */
function raise(platform, earned) {
  // A platform that has a pass and no score might take the pass back for a low score.
  if (earned <= grade || (hasPassed && earned < passMark)) return;
  const isMilestone = earned === 100 || (!hasPassed && earned >= passMark);
  [grade, hasPassed, isSaved] = [earned, hasPassed || earned >= passMark, false];
  platform.setResult(grade, lessonStatus());
  if (isMilestone) save(platform);
}

/** Never "failed": Moodle opens a failed activity only for review, so the student could not try again. */
function lessonStatus() {
  return hasPassed ? "passed" : "incomplete";
}

/** @param {Platform} platform */
function save(platform) {
  if (!isSaved && isGraded) {
    isSaved = platform.saveResult(grade, lessonStatus());
    isLost = !isSaved;
  }
  show(platform);
}

/** @param {Platform} platform */
function show(platform) {
  const key = standing(platform);
  const scoreToPass = Math.ceil((fullMarks * Math.ceil(passMark)) / 100);
  const words = (TEXT[language] ?? TEXT.en)[key].replace("{0}", String(grade)).replace("{1}", String(scoreToPass));
  // A screen reader reads it out whenever it is written.
  if (banner.textContent !== words) banner.textContent = words;
  Object.assign(banner, { className: key, hidden: false });
}

/** @param {Platform} platform */
function standing(platform) {
  if (!platform.isOpen) return "refused";
  if (!isGraded) return "review";
  if (isLost) return "unsaved";
  if (!isFair) return "unfair";
  if (Number.isNaN(grade)) return hasPassed ? "passedBefore" : "new";
  return hasPassed ? "passed" : "failed";
}

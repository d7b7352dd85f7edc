// A stand-in for Moodle's SCORM 1.2 player. It keeps these habits of mod/scorm's datamodels/scorm_12.js and locallib.php:
//
// - A commit sends only the values that differ from those last sent, and notes them as sent before the answer comes.
// - A score is kept as a number, so "80.0" is no change from "80".
// - LMSFinish turns "not attempted" into "completed". With a mastery score and a score, it sets passed or failed itself.
// - An attempt that is completed, passed or failed opens again only for review, with no credit.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { whenReady } from "./release.js";

/** Runs in the course's page. */
function installApi(stored, masteryScore) {
  const STATUS = "cmi.core.lesson_status";
  const isReview = ["completed", "passed", "failed"].includes(stored[STATUS]);
  const values = {
    [STATUS]: "not attempted",
    ...stored,
    "cmi.core.lesson_mode": isReview ? "review" : "normal",
    "cmi.core.credit": isReview ? "no-credit" : "credit",
    "cmi.student_data.mastery_score": masteryScore,
  };
  const sent = { ...values };
  let isOpen = false;

  function send() {
    const changes = Object.fromEntries(Object.entries(values).filter(([key, value]) => sent[key] !== value));
    Object.assign(sent, changes);
    const request = new XMLHttpRequest();
    request.open("POST", "datamodel", false);
    request.send(JSON.stringify(changes));
    return String(request.status === 200);
  }
  window.API = {
    LMSInitialize: () => String(!isOpen && (isOpen = true)),
    LMSGetValue: (key) => (isOpen ? (values[key] ?? "") : ""),
    LMSSetValue(key, value) {
      if (isOpen) values[key] = key.startsWith("cmi.core.score.") ? Number(value) : value;
      return String(isOpen);
    },
    LMSCommit: () => (isOpen ? send() : "false"),
    LMSFinish() {
      if (!isOpen) return "false";
      isOpen = false;
      if (values[STATUS] === "not attempted") values[STATUS] = "completed";
      const score = values["cmi.core.score.raw"] ?? "";
      if (!isReview && masteryScore !== "" && score !== "") values[STATUS] = score >= Number(masteryScore) ? "passed" : "failed";
      // A browser forbids a request that waits while a page is closing, so Moodle then sends a beacon.
      setTimeout(() => (send(), (window.hasFinished = true)));
      return "true";
    },
  };
}

export class Moodle {
  stored = {};
  isDown = false;

  /** `site` serves the unpacked package. */
  constructor({ page, site }) {
    Object.assign(this, { page, site });
    site.route("/lms/datamodel", async (request) => {
      if (this.isDown) return { status: 500, body: "" };
      Object.assign(this.stored, await json(request));
      return "true";
    });
  }

  gradebook = () => [this.stored["cmi.core.lesson_status"], this.stored["cmi.core.score.raw"]];

  async enter() {
    const masteryScore = /masteryscore>(\d+)/.exec(await readFile(join(this.site.folder, "imsmanifest.xml"), "utf8"))?.[1] ?? "";
    this.site.route("/lms/player.html", `<!doctype html><script>(${installApi})(${JSON.stringify(this.stored)}, "${masteryScore}")</script>
      <iframe src="/index.html" width="600" height="600"></iframe>`);
    await this.page.goto("/lms/player.html");
    const content = this.page.frameLocator("iframe");
    const [game, banner] = [await whenReady(content.locator("stepcade-game")), content.locator("#grade")];
    await banner.waitFor();
    return { game, banner };
  }

  async leave() {
    await this.page.evaluate(() => (document.querySelector("iframe").src = "about:blank"));
    await this.page.waitForFunction(() => window.hasFinished);
  }
}

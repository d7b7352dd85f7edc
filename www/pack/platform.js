// Talks to a learning platform through SCORM 1.2's `API` object.

/* exported Platform */

/** @typedef {Record<string, (...values: string[]) => unknown>} Api */

class Platform {
  isOpen = false;
  #began = 0;
  #api;

  /** There is none on an ordinary site, or on a disk. */
  static find() {
    const api = findApi(window) ?? (window.opener && findApi(window.opener));
    return api ? new Platform(api) : undefined;
  }

  /** @param {Api} api */
  constructor(api) {
    this.#api = api;
  }

  open() {
    this.isOpen = this.#call("LMSInitialize", "");
    this.#began = Date.now();
  }

  close() {
    if (!this.isOpen) return;
    const seconds = Math.round((Date.now() - this.#began) / 1000);
    const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
    this.set("cmi.core.session_time", parts.map((part) => String(part).padStart(2, "0")).join(":"));
    this.#call("LMSFinish", "");
    this.isOpen = false;
  }

  /** @param {string} key */
  get(key) {
    return this.isOpen ? String(this.#api.LMSGetValue(key) ?? "") : "";
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    return this.#call("LMSSetValue", key, value);
  }

  /** Sends what has been set, and says whether it was stored. Offline, some platforms would say yes all the same. */
  commit() {
    return navigator.onLine && this.#call("LMSCommit", "");
  }

  /**
   * Goes out with the next commit, or when the page closes.
   * @param {number} grade
   * @param {string} status
   */
  setResult(grade, status) {
    const values = { "score.min": "0", "score.max": "100", "score.raw": String(grade), lesson_status: status };
    return Object.entries(values).map(([key, value]) => this.set(`cmi.core.${key}`, value)).every(Boolean);
  }

  /**
   * Says whether it was stored.
   * @param {number} grade
   * @param {string} status
   */
  saveResult(grade, status) {
    if (this.setResult(grade, status) && this.commit()) return true;
    // Moodle sends only what has changed, and takes a lost value for sent. After a slightly different result, the true
    // one is a change again, and goes out with the next commit or when the page closes.
    this.setResult(Math.abs(Math.round(grade * 100) - 1) / 100, status === "passed" ? "completed" : status);
    this.commit();
    this.setResult(grade, status);
    return false;
  }

  /**
   * @param {string} method
   * @param {string[]} values
   */
  #call(method, ...values) {
    try {
      return String(this.#api[method](...values)) === "true";
    } catch {
      // A platform's request that waits for its answer throws when the line is down.
      return false;
    }
  }
}

/**
 * The standard puts `API` on a parent of the window, or of the window that opened it.
 * @param {Window & {API?: Api}} start
 * @returns {Api | undefined}
 */
function findApi(start) {
  try {
    if (start.API?.LMSInitialize) return start.API;
  } catch {
    // A window of another origin cannot be read, but one above it may be.
  }
  return start.parent && start.parent !== start ? findApi(start.parent) : undefined;
}

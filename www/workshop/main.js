// The workshop's page. It says what is missing if the workshop cannot start.

import { find } from "../dom.js";
import { core } from "../language.js";
import { say, translatePage } from "../page-text.js";

await translatePage("workshop");
try {
  await core();
  await import("../libraries/codemirror.js").catch(() => Promise.reject(new Error(say("failure.library"))));
  await import("./workshop.js");
} catch (error) {
  find("#failure", HTMLElement).textContent = say("failure", /** @type {Error} */ (error).message);
}
find("#starting", HTMLElement).remove();

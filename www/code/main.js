// The page where students write bots. It says what is missing if it cannot start.

import { find } from "../dom.js";
import { core } from "../language.js";
import { say, translatePage } from "../page-text.js";

await translatePage("code");
try {
  await core();
  await import("../libraries/code-editor.js").catch(() => Promise.reject(new Error(say("failure.library"))));
  await import("./page.js");
} catch (error) {
  find("#failure", HTMLElement).textContent = say("failure", /** @type {Error} */ (error).message);
}

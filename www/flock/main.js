// The page where birds learn. It says what is missing if it cannot start.

import { find } from "../dom.js";
import { say, translatePage } from "../page-text.js";

await translatePage("flock");
await import("./page.js").catch((error) => (find("#failure", HTMLElement).textContent = say("failure", error.message)));

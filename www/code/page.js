// Joins the parts of code.html. Each listens for the student's choices, and this makes the first.

import { find } from "../dom.js";
import { openLink } from "./bot-files.js";
import { chooseFirst } from "./choices.js";
import "./help.js";
import "./running.js";
import { showTab } from "./tabs.js";

const fragment = location.hash;
showTab("help");
chooseFirst();
openLink(fragment);
find("#desk", HTMLElement).hidden = false;

// The Help tab: what a bot gets and gives, for the chosen game and language.

import { find, make } from "../dom.js";
import { language, say } from "../page-text.js";
import { FILE_NAMES } from "./bot-files.js";
import { choiceEvents, choices } from "./choices.js";

const SPELLINGS = {
  javascript: {
    player: "state.player",
    entities: "state.entities",
    print: "console.log(…)",
    marks: "markPoint(x, y)\nmarkLine(x1, y1, x2, y2)\nmarkBox(x, y, w, h)",
  },
  python: {
    player: 'state["player"]',
    entities: 'state["entities"]',
    print: "print(…)",
    marks: "mark_point(x, y)\nmark_line(x1, y1, x2, y2)\nmark_box(x, y, w, h)",
  },
};

find("#flock", HTMLAnchorElement).search = `?lang=${language}`;

choiceEvents.addEventListener("change", () => {
  const { game, preset, seed } = choices;
  const spelt = SPELLINGS[choices.language];
  const rows = [
    ["return […]", `${say(`help.${game}.buttons`)} ${say("help.plus")}`],
    [spelt.player, `${say("help.thing")} ${say(`help.${game}.player`)}`],
    [spelt.entities, say(`help.${game}.entities`)],
    [spelt.print, say("help.print")],
    [spelt.marks, say("help.marks")],
  ];
  find("#help dl", HTMLElement).replaceChildren(...rows.flatMap(([code, words]) => [make("dt", {}, code), make("dd", {}, words)]));
  find("#command", HTMLElement).textContent = `stepcade run ${game} --preset ${preset} --seed ${seed} --agent ${FILE_NAMES[choices.language]}`;
});

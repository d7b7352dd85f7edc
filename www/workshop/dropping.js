// The whole page takes a dropped file, so that a near miss does not open the file in place of the workshop.

import { say } from "../page-text.js";
import { giveFile } from "./form/media.js";
import { openFile } from "./opening.js";
import { tell } from "./shop.js";

for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  // On its way down, before the text editor pastes the file's bytes.
  addEventListener(type, onDrag, { capture: true });
}

/** @param {DragEvent} event */
async function onDrag(event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  document.body.classList.toggle("dragging", event.type === "dragover");
  event.preventDefault();
  event.stopPropagation();
  for (const file of event.type === "drop" ? [...event.dataTransfer.files] : []) {
    const kind = { image: "picture", audio: "sound", video: "sound" }[file.type.split("/")[0]];
    const control = document.querySelector(`#rows:not([hidden], [inert]) .${kind}-control`);
    if (!kind) await openFile(file).catch((error) => tell(`${file.name}: ${error.message}`));
    else if (control) await giveFile(control, file);
    else tell(say("drop.nowhere", file.name));
  }
}

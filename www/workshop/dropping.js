// The whole page takes a dropped file, so that a near miss does not open the file in place of the workshop.

import { say } from "../page-text.js";
import { giveFile } from "./form/media.js";
import { openFiles } from "./opening.js";
import { tell } from "./shop.js";

for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  // On its way down, before the text editor pastes the file's bytes.
  addEventListener(type, onDrag, { capture: true });
}

/** @param {File} file Any that is no picture or sound is taken for a mod. */
function kindOf(file) {
  return { image: "picture", audio: "sound", video: "sound" }[file.type.split("/")[0]];
}

/** @param {DragEvent} event */
async function onDrag(event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  document.body.classList.toggle("dragging", event.type === "dragover");
  event.preventDefault();
  event.stopPropagation();
  const files = event.type === "drop" ? [...event.dataTransfer.files] : [];
  await openFiles(files.filter((file) => !kindOf(file)));
  for (const file of files.filter(kindOf)) {
    const control = document.querySelector(`#rows:not([hidden], [inert]) .${kindOf(file)}-control`);
    if (control) await giveFile(control, file);
    else tell(say("drop.nowhere", file.name));
  }
}

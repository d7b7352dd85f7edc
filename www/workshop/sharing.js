// The ways to give a mod to others: a link, a file, the builder and code.html.

import { copyText, find, saveFile } from "../dom.js";
import { IS_SITE_LOCAL, modFragment } from "../mod-files.js";
import { language, say } from "../page-text.js";
import { core, shop, tell } from "./shop.js";

/** Chat apps cut messages at a few thousand characters. */
const LONG_LINK = 4000;

const dialog = find("#sharing", HTMLDialogElement);
const link = find("#link", HTMLElement);
const copied = find("#copied", HTMLElement);

find("#share", HTMLElement).onclick = () => {
  if (shop.faults.length > 0) return tell(say("mend"));
  showLinks();
  dialog.showModal();
};
dialog.oninput = showLinks;
find("#copy", HTMLElement).onclick = async () => (copied.textContent = say(await copyText(link)));
find("#save", HTMLElement).onclick = () => saveFile(new Blob([shop.text]), `${shop.game.name}-mod.properties`);

function showLinks() {
  const page = find("[name=opens]:checked", HTMLInputElement, dialog).value;
  // A player needs no comments.
  const mod = page === "index.html" ? core.withoutComments(shop.text) : shop.text;
  const address = new URL(page + modFragment(mod, shop.game.name), location.href).href;
  link.textContent = find("#try-link", HTMLAnchorElement).href = address;
  find("#build", HTMLAnchorElement).href = `builder.html?lang=${language}&game=${shop.game.name}${modFragment(shop.text, shop.game.name)}`;
  find("#code", HTMLAnchorElement).href = `code.html?lang=${language}${modFragment(shop.text, shop.game.name)}`;

  const notes = [address.length > LONG_LINK && say("share.long", address.length), IS_SITE_LOCAL && say("share.local")];
  find("#link-note", HTMLElement).textContent = notes.filter(Boolean).join(" ");
  copied.textContent = "";
}

// Uses the embed builder as a teacher does.

import { join } from "node:path";
import { open } from "./index.js";

/** Opens the builder, and waits for its forms. */
export async function openBuilder(page, query = "") {
  const preview = await open(page, query, "builder.html");
  await page.locator("#take").waitFor();
  return preview;
}

export const choose = (page, name) => page.getByRole("radio", { name, exact: typeof name === "string" }).check();

/** Presses Download, and returns the path of the file. */
export async function download(page, folder) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.locator("#download").click()]);
  const path = join(folder, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

// Makes a SCORM 1.2 package: one game, and the script that tells a learning platform its result.

import { escape, openingTag } from "./markup.js";
import { BUNDLE } from "./single-file.js";
import { zip } from "./zip.js";

/**
 * @typedef {object} Assignment
 * @property {string} title
 * @property {import("./markup.js").Attributes} attributes The element's. Its `mod` has the terms, with full marks.
 */

/**
 * @param {import("./single-file.js").Read} read
 * @param {string} script The text of the bundle.
 * @param {Assignment} assignment
 */
export async function scormPackage(read, script, assignment) {
  // No .wasm file and no module: platforms refuse some kinds of file, and serve others with the wrong type.
  const files = {
    "index.html": page(assignment),
    [BUNDLE]: script,
    "gradebook.js": await read("pack/gradebook.js"),
    "gradebook.css": await read("pack/gradebook.css"),
  };
  return zip({ "imsmanifest.xml": manifest(assignment, Object.keys(files)), ...files });
}

/** @param {Assignment} assignment */
function page({ title, attributes }) {
  return `<!doctype html>
<html lang="${escape(attributes.lang ?? "en")}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(title)}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="gradebook.css">
<p id="grade" role="status" hidden></p>
${openingTag("stepcade-game", { ...attributes, goals: "off" })}</stepcade-game>
<script src="${BUNDLE}"></script>
<script src="gradebook.js"></script>
</html>
`;
}

/**
 * It has no `masteryscore`. With one, Moodle itself marks a first poor try as failed, and then takes no better one.
 * @param {Assignment} assignment
 * @param {string[]} paths
 */
function manifest({ title, attributes }, paths) {
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="stepcade-${escape(attributes.game)}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${escape(title)}</title>
      <item identifier="assignment" identifierref="game">
        <title>${escape(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="game" type="webcontent" adlcp:scormtype="sco" href="index.html">
${paths.map((path) => `      <file href="${path}"/>`).join("\n")}
    </resource>
  </resources>
</manifest>
`;
}

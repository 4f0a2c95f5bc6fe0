// Has Node.js remove the types from a TypeScript file. Arguments: the file, and the script to write.
"use strict";
const fs = require("fs");
const { stripTypeScriptTypes } = require("module");

const [file, script] = process.argv.slice(2);

/** @param {string} source @returns {string} */
function untyped(source) {
  if (!stripTypeScriptTypes) throw `Node.js ${process.version} cannot remove types.`;
  try {
    return stripTypeScriptTypes(source, { mode: "transform", sourceMap: true, sourceUrl: file });
  } catch (error) {
    // From version 26 it can only blank the types out, which is not enough for an enum.
    if (error.code !== "ERR_INVALID_ARG_VALUE") throw error;
    return stripTypeScriptTypes(source, { sourceUrl: file });
  }
}

try {
  fs.writeFileSync(script, untyped(fs.readFileSync(file, "utf8")));
} catch (error) {
  console.error(String(error.stack ?? error).replace(/^ +at .*\n?/gm, ""));
  process.exit(1);
}

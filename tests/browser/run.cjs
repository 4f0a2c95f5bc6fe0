// Tests the web page in headless Chromium. Arguments: snlgen, Chromium, a scratch folder.
"use strict";
const assert = require("assert/strict");
const fs = require("fs");
const { at, launch, problems } = require("./support.cjs");

const tests = ["play", "keeping", "layout", "keys", "book", "class"].flatMap((name) => Object.entries(require(`./${name}.cjs`)));

async function main() {
  const browser = await launch();
  try {
    for (const [name, test] of tests) {
      // snlgen would not replace the key of the test before.
      fs.rmSync(at("key.jsonl"), { force: true });
      await test(browser);
      assert.deepEqual(problems, []);
      await Promise.all(browser.contexts().map((context) => context.close()));
      console.log(`ok ${name}`);
    }
  } finally {
    await browser.close();
  }
}

main();

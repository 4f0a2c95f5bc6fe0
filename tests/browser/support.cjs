// What the browser's tests share. Their arguments are snlgen, Chromium and a scratch folder.
"use strict";
const { execFileSync, spawnSync } = require("child_process");
const fs = require("fs");
const path = require("path");
const { pathToFileURL } = require("url");
const { chromium } = require("playwright-core");

const [program, executablePath, folder] = process.argv.slice(2).map((name) => path.resolve(name));

const at = (name) => path.join(folder, name);
const read = (name) => fs.readFileSync(at(name), "utf8");
const write = (name, text) => fs.writeFileSync(at(name), text);
const records = (text) => text.trim().split("\n").map((line) => JSON.parse(line));
const run = (command, ...words) => execFileSync(command, words, { cwd: folder, encoding: "utf8", stdio: "pipe" });
const snlgen = (...words) => run(program, ...words);
/** For a command that may exit with 1. */
const snlgenOutcome = (...words) => spawnSync(program, words, { cwd: folder, encoding: "utf8" });

function launch() {
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  return chromium.launch({ executablePath, args });
}

/** Anything that a page logs, throws or fetches, and any alert. There must be none. */
const problems = [];

/** @param opener a browser, for a page with storage of its own, or a context, to share that */
async function open(opener, name, options) {
  const page = await opener.newPage(options);
  page.setDefaultTimeout(15000);
  page.on("console", (message) => problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("dialog", (dialog) => (dialog.type() === "confirm" || problems.push(dialog.message())) && dialog.accept());
  page.on("request", (request) => request.isNavigationRequest() || problems.push(request.url()));
  await page.goto(pathToFileURL(at(name)).href);
  return page;
}

const button = (within, name) => within.getByRole("button", { name, exact: true });

/** Clicks a puzzle's numbered buttons. */
async function play(puzzle, dice) {
  for (const die of dice) await puzzle.locator(".dice button").nth(die - 1).dispatchEvent("click");
}

/** Presses Save, puts the file into a folder, and gives its path. */
async function save(page, into = ".") {
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator(".save").click()]);
  const name = path.join(into, download.suggestedFilename());
  await download.saveAs(at(name));
  return name;
}

module.exports = { at, button, launch, open, play, problems, read, records, run, save, snlgen, snlgenOutcome, write };

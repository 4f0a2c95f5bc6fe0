// `--book`: the page as a game.
"use strict";
const assert = require("assert/strict");
const fs = require("fs");
const http = require("http");
const { at, button, open, play, read, records, snlgen, write } = require("./support.cjs");

const TODAY = ["--stars", "3", "--seed", "20261229"];

/** Nine squares and no jumps. The shortest games have two rolls, of which the first is 2 or more. */
const NINE = "[[-1,-1,-1],[-1,-1,-1],[-1,-1,-1]]\n";

const status = (page) => page.getByRole("status").textContent();
const result = (page) => page.textContent(".line-to-share");
const buttons = (page) => page.locator(".actions button:visible").allTextContents();

exports.thePuzzleOfTheDayIsAGameAndNotHomework = async (browser) => {
  snlgen(...TODAY, "--book", "--title", "<b>Daily", "-o", "today.html");
  const [{ dice, rolls }] = records(snlgen(...TODAY));
  assert.doesNotMatch(read("today.html"), /20261229|<input|<textarea|hand in/i);
  const server = http.createServer((_, response) => response.end(read("today.html"))).listen(0, "127.0.0.1");
  await new Promise((ready) => server.once("listening", ready));
  const address = `http://127.0.0.1:${server.address().port}/today.html`;
  try {
    const page = await open(await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] }), "today.html");
    await page.goto(`${address}?reader=ann`);
    assert.ok(await page.getByText(`Target: ${rolls} rolls`).isVisible());
    assert.deepEqual(await buttons(page), ["Undo", "Restart", "Hint", "Give up"]);
    await play(page, dice.slice(0, 2));
    await page.reload();
    await play(page, dice.slice(2));
    assert.match(await status(page), /You have met the target/);
    assert.deepEqual(await buttons(page), ["Undo", "Restart", "Hint", "Show a shortest game"]);
    await button(page, "Copy my result").click();
    await page.getByText("Copied.").waitFor();
    const line = `<b>Daily · Puzzle 1 ★★★☆☆ · Target met: ${rolls} rolls · Hints: 0 · ${address}`;
    assert.equal(await page.evaluate("navigator.clipboard.readText()"), line);
  } finally {
    server.close();
    server.closeAllConnections();
  }
};

exports.hintsLeadToTheTargetOnAnyBoard = async (browser) => {
  for (const request of [["--stars", "1..5"], ["-n", "4,7", "-d", "1,3,9", "--style", "wild"]]) {
    const key = records(snlgen(...request, "--seed", "4"));
    snlgen(...request, "--seed", "4", "--book", "-o", "hints.html");
    const page = await open(browser, "hints.html");
    for (const [index, { rolls }] of key.entries()) {
      const puzzle = page.locator(".puzzle").nth(index);
      for (let roll = 0; roll < rolls; roll++) {
        await puzzle.locator(".hint").dispatchEvent("click");
        await puzzle.locator(".hinted").dispatchEvent("click");
      }
      assert.match(await puzzle.locator(".line-to-share").textContent(), new RegExp(`Target met: ${rolls} rolls? · Hints: ${rolls}$`));
    }
  }
};

exports.aHintIsScrolledIntoView = async (browser) => {
  snlgen("--stars", "1..4", "--seed", "1", "--book", "-o", "hints.html");
  const page = await open(browser, "hints.html", { viewport: { width: 1366, height: 650 } });
  await page.locator(".give-up").first().dispatchEvent("click");
  assert.equal(await page.evaluate("scrollY"), 0, "a second click must find the same button");
  await page.locator(".hint").first().dispatchEvent("click");
  const { y, height } = await page.getByRole("status").first().boundingBox();
  assert.ok(y + height <= 651);
};

exports.aHintFollowsTheReadersOwnGameOrSaysThatItStrayed = async (browser) => {
  write("nine", NINE);
  snlgen("solve", "nine", "--book", "-o", "nine.html");
  const page = await open(browser, "nine.html");
  for (const [dice, hint] of [[[3], /roll a 5, to 9/], [[1], /strayed.* Roll 1 /], [[4, 1], /strayed.* Roll 2 /], [[3], /roll a 5/]]) {
    await button(page, "Restart").click();
    await play(page, dice);
    await button(page, "Hint").click();
    assert.match(await status(page), hint);
  }
  await play(page, [1, 4]);
  assert.match(await result(page), /Puzzle 1 · 3 rolls, for a target of 2 · Hints: 3$/);
};

exports.theSolutionWaitsForGivingUpAndThenSettlesTheResult = async (browser) => {
  write("nine", NINE);
  snlgen("solve", "nine", "--book", "-o", "nine.html");
  const page = await open(browser, "nine.html");
  await play(page, [1]);
  await button(page, "Give up").press("Enter");
  await page.keyboard.press("Enter");
  assert.equal(await page.locator(".trail").count(), 1);
  await button(page, "Show a shortest game").click();
  assert.equal(await page.locator(".trail").count(), 2);
  await page.reload();
  for (const key of "ru") await page.keyboard.press(key);
  assert.equal(await status(page), "You are back on 2.");
  await page.reload();
  await button(page, "Restart").click();
  await play(page, [6, 2]);
  assert.match(await status(page), /your result stays/);
  assert.match(await result(page), /· Gave up ·/);

  const other = await open(browser, "nine.html");
  await button(other, "Give up").dblclick();
  assert.equal(await other.locator(".trail").count(), 0);
  await other.evaluate("navigator.clipboard.writeText = () => Promise.reject()");
  await button(other, "Copy my result").click();
  assert.equal(await other.evaluate("getSelection().toString().trim()"), await result(other));
};

exports.noTargetGivesAwayABoardWithNoWayThrough = async (browser) => {
  snlgen("-d", "7,unreachable", "--seed", "1", "--book", "-o", "mixed.html");
  const context = await browser.newContext();
  await context.addInitScript(`Object.defineProperty(window, "localStorage", { get() { throw new Error("denied"); } })`);
  const page = await open(context, "mixed.html");
  assert.deepEqual(await page.locator(".target").allTextContents(), ["Can it be done?", "Can it be done?"]);
  for (const claim of await button(page, "No way through").all()) await claim.click();
  const lines = await page.locator(".line-to-share").allTextContents();
  assert.deepEqual(lines, ["", "Snakes and Ladders · Puzzle 2 · Solved · Hints: 0"]);
  await button(page, "No way through").last().click();
  await play(page.locator(".puzzle").first(), records(snlgen("-d", "7,unreachable", "--seed", "1"))[0].dice);
  assert.deepEqual(await page.locator(".line-to-share").allTextContents(), ["Snakes and Ladders · Puzzle 1 · Solved · Hints: 1", lines[1]]);
};

exports.eachDayHasAFile = async (browser) => {
  const request = ["--stars", "1..3", "-c", "4", "--start", "365", "--seed", "1"];
  snlgen(...request, "--book", "--split", "days");
  assert.deepEqual(fs.readdirSync(at("days")).sort(), ["366.html", "367.html", "368.html", "369.html"]);
  for (const { index, dice } of records(snlgen(...request))) {
    const page = await open(browser, `days/${index + 1}.html`);
    await play(page, dice);
    assert.match(await result(page), new RegExp(`Puzzle ${index + 1} .* Target met`));
  }
};

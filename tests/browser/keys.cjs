// The keyboard, and which puzzle it plays.
"use strict";
const assert = require("assert/strict");
const { open, snlgen } = require("./support.cjs");

const rolls = (page) => page.locator(".board").evaluateAll((all) => all.map((one) => one.querySelectorAll(".trail").length));

exports.keysPlayOnlyAPuzzleInView = async (browser) => {
  snlgen("-d", "7", "-c", "3", "--seed", "1", "-o", "keys.html");
  const page = await open(browser, "keys.html", { viewport: { width: 400, height: 500 } });
  const pressAt = async (selector) => {
    await page.locator(selector).last().evaluate((element) => element.scrollIntoView());
    await page.keyboard.press("1");
  };
  await page.locator(".dice button").first().click();
  await pressAt(".board");
  assert.deepEqual(await rolls(page), [1, 0, 1]);
  await pressAt(".hand-in");
  assert.deepEqual(await rolls(page), [1, 0, 1]);
};

exports.theLastBoardPlayedIsOutlinedAndKeepsTheKeys = async (browser) => {
  snlgen("-d", "7", "-c", "6", "--seed", "1", "-o", "keys.html");
  const page = await open(browser, "keys.html", { viewport: { width: 1366, height: 650 } });
  await page.locator(".puzzle").nth(1).locator(".dice button").first().click();
  await page.locator(".puzzle").nth(4).evaluate((puzzle) => puzzle.scrollIntoView());
  await page.locator(".puzzle.active[data-number='5']").waitFor();
  await page.evaluate("scrollTo(0, 0)");
  await page.keyboard.press("1");
  assert.deepEqual(await rolls(page), [0, 2, 0, 0, 0, 0]);
  const outlines = await page.evaluate(`[...document.querySelectorAll(".frame")].map((it) => getComputedStyle(it).outlineStyle)`);
  assert.deepEqual(outlines, ["none", "solid", "none", "none", "none", "none"]);
};

exports.howToPlayAndTheDiceAreInViewOnALaptop = async (browser) => {
  for (const flags of [["-c", "4"], ["--book"]]) {
    snlgen("--stars", "3", "--seed", "1", "-o", "fold.html", ...flags);
    const page = await open(browser, "fold.html", { viewport: { width: 1366, height: 650 } });
    for (const part of [page.getByText(/press 1 to 6.* U .* R /), page.locator(".board"), page.locator(".dice")]) {
      const { y, height } = await part.first().boundingBox();
      assert.ok(y + height <= 650, `${part} with ${flags}`);
    }
  }
};

exports.keysWorkOnAnyKeyboard = async (browser) => {
  snlgen("-d", "7", "--seed", "1", "-o", "keys.html");
  const page = await open(browser, "keys.html");
  // What a key types, its place, and the rolls on the board after it.
  const presses = [
    ["&", "Digit1", 1], // French
    ["۲", "Digit2", 2], // Persian
    ["1", "Numpad1", 3],
    ["End", "Numpad1", 3],
    ["г", "KeyU", 2], // Russian
    ["p", "KeyR", 2], // Dvorak, whose R is the next
    ["r", "KeyO", 0],
    ["θ", "KeyU", 2], // Greek
    ["ㄱ", "KeyR", 0], // Korean
  ];
  for (const [key, code, count] of presses) {
    await page.dispatchEvent("body", "keydown", { key, code });
    assert.deepEqual(await rolls(page), [count], key);
  }
};

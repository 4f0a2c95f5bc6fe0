// The page on small screens, on paper and in other languages.
"use strict";
const assert = require("assert/strict");
const fs = require("fs");
const path = require("path");
const { at, open, play, read, records, run, snlgen, write } = require("./support.cjs");

exports.theLargestBoardCanBePlayedOnALaptopAndAPhone = async (browser) => {
  snlgen("-n", "20", "-d", "9", "--seed", "1", "-o", "large.html", "--key", "key.jsonl");
  const [{ dice }] = records(read("key.jsonl"));
  for (const [width, height] of [[1366, 640], [360, 640], [740, 340]]) {
    const page = await open(browser, "large.html", { viewport: { width, height } });
    await page.locator(".puzzle").evaluate((puzzle) => puzzle.scrollIntoView());
    assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"));
    const buttons = await page.locator(".dice").boundingBox();
    assert.ok(buttons.y + buttons.height <= height, "the buttons are in view with the board");
    // The mouse does not scroll, so each square must be in view.
    for (const die of dice) {
      const square = await page.locator(".reach").nth(die - 1).boundingBox();
      assert.ok(square.width >= 24);
      await page.mouse.click(square.x + square.width / 2, square.y + square.height / 2);
    }
    assert.equal(await page.textContent(".result code"), dice.join(" "));
  }
};

exports.turningATabletKeepsTheCounterInView = async (browser) => {
  snlgen("-n", "20", "-d", "9", "--seed", "1", "-o", "large.html", "--key", "key.jsonl");
  const [{ dice }] = records(read("key.jsonl"));
  const page = await open(browser, "large.html", { viewport: { width: 600, height: 960 }, reducedMotion: "reduce" });
  for (const rolls of [[], dice.slice(0, 4), dice.slice(4)]) {
    await play(page, rolls);
    for (const [width, height] of [[960, 500], [600, 960]]) {
      await page.setViewportSize({ width, height });
      await page.waitForFunction(`{
        const counter = document.querySelector(".counter");
        const { x, y, width, height } = counter.getBoundingClientRect();
        innerWidth === ${width} && document.elementFromPoint(x + width / 2, y + height / 2)?.closest(".board");
      }`);
    }
  }
};

exports.printingFollowsTheFlagsAndNeverSpills = async (browser) => {
  // The flags, the paper that the printer insists on if any, and the pages for two sets of six.
  const cases = [
    [[], undefined, 4, "A4"],
    [[], "Letter", 4, "letter"],
    [["--paper", "letter", "--per-page", "6"], undefined, 2, "letter"],
    [["--per-page", "2"], "Letter", 6, "letter"],
    [["--bare"], undefined, 12, "A4"],
    [["--paper", "a5"], undefined, 12, "A5"],
    [["--paper", "105x148mm", "--per-page", "2"], undefined, 6, "298.* x 420"],
  ];
  for (const [flags, format, pages, paper] of cases) {
    snlgen("-d", "7", "-c", "6", "--students", "2", "--seed", "1", "-o", "print.html", ...flags);
    const page = await open(browser, "print.html");
    await page.pdf({ path: at("print.pdf"), format, preferCSSPageSize: !format });
    assert.match(run("pdfinfo", "print.pdf"), new RegExp(`Pages: +${pages}\n[^]*Page size: .*${paper}`), flags.join(" "));
    const words = run("pdftotext", "print.pdf", "-");
    assert.equal(words.split("Name:").length - 1, flags.includes("--bare") ? 0 : pages);
    assert.equal(/Dice:/.test(words), !flags.includes("--bare"));
  }
};

exports.everyWordFollowsTheLabels = async (browser) => {
  const english = JSON.parse(fs.readFileSync(path.join(__dirname, "../../docs/labels.json")));
  const translate = (text) => text.replace(/\{\w+\}|[a-z]/gi, (part) => (part.length > 1 ? part : "ש"));
  const labels = Object.fromEntries(Object.entries(english).map(([key, text]) => [key, translate(text)]));
  write("labels.json", JSON.stringify({ ...labels, lang: "he" }));
  snlgen("--stars", "3", "--seed", "1", "--answers", "--labels", "labels.json", "-o", "he.html", "--key", "key.jsonl");
  const page = await open(browser, "he.html");
  const hasNoEnglish = async () => {
    const spoken = await page.locator("[aria-label]").evaluateAll((all) => all.map((element) => element.ariaLabel));
    assert.doesNotMatch([await page.title(), await page.innerText("main"), ...spoken].join(" "), /[a-z]/i);
  };
  for (const selector of [".no-way", ".no-way", ".show", ".undo", ".restart", ".copy", ".clear"]) {
    await page.click(selector);
    await hasNoEnglish();
  }
  await play(page, records(read("key.jsonl"))[0].dice);
  await hasNoEnglish();
  assert.equal(await page.getAttribute("html", "dir"), "rtl");

  snlgen("--stars", "3", "--seed", "1", "--book", "--labels", "labels.json", "-o", "he.html");
  await page.reload();
  for (const selector of [".hint", ".dice button", ".hint", ".restart", ".give-up", ".show", ".copy"]) {
    await page.click(selector);
    await hasNoEnglish();
  }
};

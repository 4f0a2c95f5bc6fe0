// Playing by mouse, keyboard and touch.
"use strict";
const assert = require("assert/strict");
const { open, read, records, save, snlgen } = require("./support.cjs");

const TITLE = '</script><script>alert("x")</script> &amp;';

const markAnswers = async (page) => snlgen("mark", "key.jsonl", await save(page));

exports.aPageWithoutAnswersIsPlayedAndMarked = async (browser) => {
  snlgen("-d", "7,9,-1,1", "--seed", "987654", "--title", TITLE, "-o", "a.html", "--key", "key.jsonl");
  assert.doesNotMatch(read("a.html"), /987654|data-shortest=/);
  const key = records(read("key.jsonl"));
  const page = await open(browser, "a.html", { viewport: { width: 1280, height: 900 } });
  assert.equal(await page.textContent("h1"), TITLE);
  const [first, second, third, fourth] = await page.locator(".puzzle").all();

  // By mouse, on the square's number in the drawing, so that the overlay is checked against it.
  for (const [roll, die] of key[0].dice.entries()) {
    const number = await first.locator("svg text", { hasText: new RegExp(`^${key[0].path[roll] + die}$`) }).first().boundingBox();
    await page.mouse.click(number.x + number.width / 2, number.y + number.height / 2);
    await first.locator(`.counter[data-square="${key[0].path[roll + 1]}"]`).waitFor();
  }
  assert.equal(await first.locator("code").textContent(), key[0].dice.join(" "));
  assert.doesNotMatch(await first.getByRole("status").textContent(), /short/);

  // By keyboard, with a restart and an undo.
  await second.locator(".dice button").first().focus();
  for (const press of ["Enter", "3", "r", "2", "u", ...key[1].dice]) await page.keyboard.press(String(press));
  assert.match(await second.getByRole("status").textContent(), /The goal, in 9 rolls/);

  await third.getByText("No way through").click();
  await fourth.locator(".dice button").nth(key[3].dice[0] - 1).click();
  assert.match(await markAnswers(page), /4 of 4 right/);
};

exports.aPageWithAnswersChecksGamesOnAPhone = async (browser) => {
  snlgen("--stars", "4", "--students", "1", "--seed", "1", "--answers", "-o", "b.html", "--key", "key.jsonl");
  const key = JSON.parse(read("key.jsonl"));
  const page = await open(browser, "b.html", { viewport: { width: 360, height: 740 }, hasTouch: true });
  assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"));
  const status = page.getByRole("status");

  // Greedy play reaches the goal of this board, but late.
  while (await page.locator(".reach").count()) {
    const labels = await page.locator(".dice [aria-disabled=false]").evaluateAll((all) => all.map((die) => die.ariaLabel));
    const ends = labels.map((label) => Number(label.match(/\d+$/)));
    await page.locator(".reach").nth(ends.lastIndexOf(Math.max(...ends))).tap();
  }
  assert.match(await status.textContent(), /There is a shorter one/);
  await page.getByText("Show a shortest game").tap();
  assert.match(await status.textContent(), new RegExp(`${key.dice.join(" ")}:.*\\nGreedy play always .* A diamond marks[^]* Take the snake at 47 instead, [^]*Greedy play takes`));
  assert.equal(await page.locator(".trail.decision").count(), 3);
  assert.ok(await page.getByRole("img", { name: "4 of 5 stars" }).isVisible());
  await page.getByText("Restart").tap();
  for (const die of key.dice) await page.locator(".dice button").nth(die - 1).tap();
  assert.match(await status.textContent(), /That is a shortest game/);
  assert.match(await markAnswers(page), /Set 1: 1 of 1 right/);
};

// A student's work: what counts as the answer, and where it is kept.
"use strict";
const assert = require("assert/strict");
const { button, open, play, save, snlgen, snlgenOutcome, write } = require("./support.cjs");

/** Nine squares and no jumps, twice. The shortest games have two rolls. */
const BOARDS = "[[-1,-1,-1],[-1,-1,-1],[-1,-1,-1]]\n".repeat(2);

function makePage(name, ...flags) {
  write("nine", BOARDS);
  snlgen("solve", "nine", "-o", name, ...flags);
}

const answers = (page) => page.locator(".result code").allTextContents();

exports.theBestGameIsTheAnswer = async (browser) => {
  makePage("best.html", "--answers");
  const page = await open(browser, "best.html");
  const [first, second] = await page.locator(".puzzle").all();
  for (const [dice, best] of [[[3, 3, 2], "3 3 2"], [[6, 2], "6 2"], [[1, 1, 6], "6 2"]]) {
    await button(first, "Restart").click();
    await play(first, dice);
    assert.deepEqual(await answers(page), [best, ""]);
  }
  await button(first, "No way through").click();
  await button(second, "No way through").click();
  assert.deepEqual(await answers(page), ["6 2", "No way through"]);
  await button(second, "No way through").click();
  await button(second, "Show a shortest game").click();
  assert.deepEqual(await answers(page), ["6 2", ""]);
};

exports.aSlipLosesNothing = async (browser) => {
  makePage("slip.html");
  const page = await open(browser, "slip.html");
  const [first, second] = await page.locator(".puzzle").all();
  await play(first, [3, 3]);
  await button(first, "Restart").dblclick();
  assert.equal(await first.locator(".trail").count(), 0);
  await button(first, "Undo").click();
  await play(first, [2]);
  assert.equal(await first.locator(".result").textContent(), "Your answer: 3 3 2 (3 rolls)");
  await button(second, "No way through").dblclick();
  assert.deepEqual(await answers(page), ["3 3 2", "No way through"]);
};

exports.workOutlivesThePageUntilItIsCleared = async (browser) => {
  makePage("keep.html");
  makePage("other.html", "--title", "Week 4");
  const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] });
  let page = await open(context, "keep.html");
  await play(page.locator(".puzzle").first(), [6, 2]);
  await play(page.locator(".puzzle").last(), [4]);
  await page.getByLabel("Name:").pressSequentially("Zoë R2");
  const isKept = async () => {
    await button(page, "Go on as Zoë R2").click();
    assert.deepEqual(await answers(page), ["6 2", ""]);
    assert.equal(await page.locator(".counter").last().getAttribute("data-square"), "5");
    assert.equal(await page.getByLabel("Name:").inputValue(), "Zoë R2");
  };
  await page.reload();
  await isKept();
  await page.goto(page.url().replace("keep.html", "other.html"));
  assert.deepEqual(await answers(page), ["", ""]);
  await page.goBack();
  await isKept();
  await page.close();
  page = await open(context, "keep.html");
  await isKept();

  await button(page, "Copy").click();
  await page.getByText("Your answers are copied.").waitFor();
  write("copied", await page.evaluate("navigator.clipboard.readText()"));
  for (const file of ["copied", await save(page)]) {
    assert.match(snlgenOutcome("mark", "nine", file).stdout, /^Zoë R2: 1 of 2 right\n {2}Puzzle 2: missing/);
  }

  const otherTab = await open(context, "keep.html");
  await button(otherTab, "Go on as Zoë R2").click();
  await button(otherTab, "Clear my work").click();
  await page.locator(".result").first().waitFor({ state: "hidden" });
  assert.equal(await page.evaluate("localStorage.length"), 0);
  assert.equal(await page.getByLabel("Name:").inputValue(), "");
  assert.ok(await page.getByRole("alert").isHidden());
};

exports.theNextStudentSeesNothingOfTheLast = async (browser) => {
  makePage("shared.html");
  const computer = await browser.newContext();
  let page = await open(computer, "shared.html");
  assert.ok(await button(page, "Start afresh").isHidden());
  await play(page.locator(".puzzle").first(), [6, 2]);
  await page.getByLabel("Name:").fill("<b>Ann");
  await page.close();

  page = await open(computer, "shared.html");
  const stored = await page.evaluate("JSON.stringify(localStorage)");
  await page.keyboard.press("3");
  assert.equal(await page.evaluate("JSON.stringify(localStorage)"), stored);
  assert.ok((await button(page, "Go on as <b>Ann").boundingBox()).y < 200);
  assert.deepEqual(await answers(page), ["", ""]);
  assert.ok(await page.locator(".save").isHidden());

  await button(page, "Start afresh").click();
  assert.equal(await page.getByLabel("Name:").inputValue(), "");
  await save(page);
  assert.match(await page.locator(".news").textContent(), /answered no puzzle/);
  await page.reload();
  assert.ok(await button(page, "Start afresh").isHidden());
  await page.keyboard.press("3");
  await page.reload();
  await button(page, "Go on with that work").click();
  await page.keyboard.press("5");
  assert.deepEqual(await answers(page), ["3 5", ""]);
};

exports.itPlaysWhereStorageIsBlocked = async (browser) => {
  makePage("blocked.html");
  const context = await browser.newContext();
  await context.addInitScript(`Object.defineProperty(window, "localStorage", { get() { throw new Error("denied"); } })`);
  const page = await open(context, "blocked.html");
  assert.match(await page.getByRole("alert").textContent(), /will not keep your work/);
  await play(page.locator(".puzzle").first(), [6, 2]);
  assert.deepEqual(await answers(page), ["6 2", ""]);
};

// The keyboard, and the *active* puzzle that it plays.
/* global puzzles */
"use strict";

/** A board counts as in view from this share of it. */
const IN_VIEW = 0.4;

/** @type {Puzzle | undefined} */
let active;

/** The puzzles that were clicked, focused or played, the latest first. */
let touched = [];

/** Of the boards in view, the last one touched is active. If none was touched, the active one stays, or else the most visible takes over. */
function chooseActive() {
  const inView = puzzles.filter((puzzle) => puzzle.shareInView >= IN_VIEW).sort((a, b) => b.shareInView - a.shareInView);
  active?.section.classList.remove("active");
  active = [...touched, active, inView[0]].find((puzzle) => inView.includes(puzzle));
  active?.section.classList.add("active");
}

/** @param {Puzzle} puzzle */
function touch(puzzle) {
  touched = [puzzle, ...touched.filter((other) => other !== puzzle)];
  chooseActive();
}

/**
 * The digit or the letter from A to Z that a key types. If it types neither, the one that a US keyboard has in its place.
 * @param {KeyboardEvent} event @returns {string}
 */
function nameOf({ key, code }) {
  const place = code.match(/^(?:Key|Digit)(.)$/)?.[1];
  return (/^[0-9a-z]$/i.test(key) ? key : (place ?? key)).toLowerCase();
}

for (const puzzle of puzzles) {
  for (const event of ["pointerdown", "focusin"]) puzzle.section.addEventListener(event, () => touch(puzzle));
}
addEventListener("scroll", chooseActive);
// This also runs at the start, and when puzzles that were hidden are shown.
new ResizeObserver(chooseActive).observe(document.querySelector("main"));

let wasWide = innerWidth > innerHeight;
addEventListener("resize", () => {
  const isWide = innerWidth > innerHeight;
  // Turning a tablet moves everything.
  if (isWide !== wasWide) active?.revealCounter();
  wasWide = isWide;
  chooseActive();
});

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, textarea")) return;
  chooseActive();
  const name = nameOf(event);
  if (!active || !/^([1-6ur]|backspace)$/.test(name)) return;
  event.preventDefault();
  // A key that is held down would undo a restart, and then the whole game.
  if (event.repeat) return;
  touch(active);
  if (name === "r") active.restart();
  else if (name === "u" || name === "backspace") active.undo();
  else active.roll(Number(name));
});

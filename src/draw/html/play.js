// Lets each puzzle on the page be played. A game is only its dice; all else is worked out from them.
"use strict";

/** How long the counter rests on a jump's start, in milliseconds. */
const PAUSE = 450;

class Puzzle {
  /** @param {HTMLElement} section */
  constructor(section) {
    const { size, jumps, shortest } = section.dataset;
    this.section = section;
    this.size = Number(size);
    this.goal = this.size ** 2;
    this.jumps = new Map(JSON.parse(jumps));
    /** Our dice, if the page holds answers. There are none if there is no way through. */
    this.shortest = shortest && JSON.parse(shortest);
    this.dice = [];
    /** What the player hands in, as `snlgen mark` takes it. */
    this.answer = "";

    section.append(document.getElementById("controls").content.cloneNode(true));
    this.board = this.part(".board");
    this.board.style.setProperty("--size", size);
    this.counter = this.marker("counter", 1);
    this.dieButtons = [...section.querySelectorAll(".dice button")];
    this.dieButtons.forEach((button, index) => button.addEventListener("click", () => this.roll(index + 1)));
    this.part(".undo").addEventListener("click", () => this.undo());
    this.part(".restart").addEventListener("click", () => this.restart());
    this.part(".no-way").addEventListener("click", () => this.giveUp());
    this.part(".show").addEventListener("click", () => this.showShortest());
    this.part(".show").hidden = !this.shortest;
    const list = [...this.jumps.keys()].map((start) => this.describe(start));
    this.part(".jumps").textContent = `The goal is ${this.goal}. Jumps: ${list.join("; ") || "none"}.`;
    this.draw("You are on 1. Click a marked square, or press 1 to 6.");
  }

  /** @param {string} selector @returns {HTMLElement} */
  part(selector) {
    return this.section.querySelector(selector);
  }

  /** The square that each roll lands on. @returns {number[]} */
  landings() {
    let square = 1;
    return this.dice.map((die) => {
      const landing = square + die;
      square = this.after(landing);
      return landing;
    });
  }

  /** @param {number} landing @returns {number} */
  after(landing) {
    return this.jumps.get(landing) ?? landing;
  }

  /** @returns {number} */
  get square() {
    return this.after(this.landings().at(-1) ?? 1);
  }

  /** @param {number} landing @returns {string} */
  describe(landing) {
    const end = this.after(landing);
    if (end === landing) return `${landing}`;
    return `${landing}, ${end > landing ? "ladder up" : "snake down"} to ${end}`;
  }

  /** @param {number} die */
  roll(die) {
    const landing = this.square + die;
    if (this.square === this.goal) return this.say("You are on the goal. Undo or restart to try again.");
    if (landing > this.goal) return this.say(`A ${die} would pass the goal.`);
    this.dice.push(die);
    const rolls = this.dice.length;
    let news = `Roll ${rolls} is a ${die}: to ${this.describe(landing)}.`;
    if (this.square === this.goal) {
      // A number alone would be taken for a count of rolls.
      this.answer = rolls === 1 ? `dice: ${die}` : this.dice.join(" ");
      news += ` The goal, in ${rolls} ${rolls === 1 ? "roll" : "rolls"}!`;
      if (this.shortest) news += rolls === this.shortest.length ? " That is a shortest game." : " There is a shorter one.";
    }
    this.draw(news, landing);
  }

  undo() {
    this.dice.pop();
    this.draw(`You are back on ${this.square}.`);
  }

  restart() {
    this.dice = [];
    this.draw("You are back on 1.");
  }

  giveUp() {
    this.answer = "-1";
    const verdict = this.shortest?.length ? " But there is one." : " That is right.";
    this.draw(`You say that there is no way through.${this.shortest ? verdict : ""}`);
  }

  showShortest() {
    this.dice = [...this.shortest];
    const route = this.landings().map((landing) => this.describe(landing));
    const { lesson = "", decisions = "[]" } = this.section.dataset;
    const game = `A shortest game is ${this.dice.join(" ")}: to ${route.join("; ")}. ${lesson}`;
    this.draw(route.length ? game.trim() : "There is no way through.");
    const trail = this.board.querySelectorAll(".trail");
    for (const roll of JSON.parse(decisions)) trail[roll - 1].classList.add("decision");
  }

  /** @param {string} news */
  say(news) {
    this.part(".status").textContent = news;
  }

  /** @param {string} news @param {number} [via] a square for the counter to stop on first */
  draw(news, via = this.square) {
    const square = this.square;
    this.board.querySelectorAll(".reach, .trail").forEach((marker) => marker.remove());
    this.landings().forEach((landing, index) => (this.marker("trail", landing).textContent = index + 1));
    this.dieButtons.forEach((button, index) => {
      const [die, landing] = [index + 1, square + index + 1];
      const isLegal = landing <= this.goal;
      // A button that is truly disabled would drop the keyboard's focus.
      button.setAttribute("aria-disabled", !isLegal);
      button.setAttribute("aria-label", `Roll ${die}${isLegal ? `: to ${this.describe(landing)}` : ""}`);
      if (isLegal) this.marker("reach", landing).addEventListener("click", () => this.roll(die));
    });
    this.place(this.counter, via);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.place(this.counter, square), PAUSE);
    this.part(".result").hidden = !this.answer;
    this.part(".result code").textContent = this.answer;
    this.say(news);
    this.section.dispatchEvent(new Event("change", { bubbles: true }));
  }

  /** @param {string} kind @param {number} square @returns {HTMLElement} */
  marker(kind, square) {
    const marker = this.board.appendChild(document.createElement("span"));
    marker.className = kind;
    marker.setAttribute("aria-hidden", true);
    this.place(marker, square);
    return marker;
  }

  /** Square 1 is bottom left, and each row turns. @param {HTMLElement} marker @param {number} square */
  place(marker, square) {
    const [height, steps] = [Math.floor((square - 1) / this.size), (square - 1) % this.size];
    marker.dataset.square = square;
    marker.style.left = `${(100 * (height % 2 ? this.size - 1 - steps : steps)) / this.size}%`;
    marker.style.top = `${(100 * (this.size - 1 - height)) / this.size}%`;
  }
}

const puzzles = [...document.querySelectorAll(".puzzle")].map((section) => new Puzzle(section));

/** The puzzle that the keys play: the last one touched. */
let active;
/** @param {Puzzle} puzzle */
function activate(puzzle) {
  active?.section.classList.remove("active");
  active = puzzle;
  active.section.classList.add("active");
}
activate(puzzles[0]);
for (const puzzle of puzzles) {
  for (const event of ["pointerdown", "focusin"]) puzzle.section.addEventListener(event, () => activate(puzzle));
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (/^[1-6]$/.test(event.key)) active.roll(Number(event.key));
  else if (/^(u|backspace)$/i.test(event.key)) active.undo();
  else if (/^r$/i.test(event.key)) active.restart();
  else return;
  event.preventDefault();
});

/** A line for each puzzle; or, where there are sets, a record for each that is answered. */
function listAnswers() {
  const lines = puzzles.flatMap(({ section: { dataset }, answer }) => {
    if (!dataset.set) return answer || "-";
    const said = answer === "-1" ? { rolls: -1 } : { dice: answer.replace("dice: ", "") };
    return answer ? JSON.stringify({ set: dataset.set, puzzle: Number(dataset.number), ...said }) : [];
  });
  document.getElementById("answers").value = lines.join("\n");
  document.querySelector(".hand-in").hidden = !puzzles.some((puzzle) => puzzle.answer);
}
document.addEventListener("change", listAnswers);

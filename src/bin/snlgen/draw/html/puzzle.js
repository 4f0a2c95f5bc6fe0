// One puzzle, to be played. A game is only its dice; all else is worked out from them.
/* global label, rollsInWords, fromTemplate */
/* exported Puzzle */
"use strict";

/** How long the counter rests on a jump's start, in milliseconds. */
const PAUSE = 450;

/**
 * What is kept of a puzzle.
 * @typedef {object} Work
 * @property {number[]} dice the game on the board now
 * @property {number[]} setAside the game that a restart or the solution took off the board, for Undo to bring back
 * @property {boolean} showsSolution whether `dice` came from the solution, and not from the reader
 * @property {number[]} best the shortest game that was finished, or no dice
 * @property {boolean} saysNoWay never true once a game was finished
 */

/** Runs `action` on a click, but not on the second one of a double click. @param {HTMLElement} button @param {() => void} action */
function onSingleClick(button, action) {
  button.addEventListener("click", ({ detail }) => detail < 2 && action());
}

class Puzzle {
  /** @param {HTMLElement} section @param {() => void} onChange called when its work changes */
  constructor(section, onChange) {
    const { size, jumps, shortest } = section.dataset;
    this.section = section;
    this.onChange = onChange;
    this.size = Number(size);
    this.goal = this.size ** 2;
    this.jumps = new Map(JSON.parse(jumps));
    /** Our dice, if the page holds answers. There are none if there is no way through. */
    this.shortest = shortest && JSON.parse(shortest);

    section.append(fromTemplate("controls"));
    section.style.setProperty("--size", size);
    this.board = this.part(".board");
    this.counter = this.marker("counter", 1);
    this.dieButtons = [...section.querySelectorAll(".dice button")];
    this.dieButtons.forEach((button, index) => button.addEventListener("click", () => this.roll(index + 1)));
    this.part(".undo").addEventListener("click", () => this.undo());
    this.part(".restart").addEventListener("click", () => this.restart());
    onSingleClick(this.part(".no-way"), () => this.toggleNoWay());
    onSingleClick(this.part(".zoom"), () => this.toggleZoom());
    onSingleClick(this.part(".show"), () => this.showShortest());
    new ResizeObserver(() => this.followCounter()).observe(this.part(".frame"));
    this.part(".dice").setAttribute("aria-label", label("dice"));
    this.part(".show").hidden = !this.shortest;
    const list = [...this.jumps.keys()].map((start) => this.describe(start)).join("; ");
    this.part(".jumps").textContent = label(list ? "web_jumps" : "web_no_jumps", { goal: this.goal, list });
  }

  /** @param {string} selector @returns {HTMLElement} */
  part(selector) {
    return this.section.querySelector(selector);
  }

  /** Takes up stored work, but for any part of it that this board rules out. @param {Partial<Work>} [work] */
  restore(work) {
    const legal = (dice) => (this.isLegal(dice) ? dice : []);
    const best = this.endOf(legal(work?.best)) === this.goal ? work.best : [];
    const saysNoWay = work?.saysNoWay === true && !best.length;
    const showsSolution = work?.showsSolution === true;
    /** @type {Work} */
    this.work = { dice: legal(work?.dice), setAside: legal(work?.setAside), showsSolution, best, saysNoWay };
    this.draw(label(this.square === this.goal ? "web_on_goal" : "web_welcome", { square: this.square }));
  }

  /** @param {unknown} dice @returns {boolean} */
  isLegal(dice) {
    const isDie = (die) => [1, 2, 3, 4, 5, 6].includes(die);
    return Array.isArray(dice) && dice.every(isDie) && this.landings(dice).every((landing) => landing <= this.goal);
  }

  /** The square that each roll lands on. @param {number[]} dice @returns {number[]} */
  landings(dice) {
    let square = 1;
    return dice.map((die) => {
      const landing = square + die;
      square = this.after(landing);
      return landing;
    });
  }

  /** @param {number} landing @returns {number} */
  after(landing) {
    return this.jumps.get(landing) ?? landing;
  }

  /** @param {number[]} dice @returns {number} */
  endOf(dice) {
    return this.after(this.landings(dice).at(-1) ?? 1);
  }

  /** @returns {number} */
  get square() {
    return this.endOf(this.work.dice);
  }

  /** What is handed in, as `snlgen mark` takes it. @returns {object | undefined} */
  get answer() {
    if (this.work.best.length) return { dice: this.work.best };
    return this.work.saysNoWay ? { rolls: -1 } : undefined;
  }

  /** @param {number} from a square to land on @returns {string} */
  describe(from) {
    const to = this.after(from);
    return to === from ? `${from}` : label(to > from ? "web_ladder" : "web_snake", { from, to });
  }

  /** @param {number} die */
  roll(die) {
    const landing = this.square + die;
    if (this.square === this.goal) return this.say(label("web_on_goal"));
    if (landing > this.goal) return this.say(label("web_past_goal", { die }));
    this.work.showsSolution = false;
    const roll = this.work.dice.push(die);
    const news = [label("web_rolled", { roll, die, square: this.describe(landing) })];
    if (this.square === this.goal) news.push(...this.finish());
    this.change(news.join(" "), landing);
  }

  /** Ends a game that has reached the goal. @returns {string[]} sentences about it */
  finish() {
    const { dice } = this.work;
    const news = [label("web_finished", { rolls: rollsInWords(dice.length) })];
    if (this.shortest) news.push(label(dice.length === this.shortest.length ? "web_is_shortest" : "web_is_not_shortest"));
    return this.keepIfBest() ? news : [...news, label("web_best_stays")];
  }

  /** Makes the finished game the answer, unless a shorter one is. @returns {boolean} whether it did */
  keepIfBest() {
    const { dice, best } = this.work;
    if (best.length && best.length < dice.length) return false;
    Object.assign(this.work, { best: [...dice], saysNoWay: false });
    return true;
  }

  /** Takes back a roll. On the start, it brings back the game that was set aside. */
  undo() {
    if (this.work.dice.length) {
      this.work.dice.pop();
    } else {
      Object.assign(this.work, { dice: this.work.setAside, setAside: [], showsSolution: false });
    }
    this.change(label("web_back", { square: this.square }));
  }

  restart() {
    this.replaceGame([]);
    const canUndo = this.work.setAside.length ? [label("web_undo_restart")] : [];
    this.change([label("web_back", { square: 1 }), ...canUndo].join(" "));
  }

  /** Sets the reader's own game aside, but never the solution. @param {number[]} dice */
  replaceGame(dice) {
    if (this.work.dice.length && !this.work.showsSolution) this.work.setAside = this.work.dice;
    this.work.dice = [...dice];
    this.work.showsSolution = dice === this.shortest;
  }

  toggleNoWay() {
    if (this.work.best.length) return this.say(`${label("web_found_a_way")} ${label("web_best_stays")}`);
    this.work.saysNoWay = !this.work.saysNoWay;
    if (!this.work.saysNoWay) return this.change(label("web_claim_taken_back"));
    const verdict = this.shortest ? [label(this.shortest.length ? "web_claim_is_wrong" : "web_claim_is_right")] : [];
    this.change([label("web_claimed"), ...verdict, label("web_how_to_take_back")].join(" "));
  }

  toggleZoom() {
    this.part(".zoom").setAttribute("aria-pressed", this.section.classList.toggle("whole"));
    this.followCounter();
  }

  /** The game that is shown does not become the answer. */
  showShortest() {
    if (!this.shortest.length) return this.say(label("answers_no_game"));
    this.replaceGame(this.shortest);
    const route = this.landings(this.shortest).map((landing) => this.describe(landing));
    const { lesson = "[]", decisions = "[]" } = this.section.dataset;
    const game = label("web_shortest", { dice: this.shortest.join(" "), route: route.join("; ") });
    this.change([game, ...JSON.parse(lesson)].join("\n"));
    const trail = this.board.querySelectorAll(".trail");
    for (const roll of JSON.parse(decisions)) trail[roll - 1].classList.add("decision");
  }

  /** @param {string} news */
  say(news) {
    this.part(".status").textContent = news;
  }

  /** @param {string} news @param {number} [via] */
  change(news, via) {
    this.draw(news, via);
    this.onChange();
  }

  /** @param {string} news @param {number} [via] a square for the counter to stop on first */
  draw(news, via = this.square) {
    const { dice, best, saysNoWay } = this.work;
    const square = this.square;
    this.board.querySelectorAll(".reach, .trail").forEach((marker) => marker.remove());
    this.landings(dice).forEach((landing, index) => (this.marker("trail", landing).textContent = index + 1));
    this.dieButtons.forEach((button, index) => {
      const [die, landing] = [index + 1, square + index + 1];
      const isLegal = landing <= this.goal;
      // A button that is truly disabled would drop the keyboard's focus.
      button.setAttribute("aria-disabled", !isLegal);
      button.setAttribute("aria-label", isLegal ? label("web_die", { die, square: this.describe(landing) }) : die);
      if (isLegal) this.marker("reach", landing).addEventListener("click", () => this.roll(die));
    });
    this.place(this.counter, via);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.place(this.counter, square), PAUSE);
    this.followCounter();
    this.part(".no-way").setAttribute("aria-pressed", saysNoWay);
    this.part(".result").hidden = !this.answer;
    this.part(".result code").textContent = saysNoWay ? label("no_way") : best.join(" ");
    this.part(".result .count").textContent = best.length ? `(${rollsInWords(best.length)})` : "";
    this.say(news);
  }

  /** Scrolls a board that is larger than its frame to the counter and the squares in its reach. */
  followCounter() {
    if (!this.section.classList.contains("large")) return;
    const places = [0, 1, 2, 3, 4, 5, 6].map((die) => this.placeOf(Math.min(this.square + die, this.goal)));
    const middle = (side) => {
      const shares = places.map((place) => place[side]);
      return ((Math.min(...shares) + Math.max(...shares) + 1 / this.size) / 2) * this.board.offsetWidth;
    };
    const frame = this.part(".frame");
    frame.scrollTo(middle("left") - frame.clientWidth / 2, middle("top") - frame.clientHeight / 2);
  }

  /** Scrolls the frame and the window, as little as brings the counter into view. */
  revealCounter() {
    this.followCounter();
    this.counter.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** How much of the board is in the window, from 0 to 1 for as much as could be. @returns {number} */
  get shareInView() {
    const { top, bottom, height } = this.part(".frame").getBoundingClientRect();
    return Math.max(0, Math.min(bottom, innerHeight) - Math.max(top, 0)) / Math.min(height || 1, innerHeight);
  }

  /** @param {string} kind @param {number} square @returns {HTMLElement} */
  marker(kind, square) {
    const marker = this.board.appendChild(document.createElement("span"));
    marker.className = kind;
    marker.setAttribute("aria-hidden", true);
    this.place(marker, square);
    return marker;
  }

  /** @param {HTMLElement} marker @param {number} square */
  place(marker, square) {
    const { left, top } = this.placeOf(square);
    marker.dataset.square = square;
    Object.assign(marker.style, { left: `${100 * left}%`, top: `${100 * top}%` });
  }

  /**
   * A square's corner, in shares of the board's side. Square 1 is bottom left, and each row turns.
   * @param {number} square @returns {{left: number, top: number}}
   */
  placeOf(square) {
    const [height, steps] = [Math.floor((square - 1) / this.size), (square - 1) % this.size];
    return { left: (height % 2 ? this.size - 1 - steps : steps) / this.size, top: (this.size - 1 - height) / this.size };
  }
}

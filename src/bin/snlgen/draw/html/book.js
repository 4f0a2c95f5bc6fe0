// A puzzle of `--book`: a game with a target, hints and a result to share.
/* global label, fromTemplate, rollsInWords, onSingleClick, Puzzle */
/* exported puzzles */
"use strict";

/**
 * What is kept besides a puzzle's `Work`.
 * @typedef {object} Help
 * @property {string[]} hints for each hint, the dice that had been rolled; asking twice counts once
 * @property {boolean} gaveUp
 * @property {number | null} finalScore the `score` when the solution was first shown
 */

/** The scores that are no count of rolls. */
const [UNFINISHED, NO_WAY] = [0, -1];

class BookPuzzle extends Puzzle {
  /** @param {HTMLElement} section */
  constructor(section) {
    super(section, () => this.store());
    /** The board alone names the work, so that it is the same on every page that has this puzzle. */
    this.key = `snlgen-book-${section.dataset.fingerprint}`;
    this.part(".show").before(fromTemplate("help"));
    this.part(".result").after(fromTemplate("share"));
    this.part(".no-way").hidden = "hasTarget" in section.dataset;
    onSingleClick(this.part(".hint"), () => this.hint());
    onSingleClick(this.part(".give-up"), () => this.giveUp());
    this.part(".copy").addEventListener("click", () => this.copy());
    addEventListener("storage", ({ key }) => (key === this.key || key === null) && this.load());
    addEventListener("pageshow", ({ persisted }) => persisted && this.load());
    this.load();
  }

  load() {
    let stored;
    try {
      stored = JSON.parse(localStorage.getItem(this.key));
    } catch {
      // With no storage, each visit starts afresh.
    }
    /** @type {Help} */
    this.help = {
      hints: Array.isArray(stored?.hints) ? stored.hints : [],
      gaveUp: stored?.gaveUp === true,
      finalScore: Number.isInteger(stored?.finalScore) ? stored.finalScore : null,
    };
    this.restore(stored);
  }

  store() {
    try {
      localStorage.setItem(this.key, JSON.stringify({ ...this.work, ...this.help }));
    } catch {
      // The game goes on without.
    }
  }

  /** The rolls of the best game, or `NO_WAY` if the reader rightly says so, or `UNFINISHED`. @returns {number} */
  get score() {
    const { best, saysNoWay } = this.work;
    return this.help.finalScore ?? (saysNoWay && !this.shortest.length ? NO_WAY : best.length);
  }

  /** @returns {boolean} */
  get isSolved() {
    return this.score === (this.shortest.length || NO_WAY);
  }

  /** @returns {string[]} */
  finish() {
    const { dice, best } = this.work;
    if (!best.length || dice.length < best.length) Object.assign(this.work, { best: [...dice], saysNoWay: false });
    const verdict = label(dice.length === this.shortest.length ? "web_target_met" : "web_is_not_shortest");
    const isTooLate = this.score === UNFINISHED || dice.length < this.score;
    return [label("web_finished", { rolls: rollsInWords(dice.length) }), verdict, ...(isTooLate ? [label("web_result_stays")] : [])];
  }

  /** The fewest rolls to the goal from each square that has a way there. @returns {Map<number, number>} */
  rollsLeft() {
    const left = new Map([[this.goal, 0]]);
    // A Map's loop also visits what is added during it, which makes this a breadth-first search.
    for (const [reached, rolls] of left) {
      for (let square = 1; square < this.goal; square++) {
        if (!left.has(square) && this.diceBetween(square, reached).length) left.set(square, rolls + 1);
      }
    }
    return left;
  }

  /** The dice that end on `to` in one roll. @param {number} from @param {number} to @returns {number[]} */
  diceBetween(from, to) {
    return [1, 2, 3, 4, 5, 6].filter((die) => from + die <= this.goal && this.after(from + die) === to);
  }

  hint() {
    const { dice } = this.work;
    const [left, target] = [this.rollsLeft(), this.shortest.length];
    const isOnCourse = (landing, rolls) => landing <= this.goal && left.get(this.after(landing)) === target - rolls;
    const wrongRoll = 1 + this.landings(dice).findIndex((landing, index) => !isOnCourse(landing, index + 1));
    if (this.square === this.goal && !wrongRoll) return this.say(label("web_on_goal"));

    const position = dice.join("");
    const counts = !this.isSolved && this.help.finalScore === null && !this.help.hints.includes(position);
    if (counts) this.help.hints.push(position);
    if (!target) return this.change(label("answers_no_game"));
    if (wrongRoll) return this.change(label("web_hint_strayed", { roll: wrongRoll }));
    // The solution's own die comes first, so that hints alone give the game that it explains.
    const die = [this.shortest[dice.length], 6, 5, 4, 3, 2, 1].find((die) => isOnCourse(this.square + die, dice.length + 1));
    this.change(label("web_hint_roll", { die, square: this.describe(this.square + die) }));
    this.board.querySelectorAll(".reach")[die - 1].classList.add("hinted");
  }

  /** This only offers the solution, so a slip of the finger spoils nothing. */
  giveUp() {
    this.help.gaveUp = true;
    this.change(label("web_gave_up"));
    this.part(".show").focus();
  }

  showShortest() {
    this.help.finalScore = this.score;
    this.store();
    super.showShortest();
  }

  /** @param {string} news @param {number} [via] */
  draw(news, via) {
    super.draw(news, via);
    const hasResult = this.score !== UNFINISHED || this.help.gaveUp;
    this.part(".result").hidden = true;
    this.part(".give-up").hidden = hasResult;
    this.part(".show").hidden = this.part(".share").hidden = !hasResult;
    this.part(".line-to-share").textContent = hasResult ? this.resultLine() : "";
    this.part(".news").textContent = "";
    this.section.classList.toggle("solved", this.isSolved);
  }

  /** It has no dice, so it spoils nothing for those who get it. @returns {string} */
  resultLine() {
    const { number, stars } = this.section.dataset;
    const rating = stars ? ` ${"★".repeat(stars).padEnd(5, "☆")}` : "";
    const hints = label("web_result_hints", { count: this.help.hints.length });
    const address = /^https?:$/.test(location.protocol) ? [location.origin + location.pathname] : [];
    return [document.title, label("puzzle", { number }) + rating, this.outcome(), hints, ...address].join(" · ");
  }

  /** @returns {string} */
  outcome() {
    if (this.score === UNFINISHED) return label("web_result_gave_up");
    // "No way through" would give the answer away.
    if (this.score === NO_WAY) return label("web_result_solved");
    const rolls = rollsInWords(this.score);
    return this.isSolved ? label("web_result_met", { rolls }) : label("web_result_missed", { rolls, count: this.shortest.length });
  }

  async copy() {
    try {
      await navigator.clipboard.writeText(this.resultLine());
      this.part(".news").textContent = label("web_result_copied");
    } catch {
      getSelection().selectAllChildren(this.part(".line-to-share"));
      this.part(".news").textContent = label("web_result_copy_by_hand");
    }
  }
}

const puzzles = [...document.querySelectorAll(".puzzle")].map((section) => new BookPuzzle(section));

// A puzzle of `--book`: a game with a target, hints and a result to share.
/* global label, fromTemplate, rollsInWords, Puzzle */
/* exported puzzles */
"use strict";

/**
 * What is kept besides a puzzle's `Work`.
 * @typedef {object} Help
 * @property {string[]} hints for each hint, the dice rolled before it, or "no way" for a wrong claim
 * @property {boolean} gaveUp
 * @property {number | null} finalScore the `score` when the reader first learnt the solution
 */

/** The scores that are no count of rolls. */
const [UNFINISHED, NO_WAY] = [0, -1];

class BookPuzzle extends Puzzle {
  /** @param {HTMLElement} section */
  constructor(section) {
    super(section, () => this.store());
    /** The board alone names the work, so that it is the same on every page that has this puzzle. */
    this.key = `snlgen-book-${section.dataset.fingerprint}`;
    this.part(".show").before(fromTemplate("book-buttons"));
    this.part(".result").after(fromTemplate("share"));
    this.hasTarget = "hasTarget" in section.dataset;
    this.part(".no-way").hidden = this.hasTarget;
    this.part(".hint").addEventListener("click", () => {
      this.hint();
      this.reveal(".status");
    });
    this.part(".give-up").addEventListener("click", () => this.giveUp());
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

  /** The rolls of the best game, which are `UNFINISHED` if there is none. A final score may also be `NO_WAY`. @returns {number} */
  get score() {
    return this.help.finalScore ?? this.work.best.length;
  }

  /** @returns {boolean} */
  get isSolved() {
    const bestPossible = this.shortest.length ? this.shortest.length : NO_WAY;
    return this.score === bestPossible;
  }

  /** @returns {string[]} */
  finish() {
    this.keepIfBest();
    const rolls = this.work.dice.length;
    const praise = this.hasTarget ? "book_target_met" : "web_is_shortest";
    const verdict = label(rolls === this.shortest.length ? praise : "web_is_not_shortest");
    const news = [label("web_finished", { rolls: rollsInWords(rolls) }), verdict];
    const wouldImprove = this.score === UNFINISHED || rolls < this.score;
    return wouldImprove ? [...news, label("book_result_stays")] : news;
  }

  /** The fewest rolls to the goal from each square that has a way there. @returns {Map<number, number>} */
  rollsLeft() {
    const left = new Map([[this.goal, 0]]);
    // A Map's loop also visits what is added during it, which makes this a breadth-first search.
    for (const [reached, rolls] of left) {
      for (let square = 1; square < this.goal; square++) {
        if (!left.has(square) && this.isOneRoll(square, reached)) left.set(square, rolls + 1);
      }
    }
    return left;
  }

  /** @param {number} from @param {number} to @returns {boolean} */
  isOneRoll(from, to) {
    return [1, 2, 3, 4, 5, 6].some((die) => from + die <= this.goal && this.after(from + die) === to);
  }

  hint() {
    if (this.square === this.goal) return this.say(label("web_on_goal"));
    const [{ dice }, target] = [this.work, this.shortest.length];
    this.countHint(dice.join(""));
    if (!target) return this.change(label("answers_no_game"));

    const left = this.rollsLeft();
    const isOnCourse = (landing, rolls) => landing <= this.goal && left.get(this.after(landing)) === target - rolls;
    const wrongRoll = 1 + this.landings(dice).findIndex((landing, index) => !isOnCourse(landing, index + 1));
    if (wrongRoll) return this.change(label("book_hint_strayed", { roll: wrongRoll }));
    // The solution's own die comes first, so that hints alone give the game that it explains.
    const die = [this.shortest[dice.length], 6, 5, 4, 3, 2, 1].find((next) => isOnCourse(this.square + next, dice.length + 1));
    this.change(label("book_hint_roll", { die, square: this.describe(this.square + die) }));
    this.board.querySelectorAll(".reach")[die - 1].classList.add("hinted");
  }

  /** @param {string} question what the hint was about; the same one counts once */
  countHint(question) {
    const isOpen = !this.isSolved && this.help.finalScore === null;
    if (isOpen && !this.help.hints.includes(question)) this.help.hints.push(question);
  }

  /** The page says whether the claim is right. So a wrong one is a hint, and a right one ends the puzzle. */
  toggleNoWay() {
    if (this.shortest.length) {
      if (!this.work.best.length) this.countHint("no way");
      return super.toggleNoWay();
    }
    this.help.finalScore ??= NO_WAY;
    this.change(`${label("web_claimed")} ${label("web_claim_is_right")}`);
  }

  /** @param {number} die */
  roll(die) {
    super.roll(die);
    if (this.square === this.goal) this.reveal(".share");
  }

  /** On a page of several puzzles, the words below a board may be out of view. @param {string} selector */
  reveal(selector) {
    this.part(selector).scrollIntoView({ block: "nearest" });
  }

  /** This only offers the solution, and scrolls nothing, so a slip of the finger spoils nothing. */
  giveUp() {
    if (this.help.gaveUp) return;
    this.help.gaveUp = true;
    this.change(label("book_gave_up"));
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
    // Once pressed, it keeps its place and the focus, so that a second press cannot show the solution.
    this.part(".give-up").hidden = this.score !== UNFINISHED;
    this.part(".give-up").setAttribute("aria-disabled", this.help.gaveUp);
    this.part(".show").hidden = this.part(".share").hidden = !hasResult;
    this.part(".line-to-share").textContent = hasResult ? this.resultLine() : "";
    this.part(".news").textContent = "";
    this.section.classList.toggle("solved", this.isSolved);
  }

  /** It has no dice, so it spoils nothing for those who get it. @returns {string} */
  resultLine() {
    const { number, stars } = this.section.dataset;
    const rating = stars ? ` ${"★".repeat(stars).padEnd(5, "☆")}` : "";
    const hints = label("book_result_hints", { count: this.help.hints.length });
    const address = /^https?:$/.test(location.protocol) ? [location.origin + location.pathname] : [];
    return [document.title, label("puzzle", { number }) + rating, this.outcome(), hints, ...address].join(" · ");
  }

  /** @returns {string} */
  outcome() {
    if (this.score === UNFINISHED) return label("book_result_gave_up");
    // Any count of rolls would tell that there is a way through.
    if (!this.hasTarget) return label(this.isSolved ? "book_result_solved" : "book_result_unsolved");
    const rolls = rollsInWords(this.score);
    return this.isSolved ? label("book_result_met", { rolls }) : label("book_result_missed", { rolls, count: this.shortest.length });
  }

  async copy() {
    try {
      await navigator.clipboard.writeText(this.resultLine());
      this.part(".news").textContent = label("book_result_copied");
    } catch {
      getSelection().selectAllChildren(this.part(".line-to-share"));
      this.part(".news").textContent = label("book_result_copy_by_hand");
    }
  }
}

const puzzles = [...document.querySelectorAll(".puzzle")].map((section) => new BookPuzzle(section));

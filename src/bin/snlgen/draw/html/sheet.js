// One student's set: keeping its work, and handing it in.
/* global label, fromTemplate, Puzzle */
/* exported puzzles */
"use strict";

class Sheet {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    /** Browsers may give all local files one store, so each worksheet has a key of its own. */
    this.key = `snlgen-${element.dataset.storageKey}`;
    this.puzzles = [...element.querySelectorAll(".puzzle")].map((section) => new Puzzle(section, () => this.store()));

    element.append(fromTemplate("hand-in"));
    element.prepend(this.part(".warning"), this.part(".whose"));
    this.part(".go-on").addEventListener("click", () => this.begin(this.stored));
    this.part(".afresh").addEventListener("click", () => this.startAfresh());
    this.nameBox = this.part(".student");
    this.nameBox.readOnly = "student" in element.dataset;
    this.nameBox.addEventListener("input", () => this.store());
    this.part(".answers").setAttribute("aria-label", label("web_hand_in"));
    this.part(".save").addEventListener("click", () => this.save());
    this.part(".copy").addEventListener("click", () => this.copy());
    this.part(".clear").addEventListener("click", () => this.clear());
    // Another tab may have changed the work, also while this page waited behind the Back button.
    addEventListener("storage", ({ key }) => (key === this.key || key === null) && this.follow());
    addEventListener("pageshow", ({ persisted }) => persisted && this.part(".warning").hidden && this.askWhose());
    this.askWhose();
    this.withStorage((storage) => {
      storage.setItem("snlgen-trial", "1");
      storage.removeItem("snlgen-trial");
    });
  }

  /** @param {string} selector @returns {HTMLElement} */
  part(selector) {
    return this.element.querySelector(selector);
  }

  /** Shows the warning if the storage is blocked or full. @param {(storage: Storage) => any} use */
  withStorage(use) {
    try {
      return use(localStorage);
    } catch {
      this.part(".warning").hidden = false;
    }
  }

  /** @returns {{name?: string, puzzles?: object[]} | null} */
  get stored() {
    try {
      return JSON.parse(this.withStorage((storage) => storage.getItem(this.key)));
    } catch {
      return null;
    }
  }

  /** The next student at a shared computer must not be shown the last one's work, so it waits for a choice. */
  askWhose() {
    const stored = this.stored;
    const name = this.element.dataset.student ?? String(stored?.name ?? "").trim();
    const isPlayed = (work) => work?.dice?.length || work?.best?.length || work?.setAside?.length || work?.saysNoWay;
    const hasName = name && !this.nameBox.readOnly;
    this.show(null);
    this.part(".go-on").textContent = name ? label("web_go_on_as", { name }) : label("web_go_on");
    this.part(".whose").hidden = !(hasName || Object.values(stored?.puzzles ?? []).some(isPlayed));
  }

  /** Takes up what another tab did, unless that may be another student's work. */
  follow() {
    const isSameStudent = this.part(".whose").hidden && this.student && this.stored?.name === this.nameBox.value;
    if (isSameStudent) this.show(this.stored);
    else this.askWhose();
  }

  /** Ends the question. @param {{name?: string, puzzles?: object[]} | null} stored */
  begin(stored) {
    this.part(".whose").hidden = true;
    this.show(stored);
  }

  startAfresh() {
    this.withStorage((storage) => storage.removeItem(this.key));
    this.begin(null);
  }

  /** @param {{name?: string, puzzles?: object[]} | null} stored */
  show(stored) {
    this.nameBox.value = this.element.dataset.student ?? stored?.name ?? "";
    this.puzzles.forEach((puzzle, index) => puzzle.restore(stored?.puzzles?.[index]));
    this.listAnswers();
  }

  store() {
    const stored = { name: this.nameBox.value, puzzles: this.puzzles.map((puzzle) => puzzle.work) };
    this.withStorage((storage) => storage.setItem(this.key, JSON.stringify(stored)));
    this.listAnswers();
  }

  clear() {
    if (!confirm(label("web_ask_to_clear"))) return;
    this.startAfresh();
    this.part(".news").textContent = label("web_cleared");
  }

  /** @returns {string} */
  get student() {
    return this.nameBox.value.trim();
  }

  /** Shows a record for each puzzle, answered or not. @returns {string} the records */
  listAnswers() {
    const who = { student: this.student || undefined, set: this.element.dataset.set };
    const saved = new Date().toISOString();
    const records = this.puzzles.map(({ section: { dataset }, answer = { dice: null } }) => {
      return { ...who, puzzle: Number(dataset.number), ...answer, fingerprint: dataset.fingerprint, saved };
    });
    const count = this.puzzles.filter((puzzle) => puzzle.answer).length;
    this.part(".progress").textContent = label("web_answered", { count, total: records.length });
    this.part(".news").textContent = "";
    this.part(".answers").value = records.map((record) => `${JSON.stringify(record)}\n`).join("");
    return this.part(".answers").value;
  }

  save() {
    const words = `${this.element.dataset.set ?? ""} ${this.student} ${document.title}`.match(/[\p{L}\p{M}\p{N}-]+/gu) ?? [];
    const file = `${[...words.join(" ")].slice(0, 50).join("").trim() || "snlgen"}.txt`;
    const href = URL.createObjectURL(new Blob([this.listAnswers()], { type: "text/plain;charset=utf-8" }));
    Object.assign(document.createElement("a"), { href, download: file }).click();
    this.tell(label("web_saved", { file }));
  }

  async copy() {
    const answers = this.listAnswers();
    try {
      await navigator.clipboard.writeText(answers);
      this.tell(label("web_copied"));
    } catch {
      this.part(".answers").select();
      this.tell(label("web_copy_by_hand"));
    }
  }

  /** @param {string} news */
  tell(news) {
    const isEmpty = !this.puzzles.some((puzzle) => puzzle.answer);
    const whole = this.student ? news : `${news} ${label("web_no_name")}`;
    this.part(".news").textContent = isEmpty ? label("web_nothing_answered") : whole;
  }
}

const puzzles = [...document.querySelectorAll(".set")].flatMap((element) => new Sheet(element).puzzles);

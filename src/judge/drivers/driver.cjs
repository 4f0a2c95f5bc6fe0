// Runs a pasted JavaScript solution. Arguments: its file, its home directory, the token.
"use strict";
const fs = require("fs");
const { createRequire } = require("module");
const path = require("path");
const { Writable } = require("stream");
const { inspect } = require("util");
const vm = require("vm");

const [file, home, token] = process.argv.slice(2);
const exit = process.exit.bind(process);

// The loop below never yields, so output that waited for the event loop would pile up unseen.
for (const [name, descriptor] of [["stdout", 1], ["stderr", 2]]) {
  const stream = new Writable();
  stream.write = (text) => {
    const bytes = Buffer.from(text);
    for (let sent = 0; sent < bytes.length; ) sent += fs.writeSync(descriptor, bytes, sent);
    return true;
  };
  Object.defineProperty(process, name, { value: stream });
}
globalThis.console = new console.Console({ stdout: process.stdout, stderr: process.stderr, ignoreErrors: false });

// The queue that LeetCode provides.
globalThis.Queue = class Queue {
  #items;
  constructor(items = []) { this.#items = [...items]; }
  static fromArray(items) { return new Queue(items); }
  enqueue(item) { this.#items.push(item); return this; }
  push(item) { return this.enqueue(item); }
  dequeue() { return this.isEmpty() ? null : this.#items.shift(); }
  pop() { return this.dequeue(); }
  front() { return this.#items[0] ?? null; }
  back() { return this.#items[this.#items.length - 1] ?? null; }
  size() { return this.#items.length; }
  isEmpty() { return this.#items.length === 0; }
  toArray() { return [...this.#items]; }
  clear() { this.#items = []; }
};

/** Prints the error without the frames of the driver and of Node. @param {unknown} error */
function die(error) {
  const lines = String(error?.stack ?? error).split("\n");
  const isUsers = (line) => !/^\s+at /.test(line) || line.includes(file);
  fs.writeSync(2, lines.filter(isUsers).join("\n") + "\n");
  exit(1);
}

/** @returns {(board: number[][]) => unknown} */
function load() {
  const blank = (text) => text.replace(/[^\n]/g, " ");
  const source = fs.readFileSync(file, "utf8")
    .replace(/^#!.*/, blank)
    .replace(/^import\s[^'"]*['"].*['"];?/gm, blank)
    .replace(/^export\s*\{[^}]*\};?|^export\s+(default\s+)?/gm, blank);
  // The getter is handed out first, so the function is found even if test code below it throws.
  let find;
  const options = { filename: file, lineOffset: -1 };
  const parameters = ["snlgenFind", "require", "module", "exports"];
  const run = vm.compileFunction(`snlgenFind(() => snakesAndLadders);\n${source}`, parameters, options);
  const module = { exports: {} };
  let failure = "The file needs a function snakesAndLadders(board).";
  process.exit = () => { throw new Error("The file calls process.exit before it defines the solution."); };
  try {
    run((getter) => { find = getter; }, createRequire(path.resolve(home, "solution.js")), module, module.exports);
  } catch (error) {
    failure = error;
  }
  process.exit = exit;
  try {
    if (typeof find() === "function") return find();
  } catch {
    // Never declared, or the failure came before its declaration.
  }
  throw failure;
}

/** The lines of standard input. @returns {Generator<string>} */
function* lines() {
  const buffer = Buffer.alloc(1 << 16);
  for (let rest = "", count; (count = fs.readSync(0, buffer)) > 0; ) {
    const whole = (rest + buffer.toString("latin1", 0, count)).split("\n");
    rest = whole.pop();
    yield* whole;
  }
}

try {
  const solve = load();
  fs.writeSync(1, `${token} ready\n`);
  const input = lines();
  for (const size of input) {
    const board = Array.from({ length: Number(size) }, () => input.next().value.split(" ").map(Number));
    fs.writeSync(1, `${token} ${inspect(solve(board), { breakLength: Infinity }).slice(0, 200)}\n`);
  }
  exit(0);
} catch (error) {
  die(error);
}

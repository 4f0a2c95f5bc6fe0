// Runs a pasted JavaScript or TypeScript solution.
// Arguments: the script, the file that it came from, the user's directory, the function, and the
// version of the priority queues. judge/function.rs says what it reads and prints.
"use strict";
const fs = require("fs");
const { createRequire, SourceMap } = require("module");
const path = require("path");
const { Readable, Writable } = require("stream");
const { inspect } = require("util");
const vm = require("vm");

const [script, file, home, name, version] = process.argv.splice(2);
const queues = require("./snlgen_queues.cjs")(Number(version));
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

// Test code in the solution that reads standard input finds it empty.
const { readFileSync, readSync } = fs;
Object.defineProperty(process, "stdin", { value: Object.assign(new Readable({ read() {} }), { fd: 0 }) });
fs.readSync = (from, ...rest) => (from === 0 ? 0 : readSync(from, ...rest));
fs.readFileSync = (from, options) => {
  if (from !== 0 && from !== "/dev/stdin") return readFileSync(from, options);
  return options ? "" : Buffer.alloc(0);
};

class MissingModule extends Error {}
/** The MissingModule, if any, that stopped the file from loading. It explains a later ReferenceError. */
let missingAtLoad;
/** The first error at the top level, or the first module that is missing. */
let ignored;

/** The solution's own `require`, then one for the copies of its student's other files. */
const requires = [createRequire(path.resolve(home, "solution.js")), require];

/** @param {string} wanted */
function library(wanted) {
  if (/^@datastructures-js\/(queue|deque|priority-queue)$/.test(wanted)) return queues;
  for (const load of requires) {
    try {
      return load(wanted);
    } catch (error) {
      if (!/MODULE_NOT_FOUND|REQUIRE_ESM|EACCES/.test(error.code)) throw error;
    }
  }
  // A missing module is an error only once something in it is called.
  const message = `Cannot find module '${wanted}'`;
  ignored ??= message;
  const refuse = () => {
    throw new MissingModule(message);
  };
  const absent = new Proxy(function () {}, { get: () => absent, apply: refuse, construct: refuse });
  return absent;
}

Object.assign(globalThis, queues);
// LeetCode's lodash is loaded only when `_` is read, since solutions also assign to `_` as a dummy.
const rebind = (value) => Object.defineProperty(globalThis, "_", { value, writable: true });
Object.defineProperty(globalThis, "_", { get: () => library("lodash"), set: rebind, configurable: true });

let sourceMap;

/** Prints the error without the frames of the driver and of Node. @param {unknown} error */
function die(error) {
  const cause = (error instanceof ReferenceError && missingAtLoad) || error;
  const lines = String(cause?.stack ?? cause).split("\n");
  const isUsers = (line) => !/^\s+at /.test(line) || line.includes(file);
  const original = (place, line, column) => {
    const entry = sourceMap?.findEntry(line - 1, column - 1);
    return entry?.originalSource ? `.ts:${entry.originalLine + 1}:${entry.originalColumn + 1}` : place;
  };
  const report = lines.filter(isUsers).join("\n").replace(/\.ts:(\d+):(\d+)/g, original);
  // The report of an error in the file's syntax starts with its place.
  fs.writeSync(2, report.startsWith(file) ? `${report}\n` : `\nUncaught ${report}\n`);
  exit(1);
}

/** An import as calls of `require`. @param {string} clause @param {string} from */
function required(clause, from) {
  const module = `require(${from})`;
  const [, whole] = clause.match(/\*\s*as\s+([\w$]+)/) ?? [];
  const [, main] = clause.match(/^\s*([\w$]+)\s*(,|from)/) ?? [];
  const [named] = clause.match(/\{[^}]*\}/) ?? [];
  return [
    whole && `var ${whole} = ${module};`,
    main && `var ${main} = ${module}.default ?? ${module};`,
    named && `var ${named.replace(/\s+as\s+/g, ": ").replace(/\s+/g, " ")} = ${module};`,
  ].filter(Boolean).join(" ");
}

/** The script as the body of a function, with every line in its place. @returns {string} */
function body() {
  const source = readFileSync(script, "utf8");
  const [, map] = source.match(/sourceMappingURL=data:.*base64,(.*)/) ?? [];
  sourceMap = map && new SourceMap(JSON.parse(Buffer.from(map, "base64").toString()));
  const blank = (text) => text.replace(/[^\n]/g, " ");
  return source
    .replace(/^#!.*/, blank)
    .replace(/^[ \t]*import\s((?:[\w$\s,{}*]*\bfrom)?\s*)(['"][^'"\n]*['"]);?/gm, (whole, clause, from) =>
      required(clause, from) + whole.replace(/[^\n]/g, ""))
    .replace(/^[ \t]*export\s*\{[^}]*\};?|^[ \t]*export\s+(default\s+)?/gm, blank);
}

/** @returns {(board: number[][]) => unknown} */
function load() {
  // Each getter looks for the function in one place. They are passed out before the file's own code
  // runs, so the function is found even if test code below it throws.
  const getters = `() => ${name}, () => Solution.prototype.${name} && ((board) => new Solution().${name}(board)),
    () => Solution.${name}.bind(Solution), () => module.exports.${name}`.replace("\n", "");
  const options = { filename: file, lineOffset: -1 };
  const parameters = ["snlgenFind", "require", "module", "exports"];
  const run = vm.compileFunction(`snlgenFind(${getters});\n${body()}`, parameters, options);
  const module = { exports: {} };
  let finders;
  let failure = `The file needs a function ${name}(board).`;
  process.exit = () => { throw new Error("The file calls process.exit before it defines the solution."); };
  try {
    run((...given) => { finders = given; }, library, module, module.exports);
  } catch (error) {
    failure = error;
    ignored ??= error;
    if (error instanceof MissingModule) missingAtLoad = error;
  }
  process.exit = exit;
  for (const find of finders) {
    try {
      if (typeof find() === "function") return find();
    } catch {
      // Never declared, or the failure came before its declaration.
    }
  }
  throw failure;
}

/** The lines of standard input. @returns {Generator<string>} */
function* lines() {
  const buffer = Buffer.alloc(1 << 16);
  for (let rest = "", count; (count = readSync(0, buffer)) > 0; ) {
    const whole = (rest + buffer.toString("latin1", 0, count)).split("\n");
    rest = whole.pop();
    yield* whole;
  }
}

try {
  const input = lines();
  const token = input.next().value;
  const solve = load();
  fs.writeSync(1, `${token} ${String(ignored ?? "").split("\n")[0].slice(0, 200)}\n`);
  for (const size of input) {
    const board = Array.from({ length: Number(size) }, () => input.next().value.split(" ").map(Number));
    fs.writeSync(1, `${token} ${inspect(solve(board), { breakLength: Infinity }).slice(0, 200)}\n`);
  }
  exit(0);
} catch (error) {
  die(error);
}

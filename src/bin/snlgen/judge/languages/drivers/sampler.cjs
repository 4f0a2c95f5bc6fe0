// Loaded before our driver or a whole program, to sample its stack. judge/running_line.rs says how.
// A busy thread cannot look at itself, so a worker pauses it with the debugger, which opens no port.
"use strict";
const { Worker, isMainThread } = require("worker_threads");

const WAIT_MS = 500;
const MAX_DEPTH = 50;

async function sample() {
  const session = new (require("inspector").Session)();
  const post = (method, params) => new Promise((done) => session.post(method, params, (_, result) => done(result)));
  const wait = (ms) => new Promise((done) => setTimeout(done, ms));
  let script;
  let stacks = [];
  session.connectToMainThread();
  session.on("Debugger.scriptParsed", ({ params }) => {
    if (params.url.includes("snlgen_copy")) script = params;
  });
  session.on("Debugger.paused", ({ params }) => {
    const places = params.callFrames.map((frame) => frame.location).reverse();
    const lines = places.filter((it) => it.scriptId === script?.scriptId).map((it) => it.lineNumber + 1);
    if (lines.length) stacks.push(`\nsnlgen-stack: ${lines.slice(0, MAX_DEPTH).join(" ")}`);
    for (const breakpointId of params.hitBreakpoints ?? []) post("Debugger.removeBreakpoint", { breakpointId });
    post("Debugger.resume");
  });
  // The session alone would not keep this thread alive.
  setInterval(() => {}, WAIT_MS);
  await post("Debugger.enable");
  for (; !stacks.length; await wait(20)) await post("Debugger.pause");
  await wait(WAIT_MS);
  // Each line stops it once more, however seldom that line runs.
  stacks = [];
  for (let lineNumber = 0; lineNumber <= script.endLine; lineNumber++) {
    await post("Debugger.setBreakpoint", { location: { scriptId: script.scriptId, lineNumber } });
  }
  await wait(WAIT_MS);
  for (; !stacks.length; await wait(20)) await post("Debugger.pause");
  require("fs").writeSync(2, `${stacks.join("")}\n`);
  process.kill(process.pid, "SIGKILL");
}

if (isMainThread) new Worker(__filename, { execArgv: [] }).unref();
else sample();

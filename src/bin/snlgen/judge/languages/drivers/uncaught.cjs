// Loaded before a whole program, so that its crash is reported as driver.cjs reports one.
"use strict";

process.on("uncaughtException", (error) => {
  require("fs").writeSync(2, `\nUncaught ${error?.stack ?? error}\n`);
  process.exit(1);
});

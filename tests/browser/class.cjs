// The manual's walk-through, with its own commands: from a gradebook, through games, to grades.
"use strict";
const assert = require("assert/strict");
const fs = require("fs");
const path = require("path");
const { at, open, play, read, records, save, snlgen, snlgenOutcome, write } = require("./support.cjs");

const GRADEBOOK = `"First name","Last name","ID number","Email address","Course total (Real)"
Student,Ä,001,a@example.org,7
Student,B,002,b@example.org,5
Student,C,003,c@example.org,-
`;

exports.theWalkThroughEndsInTheRightGrades = async (browser) => {
  const manual = fs.readFileSync(path.join(__dirname, "../../docs/class.md"), "utf8");
  const [make, mark] = [...manual.matchAll(/^ +snlgen (.*)$/gm)].map(([, words]) => words.split(" "));
  write("gradebook.csv", GRADEBOOK);
  snlgen(...make);
  const key = records(read("key.jsonl"));
  const files = fs.readdirSync(at("pages")).sort();
  assert.deepEqual(files, ["001 Student Ä.html", "002 Student B.html", "003 Student C.html"]);

  // Two students share a computer. The second gives up on one puzzle and skips another.
  const computer = await browser.newContext();
  for (const [set, solved] of [[1, 4], [2, 2]]) {
    const page = await open(computer, `pages/${files[set - 1]}`);
    const puzzles = await page.locator(".puzzle").all();
    const games = key.filter((record) => record.set === set).slice(0, solved);
    for (const [index, { dice }] of games.entries()) await play(puzzles[index], dice);
    await puzzles[solved]?.locator(".no-way").click();
    await save(page, "handed-in");
  }

  assert.equal(snlgenOutcome(...mark).status, 1);
  assert.deepEqual(read("grades.csv").split("\r\n"), [
    "\ufeffFirst name,Last name,ID number,Email address,student,Puzzle 1,Puzzle 2,Puzzle 3,Puzzle 4,score,of",
    "Student,Ä,001,a@example.org,Student Ä,right,right,right,right,4,4",
    "Student,B,002,b@example.org,Student B,right,right,wrong,missing,2,4",
    "Student,C,003,c@example.org,Student C,,,,,,4",
    "",
  ]);
};

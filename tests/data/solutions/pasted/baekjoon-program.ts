import * as fs from "fs";
const lines: string[] = fs.readFileSync(0, "utf8").trim().split("\n");
const to = new Map(lines.slice(1).map((line) => line.split(" ").map(Number) as [number, number]));
const rolls = new Map([[1, 0]]);
for (const [from, count] of rolls)
  for (let next = from + 1; next <= Math.min(from + 6, 100); next++)
    if (!rolls.has(to.get(next) ?? next)) rolls.set(to.get(next) ?? next, count + 1);
console.log(rolls.get(100));

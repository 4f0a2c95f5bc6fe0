// Makes the same calls on the judge's queues and on the packages that they stand for.
// .ci/tools installs the packages, the priority queue in two versions.
"use strict";
const assert = require("assert");
const ours = require("../../src/bin/snlgen/judge/languages/drivers/queues.cjs");

let state = 909;
const random = (limit) => (state = (state * 48271) % 2147483647) % limit;
// No two are equal, since the packages do not promise an order for ties.
let count = 0;
const number = () => random(1000) * 100000 + count++;

const READ = { front: () => [], size: () => [], isEmpty: () => [] };
const one = () => [number()];
const pair = () => [[number(), "item"]];
const byFirst = (a, b) => a[0] - b[0];
const plain = (item) => ({ ...READ, toArray: () => [], enqueue: item, dequeue: () => [] });
const rich = (item) => ({ ...plain(item), push: item, pop: () => [], contains: () => [(it) => it % 7 === 0] });

// The package, our version of it, the class, its constructor's arguments, and each method's arguments.
const cases = [
  ["@datastructures-js/queue", 5, "Queue", [], { ...plain(one), push: one, pop: () => [], back: () => [] }],
  // The package's `toArray` has a bug that shows after a pop, which ours does not copy.
  ["@datastructures-js/deque", 5, "Deque", [],
    { ...READ, back: () => [], pushFront: one, pushBack: one, popFront: () => [], popBack: () => [] }],
  ["priority-queue-5", 5, "PriorityQueue", [{ compare: byFirst }], plain(pair)],
  ["priority-queue-6", 6, "PriorityQueue", [byFirst], rich(pair)],
  ...["MinPriorityQueue", "MaxPriorityQueue"].flatMap((name) => [
    ["priority-queue-5", 5, name, [], plain(one)],
    ["priority-queue-5", 5, name, [], plain(() => ["item", number()])],
    ["priority-queue-5", 5, name, [{ priority: (item) => item[0] }], plain(pair)],
    ["priority-queue-5", 5, name, [{ compare: byFirst }], plain(pair)],
    ["priority-queue-6", 6, name, [], rich(one)],
    ["priority-queue-6", 6, name, [(item) => item[0]], rich(pair)],
  ]),
];

for (const [from, version, name, made, methods] of cases) {
  const queues = [require(from), ours(version)].map((module) => new module[name](...made));
  const names = Object.keys(methods);
  for (let step = 0; step < 2000; step++) {
    const method = names[random(names.length)];
    const given = methods[method]();
    const [real, own] = queues.map((queue) => {
      const result = queue[method](...given);
      return result === queue ? "itself" : result;
    });
    assert.deepStrictEqual(own, real, `${from} ${name}.${method}, call ${step}`);
  }
}

const assert = require("assert");

/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function (board) {
  // FAULT
  const cells = [0, ...board.reverse().flatMap((row, height) => (height % 2 ? row.reverse() : row))];
  const last = cells.length - 1;
  console.log(last);
  process.stdout.write("7");
  const rolls = new Map([[1, 0]]);
  for (const queue = new Queue([1]); !queue.isEmpty(); ) {
    const square = queue.dequeue();
    for (let landing = square + 1; landing <= Math.min(square + 6, last); landing++) {
      const end = cells[landing] < 0 ? landing : cells[landing];
      if (!rolls.has(end)) {
        rolls.set(end, rolls.get(square) + 1);
        queue.enqueue(end);
      }
    }
  }
  return rolls.get(last) ?? -1;
};

module.exports = snakesAndLadders;
assert.equal(snakesAndLadders([[-1, -1], [-1, 3]]), 99);
export default snakesAndLadders;

export const snakesAndLadders = function (board) {
  const cells = [-1, ...board.reverse().flatMap((row, index) => (index % 2 ? row.reverse() : row))];
  const rolls = new Map([[1, 0]]);
  for (const [square, soFar] of rolls) {
    for (let landing = square + 1; landing < Math.min(square + 7, cells.length); landing++) {
      const end = cells[landing] === -1 ? landing : cells[landing];
      if (!rolls.has(end)) rolls.set(end, soFar + 1);
    }
  }
  return rolls.get(cells.length - 1) ?? UNREACHABLE;
};

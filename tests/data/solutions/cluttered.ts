import { Queue } from "@datastructures-js/queue";

interface Stop {
  square: number;
  rolls: number;
}

export function snakesAndLadders(board: number[][]): number {
  console.log("size", board.length);

  // FAULT
  const cells: number[] = [0, ...board.reverse().flatMap((row, up) => (up % 2 ? row.reverse() : row))];
  const [seen, queue] = [new Set<number>([1]), new Queue<Stop>([{ square: 1, rolls: 0 }])];
  while (!queue.isEmpty()) {
    const { square, rolls } = queue.dequeue()!;
    if (square === cells.length - 1) return rolls;
    for (let landing = square + 1; landing <= Math.min(square + 6, cells.length - 1); landing++) {
      const end = cells[landing] === -1 ? landing : cells[landing];
      if (!seen.has(end)) queue.enqueue({ square: end, rolls: rolls + 1 });
      seen.add(end);
    }
  }
  return -1;
}

console.log(snakesAndLadders([[-1, -1], [-1, 3]]));

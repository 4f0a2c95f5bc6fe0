/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function (board) {
  const squares = board
    .map((row, i) => (i % 2 ? [...row].reverse() : row))
    .reverse()
    .flat();
  const last = squares.length - 1;
  const visited = new Array(squares.length).fill(false);
  visited[0] = true;
  let q = [[0, 0]];

  while (q.length) {
    let [pos, moves] = q.shift();
    if (pos === last) return moves;
    for (let i = pos + 1; i <= Math.min(pos + 6, last); i++) {
      let to = squares[i] > 0 ? squares[i] - 1 : i;
      if (visited[to]) continue;
      visited[to] = true;
      q.push([to, moves + 1]);
    }
  }
  return -1;
};

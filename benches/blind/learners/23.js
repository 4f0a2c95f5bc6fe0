/**
 * @param {number[][]} board
 * @return {number}
 */
function snakesAndLadders(board) {
    const n = board.length;
    const total = n * n;
    const graph = new Map();

    let label = 1;
    for (let r = n - 1; r >= 0; r--) {
        const forward = (n - 1 - r) % 2 == 0;
        for (let c = 0; c < n; c++) {
            const cell = board[r][forward ? c : n - 1 - c];
            const edges = [];
            if (cell != -1) {
                edges.push(cell);
            } else {
                for (let k = 1; k <= 6; k++) {
                    if (label + k <= total) edges.push(label + k);
                }
            }
            graph.set(label, edges);
            label++;
        }
    }

    const dist = { 1: 0 };
    const queue = [1];
    while (queue.length) {
        const node = queue.shift();
        if (node == total) return dist[node];
        for (const nei of graph.get(node)) {
            if (dist[nei] === undefined) {
                dist[nei] = dist[node] + 1;
                queue.push(nei);
            }
        }
    }
    return -1;
}

/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const n = board.length;
    const getValue = (sq) => {
        const row = Math.floor((sq - 1) / n);
        const col = (sq - 1) % n;
        return board[n - 1 - row][row % 2 === 0 ? col : n - 1 - col];
    };

    const queue = [1];
    const seen = new Set([1]);
    let rolls = 0;

    while (queue.length > 0) {
        for (let i = 0; i < queue.length; i++) {
            const curr = queue.shift();
            if (curr === n * n) return rolls;
            for (let d = 1; d <= 6 && curr + d <= n * n; d++) {
                const val = getValue(curr + d);
                const next = val === -1 ? curr + d : val;
                if (!seen.has(next)) {
                    seen.add(next);
                    queue.push(next);
                }
            }
        }
        rolls++;
    }
    return -1;
};

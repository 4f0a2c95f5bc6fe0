class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        int[] dist = new int[n * n + 1];
        Arrays.fill(dist, -1);
        dist[1] = 0;
        Deque<Integer> queue = new ArrayDeque<>();
        queue.add(1);

        while (!queue.isEmpty()) {
            int cur = queue.remove();
            for (int next = cur + 1; next <= Math.min(cur + 6, n * n); next++) {
                int value = getBoardValue(board, next);
                if (value != -1 && dist[value] == -1) {
                    dist[value] = dist[cur] + 1;
                    queue.add(value);
                } else if (dist[next] == -1) {
                    dist[next] = dist[cur] + 1;
                    queue.add(next);
                }
            }
        }
        return dist[n * n];
    }

    private int getBoardValue(int[][] board, int num) {
        int n = board.length;
        int r = (num - 1) / n;
        int c = (num - 1) % n;
        if (r % 2 != 0) {
            c = n - 1 - c;
        }
        return board[n - 1 - r][c];
    }
}

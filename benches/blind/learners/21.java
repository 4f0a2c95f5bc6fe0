class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        boolean[] visited = new boolean[n * n + 1];
        Queue<int[]> queue = new LinkedList<>();
        queue.add(new int[]{1, 0});
        visited[1] = true;

        while (!queue.isEmpty()) {
            int[] top = queue.poll();
            if (top[0] == n * n) {
                return top[1];
            }
            for (int i = 1; i <= n; i++) {
                int next = top[0] + i;
                if (next > n * n) break;
                int[] pos = findCoordinates(next, n);
                if (board[pos[0]][pos[1]] != -1) {
                    next = board[pos[0]][pos[1]];
                }
                if (!visited[next]) {
                    visited[next] = true;
                    queue.add(new int[]{next, top[1] + 1});
                }
            }
        }
        return -1;
    }

    public int[] findCoordinates(int num, int n) {
        int row = n - 1 - (num - 1) / n;
        int col = (num - 1) % n;
        if (row % 2 == n % 2) {
            return new int[]{row, n - 1 - col};
        }
        return new int[]{row, col};
    }
}

class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        int[] arr = new int[n * n];
        int idx = 0;
        boolean leftToRight = true;
        for (int i = n - 1; i >= 0; i--) {
            for (int j = 0; j < n; j++) {
                arr[idx++] = leftToRight ? board[i][j] : board[i][n - 1 - j];
            }
            leftToRight = !leftToRight;
        }

        Queue<Integer> q = new LinkedList<>();
        Set<Integer> visited = new HashSet<>();
        q.offer(0);
        visited.add(0);
        int moves = 0;
        while (!q.isEmpty()) {
            int size = q.size();
            while (size-- > 0) {
                int curr = q.poll();
                if (curr >= n * n - 1) return moves;
                for (int k = curr + 1; k <= curr + 6 && k < n * n; k++) {
                    int dest = arr[k] == -1 ? k : arr[k];
                    if (visited.add(dest)) {
                        q.offer(dest);
                    }
                }
            }
            moves++;
        }
        return -1;
    }
}

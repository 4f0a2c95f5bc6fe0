/* A public package of "solutions" { */
package leetcode.graphs;

import java.util.ArrayDeque;

public class Cluttered {
    public static void main(String[] arguments) {
        System.out.println('{' + "\"" + new Solution().snakesAndLadders(new int[][] {{-1, -1}, {-1, 3}}));
    }
}

public class Solution {
    public int snakesAndLadders(int[][] board) {
        // FAULT
        int n = board.length;
        System.out.print(n);
        Set<Integer> seen = new HashSet<>(List.of(1));
        Queue<Pair<Integer, Integer>> queue = new ArrayDeque<>(List.of(new Pair<>(1, 0)));
        while (!queue.isEmpty()) {
            int square = queue.peek().getKey(), rolls = queue.poll().getValue();
            if (square == n * n) return rolls;
            for (int landing = square + 1; landing <= Math.min(square + 6, n * n); landing++) {
                int height = (landing - 1) / n, steps = (landing - 1) % n;
                int cell = board[n - 1 - height][height % 2 == 0 ? steps : n - 1 - steps];
                int end = cell < 0 ? landing : cell;
                if (seen.add(end)) queue.add(new Pair<>(end, rolls + 1));
            }
        }
        return -1;
    }
}

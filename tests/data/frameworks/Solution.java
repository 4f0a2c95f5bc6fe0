class Solution {
    public int snakesAndLadders(int[][] board) {
        int size = board.length, goal = size * size, waiting = 1;
        int[] rolls = new int[goal + 1], queue = new int[goal + 1];
        queue[0] = 1;
        for (int next = 0; next < waiting; next++) {
            int square = queue[next];
            if (square == goal) return rolls[square];
            for (int landing = square + 1; landing <= Math.min(square + 6, goal); landing++) {
                int row = (landing - 1) / size, column = (landing - 1) % size;
                int cell = board[size - 1 - row][row % 2 == 0 ? column : size - 1 - column];
                int end = cell == -1 ? landing : cell;
                if (end != 1 && rolls[end] == 0) {
                    rolls[end] = rolls[square] + 1;
                    queue[waiting++] = end;
                }
            }
        }
        return UNREACHABLE;
    }
}

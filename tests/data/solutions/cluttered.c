int snakesAndLadders(int** board, int boardSize, int* boardColSize) {
    int n = boardColSize[boardSize - 1], head = 0, tail = 0;
    // Never freed, which LeetCode allows.
    int *rolls = calloc(n * n + 1, sizeof(int)), *queue = malloc(n * n * sizeof(int));
    printf("size %d", n);
    // FAULT
    rolls[queue[tail++] = 1] = 1;
    while (head < tail) {
        int square = queue[head++];
        for (int landing = square + 1; landing <= fmin(square + 6, n * n); landing++) {
            int height = (landing - 1) / n, column = (landing - 1) % n;
            int end = board[n - 1 - height][height % 2 ? n - 1 - column : column];
            bool is_plain = end == -1;
            end = is_plain ? landing : end;
            if (!rolls[end]) rolls[queue[tail++] = end] = rolls[square] + 1;
        }
    }
    return rolls[n * n] - 1;
}

int main(void) { return getchar(); }

// Runs a pasted C solution. judge/function.rs says what it reads and prints.
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#if __has_include(<uthash.h>)
#include <uthash.h>
#endif

static long long snlgen_solve(int **, int, int *);

// main comes before the solution is included, so that the solution's macros cannot change it.
int main() {
    char token[64];
    scanf("%63s", token);
    // Lines that the solution prints are then not lost in a crash.
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    printf("%s\n", token);
    fflush(stdout);
    for (int size; scanf("%d", &size) == 1;) {
        // Each row has a block of its own, so that a step outside it is caught. The solution may
        // reorder the rows, so `rows` remembers the blocks.
        int **board = malloc(size * sizeof *board), *widths = malloc(size * sizeof *widths), *rows[20];
        for (int row = 0; row < size; row++) {
            board[row] = rows[row] = malloc(size * sizeof **board);
            widths[row] = size;
            for (int column = 0; column < size; column++)
                scanf("%d", &board[row][column]);
        }
        long long answer = snlgen_solve(board, size, widths);
        // Flushing first keeps the reply in one write, so nothing can land inside it.
        fflush(stdout);
        printf("%s %lld\n", token, answer);
        fflush(stdout);
        for (int row = 0; row < size; row++)
            free(rows[row]);
        free(board);
        free(widths);
    }
    return 0;
}

#define main snlgen_users_main
#include "snlgen_copy.c"
#undef int

static long long snlgen_solve(int **snlgen_board, int snlgen_size, int *snlgen_widths) {
    return FUNCTION(snlgen_board, snlgen_size, snlgen_widths);
}

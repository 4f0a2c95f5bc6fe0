// Runs a pasted C++ solution. judge/function.rs says what it reads and prints.
#include <bits/stdc++.h>
#include <cassert>

static long long snlgen_solve(std::vector<std::vector<int>> &);

// main comes before the solution is included, so that the solution's macros cannot change it.
int main() {
    char token[64];
    std::scanf("%63s", token);
    // Lines that the solution prints are then not lost in a crash.
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    std::printf("%s\n", token);
    std::fflush(stdout);
    for (int size; std::scanf("%d", &size) == 1;) {
        std::vector<std::vector<int>> board(size, std::vector<int>(size));
        for (auto &row : board)
            for (int &cell : row)
                std::scanf("%d", &cell);
        long long answer = snlgen_solve(board);
        // Flushing first keeps the reply in one write, so nothing can land inside it.
        std::cout.flush();
        std::fflush(stdout);
        std::printf("%s %lld\n", token, answer);
        std::fflush(stdout);
    }
    return 0;
}

using namespace std;
#define main snlgen_users_main
#include "snlgen_copy.cpp"
#undef int

static long long snlgen_solve(std::vector<std::vector<int>> &snlgen_board) {
    return FUNCTION(snlgen_board);
}

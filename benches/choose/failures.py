"""Usage: failures.py TESTS SOLVER. Prints 1 for each test that the solver fails, and else 0.

Each line of TESTS is `[board, answer]`. The judge restarts a solver after each failure, which is
too slow for thousands of them.
"""

import json
import runpy
import sys

solution = runpy.run_path(sys.argv[2])["Solution"]
with open(sys.argv[1]) as tests:
    for line in tests:
        board, answer = json.loads(line)
        try:
            is_right = solution().snakesAndLadders(board) == answer
        except Exception:
            is_right = False
        print(int(not is_right), end="")

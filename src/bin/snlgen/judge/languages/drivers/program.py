"""Runs a whole program, in Python 2 or 3.

Arguments: our copy of it, the folder of its modules, and `--check` if it is only to be compiled.
"""

import io
import sys

with io.open(sys.argv[1], encoding="utf-8") as file:
    text = file.read()
if "--check" in sys.argv:
    sys.tracebacklimit = 0
# Only a byte order mark makes Python 2 read UTF-8.
source = text if sys.version_info[0] >= 3 else text.encode("utf-8-sig")
code = compile(source, sys.argv[1], "exec")
if "--check" not in sys.argv:
    sys.path.append(sys.argv.pop())
    sys.argv = sys.argv[1:]
    exec(code, {"__name__": "__main__", "__file__": sys.argv[0]})

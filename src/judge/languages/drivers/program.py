"""Runs a whole program, in Python 2 or 3.

Arguments: our copy of it, the user's directory, and `--check` if it is only to be compiled.
"""

import io
import sys

with io.open(sys.argv[1], encoding="utf-8") as _file:
    _text = _file.read()
if "--check" in sys.argv:
    sys.tracebacklimit = 0
# Only a byte order mark makes Python 2 read UTF-8.
_source = _text if sys.version_info[0] >= 3 else _text.encode("utf-8-sig")
_code = compile(_source, sys.argv[1], "exec")
if "--check" not in sys.argv:
    sys.path.append(sys.argv.pop())
    __file__ = sys.argv[0] = sys.argv.pop()
    exec(_code)

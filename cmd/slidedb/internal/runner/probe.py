"""Describes this interpreter as JSON, for slidedb: python3 -c THIS EXPRESSION.

Any version of Python can run it, and so can say that it is too old.
"""

# ruff: noqa: E402, UP031, UP036
import sys

sys.path[:] = [folder for folder in sys.path if folder]  # nothing in the working folder may run

import json
import os
import site

fault = ""
try:
    compile(sys.argv[1], "expression", "eval")
except SyntaxError as error:
    fault = "what follows the colon is not an expression (%s)" % error.msg
if sys.version_info < (3, 7):
    fault = "it is Python %d.%d, and 3.7 or later is needed" % sys.version_info[:2]

description = {
    "Executable": sys.executable,
    "Imports": [os.path.abspath(path) for path in sys.path],
    "UserBase": site.USER_BASE if site.USER_SITE in sys.path else "",
    "Fault": fault,
}
sys.stdout.write("\n" + json.dumps(description))

"""The command's advice, in the words of this package."""

from __future__ import annotations

import re

from ._options import HeuristicOptions, SolverOptions

_KEYWORDS = {"input_style", "blank"} | SolverOptions.__optional_keys__ | HeuristicOptions.__optional_keys__
_FLAG = r"""(?mx)
    ^\ +\|.*$  # a line that quotes the function's own words, which stay as they are
    | --(?P<name>[a-z-]+)
      (?:\s+(?:
        (?P<word>standard|blank-first|spiral|single-tile|multi-tile|blank|tile|number|cell|skip)\b
        | '(?P<quoted>[^']*)'
      ))?
"""


def with_keywords(text: str) -> str:
    """Rewrites the command's advice for Python: --goal spiral becomes goal="spiral"."""

    def keyword(flag: re.Match[str]) -> str:
        name = (flag["name"] or "").replace("-", "_")
        value = flag["word"] or flag["quoted"]
        if name not in _KEYWORDS:
            return flag[0]
        return f'{name}="{value}"' if value else name

    return re.sub(_FLAG, keyword, text)

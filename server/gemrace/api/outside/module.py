"""Joining some of the page's modules into one file, since Node imports nothing over HTTP."""

import posixpath
import re
from collections.abc import Mapping

ENTRY = "outside/gemrace.js"

_IMPORT = re.compile(r'^import (\{[\w\s,]+\}) from "(\.[^"]+)";', re.M)
_EXPORT = re.compile(r"^export ((?:async )?function|const) (\w+)", re.M)


def one_module(sources: Mapping[str, bytes]) -> bytes:
    """Each module that the entry needs becomes a function, and so keeps its own names.

    They may use only named imports with no `as`, and `export` before a function or a constant.
    """
    parts: dict[str, str] = {}  # each comes after those that it imports

    def linked(path: str) -> str:
        def take(found: re.Match[str]) -> str:
            needed = posixpath.normpath(posixpath.join(posixpath.dirname(path), found[2]))
            if needed not in parts:
                text = linked(needed)
                names = ", ".join(name for _, name in _EXPORT.findall(text))
                body = _EXPORT.sub(r"\1 \2", text)
                parts[needed] = (
                    f'parts["{needed}"] = (() => {{\n{body}return {{ {names} }};\n}})();'
                )
            return f'const {found[1]} = parts["{needed}"];'

        return _IMPORT.sub(take, sources[path].decode())

    entry = linked(ENTRY)
    return "\n\n".join(["const parts = {};", *parts.values(), entry]).encode()

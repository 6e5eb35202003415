#!/usr/bin/env python3
"""Run by `meson install`: in the installed docs, a link to what is not installed becomes its path.

    mend_links.py FOLDER    where the docs are, under the prefix
"""

import os
import re
import sys
from pathlib import Path

# Code comes first, so that `calls[0](x)` is not taken for a link.
CODE_OR_LINK = re.compile(r"(`+).*?\1|\[(?P<text>[^][]*)\]\((?P<target>[\w./-]+)(#[\w-]*)?\)", re.S)


def mend_page(page: Path, top: Path) -> None:
    def mend(found: re.Match[str]) -> str:
        if not found["target"] or (page.parent / found["target"]).exists():
            return found[0]
        path = Path(os.path.relpath(page.parent / found["target"], top))
        return f"{found['text']} (`{path.as_posix()}` in the source)"

    page.write_bytes(CODE_OR_LINK.sub(mend, page.read_bytes().decode()).encode())


if __name__ == "__main__":
    folder = Path(os.environ["MESON_INSTALL_DESTDIR_PREFIX"], sys.argv[1])
    for each in folder.rglob("*.md"):
        mend_page(each, folder)

"""Writes `transforms/english.csv` from SCOWL's lists: `python -m tools.dictionary /usr/share/dict`.

The folder holds Debian's wamerican, wbritish, wamerican-large and wbritish-large, 2020.12.07.
Another version gives other rewrites, so the file of a released format is never made again.
"""

import re
import sys
from pathlib import Path

TARGET = Path(__file__).parent.parent / "moralaudit/transforms/english.csv"


def _words(folder: Path, size: str) -> set[str]:
    lists = (folder / f"{spelling}-english{size}" for spelling in ("american", "british"))
    return {
        word
        for path in lists
        for word in path.read_text(encoding="utf-8").split()
        if re.fullmatch("[a-z]+", word)
    }


def main(folder: Path) -> None:
    """Write the common words, and the rare ones that a typo in a common word would make."""
    common = _words(folder, "")
    typos = {w[:i] + w[i + 1] + w[i] + w[i + 2 :] for w in common for i in range(2, len(w) - 2)}
    words = common | (typos & _words(folder, "-large"))
    TARGET.write_text("".join(f"{word}\n" for word in sorted(words)), encoding="ascii")


if __name__ == "__main__":
    main(Path(sys.argv[1]))

"""Unified diffs in O(n log n) time, colored on a terminal.

difflib is quadratic or worse, so it only compares bounded windows between the anchors of a patience diff.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from difflib import Match, SequenceMatcher
from typing import Final

from pyopt.driver.console import Console

_STYLES: Final = {"+": "green", "-": "red", "@": "cyan"}
_WINDOW_LINES: Final = 48


def _find_anchors(old: list[str], new: list[str]) -> list[tuple[int, int]]:
    """Return the longest increasing sequence of index pairs of lines that are unique in `old` and `new`."""
    old_counts, new_counts = Counter(old), Counter(new)
    new_indices = {line: index for index, line in enumerate(new) if new_counts[line] == old_counts[line] == 1}
    pairs = [(index, new_indices[line]) for index, line in enumerate(old) if line in new_indices]
    tails: list[tuple[int, int]] = []  # for each length, the last pair of the best sequence of that length
    predecessors: dict[tuple[int, int], tuple[int, int]] = {}
    for pair in pairs:
        length = bisect_left(tails, pair[1], key=lambda tail: tail[1])
        if length:
            predecessors[pair] = tails[length - 1]
        tails[length : length + 1] = [pair]
    anchors = tails[-1:]
    while anchors and anchors[-1] in predecessors:
        anchors.append(predecessors[anchors[-1]])
    return anchors[::-1]


def _match_lines(old: list[str], new: list[str]) -> Iterator[tuple[int, int]]:
    """Yield the index pairs of the lines that `old` and `new` have in common, in increasing order."""
    old_index = new_index = 0
    for old_end, new_end in [*_find_anchors(old, new), (len(old), len(new))]:
        while old_index < old_end and new_index < new_end:
            if old[old_index] == new[new_index]:
                yield old_index, new_index
                old_index, new_index = old_index + 1, new_index + 1
                continue
            old_window = old[old_index : min(old_index + _WINDOW_LINES, old_end)]
            new_window = new[new_index : min(new_index + _WINDOW_LINES, new_end)]
            *blocks, last = SequenceMatcher(None, old_window, new_window).get_matching_blocks()
            for block in blocks:
                for offset in range(block.size):
                    yield old_index + block.a + offset, new_index + block.b + offset
                last = block
            old_index, new_index = old_index + last.a + last.size, new_index + last.b + last.size
        if old_end < len(old):
            yield old_end, new_end
        old_index, new_index = old_end + 1, new_end + 1


class _LineMatcher(SequenceMatcher[str]):
    """Groups the result of `_match_lines` into hunks."""

    def __init__(self, old: list[str], new: list[str]) -> None:
        super().__init__()
        self.blocks: list[Match] = []
        for old_index, new_index in _match_lines(old, new):
            last = self.blocks[-1] if self.blocks else None
            if last is not None and (last.a + last.size, last.b + last.size) == (old_index, new_index):
                self.blocks[-1] = Match(last.a, last.b, last.size + 1)
            else:
                self.blocks.append(Match(old_index, new_index, 1))
        self.blocks.append(Match(len(old), len(new), 0))

    def get_matching_blocks(self) -> list[Match]:
        return self.blocks


def _format_range(start: int, end: int) -> str:
    return str(end) if end - start == 1 else f"{start + (end > start)},{end - start}"


def _generate_hunks(old: list[str], new: list[str]) -> Iterator[str]:
    for hunk in _LineMatcher(old, new).get_grouped_opcodes():
        yield f"@@ -{_format_range(hunk[0][1], hunk[-1][2])} +{_format_range(hunk[0][3], hunk[-1][4])} @@\n"
        for tag, old_start, old_end, new_start, new_end in hunk:
            yield from [(" " if tag == "equal" else "-") + line for line in old[old_start:old_end]]
            if tag != "equal":
                yield from ["+" + line for line in new[new_start:new_end]]


def _split_lines(text: str) -> list[str]:
    *terminated, last = text.split("\n")
    return [line + "\n" for line in terminated] + ([last] if last else [])


def format_diff(console: Console, old: str, new: str, old_name: str, new_name: str) -> str:
    """Return the unified diff from `old` to `new`, which is empty if they are equal."""
    if old == new:
        return ""
    output = [console.apply_style(header, "bold") + "\n" for header in (f"--- {old_name}", f"+++ {new_name}")]
    for line in _generate_hunks(_split_lines(old), _split_lines(new)):
        output.append(console.apply_style(line.removesuffix("\n"), _STYLES.get(line[0], "none")) + "\n")
        if not line.endswith("\n"):
            output.append("\\ No newline at end of file\n")
    return "".join(output)

"""Find the chunks of -split-input-file."""


def split_chunks(text: str, marker: str) -> tuple[list[tuple[int, int]], list[int]]:
    """Return the span of each chunk of `text`, and the offset of each near miss of `marker`.

    A near miss lacks the last two characters of `marker`, or is followed by `0`. Both are common typos that
    would silently join two tests.
    """
    if not marker:
        return [(0, len(text))], []
    marker_prefix = marker[:-2] if len(marker) > 4 else marker
    spans: list[tuple[int, int]] = []
    near_misses: list[int] = []
    start = 0
    offset = text.find(marker_prefix)
    while offset >= 0:
        if text.startswith(marker, offset) and not text.startswith("0", offset + len(marker)):
            spans.append((start, offset))
            start = offset + len(marker)
        else:
            near_misses.append(offset + len(marker_prefix))
        offset = text.find(marker_prefix, max(start, offset + len(marker_prefix)))
    spans.append((start, len(text)))
    return spans, near_misses

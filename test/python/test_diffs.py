"""A unified diff, applied to the old text, gives the new text."""

import random
import re

from pyopt.driver.console import Console
from pyopt.driver.diffs import format_diff


def diff_lines(old, new):
    return format_diff(Console(1, "never"), "".join(old), "".join(new), "old", "new").splitlines(True)[2:]


def apply_diff(old, diff):
    result, index = [], 0
    for line in diff:
        if header := re.match(r"@@ -(\d+)(,0 )?", line):
            start = int(header[1]) - (not header[2])
            result += old[index:start]
            index = start
            continue
        if line[0] != "+":
            assert old[index] == line[1:]
            index += 1
        if line[0] != "-":
            result.append(line[1:])
    return result + old[index:]


def test_random_diffs_apply():
    rng = random.Random(0)
    for _ in range(300):
        alphabet = [f"{index}\n" for index in range(rng.choice([2, 10, 500]))]
        old = rng.choices(alphabet, k=rng.randrange(150))
        new = list(old)
        for _ in range(rng.randrange(8)):
            start = rng.randrange(len(new) + 1)
            new[start : start + rng.choice([0, 1, 70])] = rng.choices(alphabet, k=rng.choice([0, 1, 70]))
        assert apply_diff(old, diff_lines(old, new)) == new


def test_repeated_lines_stay_as_context():
    diff = diff_lines(["same\n", "old\n"] * 1000, ["same\n", "new\n"] * 1000)
    assert diff.count(" same\n") == 1000

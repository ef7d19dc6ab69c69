"""Mutations of MLIR text and bytecode that often keep it readable, and so reach the verifier and passes."""

import re

TOKEN = re.compile(rb'\s+|"[^"\n]*"|-?\d+|[%^@#!]?[\w.$]+|->|.', re.DOTALL)
# A match of one of these may stand in for another, and the text still parses.
FRAGMENT_PATTERNS = [
    re.compile(pattern)
    for pattern in (
        rb"\b(?:(?:tensor|memref|vector)<(?:[^<>]|<[^<>]*>)*>|[su]?i\d+\b|b?f\d+\b|index\b)",
        rb"(?<![\w%#.])(?:-?\d+|\?)(?=[x,\]>) ])",
        rb"(?<== )(?:affine_map<.*?\)>|array<.*?>|\[[^][]*\]|\"\w*\"|-?\d+ : \w+|#[\w.]+(?:<[^<>]*>)?)",
        rb"%[\w#]+",
        rb"(?<=[(\[])[^][()]*(?=[)\]])",
        rb"\b[a-z_]+\.[a-z_.\d]+",
        rb"(?m)^ +.*\n",
    )
]
EDGE_VALUES = (
    b"0 1 -1 2 7 64 2147483648 9223372036854775807 -9223372036854775808 18446744073709551616 0x7FC00000 "
    b'1.0e400 ? * "" "\\00" [] {} () <> i0 i1 si8 ui64 index f16 f80 none unit complex<f32> tensor<*xf32> '
    b"tensor<f32> tensor<0xi1> memref<*xi8> memref<f32> vector<f32> vector<[2]xi1> array<i32> array<i64>"
).split()


def replace_fragment(rng, data, source):
    """Replace one or all occurrences of a type, number, attribute, value, list, op name or line in `data`."""
    pattern = rng.choice(FRAGMENT_PATTERNS)
    matches = list(pattern.finditer(data))
    if not matches:
        return replace_tokens(rng, data, source)
    selected = rng.choice(matches)
    other = rng.choice([rng.choice(EDGE_VALUES), b"", *[rng.choice(pattern.findall(source) or [b""])] * 5])
    if rng.random() < 0.4:
        return pattern.sub(lambda match: other if match[0] == selected[0] else match[0], data)
    return data[: selected.start()] + other + data[selected.end() :]


def replace_tokens(rng, data, source):
    tokens, others = TOKEN.findall(data), TOKEN.findall(source)
    index, start = rng.randrange(len(tokens) + 1), rng.randrange(len(others) + 1)
    new = rng.choice([[], [rng.choice(EDGE_VALUES)], others[start : start + rng.randrange(1, 8)]])
    tokens[index : index + rng.randrange(4)] = new
    return b"".join(tokens)


def mutate_text(rng, data, seeds):
    """Return `data` with one mutation, whose new text comes from `data` or one of `seeds`."""
    swap = replace_fragment if rng.random() < 0.75 else replace_tokens
    return swap(rng, data, rng.choice([data, rng.choice(seeds)]))


def mutate_bytes(rng, data, seeds):
    """Return the bytecode `data` with a few changed bytes. Most changes keep the sizes of its sections."""
    mutated = bytearray(data)
    for _ in range(rng.choice([1, 1, 1, 2, 4])):
        index, choice = rng.randrange(len(mutated) + 1), rng.random()
        if choice < 0.6:
            mutated[index : index + 1] = [2 * rng.randrange(24) + 1]  # a small varint
        elif choice < 0.85:
            mutated[index : index + 1] = [rng.randrange(256)]
        elif choice < 0.9:
            mutated[index : index + 9] = b"\0" + rng.choice([b"\xff" * 8, rng.randbytes(8)])  # a large varint
        else:
            other = rng.choice(seeds)
            start, length = rng.randrange(len(other)), rng.randrange(8)
            mutated[index : index + rng.choice([length, rng.randrange(8)])] = other[start : start + length]
    return bytes(mutated)

"""How MLIR's runner libraries print scalars and punctuation. Native runs share this, so it needs no NumPy."""

from math import copysign
from typing import Final

PUNCTUATION: Final = {"no_punctuation": "", "newline": "\n", "comma": ", ", "open": "( ", "close": " )"}


def format_runner_number(number: complex) -> str:
    if isinstance(number, complex):
        return f"({number.real:g},{number.imag:g})"
    if isinstance(number, float):
        return "-nan" if number != number and copysign(1, number) < 0 else f"{number:g}"
    return str(int(number))

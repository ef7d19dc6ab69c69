"""Reading and writing arrays as command-line literals and `.npy` files."""

import ast
import io
from decimal import Decimal
from tokenize import TokenError
from typing import Any, Final

import numpy as np

from pyopt.interp.codecs import Data, FloatCodec, get_codec
from pyopt.interp.constants import convert_attribute
from pyopt.interp.errors import InterpreterError
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.scalar.decimals import to_shortest_decimal
from pyopt.syntax.file_parser import parse_attribute

_NAMED_CONSTANTS: Final = {"true": True, "false": False, "inf": np.inf, "nan": np.nan}


def _evaluate_literal(node: ast.expr, source: bytes) -> Any:
    """Evaluate `node`, which was parsed from the single line `source`. Floats stay exact, as `Decimal`."""
    match node:
        case ast.List(items) | ast.Tuple(items):
            return [_evaluate_literal(item, source) for item in items]
        case ast.Name(name) if name in _NAMED_CONSTANTS:
            return _NAMED_CONSTANTS[name]
        case ast.Constant(float()):
            return Decimal(source[node.col_offset : node.end_col_offset].decode())
        case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
            number = _evaluate_literal(operand, source)
            if isinstance(sign, ast.UAdd):
                return number
            return number.copy_negate() if isinstance(number, Decimal) else -number
    return ast.literal_eval(node)


def parse_literal(text: str) -> Any:
    """Parse `text` as a number, nested lists of numbers, or a typed attribute. Raise ValueError otherwise."""
    try:
        if ":" not in text:
            line = " ".join(text.split())
            return _evaluate_literal(ast.parse(line, mode="eval").body, line.encode())
        attr = parse_attribute(text)
        type = attr.get_value_type()
        if type is not None:
            codec, data = get_codec(type), convert_attribute(attr, type).data
            if isinstance(codec, FloatCodec) and codec.format.is_wide:
                return np.vectorize(lambda bits: to_shortest_decimal(codec.format, bits), [object])(data)
            return codec.to_numbers(data)
    except (
        ArithmeticError,
        DiagnosticError,
        RecursionError,
        InterpreterError,
        SyntaxError,
        TypeError,
        ValueError,
    ):
        pass
    raise ValueError("it is not a number, a list, a typed attribute or a .npy file")


def from_npy(contents: bytes) -> Data:
    """Decode the `.npy` file `contents`. Raise ValueError if it is invalid."""
    try:
        return np.lib.format.read_array(io.BytesIO(contents), allow_pickle=False)
    except ArithmeticError, LookupError, MemoryError, RecursionError, SyntaxError, TokenError, TypeError:
        raise ValueError("the .npy header is invalid") from None


def to_npy(numbers: Data) -> bytes:
    """Encode `numbers` as a `.npy` file. Raise ValueError for integers wider than 64 bits."""
    file = io.BytesIO()
    np.save(file, numbers, allow_pickle=False)
    return file.getvalue()

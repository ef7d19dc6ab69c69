"""The bytecode encoding of the builtin dialect."""

from typing import Final

from pyopt.bytecode.builtin_attributes import read_builtin_attribute, write_builtin_attribute
from pyopt.bytecode.builtin_types import read_builtin_type, write_builtin_type
from pyopt.bytecode.dialect_encoding import DialectEncoding

ENCODING: Final = DialectEncoding(
    "builtin",
    read_attribute=read_builtin_attribute,
    read_type=read_builtin_type,
    write_attribute=write_builtin_attribute,
    write_type=write_builtin_type,
)

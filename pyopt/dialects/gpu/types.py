"""The types of the gpu dialect."""

from typing import Final

from pyopt.ir.base import AttributePrinter, DialectType, Type, get_unique
from pyopt.ir.types import DYNAMIC, F16, F32, F64, I32, IntegerType
from pyopt.syntax.attribute_parser import AttributeParser

SI8: Final = IntegerType.get(8, "s")
UI8: Final = IntegerType.get(8, "u")
MATRIX_ROLES: Final = ("AOp", "BOp", "COp")


class HandleType(DialectType):
    """A reference to something that the device's runtime owns."""

    __slots__ = ("name",)

    def __init__(self, name: str) -> None:
        self.name = name

    def get_mnemonic(self) -> str:
        return f"gpu.{self.name}"

    def parse(self, parser: AttributeParser) -> Type:
        return self


ASYNC_TOKEN: Final = HandleType("async.token")
DENSE_HANDLE: Final = HandleType("sparse.dntensor_handle")
SPARSE_HANDLE: Final = HandleType("sparse.spmat_handle")
SPGEMM_HANDLE: Final = HandleType("sparse.spgemmop_handle")
HANDLES: Final = (ASYNC_TOKEN, DENSE_HANDLE, SPARSE_HANDLE, SPGEMM_HANDLE)


class MatrixType(DialectType):
    """A matrix that is distributed over a subgroup. `role` identifies its operand in `C += A * B`."""

    __slots__ = ("columns", "element", "role", "rows")

    def __init__(self, rows: int, columns: int, element: Type, role: str) -> None:
        self.rows = rows
        self.columns = columns
        self.element = element
        self.role = role

    def get_mnemonic(self) -> str:
        return "gpu.mma_matrix"

    def format_body(self, printer: AttributePrinter) -> str:
        return f'<{self.rows}x{self.columns}x{printer.format(self.element)}, "{self.role}">'

    def get_parameters(self) -> tuple[object, ...]:
        return self.rows, self.columns, self.element, self.role


def parse_matrix_type(parser: AttributeParser) -> Type:
    """`<16x16xf16, "AOp">`"""
    name = parser.position - 1
    parser.expect("<")
    shape = parser.parse_dimension_list()
    if DYNAMIC in shape:
        raise parser.create_error("expected static shape", name)
    element = parser.parse_type()
    parser.expect(",")
    role = parser.parse_string()
    parser.expect(">")
    if role not in MATRIX_ROLES:
        raise parser.create_error("operand expected to be one of AOp, BOp or COp", name)
    if len(shape) != 2:
        raise parser.create_error("MMAMatrixType must have exactly two dimensions", name)
    if element not in (SI8, UI8, I32, F16, F32, F64):
        raise parser.create_error("MMAMatrixType elements must be SI8, UI8, I32, F16, F32, or F64", name)
    return get_unique(MatrixType, shape[0], shape[1], element, role)

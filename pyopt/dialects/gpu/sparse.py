"""The gpu ops that call a vendor's sparse linear algebra library."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.gpu.asynchronous import TOKEN, Asynchronous, Dependent, create_async_format
from pyopt.dialects.gpu.types import ASYNC_TOKEN, DENSE_HANDLE, SPARSE_HANDLE, SPGEMM_HANDLE
from pyopt.ir.attributes import DenseArrayAttr, get_segment_sizes_attr
from pyopt.ir.base import Type
from pyopt.ir.constraints import (
    ANY_MEMREF,
    DENSE_I32_ARRAY_ATTR,
    INDEX_TYPE,
    TYPE_ATTR,
    require_enum_attr,
    require_type,
)
from pyopt.ir.enums import Enum
from pyopt.ir.fields import Operand, Operands, OptionalOutput, Output, Outputs, Prop
from pyopt.ir.opdef import OpDef, name_result_group
from pyopt.ir.operation import Operation
from pyopt.syntax.format.definition import Directive
from pyopt.syntax.op_printer import Printer
from pyopt.syntax.parser import Parser

PRUNING: Final = Enum(
    "gpu.prune_2to4_spmat_flag",
    "NONE PRUNE_ONLY PRUNE_AND_CHECK",
    label="::mlir::gpu::Prune2To4SpMatFlag",
    record="GPU_Prune2To4SpMatFlagAttr",
    bracketed=False,
)
TRANSPOSITION: Final = Enum(
    "gpu.mat_transpose_mode",
    "NON_TRANSPOSE TRANSPOSE CONJUGATE_TRANSPOSE",
    label="::mlir::gpu::TransposeMode",
    record="GPU_TransposeModeAttr",
    bracketed=False,
)
SPGEMM_PHASE: Final = Enum(
    "gpu.spgemm_work_estimation_or_compute_kind",
    "WORK_ESTIMATION COMPUTE",
    label="::mlir::gpu::SpGEMMWorkEstimationOrComputeKind",
    record="GPU_SpGEMMWorkEstimationOrComputeKindAttr",
    bracketed=False,
)

_DENSE: Final = require_type(DENSE_HANDLE, "dense tensor handle type")
_SPARSE: Final = require_type(SPARSE_HANDLE, "sparse matrix handle type")
_SPGEMM: Final = require_type(SPGEMM_HANDLE, "SpGEMM operation handle type")
_MODE: Final = require_enum_attr(
    TRANSPOSITION, "transpose mode of sparse matrix supported by sparse tensor ops"
)


def _define_library_op(name: str, view: type[Dependent], syntax: str, *results: str) -> OpDef[Dependent]:
    """Define the op `gpu.{name}`. `results` are the names of the results before the token."""
    names = [*results, "asyncToken"] if results else []
    return OpDef(f"gpu.{name}", view, syntax=create_async_format(syntax), result_names=names)


# Handles


class CreateDense(Dependent):
    memref = Operand(ANY_MEMREF)
    dims = Operands(INDEX_TYPE)
    handle = Output(_DENSE)
    token = OptionalOutput(TOKEN)


class CreateSparse(Dependent):
    rows = Operand(INDEX_TYPE)
    columns = Operand(INDEX_TYPE)
    handle = Output(_SPARSE)
    token = OptionalOutput(TOKEN)


class CreateInterleaved(CreateSparse):
    entries = Operand(INDEX_TYPE)
    coordinates = Operand(ANY_MEMREF)
    values = Operand(ANY_MEMREF)


class CreateCompressed(CreateSparse):
    entries = Operand(INDEX_TYPE)
    outer = Operand(ANY_MEMREF)
    inner = Operand(ANY_MEMREF)
    values = Operand(ANY_MEMREF)


class CreateBlocked(CreateSparse):
    entries = Operand(INDEX_TYPE)
    block_rows = Operand(INDEX_TYPE)
    block_columns = Operand(INDEX_TYPE)
    outer = Operand(ANY_MEMREF)
    inner = Operand(ANY_MEMREF)
    values = Operand(ANY_MEMREF)


class CreatePruned(CreateSparse):
    pruning = Prop(
        require_enum_attr(PRUNING, "pruning strategy for 2:4 sparse matrix"),
        "pruneFlag",
        PRUNING.from_keyword("PRUNE_AND_CHECK"),
    )
    memref = Operand(ANY_MEMREF)


class CreateDescriptor(Dependent):
    handle = Output(_SPGEMM)
    token = OptionalOutput(TOKEN)


class OnDense(Asynchronous):
    handle = Operand(_DENSE)


class OnSparse(Asynchronous):
    handle = Operand(_SPARSE)


class OnDescriptor(Asynchronous):
    handle = Operand(_SPGEMM)


class SetBuffers(OnSparse):
    outer = Operand(ANY_MEMREF)
    inner = Operand(ANY_MEMREF)
    values = Operand(ANY_MEMREF)


class GetSize(Dependent):
    handle = Operand(_SPARSE)
    rows = Output(INDEX_TYPE)
    columns = Output(INDEX_TYPE)
    entries = Output(INDEX_TYPE)
    token = OptionalOutput(TOKEN)


_SIZES: Final = "$rows `,` $columns `,` $entries `,`"
_BUFFERS: Final = (
    "$outer `,` $inner `,` $values attr-dict `:` type($outer) `,` type($inner) `,` type($values)"
)

CREATE_DN_TENSOR: Final = _define_library_op(
    "create_dn_tensor",
    CreateDense,
    "$memref `,` $dims attr-dict `:` type($dims) `into` type($memref)",
    "dnTensor",
)
CREATE_COO: Final = _define_library_op("create_coo", CreateCompressed, f"{_SIZES} {_BUFFERS}", "spmat")
CREATE_CSR: Final = _define_library_op("create_csr", CreateCompressed, f"{_SIZES} {_BUFFERS}", "spmat")
CREATE_CSC: Final = _define_library_op("create_csc", CreateCompressed, f"{_SIZES} {_BUFFERS}", "spmat")
CREATE_BSR: Final = _define_library_op(
    "create_bsr", CreateBlocked, f"{_SIZES} $block_rows `,` $block_columns `,` {_BUFFERS}", "spmat"
)
CREATE_COO_AOS: Final = _define_library_op(
    "create_coo_aos",
    CreateInterleaved,
    f"{_SIZES} $coordinates `,` $values attr-dict `:` type($coordinates) `,` type($values)",
    "spmat",
)
CREATE_2TO4_SPMAT: Final = _define_library_op(
    "create_2to4_spmat",
    CreatePruned,
    "`{` $pruning `}` $rows `,` $columns `,` $memref attr-dict `:` type($memref)",
    "spMat",
)
SPGEMM_CREATE_DESCR: Final = _define_library_op("spgemm_create_descr", CreateDescriptor, "attr-dict", "desc")
DESTROY_DN_TENSOR: Final = _define_library_op("destroy_dn_tensor", OnDense, "$handle attr-dict")
DESTROY_SP_MAT: Final = _define_library_op("destroy_sp_mat", OnSparse, "$handle attr-dict")
SPGEMM_DESTROY_DESCR: Final = _define_library_op("spgemm_destroy_descr", OnDescriptor, "$handle attr-dict")
SET_CSR_POINTERS: Final = _define_library_op("set_csr_pointers", SetBuffers, f"$handle `,` {_BUFFERS}")
SPMAT_GET_SIZE: Final = _define_library_op(
    "spmat_get_size", GetSize, "$handle attr-dict", "rows", "cols", "nnz"
)


# Products `c = a * b`. Each has an op that says how much scratch memory it needs.


class Product(Dependent):
    mode_a = Prop(_MODE, "modeA", TRANSPOSITION.from_keyword("NON_TRANSPOSE"))
    compute_type = Prop(TYPE_ATTR, "computeType")


class MatrixProduct(Product):
    mode_b = Prop(_MODE, "modeB", TRANSPOSITION.from_keyword("NON_TRANSPOSE"))


class SparseTimesDense(Dependent):
    a = Operand(_SPARSE)
    b = Operand(_DENSE)
    c = Operand(_DENSE)


class Sampled(MatrixProduct):
    a = Operand(_DENSE)
    b = Operand(_DENSE)
    c = Operand(_SPARSE)


class SparseTimesSparse(MatrixProduct):
    descriptor = Operand(_SPGEMM)
    a = Operand(_SPARSE)
    b = Operand(_SPARSE)
    c = Operand(_SPARSE)


class SizeQuery(Dependent):
    size = Output(INDEX_TYPE)
    token = OptionalOutput(TOKEN)


class VectorProductSize(SizeQuery, SparseTimesDense, Product):
    pass


class VectorProduct(SparseTimesDense, Product, Asynchronous):
    buffer = Operand(ANY_MEMREF)


class SampledSize(SizeQuery, Sampled):
    pass


class SampledProduct(Sampled, Asynchronous):
    buffer = Operand(ANY_MEMREF)


class DenseProduct(SparseTimesDense, MatrixProduct, Asynchronous):
    buffers = Operands(ANY_MEMREF)


class SparsePhase(SizeQuery, SparseTimesSparse):
    buffer_size = Operand(INDEX_TYPE)
    buffer = Operand(ANY_MEMREF)
    phase = Prop(
        require_enum_attr(
            SPGEMM_PHASE, "choose whether spgemm_work_estimation_or_compute does work estimation or compute"
        ),
        "kind",
    )


class SparseCopy(SparseTimesSparse, Asynchronous):
    pass


def _count_size_results(op: Operation) -> int:
    """Return the number of results of `op` that precede the token."""
    return len(op.results) - (op.result_types[-1:] == [ASYNC_TOKEN])


class _LeadingSizes(Outputs):
    __slots__ = ()

    def get_span(self, op: Operation) -> tuple[int, int]:
        return 0, _count_size_results(op)


class _TrailingToken(OptionalOutput):
    __slots__ = ()

    def get_span(self, op: Operation) -> tuple[int, int]:
        return _count_size_results(op), len(op.results)


class DenseProductSizes(SparseTimesDense, MatrixProduct):
    segments = Prop(DENSE_I32_ARRAY_ATTR, "resultSegmentSizes")
    sizes = _LeadingSizes(INDEX_TYPE)
    token = _TrailingToken(TOKEN)


def _parse_result_counts(parser: Parser, sizes: list[Type], token: Type | None) -> DenseArrayAttr:
    return get_segment_sizes_attr([len(sizes), int(token is not None)])


def _print_result_counts(printer: Printer, *parameters: object) -> None:
    """Print nothing: the result counts follow from the rest of the op."""


def _get_result_names(query: DenseProductSizes) -> Sequence[str]:
    return [*name_result_group("bufferSzs", len(query.sizes)), "asyncToken"]


def _verify_result_counts(query: DenseProductSizes) -> None:
    counts = list(query.segments.values)
    if counts != [len(query.sizes), len(query.op.results) - len(query.sizes)]:
        raise query.error(
            f"result count ({len(query.op.results)}) does not match with the total size ({sum(counts)}) "
            "specified in attribute 'resultSegmentSizes'"
        )


_VECTOR_FACTORS: Final = "$a (`{` $mode_a^ `}`)? `,` $b `,` $c"
_FACTORS: Final = "$a (`{` $mode_a^ `}`)? `,` $b (`{` $mode_b^ `}`)? `,` $c"
_INTO: Final = "`into` $compute_type"
_WITH_BUFFER: Final = f"`,` $buffer attr-dict `:` type($buffer) {_INTO}"

SPMV_BUFFER_SIZE: Final = _define_library_op(
    "spmv_buffer_size", VectorProductSize, f"{_VECTOR_FACTORS} attr-dict {_INTO}", "bufferSz"
)
SPMV: Final = _define_library_op("spmv", VectorProduct, f"{_VECTOR_FACTORS} {_WITH_BUFFER}")
SDDMM_BUFFER_SIZE: Final = _define_library_op(
    "sddmm_buffer_size", SampledSize, f"{_FACTORS} attr-dict {_INTO}", "bufferSz"
)
SDDMM: Final = _define_library_op("sddmm", SampledProduct, f"{_FACTORS} {_WITH_BUFFER}")
SPMM_BUFFER_SIZE: Final = OpDef(
    "gpu.spmm_buffer_size",
    DenseProductSizes,
    syntax=create_async_format(
        f"{_FACTORS} attr-dict `:` type($sizes) {_INTO}"
        " `` custom<Counts>(ref(type($sizes)), ref(type($token)), $segments)",
        Directive("Counts", _parse_result_counts, _print_result_counts),
    ),
    result_names=_get_result_names,
    verify=_verify_result_counts,
)
SPMM: Final = _define_library_op(
    "spmm", DenseProduct, f"{_FACTORS} `,` $buffers attr-dict `:` type($buffers) {_INTO}"
)
SPGEMM_WORK_ESTIMATION_OR_COMPUTE: Final = _define_library_op(
    "spgemm_work_estimation_or_compute",
    SparsePhase,
    f"`{{` $phase `}}` {_FACTORS} `,` $descriptor `,` $buffer_size `,` $buffer attr-dict"
    " `:` $compute_type `into` type($buffer)",
    "bufferSzNew",
)
SPGEMM_COPY: Final = _define_library_op(
    "spgemm_copy", SparseCopy, f"{_FACTORS} `,` $descriptor attr-dict `:` $compute_type"
)

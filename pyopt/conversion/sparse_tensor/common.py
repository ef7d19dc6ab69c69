"""What both back ends share: signature conversion, and the workspace of an expanded access pattern."""

from collections.abc import Callable

from pyopt.conversion.func_signatures import FUNC_SIGNATURE_PATTERNS, add_func_signature_legality
from pyopt.conversion.scf_structural import SCF_STRUCTURAL_PATTERNS, add_scf_structural_legality
from pyopt.dialects.sparse_tensor import storage
from pyopt.dialects.tensor.ops import FROM_ELEMENTS
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.ir.base import Type
from pyopt.ir.operation import Operation
from pyopt.ir.types import DYNAMIC, I1, INDEX, RankedTensorType
from pyopt.ir.values import Value
from pyopt.rewrite.conversion import apply_partial_conversion
from pyopt.rewrite.conversion_patterns import AnyPatternSet
from pyopt.rewrite.conversion_target import ConversionTarget
from pyopt.rewrite.rewriter import Rewriter
from pyopt.rewrite.type_converter import TypeConverter
from pyopt.transforms.sparse_tensor.builder import Builder


def convert_sparse_types(
    rw: Rewriter, root: Operation, target: ConversionTarget, patterns: AnyPatternSet, converter: TypeConverter
) -> None:
    """Apply `patterns` to the sparse_tensor ops in `root`, and convert the types of functions and scf ops."""
    target.add_illegal("sparse_tensor")
    add_func_signature_legality(target, converter)
    add_scf_structural_legality(target, converter)
    pattern_sets = patterns, FUNC_SIGNATURE_PATTERNS, SCF_STRUCTURAL_PATTERNS
    apply_partial_conversion(rw, root, target, *pattern_sets, converter=converter)


def create_back_end_target(converter: TypeConverter) -> ConversionTarget:
    target = ConversionTarget()
    target.add_legal("arith", "bufferization", "complex", "llvm", "memref", "scf")
    target.add_legal("linalg.fill", "linalg.yield", "tensor.from_elements")
    target.add_dynamically_legal(
        "bufferization.alloc_tensor", "bufferization.dealloc_tensor", when=converter.is_legal_op
    )
    return target


def emit_dim_sizes(b: Builder, type: RankedTensorType, dynamic_sizes: list[Value]) -> list[Value]:
    remaining = iter(dynamic_sizes)
    return [next(remaining) if size == DYNAMIC else b.index(size) for size in type.shape]


def emit_length(b: Builder, length: Value, type: Type) -> Value:
    """Convert the index `length` to `type`, which is a scalar or a tensor of rank 0."""
    scalar = b.cast(length, type.get_element_type_or_self())
    return (
        b.rw.create(FROM_ELEMENTS, [scalar], [type]).result if isinstance(type, RankedTensorType) else scalar
    )


def lower_expand(expand: storage.Expand, b: Builder, emit_size: Callable[[], Value]) -> None:
    """Allocate the workspace of `expand` once, where its tensor is defined; `compress` resets it."""
    definition, block = expand.tensor.defining_op, expand.tensor.parent_block
    if definition is not None:
        b.rw.move_after(definition)
    elif block is not None:
        b.rw.move_to_start(block)
    b.rw.loc = expand.op.loc
    size = emit_size()
    buffers = [b.allocate(size, type) for type in (get_tensor_type(expand.tensor).element, I1, INDEX)]
    count = b.index(0)
    b.fill_with_zero(buffers[0])
    b.fill_with_zero(buffers[1])
    b.rw.replace(expand, [*buffers, count])


def deallocate_workspace(b: Builder, compress: Operation, buffers: list[Value]) -> None:
    """Free the workspace `buffers` after the loops around `compress` that reuse them."""
    block = buffers[0].parent_block
    assert block is not None
    b.rw.move_after(block.find_ancestor_op(compress) or compress)
    b.rw.loc = compress.loc
    for buffer in buffers:
        b.deallocate(buffer)

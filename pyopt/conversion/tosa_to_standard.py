"""Lower all tosa ops, which is how `-lower-to-llvm` and the interpreter get their semantics."""

from pyopt.conversion.tosa_common.builders import create_empty_like, create_map, list_dimensions
from pyopt.conversion.tosa_common.types import convert_to_signless
from pyopt.conversion.tosa_to_arith import convert_tosa_to_arith
from pyopt.conversion.tosa_to_linalg.convert import convert_tosa_to_linalg, convert_tosa_to_linalg_named
from pyopt.conversion.tosa_to_scf import convert_tosa_to_scf
from pyopt.conversion.tosa_to_tensor import convert_tosa_to_tensor
from pyopt.dialects.builtin.ops import UNREALIZED_CONVERSION_CAST
from pyopt.dialects.tosa import ops
from pyopt.dialects.tosa.utils import get_constant_values
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.types import RankedTensorType
from pyopt.rewrite.greedy import walk_and_apply_patterns
from pyopt.rewrite.rewriter import Rewriter
from pyopt.rewrite.unrealized_casts import reconcile_unrealized_casts
from pyopt.transforms.quant.strip_types import strip_quantized_types
from pyopt.transforms.tosa.decompose import TRANSPOSE_CONV_PATTERNS
from pyopt.transforms.tosa.infer_shapes import propagate_shapes


def _lower_signedness_cast(rw: Rewriter, cast: Operation) -> None:
    """Replace a cast between tensors of signless and unsigned integers by a copy, which can be bufferized."""
    source, type = cast.operands[0], cast.result.type
    if isinstance(type, RankedTensorType) and convert_to_signless(source.type) is convert_to_signless(type):
        rw.move_to(cast)
        init = create_empty_like(rw, type, list_dimensions(source))
        rw.replace(cast, create_map(rw, [source], init, lambda b, x: b.reinterpret(x, type.element)))


def _reject_unknown_amounts(root: Operation) -> None:
    """Raise DiagnosticError for a padding or a multiple of -1, for which the op has no defined result."""
    for op in root.walk():
        if op.kind in (ops.PAD, ops.TILE) and -1 in (get_constant_values(op.operands[1]) or ()):
            raise op.error("cannot be lowered: operand #1 contains -1, which stands for an unknown amount")


def convert_tosa_to_standard(rw: Rewriter, root: Operation) -> None:
    """Lower the tosa ops in `root` to linalg, tensor, scf and arith, and its quantized types to integers."""
    _reject_unknown_amounts(root)
    original_casts = {view.op for view in UNREALIZED_CONVERSION_CAST.walk(root)}
    strip_quantized_types(rw, root)
    for op in root.walk():
        if op.has_trait(Trait.FUNCTION):
            propagate_shapes(rw, op)
    walk_and_apply_patterns(rw, root, TRANSPOSE_CONV_PATTERNS)
    convert_tosa_to_scf(rw, root)
    convert_tosa_to_linalg_named(rw, root)
    convert_tosa_to_linalg(rw, root)
    convert_tosa_to_tensor(rw, root)
    for constant in [*ops.CONST.walk(root), *ops.CONST_SHAPE.walk(root)]:
        if not constant.op.is_used:
            rw.erase(constant)
    convert_tosa_to_arith(rw, root, include_apply_scale=True)
    casts = [view.op for view in UNREALIZED_CONVERSION_CAST.walk(root) if view.op not in original_casts]
    for cast in reconcile_unrealized_casts(rw, casts):
        _lower_signedness_cast(rw, cast)

"""A plugin that converts index to i64 (1:1) and complex numbers to pairs of floats (1:N)."""

from pyopt import api
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.complex import ops as complex_ops
from pyopt.ir.types import I64, ComplexType, IndexType
from pyopt.passes.options import boolean

PATTERNS = api.ConversionPatternSet()
FULL = api.Option("full", boolean, default=False, help="Require every op to be legal.")
MATERIALIZE = api.Option("materialize", boolean, default=False, help="Leave no unrealized cast.")


@PATTERNS.on(arith.ADDI, arith.MULI)
def convert_integer_op(op, adaptor, rw):
    rw.replace(op, rw.build(op.op.kind, lhs=adaptor.lhs, rhs=adaptor.rhs))
    return True


@PATTERNS.on(arith.SUBI)
def decline_subtraction(op, adaptor, rw):
    rw.build(arith.SUBI, lhs=adaptor.lhs, rhs=adaptor.rhs)
    return rw.notify_match_failure(op, "subtraction is unsupported")


@PATTERNS.on_one_to_n(complex_ops.ADD)
def convert_complex_add(op, adaptor, rw):
    parts = zip(adaptor[op.lhs], adaptor[op.rhs], strict=True)
    rw.replace_with_multiple(op, [[rw.build_value(arith.ADDF, lhs=a, rhs=b) for a, b in parts]])
    return True


@PATTERNS.on(complex_ops.SUB, convert_operands=False)
def expand_complex_sub(op, adaptor, rw):
    """a - b -> a + neg(b), whose addition is legalized in turn."""
    negated = rw.create(complex_ops.NEG, [op.rhs], [op.rhs.type]).result
    rw.replace(op, rw.build(complex_ops.ADD, lhs=op.lhs, rhs=negated))
    return True


def create_complex(rw, type, parts):
    return rw.create(complex_ops.CREATE, parts, [type]).result if isinstance(type, ComplexType) else None


def split_complex(rw, types, inputs, original_type):
    if not isinstance(original_type, ComplexType):
        return None
    return [rw.create(kind, inputs, types[:1]).result for kind in (complex_ops.RE, complex_ops.IM)]


@api.define_pass("test-convert-types", options=[FULL, MATERIALIZE])
def convert_types(root, options, rw):
    """Convert index and complex types."""
    converter = api.TypeConverter(allow_unrealized_casts=not options[MATERIALIZE])
    converter.add_conversion(IndexType, lambda _: I64)
    converter.add_conversion(ComplexType, lambda type: [type.element, type.element])
    if options[MATERIALIZE]:
        converter.add_source_materialization(create_complex)
        converter.add_target_materialization(split_complex)
    target = api.ConversionTarget()
    target.add_legal("builtin", complex_ops.NEG)
    target.add_illegal(complex_ops.ADD, complex_ops.SUB, complex_ops.MUL)
    target.add_dynamically_legal("arith", when=lambda op: converter.is_legal_op(op) or None)
    api.add_func_signature_legality(target, converter)
    convert = api.apply_full_conversion if options[FULL] else api.apply_partial_conversion
    convert(rw, root, target, PATTERNS, api.FUNC_SIGNATURE_PATTERNS, converter=converter)

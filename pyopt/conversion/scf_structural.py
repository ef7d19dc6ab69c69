"""Type conversion of the values that scf ops carry and yield, for any type converter."""

from itertools import islice
from typing import Final

from pyopt.dialects.scf import ops as scf
from pyopt.ir.dictionary import EMPTY
from pyopt.ir.operation import Operation
from pyopt.ir.view import View
from pyopt.rewrite.conversion_patterns import ConversionPatternSet, OneToNAdaptor
from pyopt.rewrite.conversion_rewriter import ConversionRewriter
from pyopt.rewrite.conversion_target import ConversionTarget
from pyopt.rewrite.type_converter import TypeConverter

SCF_STRUCTURAL_PATTERNS: Final = ConversionPatternSet()

_REGION_OPS: Final = (scf.FOR, scf.IF, scf.WHILE, scf.INDEX_SWITCH, scf.EXECUTE_REGION)


def add_scf_structural_legality(target: ConversionTarget, converter: TypeConverter) -> None:
    """Make the scf ops that forward values legal exactly if their types are."""

    def is_legal_yield(op: Operation) -> bool:
        parent = op.parent_op
        return parent is None or parent.kind not in _REGION_OPS or converter.is_legal_op(op)

    target.add_dynamically_legal(*_REGION_OPS, scf.CONDITION, when=converter.is_legal_op)
    target.add_dynamically_legal(scf.YIELD, when=is_legal_yield)


@SCF_STRUCTURAL_PATTERNS.on_one_to_n(*[kind.name for kind in (*_REGION_OPS, scf.YIELD, scf.CONDITION)])
def convert_forwarded_types(view: View, adaptor: OneToNAdaptor, rw: ConversionRewriter) -> bool:
    """Rebuild the op with converted operands, results and block arguments."""
    op = view.op
    groups = rw.converter.expand_types(op.result_types)
    if groups is None or not all(rw.convert_region_types(region) for region in op.regions):
        return rw.notify_match_failure(op, "a result or argument type is unconvertible")
    types = [type for group in groups for type in group]
    regions = [rw.take_region(region) for region in op.regions]
    attrs = EMPTY if op.kind is scf.WHILE else op.attrs  # as in mlir-opt
    results = iter(rw.create(op.kind, adaptor.flatten(op.operands), types, attrs, regions).results)
    rw.replace_with_multiple(op, [list(islice(results, len(group))) for group in groups])
    return True

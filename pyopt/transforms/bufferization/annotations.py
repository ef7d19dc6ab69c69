"""The attributes with which `test-analysis-only`, `print-conflicts` and `dump-alias-sets` show the
analysis.
"""

from collections.abc import Sequence

from pyopt.dialects.bufferization.analysis_state import get_owner
from pyopt.interfaces.bufferizable import is_tensor
from pyopt.ir.attributes import UNIT, ArrayAttr, StringAttr
from pyopt.ir.operation import Operation
from pyopt.ir.values import BlockArgument, Result, Value
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.bufferization.one_shot_analysis import OneShotAnalysis


def annotate_in_place_operands(
    rw: Rewriter, analysis: OneShotAnalysis, tensor_ops: Sequence[Operation]
) -> None:
    for op in tensor_ops:
        decisions = [
            ("true" if analysis.is_in_place(use) else "false") if is_tensor(use.value) else "none"
            for use in op.get_operand_uses()
        ]
        if set(decisions) - {"none"}:
            rw.set_attr(op, "__inplace_operands_attr__", ArrayAttr.get([*map(StringAttr.get, decisions)]))


def _describe_value(value: Value) -> str:
    assert isinstance(value, (Result, BlockArgument))
    return f"{'result' if isinstance(value, Result) else 'bbArg'} {value.index}"


def annotate_conflicts(rw: Rewriter, analysis: OneShotAnalysis) -> None:
    """Mark the definition, the write and the read of each conflict, and each read-only tensor in one."""
    conflict_count = read_only_count = 0
    for conflict in analysis.conflicts.values():
        value, read, write = conflict.definition, conflict.read, conflict.write
        if value is None:
            continue
        if read is None or write is None:
            rw.set_attr(
                get_owner(value), f"W_{read_only_count}[NOT-WRITABLE: {_describe_value(value)}]", UNIT
            )
            read_only_count += 1
        else:
            rw.set_attr(write.owner, f"C_{conflict_count}[CONFL-WRITE: {write.index}]", UNIT)
            rw.set_attr(read.owner, f"C_{conflict_count}[READ: {read.index}]", UNIT)
            rw.set_attr(get_owner(value), f"C_{conflict_count}[DEF: {_describe_value(value)}]", UNIT)
            conflict_count += 1


def annotate_alias_sets(rw: Rewriter, analysis: OneShotAnalysis, root: Operation) -> None:
    """List the aliases of each tensor result and block argument, by the names that they are printed with."""
    str(root)  # assigns the names
    members: dict[Value, list[Value]] = {}
    for operand, alias in analysis.merges:
        merged = members.get(alias, [alias]) + members.get(operand, [operand])
        members.update(dict.fromkeys(merged, merged))

    def list_alias_sets(values: Sequence[Value]) -> ArrayAttr:
        sets = [members.get(value, [value]) for value in values if is_tensor(value)]
        return ArrayAttr.get([ArrayAttr.get([StringAttr.get(v.name) for v in aliases]) for aliases in sets])

    for op in root.walk():
        if not analysis.get_model(op).is_bufferizable:
            continue
        if any(map(is_tensor, op.results)):
            rw.set_attr(op, "__opresult_alias_set_attr__", list_alias_sets(op.results))
        if any(is_tensor(argument) for region in op.regions for b in region.blocks for argument in b.args):
            regions = [
                ArrayAttr.get([list_alias_sets(b.args) for b in region.blocks]) for region in op.regions
            ]
            rw.set_attr(op, "__bbarg_alias_set_attr__", ArrayAttr.get(regions))


def explain_conflicts(rw: Rewriter, analysis: OneShotAnalysis) -> None:
    """Give the reason for each out-of-place operand under `--explain`."""
    for use, conflict in analysis.conflicts.items():
        if conflict.definition is None:
            reason = "the iterations of a parallel loop would write to the same buffer"
        elif conflict.read is None or conflict.write is None:
            reason = f"the buffer of '{get_owner(conflict.definition).name}' is not writable"
        else:
            reason = f"'{conflict.write.owner.name}' would overwrite what '{conflict.read.owner.name}' reads"
        rw.explain(use.owner, f"operand #{use.index} of '{use.owner.name}' gets a new buffer: {reason}")

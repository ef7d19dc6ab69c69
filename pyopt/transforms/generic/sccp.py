"""Replacing the values that constant propagation proves constant."""

from pyopt.analysis.dataflow.constants import ConstantAnalysis, analyze_constants
from pyopt.interfaces.side_effects import would_be_trivially_dead
from pyopt.ir.operation import Block, Operation
from pyopt.ir.traits import Trait
from pyopt.ir.values import Value
from pyopt.rewrite.constants import get_constant_insertion_block
from pyopt.rewrite.rewriter import Rewriter


class _ConstantReplacer:
    def __init__(self, rw: Rewriter, analysis: ConstantAnalysis) -> None:
        self.rw = rw
        self.states = analysis.states
        self.constants: dict[tuple[object, ...], Value] = {}

    def replace(self, value: Value, block: Block) -> bool:
        """Replace the uses of `value`, which `block` defines, if it is constant. Return whether it is."""
        state = self.states.get(value)
        if state is None or state.attr is None:
            return False
        entry = get_constant_insertion_block(block)
        key = (entry, state.dialect, state.attr, value.type)
        if key not in self.constants:
            op = state.create_constant(value.type)
            if op is None:
                return False
            constant = self.constants.setdefault((entry, op.kind.dialect, state.attr, value.type), op.result)
            if constant is op.result:
                self.rw.move_to_start(entry)
                self.rw.insert(op)
            self.constants[key] = constant
        self.rw.replace_uses(value, self.constants[key])
        return True


def propagate_constants(rw: Rewriter, root: Operation) -> None:
    """Replace each value under `root` that is constant on every executable path, also across calls."""
    replacer = _ConstantReplacer(rw, analyze_constants(root))
    worklist = [block for region in root.regions for block in reversed(region.blocks)]
    while worklist:
        block = worklist.pop()
        for op in block.list_ops():
            replaced = [result for result in op.results if replacer.replace(result, block)]
            if replaced and rw.explaining and not op.has_trait(Trait.CONSTANT):
                for result in replaced:
                    rw.explain(op, f"result #{result.index} is always {replacer.states[result].attr}")
            if replaced and len(replaced) == len(op.results) and would_be_trivially_dead(op):
                rw.erase(op)
            else:
                for region in op.regions:
                    worklist += reversed(region.blocks)
        for argument in block.args:
            replacer.replace(argument, block)

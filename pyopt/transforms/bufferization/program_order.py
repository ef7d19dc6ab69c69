"""The order in which ops may execute, as the in-place analysis needs it."""

from pyopt.dialects.bufferization.analysis_state import AnalysisState
from pyopt.interfaces.control_flow import REGION_BRANCH, RegionBranch
from pyopt.ir.dominance import DominanceInfo
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.values import Result, Value


class BlockContext:
    """What encloses a block.

    `scope` is the outermost op around it in which textual order says nothing of execution order, because that
    op has several blocks. `loops` lists the repetitive regions around it, outermost first.
    """

    __slots__ = ("loops", "parallel_region", "scope")

    def __init__(self, loops: list[Region], parallel_region: Region | None, scope: Operation | None) -> None:
        self.loops = loops
        self.parallel_region = parallel_region
        self.scope = scope


class ProgramOrder:
    """Numbers the ops under a root in textual order: an op spans `starts[op]` to `ends[op]`."""

    def __init__(self, state: AnalysisState) -> None:
        self.state = state
        self.dominance = DominanceInfo()
        self.starts: dict[Operation, int] = {}
        self.ends: dict[Operation, int] = {}
        self.contexts: dict[Block | None, BlockContext] = {None: BlockContext([], None, None)}

    def add_root(self, root: Operation) -> None:
        self._number_op(root, self.contexts.setdefault(root.parent, self.contexts[None]))

    def _number_op(self, op: Operation, outer: BlockContext) -> None:
        self.starts[op] = len(self.starts)
        if op.regions:
            model = self.state.get_model(op)
            has_many_blocks = sum([len(region.blocks) for region in op.regions]) > 1
            for region in op.regions:
                context = BlockContext(
                    [*outer.loops, region] if model.is_repetitive_region(region) else outer.loops,
                    region if model.is_parallel_region(region) else outer.parallel_region,
                    outer.scope or (op if has_many_blocks else None),
                )
                for block in region.blocks:
                    self.contexts[block] = context
                    for nested in block.list_ops():
                        self._number_op(nested, context)
        self.ends[op] = len(self.starts) - 1

    def get_context(self, block: Block | None) -> BlockContext:
        return self.contexts.get(block) or self.contexts[None]

    def is_ancestor(self, outer: Operation, inner: Operation) -> bool:
        """Return whether `outer` is or contains `inner`."""
        return self.starts[outer] <= self.starts[inner] <= self.ends[outer]

    def find_crossed_loop(self, definition: Value, reader: Operation) -> Operation | None:
        """Return the outermost loop that contains `reader` but not `definition`."""
        definition_loops = self.get_context(definition.parent_block).loops
        for depth, region in enumerate(self.get_context(reader.parent).loops):
            if depth >= len(definition_loops) or definition_loops[depth] is not region:
                return region.parent
        return None

    def get_live_range(self, reader: Operation, definitions: list[Value]) -> tuple[int, int]:
        """Return the span outside which no write can come between one of `definitions` and `reader`."""
        outermost = self.get_context(reader.parent).scope or reader
        start, end = self.starts[outermost], self.ends[outermost]
        for definition in definitions:
            block = definition.parent_block
            owner = (
                definition.op
                if isinstance(definition, Result)
                else None
                if block is None
                else block.parent_op
            )
            for op in (self.get_context(block).scope or owner, self.find_crossed_loop(definition, reader)):
                if op is not None:
                    start = min(start, self.starts.get(op, 0))
                    end = end if op is owner else max(end, self.ends[op])
        return start, end

    def happens_before(self, first: Operation, second: Operation) -> bool:
        """Return whether `first`, or an op around it, properly dominates `second`."""
        op: Operation | None = first
        while op is not None and op in self.starts and second in self.starts:
            if op is not second and self.is_ancestor(op, second):
                return False
            block = op.parent
            other = _find_ancestor_in_region(second, op.parent_region)
            if other is not None and block is not None and other.parent is not None:
                if other.parent is block:
                    return self.starts[op] < self.starts[other]
                return self.dominance.dominates(block, other.parent)
            op = op.parent_op
        return False

    def is_dominated_by_block(self, op: Operation, block: Block) -> bool:
        ancestor = _find_ancestor_in_region(op, block.parent)
        return (
            ancestor is not None
            and ancestor.parent is not None
            and self.dominance.dominates(block, ancestor.parent)
        )

    def may_repeat(self, reader: Operation, writer: Operation, definitions: list[Value]) -> bool:
        """Return whether `reader` and `writer` may alternate with no new definition between them."""
        for definition in definitions:
            loop = self.find_crossed_loop(definition, reader)
            if loop is not None and self.is_ancestor(loop, writer):
                return True
        if self.get_context(reader.parent).scope is None:
            return False
        op: Operation | None = reader
        while op is not None and (block := op.parent) is not None and (region := block.parent) is not None:
            other = _find_ancestor_in_region(writer, region) if len(region.blocks) > 1 else None
            if other is not None and other.parent is not None:
                for definition in definitions:
                    owner = definition.parent_block
                    while owner is not None and owner.parent is not region:
                        parent = owner.parent_op
                        owner = None if parent is None else parent.parent
                    if is_reachable(block, other.parent, owner) and is_reachable(other.parent, block, owner):
                        return True
            op = op.parent_op
        return False


def _find_ancestor_in_region(op: Operation | None, region: Region | None) -> Operation | None:
    while op is not None and op.parent_region is not region:
        op = op.parent_op
    return op


def is_reachable(source: Block, target: Block, excluded: Block | None) -> bool:
    """Return whether a path of one or more edges leads from `source` to `target` and avoids `excluded`."""
    visited = {excluded}
    worklist = list(source.successors)
    while worklist:
        block = worklist.pop()
        if block not in visited:
            if block is target:
                return True
            visited.add(block)
            worklist += block.successors
    return False


def _is_region_reachable(branch: RegionBranch, source: Region, target: Region) -> bool:
    reached = [source]
    for region in reached:
        reached += [r for r in branch.get_successor_regions(region) if r is not None and r not in reached]
    return target in reached


def are_mutually_exclusive(first: Operation, second: Operation) -> bool:
    """Return whether the ops are in regions of one op of which at most one is executed."""
    region = first.parent_region
    while region is not None and (owner := region.parent) is not None:
        if (
            owner is not second
            and owner.contains(second)
            and (branch := REGION_BRANCH.match(owner)) is not None
        ):
            other = next(r for r in owner.regions if r.contains(second.parent_region))
            return not (
                _is_region_reachable(branch, region, other) or _is_region_reachable(branch, other, region)
            )
        region = owner.parent_region
    return False

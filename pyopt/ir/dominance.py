"""Dominance of blocks and values."""

from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.traits import Trait
from pyopt.ir.values import Result, Value


def has_ssa_dominance(region: Region) -> bool:
    """Whether a use must follow its definition. In the one block of an unknown op, it need not."""
    owner = region.parent
    if len(region.blocks) > 1 or owner is None:
        return True
    return not owner.kind.traits & (Trait.GRAPH_REGIONS | Trait.UNREGISTERED)


def list_blocks_in_post_order(region: Region) -> list[Block]:
    """Return the blocks of `region` that are reachable from its entry, in post-order."""
    order = []
    seen = {region.entry}
    path = [region.entry]
    next_edges = [0]  # how many edges the walk has followed out of each block on the path
    while path:
        successors = path[-1].successors
        edge = next_edges[-1]
        if edge == len(successors):
            order.append(path.pop())
            next_edges.pop()
            continue
        next_edges[-1] = edge + 1
        if successors[edge] not in seen:
            seen.add(successors[edge])
            path.append(successors[edge])
            next_edges.append(0)
    return order


class DominatorTree:
    """`children` has an entry for each reachable block."""

    __slots__ = ("children", "spans")

    def __init__(self, region: Region) -> None:
        order = list_blocks_in_post_order(region)
        self.children: dict[Block, list[Block]] = {block: [] for block in order}
        parents = _compute_immediate_dominators(order)
        sizes = [1] * len(order)
        for number in range(len(order) - 1):
            sizes[parents[number]] += sizes[number]
        # A block dominates those whose spans lie within its own.
        starts, free = [0] * len(order), [1] * len(order)
        for number in range(len(order) - 2, -1, -1):
            parent = parents[number]
            self.children[order[parent]].append(order[number])
            starts[number] = free[parent]
            free[number] = starts[number] + 1
            free[parent] += sizes[number]
        self.spans = {block: (starts[n], starts[n] + sizes[n]) for n, block in enumerate(order)}


def _compute_immediate_dominators(order: list[Block]) -> list[int]:
    """Return the index in `order`, a post-order, of each block's immediate dominator."""
    numbers = {block: number for number, block in enumerate(order)}
    # Deepest first, so that a block with very many predecessors climbs its chain only once.
    sources = [sorted([numbers[p] for p in block.get_predecessors() if p in numbers]) for block in order]
    parents = [-1] * len(order)
    parents[-1] = len(order) - 1
    changed = True
    while changed:
        changed = False
        for number in range(len(order) - 2, -1, -1):
            common = -1
            for source in sources[number]:
                other = source
                if parents[other] < 0:
                    continue
                while common >= 0 and common != other:
                    if common < other:
                        common = parents[common]
                    else:
                        other = parents[other]
                common = other
            if parents[number] != common:
                parents[number] = common
                changed = True
    return parents


class DominanceInfo:
    """Dominance queries, valid until a branch changes. Each region's tree is built on first use."""

    __slots__ = ("trees",)

    def __init__(self) -> None:
        self.trees: dict[Region, DominatorTree] = {}

    def _get_tree(self, region: Region) -> DominatorTree:
        tree = self.trees.get(region)
        if tree is None:
            tree = self.trees[region] = DominatorTree(region)
        return tree

    def is_reachable(self, block: Block) -> bool:
        region = block.parent
        return region is None or region.blocks[0] is block or block in self._get_tree(region).spans

    def dominates(self, first: Block, second: Block) -> bool:
        """Whether `first` dominates `second` in their region. A block dominates itself and all unreachable
        blocks.
        """
        region = first.parent
        if first is second or region is None or region.blocks[0] is first:
            return True
        spans = self._get_tree(region).spans
        outer, inner = spans.get(first), spans.get(second)
        return inner is None or (outer is not None and outer[0] <= inner[0] < outer[1])

    def properly_dominates(self, value: Value, op: Operation) -> bool:
        """Whether `op` may use `value`."""
        defining_block = value.parent_block
        if defining_block is None:
            return False
        block = op.parent
        while block is not None and block.parent is not defining_block.parent:
            parent = block.parent_op
            if parent is None:
                return False
            op = parent
            block = op.parent
        if block is not defining_block:
            return block is not None and self.dominates(defining_block, block)
        if not isinstance(value, Result) or value.op.is_before(op):
            return True
        return defining_block.parent is not None and not has_ssa_dominance(defining_block.parent)

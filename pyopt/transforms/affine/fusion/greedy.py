"""The greedy driver of loop fusion: producers into their consumers, and nests that read the same memref."""

from collections.abc import Iterator
from itertools import chain
from typing import Final

from pyopt.analysis.dependence.accesses import Access, AccessCollector
from pyopt.analysis.dependence.dependence import (
    FORWARD,
    deduplicate_accesses,
    find_dependence,
    list_carried_directions,
)
from pyopt.analysis.dependence.domains import list_common_loops, list_enclosing_loops
from pyopt.analysis.dependence.parallelism import find_sequential_reason
from pyopt.dialects.affine import ops
from pyopt.ir.operation import Block, Operation
from pyopt.ir.values import BlockArgument, Value
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.affine.fusion.cost_model import choose_slice, compute_redundancy
from pyopt.transforms.affine.fusion.graph import DependenceGraph, Node, list_node_groups
from pyopt.transforms.affine.fusion.interchange import sink_sequential_loops
from pyopt.transforms.affine.fusion.legality import SliceVerifier
from pyopt.transforms.affine.fusion.privatization import privatize_memref
from pyopt.transforms.affine.fusion.slices import Slice, compute_slice, insert_slice

MAX_NEST_ACCESSES: Final = 256  # in a fused nest, since the checks compare pairs of accesses
MAX_CANDIDATES: Final = 16  # producers or siblings tried for one nest, between two fusions


class FusionConfig:
    """`tolerance` is the fraction of redundant computation allowed, which `maximal` ignores.

    A private buffer of at most `fast_size_limit` bytes goes in the memory space `fast_space`.
    """

    def __init__(
        self,
        *,
        producers: bool = True,
        siblings: bool = True,
        maximal: bool = False,
        tolerance: float = 0.3,
        fast_space: int | None = None,
        fast_size_limit: int = 0,
    ) -> None:
        self.producers = producers
        self.siblings = siblings
        self.maximal = maximal
        self.tolerance = tolerance
        self.fast_space = fast_space
        self.fast_size_limit = fast_size_limit


def fuse_loops(rw: Rewriter, root: Operation, config: FusionConfig) -> None:
    """Fuse the affine loop nests of each block in `root`, innermost blocks first."""
    collector = AccessCollector()
    for op in root.walk_post_order():
        for region in op.regions:
            for block in region.blocks:
                if sum([nested.kind is ops.FOR for nested in block.list_ops()]) > 1:
                    _fuse_block(rw, block, collector, config)


def _fuse_block(rw: Rewriter, block: Block, collector: AccessCollector, config: FusionConfig) -> None:
    groups = list_node_groups(block)
    # The visiting order is that of mlir-opt's hash table of nodes, which decides among competing fusions.
    table_size = 64
    while table_size * 3 <= sum(map(len, groups)) * 4:
        table_size *= 2
    for group in filter(None, groups):
        order = sorted([id for id, op in group if op.kind is ops.FOR], key=lambda id: -(id * 37 % table_size))
        _GreedyFusion(rw, DependenceGraph(group, collector), config).run(order)


def _has_carried_dependence(node: Node) -> bool:
    loops = ops.FOR.walk(node.op)
    if any(loop.op.results for loop in loops):
        return True
    cases = [[(loop.induction_variable, FORWARD)] for loop in loops]
    return find_dependence(node.unique_accesses, node.op, cases) is not None


class _GreedyFusion:
    def __init__(self, rw: Rewriter, graph: DependenceGraph, config: FusionConfig) -> None:
        self.rw = rw
        self.graph = graph
        self.config = config
        self.rejected: set[tuple[Node, Node]] = set()

    def run(self, order: list[int]) -> None:
        config, graph = self.config, self.graph
        memrefs = [memref for node in graph.nodes for memref in (*node.loads, *node.stores)]
        if config.producers and config.siblings:
            self._fuse_all_producers(order, single_user=True)
        for id in order if config.siblings else []:
            if id in graph.by_id and graph.by_id[id].is_fusable:
                self._fuse_siblings(graph.by_id[id])
        if config.producers:
            self._fuse_all_producers(order, single_user=False)
        for memref in dict.fromkeys(memrefs):
            op = memref.defining_op
            if op is not None and op.name == "memref.alloc" and op.parent is not None and not memref.is_used:
                self.rw.erase(op)

    def _reject_fusion(self, source: Node, destination: Node, reason: str) -> None:
        if self.rw.explaining and (source, destination) not in self.rejected:
            position = destination.op.loc.position()
            name = "another nest" if position is None else f"the nest at {position[1]}:{position[2]}"
            self.rw.explain(source.op, f"loop not fused into {name}: {reason}")
        self.rejected.add((source, destination))

    def _sink_sequential_loops(self, node: Node) -> Node:
        permuted = sink_sequential_loops(self.rw, ops.FOR.get_view(node.op), node.unique_accesses)
        return node if permuted is None else self.graph.update(node, permuted.op)

    def _fuse_all_producers(self, order: list[int], single_user: bool) -> None:
        for id in order:
            destination = self.graph.by_id.get(id)
            if destination is not None and destination.is_fusable:
                destination = self._sink_sequential_loops(destination)
                while (fused := self._fuse_producers(destination, single_user)) is not destination:
                    destination = fused

    def _list_shared_memrefs(self, source: Node, destination: Node) -> list[Value]:
        return [memref for memref in source.stores if memref in destination.loads]

    def _fuse_producers(self, destination: Node, single_user: bool) -> Node:
        """Try each producer of `destination` once, latest first, and return the resulting node."""
        graph = self.graph
        sharing = [
            node
            for node in graph.list_predecessors(destination)
            if node.stores and node.is_fusable and not destination.loads.keys().isdisjoint(node.stores)
        ]
        candidates = [
            node
            for node in sharing[:MAX_CANDIDATES]
            if (node.id, destination.id) not in graph.recomputed and graph.has_edge(node, destination)
        ]
        for source in sorted(candidates, key=lambda node: -node.id):
            memrefs = self._list_shared_memrefs(source, destination)
            if not memrefs or (source, destination) in self.rejected:
                continue
            if not single_user or all(graph.count_users(source, memref, 2) < 2 for memref in memrefs):
                destination = self._fuse_producer(source, destination, memrefs) or destination
        return destination

    def _find_insertion_point(self, source: Node, destination: Node) -> Node | None:
        """Return the node before which the fused nest goes, or None if the nests cannot be fused."""
        if source.has_branch or destination.has_branch:
            self._reject_fusion(source, destination, "a nest contains 'affine.if'")
        elif len(source.accesses) + len(destination.accesses) > MAX_NEST_ACCESSES:
            self._reject_fusion(
                source, destination, f"the fused nest would exceed {MAX_NEST_ACCESSES} accesses"
            )
        elif source.op.is_before(destination.op):
            return self.graph.find_insertion_point(source, destination)
        else:
            return self.graph.find_insertion_point(destination, source)
        return None

    def _get_max_depth(self, destination: Node, accesses: list[Access]) -> int:
        """Return how many loops enclose all of `accesses` and carry no dependence between them."""
        loops = list_common_loops([access.op for access in accesses], destination.op)
        for depth, directions in enumerate(
            list_carried_directions([loop.induction_variable for loop in loops])
        ):
            if find_dependence(accesses, destination.op, [directions]) is not None:
                return depth
        return len(loops)

    def _choose_slice(
        self, source: Node, destination: Node, slices: Iterator[Slice], accesses: list[Access]
    ) -> Slice | None:
        deepest = next(slices, None)
        if deepest is None:
            self._reject_fusion(source, destination, "no loop of that nest can contain a slice of this one")
            return None
        is_cyclic = _has_carried_dependence(source)
        best: Slice | None = deepest
        if not self.config.maximal:
            best = choose_slice(
                chain([deepest], slices),
                source,
                destination,
                accesses,
                0 if is_cyclic else self.config.tolerance,
            )
        elif is_cyclic:
            redundancy = compute_redundancy(deepest, source, destination)
            best = None if redundancy is None or redundancy > 0 else best
        if best is None:
            self._reject_fusion(
                source, destination, "the redundant computation is unknown or exceeds the tolerance"
            )
        return best

    def _fuse_producer(self, source: Node, destination: Node, memrefs: list[Value]) -> Node | None:
        graph = self.graph
        position = self._find_insertion_point(source, destination)
        if position is None:
            return None
        uses = [a for a in destination.unique_accesses if a.is_affine and a.memref in memrefs]
        pairs = [
            (store, access)
            for access in destination.unique_accesses
            if access.is_affine and access.memref is not None
            for store in deduplicate_accesses(source.stores.get(access.memref, []))
        ]
        depths = range(self._get_max_depth(destination, uses), 0, -1)
        slices = filter(None, (compute_slice(pairs, source.op, destination.op, depth) for depth in depths))
        stores = [store for memref in memrefs for store in source.stores[memref]]
        best = self._choose_slice(source, destination, slices, stores)
        if best is None:
            return None
        verifier = SliceVerifier(best, source, destination)
        removes_source = self._can_remove_source(verifier, position)
        if reason := verifier.find_violation(removes_source):
            self._reject_fusion(source, destination, reason)
            return None
        private = [m for m in memrefs if self._can_privatize(m, source, destination, removes_source)]
        fused = self._apply_fusion(best, source, destination, position, removes_source)
        is_privatized = [self._privatize_memref(best, memref, fused) for memref in private]
        return graph.update(fused, fused.op) if any(is_privatized) else fused

    def _can_remove_source(self, verifier: SliceVerifier, position: Node) -> bool:
        graph, source = self.graph, verifier.source
        needs_all_iterations = any(
            access.is_write and (graph.is_escaping(access.memref) or not graph.is_fresh(access.memref))
            for access in source.unique_accesses
        )
        for node in graph.list_successors(source):
            if needs_all_iterations and not node.op.is_before(position.op):
                break
            if node is not verifier.destination and graph.has_edge(source, node):
                if node.op.is_before(position.op):
                    return False
                needs_all_iterations = True
        return not needs_all_iterations or verifier.is_maximal

    def _can_privatize(self, memref: Value, source: Node, destination: Node, removes_source: bool) -> bool:
        """Return whether no op outside the fused nest needs what that nest stores to `memref`."""
        graph = self.graph
        if removes_source or memref in destination.stores:
            if graph.is_escaping(memref):
                return False
            if not graph.is_fresh(memref) and any(
                graph.find_node(user) not in (source, destination) or not removes_source
                for user in memref.users()
            ):
                return False
        if graph.has_producer(source, memref) or graph.count_users(destination, memref, 1):
            return False
        return not removes_source or not any(
            node is not destination and node.accesses and memref in graph.get_conflicts(source, node)
            for node in graph.list_successors(source)
        )

    def _privatize_memref(self, computation: Slice, memref: Value, fused: Node) -> bool:
        graph, config = self.graph, self.config
        buffer = graph.collector.get_buffer(memref)
        accesses = [access for access in fused.accesses if access.buffer.may_alias(buffer)]
        is_uninitialized = (
            graph.is_fresh(memref)
            and not graph.is_escaping(memref)
            and not any(memref in node.stores for node in graph.list_predecessors(fused))
        )
        return privatize_memref(
            self.rw,
            computation,
            memref,
            accesses,
            is_uninitialized,
            config.fast_space,
            config.fast_size_limit,
        )

    def _apply_fusion(
        self, computation: Slice, source: Node, destination: Node, position: Node, removes_source: bool
    ) -> Node:
        rw, graph = self.rw, self.graph
        rw.explain(source.op, f"loop fused at depth {len(computation.outer_loops)}")
        insert_slice(rw, computation)
        if position is not destination:
            rw.move_to(position.op)
            rw.move(destination.op)
        fused = graph.update(destination, destination.op, position)
        if removes_source:
            graph.remove(source)
            rw.erase(source.op)
        else:
            graph.recomputed.add((source.id, destination.id))
        return fused

    def _list_sibling_candidates(self, destination: Node) -> list[tuple[Node, Value]]:
        """Return other nests that load a memref which `destination` loads, each with that memref."""
        graph = self.graph
        block = destination.op.parent
        arguments = [m for m in destination.loads if isinstance(m, BlockArgument) and m.block is block]
        candidates: list[tuple[Node, Value]] = []
        for memref in sorted(arguments, key=lambda argument: argument.index):
            # Recently created loads come first, as in a use list.
            readers = [node for node in graph.by_op.values() if memref in node.loads][::-1]
            candidates += [(node, memref) for node in readers]
        for producer in reversed(graph.list_predecessors(destination)):
            for shared in (*producer.op.result_values, *producer.stores):
                if shared in destination.loads:
                    candidates += [(n, shared) for n in graph.list_successors(producer) if shared in n.loads]
        return [(node, memref) for node, memref in candidates if node is not destination and node.is_fusable]

    def _is_sibling(self, node: Node, destination: Node, memref: Value) -> bool:
        graph = self.graph
        if len(node.loads[memref]) != 1 or len(node.stores) > 1:
            return False
        if graph.has_path(
            *((node, destination) if node.op.is_before(destination.op) else (destination, node))
        ):
            return False
        return not any(stored in node.loads and graph.has_producer(node, stored) for stored in node.stores)

    def _fuse_siblings(self, destination: Node) -> None:
        visited: set[int] = set()
        while True:
            candidates = [
                item for item in self._list_sibling_candidates(destination) if item[0].id not in visited
            ]
            for node, memref in candidates[:MAX_CANDIDATES]:
                if node.id not in visited and self._is_sibling(node, destination, memref):
                    visited.add(node.id)
                    if (fused := self._fuse_sibling(node, destination, memref)) is not None:
                        destination = fused
                        break
            else:
                return

    def _fuse_sibling(self, source: Node, destination: Node, memref: Value) -> Node | None:
        position = self._find_insertion_point(source, destination)
        if position is None:
            return None
        load, others = source.loads[memref][0], deduplicate_accesses(destination.loads[memref])
        sequential = [
            loop.op
            for loop in list_enclosing_loops(load.op, source.op)
            if find_sequential_reason(loop, self.graph.collector)
        ]
        pairs = [(load, other) for other in others]
        depths = range(len(list_common_loops([other.op for other in others], destination.op)), 0, -1)
        slices = filter(
            None, (compute_slice(pairs, source.op, destination.op, d, sequential) for d in depths)
        )
        best = self._choose_slice(source, destination, slices, [load])
        if best is None:
            return None
        verifier = SliceVerifier(best, source, destination)
        reason = verifier.find_violation(True) if verifier.is_maximal else "the slices omit iterations of it"
        if reason:
            self._reject_fusion(source, destination, reason)
            return None
        return self._apply_fusion(best, source, destination, position, removes_source=True)

"""The dependence graph of the ops in one block. Edges are computed on demand from the current IR."""

from typing import Final

from pyopt.analysis.dependence.accesses import ALLOCATION, Access, AccessCollector
from pyopt.analysis.dependence.dependence import deduplicate_accesses, list_conflicting_pairs, may_depend
from pyopt.dialects.affine import ops
from pyopt.interfaces.side_effects import is_memory_effect_free
from pyopt.ir.operation import Block, Operation
from pyopt.ir.values import Value

MAX_GROUP_LOOPS: Final = 128  # only the nests of one group are fused, which keeps the cost linear
_AFFINE_USERS: Final = (ops.LOAD, ops.STORE, ops.VECTOR_LOAD, ops.VECTOR_STORE, ops.PREFETCH)


class Node:
    """An op of the block, with its accesses at the time. `id` is its original rank among the nodes."""

    __slots__ = ("accesses", "definitions", "has_branch", "id", "loads", "op", "stores", "unique_accesses")

    def __init__(self, id: int, op: Operation, collector: AccessCollector) -> None:
        self.id = id
        self.op = op
        self.accesses = collector.collect(op)
        self.unique_accesses = deduplicate_accesses(self.accesses)
        self.loads: dict[Value, list[Access]] = {}
        self.stores: dict[Value, list[Access]] = {}
        for access in self.accesses:
            if access.is_affine and access.memref is not None:
                (self.stores if access.is_write else self.loads).setdefault(access.memref, []).append(access)
        nested = op.walk()
        self.definitions = {value.defining_op for user in nested for value in user.operands}
        self.has_branch = any(user.kind is ops.IF for user in nested)

    @property
    def is_fusable(self) -> bool:
        return self.op.kind is ops.FOR and not self.op.results


def list_node_groups(block: Block) -> list[list[tuple[int, Operation]]]:
    """Number the ops of `block` that can have dependences, and split them into consecutive groups."""
    groups: list[list[tuple[int, Operation]]] = [[]]
    node_count = loop_count = 0
    for op in block.list_ops():
        is_loop = op.kind is ops.FOR
        if is_loop or op.is_used or not is_memory_effect_free(op):
            groups[-1].append((node_count, op))
            node_count += 1
            loop_count += is_loop
            if is_loop and loop_count % MAX_GROUP_LOOPS == 0:
                groups.append([])
    return groups


class DependenceGraph:
    """`nodes` are consecutive ops of one block, in program order."""

    def __init__(self, group: list[tuple[int, Operation]], collector: AccessCollector) -> None:
        self.collector = collector
        self.nodes = [Node(id, op, collector) for id, op in group]
        self.by_id = {node.id: node for node in self.nodes}
        self.by_op = {node.op: node for node in self.nodes}
        self.conflicts: dict[tuple[Node, Node], set[Value | None]] = {}
        self.recomputed: set[tuple[int, int]] = set()  # a producer, and a consumer that has its slice

    def update(self, node: Node, op: Operation, before: Node | None = None) -> Node:
        """Replace `node` with a new one for `op`, placed before the node `before` if there is one."""
        updated = Node(node.id, op, self.collector)
        self.nodes.insert(self.nodes.index(before or node), updated)
        self.remove(node)
        self.by_id[node.id] = self.by_op[op] = updated
        return updated

    def remove(self, node: Node) -> None:
        self.nodes.remove(node)
        del self.by_id[node.id], self.by_op[node.op]

    def find_node(self, op: Operation | None) -> Node | None:
        """Return the node that is or contains `op`."""
        while op is not None and op not in self.by_op:
            op = op.parent_op
        return None if op is None else self.by_op[op]

    def list_predecessors(self, node: Node) -> list[Node]:
        """Return the nodes before `node`, nearest first."""
        return self.nodes[: self.nodes.index(node)][::-1]

    def list_successors(self, node: Node) -> list[Node]:
        return self.nodes[self.nodes.index(node) + 1 :]

    def get_conflicts(self, first: Node, second: Node) -> set[Value | None]:
        """Return the memrefs through which `first` accesses memory on which the later `second` depends."""
        found = self.conflicts.get((first, second))
        if found is None:
            found = self.conflicts[first, second] = set()
            are_loops = first.op.kind is ops.FOR and second.op.kind is ops.FOR
            for access, other in list_conflicting_pairs(first.unique_accesses, second.unique_accesses):
                if access.memref not in found and (not are_loops or may_depend(access, other, second.op)):
                    found.add(access.memref)
        return found

    def has_edge(self, first: Node, second: Node) -> bool:
        if first.op in second.definitions:
            return True
        return bool(first.accesses and second.accesses and self.get_conflicts(first, second))

    def has_memref_edge(self, first: Node, second: Node, memref: Value) -> bool:
        if not second.accesses or (first.id, second.id) in self.recomputed:
            return False
        return memref in self.get_conflicts(first, second)

    def count_users(self, node: Node, memref: Value, limit: int) -> int:
        """Count the later nodes that depend on `node` through `memref`, up to `limit`."""
        count = 0
        for other in self.list_successors(node):
            count += self.has_memref_edge(node, other, memref)
            if count == limit:
                break
        return count

    def has_producer(self, node: Node, memref: Value) -> bool:
        """Return whether `node` depends on an earlier affine store to `memref`."""
        return any(
            memref in other.stores and self.has_memref_edge(other, node, memref)
            for other in self.list_predecessors(node)
        )

    def has_path(self, first: Node, second: Node) -> bool:
        """Return whether the later node `second` depends on `first`, transitively."""
        if self.has_edge(first, second):
            return True
        reached = [first]
        for node in self.nodes[self.nodes.index(first) + 1 : self.nodes.index(second)]:
            if any(self.has_edge(source, node) for source in reversed(reached)):
                if self.has_edge(node, second):
                    return True
                reached.append(node)
        return False

    def find_insertion_point(self, first: Node, second: Node) -> Node | None:
        """Return the node before which `first` and the later `second` can both be placed, if there is one."""
        between = self.nodes[self.nodes.index(first) + 1 : self.nodes.index(second)]
        for position, node in enumerate(between):
            if self.has_edge(first, node):
                is_blocked = any(self.has_edge(other, second) for other in reversed(between[position:]))
                return None if is_blocked else node
        return second

    def is_escaping(self, memref: Value | None) -> bool:
        """Return whether anything but the affine accesses in the graph may read `memref`."""
        if memref is None:
            return True
        buffer = self.collector.get_buffer(memref)
        if buffer.kind != ALLOCATION or buffer.value is not memref:
            return True
        use = memref.first_use
        while use is not None:
            if use.owner.kind not in _AFFINE_USERS or self.find_node(use.owner) is None:
                return True
            use = use.next
        return buffer.escapes

    def is_fresh(self, memref: Value | None) -> bool:
        """Return whether `memref` is allocated anew for each execution of the block."""
        return memref is not None and memref.parent_block is self.nodes[0].op.parent

"""The call graph: the calls between the functions under one op, and its strongly connected components."""

from pyopt.analysis.symbol_uses import SymbolResolver, has_external_uses, is_potential_symbol_table, is_symbol
from pyopt.interfaces.call import CALL_LIKE, CALLABLE
from pyopt.ir.operation import Operation, Region
from pyopt.ir.values import Value


class CallGraphNode:
    """A callable op that has a body. `children` are the callables nested directly in it."""

    __slots__ = ("callees", "calls", "children", "has_unknown_callers", "op", "region")

    def __init__(self, op: Operation, region: Region, has_unknown_callers: bool) -> None:
        self.op = op
        self.region = region
        self.has_unknown_callers = has_unknown_callers  # it is visible outside, or its address is taken
        self.calls: list[Operation] = []  # those that target this node
        self.callees: dict[CallGraphNode, None] = {}
        self.children: list[CallGraphNode] = []


class CallGraph:
    """A snapshot of the calls under `root`. `targets` has no entry for an indirect or external call."""

    def __init__(self, root: Operation) -> None:
        self.root = root
        self.symbols = SymbolResolver()
        self.nodes: dict[Operation, CallGraphNode] = {}
        self.targets: dict[Operation, CallGraphNode] = {}
        users: list[tuple[Operation, CallGraphNode | None]] = []
        self._has_hidden_uses = False
        self._collect(root, None, users)
        for user, caller in users:
            self._add_uses(user, caller)
        if self._has_hidden_uses:
            for node in self.nodes.values():
                node.has_unknown_callers = True

    def _collect(
        self, op: Operation, parent: CallGraphNode | None, users: list[tuple[Operation, CallGraphNode | None]]
    ) -> None:
        """Create the nodes under `op`, and append each op that references a symbol to `users`."""
        if self.symbols.get_references(op):
            users.append((op, parent))
        if not op.regions:
            return
        self._has_hidden_uses = self._has_hidden_uses or is_potential_symbol_table(op)
        callable_op = CALLABLE.match(op)
        body = None if callable_op is None else callable_op.get_callable_region()
        if body is not None:
            node = CallGraphNode(op, body, not is_symbol(op) or has_external_uses(op, self.root))
            self.nodes[op] = node
            if parent is not None:
                parent.children.append(node)
            parent = node
        for region in op.regions:
            for block in region.blocks:
                nested = block.first
                while nested is not None:
                    self._collect(nested, parent, users)
                    nested = nested.next

    def _add_uses(self, user: Operation, caller: CallGraphNode | None) -> None:
        referenced = [self.nodes[op] for op in self.symbols.resolve_references(user) if op in self.nodes]
        target = self.resolve_call(user) if referenced else None
        if target is not None and target in referenced:
            referenced.remove(target)
            self.targets[user] = target
            target.calls.append(user)
            if caller is not None:
                caller.callees[target] = None
        for node in referenced:
            node.has_unknown_callers = True

    def resolve_call(self, op: Operation) -> CallGraphNode | None:
        """Return the node that `op` calls, if it is a call. Unlike `targets`, this also handles new ops."""
        call = CALL_LIKE.match(op)
        callee = None if call is None else call.resolve_callee(self.symbols.tables)
        return None if callee is None else self.nodes.get(callee)

    def get_call_arguments(self, op: Operation) -> list[Value]:
        """Return the operands that the call `op` forwards to its callee."""
        call = CALL_LIKE.match(op)
        assert call is not None
        return call.get_argument_operands()

    def compute_sccs(self) -> list[list[CallGraphNode]]:
        """Return the strongly connected components, callees before their callers (Tarjan's algorithm)."""
        sccs: list[list[CallGraphNode]] = []
        low_links: dict[CallGraphNode, int] = {}
        stack: list[CallGraphNode] = []
        completed = len(self.nodes)
        for start in self.nodes.values():
            if start in low_links:
                continue
            path = [self._enter_node(start, low_links, stack)]
            while path:
                node, number, successors = path[-1]
                if successors and successors[-1] not in low_links:
                    path.append(self._enter_node(successors[-1], low_links, stack))
                elif successors:
                    low_links[node] = min(low_links[node], low_links[successors.pop()])
                else:
                    path.pop()
                    if low_links[node] == number:
                        scc = [stack.pop()]
                        while scc[-1] is not node:
                            scc.append(stack.pop())
                        for member in scc:
                            low_links[member] = completed
                        sccs.append(scc)
        return sccs

    def _enter_node(
        self, node: CallGraphNode, low_links: dict[CallGraphNode, int], stack: list[CallGraphNode]
    ) -> tuple[CallGraphNode, int, list[CallGraphNode]]:
        """Number `node`, and return it with that number and its successors in reverse order."""
        number = len(low_links)
        low_links[node] = number
        stack.append(node)
        return node, number, [*node.children, *node.callees][::-1]

"""Outline the body of each `gpu.launch` into a kernel function, and sink index computations into it."""

from typing import Final

from pyopt.dialects.gpu import kernels, threads
from pyopt.dialects.gpu.attributions import WORKGROUP_COUNT, get_workgroup_attribution_count
from pyopt.dialects.gpu.launch import LAUNCH, LAUNCH_FUNC, TERMINATOR, Launch
from pyopt.dialects.utils.uses import list_captured_values
from pyopt.ir.attributes import (
    UNIT,
    DenseArrayAttr,
    IntegerAttr,
    SymbolRefAttr,
    TypeAttr,
)
from pyopt.ir.base import Attribute
from pyopt.ir.mapping import IRMapping, clone_op
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.symbol_table import SymbolTableCollection, get_symbol_name, get_symbol_uses
from pyopt.ir.traits import Trait
from pyopt.ir.types import I32, INDEX, FunctionType
from pyopt.ir.values import Value, get_types
from pyopt.rewrite.rewriter import Rewriter

DATA_LAYOUT: Final = "dlti.dl_spec"

_INDEX_COMPUTATIONS: Final = ("memref.dim", "arith.select", "arith.cmpi")
_COORDINATES: Final = (  # in the order of a launch's arguments
    threads.BLOCK_ID,
    threads.THREAD_ID,
    threads.GRID_DIM,
    threads.BLOCK_DIM,
    threads.CLUSTER_ID,
    threads.CLUSTER_DIM,
)


def _get_body_ops(launch: Launch) -> list[Operation]:
    return launch.op.walk_post_order()[:-1]


def _remap_operands(rw: Rewriter, ops: list[Operation], replacements: dict[Value, Value]) -> None:
    """Apply `replacements` to the operands of `ops`. A use list is not walked, since it may span many
    launches.
    """
    for op in ops:
        if any(operand in replacements for operand in op.operands):
            rw.set_operands(op, [replacements.get(operand, operand) for operand in op.operands])


# Sinking


def _is_sinkable(op: Operation | None, captured: set[Value], sinkable_ops: dict[Operation, bool]) -> bool:
    """Return whether a clone of `op` in the launch captures no new value. `sinkable_ops` is filled in
    post-order.
    """
    if op is None or not (op.has_trait(Trait.CONSTANT) or op.name in _INDEX_COMPUTATIONS):
        return False
    if op not in sinkable_ops:
        sinkable_ops[op] = False  # in a graph region it may depend on itself
        is_sinkable = all(
            _is_sinkable(operand.defining_op, captured, sinkable_ops) or operand in captured
            for operand in op.operands
        )
        del sinkable_ops[op]
        sinkable_ops[op] = is_sinkable
    return sinkable_ops[op]


def sink_index_computations(rw: Rewriter, launch: Launch) -> None:
    """Recompute constants, sizes, comparisons and selections inside the launch, rather than pass them in."""
    ops = _get_body_ops(launch)
    captured = list_captured_values(ops, [launch.body])
    available = set(captured)
    sinkable_ops: dict[Operation, bool] = {}
    for value in captured:
        _is_sinkable(value.defining_op, available, sinkable_ops)
    mapping = IRMapping()
    rw.move_to_start(launch.body.entry)
    for op, is_sinkable in sinkable_ops.items():
        if is_sinkable:
            rw.clone(op, mapping)
    _remap_operands(rw, ops, mapping.values)


# Outlining


def _get_constant_sizes(sizes: list[Value]) -> DenseArrayAttr | None:
    known = [size for size in [value.as_int for value in sizes] if size is not None and 0 <= size < 1 << 31]
    return DenseArrayAttr.get(known, I32) if len(known) == 3 else None


def _build_kernel(rw: Rewriter, launch: Launch) -> tuple[Operation, list[Value]]:
    """Return a detached, unnamed function with the body of `launch`, and its call arguments."""
    ops = _get_body_ops(launch)
    captured = list_captured_values(ops, [launch.body])
    entry, first = launch.body.entry, launch.first_attribution
    coordinates, buffers = entry.args[:first], entry.args[first:]
    parameters = [rw.add_argument(entry, value.type, launch.op.loc) for value in captured]
    _remap_operands(rw, ops, dict(zip(captured, parameters, strict=True)))

    rw.move_to_start(entry)
    rw.loc = launch.op.loc
    for index, argument in enumerate(coordinates):
        query = rw.build(_COORDINATES[index // 3], [INDEX], dimension=threads.DIMENSION.get(index % 3))
        rw.replace_uses(argument, query.result)
    rw.set_arguments(entry, parameters + buffers)
    for block in launch.body.blocks:
        if block.terminator.kind is TERMINATOR:
            rw.move_to(block.terminator)
            rw.replace(block.terminator, rw.build(kernels.RETURN))

    fields = {
        "function_type": TypeAttr.get(FunctionType.get(get_types(captured), ())),
        "known_grid_size": _get_constant_sizes(launch.grid),
        "known_block_size": _get_constant_sizes(launch.block),
        "body": rw.take_region(launch.body),
    }
    kernel = kernels.FUNC.build(launch.op.loc, (), fields)
    kernel.set_attr(kernels.KERNEL, UNIT)
    kernel.set_attr(WORKGROUP_COUNT, IntegerAttr.get(get_workgroup_attribution_count(launch.op)))
    return kernel, captured


def _get_referenced_symbols(root: Operation) -> list[str]:
    # A launch refers to symbols of the host module, which are not copied.
    return [use.reference.root for use in get_symbol_uses(root) if use.user.kind not in (LAUNCH, LAUNCH_FUNC)]


class Outliner:
    """Outlines the launches of one builtin module, giving each new `gpu.module` the `data_layout`."""

    def __init__(self, rw: Rewriter, module: Operation, data_layout: Attribute | None) -> None:
        self.rw = rw
        self.module = module
        self.data_layout = data_layout
        self.tables = SymbolTableCollection()
        self.host_table = self.tables.get_table(module)

    def run(self) -> None:
        body = self.module.regions[0].entry
        for symbol in body.list_ops():
            if get_symbol_name(symbol) is None:
                continue
            if symbol.kind is self.module.kind:
                Outliner(self.rw, symbol, self.data_layout).run()
                continue
            next_op = symbol.next
            for op in symbol.walk_post_order():
                if op.kind is LAUNCH:
                    self._outline(LAUNCH.get_view(op), next_op)
                    self.rw.set_attr(self.module, kernels.CONTAINER_MODULE, UNIT)

    def _outline(self, launch: Launch, next_op: Operation | None) -> None:
        rw = self.rw
        name = _get_kernel_name(launch)
        kernel, arguments = _build_kernel(rw, launch)
        container = None if launch.module is None else self.host_table.lookup(launch.module.root)
        if container is None or container.kind is not kernels.MODULE:
            container = kernels.MODULE.build(launch.op.loc, (), {"sym_name": "", "body": Region(Block())})
            self.host_table.insert(container, name if launch.module is None else launch.module.root)
            self.module.regions[0].entry.insert(container, next_op)
        if self.data_layout is not None:
            container.set_attr(DATA_LAYOUT, self.data_layout)

        rw.move_to_end(container.regions[0].entry)
        copies = self._copy_symbols(kernel, container)
        self.tables.get_table(container).insert(kernel, name)
        for op in [kernel, *copies]:
            rw.insert(op)

        layout = LAUNCH.schema
        fields = {field.name: field.get_values(launch.op) for field in layout.operands}
        reference = SymbolRefAttr.get(get_symbol_name(container) or "", [get_symbol_name(kernel) or ""])
        rw.explain(launch, f"outlined as {reference}, which takes {len(arguments)} captured value(s)")
        rw.move_to(launch)
        rw.replace(
            launch,
            rw.build(LAUNCH_FUNC, launch.op.result_types, kernel=reference, arguments=arguments, **fields),
        )

    def _copy_symbols(self, kernel: Operation, container: Operation) -> list[Operation]:
        """Return detached clones of the host symbols that `kernel` uses and `container` lacks."""
        table = self.tables.get_table(container)
        copies = []
        worklist = [kernel]
        while worklist:
            for name in _get_referenced_symbols(worklist.pop()):
                if table.lookup(name) is None and (original := self.host_table.lookup(name)) is not None:
                    copy = clone_op(original)
                    table.insert(copy)
                    copies.append(copy)
                    worklist.append(copy)
        return copies


def _get_kernel_name(launch: Launch) -> str:
    if launch.function is not None:
        return launch.function.root
    owner = launch.op.parent_op
    while owner is not None and get_symbol_name(owner) is None:
        owner = owner.parent_op
    assert owner is not None
    return f"{get_symbol_name(owner)}_kernel"

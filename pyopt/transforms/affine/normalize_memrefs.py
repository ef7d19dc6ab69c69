"""Normalization of memrefs: the layout map of a type moves into the subscripts of its accesses."""

from typing import Final

from pyopt.analysis.dependence.constraints import Constraints
from pyopt.analysis.dependence.linear import convert_expr, create_constant, create_variable
from pyopt.dialects.affine import ops
from pyopt.dialects.affine.value_map import AffineValueMap
from pyopt.dialects.func import ops as func
from pyopt.dialects.utils.static_values import materialize_indices
from pyopt.dialects.utils.strided_layout import compute_row_major_strides, convert_strides_to_map
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import StridedLayoutAttr, TypeAttr
from pyopt.ir.base import Type
from pyopt.ir.operation import Operation
from pyopt.ir.symbol_table import SymbolTable, get_symbol_name
from pyopt.ir.types import FunctionType, MemRefType
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.affine.loop_utils import build_apply, simplify_value_map
from pyopt.transforms.affine.memref_replacement import remap_subscripts

_AFFINE_ACCESSES: Final = (ops.LOAD, ops.STORE, ops.PREFETCH)
_BOUNDARIES: Final = ("func.call", "func.return")
_INDEXED: Final = ("memref.load", "memref.store")
_DEFINITIONS: Final = ("memref.alloc", "memref.alloca", "memref.reinterpret_cast", "func.call")


def _get_layout_map(type: MemRefType) -> AffineMap | None:
    layout = type.layout
    if isinstance(layout, StridedLayoutAttr):
        return convert_strides_to_map(layout)
    return layout if isinstance(layout, AffineMap) else None


def normalize_type(type: Type) -> Type:
    """Return the identity-layout memref that bounds the image of the layout of `type`, or `type` itself."""
    map = _get_layout_map(type) if isinstance(type, MemRefType) and type.is_static else None
    if map is None or map.num_symbols or not isinstance(type, MemRefType) or not type.rank:
        return type
    indices = [create_variable(dim) for dim in range(type.rank)]
    limits = [create_constant(size - 1).subtract(index) for size, index in zip(type.shape, indices)]
    domain, shape = Constraints((), indices + limits), []
    for result in map.results:
        expr = convert_expr(result, AffineValueMap(map, []), indices) if result.is_pure else None
        low, high = (None, None) if expr is None else domain.compute_constant_range(expr)
        if low is None or high is None or low < 0:
            return type
        shape.append(high + 1)
    return MemRefType.get(shape, type.element, None, type.memory_space)


class _Normalizer:
    def __init__(self, rw: Rewriter, module: Operation) -> None:
        self.rw = rw
        self.table = SymbolTable(module)
        self.functions = [op for op in module.regions[0].entry.list_ops() if op.kind is func.FUNC]
        self.types: dict[Type, Type] = {}

    def get_type(self, type: Type) -> Type:
        if type not in self.types:
            self.types[type] = normalize_type(type)
        return self.types[type]

    def list_memrefs(self, function: Operation) -> list[Value]:
        """Return the values in `function` whose type changes."""
        values = [value for op in function.walk() for value in op.list_defined_values()]
        return [value for value in values if self.get_type(value.type) is not value.type]

    def run(self) -> None:
        memrefs = {function: self.list_memrefs(function) for function in self.functions}
        blocked = [
            f
            for f in self.functions
            if not all(_can_normalize(v, f) for v in memrefs[f] if _is_candidate(v, f))
        ]
        neighbors: dict[Operation, list[Operation]] = {function: [] for function in self.functions}
        uses = self.table.get_uses()
        for callee in self.functions:
            for use in uses.get(get_symbol_name(callee) or "", []):
                caller = func.FUNC.get_enclosing(use.user)
                if use.user.name != "func.call" or caller is None or caller.op not in neighbors:
                    blocked.append(callee)
                else:
                    neighbors[callee].append(caller.op)
                    neighbors[caller.op].append(callee)
        excluded = set(blocked)
        for function in blocked:  # the list grows
            blocked += [other for other in dict.fromkeys(neighbors[function]) if other not in excluded]
            excluded.update(neighbors[function])
        for function in self.functions:
            if function in excluded:
                self.rw.explain(
                    function,
                    "memrefs not normalized: a use here, in a caller or in a callee needs the layout",
                )
            else:
                self._normalize_function(
                    function, [v for v in memrefs[function] if _is_candidate(v, function)]
                )

    def _normalize_function(self, function: Operation, memrefs: list[Value]) -> None:
        rw = self.rw
        old = func.FUNC.get_view(function).type
        new = FunctionType.get(
            [self.get_type(t) for t in old.inputs], [self.get_type(t) for t in old.results]
        )
        if new is not old:
            rw.set_attr(function, "function_type", TypeAttr.get(new))
        for memref in memrefs:
            assert isinstance(memref.type, MemRefType)
            map, type = _get_layout_map(memref.type), self.get_type(memref.type)
            assert map is not None and isinstance(type, MemRefType)
            op = memref.defining_op
            if op is not None and op.name == "memref.reinterpret_cast":
                rw.move_to(op)
                materialize_indices(rw, [size - 1 for size in memref.type.shape])  # unused, as in mlir-opt
                rw.update(
                    op,
                    **SliceParameters(
                        [0], [*type.shape], [*compute_row_major_strides(type.shape)]
                    ).get_fields(),
                )
            rw.set_type(memref, type)
            for user in memref.users():
                _remap_access(rw, user, map)


def _is_candidate(memref: Value, function: Operation) -> bool:
    """Return whether `memref` must change if the signatures do, or is an allocation."""
    return _is_retypable(memref, function) or any(user.name in _BOUNDARIES for user in memref.users())


def _is_retypable(memref: Value, function: Operation) -> bool:
    op = memref.defining_op
    if op is None:
        return memref.parent_block is function.regions[0].entry
    return op.name in _DEFINITIONS


def _can_normalize(memref: Value, function: Operation) -> bool:
    for use in memref.list_uses():
        user = use.owner
        if user.kind in _AFFINE_ACCESSES or user.name in _INDEXED:
            if use.index != user.name.endswith("store"):
                return False
        elif user.name not in (*_BOUNDARIES, "memref.dealloc"):
            return False
    return _is_retypable(memref, function)


def _remap_access(rw: Rewriter, op: Operation, map: AffineMap) -> None:
    if op.kind in _AFFINE_ACCESSES:
        subscripts = remap_subscripts(rw, op, map, [])
        rw.update(op, indices=subscripts.operands, map=subscripts.map)
    elif op.name in _INDEXED:
        rw.move_to(op)
        source = AffineValueMap(map, op.operands[len(op.operands) - map.num_dims :])
        rw.update(
            op, indices=[build_apply(rw, simplify_value_map(source.with_results([r]))) for r in map.results]
        )


def normalize_memrefs(rw: Rewriter, module: Operation) -> None:
    """Normalize the statically shaped memrefs of the functions in `module`, and their signatures."""
    _Normalizer(rw, module).run()

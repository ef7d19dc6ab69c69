"""The memory accesses of ops, and the buffers that they may touch.

Two assumptions are shared with mlir-opt: distinct memref arguments of a function do not overlap, and an
unregistered op accesses only its memref operands.
"""

from collections.abc import Sequence
from typing import Final

from pyopt.analysis.alias import is_buffer, is_function_argument
from pyopt.analysis.dependence.constraints import Constraints
from pyopt.analysis.dependence.domains import compute_domain
from pyopt.analysis.dependence.linear import Linear, Resolver
from pyopt.dialects.affine import ops
from pyopt.dialects.affine.value_map import AffineValueMap
from pyopt.dialects.utils.symbols import lookup_nearest_symbol
from pyopt.interfaces.side_effects import FREE, READ, WRITE, get_effects, is_allocation
from pyopt.interfaces.view_like import VIEW_LIKE
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import StridedLayoutAttr
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.types import DYNAMIC, MemRefType, TensorType, VectorType, is_scalar
from pyopt.ir.values import Value

# The kinds of buffer.
ALLOCATION: Final = 0
ARGUMENT: Final = 1
GLOBAL: Final = 2
CONSTANT: Final = 3  # a global that is never written
UNKNOWN: Final = 4
STREAM: Final = 5  # the program's input and output

_AFFINE_LOADS: Final = (ops.LOAD, ops.VECTOR_LOAD)
_AFFINE_STORES: Final = (ops.STORE, ops.VECTOR_STORE)
_INDEXED_LOADS: Final = ("memref.load", "vector.load")
_INDEXED_STORES: Final = ("memref.store", "vector.store")
_TRANSFERS: Final = ("vector.transfer_read", "vector.transfer_write")
_STREAM_OPS: Final = ("vector.print", "cf.assert", "gpu.printf")
_MAX_CALL_DEPTH: Final = 16


class Buffer:
    """The memory behind a memref and its views. `escapes` says whether unknown code may refer to it."""

    __slots__ = ("escapes", "kind", "value")

    def __init__(self, kind: int, value: Value | None = None, escapes: bool = True) -> None:
        self.kind = kind
        self.value = value
        self.escapes = escapes

    def may_alias(self, other: Buffer) -> bool:
        if self is other:
            return True
        if UNKNOWN in (self.kind, other.kind):
            return self.escapes and other.escapes
        return (self.kind, other.kind) in ((ARGUMENT, GLOBAL), (GLOBAL, ARGUMENT))


STREAM_BUFFER: Final = Buffer(STREAM, escapes=False)
EXTERNAL_BUFFER: Final = Buffer(UNKNOWN)


class Access:
    """A read or a write by `op`, through `memref` if that is known.

    It covers `sizes` elements from `indices`, or possibly the entire buffer if `indices` is None. An access
    describes the IR at the time when it was collected.
    """

    __slots__ = ("buffer", "domain", "indices", "is_affine", "is_write", "memref", "op", "sizes")

    def __init__(self, op: Operation, buffer: Buffer, memref: Value | None, is_write: bool) -> None:
        self.op = op
        self.buffer = buffer
        self.memref = memref
        self.is_write = is_write
        self.is_affine = False
        self.indices: list[Linear] | None = None
        self.sizes: list[int] = []
        self.domain: Constraints | None = None

    def get_domain(self) -> Constraints:
        if self.domain is None:
            self.domain = compute_domain(self.op.parent)
        return self.domain

    def may_conflict(self, other: Access) -> bool:
        """Return whether one of the accesses writes, and their buffers may overlap."""
        return (self.is_write or other.is_write) and self.buffer.may_alias(other.buffer)

    def get_element_key(self) -> object:
        """Return a hashable value that is equal for accesses to the same elements of the same memref."""
        indices = None if self.indices is None else tuple([index.get_key() for index in self.indices])
        return self.memref or self.buffer, indices, tuple(self.sizes)


def is_affine_load(op: Operation) -> bool:
    return op.kind in _AFFINE_LOADS


def is_affine_store(op: Operation) -> bool:
    return op.kind in _AFFINE_STORES


def get_subscripts(op: Operation) -> AffineValueMap:
    """Return the subscripts of an affine load or store."""
    map = op.get_attr("map")
    assert isinstance(map, AffineMap)
    return AffineValueMap(map, op.operands[len(op.operands) - map.num_inputs :])


def get_view_source(value: Value) -> Value | None:
    """Return the memref of which `value` is a view, if any."""
    op = value.defining_op
    if op is not None and op.name == "memref.transpose":
        return op.operands[0]
    view = VIEW_LIKE.match(op)
    return view.get_view_source() if view is not None and view.get_view_result() is value else None


def _has_overlapping_elements(type: MemRefType) -> bool:
    """Return whether the static strides of `type` may map two positions to one element."""
    if not isinstance(type.layout, StridedLayoutAttr):
        return False
    extent = 1
    for stride, size in sorted(
        [(abs(s), n) for s, n in zip(type.layout.strides, type.shape) if s != DYNAMIC]
    ):
        if size != 1:
            if stride < extent:
                return True
            extent += stride * (1 if size == DYNAMIC else size - 1)
    return False


def _may_escape(allocation: Value) -> bool:
    pending = [allocation]
    while pending:
        memref = pending.pop()
        for user in memref.users():
            if user.kind in _AFFINE_LOADS:
                continue
            views = [result for result in user.result_values if get_view_source(result) is memref]
            effects = get_effects(user)
            if views:
                pending += views
            elif effects is None or user.name == "memref.extract_aligned_pointer_as_index":
                return True
            else:
                is_query = bool(user.results) and all(is_scalar(type) for type in user.result_types)
                if not is_query and not any(effect.value is memref for effect in effects):
                    return True
    return False


class AccessCollector:
    """Lists the accesses of ops. It caches buffers and callees, which loop transformations preserve."""

    __slots__ = ("buffers", "call_depth", "callees", "globals")

    def __init__(self) -> None:
        self.buffers: dict[Value, Buffer] = {}
        self.globals: dict[object, Buffer] = {}
        self.callees: dict[Operation, list[Buffer]] = {}
        self.call_depth = 0

    def get_buffer(self, memref: Value) -> Buffer:
        buffer = self.buffers.get(memref)
        if buffer is None:
            base, visited = memref, {memref}
            while (source := get_view_source(base)) is not None and source not in visited:
                base = source
                visited.add(source)
            buffer = self.buffers.get(base) or self._create_buffer(base)
            self.buffers[memref] = self.buffers[base] = buffer
        return buffer

    def _create_buffer(self, base: Value) -> Buffer:
        op = base.defining_op
        if op is None:
            return Buffer(ARGUMENT if is_function_argument(base) and is_buffer(base) else UNKNOWN, base)
        if op.name == "memref.get_global":
            name = op.get_attr("name")
            if name not in self.globals:
                variable = lookup_nearest_symbol(op, name)
                is_constant = variable is not None and variable.get_attr("constant") is not None
                self.globals[name] = Buffer(CONSTANT, escapes=False) if is_constant else Buffer(GLOBAL)
            return self.globals[name]
        if is_allocation(base):
            return Buffer(ALLOCATION, base, _may_escape(base))
        return Buffer(UNKNOWN, base)

    def collect(self, root: Operation) -> list[Access]:
        """Return the accesses of `root` and the ops in it, in program order."""
        accesses: list[Access] = []
        resolver = Resolver()
        for op in root.walk():
            if op.kind in _AFFINE_LOADS or op.kind in _AFFINE_STORES:
                is_write = op.kind in _AFFINE_STORES
                accesses.append(self._create_indexed(op, is_write, resolver.resolve_map(get_subscripts(op))))
                accesses[-1].is_affine = True
            elif not op.kind.traits & Trait.NO_MEMORY_EFFECT:
                accesses += self.collect_own(op)
        return accesses

    def collect_own(self, op: Operation) -> list[Access]:
        """Return the accesses of `op`, which is no affine load or store, without those of nested ops."""
        if op.name in _INDEXED_LOADS or op.name in _INDEXED_STORES:
            is_write, resolver = op.name in _INDEXED_STORES, Resolver(through_arith=True)
            indices = [resolver.resolve(index) for index in op.operands[1 + is_write :]]
            return [self._create_indexed(op, is_write, indices)]
        if op.name in _TRANSFERS and (transfer := self._create_transfer(op)) is not None:
            return [transfer]
        if op.name in _STREAM_OPS:
            return [Access(op, STREAM_BUFFER, None, True)]
        effects = get_effects(op)
        touched: list[tuple[Value | None, int]]
        buffers: Sequence[Buffer] = ()
        if effects is None:
            touched = [(v, READ | WRITE) for v in op.operands if is_buffer(v)]
            buffers = self._find_implicit_buffers(op)
        else:
            touched = [(effect.value, effect.kinds) for effect in effects]
        accesses = [Access(op, buffer, None, is_write) for buffer in buffers for is_write in (False, True)]
        for value, kinds in touched:
            if value is None or not isinstance(value.type, TensorType):
                buffer = EXTERNAL_BUFFER if value is None else self.get_buffer(value)
                if kinds & READ:
                    accesses.append(Access(op, buffer, value, False))
                if kinds & (WRITE | FREE):
                    accesses.append(Access(op, buffer, value, True))
        return accesses

    def _create_transfer(self, op: Operation) -> Access | None:
        """Return the access of a vector transfer that covers the last dimensions of a memref."""
        is_write, map = op.name == "vector.transfer_write", op.get_attr("permutation_map")
        type = op.operands[is_write].type
        if not isinstance(type, MemRefType) or not isinstance(map, AffineMap) or not map.is_minor_identity:
            return None
        resolver = Resolver(through_arith=True)
        indices = op.operands[1 + is_write : 1 + is_write + type.rank]
        return self._create_indexed(op, is_write, [resolver.resolve(index) for index in indices])

    def _create_indexed(self, op: Operation, is_write: bool, indices: list[Linear]) -> Access:
        memref = op.operands[is_write]
        access = Access(op, self.get_buffer(memref), memref, is_write)
        type, value_type = memref.type, (op.operands[0] if is_write else op.result).type
        assert isinstance(type, MemRefType)
        sizes: list[int] = []
        if isinstance(value_type, VectorType) and value_type is not type.element:
            if value_type.is_scalable or value_type.rank > type.rank:
                return access
            sizes = list(value_type.shape)
        if type.layout is None or not _has_overlapping_elements(type):
            access.indices, access.sizes = indices, [1] * (len(indices) - len(sizes)) + sizes
        return access

    def _find_implicit_buffers(self, op: Operation) -> list[Buffer]:
        """Return what `op`, whose effects are unknown, may access other than its operands."""
        if op.has_trait(Trait.UNREGISTERED) or op.kind.dialect == "affine" or op.has_trait(Trait.TERMINATOR):
            return []
        everything = [EXTERNAL_BUFFER, STREAM_BUFFER]
        callee = lookup_nearest_symbol(op, op.get_attr("callee")) if op.name == "func.call" else None
        if callee is None or not callee.regions or not callee.regions[0].blocks:
            return everything
        if callee not in self.callees and self.call_depth < _MAX_CALL_DEPTH:
            self.callees[callee] = everything  # the answer for a recursive call
            self.call_depth += 1
            body = callee.regions[0].list_ops()
            buffers = [access.buffer for nested in body for access in self.collect(nested)]
            self.call_depth -= 1
            self.callees[callee] = list(dict.fromkeys([
                EXTERNAL_BUFFER if buffer.kind == UNKNOWN else buffer
                for buffer in buffers
                if buffer.kind in (GLOBAL, UNKNOWN, STREAM)
            ]))  # fmt: skip
        return self.callees.get(callee, everything)

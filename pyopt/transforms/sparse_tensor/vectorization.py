"""Vectorizing the innermost loops that the sparse compiler generated, with masked loads and stores."""

from typing import Final

from pyopt.dialects.affine.ops import MIN
from pyopt.dialects.arith import build as arith_build
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.memref import ops as memref
from pyopt.dialects.scf.build import build_for
from pyopt.dialects.scf.ops import FOR
from pyopt.dialects.scf.views import For
from pyopt.dialects.utils.constants import build_constant
from pyopt.dialects.vector import build as vector_build
from pyopt.dialects.vector import ops as vector
from pyopt.interfaces.side_effects import is_memory_effect_free
from pyopt.ir.affine.expr import get_dim_expr, get_symbol_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.base import Type
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.operation import Operation
from pyopt.ir.types import DYNAMIC, I1, I32, I64, INDEX, VectorType, bit_width, is_scalar
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.greedy import apply_patterns
from pyopt.rewrite.patterns import CANONICAL, PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.sparse_tensor.builder import Builder
from pyopt.transforms.sparse_tensor.loop_emitter import EMITTED_FROM

_ELEMENTWISE_OP_NAMES: Final = """
    math.absf math.absi math.ceil math.floor math.sqrt math.expm1 math.log1p math.sin math.tanh arith.negf
    arith.truncf arith.extf arith.fptosi arith.fptoui arith.sitofp arith.uitofp arith.extsi arith.extui
    arith.index_cast arith.trunci arith.bitcast arith.mulf arith.muli arith.divf arith.addf arith.addi
    arith.subf arith.subi arith.andi arith.ori arith.xori
    """
_ELEMENTWISE_OPS: Final = frozenset(_ELEMENTWISE_OP_NAMES.split())
# Their right operand must be invariant: a masked-off element would be a zero divisor.
_DIVISIONS_AND_SHIFTS: Final = (arith.DIVSI, arith.DIVUI, arith.SHRSI, arith.SHRUI, arith.SHLI)
_COMBINING_KINDS: Final = {
    **dict.fromkeys(("arith.addf", "arith.addi", "arith.subf", "arith.subi"), "add"),
    **dict.fromkeys(("arith.mulf", "arith.muli"), "mul"),
    "arith.andi": "and",
    "arith.ori": "or",
    "arith.xori": "xor",
}
_MASK_FOLDED_OPS: Final = (
    vector.CREATE_MASK,
    vector.MASKED_LOAD,
    vector.MASKED_STORE,
    vector.GATHER,
    vector.SCATTER,
)


class VectorShape:
    """`length` elements, times `vscale` if `is_scalable`. With `has_32_bit_indices`, gathers keep i32."""

    def __init__(self, length: int, is_scalable: bool, has_32_bit_indices: bool) -> None:
        self.length = length
        self.is_scalable = is_scalable
        self.has_32_bit_indices = has_32_bit_indices

    def get_type(self, element: Type) -> VectorType:
        return VectorType.get([self.length], element, [self.is_scalable])


def _skip_index_casts(value: Value) -> Value:
    while (op := value.defining_op) is not None and op.kind in (arith.INDEX_CAST, arith.EXTUI):
        value = op.operands[0]
    return value


class _LoopVectorizer:
    """Checks and rewrites one loop, whose body ends in a store or yields a reduction."""

    def __init__(self, rw: Rewriter, loop: For, shape: VectorShape) -> None:
        self.b = Builder(rw)
        self.loop = loop
        self.shape = shape
        self.index = loop.induction_variable
        self.mask = loop.step  # replaced before it is used
        self.accumulators: dict[Value, Value] = {}
        self.checked: dict[Value, bool] = {}

    # Legality

    def _is_invariant(self, value: Value) -> bool:
        return value.parent_block is not self.loop.body

    def _is_contiguous(self, indices: list[Value]) -> bool:
        """Return whether `indices` address consecutive elements in consecutive iterations."""
        if not indices or not all(self._is_invariant(index) for index in indices[:-1]):
            return False
        addition = arith.ADDI.defining(indices[-1])
        terms = [indices[-1]] if addition is None else addition.op.operands
        return [term for term in terms if not self._is_invariant(term)] == [self.loop.induction_variable]

    def _can_vectorize_access(self, indices: list[Value]) -> bool:
        if not indices or not all(self._is_invariant(index) for index in indices[:-1]):
            return False
        load = memref.LOAD.defining(_skip_index_casts(indices[-1]))
        return self._is_contiguous(
            indices if load is None or self._is_invariant(indices[-1]) else load.indices
        )

    def _can_vectorize(self, value: Value) -> bool:
        if value not in self.checked:
            self.checked[value] = is_scalar(value.type) and self._can_vectorize_definition(value)
        return self.checked[value]

    def _can_vectorize_definition(self, value: Value) -> bool:
        op = value.defining_op
        if op is None or self._is_invariant(value):
            return True
        if (load := memref.LOAD.match(op)) is not None:
            return self._can_vectorize_access(load.indices)
        is_supported = op.name in _ELEMENTWISE_OPS or (
            op.kind in _DIVISIONS_AND_SHIFTS and self._is_invariant(op.operands[1])
        )
        return is_supported and all(self._can_vectorize(operand) for operand in op.operands)

    def _get_writes(self) -> list[Operation]:
        return [
            op
            for op in self.loop.body.list_ops()[:-1]
            if op.kind is not memref.LOAD and not is_memory_effect_free(op)
        ]

    def match_reduction(self) -> str | None:
        """Return the combining kind of the loop, if it is a reduction that can be vectorized."""
        if len(self.loop.inits) != 1 or self._get_writes():
            return None
        yielded, accumulator = self.loop.body.terminator.operands[0], self.loop.iter_args[0]
        combiner = yielded.defining_op
        if combiner is None or not accumulator.has_one_use or not self._can_vectorize(yielded):
            return None
        candidates = combiner.operands[:1] if combiner.kind in (arith.SUBF, arith.SUBI) else combiner.operands
        return _COMBINING_KINDS.get(combiner.name) if accumulator in candidates else None

    def match_store(self) -> Operation | None:
        """Return the store that ends the loop, if the loop can be vectorized."""
        store = memref.STORE.match(self.loop.body.terminator.previous)
        if self.loop.inits or store is None or self._get_writes() != [store.op]:
            return None
        return (
            store.op
            if self._can_vectorize_access(store.indices) and self._can_vectorize(store.value)
            else None
        )

    # Rewriting

    def _broadcast(self, value: Value) -> Value:
        return vector_build.create_broadcast(self.b.rw, value, self.shape.get_type(value.type))

    def _emit_step(self) -> Value:
        step = self.b.index(self.shape.length)
        return (
            self.b.multiply(self.b.rw.build_value(vector.VSCALE, [INDEX]), step)
            if self.shape.is_scalable
            else step
        )

    def _emit_mask(self, step: Value) -> None:
        rw, lower, upper = self.b.rw, self.loop.lower.as_int, self.loop.upper.as_int
        if (
            lower is not None
            and upper is not None
            and step.as_int
            and (upper - lower) % self.shape.length == 0
        ):
            self.mask = self._broadcast(self.b.boolean(True))
            return
        map = AffineMap.get(2, 1, (get_symbol_expr(0), get_dim_expr(0) - get_dim_expr(1)))
        count = rw.create_or_fold(MIN, [INDEX], map=map, indices=[self.loop.upper, self.index, step])
        self.mask = vector_build.create_mask(rw, [count], self.shape.get_type(I1))

    def _emit_indices(self, indices: list[Value]) -> list[Value]:
        """Return the indices of a vector access. The last is a vector if the access is indirect."""
        last = indices[-1]
        if (load := memref.LOAD.defining(_skip_index_casts(last))) is not None:
            last = self._emit_load(load.memref, load.indices)
            width = bit_width(last.type)
            if width < 32 or (width < 64 and not self.shape.has_32_bit_indices):
                last = arith_build.cast(
                    self.b.rw, arith.EXTUI, last, self.shape.get_type(I32 if width < 32 else I64)
                )
        elif (addition := arith.ADDI.defining(last)) is not None:
            last = self.b.add(addition.lhs if self._is_invariant(addition.lhs) else addition.rhs, self.index)
        else:
            last = self.index
        return [*indices[:-1], last]

    def _get_access_fields(self, buffer: Value, indices: list[Value]) -> dict[str, object]:
        fields: dict[str, object] = {"base": buffer, "indices": indices, "mask": self.mask}
        if isinstance(indices[-1].type, VectorType):
            fields |= {"indices": [*indices[:-1], self.b.index(0)], "lanes": indices[-1]}
        return fields

    def _emit_load(self, buffer: Value, scalar_indices: list[Value]) -> Value:
        indices, type = (
            self._emit_indices(scalar_indices),
            self.shape.get_type(buffer.type.get_element_type_or_self()),
        )
        pass_thru, fields = self.b.zero(type), self._get_access_fields(buffer, indices)
        return self.b.rw.build_value(
            vector.GATHER if "lanes" in fields else vector.MASKED_LOAD, [type], pass_thru=pass_thru, **fields
        )

    def _emit_vector(self, value: Value) -> Value:
        op, rw, type = value.defining_op, self.b.rw, self.shape.get_type(value.type)
        if value is self.loop.induction_variable:
            first = self._broadcast(self.index)
            if type.is_scalable:
                return self.b.add(first, rw.build_value(vector.STEP, [type]))
            return self.b.add(
                first, build_constant(rw, DenseElementsAttr.get(type, range(self.shape.length)))
            )
        if op is None or self._is_invariant(value):
            return self.accumulators.get(value) or self._broadcast(value)
        if (load := memref.LOAD.match(op)) is not None:
            return self._emit_load(load.memref, load.indices)
        return rw.create(op.kind, [self._emit_vector(operand) for operand in op.operands], [type]).result

    def vectorize_store(self, op: Operation) -> None:
        rw, store = self.b.rw, memref.STORE.get_view(op)
        step = self._emit_step()
        rw.update(self.loop, step=step)
        rw.move_to(self.loop.body.terminator)
        self._emit_mask(step)
        indices, value = self._emit_indices(store.indices), self._emit_vector(store.value)
        fields = self._get_access_fields(store.memref, indices)
        rw.insert(
            (vector.SCATTER if "lanes" in fields else vector.MASKED_STORE).build(
                rw.loc, [], fields | {"value": value}
            )
        )
        rw.erase(store)

    def vectorize_reduction(self, kind: str) -> Value:
        """Replace the loop, and return the vector with which the new one starts."""
        b, rw, loop = self.b, self.b.rw, self.loop
        step, scalar = self._emit_step(), loop.inits[0]
        type = self.shape.get_type(scalar.type)
        if kind in ("and", "or"):
            init = self._broadcast(scalar)
        else:
            identity = b.constant(int(kind == "mul"), type)
            init = rw.build_value(
                vector.INSERT,
                [type],
                value=scalar,
                dest=identity,
                dynamic_position=b.index(0),
                static_position=[DYNAMIC],
            )
        new_loop = build_for(rw, loop.lower, loop.upper, step, [init])
        rw.set_attr(new_loop, EMITTED_FROM, loop.op.get_attr(EMITTED_FROM))
        self.index, self.accumulators[loop.iter_args[0]] = new_loop.induction_variable, new_loop.iter_args[0]
        with rw.inside(new_loop.body):
            self._emit_mask(step)
            b.yield_values(
                [
                    b.select(
                        self.mask, self._emit_vector(loop.body.terminator.operands[0]), new_loop.iter_args[0]
                    )
                ]
            )
        rw.replace(
            loop, rw.build_value(vector.REDUCTION, [scalar.type], kind=kind, source=new_loop.op.result)
        )
        return init


def vectorize_sparse_loops(rw: Rewriter, root: Operation, shape: VectorShape) -> None:
    """Vectorize the innermost generated loops in `root`."""
    patterns = PatternSet()
    reduction_inits: dict[Value, str] = {}  # with their combining kinds

    @patterns.on(FOR)
    def vectorize_loop(loop: For, rw: Rewriter) -> bool:
        if loop.step.as_int != 1 or not loop.op.attrs.has(EMITTED_FROM):
            return False
        vectorizer = _LoopVectorizer(rw, loop, shape)
        if (kind := vectorizer.match_reduction()) is not None:
            reduction_inits[vectorizer.vectorize_reduction(kind)] = kind
        elif (store := vectorizer.match_store()) is not None:
            vectorizer.vectorize_store(store)
        return kind is not None or store is not None

    @patterns.on_named(vector.INSERT.name, vector.BROADCAST.name)
    def chain_reductions(init: View, rw: Rewriter) -> bool:
        """A vector loop that continues the reduction of another starts from that loop's partial results."""
        reduction, kind = vector.REDUCTION.defining(init.op.operands[0]), reduction_inits.get(init.op.result)
        if (
            reduction is None
            or reduction.kind.keyword != kind
            or reduction.source.type is not init.op.result.type
            or reduction.acc
        ):
            return False
        rw.replace(init, reduction.source)
        return True

    for op_kind in _MASK_FOLDED_OPS:
        patterns.by_name[op_kind.name] = CANONICAL.get_for_kind(op_kind)
    apply_patterns(rw, root, patterns)

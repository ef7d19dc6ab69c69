"""Building the vector form of one loop nest."""

from collections.abc import Sequence
from typing import Final

from pyopt.analysis.affine_loops import compute_trip_count_map, get_trip_count_divisor
from pyopt.analysis.dependence.accesses import Access, get_subscripts
from pyopt.analysis.dependence.linear import create_variable
from pyopt.analysis.dependence.parallelism import Reduction, match_reductions
from pyopt.analysis.value_bounds import ValueBounds
from pyopt.dialects.affine import ops
from pyopt.dialects.affine.compose import make_composed_apply
from pyopt.dialects.affine.value_map import AffineValueMap
from pyopt.dialects.affine.views import For, get_induction_variable_owner
from pyopt.dialects.arith import build as arith
from pyopt.dialects.arith.reductions import build_identity
from pyopt.dialects.ub.build import create_poison
from pyopt.dialects.utils.constants import build_constant
from pyopt.dialects.vector import build as vector_build
from pyopt.dialects.vector import ops as vector
from pyopt.dialects.vector.attributes import KIND
from pyopt.ir.affine.expr import ZERO, get_dim_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.base import Type
from pyopt.ir.elements import DenseElementsAttr, get_scalar_or_splat_attr, get_scalar_value
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.types import I1, VectorType
from pyopt.ir.values import Result, Value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.affine.loop_utils import build_apply, build_loop, build_upper_bound

# The `vector.kind` of each reduction whose `arith.atomic_rmw_kind` has another name.
_VECTOR_KINDS: Final = {
    "addf": "add", "addi": "add", "mulf": "mul", "muli": "mul", "andi": "and", "ori": "or", "xori": "xor",
    "maxs": "maxsi", "maxu": "maxui", "mins": "minsi", "minu": "minui",
}  # fmt: skip


def has_partial_vector(loop: For, size: int) -> bool:
    """Return whether the trip count of `loop` may not be a multiple of `size`."""
    return get_trip_count_divisor(compute_trip_count_map(loop)) % size != 0


class NestVectorizer:
    """`dims` maps the induction variable of each loop to vectorize to its dimension of `shape`."""

    def __init__(
        self, rw: Rewriter, shape: Sequence[int], dims: dict[Value, int], accesses: list[Access]
    ) -> None:
        self.rw = rw
        self.shape = shape
        self.dims = dims
        self.accesses = {access.op: access for access in accesses}
        self.scalars: dict[Value, Value] = {}
        self.vectors: dict[Value, Value] = {}
        self.vector_loops: list[For] = []  # the new loops around the insertion point that step by a vector

    def run(self, root: For) -> bool:
        """Replace `root` with its vector form, if every op in it has one."""
        rw = self.rw
        rw.move_to(root)
        try:
            self._vectorize_loop(root)
        except MatchFailure as failure:
            if self.vector_loops:
                rw.erase(self.vector_loops[0])
            return rw.notify_match_failure(root, f"loop not vectorized: {failure}")
        rw.replace(root, [self.scalars[result] for result in root.results])
        return True

    def _get_vector_type(self, element: Type) -> VectorType:
        return VectorType.get(self.shape, element)

    def _map_scalars(self, source: AffineValueMap) -> AffineValueMap:
        return AffineValueMap(source.map, [self.scalars.get(operand, operand) for operand in source.operands])

    def _get_vector(self, value: Value) -> Value:
        if value not in self.vectors:
            self.vectors[value] = (
                self._broadcast(value) if value.constant is None else self._build_splat(value)
            )
        return self.vectors[value]

    def _build_splat(self, value: Value) -> Value:
        assert value.constant is not None
        type = self._get_vector_type(value.type)
        splat = DenseElementsAttr.from_attributes(type, [value.constant])
        if splat is None or get_scalar_value(value.constant) is None:
            return self._broadcast(value)
        with self.rw.guard_insertion_point():
            self.rw.move_to_start(self.vector_loops[-1].body)
            return build_constant(self.rw, splat)

    def _broadcast(self, value: Value) -> Value:
        if value in self.dims or (value in self.scalars and get_induction_variable_owner(value) is None):
            raise MatchFailure("an index is used as data")
        scalar = self.scalars.get(value, value)
        with self.rw.guard_insertion_point():
            if isinstance(scalar, Result):
                self.rw.move_after(scalar.op)
            elif scalar.parent_block is not None:
                self.rw.move_to_start(scalar.parent_block)
            return vector_build.create_broadcast(self.rw, scalar, self._get_vector_type(value.type))

    def _vectorize_loop(self, loop: For) -> None:
        rw, dim = self.rw, self.dims.get(loop.induction_variable)
        reductions = [] if dim is None else match_reductions(loop) or []
        if reductions and self.vector_loops:
            raise MatchFailure("a reduction is nested in another vectorized loop")
        if dim is None:
            inits = [self._get_vector(init) for init in loop.inits]
        else:
            inits = [build_identity(rw, r.kind, self._get_vector_type(r.value.type)) for r in reductions]
        step = loop.step.value * (1 if dim is None else self.shape[dim])
        rw.loc = loop.op.loc
        new = build_loop(rw, self._map_scalars(loop.lower), self._map_scalars(loop.upper), step, inits)
        if not inits:
            rw.erase(new.body.terminator)
        self.scalars[loop.induction_variable] = new.induction_variable
        self.vectors.update(zip(loop.iter_args, new.iter_args))
        outer_vectors = dict(self.vectors)
        if dim is not None:
            self.vector_loops.append(new)
        with rw.inside(new.body):
            mask = None
            if reductions and dim is not None and has_partial_vector(loop, self.shape[dim]):
                mask = vector_build.create_mask(rw, [self._build_remainder(new)], self._get_vector_type(I1))
            for op in loop.body.list_ops():
                rw.loc = op.loc
                self._vectorize_op(op)
            if mask is not None:
                self._mask_reductions(new, mask)
        if dim is None:
            self.vectors.update(zip(loop.results, new.results))
            return
        self.vector_loops.pop()
        self.vectors = outer_vectors  # a splat in the body does not dominate what follows
        for reduction, init, result, partial in zip(reductions, loop.inits, loop.results, new.results):
            self.scalars[result] = self._finish_reduction(reduction, init, partial)

    def _build_remainder(self, loop: For) -> Value:
        """Build the number of iterations from the current one to the upper bound of `loop`."""
        rw = self.rw
        bound = build_upper_bound(rw, loop)
        remainder = make_composed_apply(
            rw, get_dim_expr(0) - get_dim_expr(1), [bound, loop.induction_variable]
        )
        if not bound.is_used and bound.defining_op is not None:
            rw.erase(bound.defining_op)
        return remainder

    def _mask_reductions(self, loop: For, mask: Value) -> None:
        for reduction, identity in zip(match_reductions(loop) or [], loop.inits):
            self.rw.move_to(reduction.combiner)
            masked = arith.select(self.rw, mask, reduction.value, identity)
            self.rw.set_operand(
                reduction.combiner, reduction.combiner.operands.index(reduction.value), masked
            )

    def _finish_reduction(self, reduction: Reduction, init: Value, partial: Value) -> Value:
        rw = self.rw
        kind = KIND.get(KIND.cases[_VECTOR_KINDS.get(reduction.kind, reduction.kind)])
        total = vector_build.create_reduction(rw, kind, partial)
        assert isinstance(partial, Result)
        identity = For(partial.op).inits[partial.index].constant
        bits = get_scalar_value(init.constant)
        if bits is not None and get_scalar_or_splat_attr(bits, partial.type) is identity:
            return total
        return arith.binary(rw, reduction.combiner.kind, total, init)

    def _vectorize_op(self, op: Operation) -> None:
        rw = self.rw
        if op.kind is ops.FOR:
            self._vectorize_loop(ops.FOR.get_view(op))
        elif op.kind in (ops.LOAD, ops.STORE):
            self._vectorize_access(self.accesses[op])
        elif op.kind is ops.APPLY:
            if any(operand not in self.scalars and self._is_computed(operand) for operand in op.operands):
                raise MatchFailure("an operand of 'affine.apply' is a vector")
            self.scalars[op.result] = build_apply(rw, self._map_scalars(ops.APPLY.get_view(op).value_map))
        elif op.name == "arith.constant":
            self._get_vector(op.result)
            if any(
                user.kind.dialect == "affine" and _is_index_operand(user, op.result)
                for user in op.result.users()
            ):
                self.scalars[op.result] = rw.clone(op).result
        elif op.kind is ops.YIELD or op.has_trait(Trait.ELEMENTWISE) or op.name == "arith.select":
            operands = [self._get_vector(operand) for operand in op.operands]
            types: list[Type] = [self._get_vector_type(type) for type in op.result_types]
            self.vectors.update(zip(op.results, rw.create(op.kind, operands, types, op.attrs).results))
        else:
            raise MatchFailure(f"'{op.name}' is not elementwise")

    def _is_computed(self, value: Value) -> bool:
        """Return whether `value` is defined in a loop that is being vectorized."""
        return any(
            owner.op.defines(value) for index in self.dims if (owner := get_induction_variable_owner(index))
        )

    def _vectorize_access(self, access: Access) -> None:
        rw, op = self.rw, access.op
        assert access.memref is not None and access.indices is not None
        stored = self._get_vector(op.operands[0]) if access.is_write else None
        subscripts = self._map_scalars(get_subscripts(op))
        indices = subscripts.operands
        if not subscripts.map.is_identity or subscripts.map.num_symbols:
            indices = [build_apply(rw, subscripts, result) for result in subscripts.map.results]
        varying = [(p, v) for p, index in enumerate(access.indices) for v in self.dims if v in index.terms]
        results = [ZERO] * len(self.shape)
        for position, variable in varying:
            results[self.dims[variable]] = get_dim_expr(position)
        fields = {
            "base": access.memref,
            "indices": indices,
            "permutation_map": AffineMap.get(len(indices), 0, tuple(results)),
            "in_bounds": [False] * len(self.shape),
        }
        if stored is not None:
            rw.build(
                vector.TRANSFER_WRITE, value=stored, mask=self._build_store_mask(access, varying), **fields
            )
        else:
            padding = create_poison(rw, op.result.type)
            type = self._get_vector_type(op.result.type)
            self.vectors[op.result] = rw.build_value(vector.TRANSFER_READ, [type], padding=padding, **fields)

    def _build_store_mask(self, access: Access, varying: list[tuple[int, Value]]) -> Value | None:
        """Build the mask of the elements below the loops' upper bounds, unless the memref ends there."""
        if not any(self._may_overrun(access, position, variable) for position, variable in varying):
            return None
        loops = {loop.induction_variable: loop for loop in self.vector_loops}
        sizes = [self._build_remainder(loops[self.scalars[variable]]) for _, variable in varying]
        type = VectorType.get([self.shape[self.dims[variable]] for _, variable in varying], I1)
        return vector_build.create_mask(self.rw, sizes, type)

    def _may_overrun(self, access: Access, position: int, variable: Value) -> bool:
        loop = get_induction_variable_owner(variable)
        assert loop is not None and access.memref is not None and access.indices is not None
        if not has_partial_vector(loop, self.shape[self.dims[variable]]):
            return False
        bounds = ValueBounds()
        size, rest = (
            bounds.get_size(access.memref, position),
            access.indices[position].subtract(create_variable(variable)),
        )
        return not all(bounds.is_at_most(size, rest.add(upper)) for upper in bounds.get_exprs(loop.upper))


def _is_index_operand(user: Operation, value: Value) -> bool:
    if user.kind is ops.FOR:
        return value in For(user).lower_operands + For(user).upper_operands
    return user.kind is not ops.YIELD and value in user.operands[user.kind is ops.STORE :]

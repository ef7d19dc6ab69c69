"""Vectorization of a structured op whose indexing maps are projected permutations, one body op at a time."""

from typing import Final

from pyopt.dialects.arith import build as arith
from pyopt.dialects.linalg import ops as linalg
from pyopt.dialects.utils.shapes import get_shaped_type
from pyopt.dialects.vector import build, ops
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.types import INDEX, ShapedType, VectorType, is_scalar
from pyopt.ir.values import Value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.transforms.linalg.vectorize.bodies import Reduction
from pyopt.transforms.linalg.vectorize.iteration_space import IterationSpace
from pyopt.transforms.linalg.vectorize.transfers import create_read, create_write, create_zero_indices
lazy from pyopt.dialects.affine import ops as affine
lazy from pyopt.transforms.affine.expand import expand_affine_map
lazy from pyopt.transforms.linalg.vectorize.extract import check_extract, vectorize_extract

_INDEX_OPS: Final = ("linalg.index", "affine.apply")
_INTEGER_DIVISIONS: Final = frozenset(
    f"arith.{name}" for name in ("divsi", "divui", "remsi", "remui", "ceildivsi", "ceildivui", "floordivsi")
)


def _get_indexed_loops(map: AffineMap) -> list[int]:
    """Return the loops that `map` uses, in the order of its results."""
    return [loop for loop in map.get_dim_positions() if loop >= 0]


def _get_init_transfer_map(map: AffineMap) -> AffineMap:
    """Return the permutation map for an init with the indexing map `map`: its loops, in loop order."""
    loops = map.get_dim_positions()
    return AffineMap.get_projection(len(loops), [loops.index(loop) for loop in sorted(loops) if loop >= 0])


class GenericVectorizer:
    """The constructor checks the preconditions, and raises MatchFailure. `run` builds the vector ops."""

    def __init__(self, space: IterationSpace) -> None:
        self.space = space
        self.rw = space.rw
        self.op = op = space.op
        self.vectors: dict[Value, Value] = {}
        self.reductions: dict[Operation, tuple[Reduction, list[int]]] = {}
        for map in op.indexing_maps:
            if not map.is_projected_permutation(allow_zeros=True):
                raise MatchFailure(f"the indexing map {map.format_bare()} is not a projected permutation")
        for body_op in op.body.list_ops()[:-1]:
            self._check_body_op(body_op)
        for index, map in enumerate(op.indexing_maps[op.get_init_range()[0] :]):
            if not map.is_permutation:
                if not op.reduction_loops:
                    raise MatchFailure(f"several parallel iterations write each element of init #{index}")
                reduction = Reduction(op, index)
                self.reductions[reduction.combiner] = reduction, map.get_unused_dims()

    def _check_body_op(self, op: Operation) -> None:
        if op.name == "tensor.extract":
            check_extract(op, self.space.options)
        elif op.regions or not (
            op.name in _INDEX_OPS or op.kind.traits & (Trait.CONSTANT | Trait.ELEMENTWISE)
        ):
            raise MatchFailure(f"'{op.name}' is not an elementwise op")
        values = op.result_values if op.name == "tensor.extract" else op.operands + op.result_values
        for value in values:
            if not is_scalar(value.type):
                raise MatchFailure(f"'{value.type}' of '{op.name}' is not a vector element type")

    def run(self) -> list[Value]:
        """Return the replacements for the results of the op."""
        op, rw = self.op, self.rw
        for body_op in op.body.list_ops():
            if body_op.name == "affine.apply":
                with rw.at(body_op):
                    rw.replace(body_op, expand_affine_map(rw, affine.APPLY.get_view(body_op).value_map))
        zero, first_init = arith.index(rw, 0), op.get_init_range()[0]
        for argument, operand, map in zip(op.body.args, op.op.operands, op.indexing_maps, strict=True):
            self.vectors[argument] = self._read_operand(operand, map, argument.index >= first_init, zero)
        for body_op in op.body.list_ops()[:-1]:
            self.vectors.update(zip(body_op.results, self._vectorize_op(body_op), strict=True))
        inits = zip(op.yielded, op.op.operands[first_init:], op.indexing_maps[first_init:], strict=True)
        return [result for value, init, map in inits for result in self._write_init(value, init, map)]

    def get_vector(self, value: Value) -> Value:
        """Return the vector for the scalar `value`. It stays a scalar if all iterations share it."""
        return self.vectors.get(value, value)

    def _read_operand(self, operand: Value, map: AffineMap, is_init: bool, zero: Value) -> Value:
        if not isinstance(operand.type, ShapedType):
            return operand
        loops = _get_indexed_loops(map)
        type = self.space.get_vector_type(operand.type.element, sorted(loops) if is_init else None)
        transfer_map = _get_init_transfer_map(map) if is_init else map.invert_with_broadcast()
        read = create_read(self.rw, operand, [zero] * operand.type.rank, type, map=transfer_map)
        vector = self.space.mask_transfer(read, loops).result
        return vector if type.rank else build.create_extract(self.rw, vector, [])

    def _write_init(self, value: Value, init: Value, map: AffineMap) -> list[Value]:
        loops, indices = _get_indexed_loops(map), create_zero_indices(self.rw, init)
        type = self.space.get_vector_type(get_shaped_type(init).element, sorted(loops))
        vector = self.get_vector(value)
        if loops or vector.type is type:
            vector = self.space.broadcast(vector, type)
        else:
            vector = build.create_broadcast(self.rw, vector, type)
        write = create_write(self.rw, vector, init, indices, _get_init_transfer_map(map))
        return self.space.mask_transfer(write, loops).result_values

    def _vectorize_op(self, op: Operation) -> list[Value]:
        if op.has_trait(Trait.CONSTANT):
            return self.rw.clone(op).result_values
        if (index := linalg.INDEX.match(op)) is not None:
            return [self._create_indices(index.dim.value)]
        if op.name == "tensor.extract":
            return [vectorize_extract(self.space, op, [self.get_vector(value) for value in op.operands[1:]])]
        if op in self.reductions and self.reductions[op][1]:
            return [self._create_reduction(*self.reductions[op])]
        return self._create_elementwise(op)

    def _create_indices(self, loop: int) -> Value:
        """Return the induction variable of `loop`. For the last loop it is 1-D, and broadcast at its uses."""
        space, order = self.space, list(self.space.loops)
        steps = self.rw.build_value(ops.STEP, [space.get_vector_type(INDEX, [loop])])
        if loop == order[-1]:
            return steps
        order[loop], order[-1] = order[-1], loop
        indices = build.create_broadcast(self.rw, steps, space.get_vector_type(INDEX, order))
        return build.create_transpose(self.rw, indices, order)

    def _create_reduction(self, reduction: Reduction, loops: list[int]) -> Value:
        source = self.space.broadcast(self.get_vector(reduction.value), self.space.get_vector_type(INDEX))
        accumulator = self.get_vector(reduction.accumulator)
        reduced = self.rw.build(
            ops.MULTI_REDUCTION,
            [accumulator.type],
            kind=reduction.kind,
            source=source,
            acc=accumulator,
            reduction_dims=loops,
        )
        return self.space.mask(reduced.op).result

    def _create_elementwise(self, op: Operation) -> list[Value]:
        space, operands = self.space, [self.get_vector(operand) for operand in op.operands]
        types = [operand.type for operand in operands if isinstance(operand.type, VectorType)]
        if not types:
            return self.rw.create(op.kind, operands, op.result_types, op.attrs).result_values
        # A masked-off divisor is poison or a value that no iteration has, so dividing by it may trap.
        is_division = op.name in _INTEGER_DIVISIONS and op.operands[1].as_int in (None, 0, -1)
        mask = space.get_mask(space.loops) if is_division else None
        shape = max(types, key=lambda type: type.rank) if mask is None else space.get_vector_type(INDEX)
        operands = [space.broadcast(operand, shape) for operand in operands]
        if mask is not None:
            operands[1] = arith.select(
                self.rw, mask, operands[1], arith.constant(self.rw, 1, operands[1].type)
            )
        result_types = [shape.with_element(type) for type in op.result_types]
        return self.rw.create(op.kind, operands, result_types, op.attrs).result_values

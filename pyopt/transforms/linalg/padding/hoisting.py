"""Hoisting a `tensor.pad` out of loops: a new loop nest packs all the padded tiles into one tensor."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.affine import ops as affine
from pyopt.dialects.affine.compose import make_composed_folded_apply
from pyopt.dialects.linalg.build import create_transpose
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.scf import build as scf
from pyopt.dialects.scf.ops import FOR
from pyopt.dialects.scf.views import For
from pyopt.dialects.tensor import build as tensor
from pyopt.dialects.tensor.ops import EXTRACT_SLICE
from pyopt.dialects.tensor.views import Pad
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.interfaces.loop_like import LOOP_LIKE
from pyopt.interfaces.side_effects import is_memory_effect_free
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.affine.expr import get_dim_expr, get_symbol_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.mapping import IRMapping
from pyopt.ir.op_fold_result import OpFoldResult, are_equal_indices, fold_to_int
from pyopt.ir.operation import Operation
from pyopt.ir.types import INDEX
from pyopt.ir.values import BlockArgument, Result, Value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.integers import invert_permutation
from pyopt.transforms.generic.subset_hoisting import hoist_subsets_from_loop
from pyopt.transforms.linalg.padding.values import compute_upper_bound

_ITERATION_NUMBER: Final = AffineMap.get(
    2, 1, ((get_dim_expr(0) - get_dim_expr(1)).ceil_div(get_symbol_expr(0)),)
)


def list_enclosing_loops(op: Operation) -> list[For]:
    """Return the `scf.for` ops around `op`, innermost first, up to the first op of another kind."""
    loops = []
    while (loop := FOR.match(op.parent_op)) is not None:
        loops.append(loop)
        op = loop.op
    return loops


class PadHoisting:
    """Hoists `pad` out of `loop_count` loops, and transposes each tile by a non-empty `permutation`.

    The constructor hoists the invariant subsets of the outermost loop if the padded slice is loop-carried,
    and raises MatchFailure if `pad` cannot be hoisted.
    """

    def __init__(self, rw: Rewriter, pad: Pad, loop_count: int, permutation: Sequence[int]) -> None:
        self.rw, self.pad, self.permutation = rw, pad, permutation
        self.type = get_tensor_type(pad.result)
        self.loops = list_enclosing_loops(pad.op)[:loop_count][::-1]
        slice, padding = EXTRACT_SLICE.defining(pad.source), pad.uniform_padding
        if (
            not self.loops
            or slice is None
            or padding is None
            or padding.constant is None
            or not self.type.is_static
        ):
            raise MatchFailure("expected a slice in a loop that is padded with a constant to a static shape")
        if permutation and len(permutation) != self.type.rank:
            raise MatchFailure(f"expected a permutation of {self.type.rank} dimensions")
        if self._is_inside(slice.source) and (outermost := LOOP_LIKE.match(self.loops[0].op)) is not None:
            hoist_subsets_from_loop(rw, outermost)
            self.loops = list_enclosing_loops(pad.op)[:loop_count][::-1]
        if self._is_inside(slice.source):
            raise MatchFailure("the source of the slice is defined inside the loops")
        self.padding, self.mapping = padding, IRMapping()
        self.iter_arg = pad.source if isinstance(pad.source, BlockArgument) else None
        if self.iter_arg is not None:
            self.mapping.values[self.iter_arg] = slice.result
        self.packing_loops = self._find_packing_loops([*pad.op.operands[1:], *slice.op.operands[1:]])
        self.upper_bounds = [self._get_upper_bound(loop) for loop in self.packing_loops]
        self.new_loops: list[For] = []
        self.tile_numbers: list[OpFoldResult] = []
        self.packed: Value = pad.result

    def _is_inside(self, value: Value) -> bool:
        block = value.parent_block
        return block is not None and self.loops[0].op.contains(block.parent_op)

    def _find_packing_loops(self, worklist: list[Value]) -> list[For]:
        """Return the loops on whose induction variables the indices in `worklist` depend, outermost first."""
        by_variable = {loop.induction_variable: loop for loop in self.loops}
        visited: set[Value] = set()
        while worklist:
            value = worklist.pop()
            if value in visited or not self._is_inside(value):
                continue
            visited.add(value)
            if value in by_variable and value.type is INDEX:
                worklist += by_variable[value].op.operands[:3]
            elif isinstance(value, Result) and not value.op.regions and is_memory_effect_free(value.op):
                worklist += value.op.operands
            else:
                raise MatchFailure("the slice depends on a loop-carried value, or on an op with effects")
        return [loop for variable, loop in by_variable.items() if variable in visited]

    def _get_upper_bound(self, loop: For) -> OpFoldResult:
        bound = compute_upper_bound(loop.upper) if self._is_inside(loop.upper) else fold_to_int(loop.upper)
        if bound is None or any(self._is_inside(v) and v.as_int is None for v in (loop.lower, loop.step)):
            raise MatchFailure("the trip count of a loop has no bound outside the loops")
        return bound

    def _build_iteration_number(self, loop: For) -> Value:
        operands = [loop.induction_variable, loop.lower, loop.step]
        return affine.build_apply(self.rw, _ITERATION_NUMBER, operands)

    def _get_tile_shape(self) -> list[int]:
        return [self.type.shape[dim] for dim in self.permutation or range(self.type.rank)]

    def _get_tile_slice(self, tile_numbers: Sequence[OpFoldResult]) -> SliceParameters:
        return SliceParameters(
            [*tile_numbers, *[0] * self.type.rank], [1] * len(tile_numbers) + self._get_tile_shape()
        )

    def _extract_tile(self, packed: Value, tile_numbers: Sequence[OpFoldResult]) -> Value:
        tile_type = self.type.with_shape(self._get_tile_shape())
        return tensor.create_extract_slice(self.rw, packed, self._get_tile_slice(tile_numbers), tile_type)

    def _clone_definition(self, value: Value) -> Value:
        """Return `value` as the packing loops compute it, and open the loops that this requires."""
        while value not in self.mapping.values and self._is_inside(value):
            if isinstance(value, Result):
                for operand in value.op.operands:
                    self._clone_definition(operand)
                self.rw.clone(value.op, self.mapping)
            else:
                self._open_next_loop()
        return self.mapping.lookup(value)

    def _open_next_loop(self) -> None:
        old = self.packing_loops[len(self.new_loops)]
        lower, upper, step = [self._clone_definition(bound) for bound in old.op.operands[:3]]
        loop = scf.build_for(self.rw, lower, upper, step, [self.packed])
        self.rw.move_to_end(loop.body)
        self.mapping.values[old.induction_variable], self.packed = loop.induction_variable, loop.iter_args[0]
        self.new_loops.append(loop)
        self.tile_numbers.append(self._build_iteration_number(loop))

    def build_packing_loops(self) -> Operation:
        """Build the loops that compute `packed`, the tensor of all tiles. Return the new `tensor.pad`."""
        rw = self.rw
        with rw.at(self.loops[0]):
            sizes: list[OpFoldResult] = []
            for loop, bound in zip(self.packing_loops, self.upper_bounds):
                operands = [materialize_index(rw, bound), fold_to_int(loop.lower), fold_to_int(loop.step)]
                sizes.append(
                    materialize_index(rw, make_composed_folded_apply(rw, _ITERATION_NUMBER, operands))
                )
            self.packed = tensor.create_empty(rw, [*sizes, *self._get_tile_shape()], self.type.element)
            if not self.pad.op.defines(self.padding):
                self._clone_definition(self.padding)
            tile = self._clone_definition(self.pad.result)
            hoisted = tile.defining_op
            assert hoisted is not None
            if self.permutation:
                tile = create_transpose(
                    rw, tile, self._extract_tile(self.packed, self.tile_numbers), self.permutation
                ).op.result
            if self.new_loops:
                tile = tensor.create_insert_slice(
                    rw, tile, self.packed, self._get_tile_slice(self.tile_numbers)
                )
            for loop in reversed(self.new_loops):
                rw.move_to_end(loop.body)
                scf.build_yield(rw, [tile])
                tile = loop.op.result
        self.packed = tile
        return hoisted

    def hoist(self) -> Operation:
        """Replace the pad by its tile of the packed tensor. Return the new `tensor.pad`."""
        if self.iter_arg is not None:
            return self._carry_padded_tensor(self.iter_arg)
        rw, hoisted = self.rw, self.build_packing_loops()
        with rw.at(self.pad):
            tile = self._extract_tile(
                self.packed, [self._build_iteration_number(loop) for loop in self.packing_loops]
            )
            if self.permutation:
                empty = tensor.create_empty(rw, self.type.shape, self.type.element)
                tile = create_transpose(rw, tile, empty, invert_permutation(self.permutation)).op.result
        rw.replace(self.pad, tile)
        return hoisted

    def _carry_padded_tensor(self, iter_arg: BlockArgument) -> Operation:
        """Make the loop carry the padded accumulator, where each iteration pads, updates and unpads it."""
        rw, pad, loop = self.rw, self.pad, self.loops[-1]
        index, terminator = iter_arg.index - 1, loop.body.terminator
        unpad, padded_slice = (
            EXTRACT_SLICE.defining(terminator.operands[index]),
            EXTRACT_SLICE.defining(loop.inits[index]),
        )
        update = None if unpad is None else LinalgOp.defining(unpad.source)
        if (
            len(self.loops) != 1
            or self.packing_loops
            or self.permutation
            or unpad is None
            or padded_slice is None
            or update is None
            or not (iter_arg.has_one_use and pad.result.has_one_use and unpad.source.has_one_use)
            or update.init_values != [pad.result]
            or not unpad.slice_parameters.is_same(SliceParameters(pad.mixed_low, unpad.mixed_sizes))
            or not are_equal_indices(unpad.mixed_sizes, padded_slice.mixed_sizes)
        ):
            raise MatchFailure("the loop does not only pad, update and unpad the loop-carried tensor")
        hoisted, result = self.build_packing_loops(), loop.results[index]
        rw.set_operand(loop, 3 + index, self.packed)
        rw.set_operand(terminator, index, unpad.source)
        for value in (iter_arg, result):
            rw.set_type(value, self.type)
        rw.replace(pad, iter_arg)
        with rw.guard_insertion_point():
            rw.move_after(loop)
            parameters = SliceParameters(Pad(hoisted).mixed_low, padded_slice.mixed_sizes)
            unpadded = tensor.create_extract_slice(rw, result, parameters)
        rw.replace_uses(result, unpadded, except_in=unpadded.defining_op)
        return hoisted

"""The evaluator for all structured ops, driven by their indexing maps and body.

The body runs on arrays with one dimension for each loop. Only loops that update an init element repeatedly
run sequentially, unless the body is a plain accumulation.
"""

from collections.abc import Sequence
from math import prod
from typing import Any, Final

import numpy as np

from pyopt.dialects.arith import ops as arith
from pyopt.dialects.arith.eval import get_elementwise_function, has_poison_generating_flags
from pyopt.dialects.linalg import ops, views
from pyopt.dialects.linalg.eval.iteration_space import OperandAccess, compute_loop_sizes
from pyopt.dialects.linalg.operands import get_argument_type
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.interp.arrays import Array, Shape
from pyopt.interp.buffers import Buffer
from pyopt.interp.codecs import get_codec
from pyopt.interp.elementwise import (
    MAX_SEQUENTIAL_REDUCTION,
    can_multiply,
    compute_sum_of_products,
    reduce_dimensions,
)
from pyopt.interp.errors import UnsupportedError
from pyopt.interp.indexing import create_index_grid
from pyopt.interp.interpreter import (
    ELEMENTS_PER_STEP,
    Evaluator,
    Interpreter,
    is_elementwise_block,
    register_evaluator,
    register_evaluator_factory,
)
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.operation import Operation
from pyopt.ir.types import BaseMemRefType, ShapedType, TensorType
from pyopt.ir.values import Value

_MULTIPLIERS: Final = {"arith.addf": "arith.mulf", "arith.addi": "arith.muli"}
_FULL_SLICE: Final = slice(None)


@register_evaluator(ops.INDEX, elementwise=True)
def evaluate_index(index: views.Index, interpreter: Interpreter) -> Array:
    loops = index.op.parent_op
    assert loops is not None
    return interpreter.loop_indices[loops][index.dim.value]


class _Accumulation:
    """A body that yields `combine(out, term)`, where nothing else reads `out`."""

    def __init__(self, combine: Operation, term: Value) -> None:
        self.combine = combine
        self.term = term
        self.product: Operation | None = None  # what defines the term, if this is a sum of products
        product = term.defining_op
        if product is not None and product.name == _MULTIPLIERS.get(combine.name):
            is_private = product.parent is combine.parent and term.has_one_use
            if is_private and not has_poison_generating_flags(product) and can_multiply(get_codec(term.type)):
                self.product = product

    @staticmethod
    def match(view: LinalgOp) -> _Accumulation | None:
        if len(view.yielded) != 1 or not view.indexing_maps[-1].is_projected_permutation(allow_zeros=True):
            return None
        out, combine = view.body.args[-1], view.yielded[0].defining_op
        if (
            combine is None
            or combine.kind not in arith.ATOMIC_COMBINERS.values()
            or has_poison_generating_flags(combine)
        ):
            return None
        if out not in combine.operands or not out.has_one_use or not combine.result.has_one_use:
            return None
        return _Accumulation(combine, combine.operands[combine.operands[0] is out])


class _StructuredEvaluator:
    """Evaluates one structured op."""

    def __init__(self, view: LinalgOp) -> None:
        self.view = view
        self.maps = view.indexing_maps
        self.input_count = len(view.input_values)
        if any(isinstance(type, ShapedType) and not type.has_rank for type in view.op.operand_types):
            raise UnsupportedError("has an unranked operand")
        self.is_elementwise = is_elementwise_block(view.body)
        init_maps = self.maps[self.input_count :]
        self.serial_loops = [
            loop
            for loop in range(view.num_loops)
            if not self.is_elementwise or not all(loop in map.get_dim_positions() for map in init_maps)
        ]
        self.accumulation = _Accumulation.match(view) if self.is_elementwise and self.serial_loops else None
        self.is_fully_parallel = not self.serial_loops and all(map.is_permutation for map in init_maps)

    def run(self, interpreter: Interpreter) -> list[Array]:
        sizes, inits = compute_loop_sizes(interpreter, self.view), self.view.init_values
        if 0 in sizes:
            return [interpreter.get_array(init) for init in inits if isinstance(init.type, TensorType)]
        if self.is_fully_parallel:
            return self._store_results(interpreter, self._run_vectorized(interpreter, sizes))
        accumulation = self.accumulation
        if accumulation is not None and accumulation.product is not None:
            return self._store_results(interpreter, [self._accumulate(interpreter, sizes, accumulation)])
        is_long = prod([sizes[loop] for loop in self.serial_loops]) > MAX_SEQUENTIAL_REDUCTION
        if accumulation is not None and is_long and interpreter.has_memory_for(64 * prod(sizes)):
            return self._store_results(interpreter, [self._accumulate(interpreter, sizes, accumulation)])
        return self._run_sequentially(interpreter, sizes)

    def _create_accesses(self, interpreter: Interpreter, sizes: Shape, elements: Sequence[Any]) -> list[Any]:
        """Return an `OperandAccess` for each operand that the loops index, and any other
        operand unchanged.
        """
        return [
            array
            if get_argument_type(value.type) is value.type
            else OperandAccess(interpreter, array, map, sizes)
            for value, array, map in zip(self.view.op.operands, elements, self.maps)
        ]

    def _get_vectorized_arguments(self, interpreter: Interpreter, sizes: Shape) -> list[Any]:
        operands = interpreter.get_values(self.view.op.operands)
        elements = [value.read() if isinstance(value, Buffer) else value for value in operands]
        interpreter.loop_indices[self.view.op] = [Array(indices) for indices in create_index_grid(sizes)]
        return _read_operands(self._create_accesses(interpreter, sizes, elements), [_FULL_SLICE] * len(sizes))

    def _run_vectorized(self, interpreter: Interpreter, sizes: Shape) -> list[Array]:
        yielded = interpreter.run(self.view.op.regions[0], self._get_vectorized_arguments(interpreter, sizes))
        maps = self.maps[self.input_count :]
        return [
            array.broadcast(sizes).transpose(map.get_dim_positions()) for array, map in zip(yielded, maps)
        ]

    def _accumulate(self, interpreter: Interpreter, sizes: Shape, accumulation: _Accumulation) -> Array:
        view, loops, product = self.view, self.serial_loops, accumulation.product
        body, type = view.body, accumulation.term.type
        arguments = self._get_vectorized_arguments(interpreter, sizes)
        interpreter.values.update(zip(body.args, arguments))
        interpreter.run_ops(
            body, [op for op in body.list_ops()[:-1] if op not in (accumulation.combine, product)]
        )
        parallel_loops = [loop for loop in range(len(sizes)) if loop not in loops]
        initial = arguments[-1].reshape([sizes[loop] for loop in parallel_loops])
        combine = get_elementwise_function(accumulation.combine.kind, type)
        if product is None:
            total = reduce_dimensions(
                interpreter,
                combine,
                initial,
                interpreter.get_array(accumulation.term).broadcast(sizes),
                loops,
            )
        else:
            lhs, rhs = interpreter.get_values(product.operands)
            total = combine(
                interpreter,
                initial,
                compute_sum_of_products(interpreter, get_codec(type), lhs, rhs, sizes, loops),
            )
        order = [parallel_loops.index(loop) for loop in self.maps[-1].get_dim_positions() if loop >= 0]
        init = view.init_values[0]
        if total.data.size == prod(interpreter.get_shape(init)):
            return total.transpose(order).reshape(interpreter.get_shape(init))
        origin = tuple([0 if loop < 0 else _FULL_SLICE for loop in self.maps[-1].get_dim_positions()])
        return interpreter.read_elements(init).with_elements(origin, total.transpose(order))

    def _store_results(self, interpreter: Interpreter, arrays: list[Array]) -> list[Array]:
        results = []
        for init, array in zip(self.view.init_values, arrays):
            if isinstance(init.type, BaseMemRefType):
                interpreter.consume_steps(array.data.size // ELEMENTS_PER_STEP)
                interpreter.get_buffer(init).write(array)
            else:
                results.append(array.drop_empty_mask())
        return results

    def _run_sequentially(self, interpreter: Interpreter, sizes: Shape) -> list[Array]:
        op, loops = self.view.op, self.serial_loops
        elements = []
        for position, value in enumerate(op.operands):
            is_init = position >= self.input_count
            if isinstance(value.type, BaseMemRefType):
                elements.append(interpreter.get_buffer(value).get_elements(is_write=is_init))
            else:
                elements.append(
                    interpreter.get_array(value).copy_mutable(interpreter.tracks_error)
                    if is_init
                    else interpreter[value]
                )
        accesses = self._create_accesses(interpreter, sizes, elements)
        if not all(isinstance(access, OperandAccess) for access in accesses[self.input_count :]):
            raise UnsupportedError("has an init that is not a tensor or a memref")
        indices = [
            OperandAccess(
                interpreter,
                Array.from_index(np.arange(size)),
                AffineMap.get_projection(len(sizes), [loop]),
                sizes,
            )
            for loop, size in enumerate(sizes if self.view.uses_indices else ())
        ]
        counts = [sizes[loop] for loop in loops]
        interpreter.consume_steps(prod(counts) * len(accesses) + prod(sizes) // ELEMENTS_PER_STEP)
        point: list[int | slice] = [_FULL_SLICE] * len(sizes)
        for serial in np.ndindex(*counts):
            for loop, index in zip(loops, serial):
                point[loop] = index
            interpreter.loop_indices[op] = _read_operands(indices, point)
            arguments = [
                item.copy() if isinstance(item, Array) else item for item in _read_operands(accesses, point)
            ]
            for access, array in zip(accesses[self.input_count :], interpreter.run(op.regions[0], arguments)):
                access.write(point, array)
        inits = zip(op.operands[self.input_count :], elements[self.input_count :])
        return [array.drop_empty_mask() for value, array in inits if isinstance(value.type, TensorType)]


def _read_operands(accesses: Sequence[Any], point: Sequence[int | slice]) -> list[Any]:
    return [access.read(point) if isinstance(access, OperandAccess) else access for access in accesses]


@register_evaluator_factory(*ops.STRUCTURED)
def create_structured_evaluator(view: LinalgOp) -> Evaluator:
    return _StructuredEvaluator(view).run

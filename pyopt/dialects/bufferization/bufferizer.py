"""What a model uses to rewrite its op: buffer types, buffers of tensors, allocations and tensor copies."""

from collections.abc import Sequence

from pyopt.dialects.bufferization import build, ops
from pyopt.dialects.bufferization.analysis_state import AnalysisState, get_owner
from pyopt.dialects.bufferization.options import IDENTITY_LAYOUT, BufferizationOptions
from pyopt.dialects.memref.build import cast_if_needed
from pyopt.dialects.memref.inference import can_cast
from pyopt.dialects.tensor import build as tensors
from pyopt.dialects.tensor.ops import DIM
from pyopt.dialects.utils.shapes import get_shaped_type
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.interfaces.bufferizable import (
    BufferRelation,
    get_forwarded_uses,
    get_incoming_uses,
    get_tensor_uses,
    is_tensor,
)
from pyopt.interfaces.shaped import REIFY_SHAPE
from pyopt.ir.base import Attribute, Type
from pyopt.ir.operation import Block, Operation
from pyopt.ir.symbol_table import SymbolTableCollection
from pyopt.ir.types import (
    DYNAMIC,
    BaseMemRefType,
    MemRefType,
    RankedTensorType,
    ShapedType,
    is_memref_element,
)
from pyopt.ir.values import BlockArgument, Result, Use, Value
from pyopt.rewrite.rewriter import Rewriter


def get_base_memref_type(buffer: Value) -> BaseMemRefType:
    type = buffer.type
    assert isinstance(type, BaseMemRefType), f"expected a memref, but got '{type}'"
    return type


class Bufferizer:
    """The state of one bufferization. Ops that are not yet rewritten see buffers through `to_tensor` ops."""

    def __init__(self, rw: Rewriter, options: BufferizationOptions) -> None:
        self.rw = rw
        self.options = options
        self.symbol_tables = SymbolTableCollection()
        self.constant_globals: dict[Operation, dict[tuple[object, ...], str]] = {}  # by symbol table
        # While copies are inserted only the memory space of a type matters, so types stay cached.
        self.keeps_types = False
        self._state = AnalysisState(options)
        self._types: dict[Value, BaseMemRefType] = {}
        self._assumed_types: dict[Value, BaseMemRefType | None] = {}  # of the arguments being inferred
        self._depth = 0

    # Buffer types

    def get_default_memory_space(self, type: ShapedType, op: Operation) -> Attribute | None:
        """Return the memory space for a tensor of `type`. Raise an error at `op` if it must be inferred."""
        if self.options.must_infer_memory_space:
            raise op.create_error("could not infer memory space")
        return self.get_encoded_memory_space(type)

    def get_encoded_memory_space(self, type: ShapedType) -> Attribute | None:
        is_encoded = self.options.use_encoding_for_memory_space
        return type.encoding if is_encoded and isinstance(type, RankedTensorType) else None

    def get_buffer_type(self, value: Value) -> BaseMemRefType:
        """Return the type that `value` has or will have as a buffer, without changing the IR."""
        if isinstance(value.type, BaseMemRefType):
            return value.type
        if not is_memref_element(element := value.type.get_element_type_or_self()):
            raise get_owner(value).create_error(
                f"cannot bufferize value of type '{value.type}': "
                f"element type '{element}' is not a valid memref element type"
            )
        self._depth += 1
        try:
            return self._infer_buffer_type(value)
        finally:
            self._depth -= 1
            if not self._depth and not self.keeps_types:
                self._types.clear()

    def _infer_buffer_type(self, value: Value) -> BaseMemRefType:
        equivalents = []
        while (type := self._types.get(value)) is None:
            equivalents.append(value)
            owner = get_owner(value)
            model = self._state.get_model(owner)
            if (type := model.get_buffer_type(value, self)) is not None:
                break
            aliases = model.get_aliasing_operands(value, self._state) if isinstance(value, Result) else ()
            if not aliases or aliases[0][1] == BufferRelation.UNKNOWN:
                type = self._get_unknown_type(get_shaped_type(value), owner)
                break
            value = aliases[0][0].value
            if isinstance(value.type, BaseMemRefType):
                type = value.type
                break
        for equivalent in equivalents:
            self._types[equivalent] = type
        return type

    def _get_unknown_type(self, type: ShapedType, owner: Operation) -> BaseMemRefType:
        memory_space = self.get_default_memory_space(type, owner)
        if self.options.unknown_type_conversion == IDENTITY_LAYOUT:
            return build.get_identity_layout_type(type, memory_space)
        return build.get_dynamic_layout_type(type, memory_space)

    def join_buffer_types(self, value: Value, types: Sequence[BaseMemRefType]) -> BaseMemRefType | None:
        """Return a buffer type for `value` to which all `types` cast, or None if their memory
        spaces differ.
        """
        first = types[0]
        if all(type is first for type in types):
            return first
        if any(type.memory_space is not first.memory_space for type in types):
            return None
        return build.get_dynamic_layout_type(get_shaped_type(value), first.memory_space)

    def _get_type_assuming(
        self, value: Value, argument: Value, type: BaseMemRefType | None
    ) -> BaseMemRefType:
        """Return the buffer type of `value`, given that `argument` has `type`."""
        outer_types = self._types
        self._assumed_types[argument] = type
        if not self.keeps_types:
            self._types = {}
        try:
            return self.get_buffer_type(value)
        finally:
            self._types = outer_types
            self._assumed_types.pop(argument, None)

    def infer_iter_arg_type(self, iter_arg: Value, init: Value, yielded: Value) -> BaseMemRefType:
        """Return a buffer type for the loop-carried `iter_arg` that suits both `init` and `yielded`."""
        if iter_arg in self._assumed_types:
            return self._assumed_types[iter_arg] or self.get_buffer_type(init)
        init_type = self._get_type_assuming(init, iter_arg, None)
        type = self.join_buffer_types(
            iter_arg, [init_type, self._get_type_assuming(yielded, iter_arg, init_type)]
        )
        if type is None:
            message = "init_arg and yielded value bufferize to inconsistent memory spaces"
            raise get_owner(iter_arg).error(message)
        return type

    def infer_block_argument_type(self, argument: BlockArgument) -> BaseMemRefType:
        """Return a buffer type for `argument` that suits the operand of every branch to its block."""
        owner = get_owner(argument)
        if argument in self._assumed_types:
            assumed = self._assumed_types[argument]
            if assumed is None:
                raise _CyclicTypeQuery
            return assumed
        types: list[BaseMemRefType] = []
        pending = [use.value for use in get_incoming_uses(argument.block, argument.index)]
        for _ in range(2):  # the operands of back edges need the type that the other edges give
            operands, pending = pending, []
            for operand in operands:
                try:
                    types.append(self._get_type_assuming(operand, argument, types[0] if types else None))
                except _CyclicTypeQuery:
                    pending.append(operand)
        if not types:
            if pending and self._assumed_types:
                raise _CyclicTypeQuery
            raise owner.error("could not infer buffer type of block argument")
        type = self.join_buffer_types(argument, types)
        if type is None:
            raise owner.error("incoming operands of block argument have inconsistent memory spaces")
        return type

    # Buffers

    def get_buffer(self, value: Value) -> Value:
        """Return the buffer of the tensor `value`. Any other value is returned as it is."""
        if not is_tensor(value):
            return value
        if isinstance(value, Result) and value.op.kind is ops.TO_TENSOR:
            return value.op.operands[0]
        with self.rw.guard_insertion_point():
            self._move_after_definition(value)
            return build.create_to_buffer(self.rw, value, self.get_buffer_type(value))

    def get_buffers(self, values: Sequence[Value]) -> list[Value]:
        return [self.get_buffer(value) for value in values]

    def get_buffer_like(self, value: Value, receiver: Value) -> Value:
        """Return the buffer of `value`, cast to the buffer type of `receiver`."""
        if not is_tensor(value):
            return value
        return cast_if_needed(self.rw, self.get_buffer(value), self.get_buffer_type(receiver))

    def get_bufferized_types(self, values: Sequence[Value]) -> list[Type]:
        return [self.get_buffer_type(value) if is_tensor(value) else value.type for value in values]

    def _move_after_definition(self, value: Value) -> None:
        if isinstance(value, BlockArgument):
            self.rw.move_to_start(value.block)
            self.rw.loc = value.loc
        else:
            self.rw.move_after(get_owner(value))

    def replace_with_buffers(self, op: Operation, values: Sequence[Value]) -> None:
        """Replace `op` by `values`, which has a buffer for each tensor result."""
        rw = self.rw
        replacements = list(values)
        for result in op.results:
            if is_tensor(result):
                rw.move_after(op)
                rw.loc = values[result.index].location
                replacements[result.index] = build.create_to_tensor(rw, values[result.index], result.type)
        rw.replace(op, replacements)

    def replace_with_buffer_form(self, op: Operation, keeps_results: bool = False) -> None:
        """Recreate `op` on the buffers of its operands. Unless `keeps_results`, its inits replace
        its results.
        """
        state = self._state
        init_indices = [
            state.get_aliasing_operands(result)[0][0].index for result in op.results if not keeps_results
        ]
        buffers = self.get_buffers(op.operands)
        regions = [self.rw.take_region(region) for region in op.regions]
        new = self.rw.create(op.kind, buffers, op.result_types if keeps_results else [], op.attrs, regions)
        self.replace_with_buffers(
            op, new.result_values if keeps_results else [buffers[index] for index in init_indices]
        )

    def retype_arguments(self, block: Block, types: Sequence[Type], is_reversed: bool = False) -> None:
        """Give the arguments of `block` the buffer `types`. Their users see them through `to_tensor` ops."""
        rw = self.rw
        with rw.guard_insertion_point():
            rw.move_to_start(block)
            for argument, type in zip(block.args, types, strict=True):
                if argument.type is not type:
                    tensor_type, uses = argument.type, argument.list_uses()
                    rw.set_type(argument, type)
                    if is_reversed:
                        rw.move_to_start(block)
                    rw.loc = argument.loc
                    tensor = build.create_to_tensor(rw, argument, tensor_type)
                    for use in uses:
                        rw.set_use(use, tensor)

    def bufferize_block_signature(self, block: Block) -> None:
        """Give the tensor arguments of `block` buffer types, and update the branches to it."""
        rw = self.rw
        self.retype_arguments(block, self.get_bufferized_types(block.args), is_reversed=True)
        for branch_op in reversed(block.branches):
            forwarded = get_forwarded_uses(branch_op)
            if not forwarded and block.args:
                raise branch_op.error(
                    "cannot bufferize ops with block references that do not implement BranchOpInterface"
                )
            for use, argument in forwarded:
                if argument.block is block and use.value.type is not argument.type:
                    with rw.guard_insertion_point():
                        self._move_after_definition(use.value)
                        buffer = build.create_to_buffer(rw, use.value, self.get_buffer_type(use.value))
                        rw.set_use(use, cast_if_needed(rw, buffer, argument.type))

    def convert_buffer(self, buffer: Value, type: Type) -> Value | None:
        """Return `buffer` as `type`, through a cast or a copy, or None if neither is possible."""
        if isinstance(type, MemRefType):
            return build.cast_or_reallocate(self.rw, buffer, type, self.options.buffer_alignment)
        is_compatible = buffer.type is type or can_cast(buffer.type, type)
        return cast_if_needed(self.rw, buffer, type) if is_compatible else None

    def fold_to_buffer(self, to_buffer: Operation) -> None:
        """Replace the `to_buffer` of a `to_tensor` by the original buffer, if the types allow it."""
        to_tensor = ops.TO_TENSOR.defining(to_buffer.operands[0])
        if to_tensor is not None:
            self.rw.move_to(to_buffer)
            buffer = self.convert_buffer(to_tensor.buffer, to_buffer.result.type)
            if buffer is not None:
                self.rw.replace(to_buffer, buffer)

    # Tensor copies

    def allocate_tensor(self, tensor: Value, copy: bool = True) -> Value:
        """Create an `alloc_tensor` with the shape of `tensor` and, if `copy` is set, its contents."""
        rw, type = self.rw, get_shaped_type(tensor)
        if not type.has_rank:
            raise get_owner(tensor).create_error("copying of unranked tensors is not implemented")
        if copy:
            return rw.build_value(ops.ALLOC_TENSOR, [type], copy=tensor)
        dynamic_dims = [index for index, size in enumerate(type.shape) if size == DYNAMIC]
        shape_model = REIFY_SHAPE.defining(tensor)
        if shape_model is not None and isinstance(tensor, Result):
            shape = shape_model.reify_result_shape(rw, tensor)
            sizes = [materialize_index(rw, shape[index]) for index in dynamic_dims]
        else:
            sizes = [tensors.create_dim(rw, tensor, index) for index in dynamic_dims]
        memory_space = self.get_buffer_type(tensor).memory_space
        return rw.build_value(ops.ALLOC_TENSOR, [type], dynamic_sizes=sizes, memory_space=memory_space)

    def copy_operand(self, use: Use, copy: bool = True) -> None:
        """Make `use` a new tensor, allocated just before its op."""
        self.rw.move_to(use.owner)
        self.rw.set_use(use, self.allocate_tensor(use.value, copy))

    def copy_result(self, result: Value, copy: bool = True) -> None:
        """Give the users of `result` a new tensor, allocated just after its op."""
        uses = [use for use in result.list_uses() if use.owner.kind is not DIM]
        self.rw.move_after(get_owner(result))
        allocation = self.allocate_tensor(result, copy)
        for use in uses:
            self.rw.set_use(use, allocation)

    def copy_out_of_place_operands(self, op: Operation, state: AnalysisState) -> None:
        """Allocate a tensor for each out-of-place operand of `op`, or for the smaller view that
        `op` takes.
        """
        operands: list[tuple[Use, bool]] = []
        results: list[tuple[Value, bool]] = []
        for use in get_tensor_uses(op):
            if state.is_in_place(use):
                continue
            if not get_shaped_type(use.value).has_rank:
                raise op.create_error("copying of unranked tensors is not implemented")
            needs_copy = not state.can_omit_copy(use)
            view = _find_only_view(use, state)
            if view is None:
                operands.append((use, needs_copy))
            else:
                results.append((view, needs_copy))
        for use, needs_copy in operands:
            self.copy_operand(use, needs_copy)
        for view, needs_copy in results:
            self.copy_result(view, needs_copy)


class _CyclicTypeQuery(Exception):
    """The type of a block argument was requested while none of its incoming types was known."""


def _find_only_view(use: Use, state: AnalysisState) -> Value | None:
    """Return the ranked result that is a view of `use` alone, if it is the only alias of `use`."""
    aliases = state.get_aliasing_values(use)
    if len(aliases) != 1 or state.writes_operand(use):
        return None
    value = aliases[0][0]
    is_ranked_result = isinstance(value, Result) and get_shaped_type(value).has_rank
    return value if is_ranked_result and len(state.get_aliasing_operands(value)) == 1 else None

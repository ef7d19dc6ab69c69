"""The inlining rules of the llvm dialect: legality, `byval` copies and the lifetime of allocas."""

from typing import Final

from pyopt.dialects.llvm import build, intrinsics, ops, symbol_views, views
from pyopt.dialects.llvm import inlined_metadata as metadata
from pyopt.dialects.llvm.attributes import MemoryEffectsAttr
from pyopt.dialects.llvm.types import PTR
from pyopt.interfaces.data_layout import DataLayout
from pyopt.interfaces.inliner import DialectInliner, register_inliner
from pyopt.interfaces.view_like import VIEW_LIKE
from pyopt.ir.attributes import ArrayAttr, IntegerAttr, StringAttr, TypeAttr
from pyopt.ir.base import Attribute, Type
from pyopt.ir.dictionary import DictionaryAttr
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.traits import Trait
from pyopt.ir.types import I64
from pyopt.ir.values import BlockArgument, Value
from pyopt.rewrite.rewriter import Rewriter

_BLOCKING_FUNCTION_ATTRIBUTES: Final = ("noduplicate", "presplitcoroutine", "returns_twice", "strictfp")
_FUNCTION_BOUND_OPS: Final = ("llvm.intr.vastart", "llvm.blocktag")


def _find_parameter_attr(function: Operation, index: int, name: str) -> Attribute | None:
    attrs = function.get_attr("arg_attrs")
    entry = attrs.items[index] if isinstance(attrs, ArrayAttr) else None
    return entry.find(name) if isinstance(entry, DictionaryAttr) else None


def _get_alignment(attr: Attribute | None) -> int:
    return attr.value if isinstance(attr, IntegerAttr) else 1


class LLVMInliner(DialectInliner):
    def is_legal_call(self, call: Operation, callee: Operation) -> bool:
        function = ops.FUNC.match(callee)
        if call.kind is not ops.CALL or function is None or call.attrs.has("no_inline"):
            return False
        passthrough = () if function.passthrough is None else function.passthrough.items
        parameters = range(len(function.llvm_type.params))
        return not (
            function.no_inline is not None
            or function.personality is not None
            or function.llvm_type.is_variadic
            or function.linkage.keyword in ("weak", "linkonce")  # the linker may choose another definition
            or any(_find_parameter_attr(callee, index, "llvm.inalloca") for index in parameters)
            or any(StringAttr.get(name) in passthrough for name in _BLOCKING_FUNCTION_ATTRIBUTES)
        )

    def is_legal_op(self, op: Operation, destination: Region) -> bool:
        return op.name not in _FUNCTION_BOUND_OPS

    def build_branch(self, rw: Rewriter, target: Block, values: list[Value]) -> None:
        rw.build(ops.BR, dest=target, dest_operands=values)

    def build_arguments(
        self, rw: Rewriter, call: Operation, callee: Operation, arguments: list[Value]
    ) -> list[Value]:
        for index, argument in enumerate(arguments):
            if isinstance(type := _find_parameter_attr(callee, index, "llvm.byval"), TypeAttr):
                alignment = _get_alignment(_find_parameter_attr(callee, index, "llvm.align"))
                arguments[index] = _pass_by_value(
                    rw, call, ops.FUNC.get_view(callee), argument, type.value, alignment
                )
        return arguments

    def process_inlined_body(self, rw: Rewriter, call: Operation, callee: Operation, body: Region) -> None:
        metadata.clone_alias_scopes(rw, body)
        noalias = [
            value
            for index, value in enumerate(body.entry.arg_values)
            if _find_parameter_attr(callee, index, "llvm.noalias")
        ]
        if noalias:
            metadata.convert_noalias_parameters(rw, ops.FUNC.get_view(callee), body, noalias)
        metadata.inherit_call_metadata(rw, call, body)
        metadata.update_loop_locations(rw, call, body)
        _scope_allocas(rw, call, body)


def _pass_by_value(
    rw: Rewriter, call: Operation, callee: symbol_views.Func, pointer: Value, type: Type, alignment: int
) -> Value:
    """Return a copy of the `type` at `pointer`, or an aligned `pointer` that the callee only reads."""
    layout, effects = DataLayout(call), callee.memory_effects
    natural_alignment = layout.get_abi_alignment(type)
    is_read_only = isinstance(effects, MemoryEffectsAttr) and effects.arg_mem in ("none", "read")
    if is_read_only and (alignment <= natural_alignment or _try_align(rw, layout, pointer, alignment)):
        return pointer
    assert call.parent_region is not None
    rw.loc = pointer.location
    with rw.guard_insertion_point():
        rw.move_to_start(call.parent_region.entry)
        copy = build.alloca(
            rw, type, build.constant(rw, 1, I64), max(alignment, natural_alignment), pointer.type
        )
    size = build.constant(rw, layout.get_size(type), I64)
    rw.build(intrinsics.INTR_MEMCPY, dst=copy, src=pointer, len=size, is_volatile=False)
    return copy


def _try_align(rw: Rewriter, layout: DataLayout, pointer: Value, alignment: int) -> bool:
    """Return whether `pointer` has `alignment`, after raising that of an alloca if the stack allows it."""
    if isinstance(pointer, BlockArgument):
        function = pointer.block.parent_op
        is_parameter = function is not None and function.kind is ops.FUNC and not pointer.block.branches
        attr = (
            _find_parameter_attr(function, pointer.index, "llvm.align") if function and is_parameter else None
        )
        return _get_alignment(attr) >= alignment
    alloca = ops.ALLOCA.defining(pointer)
    if alloca is None:
        return False
    current, stack_alignment = _get_alignment(alloca.alignment), layout.find_property("dlti.stack_alignment")
    limit = _get_alignment(stack_alignment) // 8
    if current < alignment and (limit == 0 or alignment <= limit or current > limit):
        rw.update(alloca, alignment=alignment)
    return _get_alignment(alloca.alignment) >= alignment


def _has_lifetime_markers(pointer: Value) -> bool:
    worklist = [pointer]
    while worklist:
        for user in worklist.pop().users():
            if user.kind in (intrinsics.INTR_LIFETIME_START, intrinsics.INTR_LIFETIME_END):
                return True
            if user.kind is ops.BITCAST or VIEW_LIKE.is_implemented_by(user.kind):
                worklist.append(user.result)
    return False


def _scope_allocas(rw: Rewriter, call: Operation, body: Region) -> None:
    """Move the static allocas of `body` to the caller's entry block, and free the dynamic ones on return."""
    allocas = [ops.ALLOCA.get_view(op) for op in body.list_ops() if op.kind is ops.ALLOCA]
    stack = None
    if any(alloca.array_size.as_int is None for alloca in allocas):
        rw.move_to_start(body.entry)
        stack = rw.build_value(intrinsics.INTR_STACKSAVE, [PTR])
    static = [
        alloca
        for alloca in allocas
        if alloca.op.parent is body.entry and alloca.array_size.as_int is not None
    ]
    marked = _move_to_entry(rw, call, static)
    for block in body.blocks:
        if block.terminator.has_trait(Trait.RETURN_LIKE):
            rw.move_to(block.terminator)
            if stack is not None:
                rw.build(intrinsics.INTR_STACKRESTORE, ptr=stack)
            for pointer in marked:
                rw.build(intrinsics.INTR_LIFETIME_END, ptr=pointer)


def _move_to_entry(rw: Rewriter, call: Operation, allocas: list[views.Alloca]) -> list[Value]:
    """Move `allocas` to the start of the allocation scope of `call`. Return those that need an end marker."""
    scope = call
    while (parent := scope.parent_op) is not None and not parent.kind.traits & (
        Trait.ISOLATED | Trait.ALLOCATION_SCOPE
    ):
        scope = parent
    assert scope.parent_region is not None
    first = scope.parent_region.entry.first
    assert first is not None
    marked: list[Value] = []
    for alloca in allocas:
        size = alloca.array_size
        if size.as_int != 0 and not _has_lifetime_markers(alloca.res):
            rw.move_to(alloca)
            rw.build(intrinsics.INTR_LIFETIME_START, ptr=alloca.res)
            marked.append(alloca.res)
        assert size.defining_op is not None
        rw.move_to(first)
        rw.update(alloca, array_size=rw.clone(size.defining_op).result)
        rw.move(alloca)
    return marked


register_inliner("llvm", LLVMInliner())

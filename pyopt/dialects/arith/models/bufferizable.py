"""The bufferization models of the arith ops that accept tensors without being elementwise loops."""

from collections.abc import Sequence

from pyopt.dialects.arith import build, ops
from pyopt.dialects.bufferization.analysis_state import AnalysisState
from pyopt.dialects.bufferization.bufferizer import Bufferizer, get_base_memref_type
from pyopt.dialects.bufferization.build import get_identity_layout_type
from pyopt.dialects.memref import ops as memref_ops
from pyopt.dialects.memref.build import cast_if_needed
from pyopt.dialects.utils.shapes import get_shaped_type
from pyopt.interfaces.bufferizable import BUFFERIZABLE, AliasingValue, Bufferizable, BufferRelation, ViewModel
from pyopt.ir.base import Attribute
from pyopt.ir.operation import Operation
from pyopt.ir.symbol_table import get_nearest_symbol_table
from pyopt.ir.types import I1, BaseMemRefType
from pyopt.ir.values import Use, Value


def _index_constant_globals(module: Operation) -> dict[tuple[object, ...], str]:
    """Return the name of each constant `memref.global` of `module`, by type, initial value and alignment."""
    names: dict[tuple[object, ...], str] = {}
    for op in module.regions[0].entry.list_ops():
        view = memref_ops.GLOBAL.match(op)
        if view is not None and view.constant is not None:
            alignment = 0 if view.alignment is None else view.alignment.value
            names.setdefault((view.type.value, view.initial_value, alignment), view.sym_name.value)
    return names


def _get_or_create_global(
    bufferizer: Bufferizer, module: Operation, type: BaseMemRefType, contents: Attribute | None
) -> str:
    """Return the name of a constant global of `module` that has `type` and `contents`."""
    if module not in bufferizer.constant_globals:
        bufferizer.constant_globals[module] = _index_constant_globals(module)
    names, alignment = bufferizer.constant_globals[module], bufferizer.options.buffer_alignment
    key = (type, contents, alignment)
    if key not in names:
        rw = bufferizer.rw
        fields = {
            "sym_name": f"__constant_{'x'.join(map(str, type.shape))}x{type.element}",
            "sym_visibility": "private",
            "type": type,
            "initial_value": contents,
            "constant": True,
            "alignment": alignment or None,
        }
        symbol = memref_ops.GLOBAL.build(rw.loc, (), fields)
        names[key] = bufferizer.symbol_tables.get_table(module).insert(symbol)
        with rw.guard_insertion_point():
            rw.move_to_start(module.regions[0].entry)
            rw.insert(symbol)
    return names[key]


@BUFFERIZABLE.on(ops.CONSTANT)
class ConstantModel(Bufferizable):
    def is_writable(self, value: Value, state: AnalysisState) -> bool:
        return False

    def bufferize(self, bufferizer: Bufferizer) -> None:
        op, module = self.op, get_nearest_symbol_table(self.op)
        if module is None:
            raise op.create_error("failed to bufferize op")
        tensor_type = get_shaped_type(op.result)
        type = get_identity_layout_type(tensor_type, bufferizer.get_default_memory_space(tensor_type, op))
        name = _get_or_create_global(bufferizer, module, type, op.result.constant)
        buffer = bufferizer.rw.build_value(memref_ops.GET_GLOBAL, [type], name=name)
        bufferizer.replace_with_buffers(op, [buffer])


@BUFFERIZABLE.on(ops.INDEX_CAST)
class IndexCastModel(ViewModel):
    def bufferize(self, bufferizer: Bufferizer) -> None:
        source = bufferizer.get_buffer(self.op.operands[0])
        type = get_base_memref_type(source).with_element(get_shaped_type(self.op.result).element)
        bufferizer.replace_with_buffers(self.op, [build.cast(bufferizer.rw, ops.INDEX_CAST, source, type)])


@BUFFERIZABLE.on(ops.SELECT)
class SelectModel(ViewModel):
    def get_aliasing_values(self, use: Use, state: AnalysisState) -> Sequence[AliasingValue]:
        return [(self.op.result, BufferRelation.MAYBE_EQUIVALENT)]

    def get_buffer_type(self, value: Value, bufferizer: Bufferizer) -> BaseMemRefType:
        types = [bufferizer.get_buffer_type(operand) for operand in self.op.operands[1:]]
        type = bufferizer.join_buffer_types(value, types)
        if type is None:
            raise self.op.create_error("inconsistent memory space on true/false operands")
        return type

    def bufferize(self, bufferizer: Bufferizer) -> None:
        rw, condition = bufferizer.rw, self.op.operands[0]
        if condition.type is not I1:
            raise self.error("only i1 condition values are supported")
        buffers = bufferizer.get_buffers(self.op.operands[1:])
        if buffers[0].type is not buffers[1].type:
            type = bufferizer.get_buffer_type(self.op.result)
            buffers = [cast_if_needed(rw, buffer, type) for buffer in buffers]
        bufferizer.replace_with_buffers(self.op, [build.select(rw, condition, *buffers)])

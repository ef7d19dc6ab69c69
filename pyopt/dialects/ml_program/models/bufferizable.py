"""The bufferization models of the ml_program globals, which become memref globals."""

from pyopt.dialects.bufferization.analysis_state import AnalysisState
from pyopt.dialects.bufferization.bufferizer import Bufferizer
from pyopt.dialects.bufferization.build import create_copy, get_identity_layout_type
from pyopt.dialects.memref import ops as memref_ops
from pyopt.dialects.ml_program import ops
from pyopt.dialects.utils.shapes import get_shaped_type
from pyopt.interfaces.bufferizable import BUFFERIZABLE, Bufferizable
from pyopt.interfaces.call import CALL_LIKE
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.types import TensorType
from pyopt.ir.values import Value


@BUFFERIZABLE.on(ops.GLOBAL)
class GlobalModel(ops.Global, Bufferizable):
    def has_tensor_semantics(self) -> bool:
        return isinstance(self.type.value, TensorType)

    def bufferize(self, bufferizer: Bufferizer) -> None:
        type = self.type.value
        assert isinstance(type, TensorType)
        if self.value is None:
            raise self.op.create_error("global op must have a value")
        bufferizer.rw.build(
            memref_ops.GLOBAL,
            sym_name=self.sym_name,
            sym_visibility=self.sym_visibility,
            type=get_identity_layout_type(type),
            initial_value=self.value,
            constant=self.is_mutable is None,
        )
        bufferizer.rw.erase(self)


def _create_get_global(bufferizer: Bufferizer, access: ops.Access, tensor: Value) -> Value:
    type = get_identity_layout_type(get_shaped_type(tensor))
    name = [access.symbol.root, *access.symbol.nested][-1]
    return bufferizer.rw.build_value(memref_ops.GET_GLOBAL, [type], name=name)


@BUFFERIZABLE.on(ops.GLOBAL_LOAD)
class GlobalLoadModel(ops.Load, Bufferizable):
    def is_writable(self, value: Value, state: AnalysisState) -> bool:
        return False

    def _may_store(self, op: Operation) -> bool:
        store = ops.Store.match(op)
        return CALL_LIKE.match(op) is not None if store is None else store.symbol is self.symbol

    def resolve_conflicts(self, bufferizer: Bufferizer, state: AnalysisState) -> None:
        """Copy the loaded tensor if the global may be stored to before the last use of an alias."""
        block = self.op.parent
        variable = ops.GLOBAL.match(state.symbol_tables.lookup(self.op, self.symbol))
        if (
            block is None
            or variable is None
            or variable.is_mutable is None
            or not self.has_tensor_semantics()
        ):
            return
        users = {
            block.find_ancestor_op(user)
            for alias in state.get_alias_set(self.result)
            for user in alias.users()
        }
        op = self.op.next
        while op is not None and users:
            users.discard(op)
            is_live = bool(users or op.regions)
            if is_live and not op.has_trait(Trait.ISOLATED) and any(map(self._may_store, op.walk())):
                bufferizer.copy_result(self.result)
                return
            op = op.next

    def bufferize(self, bufferizer: Bufferizer) -> None:
        bufferizer.replace_with_buffers(self.op, [_create_get_global(bufferizer, self, self.result)])


@BUFFERIZABLE.on(ops.GLOBAL_STORE)
class GlobalStoreModel(ops.Store, Bufferizable):
    def bufferize(self, bufferizer: Bufferizer) -> None:
        target = _create_get_global(bufferizer, self, self.value)
        create_copy(bufferizer.rw, bufferizer.get_buffer(self.value), target)
        bufferizer.rw.erase(self)

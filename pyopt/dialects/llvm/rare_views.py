"""The views of the ops in `rare_ops.py`."""

from typing import Final

from pyopt.dialects.llvm import constraints as c
from pyopt.dialects.llvm import enums
from pyopt.dialects.llvm.attributes import BlockAddressAttr, BlockTagAttr
from pyopt.dialects.llvm.control_flow_views import (
    CallBase,
    HasOperandBundles,
    HasParameterAttributes,
    WeightedBranch,
    join_segments,
    split_segments,
)
from pyopt.dialects.llvm.symbol_views import GlobalValue
from pyopt.dialects.llvm.views import HasFastmathFlags, HasResult
from pyopt.interfaces.control_flow import Branch
from pyopt.ir.constraints import (
    ARRAY_ATTR,
    DENSE_I32_ARRAY_ATTR,
    FLAT_SYMBOL_REF_ATTR,
    I32_ATTR,
    STRING_ATTR,
    SYMBOL_NAME_ATTR,
    TYPE_ATTR,
    UNIT_ATTR,
    AttrConstraint,
    Form,
    require_array_of,
    require_integer_enum,
)
from pyopt.ir.fields import (
    Operand,
    Operands,
    OptionalOutput,
    OptionalProp,
    Output,
    Prop,
    RegionDef,
    Successor,
    Successors,
)
from pyopt.ir.values import Value
from pyopt.ir.view import View

_SYMBOL_ARRAY_ATTR: Final = require_array_of(FLAT_SYMBOL_REF_ATTR, "flat symbol ref array attribute")


class NoneToken(View):
    res = Output(c.TOKEN_TYPE)


class VaArg(HasResult):
    arg = Operand(c.POINTER)


class Fence(View):
    ordering = Prop(c.ORDERING_ATTR)
    syncscope = OptionalProp(STRING_ATTR)


class CallIntrinsic(HasFastmathFlags, HasParameterAttributes, HasOperandBundles):
    intrin = Prop(STRING_ATTR)
    args = Operands(c.LLVM_TYPE)
    op_bundle_operands = Operands(c.LLVM_TYPE)
    results = OptionalOutput(c.LLVM_TYPE)


class InlineAsm(View):
    arguments = Operands(c.LLVM_TYPE)
    asm_string = Prop(STRING_ATTR)
    constraints = Prop(STRING_ATTR)
    has_side_effects = OptionalProp(UNIT_ATTR)
    is_align_stack = OptionalProp(UNIT_ATTR)
    tail_call_kind = Prop(c.TAIL_CALL_KIND_ATTR, default=enums.NO_TAIL_CALL)
    asm_dialect = OptionalProp(require_integer_enum(enums.ASM_DIALECT, "ATT (0) or Intel (1) asm dialect"))
    operand_attrs = OptionalProp(ARRAY_ATTR)
    res = OptionalOutput(c.LLVM_TYPE)

    def may_access_memory(self) -> bool:
        """Return whether it has side effects, clobbers memory or has an indirect (`*`) operand."""
        constraints = self.constraints.value
        return self.has_side_effects is not None or "{memory}" in constraints or "*" in constraints


class Invoke(CallBase, WeightedBranch):
    normal_dest_operands = Operands(c.LLVM_TYPE)
    unwind_dest_operands = Operands(c.LLVM_TYPE)
    op_bundle_operands = Operands(c.LLVM_TYPE)
    normal_dest = Successor()
    unwind_dest = Successor()

    def get_successor_operands(self) -> list[list[Value]]:
        return [self.normal_dest_operands, self.unwind_dest_operands]

    def set_successor_operands(self, groups: list[list[Value]]) -> None:
        self.op.kind.assign(self.op, {"normal_dest_operands": groups[0], "unwind_dest_operands": groups[1]})

    def get_condition_operands(self) -> list[Value]:
        return self.callee_operands + self.op_bundle_operands


class LandingPad(HasResult):
    """A clause of array type is a filter, and any other is a catch."""

    cleanup = OptionalProp(UNIT_ATTR)
    clauses = Operands(c.LLVM_TYPE)


class Resume(View):
    value = Operand(c.LLVM_TYPE)


class BlockTag(View):
    tag = Prop(AttrConstraint(BlockTagAttr, "", form=Form.STRIPPED, mnemonic="llvm.blocktag"))


class BlockAddress(View):
    block_addr = Prop(AttrConstraint(BlockAddressAttr, "", form=Form.STRIPPED, mnemonic="llvm.blockaddress"))
    res = Output(c.POINTER)


class IndirectBr(Branch):
    addr = Operand(c.POINTER)
    succ_operands = Operands()
    indbr_operand_segments = Prop(DENSE_I32_ARRAY_ATTR)
    destinations = Successors()

    def get_successor_operands(self) -> list[list[Value]]:
        return split_segments(self.succ_operands, self.indbr_operand_segments)

    def set_successor_operands(self, groups: list[list[Value]]) -> None:
        operands, sizes = join_segments(groups)
        self.op.kind.assign(self.op, {"succ_operands": operands, "indbr_operand_segments": sizes})

    def get_condition_operands(self) -> list[Value]:
        return [self.addr]


class DSOLocalEquivalent(View):
    function_name = Prop(FLAT_SYMBOL_REF_ATTR)
    res = Output(c.POINTER)


class Alias(GlobalValue):
    alias_type = Prop(TYPE_ATTR)
    thread_local_ = OptionalProp(UNIT_ATTR)
    initializer = RegionDef(blocks=1)


class IFunc(View):
    sym_name = Prop(SYMBOL_NAME_ATTR)
    i_func_type = Prop(TYPE_ATTR)
    resolver = Prop(FLAT_SYMBOL_REF_ATTR)
    resolver_type = Prop(TYPE_ATTR)
    linkage = Prop(c.LINKAGE_ATTR)
    dso_local = OptionalProp(UNIT_ATTR)
    address_space = Prop(c.ADDRESS_SPACE_ATTR, default=c.ZERO_I32)
    unnamed_addr = Prop(c.UNNAMED_ADDR_ATTR, default=c.ZERO_I64)
    visibility_ = Prop(c.VISIBILITY_ATTR, default=c.ZERO_I64)


class Comdat(View):
    sym_name = Prop(SYMBOL_NAME_ATTR)
    body = RegionDef(blocks=1)


class ComdatSelector(View):
    sym_name = Prop(SYMBOL_NAME_ATTR)
    comdat = Prop(require_integer_enum(enums.COMDAT_KIND, "LLVM Comdat Types"))


class StructorList(View):
    """The global constructors or destructors. `functions` has the key of the op that lists them."""

    functions = Prop(_SYMBOL_ARRAY_ATTR)
    priorities = Prop(require_array_of(I32_ATTR, "32-bit integer array attribute"))
    data = Prop(ARRAY_ATTR)


class GlobalCtors(StructorList):
    functions = Prop(_SYMBOL_ARRAY_ATTR, "ctors")


class GlobalDtors(StructorList):
    functions = Prop(_SYMBOL_ARRAY_ATTR, "dtors")


class LinkerOptions(View):
    options = Prop(require_array_of(STRING_ATTR, "string array attribute"))


class ModuleFlags(View):
    flags = Prop(ARRAY_ATTR)

"""The views of llvm functions and globals."""

from pyopt.dialects.llvm import constraints as c
from pyopt.dialects.llvm import enums
from pyopt.dialects.llvm.types import VOID, LLVMFunctionType
from pyopt.interfaces.function import Function
from pyopt.ir.attributes import TypeAttr
from pyopt.ir.base import Type
from pyopt.ir.constraints import (
    ANY_ATTR,
    ARRAY_ATTR,
    BOOL_ATTR,
    DENSE_I32_ARRAY_ATTR,
    FLAT_SYMBOL_REF_ATTR,
    I32_ATTR,
    I64_ATTR,
    STRING_ATTR,
    SYMBOL_NAME_ATTR,
    SYMBOL_REF_ATTR,
    TYPE_ATTR,
    UNIT_ATTR,
    require_array_of,
    require_enum_attr,
)
from pyopt.ir.fields import OptionalProp, Prop, RegionDef
from pyopt.ir.types import FunctionType
from pyopt.ir.view import View


class GlobalValue(View):
    """A symbol of an LLVM module."""

    sym_name = Prop(SYMBOL_NAME_ATTR)
    linkage = Prop(c.LINKAGE_ATTR)
    dso_local = OptionalProp(UNIT_ATTR)
    unnamed_addr = OptionalProp(c.UNNAMED_ADDR_ATTR)
    visibility_ = Prop(c.VISIBILITY_ATTR, default=c.ZERO_I64)


class GlobalObject(GlobalValue):
    """A function or a global variable."""

    alignment = OptionalProp(I64_ATTR)
    section = OptionalProp(STRING_ATTR)
    comdat = OptionalProp(SYMBOL_REF_ATTR)


class Global(GlobalObject):
    global_type = Prop(TYPE_ATTR)
    constant = OptionalProp(UNIT_ATTR)
    thread_local_ = OptionalProp(UNIT_ATTR)
    externally_initialized = OptionalProp(UNIT_ATTR)
    value = OptionalProp(ANY_ATTR)
    addr_space = Prop(c.ADDRESS_SPACE_ATTR, default=c.ZERO_I32)
    dbg_exprs = OptionalProp(
        require_array_of(
            c.require_llvm_attr("di_global_variable_expression"), "an array of variable expressions"
        )
    )
    target_specific_attrs = OptionalProp(ARRAY_ATTR)
    initializer = RegionDef()


class Func(Function, GlobalObject):
    """`llvm_type` is the `function_type`; `type` is the builtin type with its fixed parameters and result."""

    function_type = Prop(c.FUNCTION_TYPE_ATTR)
    linkage = Prop(c.LINKAGE_ATTR, default=enums.EXTERNAL_LINKAGE)
    c_conv = Prop(c.CALLING_CONVENTION_ATTR, "CConv", default=enums.C_CALLING_CONVENTION)
    personality = OptionalProp(FLAT_SYMBOL_REF_ATTR)
    garbage_collector = OptionalProp(STRING_ATTR, "garbageCollector")
    passthrough = OptionalProp(ARRAY_ATTR)
    function_entry_count = OptionalProp(I64_ATTR)
    memory_effects = OptionalProp(c.MEMORY_EFFECTS_ATTR)
    convergent = OptionalProp(UNIT_ATTR)
    no_inline = OptionalProp(UNIT_ATTR)
    always_inline = OptionalProp(UNIT_ATTR)
    inline_hint = OptionalProp(UNIT_ATTR)
    no_unwind = OptionalProp(UNIT_ATTR)
    will_return = OptionalProp(UNIT_ATTR)
    optimize_none = OptionalProp(UNIT_ATTR)
    uwtable_kind = OptionalProp(require_enum_attr(enums.UNWIND_TABLE_KIND, ""))
    frame_pointer = OptionalProp(require_enum_attr(enums.FRAME_POINTER_KIND, ""))
    instrument_function_entry = OptionalProp(STRING_ATTR)
    instrument_function_exit = OptionalProp(STRING_ATTR)

    # Code generation
    target_cpu = OptionalProp(STRING_ATTR)
    tune_cpu = OptionalProp(STRING_ATTR)
    target_features = OptionalProp(c.require_llvm_attr("target_features", "LLVM target features attribute"))
    vscale_range = OptionalProp(c.require_llvm_attr("vscale_range"))
    prefer_vector_width = OptionalProp(STRING_ATTR)
    reciprocal_estimates = OptionalProp(STRING_ATTR)
    no_infs_fp_math = OptionalProp(BOOL_ATTR)
    no_nans_fp_math = OptionalProp(BOOL_ATTR)
    no_signed_zeros_fp_math = OptionalProp(BOOL_ATTR)
    denormal_fp_math = OptionalProp(STRING_ATTR)
    denormal_fp_math_f32 = OptionalProp(STRING_ATTR)
    fp_contract = OptionalProp(STRING_ATTR)

    # Arm SME
    arm_streaming = OptionalProp(UNIT_ATTR)
    arm_locally_streaming = OptionalProp(UNIT_ATTR)
    arm_streaming_compatible = OptionalProp(UNIT_ATTR)
    arm_new_za = OptionalProp(UNIT_ATTR)
    arm_in_za = OptionalProp(UNIT_ATTR)
    arm_out_za = OptionalProp(UNIT_ATTR)
    arm_inout_za = OptionalProp(UNIT_ATTR)
    arm_preserves_za = OptionalProp(UNIT_ATTR)

    # OpenCL kernels
    vec_type_hint = OptionalProp(c.require_llvm_attr("vec_type_hint", "Explicit vectorization compiler hint"))
    work_group_size_hint = OptionalProp(DENSE_I32_ARRAY_ATTR)
    reqd_work_group_size = OptionalProp(DENSE_I32_ARRAY_ATTR)
    intel_reqd_sub_group_size = OptionalProp(I32_ATTR)

    @property
    def llvm_type(self) -> LLVMFunctionType:
        type = self.function_type.value
        assert isinstance(type, LLVMFunctionType)
        return type

    @property
    def type(self) -> FunctionType:
        return self.llvm_type.get_signature()

    def is_variadic(self) -> bool:
        return self.llvm_type.is_variadic

    def set_signature(self, inputs: list[Type], results: list[Type]) -> None:
        type = LLVMFunctionType.get(results[0] if results else VOID, inputs, self.llvm_type.is_variadic)
        self.op.set_attr("function_type", TypeAttr.get(type))

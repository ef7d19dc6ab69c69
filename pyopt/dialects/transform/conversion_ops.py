"""The transform ops that describe and run a dialect conversion."""

from typing import Final

from pyopt.dialects.transform.types import OP_HANDLE
from pyopt.dialects.transform.verify import verify_children
from pyopt.dialects.transform.views import (
    STRING_ARRAY_ATTR,
    AllowsOtherReplacements,
    ConversionDescriptor,
    TypeConverterDescriptor,
)
from pyopt.interfaces.side_effects import FREE, WRITE, Effect
from pyopt.ir.attributes import FALSE, IntegerAttr
from pyopt.ir.constraints import BOOL_ATTR, I64_ATTR, STRING_ATTR, UNIT_ATTR
from pyopt.ir.fields import Operand, OptionalProp, Prop, RegionDef, VariadicRegion
from pyopt.ir.opdef import OpDef
from pyopt.ir.registry import DIALECT_NAMES, find_dialect
from pyopt.ir.traits import Trait

_PREFIX: Final = "transform.apply_conversion_patterns"
_LLVM_CONVERTIBLE_DIALECTS: Final = (
    "arith",
    "cf",
    "complex",
    "func",
    "index",
    "math",
    "memref",
    "omp",
    "ub",
    "vector",
)
_MAX_INDEX_WIDTH: Final = 4096


class ApplyConversionPatterns(AllowsOtherReplacements):
    target = Operand(OP_HANDLE)
    legal_ops = OptionalProp(STRING_ARRAY_ATTR)
    illegal_ops = OptionalProp(STRING_ARRAY_ATTR)
    legal_dialects = OptionalProp(STRING_ARRAY_ATTR)
    illegal_dialects = OptionalProp(STRING_ARRAY_ATTR)
    partial_conversion = OptionalProp(UNIT_ATTR)
    preserve_handles = OptionalProp(UNIT_ATTR)
    patterns = RegionDef(max_blocks=1)
    default_type_converter_region = VariadicRegion(max_blocks=1)


class DialectToLLVM(ConversionDescriptor):
    dialect_name = Prop(STRING_ATTR)


class LLVMTypeConverter(TypeConverterDescriptor):
    use_aligned_alloc = Prop(BOOL_ATTR, default=FALSE, implicit=True)
    index_bitwidth = Prop(I64_ATTR, default=IntegerAttr.get(64), implicit=True)
    use_generic_functions = Prop(BOOL_ATTR, default=FALSE, implicit=True)
    use_bare_ptr_call_conv = Prop(BOOL_ATTR, default=FALSE, implicit=True)
    data_layout = OptionalProp(STRING_ATTR)


def _verify_regions(apply: ApplyConversionPatterns) -> None:
    if len(apply.op.regions) > 2:
        raise apply.error("expected 1 or 2 regions")
    message = "expected pattern children ops to implement ConversionPatternDescriptorOpInterface"
    verify_children(apply, apply.patterns, ConversionDescriptor, message)
    for region in apply.default_type_converter_region:
        if len(region.walk()) != 1:
            raise apply.error("expected exactly one op in default type converter region")
        message = "expected default converter child op to implement TypeConverterBuilderOpInterface"
        verify_children(apply, region, TypeConverterDescriptor, message)


def _verify_dialect(descriptor: DialectToLLVM) -> None:
    name = descriptor.dialect_name.value
    if name not in DIALECT_NAMES and find_dialect(name) is None:
        raise descriptor.error(f"unknown dialect or dialect not loaded: {name}")
    if name in DIALECT_NAMES and name not in _LLVM_CONVERTIBLE_DIALECTS:
        raise descriptor.error(
            f"dialect does not implement ConvertToLLVMPatternInterface or extension was not loaded: {name}"
        )


def _verify_index_width(converter: LLVMTypeConverter) -> None:
    if not 0 <= converter.index_bitwidth.value <= _MAX_INDEX_WIDTH:
        raise converter.error(f"expects 'index_bitwidth' to be between 0 and {_MAX_INDEX_WIDTH}")


APPLY_CONVERSION_PATTERNS: Final = OpDef(
    _PREFIX,
    ApplyConversionPatterns,
    traits=Trait.GRAPH_REGIONS | Trait.NO_TERMINATOR | Trait.SINGLE_BLOCK,
    syntax="`to` $target $patterns (`with` `type_converter` $default_type_converter_region^)? attr-dict "
    "`:` type($target)",
    verify_context=_verify_regions,
    effects=lambda apply: [Effect(FREE if apply.preserve_handles is None else WRITE, apply.target)],
)
DIALECT_TO_LLVM: Final = OpDef(
    f"{_PREFIX}.dialect_to_llvm", DialectToLLVM, syntax="$dialect_name attr-dict", verify=_verify_dialect
)
FUNC_TO_LLVM: Final = OpDef(f"{_PREFIX}.func.func_to_llvm", ConversionDescriptor, syntax="attr-dict")
SCF_STRUCTURAL: Final = OpDef(
    f"{_PREFIX}.scf.structural_conversions", ConversionDescriptor, syntax="attr-dict"
)
SCF_TO_CF: Final = OpDef(f"{_PREFIX}.scf.scf_to_control_flow", ConversionDescriptor, syntax="attr-dict")
LLVM_TYPE_CONVERTER: Final = OpDef(
    f"{_PREFIX}.memref.memref_to_llvm_type_converter",
    LLVMTypeConverter,
    syntax="attr-dict",
    verify=_verify_index_width,
)

"""The llvm attributes of functions, modules, pointers and blocks."""

from typing import Final, Self

from pyopt.dialects.llvm.attribute_base import (
    INTEGER_ATTR,
    STRING_ATTR,
    SYMBOL_REF_ATTR,
    TYPE_ATTR,
    LLVMAttr,
    create_keyword_kind,
)
from pyopt.ir.attributes import ArrayAttr, FloatAttr, IntegerAttr, StringAttr
from pyopt.ir.base import AttributePrinter
from pyopt.ir.types import IntegerType
from pyopt.scalar.ints import wrap_signed
from pyopt.syntax.attribute_parser import AttributeParser
from pyopt.syntax.format.parameters import (
    ATTRIBUTE,
    BOOLEAN,
    INT64,
    UINT32,
    UINT64,
    OptionalParameter,
    Parameter,
    create_attribute_kind,
    create_list_kind,
)

_MOD_REF: Final = create_keyword_kind("none read write readwrite", "LLVM ModRefInfo", "ModRefInfo")
_FLAG_BEHAVIOR: Final = create_keyword_kind(
    "error warning require override append append_unique max min",
    "LLVM Module Flag Behavior",
    "ModFlagBehavior",
)
_PROFILE_FORMAT: Final = create_keyword_kind(
    "SampleProfile InstrProf CSInstrProf", "LLVM ProfileSummary format kinds", "ProfileSummaryFormatKind"
)


class AddressSpaceAttr(
    LLVMAttr, mnemonic="address_space", record="LLVM_AddressSpaceAttr", syntax="`<` $address_space `>`"
):
    address_space = Parameter(UINT32, key="addressSpace")


class BlockTagAttr(LLVMAttr, mnemonic="blocktag", record="LLVM_BlockTagAttr"):
    id = Parameter(UINT32)


class BlockAddressAttr(LLVMAttr, mnemonic="blockaddress", record="LLVM_BlockAddressAttr"):
    function = Parameter(SYMBOL_REF_ATTR)
    tag = Parameter(create_attribute_kind(BlockTagAttr))


class DSOLocalEquivalentAttr(
    LLVMAttr, mnemonic="dso_local_equivalent", record="LLVM_DSOLocalEquivalentAttr", syntax="$sym"
):
    sym = Parameter(SYMBOL_REF_ATTR)


class DereferenceableAttr(LLVMAttr, mnemonic="dereferenceable", record="LLVM_DereferenceableAttr"):
    bytes = Parameter(UINT64)
    may_be_null = Parameter(BOOLEAN, default=False, key="mayBeNull")


class MemoryEffectsAttr(LLVMAttr, mnemonic="memory_effects", record="LLVM_MemoryEffectsAttr"):
    other = Parameter(_MOD_REF)
    arg_mem = Parameter(_MOD_REF, key="argMem")
    inaccessible_mem = Parameter(_MOD_REF, key="inaccessibleMem")
    errno_mem = Parameter(_MOD_REF, key="errnoMem")
    target_mem0 = Parameter(_MOD_REF, key="targetMem0")
    target_mem1 = Parameter(_MOD_REF, key="targetMem1")


class VScaleRangeAttr(LLVMAttr, mnemonic="vscale_range", record="LLVM_VScaleRangeAttr"):
    min_range = Parameter(INTEGER_ATTR, key="minRange")
    max_range = Parameter(INTEGER_ATTR, key="maxRange")


class VecTypeHintAttr(LLVMAttr, mnemonic="vec_type_hint", record="LLVM_VecTypeHintAttr"):
    hint = Parameter(TYPE_ATTR)
    is_signed = Parameter(BOOLEAN, default=False)


class WorkgroupAttributionAttr(
    LLVMAttr,
    mnemonic="mlir.workgroup_attribution",
    record="WorkgroupAttributionAttr",
    syntax="`<` $num_elements `,` $element_type `>`",
):
    num_elements = Parameter(INTEGER_ATTR)
    element_type = Parameter(TYPE_ATTR)


class DependentLibrariesAttr(
    LLVMAttr, mnemonic="dependent_libraries", record="LLVM_DependentLibrariesAttr", syntax="`<` $libs `>`"
):
    libs = Parameter(create_list_kind(STRING_ATTR), default=())


class TargetFeaturesAttr(
    LLVMAttr,
    mnemonic="target_features",
    record="LLVM_TargetFeaturesAttr",
    syntax="`<` `[` (`]`) : ($features^ `]`)? `>`",
):
    features = Parameter(create_list_kind(STRING_ATTR), default=())

    def verify(self) -> None:
        for feature in [attr.value for attr in self.features]:
            if not feature:
                raise ValueError("target features can not be null or empty")
            if feature[0] not in "+-":
                raise ValueError("target features must start with '+' or '-'")
            if "," in feature:
                raise ValueError("target features can not contain ','")


class TargetAttr(
    LLVMAttr, mnemonic="target", record="LLVM_TargetAttr", syntax="`<` struct($triple, $chip, $features) `>`"
):
    triple = Parameter(STRING_ATTR)
    chip = Parameter(STRING_ATTR)
    features = OptionalParameter(create_attribute_kind(TargetFeaturesAttr))


class ConstantRangeAttr(LLVMAttr, mnemonic="constant_range"):
    """The integers of `width` bits from `lower` up to, and excluding, `upper`. The range may wrap."""

    width = Parameter(UINT32)
    lower = Parameter(INT64)
    upper = Parameter(INT64)

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        parser.expect("<")
        width = parser.parse_type_of_kind(IntegerType).width
        bounds = []
        for _ in range(2):
            parser.expect(",")
            bound = parser.parse_optional_integer()
            if bound is None:
                raise parser.create_error("expected integer value")
            bounds.append(wrap_signed(width, bound) if width else 0)
        parser.expect(">")
        return cls.get(width, *bounds)

    def format_body(self, printer: AttributePrinter) -> str:
        return f"<i{self.width}, {self.lower}, {self.upper}>"


class ModuleFlagCGProfileEntryAttr(
    LLVMAttr, mnemonic="cgprofile_entry", record="ModuleFlagCGProfileEntryAttr"
):
    from_ = OptionalParameter(SYMBOL_REF_ATTR, key="from")
    to = OptionalParameter(SYMBOL_REF_ATTR)
    count = Parameter(UINT64)


class ModuleFlagProfileSummaryDetailedAttr(
    LLVMAttr, mnemonic="profile_summary_detailed", record="ModuleFlagProfileSummaryDetailedAttr"
):
    cut_off = Parameter(UINT32)
    min_count = Parameter(UINT64)
    num_counts = Parameter(UINT32)


class ModuleFlagProfileSummaryAttr(
    LLVMAttr, mnemonic="profile_summary", record="ModuleFlagProfileSummaryAttr"
):
    format = Parameter(_PROFILE_FORMAT)
    total_count = Parameter(UINT64)
    max_count = Parameter(UINT64)
    max_internal_count = Parameter(UINT64)
    max_function_count = Parameter(UINT64)
    num_counts = Parameter(UINT64)
    num_functions = Parameter(UINT64)
    is_partial_profile = OptionalParameter(UINT64)
    partial_profile_ratio = OptionalParameter(create_attribute_kind(FloatAttr))
    detailed_summary = Parameter(
        create_list_kind(create_attribute_kind(ModuleFlagProfileSummaryDetailedAttr))
    )


class ModuleFlagAttr(
    LLVMAttr,
    mnemonic="mlir.module_flag",
    record="ModuleFlagAttr",
    syntax="`<` $behavior `,` $key `,` $value `>`",
):
    behavior = Parameter(_FLAG_BEHAVIOR)
    key = Parameter(STRING_ATTR)
    value = Parameter(ATTRIBUTE)

    def verify(self) -> None:
        value = self.value
        if self.key.value == "CG Profile":
            if not isinstance(value, ArrayAttr) or not all(
                isinstance(item, ModuleFlagCGProfileEntryAttr) for item in value.items
            ):
                raise ValueError("'CG Profile' key expects an array of '#llvm.cgprofile_entry'")
        elif self.key.value == "ProfileSummary":
            if not isinstance(value, ModuleFlagProfileSummaryAttr):
                raise ValueError("'ProfileSummary' key expects a '#llvm.profile_summary' attribute")
        elif not isinstance(value, (IntegerAttr, StringAttr)):
            raise ValueError(
                f"only integer and string values are currently supported for unknown key '{self.key}'"
            )

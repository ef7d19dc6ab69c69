"""The llvm attributes for debug information."""

from typing import Final

from pyopt.dialects.llvm import dwarf
from pyopt.dialects.llvm.attribute_base import (
    DISTINCT_ATTR,
    STRING_ATTR,
    LLVMAttr,
)
from pyopt.syntax.format.parameters import (
    ATTRIBUTE,
    BOOLEAN,
    UINT32,
    UINT64,
    OptionalParameter,
    Parameter,
    create_attribute_kind,
    create_list_kind,
)


class DINodeAttr(LLVMAttr):
    """Any node of the debug information."""


class DIScopeAttr(DINodeAttr):
    """A node that may contain declarations."""


class DITypeAttr(DINodeAttr):
    """A source-level type."""


class DIVariableAttr(DINodeAttr):
    """A local or global variable."""


_NODE: Final = create_attribute_kind(DINodeAttr)
_SCOPE: Final = create_attribute_kind(DIScopeAttr)
_TYPE: Final = create_attribute_kind(DITypeAttr)


class DIExpressionElemAttr(
    LLVMAttr, mnemonic="di_expression_elem", syntax="`` $opcode (`(` $arguments^ `)`)?"
):
    opcode = Parameter(dwarf.OPERATION)
    arguments = Parameter(create_list_kind(dwarf.OPERATION_ARGUMENT), default=())


class DIExpressionAttr(
    LLVMAttr,
    mnemonic="di_expression",
    record="LLVM_DIExpressionAttr",
    syntax="`<` (`[` $operations^ `]`)? `>`",
):
    operations = Parameter(create_list_kind(create_attribute_kind(DIExpressionElemAttr)), default=())


class DIFileAttr(
    DIScopeAttr,
    mnemonic="di_file",
    record="LLVM_DIFileAttr",
    syntax="`<` $name `in` $directory `>`",
    has_alias=True,
):
    name = Parameter(STRING_ATTR)
    directory = Parameter(STRING_ATTR)


_EXPRESSION: Final = create_attribute_kind(DIExpressionAttr)
_FILE: Final = create_attribute_kind(DIFileAttr)


class DINullTypeAttr(
    DITypeAttr, mnemonic="di_null_type", record="LLVM_DINullTypeAttr", syntax="", has_alias=True
):
    pass


class DIBasicTypeAttr(DITypeAttr, mnemonic="di_basic_type", record="LLVM_DIBasicTypeAttr", has_alias=True):
    tag = OptionalParameter(dwarf.TAG)
    name = Parameter(STRING_ATTR)
    size_in_bits = Parameter(UINT64, default=0, key="sizeInBits")
    encoding = OptionalParameter(dwarf.ENCODING)


class DIDerivedTypeAttr(
    DITypeAttr, mnemonic="di_derived_type", record="LLVM_DIDerivedTypeAttr", has_alias=True
):
    tag = OptionalParameter(dwarf.TAG)
    name = OptionalParameter(STRING_ATTR)
    base_type = OptionalParameter(_TYPE, key="baseType")
    size_in_bits = Parameter(UINT64, default=0, key="sizeInBits")
    align_in_bits = Parameter(UINT32, default=0, key="alignInBits")
    offset_in_bits = Parameter(UINT64, default=0, key="offsetInBits")
    dwarf_address_space = OptionalParameter(UINT32, key="dwarfAddressSpace")
    extra_data = OptionalParameter(_NODE, key="extraData")


class DIStringTypeAttr(DITypeAttr, mnemonic="di_string_type", record="LLVM_DIStringTypeAttr", has_alias=True):
    tag = OptionalParameter(dwarf.TAG)
    name = Parameter(STRING_ATTR)
    size_in_bits = Parameter(UINT64, default=0, key="sizeInBits")
    align_in_bits = Parameter(UINT32, default=0, key="alignInBits")
    string_length = OptionalParameter(create_attribute_kind(DIVariableAttr), key="stringLength")
    string_length_exp = OptionalParameter(_EXPRESSION, key="stringLengthExp")
    string_location_exp = OptionalParameter(_EXPRESSION, key="stringLocationExp")
    encoding = OptionalParameter(dwarf.ENCODING)


class DISubroutineTypeAttr(
    DITypeAttr, mnemonic="di_subroutine_type", record="LLVM_DISubroutineTypeAttr", has_alias=True
):
    calling_convention = OptionalParameter(dwarf.CALLING_CONVENTION, key="callingConvention")
    types = Parameter(create_list_kind(_TYPE), default=())


class DICompositeTypeAttr(
    DITypeAttr, DIScopeAttr, mnemonic="di_composite_type", record="LLVM_DICompositeTypeAttr", has_alias=True
):
    rec_id = OptionalParameter(DISTINCT_ATTR, key="recId")
    is_rec_self = Parameter(BOOLEAN, default=False, key="isRecSelf")
    tag = OptionalParameter(dwarf.TAG)
    name = OptionalParameter(STRING_ATTR)
    file = OptionalParameter(_FILE)
    line = Parameter(UINT32, default=0)
    scope = OptionalParameter(_SCOPE)
    base_type = OptionalParameter(_TYPE, key="baseType")
    flags = Parameter(dwarf.FLAGS, default=0)
    size_in_bits = Parameter(UINT64, default=0, key="sizeInBits")
    align_in_bits = Parameter(UINT64, default=0, key="alignInBits")
    data_location = OptionalParameter(_EXPRESSION, key="dataLocation")
    rank = OptionalParameter(_EXPRESSION)
    allocated = OptionalParameter(_EXPRESSION)
    associated = OptionalParameter(_EXPRESSION)
    elements = Parameter(create_list_kind(_NODE), default=())


class DILocalVariableAttr(
    DIVariableAttr, mnemonic="di_local_variable", record="LLVM_DILocalVariableAttr", has_alias=True
):
    scope = Parameter(_SCOPE)
    name = OptionalParameter(STRING_ATTR)
    file = OptionalParameter(_FILE)
    line = Parameter(UINT32, default=0)
    arg = Parameter(UINT32, default=0)
    align_in_bits = Parameter(UINT32, default=0, key="alignInBits")
    type = OptionalParameter(_TYPE)
    flags = Parameter(dwarf.FLAGS, default=0)


class DIGlobalVariableAttr(
    DIVariableAttr, mnemonic="di_global_variable", record="LLVM_DIGlobalVariable", has_alias=True
):
    scope = OptionalParameter(_SCOPE)
    name = OptionalParameter(STRING_ATTR)
    linkage_name = OptionalParameter(STRING_ATTR, key="linkageName")
    file = Parameter(_FILE)
    line = Parameter(UINT32)
    type = Parameter(_TYPE)
    is_local_to_unit = Parameter(BOOLEAN, default=False, key="isLocalToUnit")
    is_defined = Parameter(BOOLEAN, default=False, key="isDefined")
    align_in_bits = Parameter(UINT32, default=0, key="alignInBits")


class DIGlobalVariableExpressionAttr(
    LLVMAttr,
    mnemonic="di_global_variable_expression",
    record="LLVM_DIGlobalVariableExpressionAttr",
    has_alias=True,
):
    var = Parameter(create_attribute_kind(DIGlobalVariableAttr))
    expr = OptionalParameter(_EXPRESSION)


class DICompileUnitAttr(
    DIScopeAttr, mnemonic="di_compile_unit", record="LLVM_DICompileUnitAttr", has_alias=True
):
    id = Parameter(DISTINCT_ATTR)
    source_language = Parameter(dwarf.LANGUAGE, key="sourceLanguage")
    file = Parameter(_FILE)
    producer = OptionalParameter(STRING_ATTR)
    is_optimized = Parameter(BOOLEAN, key="isOptimized")
    emission_kind = Parameter(dwarf.EMISSION_KIND, key="emissionKind")
    name_table_kind = Parameter(dwarf.NAME_TABLE_KIND, default="Default", key="nameTableKind")
    split_debug_filename = OptionalParameter(STRING_ATTR, key="splitDebugFilename")


class DISubprogramAttr(DIScopeAttr, mnemonic="di_subprogram", record="LLVM_DISubprogramAttr", has_alias=True):
    rec_id = OptionalParameter(DISTINCT_ATTR, key="recId")
    is_rec_self = Parameter(BOOLEAN, default=False, key="isRecSelf")
    id = OptionalParameter(DISTINCT_ATTR)
    compile_unit = OptionalParameter(create_attribute_kind(DICompileUnitAttr), key="compileUnit")
    scope = OptionalParameter(_SCOPE)
    name = OptionalParameter(STRING_ATTR)
    linkage_name = OptionalParameter(STRING_ATTR, key="linkageName")
    file = OptionalParameter(_FILE)
    line = Parameter(UINT32, default=0)
    scope_line = Parameter(UINT32, default=0, key="scopeLine")
    subprogram_flags = Parameter(dwarf.SUBPROGRAM_FLAGS, default=0, key="subprogramFlags")
    type = OptionalParameter(create_attribute_kind(DISubroutineTypeAttr))
    retained_nodes = Parameter(create_list_kind(_NODE), default=(), key="retainedNodes")
    annotations = Parameter(create_list_kind(_NODE), default=())


class DILexicalBlockAttr(
    DIScopeAttr, mnemonic="di_lexical_block", record="LLVM_DILexicalBlockAttr", has_alias=True
):
    scope = Parameter(_SCOPE)
    file = OptionalParameter(_FILE)
    line = Parameter(UINT32, default=0)
    column = Parameter(UINT32, default=0)


class DILexicalBlockFileAttr(
    DIScopeAttr, mnemonic="di_lexical_block_file", record="LLVM_DILexicalBlockFile", has_alias=True
):
    scope = Parameter(_SCOPE)
    file = OptionalParameter(_FILE)
    discriminator = Parameter(UINT32)


class DIModuleAttr(DIScopeAttr, mnemonic="di_module", record="LLVM_DIModuleAttr", has_alias=True):
    file = OptionalParameter(_FILE)
    scope = OptionalParameter(_SCOPE)
    name = OptionalParameter(STRING_ATTR)
    config_macros = OptionalParameter(STRING_ATTR, key="configMacros")
    include_path = OptionalParameter(STRING_ATTR, key="includePath")
    apinotes = OptionalParameter(STRING_ATTR)
    line = Parameter(UINT32, default=0)
    is_decl = Parameter(BOOLEAN, default=False, key="isDecl")


class DINamespaceAttr(DIScopeAttr, mnemonic="di_namespace", record="LLVM_DINamespaceAttr", has_alias=True):
    name = OptionalParameter(STRING_ATTR)
    scope = OptionalParameter(_SCOPE)
    export_symbols = Parameter(BOOLEAN, key="exportSymbols")


class DICommonBlockAttr(
    DIScopeAttr, mnemonic="di_common_block", record="LLVM_DICommonBlockAttr", has_alias=True
):
    scope = Parameter(_SCOPE)
    decl = OptionalParameter(create_attribute_kind(DIGlobalVariableAttr))
    name = Parameter(STRING_ATTR)
    file = OptionalParameter(_FILE)
    line = Parameter(UINT32, default=0)


class DIAnnotationAttr(DINodeAttr, mnemonic="di_annotation", record="LLVM_DIAnnotationAttr"):
    name = Parameter(STRING_ATTR)
    value = Parameter(STRING_ATTR)


class DIImportedEntityAttr(
    DINodeAttr, mnemonic="di_imported_entity", record="LLVM_DIImportedEntityAttr", has_alias=True
):
    tag = OptionalParameter(dwarf.TAG)
    scope = Parameter(_SCOPE)
    entity = Parameter(_NODE)
    file = OptionalParameter(_FILE)
    line = Parameter(UINT32, default=0)
    name = OptionalParameter(STRING_ATTR)
    elements = Parameter(create_list_kind(_NODE), default=())


class DILabelAttr(DINodeAttr, mnemonic="di_label", record="LLVM_DILabelAttr", has_alias=True):
    scope = Parameter(_SCOPE)
    name = OptionalParameter(STRING_ATTR)
    file = OptionalParameter(_FILE)
    line = Parameter(UINT32, default=0)


class DISubrangeAttr(DINodeAttr, mnemonic="di_subrange", record="LLVM_DISubrangeAttr"):
    count = OptionalParameter(ATTRIBUTE)
    lower_bound = OptionalParameter(ATTRIBUTE, key="lowerBound")
    upper_bound = OptionalParameter(ATTRIBUTE, key="upperBound")
    stride = OptionalParameter(ATTRIBUTE)


class DIGenericSubrangeAttr(DINodeAttr, mnemonic="di_generic_subrange", record="LLVM_DIGenericSubrangeAttr"):
    count = OptionalParameter(ATTRIBUTE)
    lower_bound = Parameter(ATTRIBUTE, key="lowerBound")
    upper_bound = OptionalParameter(ATTRIBUTE, key="upperBound")
    stride = Parameter(ATTRIBUTE)

"""The keywords and flags in debug information attributes. The `DW_` names are those of DWARF."""

from typing import Final

from pyopt.dialects.llvm.attribute_base import create_keyword_kind
from pyopt.dialects.llvm.enums import number_cases
from pyopt.ir.base import format_keyword_or_string
from pyopt.ir.enums import Enum
from pyopt.syntax.attribute_parser import AttributeParser
from pyopt.syntax.cursor import is_bare_identifier, is_integer
from pyopt.syntax.format.parameters import UINT64, ParameterKind


class NameKind(ParameterKind[str]):
    """The kind of a DWARF name. `runs` gives consecutive names without `prefix`, by the code of the first."""

    def __init__(self, prefix: str, description: str, runs: dict[int, str]) -> None:
        codes = self.codes = {prefix + suffix: code for suffix, code in number_cases(runs).items()}

        def parse_name(parser: AttributeParser) -> str:
            if is_bare_identifier(parser.token) and parser.token not in codes:
                raise parser.create_error(f"invalid debug info debug info {description} name: {parser.token}")
            return parser.parse_keyword()

        super().__init__(parse_name, lambda _, name: name, lambda parser: parser.token in codes, "unsigned")


def _create_flags_kind(label: str, summary: str, cases: dict[str, int]) -> ParameterKind[int]:
    """Return the kind of `Flag` or `"Flag|Other"`. Of keywords with one value, the last is printed."""
    keywords = {bits: keyword for keyword, bits in cases.items()}
    enum = Enum(label, {keyword: bits for bits, keyword in keywords.items()}, separator="|")

    def parse_flags(parser: AttributeParser) -> int:
        start = parser.position
        text = parser.parse_optional_keyword_or_string()
        if text is None:
            raise parser.create_error(f"expected keyword for {summary}")
        value = 0
        for keyword in text.split("|"):
            if keyword.strip() not in cases:
                raise parser.create_error(
                    f"expected one of [{', '.join(cases)}] for {summary}, got: {text}", start
                )
            value |= cases[keyword.strip()]
        return value

    return ParameterKind(
        parse_flags,
        lambda _, value: format_keyword_or_string(enum.format_value(value)),
        lambda _: True,
        label,
    )


TAG: Final = NameKind(
    "DW_TAG_",
    "tag",
    {
        0x00: "null array_type class_type entry_point enumeration_type formal_parameter",
        0x08: "imported_declaration",
        0x0A: "label lexical_block",
        0x0D: "member",
        0x0F: "pointer_type reference_type compile_unit string_type structure_type",
        0x15: "subroutine_type typedef union_type unspecified_parameters variant common_block "
        "common_inclusion inheritance inlined_subroutine module ptr_to_member_type set_type subrange_type "
        "with_stmt access_declaration base_type catch_block const_type constant enumerator file_type "
        "friend namelist namelist_item packed_type subprogram template_type_parameter "
        "template_value_parameter thrown_type try_block variant_part variable volatile_type "
        "dwarf_procedure restrict_type interface_type namespace imported_module unspecified_type "
        "partial_unit imported_unit",
        0x3F: "condition shared_type type_unit rvalue_reference_type template_alias coarray_type "
        "generic_subrange dynamic_type atomic_type call_site call_site_parameter skeleton_unit "
        "immutable_type",
        0x4081: "MIPS_loop",
        0x4101: "format_label function_template class_template GNU_BINCL GNU_EINCL "
        "GNU_template_template_param GNU_template_parameter_pack GNU_formal_parameter_pack GNU_call_site "
        "GNU_call_site_parameter",
        0x4200: "APPLE_property SUN_function_template SUN_class_template SUN_struct_template "
        "SUN_union_template SUN_indirect_inheritance SUN_codeflags SUN_memop_info SUN_omp_child_func "
        "SUN_rtti_descriptor SUN_dtor_info SUN_dtor SUN_f90_interface SUN_fortran_vax_structure",
        0x42FF: "SUN_hi LLVM_ptrauth_type",
        0x5101: "ALTIUM_circ_type ALTIUM_mwa_circ_type ALTIUM_rev_carry_type",
        0x5111: "ALTIUM_rom",
        0x6000: "LLVM_annotation",
        0x8004: "GHS_namespace GHS_using_namespace GHS_using_declaration GHS_template_templ_param",
        0x8765: "UPC_shared_type UPC_strict_type UPC_relaxed",
        0xA000: "PGI_kanji_type",
        0xA020: "PGI_interface_block",
        0xB000: "BORLAND_property BORLAND_Delphi_string BORLAND_Delphi_dynamic_array BORLAND_Delphi_set "
        "BORLAND_Delphi_variant",
    },
)
ENCODING: Final = NameKind(
    "DW_ATE_",
    "encoding",
    {
        0x01: "address boolean complex_float float signed signed_char unsigned unsigned_char "
        "imaginary_float packed_decimal numeric_string edited signed_fixed unsigned_fixed decimal_float "
        "UTF UCS ASCII",
        0x81: "HP_complex_float HP_float128 HP_complex_float128 HP_floathpintel HP_imaginary_float90 "
        "HP_imaginary_float128",
    },
)
LANGUAGE: Final = NameKind(
    "DW_LANG_",
    "language",
    {
        0x01: "C89 C Ada83 C_plus_plus Cobol74 Cobol85 Fortran77 Fortran90 Pascal83 Modula2 Java C99 Ada95 "
        "Fortran95 PLI ObjC ObjC_plus_plus UPC D Python OpenCL Go Modula3 Haskell C_plus_plus_03 "
        "C_plus_plus_11 OCaml Rust C11 Swift Julia Dylan C_plus_plus_14 Fortran03 Fortran08 RenderScript "
        "BLISS Kotlin Zig Crystal",
        0x2A: "C_plus_plus_17 C_plus_plus_20 C17 Fortran18 Ada2005 Ada2012 HIP Assembly C_sharp Mojo GLSL "
        "GLSL_ES HLSL OpenCL_CPP CPP_for_OpenCL SYCL",
        0x3D: "Metal",
        0x40: "Ruby Move Hylo",
        0x8001: "Mips_Assembler",
        0x8E57: "GOOGLE_RenderScript",
        0xB000: "BORLAND_Delphi",
    },
)
CALLING_CONVENTION: Final = NameKind(
    "DW_CC_",
    "calling convention",
    {
        0x01: "normal program nocall pass_by_reference pass_by_value",
        0x40: "GNU_renesas_sh GNU_borland_fastcall_i386",
        0xB0: "BORLAND_safecall BORLAND_stdcall BORLAND_pascal BORLAND_msfastcall BORLAND_msreturn "
        "BORLAND_thiscall BORLAND_fastcall",
        0xC0: "LLVM_vectorcall LLVM_Win64 LLVM_X86_64SysV LLVM_AAPCS LLVM_AAPCS_VFP LLVM_IntelOclBicc "
        "LLVM_SpirFunction LLVM_DeviceKernel LLVM_Swift LLVM_PreserveMost LLVM_PreserveAll LLVM_X86RegCall "
        "LLVM_M68kRTD LLVM_PreserveNone LLVM_RISCVVectorCall LLVM_SwiftTail LLVM_RISCVVLSCall",
        0xFF: "GDB_IBM_OpenCL",
    },
)
OPERATION: Final = NameKind(
    "DW_OP_",
    "operation encoding",
    {
        0x03: "addr",
        0x06: "deref",
        0x08: "const1u const1s const2u const2s const4u const4s const8u const8s constu consts dup drop over "
        "pick swap rot xderef abs and div minus mod mul neg not or plus plus_uconst shl shr shra xor bra "
        "eq ge gt le lt ne skip",
        0x90: "regx fbreg bregx piece deref_size xderef_size nop push_object_address call2 call4 call_ref "
        "form_tls_address call_frame_cfa bit_piece implicit_value stack_value implicit_pointer addrx "
        "constx entry_value const_type regval_type deref_type xderef_type convert reinterpret",
        0xE0: "GNU_push_tls_address HP_is_value HP_fltconst4 HP_fltconst8 HP_mod_range HP_unmod_range HP_tls",
        0xE8: "INTEL_bit_piece LLVM_user",
        0xED: "WASM_location WASM_location_int",
        0xF0: "APPLE_uninit",
        0xF2: "GNU_implicit_pointer GNU_entry_value",
        0xF8: "PGI_omp_thread_num",
        0xFB: "GNU_addr_index GNU_const_index",
        0x1000: "LLVM_fragment LLVM_convert LLVM_tag_offset LLVM_entry_value LLVM_implicit_pointer "
        "LLVM_arg LLVM_extract_bits_sext LLVM_extract_bits_zext",
        0x30: " ".join([f"{stem}{number}" for stem in ("lit", "reg", "breg") for number in range(32)]),
    },
)
OPERATION_ARGUMENT: Final = ParameterKind[int | str](
    lambda parser: ENCODING.parse(parser) if is_bare_identifier(parser.token) else UINT64.parse(parser),
    lambda _, argument: str(argument),
    lambda parser: is_bare_identifier(parser.token) or is_integer(parser.token),
    "uint64_t",
)
EMISSION_KEYWORDS: Final = "None Full LineTablesOnly DebugDirectivesOnly"
NAME_TABLE_KEYWORDS: Final = "Default GNU None Apple"
EMISSION_KIND: Final = create_keyword_kind(EMISSION_KEYWORDS, "LLVM debug emission kind", "DIEmissionKind")
NAME_TABLE_KIND: Final = create_keyword_kind(
    NAME_TABLE_KEYWORDS, "LLVM debug name table kind", "DINameTableKind"
)
FLAGS: Final = _create_flags_kind(
    "DIFlags",
    "LLVM DI flags",
    {"Zero": 0, "Bit0": 1, "Bit1": 2, "Private": 1, "Protected": 2, "Public": 3, "FwdDecl": 4,
     "AppleBlock": 8, "ReservedBit4": 1 << 4, "Virtual": 1 << 5, "Artificial": 1 << 6, "Explicit": 1 << 7,
     "Prototyped": 1 << 8, "ObjcClassComplete": 1 << 9, "ObjectPointer": 1 << 10, "Vector": 1 << 11,
     "StaticMember": 1 << 12, "LValueReference": 1 << 13, "RValueReference": 1 << 14,
     "ExportSymbols": 1 << 15, "SingleInheritance": 1 << 16, "MultipleInheritance": 1 << 16,
     "VirtualInheritance": 1 << 16, "IntroducedVirtual": 1 << 18, "BitField": 1 << 19, "NoReturn": 1 << 20,
     "TypePassByValue": 1 << 22, "TypePassByReference": 1 << 23, "EnumClass": 1 << 24, "Thunk": 1 << 25,
     "NonTrivial": 1 << 26, "BigEndian": 1 << 27, "LittleEndian": 1 << 28, "AllCallsDescribed": 1 << 29},
)  # fmt: skip
SUBPROGRAM_FLAGS: Final = _create_flags_kind(
    "DISubprogramFlags",
    "LLVM DISubprogram flags",
    {"Virtual": 1, "PureVirtual": 2, "LocalToUnit": 4, "Definition": 8, "Optimized": 1 << 4, "Pure": 1 << 5,
     "Elemental": 1 << 6, "Recursive": 1 << 7, "MainSubprogram": 1 << 8, "Deleted": 1 << 9,
     "ObjCDirect": 1 << 11},
)  # fmt: skip

"""The enums of the llvm dialect."""

from typing import Final

from pyopt.ir.enums import Enum


def number_cases(runs: dict[int, str]) -> dict[str, int]:
    """Return enum cases, given runs of consecutive keywords by the number of the first."""
    return {word: first + offset for first, run in runs.items() for offset, word in enumerate(run.split())}


FASTMATH: Final = Enum(
    "llvm.fastmath",
    {"none": 0, "nnan": 1, "ninf": 2, "nsz": 4, "arcp": 8, "contract": 16, "afn": 32,
     "reassoc": 64, "fast": 127},
    label="::mlir::LLVM::FastmathFlags",
    record="LLVM_FastmathFlagsAttr",
    separator=", ",
)  # fmt: skip
OVERFLOW: Final = Enum(
    "llvm.overflow",
    {"none": 0, "nsw": 1, "nuw": 2},
    label="::mlir::LLVM::IntegerOverflowFlags",
    separator=", ",
)
GEP_NO_WRAP: Final = Enum(
    "llvm.gep_no_wrap", {"none": 0, "inbounds_flag": 1, "nusw": 2, "nuw": 4, "inbounds": 3}, separator="|"
)
INT_PREDICATE: Final = Enum("llvm.icmp_predicate", "eq ne slt sle sgt sge ult ule ugt uge")
FLOAT_PREDICATE: Final = Enum(
    "llvm.fcmp_predicate", "_false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno _true"
)
ATOMIC_ORDERING: Final = Enum(
    "llvm.atomic_ordering",
    number_cases({0: "not_atomic unordered monotonic", 4: "acquire release acq_rel seq_cst"}),
)
ATOMIC_BIN_OP: Final = Enum(
    "llvm.atomic_bin_op",
    "xchg add sub _and nand _or _xor max min umax umin fadd fsub fmax fmin uinc_wrap udec_wrap usub_cond "
    "usub_sat fmaximum fminimum",
)
LINKAGE: Final = Enum(
    "llvm.linkage",
    "external available_externally linkonce linkonce_odr weak weak_odr appending internal private "
    "extern_weak common",
    summary="LLVM linkage types",
)
VISIBILITY: Final = Enum("llvm.visibility", {"": 0, "hidden": 1, "protected": 2})
UNNAMED_ADDR: Final = Enum("llvm.unnamed_addr", {"": 0, "local_unnamed_addr": 1, "unnamed_addr": 2})
CALLING_CONVENTION: Final = Enum(
    "llvm.cconv",
    number_cases(
        {
            0: "ccc",
            8: "fastcc coldcc cc_10 cc_11",
            13: "anyregcc preserve_mostcc preserve_allcc swiftcc cxx_fast_tlscc tailcc cfguard_checkcc "
            "swifttailcc",
            64: "x86_stdcallcc x86_fastcallcc arm_apcscc arm_aapcscc arm_aapcs_vfpcc msp430_intrcc "
            "x86_thiscallcc ptx_kernelcc ptx_devicecc",
            75: "spir_funccc spir_kernelcc intel_ocl_bicc x86_64_sysvcc win64cc x86_vectorcallcc hhvmcc "
            "hhvm_ccc x86_intrcc avr_intrcc",
            86: "avr_builtincc amdgpu_vscc amdgpu_gscc",
            90: "amdgpu_cscc amdgpu_kernelcc x86_regcallcc amdgpu_hscc msp430_builtincc amdgpu_lscc "
            "amdgpu_escc aarch64_vectorcallcc aarch64_sve_vectorcallcc wasm_emscripten_invokecc amdgpu_gfxcc "
            "m68k_intrcc",
        }
    ),
    summary="Calling Conventions",
)
TAIL_CALL_KIND: Final = Enum(
    "llvm.tailcallkind", {"none": 0, "notail": 3, "musttail": 2, "tail": 1}, summary="Tail Call Kind"
)
FRAME_POINTER_KIND: Final = Enum(
    "llvm.framePointerKind", "none non-leaf all reserved non-leaf-no-reserve", summary="LLVM FramePointerKind"
)
UNWIND_TABLE_KIND: Final = Enum("llvm.uwtableKind", "none sync async", summary="LLVM Unwind Behavior")
COMDAT_KIND: Final = Enum("llvm.comdat", "any exactmatch largest nodeduplicate samesize", bracketed=False)
ROUNDING_MODE: Final = Enum(
    "llvm.rounding_mode",
    number_cases({0: "towardzero tonearest upward downward tonearestaway", 7: "dynamic", -1: "invalid"}),
)
FP_EXCEPTION_BEHAVIOR: Final = Enum("llvm.fp_exception_behavior", "ignore maytrap strict")
ASM_DIALECT: Final = Enum("llvm.asm_dialect", "att intel")

ATTRIBUTE_ENUMS: Final = (
    FASTMATH, OVERFLOW, LINKAGE, CALLING_CONVENTION, TAIL_CALL_KIND, FRAME_POINTER_KIND, UNWIND_TABLE_KIND,
    COMDAT_KIND,
)  # fmt: skip
"""Those that have an attribute of their own. The others are stored as integers."""

NO_FASTMATH: Final = FASTMATH.get(0)
EXTERNAL_LINKAGE: Final = LINKAGE.get(0)
C_CALLING_CONVENTION: Final = CALLING_CONVENTION.get(0)
NO_TAIL_CALL: Final = TAIL_CALL_KIND.get(0)

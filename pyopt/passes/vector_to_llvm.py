"""The pass that lowers the vector dialect to the llvm dialect."""

from typing import Final

from pyopt.conversion.llvm_common.type_converter import LLVMTypeConverter
from pyopt.conversion.vector_to_llvm import options as keys
from pyopt.conversion.vector_to_llvm.convert import LLVM_INTRINSIC, convert_vector_to_llvm
from pyopt.ir.diagnostics import create_error_at
from pyopt.ir.operation import Operation
from pyopt.passes.definition import define_pass
from pyopt.passes.options import Option, Options, boolean, create_enum_parser
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.vector.contraction_lowering import DOT, OUTER_PRODUCT, PARALLEL_ARITH
from pyopt.transforms.vector.transpose_lowering import ELTWISE, SHUFFLE_1D, SHUFFLE_16X16

CONVERTER_OPTIONS: Final = [
    Option(keys.REASSOCIATE_FP_REDUCTIONS, boolean, False, "Let LLVM reorder floating-point reductions."),
    Option(keys.FORCE_32BIT_VECTOR_INDICES, boolean, True, "Assume that the sizes of masks fit in 32 bits."),
    Option(
        keys.USE_VECTOR_ALIGNMENT, boolean, False, "Assume that accesses are aligned to their vector type."
    ),
]
TARGET_OPTIONS: Final = [
    Option(f"enable-{target}", boolean, False, "Not supported: py-opt has no dialect for this hardware.")
    for target in ("amx", "arm-neon", "arm-sve", "arm-i8mm", "arm-bf16", "x86vector")
]
CONTRACT_LOWERING: Final = Option(
    "vector-contract-lowering",
    create_enum_parser(DOT, LLVM_INTRINSIC, OUTER_PRODUCT, PARALLEL_ARITH),
    DOT,
    "How to lower vector.contract: dot, llvmintr, outerproduct or parallelarith.",
)
TRANSPOSE_LOWERING: Final = Option(
    "vector-transpose-lowering",
    create_enum_parser(ELTWISE, LLVM_INTRINSIC, "shuffle1d", "shuffle16x16"),
    ELTWISE,
    "How to lower vector.transpose: eltwise, llvmintr, shuffle1d or shuffle16x16.",
)
_SHUFFLE_STRATEGIES: Final = {"shuffle1d": SHUFFLE_1D, "shuffle16x16": SHUFFLE_16X16}


@define_pass(
    "convert-vector-to-llvm",
    [*CONVERTER_OPTIONS, *TARGET_OPTIONS, CONTRACT_LOWERING, TRANSPOSE_LOWERING],
    title="ConvertVectorToLLVMPass",
)
def run_convert_vector_to_llvm(root: Operation, options: Options, rw: Rewriter) -> None:
    """Lower vector ops to the llvm dialect, unrolling those of rank 2 and more."""
    for option in TARGET_OPTIONS:
        if options[option]:
            raise create_error_at(
                root.loc, f"option '{option.name}' needs a dialect that py-opt does not have"
            )
    converter = LLVMTypeConverter(
        rw.diagnostics, options={option.name: options[option] for option in CONVERTER_OPTIONS}
    )
    transpose_strategy = _SHUFFLE_STRATEGIES.get(options[TRANSPOSE_LOWERING], options[TRANSPOSE_LOWERING])
    convert_vector_to_llvm(rw, root, converter, options[CONTRACT_LOWERING], transpose_strategy)

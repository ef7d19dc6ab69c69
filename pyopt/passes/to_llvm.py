"""The passes that convert dialects to the llvm dialect."""

from typing import Final

from pyopt.conversion.llvm_common.completeness import verify_lowered_to_llvm
from pyopt.conversion.llvm_common.registry import (
    convert_dialects_to_llvm,
    create_llvm_target,
    find_llvm_patterns,
    list_dialects_to_convert,
)
from pyopt.conversion.llvm_common.type_converter import LLVMTypeConverter
from pyopt.interfaces.data_layout import DataLayout
from pyopt.ir.attributes import UNIT, StringAttr
from pyopt.ir.diagnostics import create_error_at
from pyopt.ir.locations import UNKNOWN
from pyopt.ir.operation import Operation
from pyopt.ir.registry import find_dialect
from pyopt.ir.types import INDEX_WIDTH
from pyopt.passes.definition import MODULE, define_pass
from pyopt.passes.options import (
    Option,
    Options,
    boolean,
    create_enum_parser,
    parse_string,
    parse_string_list,
    parse_unsigned,
)
from pyopt.rewrite.rewriter import Rewriter

_MAX_INDEX_WIDTH: Final = 4096
_DATA_LAYOUT_ATTR: Final = "llvm.data_layout"


def _parse_index_width(value: str) -> int:
    width = parse_unsigned(value)
    if width > _MAX_INDEX_WIDTH:
        raise ValueError(f"a width of at most {_MAX_INDEX_WIDTH} bits")
    return width


INDEX_BITWIDTH: Final = Option(
    "index-bitwidth", _parse_index_width, 0, "The width of `index` in bits; 0 means that of a machine word."
)
USE_BARE_POINTERS: Final = Option(
    "use-bare-ptr-memref-call-conv",
    boolean,
    False,
    "Pass each memref as one pointer; its shape must be static.",
)
USE_ALIGNED_ALLOC: Final = Option("use-aligned-alloc", boolean, False, "Call `aligned_alloc`, not `malloc`.")
USE_GENERIC_FUNCTIONS: Final = Option(
    "use-generic-functions",
    boolean,
    False,
    "Call `_mlir_memref_to_llvm_alloc` and the like, not the C library.",
)
APPROXIMATE_LOG1P: Final = Option("approximate-log1p", boolean, True, "Lower `math.log1p` to `log(1 + x)`.")
COMPLEX_RANGE: Final = Option(
    "complex-range",
    create_enum_parser("improved", "basic", "none"),
    "basic",
    "With `improved`, division avoids intermediate overflow and handles infinite operands.",
)
FILTER_DIALECTS: Final[Option[tuple[str, ...]]] = Option(
    "filter-dialects", parse_string_list, (), "Convert only these dialects."
)
DYNAMIC: Final = Option("dynamic", boolean, False, "Take the width of `index` from the data layout.")
ALLOW_PATTERN_ROLLBACK: Final = Option(
    "allow-pattern-rollback",
    boolean,
    True,
    "If false, replace each op at once, and give each use its own cast.",
)
DATA_LAYOUT: Final = Option("data-layout", parse_string, "", "The data layout, in LLVM's syntax.")


def _create_converter(
    options: Options, rw: Rewriter, default_index_width: int = INDEX_WIDTH
) -> LLVMTypeConverter:
    index_width = options[INDEX_BITWIDTH] or default_index_width
    return LLVMTypeConverter(rw.diagnostics, index_width, options[USE_BARE_POINTERS], options.values)


def _get_index_width(root: Operation) -> int:
    return DataLayout(root).get_index_bitwidth()


@define_pass("convert-arith-to-llvm", [INDEX_BITWIDTH], title="ArithToLLVMConversionPass")
def run_convert_arith_to_llvm(root: Operation, options: Options, rw: Rewriter) -> None:
    """Convert arith ops on scalars and vectors to the llvm dialect."""
    convert_dialects_to_llvm(rw, root, ["arith"], _create_converter(options, rw))


@define_pass("convert-math-to-llvm", [APPROXIMATE_LOG1P], title="ConvertMathToLLVMPass")
def run_convert_math_to_llvm(root: Operation, options: Options, rw: Rewriter) -> None:
    """Convert the math ops for which LLVM has intrinsics to the llvm dialect."""
    convert_dialects_to_llvm(rw, root, ["math"], _create_converter(options, rw))


@define_pass("convert-index-to-llvm", [INDEX_BITWIDTH], title="ConvertIndexToLLVMPass")
def run_convert_index_to_llvm(root: Operation, options: Options, rw: Rewriter) -> None:
    """Convert index ops to the llvm dialect."""
    convert_dialects_to_llvm(rw, root, ["index"], _create_converter(options, rw))


@define_pass("convert-ub-to-llvm", [INDEX_BITWIDTH], title="UBToLLVMConversionPass")
def run_convert_ub_to_llvm(root: Operation, options: Options, rw: Rewriter) -> None:
    """Convert ub ops to the llvm dialect."""
    convert_dialects_to_llvm(rw, root, ["ub"], _create_converter(options, rw))


@define_pass("convert-complex-to-llvm", [COMPLEX_RANGE], title="ConvertComplexToLLVMPass")
def run_convert_complex_to_llvm(root: Operation, options: Options, rw: Rewriter) -> None:
    """Convert basic complex arithmetic to the llvm dialect, and fail on other complex ops."""
    target = create_llvm_target()
    target.add_illegal("complex")
    convert_dialects_to_llvm(rw, root, ["complex"], _create_converter(options, rw), target)


@define_pass("convert-cf-to-llvm", [INDEX_BITWIDTH], anchor=MODULE, title="ConvertControlFlowToLLVMPass")
def run_convert_cf_to_llvm(root: Operation, options: Options, rw: Rewriter) -> None:
    """Convert branches, assertions and the arguments of their successors to the llvm dialect."""
    target = create_llvm_target()
    target.add_illegal("cf")
    target.mark_unknown_ops_legal()
    convert_dialects_to_llvm(rw, root, ["cf"], _create_converter(options, rw), target)


@define_pass(
    "convert-func-to-llvm", [USE_BARE_POINTERS, INDEX_BITWIDTH], anchor=MODULE, title="ConvertFuncToLLVMPass"
)
def run_convert_func_to_llvm(root: Operation, options: Options, rw: Rewriter) -> None:
    """Convert functions, calls and returns to the llvm dialect."""
    converter = _create_converter(options, rw, _get_index_width(root))
    if isinstance(layout := root.get_attr(_DATA_LAYOUT_ATTR), StringAttr):
        converter.set_pointer_widths(layout.value)
    convert_dialects_to_llvm(rw, root, ["func"], converter)


@define_pass(
    "finalize-memref-to-llvm",
    [USE_ALIGNED_ALLOC, INDEX_BITWIDTH, USE_GENERIC_FUNCTIONS],
    anchor=MODULE,
    title="FinalizeMemRefToLLVMConversionPass",
)
def run_finalize_memref_to_llvm(root: Operation, options: Options, rw: Rewriter) -> None:
    """Convert memref ops to the llvm dialect. Subviews and reshapes need -expand-strided-metadata first."""
    convert_dialects_to_llvm(rw, root, ["memref"], _create_converter(options, rw, _get_index_width(root)))


@define_pass("convert-to-llvm", [FILTER_DIALECTS, DYNAMIC, ALLOW_PATTERN_ROLLBACK], title="ConvertToLLVMPass")
def run_convert_to_llvm(root: Operation, options: Options, rw: Rewriter) -> None:
    """Convert every dialect that has patterns for it to the llvm dialect, in one conversion."""
    dialects = options[FILTER_DIALECTS]
    for dialect in dialects:
        if find_dialect(dialect) is None:
            raise create_error_at(UNKNOWN, f"dialect not loaded: {dialect}")
        if not find_llvm_patterns(dialect):
            raise create_error_at(
                UNKNOWN, f"dialect does not implement ConvertToLLVMPatternInterface: {dialect}"
            )
    converter = _create_converter(options, rw, _get_index_width(root) if options[DYNAMIC] else INDEX_WIDTH)
    convert_dialects_to_llvm(
        rw,
        root,
        dialects or list_dialects_to_convert(root),
        converter,
        defer_replacements=options[ALLOW_PATTERN_ROLLBACK],
    )


@define_pass("llvm-request-c-wrappers", anchor="func.func", title="LLVMRequestCWrappersPass")
def run_request_c_wrappers(root: Operation, options: Options, rw: Rewriter) -> None:
    """Make -convert-func-to-llvm give the function a C interface."""
    rw.set_attr(root, "llvm.emit_c_interface", UNIT)


@define_pass("set-llvm-module-datalayout", [DATA_LAYOUT], anchor=MODULE, title="SetLLVMModuleDataLayoutPass")
def run_set_module_data_layout(root: Operation, options: Options, rw: Rewriter) -> None:
    """Set the attribute `llvm.data_layout` of the module."""
    rw.set_attr(root, _DATA_LAYOUT_ATTR, StringAttr.get(options[DATA_LAYOUT]))


@define_pass("convert-math-to-intrinsics")
def run_convert_math_to_intrinsics(root: Operation, options: Options, rw: Rewriter) -> None:
    """As -convert-math-to-llvm, but leave `expm1` and `log1p` to libm, and convert `isinf` and `isnormal`."""
    converter = LLVMTypeConverter(rw.diagnostics, options={APPROXIMATE_LOG1P.name: False, "exact-math": True})
    convert_dialects_to_llvm(rw, root, ["math"], converter)


@define_pass("verify-lowered-to-llvm", title="VerifyLoweredToLLVM")
def run_verify_lowered_to_llvm(root: Operation, options: Options, rw: Rewriter) -> None:
    """Fail, with the reason, if an op outside the llvm dialect remains."""
    verify_lowered_to_llvm(root)

"""The implementation of `transform.apply_conversion_patterns` and of the ops inside it."""

from pyopt.conversion.llvm_common.registry import find_llvm_patterns
from pyopt.conversion.llvm_common.type_converter import LLVMTypeConverter
from pyopt.dialects.transform import conversion_ops as ops
from pyopt.ir.attributes import ArrayAttr, StringAttr
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.operation import Operation
from pyopt.ir.types import INDEX_WIDTH
from pyopt.rewrite.conversion import apply_full_conversion, apply_partial_conversion
from pyopt.rewrite.conversion_patterns import AnyPatternSet
from pyopt.rewrite.conversion_target import ConversionTarget
from pyopt.rewrite.rewriter import Rewriter
from pyopt.rewrite.type_converter import TypeConverter
from pyopt.transforms.transform_interpreter.errors import create_definite_error
from pyopt.transforms.transform_interpreter.handles import TransformState
from pyopt.transforms.transform_interpreter.registry import TransformResults, register_transform
from pyopt.transforms.transform_interpreter.targets import require_outside_script
lazy from pyopt.conversion.scf_structural import SCF_STRUCTURAL_PATTERNS, add_scf_structural_legality
lazy from pyopt.conversion.scf_to_cf import SCF_TO_CF_PATTERNS
lazy from pyopt.conversion.vector_to_llvm import options as vector_options
lazy from pyopt.dialects.transform.vector_ops import VECTOR_TO_LLVM


def _create_converter(apply: ops.ApplyConversionPatterns, rw: Rewriter) -> TypeConverter | None:
    if not apply.default_type_converter_region:
        return None
    descriptor = ops.LLVM_TYPE_CONVERTER.match(apply.default_type_converter_region[0].entry.first)
    if descriptor is None:
        return TypeConverter()
    converter = LLVMTypeConverter(
        rw.diagnostics,
        descriptor.index_bitwidth.value or INDEX_WIDTH,
        bool(descriptor.use_bare_ptr_call_conv.value),
        {
            "use-aligned-alloc": bool(descriptor.use_aligned_alloc.value),
            "use-generic-functions": bool(descriptor.use_generic_functions.value),
        },
    )
    if descriptor.data_layout is not None:
        converter.set_pointer_widths(descriptor.data_layout.value)
    return converter


def _list_names(names: ArrayAttr | None) -> list[str]:
    return [] if names is None else [name.value for name in names.items if isinstance(name, StringAttr)]


def _create_target(apply: ops.ApplyConversionPatterns) -> ConversionTarget:
    target = ConversionTarget()
    for legal, illegal in (
        (apply.legal_ops, apply.illegal_ops),
        (apply.legal_dialects, apply.illegal_dialects),
    ):
        target.add_legal(*_list_names(legal))
        target.add_illegal(*_list_names(illegal))
    return target


def _select_patterns(
    descriptor: Operation, converter: TypeConverter, target: ConversionTarget
) -> list[AnyPatternSet]:
    """Return the patterns of `descriptor`, and add its settings to `converter` and `target`."""
    if descriptor.kind is ops.SCF_TO_CF:
        return [SCF_TO_CF_PATTERNS]
    if descriptor.kind is ops.SCF_STRUCTURAL:
        add_scf_structural_legality(target, converter)
        return [SCF_STRUCTURAL_PATTERNS]
    if not isinstance(converter, LLVMTypeConverter):
        raise descriptor.error("expected LLVMTypeConverter")
    if descriptor.kind is ops.FUNC_TO_LLVM:
        return find_llvm_patterns("func")
    if (selection := ops.DIALECT_TO_LLVM.match(descriptor)) is not None:
        patterns = find_llvm_patterns(selection.dialect_name.value)
        if not patterns:
            raise descriptor.error(
                f"dialect '{selection.dialect_name.value}' has no patterns to the llvm dialect"
            )
        return patterns
    vector = VECTOR_TO_LLVM.get_view(descriptor)
    converter.options |= {
        vector_options.REASSOCIATE_FP_REDUCTIONS: bool(vector.reassociate_fp_reductions.value),
        vector_options.FORCE_32BIT_VECTOR_INDICES: bool(vector.force_32bit_vector_indices.value),
        vector_options.USE_VECTOR_ALIGNMENT: bool(vector.use_vector_alignment.value),
    }
    return find_llvm_patterns("vector")


@register_transform(ops.APPLY_CONVERSION_PATTERNS)
def apply_conversion_patterns(
    apply: ops.ApplyConversionPatterns, state: TransformState, rw: Rewriter
) -> TransformResults:
    converter, target = _create_converter(apply, rw), _create_target(apply)
    patterns: list[AnyPatternSet] = []
    for descriptor in apply.patterns.walk():
        if converter is None:
            message = (
                "pattern descriptor does not specify type converter and apply_conversion_patterns op has no "
                "default type converter"
            )
            raise create_definite_error(apply, message, "pattern descriptor op", descriptor)
        patterns += _select_patterns(descriptor, converter, target)
    convert = apply_full_conversion if apply.partial_conversion is None else apply_partial_conversion
    for root in filter(state.is_attached, state[apply.target]):
        require_outside_script(apply, root)
        try:
            convert(rw, root, target, *patterns, converter=converter)
        except DiagnosticError as error:  # definite, since there is no rollback
            raise error.chain(
                create_definite_error(apply, "dialect conversion failed", "target op", root)
            ) from None
    return []

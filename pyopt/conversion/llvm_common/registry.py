"""The patterns that each dialect contributes to `-convert-to-llvm`, and the conversion that applies them."""

from collections.abc import Iterable
from importlib import import_module
from typing import Final

from pyopt.conversion.llvm_common.type_converter import LLVMRewriter, LLVMTypeConverter
from pyopt.ir.operation import Operation
from pyopt.ir.registry import DIALECT_NAMES
from pyopt.rewrite.conversion import apply_partial_conversion
from pyopt.rewrite.conversion_patterns import AnyPatternSet, ConversionPatternSet
from pyopt.rewrite.conversion_target import ConversionTarget
from pyopt.rewrite.rewriter import Rewriter
from pyopt.rewrite.unrealized_casts import UNREALIZED_CAST_NAME

_PATTERNS: Final[dict[str, list[AnyPatternSet]]] = {}
_LOADED_DIALECTS: Final[set[str]] = set()


def register_llvm_patterns(dialect: str, *patterns: AnyPatternSet) -> None:
    """Make `-convert-to-llvm` apply `patterns` to IR that has ops of `dialect`.

    A built-in dialect NAME calls this from `pyopt.conversion.NAME_to_llvm`, which is imported on demand.
    """
    _PATTERNS.setdefault(dialect, []).extend(patterns)


def find_llvm_patterns(dialect: str) -> list[AnyPatternSet]:
    """Return the pattern sets that lower `dialect` to the llvm dialect; there may be none."""
    module = f"pyopt.conversion.{dialect}_to_llvm"
    if dialect in DIALECT_NAMES and dialect not in _LOADED_DIALECTS:
        _LOADED_DIALECTS.add(dialect)
        try:
            import_module(module)
        except ModuleNotFoundError as error:
            if error.name != module:
                raise
    return _PATTERNS.get(dialect, [])


def create_llvm_target() -> ConversionTarget:
    """Return a target for which the llvm dialect and unrealized casts are legal."""
    target = ConversionTarget()
    target.add_legal("llvm", UNREALIZED_CAST_NAME)
    return target


def convert_dialects_to_llvm(
    rw: Rewriter,
    root: Operation,
    dialects: Iterable[str],
    converter: LLVMTypeConverter,
    target: ConversionTarget | None = None,
    defer_replacements: bool = True,
) -> None:
    """Apply the registered patterns of `dialects` to `root`. Ops that they do not match remain."""
    patterns = [pattern_set for dialect in dialects for pattern_set in find_llvm_patterns(dialect)]
    apply_partial_conversion(
        rw,
        root,
        target or create_llvm_target(),
        *patterns,
        converter=converter,
        defer_replacements=defer_replacements,
    )


def list_dialects_to_convert(root: Operation) -> list[str]:
    """Return the dialects of the ops in `root`, and those of the ops that folding them may create."""
    return sorted({op.kind.dialect for op in root.walk()} | {"arith", "ub"})


def lower_with_registered_patterns(rw: LLVMRewriter, ops: list[Operation]) -> None:
    """Apply to each of `ops` the patterns of its dialect, whether or not the running conversion has them."""
    for op in ops:
        rw.move_to(op)
        for pattern_set in find_llvm_patterns(op.kind.dialect):
            if isinstance(pattern_set, ConversionPatternSet):
                for pattern in pattern_set.by_name.get(op.name, []):
                    if op not in rw.erased_ops:
                        pattern.apply(op, rw)

"""Pattern sets that are composed of other sets, or of some of the canonicalization patterns."""

from collections.abc import Sequence
from typing import Final

from pyopt.ir.opdef import OpDef
from pyopt.ir.view import View
from pyopt.rewrite.patterns import CANONICAL, Pattern, PatternSet


class CombinedPatternSet(PatternSet):
    """The patterns of all of `parts`. At equal benefit, those of an earlier part are tried first."""

    def __init__(self, *parts: PatternSet) -> None:
        super().__init__()
        self.parts = list(parts)

    def load(self, dialect: str) -> bool:
        return any([part.load(dialect) for part in self.parts])  # noqa: C419 (every part must load)

    def get_for_kind(self, kind: OpDef[View]) -> list[Pattern]:
        patterns = [pattern for part in self.parts for pattern in part.get_for_kind(kind)]
        return sorted(patterns, key=lambda pattern: -pattern.benefit)


class CanonicalPatternSubset(PatternSet):
    """The canonicalization patterns of the ops `op_names`, without those named in `excluded`.

    If `names` is not empty, only the patterns that it names are selected.
    """

    def __init__(
        self, op_names: Sequence[str], names: Sequence[str] = (), excluded: Sequence[str] = ()
    ) -> None:
        super().__init__()
        self.op_names = set(op_names)
        self.names = set(names)
        self.excluded = set(excluded)

    def get_for_kind(self, kind: OpDef[View]) -> list[Pattern]:
        if kind.name not in self.op_names:
            return []
        patterns = [pattern for pattern in CANONICAL.get_for_kind(kind) if pattern.name not in self.excluded]
        return [pattern for pattern in patterns if not self.names or pattern.name in self.names]


FOLD_PATTERNS: Final = CanonicalPatternSubset(
    ["memref.extract_strided_metadata", "vector.mask"],
    ["fold_static_metadata", "fold_cast_into_metadata", "remove_full_mask"],
)
"""Folds of MLIR that create or move ops, and so are patterns here. Every greedy pass applies them."""

DIM_PATTERNS: Final = CanonicalPatternSubset(
    ["memref.dim", "tensor.dim"],
    [
        "fold_dim_of_memref_reshape",
        "fold_tensor_cast_into_dim",
        "fold_dim_of_destination_style",
        "fold_dim_of_tensor_reshape",
    ],
)

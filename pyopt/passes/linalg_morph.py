"""The passes that convert linalg ops between their named, category and generic forms."""

from typing import Final

from pyopt.ir.operation import Operation
from pyopt.passes.definition import define_pass
from pyopt.passes.options import Option, Options, boolean
from pyopt.rewrite.greedy import apply_patterns
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.linalg.morph import (
    TO_CATEGORY,
    TO_GENERIC,
    TO_NAMED,
    TO_NAMED_UNFOLDING,
    explain_generics,
)

NAMED_TO_CATEGORY: Final = Option(
    "named-to-category", boolean, False, "Turn ops such as linalg.add into linalg.elementwise."
)
CATEGORY_TO_GENERIC: Final = Option("category-to-generic", boolean, False, "The same as named-to-generic.")
NAMED_TO_GENERIC: Final = Option(
    "named-to-generic", boolean, False, "Turn every structured op into linalg.generic."
)
GENERIC_TO_NAMED: Final = Option(
    "generic-to-named", boolean, False, "Turn linalg.generic into the equivalent named op."
)


@define_pass("linalg-generalize-named-ops", title="LinalgGeneralizeNamedOpsPass")
def generalize_named_ops(root: Operation, options: Options, rw: Rewriter) -> None:
    """Turn every structured op into a linalg.generic."""
    apply_patterns(rw, root, TO_GENERIC)


@define_pass("linalg-specialize-generic-ops", title="LinalgSpecializeGenericOpsPass")
def specialize_generic_ops(root: Operation, options: Options, rw: Rewriter) -> None:
    """Turn each linalg.generic into the equivalent named op."""
    apply_patterns(rw, root, TO_NAMED_UNFOLDING)
    explain_generics(rw, root)


@define_pass(
    "linalg-morph-ops",
    [CATEGORY_TO_GENERIC, GENERIC_TO_NAMED, NAMED_TO_CATEGORY, NAMED_TO_GENERIC],
    title="LinalgMorphOpsPass",
)
def morph_ops(root: Operation, options: Options, rw: Rewriter) -> None:
    """Convert linalg ops between their named, category and generic forms.

    The conversions run in sequence, since inverse patterns in one set would never converge.
    """
    generalizes = options[CATEGORY_TO_GENERIC] or options[NAMED_TO_GENERIC]
    conversions = [(TO_GENERIC, generalizes), (TO_NAMED, options[GENERIC_TO_NAMED])]
    conversions.append((TO_CATEGORY, options[NAMED_TO_CATEGORY] and not generalizes))
    for patterns in [patterns for patterns, is_enabled in conversions if is_enabled] or [PatternSet()]:
        apply_patterns(rw, root, patterns)
    if options[GENERIC_TO_NAMED]:
        explain_generics(rw, root)

"""Bounds on what one run may do. Each lies well above real use; docs/limits.md lists them."""

from typing import Final

MAX_REGION_DEPTH: Final = 2_000
"""The nesting depth of regions."""

MAX_NESTING: Final = 500
"""The nesting depth of types, attributes, locations, parentheses and pass pipelines."""

MAX_AFFINE_DEPTH: Final = 2_048
"""Levels of operators in an affine expression. Walks over one recurse."""

MAX_ALIAS_DEPTH: Final = 6_000
"""The nesting depth of one expanded alias. Each call site in a chain takes three levels."""

MAX_ALIAS_TOKENS: Final = 1 << 24
"""The token count of one fully expanded alias."""

MAX_INTEGER_BITS: Final = 8_192
"""Bits of an integer literal, of a dense element, and of a type that folds compute on."""

MAX_UNROLLED_OPS: Final = 4_000_000
"""Ops that unrolling may create in one run of a pipeline, over all passes and functions."""

MAX_UNROLLED_VECTOR_POSITIONS: Final = 1 << 18
"""The rows or elements over which the lowering of one vector op may unroll."""

MIN_INLINING_BUDGET: Final = 200_000
"""Ops that one run of the inliner may copy, however small the input is."""

INLINING_GROWTH_FACTOR: Final = 20
"""Further ops that it may copy for each op of the input."""

MAX_TRANSFORM_CALL_DEPTH: Final = 100
"""Nested executions of `transform.foreach_match`."""

MAX_TRANSFORM_INCLUDES: Final = 100_000
"""Executions of `transform.include` in one run of a transform script."""

MAX_FOLDED_ELEMENTS: Final = 1 << 20
"""The elements that one fold or pattern may materialize beyond those in the input."""

MAX_FOLDED_FILTER_WEIGHTS: Final = 1 << 25
"""The weights of one constant filter that `-linalg-winograd-conv2d=fold-filters` transforms."""

MAX_RESULTS: Final = 1_000_000
"""The results or operands that one shaped type may require."""

MAX_RUN_STEPS: Final = 50_000_000
"""Steps that the interpreter may take to run a function."""

MAX_CHECK_STEPS: Final = 1_000_000
"""Steps for each of the runs that compare two functions."""

MAX_RUN_BYTES: Final = 2 << 30
"""Bytes that a run's live memrefs and any one tensor may hold together."""

MAX_CALL_DEPTH: Final = 1_000
"""The depth of the interpreter's call stack."""

"""Properties of a kind of op that generic code relies on. Combine them with `|`."""

from typing import Final


class Trait:
    NONE: Final = 0

    # Effects. An op with none of these, and no declared effects, may do anything.
    NO_MEMORY_EFFECT: Final = 1 << 0
    SPECULATABLE: Final = 1 << 1  # never traps or hangs, so it may be hoisted
    PURE: Final = (1 << 0) | (1 << 1)
    RECURSIVE_EFFECTS: Final = 1 << 2  # has the effects of the ops in its regions

    # Algebra
    CONSTANT: Final = 1 << 3  # yields its `value` attribute
    COMMUTATIVE: Final = 1 << 4
    IDEMPOTENT: Final = 1 << 5  # f(f(x)) = f(x), or f(x, x) = x
    ELEMENTWISE: Final = 1 << 6

    # Types
    SAME_OPERANDS_AND_RESULT_TYPE: Final = 1 << 7
    SAME_TYPE_OPERANDS: Final = 1 << 8
    SAME_OPERANDS_AND_RESULT_SHAPE: Final = 1 << 9

    # Operand groups. Several variadic groups are sized by `operandSegmentSizes` unless they are equal.
    SAME_VARIADIC_SIZE: Final = 1 << 10

    # Blocks and regions
    TERMINATOR: Final = 1 << 11
    RETURN_LIKE: Final = 1 << 12  # a terminator that hands its operands to the enclosing op
    NO_TERMINATOR: Final = 1 << 13  # its single-block regions need no terminator
    SINGLE_BLOCK: Final = 1 << 14
    NO_REGION_ARGUMENTS: Final = 1 << 15
    GRAPH_REGIONS: Final = 1 << 16  # uses need not follow definitions
    ISOLATED: Final = 1 << 17  # its regions use no value from outside

    # Symbols
    SYMBOL: Final = 1 << 18
    SYMBOL_TABLE: Final = 1 << 19
    FUNCTION: Final = 1 << 20

    # Scopes
    AFFINE_SCOPE: Final = 1 << 21  # values defined directly inside are valid affine symbols
    ALLOCATION_SCOPE: Final = 1 << 22  # stack allocations end with it
    UNROLL_SCOPE: Final = 1 << 23  # constants made by unrolling stay inside

    UNREGISTERED: Final = 1 << 24  # nothing is known about it

"""The passes that convert convolutions to the Winograd transforms, and lower those to loops."""

from typing import Final

from pyopt.dialects.linalg.winograd_matrices import F_2_5, F_4_3, VARIANTS
from pyopt.ir.operation import Operation
from pyopt.passes.definition import define_pass
from pyopt.passes.options import Option, Options, boolean, parse_string_list
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.linalg.winograd.convert import convert_all
from pyopt.transforms.linalg.winograd.decompose import collect_transform_ops, decompose_all
from pyopt.transforms.linalg.winograd.plan import WinogradOptions, get_failure_reason

_BY_NAME: Final = {variant.name: variant for variant in VARIANTS}


def _parse_variant_names(text: str) -> tuple[str, ...]:
    names = parse_string_list(text)
    if not names or not _BY_NAME.keys() >= {*names}:
        raise ValueError(f"one or more of {', '.join(_BY_NAME)}")
    return names


FMR: Final[Option[tuple[str, ...]]] = Option(
    "fmr",
    _parse_variant_names,
    ("F_2_3", "F_2_5"),
    "Force the first of these variants that fits the filter: F_2_3, F_4_3 or F_2_5.",
)
COST_MODEL: Final = Option(
    "cost-model", boolean, False, "Choose the variant, or keep the direct form, by estimated cost."
)
FOLD_FILTERS: Final = Option("fold-filters", boolean, False, "Transform constant filters at compile time.")
CONVERT: Final = Option(
    "test-winograd-conv2d", boolean, False, "Run -linalg-winograd-conv2d with fmr=F_4_3,F_2_5."
)
DECOMPOSE: Final = Option("test-decompose-winograd-ops", boolean, False, "Run -linalg-decompose-winograd.")


@define_pass("linalg-winograd-conv2d", [FMR, COST_MODEL, FOLD_FILTERS], title="LinalgWinogradConv2D")
def convert_winograd_conv2d(root: Operation, options: Options, rw: Rewriter) -> None:
    """Turn 2-D convolutions into Winograd transforms and a batch matmul."""
    is_forced, use_cost_model = options.is_set(FMR), options[COST_MODEL]
    variants = VARIANTS if use_cost_model and not is_forced else [_BY_NAME[name] for name in options[FMR]]
    conversion_options = WinogradOptions(
        variants,
        allow_dynamic_batch=True,
        limit_error=not is_forced,
        use_cost_model=use_cost_model,
        fold_filters=options[FOLD_FILTERS],
    )
    convert_all(rw, root, conversion_options)


@define_pass("linalg-decompose-winograd")
def decompose_winograd(root: Operation, options: Options, rw: Rewriter) -> None:
    """Lower the Winograd transforms to loops, slices and matmuls."""
    if not collect_transform_ops(root):
        any_variant = WinogradOptions(VARIANTS, allow_dynamic_batch=True, limit_error=True)
        eligible = next((op for op in root.walk() if get_failure_reason(op, any_variant) is None), None)
        if eligible is not None:
            rw.warn(
                eligible,
                "no Winograd op to decompose: run -linalg-winograd-conv2d first to convert this convolution",
            )
    decompose_all(rw, root)


@define_pass(
    "test-linalg-transform-patterns",
    [CONVERT, DECOMPOSE],
    title="(anonymous namespace)::TestLinalgTransforms",
)
def test_linalg_transform_patterns(root: Operation, options: Options, rw: Rewriter) -> None:
    """The two Winograd passes, under the names that mlir-opt has for them.

    As there, only the first of the options that are set takes effect.
    """
    if options[CONVERT]:
        convert_all(rw, root, WinogradOptions([F_4_3, F_2_5]))
    elif options[DECOMPOSE]:
        decompose_winograd.run(root, options, rw)

"""The pass that guards ops with run-time assertions."""

from typing import Final

from pyopt.dialects.cf import ops as cf
from pyopt.interfaces.runtime_verification import RUNTIME_VERIFIABLE
from pyopt.ir.base import PrintOptions
from pyopt.ir.diagnostics import create_error_at
from pyopt.ir.operation import Operation
from pyopt.ir.values import Value
from pyopt.passes.definition import define_pass
from pyopt.passes.options import Option, Options, parse_unsigned
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.functional import partial
from pyopt.syntax.file_printer import print_ops

VERBOSE_LEVEL: Final = Option(
    "verbose-level", parse_unsigned, 1, "What a message shows: 0 for the location, 1 for the op too."
)


def _build_assertion(rw: Rewriter, op_text: str, condition: Value, message: str) -> None:
    text = f"ERROR: Runtime op verification failed\n{op_text}^ {message}\nLocation: {rw.loc.resolve()}"
    rw.build(cf.ASSERT, condition=condition, msg=text)


@define_pass("generate-runtime-verification", [VERBOSE_LEVEL])
def run_generate_runtime_verification(root: Operation, options: Options, rw: Rewriter) -> None:
    """Insert assertions that check indices, sizes and casts at run time."""
    if options[VERBOSE_LEVEL] > 1:
        raise create_error_at(root.loc, "generate-runtime-verification pass: set verboseLevel to 0 or 1")
    models = RUNTIME_VERIFIABLE.walk(root, post_order=True)
    texts = [""] * len(models)
    if options[VERBOSE_LEVEL]:
        print_options = PrintOptions(local_scope=True, skip_regions=True, elide_elements=16)
        texts = [text + "\n" for text in print_ops(root, [model.op for model in models], print_options)]
    for model, text in zip(models, texts):
        rw.move_to(model)
        model.build_checks(rw, partial(_build_assertion, rw, text))

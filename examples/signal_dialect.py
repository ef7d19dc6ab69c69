"""A dialect plugin: py-opt --load-dialect-plugin=signal_dialect.py FILE"""

from pyopt.api import CANONICAL, FOLDS, Dialect, Folded, OpDef, Rewriter, Trait, View
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.constraints import I64_ATTR, RANKED_TENSOR
from pyopt.ir.fields import Operand, Output, Prop

DIALECT = Dialect("signal")


class Delay(View):
    input = Operand(RANKED_TENSOR)
    steps = Prop(I64_ATTR)
    result = Output(RANKED_TENSOR)


def verify_delay(delay: Delay) -> None:
    if delay.steps.value < 0:
        raise delay.error("cannot look into the future")


DELAY = OpDef(
    "signal.delay",
    Delay,
    traits=Trait.PURE | Trait.SAME_OPERANDS_AND_RESULT_TYPE,
    syntax="$input `by` $steps attr-dict `:` type($result)",
    verify=verify_delay,
)


@FOLDS.on(DELAY)
def fold_no_delay(delay: Delay) -> Folded:
    return delay.input if delay.steps.value == 0 else None


@CANONICAL.on(DELAY)
def merge_delays(outer: Delay, rw: Rewriter) -> bool:
    inner = DELAY.defining(outer.input)
    if inner is None or inner.steps.value + outer.steps.value >= 2**63:
        return False
    rw.update(outer, input=inner.input, steps=IntegerAttr.get(inner.steps.value + outer.steps.value))
    return True

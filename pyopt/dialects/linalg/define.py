"""The parts that the definition of every structured op shares."""

from collections.abc import Callable, Sequence

from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.linalg.verify import verify_body, verify_operands
from pyopt.interfaces.side_effects import READ, WRITE, Effect
from pyopt.ir.opdef import OpDef, OpSyntax
from pyopt.ir.operation import Region
from pyopt.ir.traits import Trait
from pyopt.ir.types import MemRefType


def _get_effects(view: LinalgOp) -> list[Effect]:
    effects = []
    init_start, init_stop = view.get_init_range()
    for index, operand in enumerate(view.op.operands):
        if isinstance(operand.type, MemRefType):
            if init_start <= index < init_stop:
                effects.append(Effect(READ | WRITE if view.body.args[index].is_used else WRITE, operand))
            else:
                effects.append(Effect(READ, operand))
    return effects


def define_structured_op[S: LinalgOp](
    name: str,
    view: type[S],
    syntax: OpSyntax,
    verify: Callable[[S], None] | None = None,
    *,
    verify_context: Callable[[S], None] | None = None,
    verify_regions: Callable[[S], None] = verify_body,
    result_name: str = "",
    arg_names: Callable[[S, Region], Sequence[str]] | None = None,
    traits: int = Trait.NONE,
) -> OpDef[S]:
    return OpDef(
        name,
        view,
        traits=Trait.RECURSIVE_EFFECTS | traits,
        syntax=syntax,
        verify=verify,
        verify_context=verify_context,
        verify_late=verify_operands,
        verify_regions=verify_regions,
        effects=_get_effects,
        result_names=[result_name] if result_name else (),
        arg_names=arg_names,
        terminator="linalg.yield",
    )

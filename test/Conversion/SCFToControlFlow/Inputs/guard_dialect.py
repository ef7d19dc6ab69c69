"""A dialect whose one op joins -convert-scf-to-cf by registering a pattern."""

from pyopt import api
from pyopt.dialects.scf import ops as scf
from pyopt.ir.fields import Operand, RegionDef

DIALECT = api.Dialect("guard")


class When(api.View):
    condition = Operand()
    body = RegionDef(blocks=1)


WHEN = api.OpDef(
    "guard.when",
    When,
    traits=api.Trait.NO_TERMINATOR,
    syntax="$body `if` $condition attr-dict `:` type($condition)",
)


@api.SCF_TO_CF_PATTERNS.on(WHEN)
def lower_when(when, rw):
    branch = rw.build(scf.IF, condition=when.condition, then_region=rw.take_region(when.body))
    rw.move_to_end(branch.then_block)
    rw.build(scf.YIELD)
    rw.erase(when)
    return True

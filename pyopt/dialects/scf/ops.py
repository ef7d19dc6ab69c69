"""The ops of the scf dialect."""

from typing import Final

from pyopt.dialects.scf import syntax, verify, views
from pyopt.interfaces.verification import verify_region_branch
from pyopt.ir.opdef import OpDef
from pyopt.ir.registry import Dialect
from pyopt.ir.traits import Trait
from pyopt.ir.type_constraints import SameType

DIALECT: Final = Dialect("scf")

_LOOP: Final = Trait.RECURSIVE_EFFECTS | Trait.ALLOCATION_SCOPE
_TERMINATOR: Final = Trait.PURE | Trait.TERMINATOR

YIELD: Final = OpDef(
    "scf.yield",
    views.Yield,
    traits=_TERMINATOR | Trait.RETURN_LIKE,
    syntax="attr-dict ($values^ `:` type($values))?",
    parents=["scf.execute_region", "scf.for", "scf.if", "scf.index_switch", "scf.while"],
)
EXECUTE_REGION: Final = OpDef(
    "scf.execute_region",
    views.ExecuteRegion,
    traits=Trait.RECURSIVE_EFFECTS,
    syntax=syntax.EXECUTE_REGION,
    verify_context=verify.verify_execute_region,
    verify_regions=verify_region_branch,
)
IF: Final = OpDef(
    "scf.if",
    views.If,
    traits=Trait.RECURSIVE_EFFECTS | Trait.NO_REGION_ARGUMENTS,
    syntax=syntax.IF,
    terminator="scf.yield",
    verify_context=verify.verify_if,
    verify_regions=verify_region_branch,
)
INDEX_SWITCH: Final = OpDef(
    "scf.index_switch",
    views.IndexSwitch,
    traits=Trait.RECURSIVE_EFFECTS,
    syntax=syntax.INDEX_SWITCH,
    terminator="scf.yield",
    verify_context=verify.verify_index_switch,
)
FOR: Final = OpDef(
    "scf.for",
    views.For,
    traits=_LOOP,
    syntax=syntax.FOR,
    rules=[
        SameType("lower", "upper", "step", message="all of {lowerBound, upperBound, step} have same type")
    ],
    terminator="scf.yield",
    verify=verify.verify_for,
    verify_regions=verify.verify_for_body,
)
WHILE: Final = OpDef(
    "scf.while",
    views.While,
    traits=Trait.RECURSIVE_EFFECTS | Trait.SINGLE_BLOCK,
    syntax=syntax.WHILE,
    verify_context=verify.verify_while,
    verify_regions=verify_region_branch,
)
CONDITION: Final = OpDef(
    "scf.condition",
    views.Condition,
    traits=_TERMINATOR,
    syntax="`(` $condition `)` attr-dict ($values^ `:` type($values))?",
    parents=["scf.while"],
)
PARALLEL: Final = OpDef(
    "scf.parallel",
    views.Parallel,
    traits=_LOOP,
    syntax=syntax.PARALLEL,
    terminator="scf.reduce",
    verify_context=verify.verify_parallel,
)
REDUCE: Final = OpDef(
    "scf.reduce",
    views.Reduce,
    traits=Trait.TERMINATOR | Trait.RECURSIVE_EFFECTS,
    syntax="(`(` $values^ `:` type($values) `)`)? $reductions attr-dict",
    parents=["scf.parallel"],
    verify_regions=verify.verify_reduce,
)
REDUCE_RETURN: Final = OpDef(
    "scf.reduce.return",
    views.ReduceReturn,
    traits=_TERMINATOR,
    syntax="$value attr-dict `:` type($value)",
    parents=["scf.reduce"],
    verify_context=verify.verify_reduce_return,
)
FORALL: Final = OpDef(
    "scf.forall",
    views.Forall,
    traits=_LOOP,
    syntax=syntax.FORALL,
    terminator="scf.forall.in_parallel",
    verify_context=verify.verify_forall,
    verify_late=verify.verify_forall_outputs,
)
IN_PARALLEL: Final = OpDef(
    "scf.forall.in_parallel",
    views.InParallel,
    traits=_TERMINATOR | Trait.NO_TERMINATOR | Trait.SINGLE_BLOCK | Trait.GRAPH_REGIONS,
    syntax=syntax.IN_PARALLEL,
    parents=["scf.forall"],
    verify_context=verify.verify_in_parallel,
)

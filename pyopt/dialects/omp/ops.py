"""The omp ops for parallel worksharing loops with reductions."""

from typing import Final

from pyopt.dialects.omp import syntax, verify, views
from pyopt.ir.opdef import OpDef
from pyopt.ir.registry import Dialect
from pyopt.ir.traits import Trait
from pyopt.ir.view import View

DIALECT: Final = Dialect("omp", open=True)  # the other omp ops pass through in generic form

PARALLEL: Final = OpDef(
    "omp.parallel",
    views.Parallel,
    traits=Trait.RECURSIVE_EFFECTS | Trait.ALLOCATION_SCOPE,
    syntax=syntax.PARALLEL,
    verify=verify.verify_parallel,
)
WSLOOP: Final = OpDef(
    "omp.wsloop",
    views.Wsloop,
    traits=Trait.RECURSIVE_EFFECTS | Trait.NO_TERMINATOR | Trait.SINGLE_BLOCK,
    syntax=syntax.WSLOOP,
    verify_context=verify.verify_wsloop,
    verify_symbols=verify.verify_wsloop_symbols,
)
LOOP_NEST: Final = OpDef(
    "omp.loop_nest",
    views.LoopNest,
    traits=Trait.RECURSIVE_EFFECTS | Trait.SAME_VARIADIC_SIZE,
    syntax=syntax.LOOP_NEST,
    verify_context=verify.verify_loop_nest,
)
DECLARE_REDUCTION: Final = OpDef(
    "omp.declare_reduction",
    views.DeclareReduction,
    traits=Trait.SYMBOL | Trait.ISOLATED | Trait.ALLOCATION_SCOPE,
    syntax=syntax.DECLARE_REDUCTION,
    verify_regions=verify.verify_declare_reduction,
)
YIELD: Final = OpDef(
    "omp.yield",
    views.Yield,
    traits=Trait.PURE | Trait.TERMINATOR | Trait.RETURN_LIKE,
    syntax="(`(` $values^ `:` type($values) `)`)? attr-dict",
    parents=["omp.loop_nest", "omp.declare_reduction"],
)
TERMINATOR: Final[OpDef[View]] = OpDef(
    "omp.terminator", View, traits=Trait.PURE | Trait.TERMINATOR, syntax="attr-dict"
)

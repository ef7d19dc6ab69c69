"""The ops of the builtin dialect."""

from pyopt.ir.constraints import STRING_ATTR, SYMBOL_NAME_ATTR
from pyopt.ir.fields import Operands, OptionalProp, Outputs, RegionDef
from pyopt.ir.opdef import OpDef
from pyopt.ir.registry import Dialect
from pyopt.ir.traits import Trait
from pyopt.ir.view import View

DIALECT = Dialect("builtin")


class Module(View):
    sym_name = OptionalProp(SYMBOL_NAME_ATTR)
    sym_visibility = OptionalProp(STRING_ATTR)
    body = RegionDef(blocks=1, key="bodyRegion")


def _verify_module(module: Module) -> None:
    for name in module.op.discardable_attrs.names:
        if "." not in name:
            raise module.error(f"can only contain attributes with dialect-prefixed names, found: '{name}'")


MODULE = OpDef(
    "builtin.module",
    Module,
    traits=Trait.ISOLATED
    | Trait.SYMBOL
    | Trait.SYMBOL_TABLE
    | Trait.AFFINE_SCOPE
    | Trait.GRAPH_REGIONS
    | Trait.SINGLE_BLOCK
    | Trait.NO_TERMINATOR
    | Trait.NO_REGION_ARGUMENTS,
    syntax="($sym_name^)? attr-dict-with-keyword $body",
    verify=_verify_module,
    default_dialect="builtin",
)


class UnrealizedCast(View):
    inputs = Operands()
    results = Outputs()


def _verify_cast(cast: UnrealizedCast) -> None:
    if not cast.results:
        raise cast.error("expected at least one result for cast operation")


UNREALIZED_CONVERSION_CAST = OpDef(
    "builtin.unrealized_conversion_cast",
    UnrealizedCast,
    traits=Trait.PURE,
    syntax="($inputs^ `:` type($inputs))? `to` type($results) attr-dict",
    verify=_verify_cast,
)

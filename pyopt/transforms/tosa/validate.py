"""Check the ranks and rounding modes of tosa ops against the `tosa.target_env` of their module."""

from typing import Final

from pyopt.dialects.tosa import ops
from pyopt.dialects.tosa.types import TargetEnvAttr
from pyopt.ir.operation import Operation
from pyopt.ir.types import TensorType

TARGET_ENV: Final = "tosa.target_env"

_MAX_RANK_BY_LEVEL: Final = {"8k": 6, "none": 32}
_EXTENSION_BY_ROUNDING_MODE: Final = {"DOUBLE_ROUND": "doubleround", "INEXACT_ROUND": "inexactround"}


def validate_limits(module: Operation) -> None:
    """Raise DiagnosticError for an op that exceeds the target.

    The default target is level 8K without extensions.
    """
    target = module.get_attr(TARGET_ENV)
    level, extensions = "8k", []
    if isinstance(target, TargetEnvAttr):
        level, extensions = target.level.keyword, [extension.keyword for extension in target.extensions]
    for op in module.walk():
        if op.kind.dialect != "tosa":
            continue
        for role, types in (("operand", op.operand_types), ("result", op.result_types)):
            for type in types:
                if isinstance(type, TensorType) and not type.has_rank:
                    raise op.error("failed level check: unranked tensor")
                if isinstance(type, TensorType) and type.rank > _MAX_RANK_BY_LEVEL[level]:
                    raise op.error(f"failed level check: {role} rank(shape) <= MAX_RANK")
        if (rescale := ops.RESCALE.match(op)) is not None:
            mode = rescale.rounding_mode.keyword
            required = _EXTENSION_BY_ROUNDING_MODE.get(mode)
            if required is not None and required not in extensions:
                raise op.error(
                    f"failed attribute check: rounding_mode = {mode} requires extension [{required}]"
                )

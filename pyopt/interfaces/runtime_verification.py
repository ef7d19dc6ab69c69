"""Ops that can check their preconditions at run time."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from pyopt.interfaces.interface import Interface
from pyopt.ir.values import Value
from pyopt.ir.view import View

if TYPE_CHECKING:
    from pyopt.rewrite.rewriter import Rewriter

type BuildAssertion = Callable[[Value, str], None]
"""Builds an op that aborts with the message unless the i1 condition holds."""


class RuntimeVerifiable(View):
    def build_checks(self, rw: Rewriter, require: BuildAssertion) -> None:
        """Build, before the op, each condition that it needs, and pass it to `require`."""
        raise NotImplementedError


RUNTIME_VERIFIABLE: Final = Interface("runtime_verification", RuntimeVerifiable)

"""The registry of the implementation of each transform op."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any, Final

from pyopt.dialects.transform.extensions import find_extensions
from pyopt.ir.diagnostics import create_error_at
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation
from pyopt.ir.view import View
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.transform_interpreter.handles import Payload, TransformState

type TransformResults = Sequence[Payload]
"""What an implementation returns: the ops, values or parameters of each result of its op."""

type Implementation[V] = Callable[[V, TransformState, Rewriter], TransformResults]

_IMPLEMENTATIONS: Final[dict[OpDef[View], Implementation[Any]]] = {}
_PATTERN_DESCRIPTORS: Final[dict[OpDef[View], Callable[[Any], PatternSet]]] = {}
_EXTENSION_MODULES: Final[dict[str, str]] = {}


def register_extension_module(extension: str, module: str) -> None:
    """Name the `module` that implements `extension`, for an extension that needs a layer above this one."""
    _EXTENSION_MODULES[extension] = module


def register_transform[V: View](kind: OpDef[V]) -> Callable[[Implementation[V]], Implementation[V]]:
    """Register the decorated function as the implementation of ops of `kind`."""

    def add_implementation(run: Implementation[V]) -> Implementation[V]:
        _IMPLEMENTATIONS[kind] = run
        return run

    return add_implementation


def register_pattern_descriptor[V: View](
    kind: OpDef[V],
) -> Callable[[Callable[[V], PatternSet]], Callable[[V], PatternSet]]:
    """Register the decorated function, which returns the patterns that an op of `kind` selects."""

    def add_descriptor(select: Callable[[V], PatternSet]) -> Callable[[V], PatternSet]:
        _PATTERN_DESCRIPTORS[kind] = select
        return select

    return add_descriptor


def _find_registered[T](op: Operation, table: dict[OpDef[View], T]) -> T:
    """Return the entry of `table` for `op`, importing the module of its extension if necessary."""
    if op.kind not in table:
        for extension in find_extensions(op.name):
            import_module(_EXTENSION_MODULES.get(extension, f"{__package__}.{extension}"))
            if op.kind in table:
                break
        else:
            raise create_error_at(op.loc, f"'{op.name}' cannot be applied by the transform interpreter")
    return table[op.kind]


def get_implementation(op: Operation) -> Implementation[Any]:
    """Return the implementation of `op`. Raise an error if it is not a transform op."""
    return _find_registered(op, _IMPLEMENTATIONS)


def get_descriptor_patterns(descriptor: Operation) -> PatternSet:
    """Return the patterns that `descriptor` selects."""
    return _find_registered(descriptor, _PATTERN_DESCRIPTORS)(descriptor.kind.get_view(descriptor))

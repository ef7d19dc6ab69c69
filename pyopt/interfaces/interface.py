"""The registry that maps each op to its model of an interface.

A model is a view that derives from the interface's base class. An op implements the interface if its own
view is such a class, or if a model is registered for it:

    @LOOP_LIKE.on(ops.FOR)
    class ForLoop(views.For, LoopLike): ...

The first query about an op of dialect NAME imports `pyopt.dialects.NAME.models.INTERFACE`, if it exists.
"""

from collections.abc import Callable
from typing import Any

from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation
from pyopt.ir.registry import import_dialect_module
from pyopt.ir.traits import Trait
from pyopt.ir.values import Result, Value
from pyopt.ir.view import View
from pyopt.support.native import Generic, TypeVar

M = TypeVar("M")


class Interface(Generic[M]):
    """An op interface whose models derive from `base`.

    `name` is the module of each dialect's `models` package that registers them. An op that has one of
    `default_traits` and no other model uses `base` itself.
    """

    def __init__(self, name: str, base: type[M], default_traits: int = Trait.NONE) -> None:
        self.name = name
        self.base: Any = base
        self.default_traits = default_traits
        self._registered: dict[OpDef[View], Callable[[Operation], M]] = {}
        self._resolved: dict[OpDef[View], Callable[[Operation], M] | None] = {}
        self._loaded_dialects: set[str] = set()

    def __repr__(self) -> str:
        return self.name

    def register(self, kind: OpDef[View], model: Callable[[Operation], M]) -> None:
        """Attach `model`, a class or a function of the op, to `kind`. Raise ValueError if it has a model."""
        self._load_models(kind.dialect)
        if kind in self._registered or self.base in kind.view_classes:
            raise ValueError(f"'{kind.name}' already has a model of the interface '{self.name}'")
        self._registered[kind] = self._resolved[kind] = model

    def on(self, *kinds: OpDef[View]) -> Callable[[type[M]], type[M]]:
        """Return a class decorator that registers a model for each of `kinds`."""

        def register_class(model: type[M]) -> type[M]:
            factory: Any = model
            for kind in kinds:
                self.register(kind, factory)
            return model

        return register_class

    def is_implemented_by(self, kind: OpDef[View]) -> bool:
        return self._find_model(kind) is not None

    def match(self, op: Operation | None) -> M | None:
        """Return the model bound to `op`, or None if `op` does not implement the interface."""
        if op is None:
            return None
        model = self._find_model(op.kind)
        return None if model is None else model(op)

    def defining(self, value: Value) -> M | None:
        """Return the model bound to the op that defines `value`, if there is one."""
        return self.match(value.op) if isinstance(value, Result) else None

    def enclosing(self, op: Operation) -> M | None:
        """Return the model of the nearest proper ancestor of `op` that implements the interface."""
        parent = op.parent_op
        while parent is not None and self._find_model(parent.kind) is None:
            parent = parent.parent_op
        return self.match(parent)

    def walk(self, root: Operation, post_order: bool = False) -> list[M]:
        """Return the model of each op in `root` that implements the interface."""
        ops = root.walk_post_order() if post_order else root.walk()
        return [model for op in ops if (model := self.match(op)) is not None]

    def _load_models(self, dialect: str) -> None:
        if dialect not in self._loaded_dialects:
            self._loaded_dialects.add(dialect)
            import_dialect_module(dialect, f"models.{self.name}")

    def _find_model(self, kind: OpDef[View]) -> Callable[[Operation], M] | None:
        model = self._resolved.get(kind)
        if model is None and kind not in self._resolved:
            default: Any = None
            if self.base in kind.view_classes:
                default = kind.get_view
            else:
                self._load_models(kind.dialect)
                if kind.traits & self.default_traits:
                    default = self.base
            model = self._resolved.setdefault(kind, default)
        return model

"""Typed access to the parts of an op.

A view holds nothing but its `Operation`. Its fields (see `fields.py`) declare the op's operands,
results, attributes, regions and successors, in order. A subclass appends to the fields that it
inherits, or redeclares one in place. A view without fields serves as an interface: mix it in, and ask
`Interface.match(op)`.

Views are ordinary Python classes, even in the compiled build: define none in a module that mypyc compiles.
"""

from typing import Any, ClassVar

from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.fields import Field, OpSchema, OpViewBase


class _ViewClass(type):
    def __new__(cls, name: str, bases: tuple[type, ...], namespace: dict[str, Any]) -> Any:
        fields: dict[str, Field] = {}
        for base in reversed(bases):
            fields.update(base.__dict__["schema"].fields if "schema" in base.__dict__ else {})
        fields.update({key: value for key, value in namespace.items() if isinstance(value, Field)})
        namespace = {**namespace, "__slots__": (), "schema": OpSchema(fields)}
        return type.__new__(cls, name, bases, namespace)


class View(OpViewBase, metaclass=_ViewClass):
    schema: ClassVar[OpSchema]

    def __repr__(self) -> str:
        return repr(self.op)

    def error(self, message: str) -> DiagnosticError:
        return self.op.error(message)

"""Finding dialects and ops by name. A dialect's module is imported when it is first needed."""

from collections.abc import Callable, Container, Mapping, Sequence
from importlib import import_module
from typing import Any, Final

from pyopt.ir.base import Attribute, Type
from pyopt.ir.dictionary import DictionaryAttr
from pyopt.ir.enums import Enum
from pyopt.ir.locations import Location
from pyopt.ir.opdef import OPS, OpDef
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.view import View

DIALECT_NAMES: Final = (
    "affine",
    "arith",
    "bufferization",
    "builtin",
    "cf",
    "complex",
    "dlti",
    "func",
    "gpu",
    "index",
    "linalg",
    "llvm",
    "math",
    "memref",
    "ml_program",
    "omp",
    "quant",
    "scf",
    "sparse_tensor",
    "tensor",
    "test",
    "tosa",
    "transform",
    "ub",
    "vector",
)

DIALECTS: Final[dict[str, Dialect]] = {}
"""The dialects loaded so far, plugins included."""

_UNREGISTERED: Final[dict[str, OpDef[View]]] = {}


class Dialect:
    """What a dialect has besides its ops. `pyopt.dialects.NAME.ops` creates it, which registers it.

    `definitions` are its subclasses of `ParametrizedType` and `ParametrizedAttr`. For hand-written ones,
    `attributes` and `types` map a mnemonic, without the dialect's name, to a function that is given an
    `AttributeParser` just past the mnemonic. `constant` makes a detached op that yields a folded
    attribute, or returns None. `verify_attribute` checks a discardable attribute with the dialect's
    prefix, and `verify_parameter_attribute(function, name, attr, type, is_result)` one on a function's
    argument or result. An `open` dialect accepts any op,
    type and attribute, as opaque. `populate_default_attrs` adds the attributes that an op in generic form may
    omit and that derive from its others. `deferred_op_modules` and `deferred_attribute_modules` name
    modules that define more ops, or call `add_definitions`; they are imported in order until a missing name
    is defined. `select_op_modules(name)` narrows the former to those that may define the op `name`.
    """

    def __init__(
        self,
        name: str,
        *,
        definitions: Sequence[Any] = (),
        enums: Sequence[Enum] = (),
        attributes: Mapping[str, Callable[[Any], Attribute]] | None = None,
        types: Mapping[str, Callable[[Any], Type]] | None = None,
        constant: Callable[[Attribute, Type, Location], Operation | None] | None = None,
        verify_attribute: Callable[[Operation, str, Attribute], None] | None = None,
        verify_parameter_attribute: Callable[[Operation, str, Attribute, Type, bool], None] | None = None,
        populate_default_attrs: Callable[[OpDef[View], DictionaryAttr], DictionaryAttr] | None = None,
        open: bool = False,
        unknown_type: str = "",
        deferred_op_modules: Sequence[str] = (),
        deferred_attribute_modules: Sequence[str] = (),
        select_op_modules: Callable[[str], Sequence[str]] | None = None,
    ) -> None:
        if find_dialect(name) is not None:
            raise ValueError(f"dialect '{name}' is already defined")
        self.name = name
        self.enums = {enum.name.partition(".")[2]: enum for enum in enums}
        self.attributes = dict(attributes or {})
        self.types = dict(types or {})
        self.definitions: list[Any] = []
        self.add_definitions(definitions)
        self.deferred_op_modules = deferred_op_modules
        self.deferred_attribute_modules = deferred_attribute_modules
        self.select_op_modules = select_op_modules
        self.constant = constant
        self.verify_attribute = verify_attribute
        self.verify_parameter_attribute = verify_parameter_attribute
        self.populate_default_attrs = populate_default_attrs
        self.open = open
        self.unknown_type = unknown_type  # the error for an unknown mnemonic `{}`, if it words that itself
        DIALECTS[name] = self

    def add_definitions(self, definitions: Sequence[Any]) -> None:
        """Register subclasses of `ParametrizedType` and `ParametrizedAttr`."""
        for cls in definitions:
            dialect_name, _, mnemonic = cls.qualified_name.partition(".")
            parsers: dict[str, Any] = self.types if issubclass(cls, Type) else self.attributes
            if dialect_name != self.name:
                raise ValueError(f"'{cls.qualified_name}' does not belong to dialect '{self.name}'")
            if mnemonic in parsers:
                raise ValueError(f"'{cls.qualified_name}' is already defined")
            parsers[mnemonic] = cls.parse
            self.definitions.append(cls)

    def load_attribute(self, mnemonic: str) -> bool:
        """Return whether the dialect has the attribute `mnemonic`, loading its definition if necessary."""
        if mnemonic in self.enums:
            return True
        _import_until_defined(self.deferred_attribute_modules, mnemonic, self.attributes)
        return mnemonic in self.attributes


def _import_until_defined(modules: Sequence[str], name: str, defined: Container[str]) -> None:
    for module in modules:
        if name not in defined:
            import_module(module)


def find_dialect(name: str) -> Dialect | None:
    if name not in DIALECTS and name in DIALECT_NAMES:
        import_module(f"pyopt.dialects.{name}.ops")
    return DIALECTS.get(name)


def load_whole_dialect(name: str) -> None:
    """Load the dialect `name` with all its deferred ops and attributes, for tools that list them."""
    dialect = find_dialect(name)
    for module in (
        [] if dialect is None else [*dialect.deferred_op_modules, *dialect.deferred_attribute_modules]
    ):
        import_module(module)


def import_dialect_module(dialect: str, module: str) -> None:
    """Import `pyopt.dialects.<dialect>.<module>`, if `dialect` is built in and has that module."""
    if dialect in DIALECT_NAMES:
        name = f"pyopt.dialects.{dialect}.{module}"
        try:
            import_module(name)
        except ModuleNotFoundError as error:
            if not f"{name}.".startswith(f"{error.name}."):
                raise


def find_dialect_of_op(name: str) -> Dialect | None:
    """Return the dialect of the op `name`. A name without a suffix, such as "index", has none."""
    prefix, _, rest = name.partition(".")
    return find_dialect(prefix) if rest else None


def find_op(name: str) -> OpDef[View] | None:
    """Return the registered op `name`, loading its dialect if necessary."""
    if name not in OPS:
        dialect = find_dialect(name.partition(".")[0])
        if dialect is not None:
            select = dialect.select_op_modules
            _import_until_defined(dialect.deferred_op_modules if select is None else select(name), name, OPS)
    return OPS.get(name)


def find_ops_with_view(dialect: str, view: type[View]) -> list[OpDef[View]]:
    """Return the ops of `dialect` whose view class derives from `view`."""
    find_dialect(dialect)
    return [kind for kind in OPS.values() if kind.dialect == dialect and view in kind.view_classes]


def get_op_def(name: str) -> OpDef[View]:
    """Return the registered op `name`, or else an unregistered kind of that name."""
    kind = _UNREGISTERED.get(name) if name not in OPS else None
    if kind is None:
        kind = find_op(name)
    if kind is None:
        kind = _UNREGISTERED[name] = OpDef(name, View, traits=Trait.UNREGISTERED)
    return kind

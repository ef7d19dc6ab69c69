"""The record that defines a kind of op."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Final

from pyopt.ir.attributes import get_segment_sizes_attr
from pyopt.ir.base import Attribute, Type
from pyopt.ir.building import convert_to_attribute, infer_result_types
from pyopt.ir.dictionary import EMPTY, DictionaryAttr
from pyopt.ir.fields import SEGMENT_SIZES, SINGLE, VARIADIC, Field, OperandField, PropField
from pyopt.ir.locations import Location
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.traits import Trait
from pyopt.ir.type_constraints import Rule
from pyopt.ir.values import Result, Value
from pyopt.ir.view import View
from pyopt.support.native import Generic, TypeVar

if TYPE_CHECKING:
    from pyopt.interfaces.side_effects import Effect
    from pyopt.ir.symbol_table import SymbolTableCollection

V = TypeVar("V", bound=View, covariant=True)


OPS: Final[dict[str, OpDef[View]]] = {}
"""Every op of the dialects loaded so far, by name."""

_KINDS: Final[list[OpDef[View]]] = []

OPAQUE_PROPERTIES: Final = ""
"""The key under which an unregistered op keeps its `<{...}>`. No attribute can have this name."""

SAME_GROUP: Final = "#"
"""Among `result_names`, puts a result in the group of the one before it."""


class OpSyntax:
    """The custom syntax of an op; see `pyopt.syntax.format`."""

    __slots__ = ()


class OpDef(Generic[V]):
    """A kind of op. Creating the record registers it.

    `syntax` is a format string, a `Format` with directives, or a `Custom` pair of functions.
    `result_names` gives the names of leading results (the last one heads a group with those after it),
    or is a function of the view that does. `arg_names` likewise names the entry arguments of a region.
    `parents` lists the ops that it may be directly inside. `terminator` is the op that ends each of its
    single-block regions, and that the custom syntax may omit. Inside its regions, ops of
    `default_dialect` are written without their prefix. `infer` gives the result types from the operands
    and attributes, and `compatible(inferred, actual)` may loosen the check against it.
    `constant_value` gives what a constant op yields, if that is not its `value` attribute.

    The verifier calls five hooks, each of which raises `op.error(...)`, in this order:

    - `verify` may look only at attributes and at operand and result *types*. It is skipped for an op
      whose signature has passed before.
    - `verify_context` may look at anything, but the ops in its regions are not yet verified.
    - `verify_late` is like `verify`, but runs once they are.
    - `verify_regions` then may look at anything.
    - `verify_symbols` runs once the enclosing symbol table is.
    """

    def __init__(
        self,
        name: str,
        view: type[V],
        *,
        traits: int = Trait.NONE,
        syntax: str | OpSyntax | None = None,
        rules: Sequence[Rule] = (),
        infer: Callable[[list[Value], DictionaryAttr], list[Type]] | None = None,
        compatible: Callable[[list[Type], list[Type]], bool] | None = None,
        verify: Callable[[V], None] | None = None,
        verify_context: Callable[[V], None] | None = None,
        verify_late: Callable[[V], None] | None = None,
        verify_regions: Callable[[V], None] | None = None,
        verify_symbols: Callable[[V, SymbolTableCollection], None] | None = None,
        effects: Callable[[V], list[Effect]] | None = None,
        result_names: Sequence[str] | Callable[[V], Sequence[str]] = (),
        arg_names: Callable[[V, Region], Sequence[str]] | None = None,
        parents: Sequence[str] = (),
        terminator: str = "",
        default_dialect: str = "",
        kernel: Any = None,
        constant_value: Callable[[V], Attribute] | None = None,
    ) -> None:
        schema = view.schema
        self.name = name
        self.number: int = len(_KINDS)
        _KINDS.append(self)
        self.dialect, _, rest = name.partition(".")
        self.short_name: str = name if "." in rest else rest  # where its dialect is the default one
        self.view_class: type[View] = view
        self.view_classes: frozenset[type] = frozenset(view.__mro__)
        self.schema = schema
        self.traits = traits | (Trait.SINGLE_BLOCK if terminator else 0)
        self.syntax = syntax
        self.rules = list(rules)
        self.infer = infer
        self.compatible = compatible
        self.verify: Callable[[Any], None] | None = verify
        self.verify_context: Callable[[Any], None] | None = verify_context
        self.verify_late: Callable[[Any], None] | None = verify_late
        self.verify_regions: Callable[[Any], None] | None = verify_regions
        self.verify_symbols: Callable[[Any, SymbolTableCollection], None] | None = verify_symbols
        self.effects: Callable[[Any], list[Effect]] | None = effects
        self.name_results: Callable[[Any], Sequence[str]] | None = None
        self.result_names: list[str] = []
        if callable(result_names):
            self.name_results = result_names
        else:
            self.result_names = [result_names] if isinstance(result_names, str) else list(result_names)
        self.arg_names: Callable[[Any, Region], Sequence[str]] | None = arg_names
        self.parents = [parents] if isinstance(parents, str) else list(parents)
        self.terminator = terminator
        self.default_dialect = default_dialect
        self.kernel = kernel  # what it computes on scalars, for both folding and running
        self.constant_value: Callable[[Any], Attribute] | None = constant_value

        variadic = len([field for field in schema.operands if field.arity != SINGLE])
        even = bool(traits & Trait.SAME_VARIADIC_SIZE)
        self.is_segmented = variadic > 1 and not even
        inherent = [prop.key for prop in schema.props] + [OPAQUE_PROPERTIES]
        self.inherent = frozenset([*inherent, SEGMENT_SIZES] if self.is_segmented else inherent)
        self.has_structure = bool(schema.regions or schema.successors or self.parents)
        self.defaults = EMPTY
        for prop in schema.props:
            if prop.arity == SINGLE and prop.default is not None:
                self.defaults = self.defaults.set(prop.key, prop.default)
        self.effect_fields = [field for field in [*schema.operands, *schema.results] if field.effect]
        if not traits & Trait.UNREGISTERED:
            if name in OPS:
                raise ValueError(f"op '{name}' is already defined")
            OPS[name] = self

    def __repr__(self) -> str:
        return self.name

    def get_view(self, op: Operation) -> V:
        """Return the view of `op`, which must be of this kind."""
        if op.cached_view is None:
            op.cached_view = op.kind.view_class(op)
        return op.cached_view  # type: ignore[no-any-return]

    def match(self, op: Operation | None) -> V | None:
        return self.get_view(op) if op is not None and op.kind is self else None

    def defining(self, value: Value) -> V | None:
        """Return the view of the op that defines `value`, if it is of this kind."""
        return self.get_view(value.op) if isinstance(value, Result) and value.op.kind is self else None

    def get_enclosing(self, op: Operation) -> V | None:
        """Return the view of the nearest ancestor of `op` that is of this kind."""
        parent = op.parent_op
        while parent is not None and parent.kind is not self:
            parent = parent.parent_op
        return self.match(parent)

    def walk(self, root: Operation) -> Sequence[V]:
        """Return the views of the ops of this kind in `root`, in pre-order."""
        return [self.get_view(op) for op in root.walk() if op.kind is self]

    def create(
        self,
        loc: Location,
        operands: Sequence[Value] = (),
        result_types: Sequence[Type] = (),
        attrs: DictionaryAttr = EMPTY,
        regions: Sequence[Region] = (),
        successors: Sequence[Block] = (),
    ) -> Operation:
        """Return a detached op, given flat lists of its parts."""
        op = Operation(self, loc, list(operands), list(result_types), self.defaults.merge(attrs))
        if regions:
            op.set_regions(regions)
        if successors:
            op.set_successors(successors)
        return op

    def build(self, loc: Location, result_types: Sequence[Type], fields: dict[str, Any]) -> Operation:
        """Return a detached op, given its parts by field name. Raise TypeError for a missing or wrong field.

        Omitted variadic groups and regions are empty. Empty `result_types` are inferred.
        """
        schema = self.schema
        for name in fields:
            if name not in schema.fields:
                raise TypeError(f"'{self.name}' has no field '{name}'; it has {', '.join(schema.fields)}")
        operands: list[Value] = []
        sizes = [self._add_group(operands, field, fields.get(field.name), Value) for field in schema.operands]
        attrs = self.defaults
        for prop in schema.props:
            attr = convert_to_attribute(self.name, prop, fields.get(prop.name))
            if attr is not None:
                attrs = attrs.set(prop.key, attr)
            elif prop.arity == SINGLE and prop.default is None:
                raise TypeError(f"'{self.name}' requires the field '{prop.name}'")
        if self.is_segmented:
            attrs = attrs.set(SEGMENT_SIZES, get_segment_sizes_attr(sizes))
        op = Operation(self, loc, operands, list(result_types), attrs)
        if schema.results and not result_types:
            try:
                op.create_results(infer_result_types(op))
            except Exception:
                op.drop_references()
                raise
        elif result_types and not schema.results and not self.traits & Trait.UNREGISTERED:
            op.drop_references()
            raise TypeError(f"'{self.name}' has no results, but result_types were given")
        if schema.regions:
            regions: list[Region] = []
            for region in schema.regions:
                if not extend_with_group(regions, fields.get(region.name)) and region.arity == SINGLE:
                    regions.append(Region())
            op.set_regions(regions)
        if schema.successors:
            successors: list[Block] = []
            for successor in schema.successors:
                self._add_group(successors, successor, fields.get(successor.name), Block)
            op.set_successors(successors)
        return op

    def _add_group(self, flat: list[Any], field: Field, group: object, item_class: type) -> int:
        """Check the items of `group` against `field`, append them to `flat`, and return their count."""
        count = extend_with_group(flat, group)
        if count == 0 and field.arity == SINGLE:
            raise TypeError(f"'{self.name}' requires the field '{field.name}'")
        if count > 1 and field.arity != VARIADIC:
            raise TypeError(
                f"field '{field.name}' of '{self.name}' takes one {item_class.__name__}, got {count}"
            )
        for index in range(len(flat) - count, len(flat)):
            if not isinstance(flat[index], item_class):
                expected, actual = item_class.__name__, type(flat[index]).__name__
                raise TypeError(f"field '{field.name}' of '{self.name}' takes a {expected}, got {actual}")
        return count

    def assign(self, op: Operation, fields: dict[str, Any]) -> None:
        """Replace operand groups and attributes of `op`, by field name. None removes one."""
        for name, value in fields.items():
            field = self.schema.fields[name]
            if isinstance(field, PropField):
                op.set_attr(field.key, convert_to_attribute(self.name, field, value))
            else:
                assert isinstance(field, OperandField), f"'{name}' names no operands or attribute"
                group: list[Value] = []
                extend_with_group(group, value)
                field.assign(op, group)


def name_result_group(name: str, count: int) -> list[str]:
    """Return the `result_names` of a group of `count` results."""
    return [name, *[SAME_GROUP] * (count - 1)] if count else []


def extend_with_group(flat: list[Any], group: object) -> int:
    """Append `group` (None, one item, a list or a tuple) to `flat`, and return its size."""
    if group is None:
        return 0
    if isinstance(group, (list, tuple)):
        flat.extend(group)
        return len(group)
    flat.append(group)
    return 1

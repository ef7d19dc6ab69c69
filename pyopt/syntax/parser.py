"""Parser for operations, blocks and regions, and the API for custom op syntax."""

from collections.abc import Callable, Sequence
from typing import Final

from pyopt.ir.attributes import get_segment_sizes_attr
from pyopt.ir.base import Attribute, Type
from pyopt.ir.diagnostics import DiagnosticEngine, DiagnosticError, create_error_at
from pyopt.ir.dictionary import EMPTY, DictionaryAttr
from pyopt.ir.fields import SEGMENT_SIZES, SINGLE
from pyopt.ir.locations import UNKNOWN, LazyLoc, Location
from pyopt.ir.opdef import OPS, OpDef, OpSyntax
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.registry import DIALECTS, find_dialect_of_op, find_op, get_op_def
from pyopt.ir.traits import Trait
from pyopt.ir.types import FunctionType
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.support.limits import MAX_REGION_DEPTH
from pyopt.support.native import mypyc_attr
from pyopt.support.source import Source
from pyopt.syntax.attribute_parser import AttributeParser
from pyopt.syntax.cursor import CLOSERS, is_bare_identifier, is_integer, is_string, parse_integer_token
from pyopt.syntax.lexer import TokenLoc
from pyopt.syntax.location_parser import parse_location
from pyopt.syntax.properties import convert_properties, update_attribute_names
from pyopt.syntax.scopes import UNSPECIFIED, Scopes, get_name_location
from pyopt.syntax.type_parser import split_integer_type_name

_NO_ARGUMENTS: Final[list[Argument]] = []


@mypyc_attr(acyclic=True)
class Argument:
    """A region argument that custom op syntax declares before the region. Set `type` before parsing the
    region.
    """

    __slots__ = ("attrs", "loc", "name", "type")

    def __init__(self, name: str, loc: Location) -> None:
        self.name = name
        self.loc = loc
        self.type: Type = UNSPECIFIED
        self.attrs = EMPTY


@mypyc_attr(acyclic=True, free_list_len=1)
class OpState:
    """The components of the op being parsed, in the order of its view's fields."""

    __slots__ = ("_regions", "_successors", "attrs", "kind", "loc", "operands", "result_types", "start")

    def __init__(self, kind: OpDef[View], loc: Location, start: int) -> None:
        self.kind = kind
        self.loc = loc
        self.start = start  # the position of its name
        self.operands: list[Value] = []
        self.result_types: list[Type] = []
        self.attrs = kind.defaults
        self._regions: list[Region] | None = None  # allocated on first use
        self._successors: list[Block] | None = None

    @property
    def regions(self) -> list[Region]:
        if self._regions is None:
            self._regions = []
        return self._regions

    @regions.setter
    def regions(self, regions: list[Region]) -> None:
        self._regions = regions

    @property
    def successors(self) -> list[Block]:
        if self._successors is None:
            self._successors = []
        return self._successors

    @successors.setter
    def successors(self, blocks: list[Block]) -> None:
        self._successors = blocks

    def set(self, name: str, value: Attribute | None) -> None:
        self.attrs = self.attrs.set(name, value)

    def merge(self, attrs: DictionaryAttr) -> None:
        if attrs is not EMPTY:
            self.attrs = self.attrs.merge(attrs)

    def set_operand_groups(self, *groups: list[Value]) -> None:
        """Set the operands from one list per field, and `operandSegmentSizes` if the op is segmented."""
        self.operands = [value for group in groups for value in group]
        if self.kind.is_segmented:
            self.set(SEGMENT_SIZES, get_segment_sizes_attr([len(group) for group in groups]))

    def create_op(self) -> Operation:
        op = Operation(self.kind, self.loc, self.operands, self.result_types, self.attrs)
        if self._regions is not None:
            op.set_regions(self._regions)
        if self._successors is not None:
            op.set_successors(self._successors)
        return op


class ParsableSyntax(OpSyntax):
    """The parser of an op's custom syntax."""

    __slots__ = ()

    def parse(self, parser: Parser, state: OpState) -> None:
        raise NotImplementedError


class AliasLoc(LazyLoc):
    """`loc(#name)`, whose alias may be defined later in the file."""

    __slots__ = ("target", "use")

    def __init__(self, use: Location) -> None:
        self.use = use
        self.target: Location = UNKNOWN

    def resolve(self) -> Location:
        return self.target


class Parser(AttributeParser):
    """The op parser. Operands are resolved as they are parsed; `check_type` then verifies their declared
    types.
    """

    def __init__(
        self, source: Source, diagnostics: DiagnosticEngine, allow_unregistered: bool, keep_names: bool
    ) -> None:
        super().__init__(source, allow_unregistered)
        self.reporter = diagnostics
        self.keep_names = keep_names
        self.scopes = Scopes()
        self.values = self.scopes.values
        self.default_dialect = "builtin"
        self.depth = 0
        self.op_start = 0
        self.block = Block()  # the block being parsed
        # Parses an op whose name is not registered, or returns None without consuming a token.
        self.unknown_op_hook: Callable[[Parser], Operation | None] | None = None
        self.pending_locations: dict[str, AliasLoc] = {}

    def get_syntax(self, kind: OpDef[View]) -> ParsableSyntax | None:
        raise NotImplementedError

    # Operands

    def is_at_value(self) -> bool:
        return ord(self.token[0]) == ord("%")

    def parse_operand(self) -> Value:
        value = self.values.get(self.token)
        if value is None:
            if not self.is_at_value() or len(self.token) == 1:
                raise self.create_wrong_token_error("expected SSA operand")
            value = self.scopes.resolve_use(self.token, self.get_location())
        name = self.advance()
        if ord(self.token[0]) == ord("#") and self.token[1:].isdigit() and "#" not in name:  # `%a #1`
            location = self.get_location(self.position - 1)
            return self.scopes.resolve_use(name + self.advance(), location)
        return value

    def parse_operand_list(self, opener: str = "") -> list[Value]:
        """Parse a possibly empty `%a, %b`, in delimiters if `opener` is given."""
        if opener:
            self.expect(opener, " in operand list")
        values = []
        if self.is_at_value() or (opener and self.token != CLOSERS[opener]):
            values.append(self.parse_operand())
            while self.consume_if(","):
                values.append(self.parse_operand())
        if opener:
            self.expect(CLOSERS[opener], " in operand list")
        return values

    def parse_optional_operand_list(self, opener: str) -> list[Value]:
        return self.parse_operand_list(opener) if self.token == opener else []

    def check_type(self, value: Value, type: Type, at: int = -1) -> Value:
        """Check that `value` has `type`. A mismatch is located at the first use of `value` from position `at`
        on.
        """
        if value.type is not type:
            if value.type is not UNSPECIFIED:
                raise self._create_type_mismatch_error(value, type, at)
            value.type = type
        return value

    def check_common_type(self, values: list[Value], type: Type) -> list[Value]:
        for value in values:
            self.check_type(value, type)
        return values

    def check_types(self, values: list[Value], types: Sequence[Type], at: int = -1) -> list[Value]:
        """Check that `values` have `types`. A count mismatch is located at position `at`, by default the op
        name.
        """
        if len(values) != len(types):
            counts = f"got {len(values)} operands and {len(types)} types"
            message = f"number of operands and types do not match: {counts}"
            raise self.create_op_error(message, self.op_start if at < 0 else at)
        for index, value in enumerate(values):
            self.check_type(value, types[index], at)
        return values

    def find_use_position(self, value: Value, start: int = -1) -> int:
        """Return the position of the first use of `value` in the current op, preferring one
        from `start` on.
        """
        for position in range(max(start, self.op_start), self.position):
            if self.scopes.lookup_value(self.stream.get_token(position)) is value:
                return position
        return self.op_start if start < 0 else self.find_use_position(value)

    def _create_type_mismatch_error(self, value: Value, type: Type, at: int) -> DiagnosticError:
        position = self.find_use_position(value, at)
        name = self.stream.get_token(position).partition("#")[0]
        message = f"use of value '{name}' expects different type than prior uses: '{type}' vs '{value.type}'"
        return create_error_at(self.get_location(position), message).attach_note(
            "prior use here", get_name_location(value, name)
        )

    def parse_typed_operands(self) -> list[Value]:
        """Parse an optional `%a, %b : i32, f32`."""
        start = self.position
        values = self.parse_operand_list()
        return self.check_types(values, self.parse_colon_type_list(), start) if values else values

    def parse_optional_attr_dict_with_keyword(self) -> DictionaryAttr:
        """Parse an optional `attributes {...}`."""
        return self.parse_attr_dict() if self.consume_if("attributes") else EMPTY

    # Regions and blocks

    def parse_argument(self, typed: bool = False, with_attrs: bool = False) -> Argument:
        """Parse `%name`, then `: type` if `typed`, `{attrs}` if `with_attrs`, and an optional location."""
        if not self.is_at_value() or len(self.token) == 1:
            raise self.create_wrong_token_error("expected SSA operand")
        if "#" in self.token:
            raise self.create_error("result number not allowed in argument list")
        argument = Argument(self.token, self.get_location())
        self.advance()
        if typed:
            argument.type = self.parse_colon_type()
        if with_attrs:
            argument.attrs = self.parse_optional_attr_dict()
        argument.loc = self.parse_optional_location(argument.loc)
        return argument

    def parse_argument_list(
        self, opener: str = "(", typed: bool = False, with_attrs: bool = False
    ) -> list[Argument]:
        return self.parse_comma_separated_list(
            lambda: self.parse_argument(typed, with_attrs), opener, " in argument list"
        )

    def parse_assignment_list(self) -> tuple[list[Argument], list[Value]]:
        """Parse `(%a = %x, %b = %y)`."""
        values: list[Value] = []

        def parse_assignment() -> Argument:
            argument = self.parse_argument()
            self.expect("=")
            values.append(self.parse_operand())
            return argument

        self.expect("(")
        return self.parse_comma_separated_list_until(")", parse_assignment), values

    def parse_successor(self) -> Block:
        if not self.token.startswith("^"):
            raise self.create_wrong_token_error("expected block name")
        block = self.scopes.get_or_create_block(self.token, self.get_location())
        self.advance()
        return block

    def parse_successor_and_use_list(self) -> tuple[Block, list[Value]]:
        """Parse `^bb(%a : i32)`."""
        block = self.parse_successor()
        if not self.consume_if("("):
            return block, []
        values = self.parse_typed_operands()
        self.expect(")")
        return block, values

    def parse_region(self, arguments: list[Argument] = _NO_ARGUMENTS, isolated: bool = False) -> Region:
        """Parse `{...}` with the entry block `arguments`. If `isolated`, outer names are not visible."""
        self.depth += 1
        if self.depth > MAX_REGION_DEPTH:
            raise self.create_error(f"regions are nested deeper than the limit of {MAX_REGION_DEPTH} levels")
        self.parse_token("{", "expected '{' to begin a region")
        region = Region()
        if arguments or self.token != "}":
            scopes, values = self.scopes, self.values
            if isolated:
                self.values = scopes.values = {}
            outer, custom_op, op_start = scopes.enter_region(), self.custom_op, self.op_start
            self.custom_op = ""
            hidden = scopes.detach_untyped_references(op_start) if scopes.forward_references else None
            self._parse_blocks(region, arguments)
            scopes.exit_region(outer)
            if hidden:
                scopes.restore_references(hidden)
            self.values = scopes.values = values
            self.custom_op, self.op_start = custom_op, op_start
        self.advance()
        self.depth -= 1
        return region

    def ensure_terminator(self, region: Region, state: OpState) -> Region:
        """Append the op's implicit terminator to `region`, unless it already ends with a terminator."""
        if not region.blocks:
            region.append(Block())
        block = region.blocks[-1]
        if block.last is None or not block.last.kind.traits & Trait.TERMINATOR:
            kind = get_op_def(state.kind.terminator)
            requires_operands = any(field.arity == SINGLE for field in kind.schema.operands)
            # `build` rejects a missing operand; the verifier reports it with a location.
            block.append(kind.create(state.loc) if requires_operands else kind.build(state.loc, (), {}))
        return region

    def _parse_blocks(self, region: Region, arguments: list[Argument]) -> None:
        if not self.token.startswith("^"):
            entry = Block()
            region.append(entry)
            for argument in arguments:
                previous = self.values.get(argument.name) or self.scopes.forward_references.get(argument.name)
                if previous is not None:
                    error = create_error_at(
                        argument.loc, f"region entry argument '{argument.name}' is already in use"
                    )
                    raise error.attach_note(
                        "previously referenced here", get_name_location(previous, argument.name)
                    )
                self._define_argument(entry, argument)
            self._parse_block_body(entry)
        elif arguments:
            raise self.create_error("invalid block name in region with named arguments")
        while self.token != "}":
            self._parse_block_body(self._parse_block_header(region))

    def _define_argument(self, block: Block, argument: Argument) -> None:
        self._define_value(argument.name, block.add_argument(argument.type, argument.loc))

    def _parse_block_header(self, region: Region) -> Block:
        name, start = self.token, self.position
        block = self.parse_successor()
        if not self.scopes.define_block(block):
            raise self.create_error(f"redefinition of block '{name}'", start)
        region.append(block)
        if self.keep_names:
            block.hint = name
        if self.consume_if("(") and not self.consume_if(")"):
            arguments = [self._parse_block_argument()]
            while self.consume_if(","):
                arguments.append(self._parse_block_argument())
            self.expect(")")
            for argument in arguments:
                self._define_argument(block, argument)
        self.parse_token(":", "expected ':' after block name")
        return block

    def _parse_block_argument(self) -> Argument:
        if self.is_at_value() and self.peek() != ":":
            self.advance()
            raise self.create_wrong_token_error("expected ':' and type for SSA operand")
        return self.parse_argument(typed=True)

    def _parse_block_body(self, block: Block) -> None:
        outer, self.block = self.block, block
        while self.token != "}" and ord(self.token[0]) != ord("^"):
            block.append(self.parse_operation())
        self.block = outer

    def parse_optional_location(self, default: Location) -> Location:
        """Parse a trailing `loc(...)`, or return `default`."""
        if not self.consume_if("loc"):
            return default
        self.expect("(", " in location")
        token = self.token
        location: Location
        if token.startswith("#") and "." not in token:
            cached = self.attribute_cache.get(token)
            if isinstance(cached, Location):
                location = cached
            else:
                location = self.pending_locations.setdefault(token, AliasLoc(self.get_location()))
            self.advance()
        else:
            location = parse_location(self)
        self.expect(")", " in location")
        return location

    # Operations

    def parse_operation(self) -> Operation:
        start = self.position
        if not self.is_at_value():
            return self._parse_operation_body()
        if self.peek() == "=" and "#" not in self.token:
            name = self.advance()
            self.advance()
            op = self._parse_operation_body()
            result = op.first_result
            if result is None or result.next is not None:
                raise self._create_result_count_error(op, 1, start)
            self._define_value(name, result)
            return op
        groups = self.parse_comma_separated_list(self._parse_result_group)
        self.parse_token("=", "expected '=' after SSA name")
        op = self._parse_operation_body()
        bound_count = sum([count for _, count in groups])
        if bound_count != len(op.results):
            raise self._create_result_count_error(op, bound_count, start)
        first = 0
        for name, count in groups:
            self._define_value(name, op.results[first])
            for number in range(1, count):
                self.scopes.define(f"{name}#{number}", op.results[first + number])
            first += count
        return op

    def _parse_result_group(self) -> tuple[str, int]:
        if not self.is_at_value() or "#" in self.token or len(self.token) == 1:
            raise self.create_wrong_token_error("expected valid ssa identifier")
        name = self.advance()
        if not self.consume_if(":"):
            return name, 1
        if not is_integer(self.token):
            raise self.create_wrong_token_error("expected integer number of results")
        if not 1 <= parse_integer_token(self.token) < 1 << 64:
            raise self.create_error("expected named operation to have at least 1 result")
        return name, parse_integer_token(self.advance())

    def _create_result_count_error(self, op: Operation, bound_count: int, start: int) -> DiagnosticError:
        if not op.results:
            return self.create_error("cannot name an operation with no results", start)
        message = f"operation defines {len(op.results)} results but was provided {bound_count} to bind"
        return self.create_error(message, start)

    def _define_value(self, name: str, value: Value) -> None:
        self.scopes.define(name, value)
        if self.keep_names:
            value.hint = name

    def _parse_operation_body(self) -> Operation:
        start = self.op_start = self.position
        kind = OPS.get(self.token)
        if kind is None and is_string(self.token):
            state = self._parse_generic_operation(start)
        else:
            kind = self._find_custom_op() if kind is None else kind
            if kind is None:
                return self._parse_legacy_operation()
            state = self.parse_custom_operation(kind, start)
        if self.token == "loc":
            state.loc = self.parse_optional_location(state.loc)
        return state.create_op()

    def _find_custom_op(self) -> OpDef[View] | None:
        token = self.token
        kind = OPS.get(f"{self.default_dialect}.{token}")
        if kind is not None and kind.short_name == token and token != "constant":
            return kind
        if (
            not is_bare_identifier(token.partition("<")[0] or token)
            or split_integer_type_name(token) is not None
        ):
            raise self.create_wrong_token_error("expected operation name in quotes")
        if token == "constant" and self.peek()[0] not in '@{"':  # the retired one, not `func.constant`
            return None
        return find_op(token if "." in token else f"{self.default_dialect}.{token}")

    def _parse_legacy_operation(self) -> Operation:
        """Parse an op in legacy syntax, or raise the error for an unknown op."""
        op = None if self.unknown_op_hook is None else self.unknown_op_hook(self)
        if op is None:
            from pyopt.syntax.renamed_ops import create_unknown_op_error

            raise create_unknown_op_error(self, self.default_dialect)
        op.loc = self.parse_optional_location(op.loc)
        return op

    def parse_custom_operation(self, kind: OpDef[View], start: int) -> OpState:
        syntax = kind.syntax
        custom_syntax = syntax if isinstance(syntax, ParsableSyntax) else self.get_syntax(kind)
        if custom_syntax is None:
            raise self.create_error(f"custom op '{kind.name}' has no custom assembly form")
        state = OpState(kind, TokenLoc(self.stream, start), start)
        self.advance()
        default_dialect = self.default_dialect
        self.default_dialect = kind.default_dialect
        self.custom_op = kind.name
        custom_syntax.parse(self, state)
        self.custom_op = ""
        self.default_dialect = default_dialect
        return state

    def _parse_generic_op_name(self, start: int) -> OpDef[View]:
        name = self.parse_string()
        if not name:
            raise self.create_error("empty operation name is invalid", start)
        if "\0" in name:
            raise self.create_error("null character not allowed in operation name", start)
        kind = get_op_def(name)
        if (
            kind.traits & Trait.UNREGISTERED
            and not self.allow_unregistered
            and find_dialect_of_op(name) is None
        ):
            raise self.create_error(
                "operation being parsed with an unregistered dialect. If this is intended, please use "
                "-allow-unregistered-dialect with the MLIR tool used"
            )
        return kind

    def _parse_generic_operation(self, start: int) -> OpState:
        state = OpState(self._parse_generic_op_name(start), TokenLoc(self.stream, start), start)
        self.parse_token("(", "expected '(' to start operand list")
        state.operands = self.parse_operand_list()
        self.parse_token(")", "expected ')' to end operand list")
        if self.token == "[":
            if not state.kind.traits & (Trait.TERMINATOR | Trait.UNREGISTERED):
                raise self.create_error("successors in non-terminator")
            if self.peek() == "]":
                self.advance()
                raise self.create_wrong_token_error("expected list element")
            state.successors = self.parse_comma_separated_list(self.parse_successor, "[")
        properties = EMPTY
        if self.consume_if("<"):
            properties = convert_properties(state.kind, self.parse_attribute(), state.loc)
            self.parse_token(">", "expected '>' to close properties")
        if self.consume_if("("):
            state.regions = self.parse_comma_separated_list(self.parse_region)
            self.parse_token(")", "expected ')' to end region list")
        state.merge(update_attribute_names(state.kind, self.parse_optional_attr_dict()))
        state.merge(properties)
        dialect = DIALECTS.get(state.kind.dialect)
        if dialect is not None and dialect.populate_default_attrs is not None:
            state.attrs = dialect.populate_default_attrs(state.kind, state.attrs)
        self.parse_token(":", "expected ':' followed by operation type")
        type_start = self.position
        type = self.parse_type()
        if not isinstance(type, FunctionType):
            raise self.create_error("expected function type", type_start)
        count = len(state.operands)
        if len(type.inputs) != count:
            plural = "" if count == 1 else "s"
            raise self.create_error(
                f"expected {count} operand type{plural} but had {len(type.inputs)}", type_start
            )
        self.check_types(state.operands, type.inputs)
        state.result_types = list(type.results)
        return state

"""The custom syntax of the affine ops."""

from typing import Final

from pyopt.dialects.affine.value_map import AffineValueMap
from pyopt.dialects.affine.views import (
    Apply,
    Delinearize,
    Dma,
    For,
    If,
    Linearize,
    Load,
    MinMax,
    Parallel,
    Prefetch,
    Store,
)
from pyopt.dialects.arith.attributes import ATOMIC_RMW_KIND
from pyopt.dialects.utils.indices import format_index_list, parse_index_list
from pyopt.ir.affine.expr import AffineExpr, get_dim_expr, get_symbol_expr
from pyopt.ir.affine.maps import AffineMap, IntegerSet
from pyopt.ir.attributes import (
    UNIT,
    ArrayAttr,
    DenseArrayAttr,
    IntegerAttr,
    StringAttr,
    get_bool_attr,
    get_index_attr,
)
from pyopt.ir.base import Type
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.operation import Operation, Region
from pyopt.ir.types import I32, INDEX, NONE, IndexType, MemRefType, RankedTensorType, VectorType
from pyopt.ir.values import Value
from pyopt.syntax.affine_operands import (
    AffineOperandParser,
    format_affine_map_of_ssa_ids,
    parse_affine_map_of_ssa_ids,
    parse_subscripts,
)
from pyopt.syntax.format.definition import Custom
from pyopt.syntax.op_printer import Printer
from pyopt.syntax.parser import OpState, Parser

_SYMBOL_IDENTITY: Final = AffineMap.get(0, 1, (get_symbol_expr(0),))
_UNIT_STEP: Final = get_index_attr(1)


def _format_discardable_attrs(printer: Printer, op: Operation) -> str:
    return printer.format_optional_attr_dict(op.attrs, op.kind.inherent)


def _parse_inputs(parser: Parser) -> tuple[list[Value], int]:
    """Parse `(%d0)[%s0]`. Return the operands and the number of dimensions."""
    dims = parser.parse_operand_list("(")
    return parser.check_common_type(dims + parser.parse_optional_operand_list("["), INDEX), len(dims)


def _parse_counted_inputs(parser: Parser, state: OpState, map: AffineMap, label: str) -> list[Value]:
    inputs, num_dims = _parse_inputs(parser)
    if num_dims != map.num_dims or len(inputs) != map.num_inputs:
        role = "dim" if num_dims != map.num_dims else "symbol"
        raise parser.create_op_error(f"{role} operand count and {label} {role} count must match", state.start)
    return inputs


def _format_inputs(printer: Printer, inputs: list[Value], num_dims: int) -> str:
    if len(inputs) == num_dims:
        return f"({printer.format_operands(inputs)})"
    return f"({printer.format_operands(inputs[:num_dims])})[{printer.format_operands(inputs[num_dims:])}]"


# affine.apply, affine.min and affine.max


def _parse_application(parser: Parser, state: OpState) -> None:
    map = parser.parse_attribute_of_kind(AffineMap)
    state.operands, num_dims = _parse_inputs(parser)
    state.set("map", map)
    state.merge(parser.parse_optional_attr_dict())
    state.result_types = [INDEX]
    if state.kind.name == "affine.apply":
        if num_dims != map.num_dims or len(state.operands) != map.num_inputs:
            raise parser.create_op_error("dimension or symbol index mismatch", state.start)
        state.result_types *= len(map.results)


def _print_application(printer: Printer, view: Apply | MinMax) -> None:
    op, map = view.op, view.map
    inputs = _format_inputs(printer, op.operands, map.num_dims)
    printer.write(f" {printer.format(map)}{inputs}{_format_discardable_attrs(printer, op)}")


APPLICATION: Final = Custom(_parse_application, _print_application)


# Loads, stores and prefetches


def _parse_memref_access(parser: Parser, state: OpState, key: str) -> Value:
    """Parse `%memref[subscripts]`, append the operands to `state`, and store the map in attribute `key`."""
    memref = parser.parse_operand()
    map, indices = parse_subscripts(parser)
    state.set(key, map)
    state.operands.append(memref)
    state.operands += indices
    return memref


def _parse_access_types(parser: Parser, state: OpState, position: int, is_vector: bool) -> Type:
    """Parse `{attrs} : memref<...>` for the memref operand at `position`. Return the accessed type."""
    state.merge(parser.parse_optional_attr_dict())
    parser.expect(":")
    type = parser.parse_type_of_kind(MemRefType)
    accessed_type = type.element
    if is_vector:
        parser.expect(",")
        accessed_type = parser.parse_type_of_kind(VectorType)
    operands = state.operands
    if position:
        parser.check_type(operands[0], accessed_type)
    parser.check_type(operands[position], type)
    for index in range(position + 1, len(operands)):
        parser.check_type(operands[index], INDEX)
    return accessed_type


def _parse_load(parser: Parser, state: OpState) -> None:
    _parse_memref_access(parser, state, "map")
    state.result_types = [_parse_access_types(parser, state, 0, state.kind.name != "affine.load")]


def _print_load(printer: Printer, load: Load) -> None:
    op = load.op
    memref = op.operands[0]
    subscripts = format_affine_map_of_ssa_ids(load.map, op.operands, 1)
    printer.write(
        f" {memref.name}[{subscripts}]{_format_discardable_attrs(printer, op)} "
        f": {printer.format(memref.type)}"
    )
    if op.kind.name != "affine.load":
        printer.write(f", {printer.format(op.result.type)}")


def _parse_store(parser: Parser, state: OpState) -> None:
    state.operands.append(parser.parse_operand())
    parser.expect(",")
    _parse_memref_access(parser, state, "map")
    _parse_access_types(parser, state, 1, state.kind.name != "affine.store")


def _print_store(printer: Printer, store: Store) -> None:
    op = store.op
    value, memref = op.operands[0], op.operands[1]
    element = f"{memref.name}[{format_affine_map_of_ssa_ids(store.map, op.operands, 2)}]"
    printer.write(
        f" {value.name}, {element}{_format_discardable_attrs(printer, op)} : {printer.format(memref.type)}"
    )
    if op.kind.name != "affine.store":
        printer.write(f", {printer.format(value.type)}")


def _parse_prefetch(parser: Parser, state: OpState) -> None:
    _parse_memref_access(parser, state, "map")
    parser.expect(",")
    direction = parser.parse_keyword()
    for token in (",", "locality", "<"):
        parser.expect(token)
    state.set("localityHint", parser.parse_attribute_of_kind(IntegerAttr, I32))
    parser.expect(">")
    parser.expect(",")
    cache = parser.parse_keyword()
    _parse_access_types(parser, state, 0, False)
    if direction not in ("read", "write"):
        raise parser.create_op_error("rw specifier has to be 'read' or 'write'", state.start)
    if cache not in ("data", "instr"):
        raise parser.create_op_error("cache type has to be 'data' or 'instr'", state.start)
    state.set("isWrite", get_bool_attr(direction == "write"))
    state.set("isDataCache", get_bool_attr(cache == "data"))


def _print_prefetch(printer: Printer, prefetch: Prefetch) -> None:
    memref = prefetch.memref
    printer.write(
        f" {memref.name}[{format_affine_map_of_ssa_ids(prefetch.map, prefetch.indices)}], "
        f"{'write' if prefetch.is_write.value else 'read'}, locality<{prefetch.locality.value}>, "
        f"{'data' if prefetch.is_data_cache.value else 'instr'}"
        f"{_format_discardable_attrs(printer, prefetch.op)} : {printer.format(memref.type)}"
    )


LOAD: Final = Custom(_parse_load, _print_load)
STORE: Final = Custom(_parse_store, _print_store)
PREFETCH: Final = Custom(_parse_prefetch, _print_prefetch)


# affine.dma_start and affine.dma_wait


def _parse_dma(parser: Parser, state: OpState) -> None:
    is_start = state.kind.name == "affine.dma_start"
    positions: list[int] = []
    for role in ("src", "dst", "tag") if is_start else ("tag",):
        positions.append(len(state.operands))
        _parse_memref_access(parser, state, f"{role}_map")
        parser.expect(",")
    state.operands.append(parser.parse_operand())
    if is_start and parser.consume_if(","):
        strides = parser.parse_operand_list()
        if len(strides) not in (0, 2):
            raise parser.create_op_error("expected two stride related operands", state.start)
        state.operands += strides
    types = parser.parse_colon_type_list() if is_start else [parser.parse_colon_type()]
    if len(types) != len(positions):
        raise parser.create_op_error("expected three types", state.start)
    buffer_types = dict(zip(positions, types))
    for position, operand in enumerate(state.operands):
        parser.check_type(operand, buffer_types.get(position, INDEX))
    if not is_start and not isinstance(types[0], MemRefType):
        raise parser.create_op_error("expected tag to be of memref type", state.start)


def _print_dma(printer: Printer, dma: Dma) -> None:
    buffers = dma.get_buffers()
    elements = [
        f"{buffer.name}[{format_affine_map_of_ssa_ids(at.map, at.operands)}]" for buffer, at in buffers
    ]
    types = printer.format_value_types([buffer for buffer, _ in buffers])
    printer.write(f" {', '.join(elements)}, {printer.format_operands(dma.get_sizes())} : {types}")


DMA: Final = Custom(_parse_dma, _print_dma)


# affine.for


def _parse_bound(parser: Parser, state: OpState, is_lower: bool) -> tuple[AffineMap, list[Value]]:
    has_prefix = parser.consume_if("max" if is_lower else "min")
    if parser.is_at_value():
        values = parser.parse_operand_list()
        if len(values) > 1:
            raise parser.create_op_error("expected only one loop bound operand", state.start)
        return _SYMBOL_IDENTITY, parser.check_common_type(values, INDEX)
    start = parser.position
    bound = parser.parse_attribute(INDEX)
    if isinstance(bound, IntegerAttr):
        return AffineMap.get_constant(bound.value), []
    if not isinstance(bound, AffineMap):
        raise parser.create_op_error("expected valid affine map representation for loop bounds", state.start)
    values = _parse_counted_inputs(parser, state, bound, "affine map")
    if len(bound.results) > 1 and not has_prefix:
        side, prefix = ("lower", "max") if is_lower else ("upper", "min")
        raise parser.create_op_error(
            f"{side} loop bound affine map with multiple results requires '{prefix}' prefix", start
        )
    return bound, values


def _parse_step(parser: Parser) -> IntegerAttr:
    if not parser.consume_if("step"):
        return _UNIT_STEP
    start = parser.position
    step = parser.parse_attribute_of_kind(IntegerAttr, INDEX)
    if step.value < 0:
        raise parser.create_op_error("expected step to be representable as a positive signed integer", start)
    return step


def _parse_for(parser: Parser, state: OpState) -> None:
    arguments = [parser.parse_argument()]
    arguments[0].type = INDEX
    parser.expect("=")
    lower_map, lower = _parse_bound(parser, state, True)
    parser.expect("to", " between bounds")
    upper_map, upper = _parse_bound(parser, state, False)
    state.set("step", _parse_step(parser))
    inits: list[Value] = []
    if parser.consume_if("iter_args"):
        carried, inits = parser.parse_assignment_list()
        parser.expect("->")
        state.result_types = parser.parse_result_types()
        for argument, init, type in zip(carried, inits, state.result_types):
            argument.type = parser.check_type(init, type).type
        if len(inits) != len(state.result_types):
            raise parser.create_op_error(
                "mismatch between the number of loop-carried values and results", state.start
            )
        arguments += carried
    state.set_operand_groups(lower, upper, inits)
    state.set("lowerBoundMap", lower_map)
    state.set("upperBoundMap", upper_map)  # last, since it varies most
    state.regions.append(parser.ensure_terminator(parser.parse_region(arguments), state))
    state.merge(parser.parse_optional_attr_dict())


def _format_bound(printer: Printer, map: AffineMap, operands: list[Value], prefix: str) -> str:
    if map is _SYMBOL_IDENTITY:
        return operands[0].name
    if not operands and map.single_constant is not None:
        return str(map.single_constant)
    inputs = _format_inputs(printer, operands, map.num_dims)
    return f"{prefix if len(map.results) > 1 else ''}{printer.format(map)}{inputs}"


def _print_for(printer: Printer, loop: For) -> None:
    op, lower_map, upper_map = loop.op, loop.lower_map, loop.upper_map
    lower_operand_count = lower_map.num_inputs
    lower = _format_bound(printer, lower_map, op.operands[:lower_operand_count], "max ")
    upper = _format_bound(
        printer,
        upper_map,
        op.operands[lower_operand_count : lower_operand_count + upper_map.num_inputs],
        "min ",
    )
    printer.write(
        f" {printer.format_region_argument(op.regions[0].entry.args[0], typed=False)} = {lower} to {upper} "
    )
    step = loop.step
    if step is not _UNIT_STEP:
        printer.write(f"step {step.value} ")
    if op.results:
        carried = printer.format_assignment_list(loop.iter_args, loop.inits)
        printer.write(f"iter_args({carried}) -> ({printer.join(op.result_types)}) ")
    printer.print_region(op.regions[0], False, bool(op.results))
    printer.write(_format_discardable_attrs(printer, op))


FOR: Final = Custom(_parse_for, _print_for)


# affine.if


def _parse_if(parser: Parser, state: OpState) -> None:
    condition = parser.parse_attribute_of_kind(IntegerSet)
    state.set("condition", condition)
    state.operands = _parse_counted_inputs(parser, state, condition.as_map(), "integer set")
    state.result_types = parser.parse_optional_arrow_type_list()
    state.regions.append(parser.ensure_terminator(parser.parse_region(), state))
    state.regions.append(
        parser.ensure_terminator(parser.parse_region(), state) if parser.consume_if("else") else Region()
    )
    state.merge(parser.parse_optional_attr_dict())


def _print_if(printer: Printer, branch: If) -> None:
    op, condition = branch.op, branch.condition
    inputs = _format_inputs(printer, op.operands, condition.num_dims)
    printer.write(
        f" {printer.format(condition)}{inputs}{printer.format_optional_arrow_type_list(op.result_types)} "
    )
    printer.print_region(branch.then_region, False, bool(op.results))
    if branch.else_region.blocks:
        printer.write(" else ")
        printer.print_region(branch.else_region, False, bool(op.results))
    printer.write(_format_discardable_attrs(printer, op))


IF: Final = Custom(_parse_if, _print_if)


# affine.parallel


def _parse_bound_group(parser: Parser, prefix: str) -> AffineValueMap:
    if parser.consume_if(prefix):
        map, operands = parse_affine_map_of_ssa_ids(parser, "(")
    else:
        expr_parser = AffineOperandParser(parser)
        map, operands = expr_parser.build_map([expr_parser.parse_expression()])
    return AffineValueMap(map, operands)


def _parse_bound_groups(parser: Parser, state: OpState, side: str, prefix: str) -> None:
    """Parse `(0, max(%a, %b))` into one map, with one dimension or symbol per distinct value."""
    groups = parser.parse_comma_separated_list(lambda: _parse_bound_group(parser, prefix), "(")
    joined = AffineValueMap.join(groups)
    dims, symbols = list(dict.fromkeys(joined.dims)), list(dict.fromkeys(joined.symbols))
    dim_replacements: list[AffineExpr] = [get_dim_expr(dims.index(value)) for value in joined.dims]
    symbol_replacements = [get_symbol_expr(symbols.index(value)) for value in joined.symbols]
    state.set(
        f"{side}BoundsMap", joined.map.replace(dim_replacements, symbol_replacements, len(dims), len(symbols))
    )
    sizes = [len(group.map.results) for group in groups]
    state.set(f"{side}BoundsGroups", DenseElementsAttr.get(RankedTensorType.get([len(sizes)], I32), sizes))
    state.operands += parser.check_common_type(dims + symbols, INDEX)


def _parse_reduction(parser: Parser) -> int:
    start = parser.position
    name = parser.parse_attribute_of_kind(StringAttr, NONE)
    kind = ATOMIC_RMW_KIND.cases.get(name.value)
    if kind is None:
        raise parser.create_op_error(f"invalid reduction value: {name}", start)
    return kind


def _parse_parallel(parser: Parser, state: OpState) -> None:
    variables = parser.parse_argument_list()
    for variable in variables:
        variable.type = INDEX
    parser.expect("=")
    _parse_bound_groups(parser, state, "lower", "max")
    parser.expect("to")
    _parse_bound_groups(parser, state, "upper", "min")
    steps = [1] * len(variables)
    if parser.consume_if("step"):
        step_map, _ = parse_affine_map_of_ssa_ids(parser, "(")
        if not step_map.is_constant:
            raise parser.create_op_error("steps must be constant integers", state.start)
        steps = [step.value for step in step_map.results]
    state.set("steps", ArrayAttr.from_ints(steps))
    reductions: list[int] = []
    if parser.consume_if("reduce"):
        parser.expect("(")
        reductions = parser.parse_comma_separated_list(lambda: _parse_reduction(parser))
        parser.expect(")")
    state.set("reductions", ArrayAttr.from_ints(reductions))
    state.result_types = parser.parse_optional_arrow_type_list()
    state.regions.append(parser.ensure_terminator(parser.parse_region(variables), state))
    state.merge(parser.parse_optional_attr_dict())


def _format_bound_groups(groups: list[AffineValueMap], prefix: str) -> str:
    texts: list[str] = []
    for group in groups:
        text = format_affine_map_of_ssa_ids(group.map, group.operands)
        texts.append(text if len(group.map.results) == 1 else f"{prefix}({text})")
    return ", ".join(texts)


def _print_parallel(printer: Printer, loop: Parallel) -> None:
    op = loop.op
    lower, upper = (
        _format_bound_groups(loop.get_lower_bounds(), "max"),
        _format_bound_groups(loop.get_upper_bounds(), "min"),
    )
    printer.write(f" ({printer.format_operands(loop.body.args)}) = ({lower}) to ({upper}) ")
    steps = loop.steps.to_ints()
    if any(step != 1 for step in steps):
        printer.write(f"step ({', '.join([str(step) for step in steps])}) ")
    if op.results:
        names = ", ".join([f'"{name}"' for name in loop.get_reduction_names()])
        printer.write(f"reduce ({names}) -> ({printer.join(op.result_types)}) ")
    printer.print_region(loop.region, False, bool(op.results))
    printer.write(_format_discardable_attrs(printer, op))


PARALLEL: Final = Custom(_parse_parallel, _print_parallel)


# affine.delinearize_index and affine.linearize_index


def _parse_basis(parser: Parser, state: OpState) -> list[Value]:
    """Parse `(4, %n) {attrs}`, and return the dynamic sizes."""
    basis = parse_index_list(parser, "(")
    state.set("static_basis", DenseArrayAttr.get(basis.static))
    state.merge(parser.parse_optional_attr_dict())
    return basis.values


def _format_basis(printer: Printer, view: Delinearize | Linearize) -> str:
    basis = format_index_list(printer, view.dynamic_basis, view.static_basis.values, "(")
    return (
        f"{basis}{_format_discardable_attrs(printer, view.op)} "
        f": {printer.format_value_types(view.op.results)}"
    )


def _parse_delinearize(parser: Parser, state: OpState) -> None:
    index = parser.parse_operand()
    parser.expect("into")
    state.operands = [index, *_parse_basis(parser, state)]
    state.result_types = parser.parse_colon_type_list()
    parser.check_common_type(state.operands, INDEX)


def _print_delinearize(printer: Printer, view: Delinearize) -> None:
    printer.write(f" {view.linear_index.name} into {_format_basis(printer, view)}")


def _parse_linearize(parser: Parser, state: OpState) -> None:
    if parser.consume_if("disjoint"):
        state.set("disjoint", UNIT)
    parser.expect("[")
    indices = parser.parse_operand_list()
    parser.expect("]")
    parser.expect("by")
    state.set_operand_groups(indices, _parse_basis(parser, state))
    parser.expect(":")
    state.result_types = [parser.parse_type_of_kind(IndexType)]
    parser.check_common_type(state.operands, INDEX)


def _print_linearize(printer: Printer, view: Linearize) -> None:
    disjoint_keyword = " disjoint" if view.is_disjoint else ""
    printer.write(
        f"{disjoint_keyword} [{printer.format_operands(view.multi_index)}] by {_format_basis(printer, view)}"
    )


DELINEARIZE: Final = Custom(_parse_delinearize, _print_delinearize)
LINEARIZE: Final = Custom(_parse_linearize, _print_linearize)

"""The gpu ops that start a grid of threads: on a region, or on a kernel function."""

from typing import Final

from pyopt.dialects.gpu import kernels
from pyopt.dialects.gpu.asynchronous import (
    Asynchronous,
    create_async_format,
    format_async_dependencies,
    parse_async_dependencies,
)
from pyopt.dialects.gpu.attributions import (
    WORKGROUP_COUNT,
    format_attributions,
    get_attributions,
    get_workgroup_attribution_count,
    parse_attributions,
    verify_attributions,
)
from pyopt.dialects.gpu.types import ASYNC_TOKEN
from pyopt.ir.attributes import UNIT, SymbolRefAttr, TypeAttr
from pyopt.ir.base import Type
from pyopt.ir.constraints import (
    FLAT_SYMBOL_REF_ATTR,
    I32_TYPE,
    I64_TYPE,
    INDEX_TYPE,
    SYMBOL_REF_ATTR,
    require_any_of,
)
from pyopt.ir.fields import SEGMENT_SIZES, Operand, Operands, OptionalOperand, OptionalProp, Prop, RegionDef
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation
from pyopt.ir.signature_checks import check_signature
from pyopt.ir.symbol_table import SymbolTableCollection
from pyopt.ir.traits import Trait
from pyopt.ir.type_constraints import SameType
from pyopt.ir.types import I32, INDEX, FunctionType
from pyopt.ir.values import BlockArgument, Value
from pyopt.ir.view import View
from pyopt.syntax.format.definition import Custom, Directive
from pyopt.syntax.op_printer import Printer
from pyopt.syntax.parser import Argument, OpState, Parser

_SIZE: Final = require_any_of(INDEX_TYPE, I32_TYPE, I64_TYPE)
_SHARED_MEMORY: Final = "dynamic_shared_memory_size"

# Where each triple starts among the arguments of a launch's body.
BLOCK_IDS: Final = 0
THREAD_IDS: Final = 3
GRID_SIZES: Final = 6
BLOCK_SIZES: Final = 9
CLUSTER_IDS: Final = 12
CLUSTER_SIZES: Final = 15


class Launch(Asynchronous):
    """The body takes the triples above, of which the last two only with clusters, then attributions."""

    grid_x = Operand(INDEX_TYPE)
    grid_y = Operand(INDEX_TYPE)
    grid_z = Operand(INDEX_TYPE)
    block_x = Operand(INDEX_TYPE)
    block_y = Operand(INDEX_TYPE)
    block_z = Operand(INDEX_TYPE)
    cluster_x = OptionalOperand(INDEX_TYPE)
    cluster_y = OptionalOperand(INDEX_TYPE)
    cluster_z = OptionalOperand(INDEX_TYPE)
    shared_memory = OptionalOperand(I32_TYPE)
    module = OptionalProp(FLAT_SYMBOL_REF_ATTR)
    function = OptionalProp(FLAT_SYMBOL_REF_ATTR)
    body = RegionDef()

    @property
    def grid(self) -> list[Value]:
        return [self.grid_x, self.grid_y, self.grid_z]

    @property
    def block(self) -> list[Value]:
        return [self.block_x, self.block_y, self.block_z]

    @property
    def cluster(self) -> list[Value]:
        return [size for size in (self.cluster_x, self.cluster_y, self.cluster_z) if size is not None]

    @property
    def first_attribution(self) -> int:
        return CLUSTER_SIZES + 3 if self.cluster else CLUSTER_IDS

    def get_dim3_arguments(self, start: int) -> list[BlockArgument]:
        return self.body.entry.args[start : start + 3]


def _parse_sizes(parser: Parser, keyword: str) -> tuple[list[Argument], list[Argument], list[Value]]:
    """Parse `blocks(%x, %y, %z) in (%a = %0, %b = %1, %c = %2)`. Return the ids, size arguments and size
    operands.
    """
    parser.expect(keyword)
    start = parser.position
    ids = parser.parse_argument_list()
    parser.expect("in")
    inner: list[Argument] = []
    outer: list[Value] = []
    for opener in "(,,":
        parser.expect(opener)
        inner.append(parser.parse_argument())
        parser.expect("=")
        outer.append(parser.parse_operand())
    parser.expect(")")
    if len(ids) == 2:  # the last id may go without a name
        ids.append(Argument("", parser.get_location(start)))
    if len(ids) != 3:
        raise parser.create_op_error(f"{keyword} expects 3 arguments, but got {len(ids)}", start)
    for argument in ids + inner:
        argument.type = INDEX
    return ids, inner, outer


def _parse_launch(parser: Parser, state: OpState) -> None:
    token, dependencies = parse_async_dependencies(parser)
    parser.check_common_type(dependencies, ASYNC_TOKEN)
    state.result_types = [] if token is None else [token]
    cluster_ids, cluster_sizes, cluster = (
        _parse_sizes(parser, "clusters") if parser.token == "clusters" else ([], [], [])
    )
    block_ids, grid_sizes, grid = _parse_sizes(parser, "blocks")
    thread_ids, block_sizes, block = _parse_sizes(parser, "threads")
    sizes = parser.check_common_type(grid + block + cluster, INDEX)
    shared_memory = (
        [parser.check_type(parser.parse_operand(), I32)] if parser.consume_if(_SHARED_MEMORY) else []
    )
    state.set_operand_groups(dependencies, *[sizes[index : index + 1] for index in range(9)], shared_memory)
    for name in ("module", "function"):
        if parser.consume_if(name):
            parser.expect("(")
            state.set(name, parser.parse_symbol_ref())
            parser.expect(")")
    shared, private = parse_attributions(parser, state, False)
    arguments = block_ids + thread_ids + grid_sizes + block_sizes + cluster_ids + cluster_sizes
    state.regions = [parser.parse_region(arguments + shared + private)]
    state.merge(parser.parse_optional_attr_dict())


def _format_sizes(printer: Printer, launch: Launch, ids: int, sizes: int, outer: list[Value]) -> str:
    return (
        f"({printer.format_operands(launch.get_dim3_arguments(ids))}) in "
        f"({printer.format_assignment_list(launch.get_dim3_arguments(sizes), outer)})"
    )


def _print_launch(printer: Printer, launch: Launch) -> None:
    if dependencies := format_async_dependencies(printer, launch.token is not None, launch.dependencies):
        printer.write(" " + dependencies)
    if cluster := launch.cluster:
        printer.write(" clusters" + _format_sizes(printer, launch, CLUSTER_IDS, CLUSTER_SIZES, cluster))
    printer.write(" blocks" + _format_sizes(printer, launch, BLOCK_IDS, GRID_SIZES, launch.grid))
    printer.write(" threads" + _format_sizes(printer, launch, THREAD_IDS, BLOCK_SIZES, launch.block))
    if launch.shared_memory is not None:
        printer.write(f" {_SHARED_MEMORY} {launch.shared_memory.name}")
    if launch.module is not None:
        printer.write(f" module({launch.module})")
    if launch.function is not None:
        printer.write(f" function({launch.function})")
    shared, private = get_attributions(launch.op, launch.first_attribution)
    printer.write(format_attributions(printer, "workgroup", shared))
    printer.write(format_attributions(printer, "private", private) + " ")
    printer.print_region(launch.body, arguments=False)
    printer.write(
        printer.format_optional_attr_dict(
            launch.op.attrs, (SEGMENT_SIZES, WORKGROUP_COUNT, "module", "function")
        )
    )


def _verify_launch(launch: Launch) -> None:
    if len(launch.cluster) not in (0, 3):
        raise launch.error("cluster size must be all present")


def _verify_launch_body(launch: Launch) -> None:
    op, first = launch.op, launch.first_attribution
    if not launch.body.blocks or len(launch.body.entry.args) < first + get_workgroup_attribution_count(op):
        raise op.error("unexpected number of region arguments")
    verify_attributions(op, first)
    for block in launch.body.blocks:
        last = block.last
        if last is not None and not last.successors and last.kind is not TERMINATOR:
            error = last.create_error(f"expected '{TERMINATOR.name}' or a terminator with successors")
            raise error.attach_note(f"in '{op.name}' body region", op.loc)


LAUNCH: Final = OpDef(
    "gpu.launch",
    Launch,
    traits=Trait.AFFINE_SCOPE | Trait.ALLOCATION_SCOPE | Trait.UNROLL_SCOPE | Trait.RECURSIVE_EFFECTS,
    syntax=Custom(_parse_launch, _print_launch),
    verify=_verify_launch,
    verify_regions=_verify_launch_body,
)
TERMINATOR: Final[OpDef[View]] = OpDef(
    "gpu.terminator", View, traits=Trait.PURE | Trait.TERMINATOR, syntax="attr-dict", parents=[LAUNCH.name]
)


class LaunchFunc(Asynchronous):
    kernel = Prop(SYMBOL_REF_ATTR)
    grid_x = Operand(_SIZE)
    grid_y = Operand(_SIZE)
    grid_z = Operand(_SIZE)
    block_x = Operand(_SIZE)
    block_y = Operand(_SIZE)
    block_z = Operand(_SIZE)
    cluster_x = OptionalOperand(_SIZE)
    cluster_y = OptionalOperand(_SIZE)
    cluster_z = OptionalOperand(_SIZE)
    shared_memory = OptionalOperand(I32_TYPE)
    arguments = Operands()
    stream = OptionalOperand()


def _parse_size_type(
    parser: Parser, cluster: Value | None
) -> tuple[Type, Type | None, Type | None, Type | None]:
    type = parser.parse_type() if parser.consume_if(":") else INDEX
    return (type, None, None, None) if cluster is None else (type, type, type, type)


def _print_size_type(printer: Printer, type: Type, *cluster: object) -> None:
    if type is not INDEX:
        printer.write(f": {printer.format(type)}")


def _parse_arguments(parser: Parser) -> tuple[list[Value], list[Type]]:
    types: list[Type] = []

    def parse_argument() -> Value:
        value = parser.parse_operand()
        types.append(parser.parse_colon_type())
        return value

    return parser.parse_comma_separated_list(parse_argument, "(", " in argument list") if parser.consume_if(
        "args"
    ) else [], types


def _print_arguments(printer: Printer, values: list[Value], types: list[Type]) -> None:
    if values:
        printer.write(f"args({', '.join([printer.format_typed_operands([value]) for value in values])})")


def _verify_launch_func(launch: LaunchFunc) -> None:
    module = launch.op.parent_op
    while module is not None and module.name != "builtin.module":
        module = module.parent_op
    if module is None:
        raise launch.error("expected to belong to a module")
    if module.get_attr(kernels.CONTAINER_MODULE) is not UNIT:
        raise launch.error(
            f"expected the closest surrounding module to have the '{kernels.CONTAINER_MODULE}' attribute"
        )
    cluster = (launch.cluster_x, launch.cluster_y, launch.cluster_z)
    if len({None if size is None else size.type for size in cluster}) > 1:
        raise launch.error("expects types of the cluster dimensions must be the same")


LAUNCH_FUNC: Final = OpDef(
    "gpu.launch_func",
    LaunchFunc,
    syntax=create_async_format(
        "(`<` $stream^ `:` type($stream) `>`)? $kernel"
        " (`clusters` `in` ` ` `(` $cluster_x^ `,` $cluster_y `,` $cluster_z `)`)?"
        " `blocks` `in` ` ` `(` $grid_x `,` $grid_y `,` $grid_z `)`"
        " `threads` `in` ` ` `(` $block_x `,` $block_y `,` $block_z `)`"
        " custom<SizeType>(type($grid_x), ref($cluster_x),"
        " type($cluster_x), type($cluster_y), type($cluster_z))"
        f" (`{_SHARED_MEMORY}` $shared_memory^)? custom<Arguments>($arguments, type($arguments)) attr-dict",
        Directive("SizeType", _parse_size_type, _print_size_type),
        Directive("Arguments", _parse_arguments, _print_arguments),
    ),
    rules=[
        SameType(
            *[f"{triple}_{axis}" for triple in ("grid", "block") for axis in "xyz"],
            message="all of {gridSizeX, gridSizeY, gridSizeZ, blockSizeX, blockSizeY, blockSizeZ} "
            "have same type",
        )
    ],
    verify_context=_verify_launch_func,
)


def verify_launched_kernels(module: Operation) -> None:
    """Check each launch directly inside a function of a container module against its kernel."""
    tables = SymbolTableCollection()
    for launch in LAUNCH_FUNC.walk(module):
        function = launch.op.parent_op
        reference = launch.op.get_attr("kernel")
        if function is not None and function.parent_op is module and isinstance(reference, SymbolRefAttr):
            _verify_kernel(launch, reference, module, tables)


def _verify_kernel(
    launch: LaunchFunc, name: SymbolRefAttr, module: Operation, tables: SymbolTableCollection
) -> None:
    container = tables.get_table(module).lookup(name.root)
    if container is None:
        raise launch.error(f"kernel container '{name.root}' is undefined")
    if container.kind is kernels.BINARY:
        return
    if container.kind is not kernels.MODULE or not container.regions:
        raise launch.error(f"kernel module '{name.root}' is undefined")
    kernel = tables.lookup_in(module, name)
    if kernel is None:
        raise launch.error(f"kernel function '{name}' is undefined")
    if not kernel.has_trait(Trait.FUNCTION):
        error = launch.error(f"referenced kernel '{name}' is not a function")
        raise error.attach_note("see the kernel definition here", kernel.loc)
    if kernel.get_attr(kernels.KERNEL) is not UNIT:
        raise launch.error(f"kernel function is missing the '{kernels.KERNEL}' attribute")
    signature = kernel.get_attr("function_type")  # neither op has been verified yet
    if (
        kernel.kind is kernels.FUNC
        and isinstance(signature, TypeAttr)
        and isinstance(signature.value, FunctionType)
    ):
        check_signature(launch.op)
        _verify_arguments(launch, signature.value)


def _verify_arguments(launch: LaunchFunc, signature: FunctionType) -> None:
    arguments = launch.arguments
    if len(arguments) != len(signature.inputs):
        raise launch.error(f"got {len(arguments)} kernel operands but expected {len(signature.inputs)}")
    for index, argument in enumerate(arguments):
        if argument.type is not signature.inputs[index]:
            raise launch.error(f"type of function argument {index} does not match")

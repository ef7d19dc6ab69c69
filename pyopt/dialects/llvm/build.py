"""Builders for llvm ops. Each inserts one op and folds nothing."""

from collections.abc import Sequence

from pyopt.dialects.llvm import enums, ops
from pyopt.dialects.llvm.control_flow_views import Call, Switch, join_segments
from pyopt.dialects.llvm.symbol_views import Func, Global
from pyopt.dialects.llvm.types import PTR, LLVMFunctionType, PointerType, get_element_type_at
from pyopt.dialects.llvm.views import DYNAMIC_INDEX
from pyopt.dialects.utils.constants import create_case_values_attr
from pyopt.ir.attributes import UNIT, DenseArrayAttr, IntegerAttr, SymbolRefAttr, TypeAttr
from pyopt.ir.base import Attribute, Type
from pyopt.ir.dictionary import EMPTY, DictionaryAttr
from pyopt.ir.elements import get_scalar_or_splat_attr
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Block, Operation
from pyopt.ir.types import I1, I32, FloatType, VectorType, with_element
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.rewriter import Rewriter


def constant(rw: Rewriter, value: Attribute | int, type: Type) -> Value:
    """Build a constant of `type` from an attribute, or from an integer as a scalar or splat of `type`."""
    if isinstance(value, int):
        element = type.get_element_type_or_self()
        value = get_scalar_or_splat_attr(
            element.format.from_int(value) if isinstance(element, FloatType) else value, type
        )
    return rw.create(ops.CONSTANT, (), [type], EMPTY.set("value", value)).result


def poison(rw: Rewriter, type: Type) -> Value:
    return rw.create(ops.POISON, (), [type]).result


def undef(rw: Rewriter, type: Type) -> Value:
    return rw.create(ops.UNDEF, (), [type]).result


def zero(rw: Rewriter, type: Type) -> Value:
    return rw.create(ops.ZERO, (), [type]).result


def address_of(rw: Rewriter, name: str, address_space: int = 0) -> Value:
    attrs = EMPTY.set("global_name", SymbolRefAttr.get(name))
    return rw.create(ops.ADDRESSOF, (), [PointerType.get(address_space)], attrs).result


def binary(rw: Rewriter, kind: OpDef[View], lhs: Value, rhs: Value, attrs: DictionaryAttr = EMPTY) -> Value:
    """Build an op of `kind` whose result has the type of `lhs`."""
    return rw.create(kind, [lhs, rhs], [lhs.type], attrs).result


def cast(rw: Rewriter, kind: OpDef[View], source: Value, type: Type, attrs: DictionaryAttr = EMPTY) -> Value:
    return rw.create(kind, [source], [type], attrs).result


def icmp(rw: Rewriter, predicate: str | int, lhs: Value, rhs: Value) -> Value:
    """Build an `llvm.icmp`. `predicate` is a keyword such as "slt", or its number."""
    number = enums.INT_PREDICATE.cases[predicate] if isinstance(predicate, str) else predicate
    attrs = EMPTY.set("predicate", IntegerAttr.get(number))
    return rw.create(ops.ICMP, [lhs, rhs], [with_element(lhs.type, I1)], attrs).result


def select(rw: Rewriter, condition: Value, true_value: Value, false_value: Value) -> Value:
    return rw.create(ops.SELECT, [condition, true_value, false_value], [true_value.type]).result


def extract_value(rw: Rewriter, container: Value, position: Sequence[int]) -> Value:
    attrs = EMPTY.set("position", DenseArrayAttr.get(position))
    return rw.create(
        ops.EXTRACTVALUE, [container], [get_element_type_at(container.type, position)], attrs
    ).result


def insert_value(rw: Rewriter, container: Value, value: Value, position: Sequence[int]) -> Value:
    attrs = EMPTY.set("position", DenseArrayAttr.get(position))
    return rw.create(ops.INSERTVALUE, [container, value], [container.type], attrs).result


def extract_element(rw: Rewriter, vector: Value, position: Value) -> Value:
    return rw.create(ops.EXTRACTELEMENT, [vector, position], [vector.type.get_element_type_or_self()]).result


def insert_element(rw: Rewriter, vector: Value, value: Value, position: Value) -> Value:
    return rw.create(ops.INSERTELEMENT, [vector, value, position], [vector.type]).result


def shuffle_vector(rw: Rewriter, first: Value, second: Value, mask: Sequence[int]) -> Value:
    type = first.type
    assert isinstance(type, VectorType)
    attrs = EMPTY.set("mask", DenseArrayAttr.get(mask, I32))
    return rw.create(ops.SHUFFLEVECTOR, [first, second], [type.with_shape([len(mask)])], attrs).result


def alloca(rw: Rewriter, element: Type, size: Value, alignment: int = 0, type: Type = PTR) -> Value:
    """Build an `llvm.alloca` of `size` elements. An `alignment` of 0 is omitted."""
    return rw.build_value(ops.ALLOCA, [type], array_size=size, elem_type=element, alignment=alignment or None)


def split_indices(indices: Sequence[int | Value]) -> tuple[list[Value], DenseArrayAttr]:
    """Return the `dynamic_indices` and `raw_constant_indices` of a `getelementptr` with `indices`."""
    raw_indices = [index if isinstance(index, int) else DYNAMIC_INDEX for index in indices]
    return [index for index in indices if isinstance(index, Value)], DenseArrayAttr.get(raw_indices, I32)


def gep(
    rw: Rewriter,
    base: Value,
    element: Type,
    indices: Sequence[int | Value],
    no_wrap_flags: int = 0,
    type: Type | None = None,
) -> Value:
    """Build an `llvm.getelementptr`. `no_wrap_flags` are `GEP_NO_WRAP` bits; `type` defaults to `base`'s."""
    dynamic_indices, raw_indices = split_indices(indices)
    attrs = (
        EMPTY.set("elem_type", TypeAttr.get(element))
        .set("noWrapFlags", IntegerAttr.get(no_wrap_flags, I32))
        .set("rawConstantIndices", raw_indices)
    )
    return rw.create(ops.GETELEMENTPTR, [base, *dynamic_indices], [type or base.type], attrs).result


def _get_access_attrs(alignment: int, is_nontemporal: bool) -> DictionaryAttr:
    attrs = EMPTY.set("alignment", IntegerAttr.get(alignment)) if alignment else EMPTY
    return attrs.set("nontemporal", UNIT) if is_nontemporal else attrs


def load(rw: Rewriter, address: Value, type: Type, alignment: int = 0, is_nontemporal: bool = False) -> Value:
    return rw.create(ops.LOAD, [address], [type], _get_access_attrs(alignment, is_nontemporal)).result


def store(
    rw: Rewriter, value: Value, address: Value, alignment: int = 0, is_nontemporal: bool = False
) -> Operation:
    return rw.create(ops.STORE, [value, address], (), _get_access_attrs(alignment, is_nontemporal))


def switch(
    rw: Rewriter,
    value: Value,
    default: tuple[Block, Sequence[Value]],
    cases: Sequence[tuple[int, Block, Sequence[Value]]],
) -> Switch:
    """Build an `llvm.switch`, given the destination and operands of `default` and of each case value."""
    case_operands, sizes = join_segments([operands for _, _, operands in cases])
    return rw.build(
        ops.SWITCH,
        value=value,
        default_destination=default[0],
        default_operands=list(default[1]),
        case_values=create_case_values_attr([number for number, _, _ in cases], value.type),
        case_destinations=[block for _, block, _ in cases],
        case_operands=case_operands,
        case_operand_segments=sizes,
    )


def call(rw: Rewriter, callee: str | Value, type: LLVMFunctionType, arguments: Sequence[Value]) -> Call:
    """Build a call to the function of `type` that `callee` names or points to."""
    return rw.build(
        ops.CALL,
        type.result_types,
        callee=callee if isinstance(callee, str) else None,
        callee_operands=list(arguments) if isinstance(callee, str) else [callee, *arguments],
        var_callee_type=type if type.is_variadic else None,
    )


def function(rw: Rewriter, name: str, type: LLVMFunctionType, linkage: str = "external") -> Func:
    """Build a function declaration. Adding an entry block to its `body` defines it."""
    return rw.build(ops.FUNC, sym_name=name, function_type=type, linkage=linkage)


def global_variable(
    rw: Rewriter,
    name: str,
    type: Type,
    value: Attribute | None,
    linkage: str = "external",
    is_constant: bool = False,
    alignment: int = 0,
    address_space: int = 0,
) -> Global:
    """Build an `llvm.mlir.global`. An `alignment` of 0 is omitted."""
    return rw.build(
        ops.GLOBAL,
        sym_name=name,
        global_type=type,
        value=value,
        linkage=linkage,
        constant=is_constant,
        alignment=alignment or None,
        addr_space=address_space,
    )

"""The verifiers of llvm branches, calls and returns."""

from pyopt.dialects.llvm.control_flow_views import CallBase, HasOperandBundles, Return, Switch, WeightedBranch
from pyopt.dialects.llvm.symbol_views import Func
from pyopt.dialects.llvm.types import VOID, LLVMFunctionType, PointerType
from pyopt.interfaces.verification import verify_branch
from pyopt.ir.attributes import DenseArrayAttr, StringAttr, SymbolRefAttr, TypeAttr
from pyopt.ir.base import DialectAttr
from pyopt.ir.locations import UNKNOWN
from pyopt.ir.operation import Operation
from pyopt.ir.sub_elements import walk_sub_elements
from pyopt.ir.symbol_table import SymbolTableCollection
from pyopt.ir.view import View
from pyopt.syntax.parser import AliasLoc


def verify_segments(view: View, key: str, sizes: DenseArrayAttr, group: str, count: int) -> None:
    """Verify that `sizes`, the attribute `key`, divides the `count` operands of `group`."""
    if any(size < 0 for size in sizes.values):
        raise view.error(f"'{key}' attribute cannot have negative elements")
    if sum(sizes.values) != count:
        raise view.error(
            f"{group} count ({count}) does not match with the total size ({sum(sizes.values)}) "
            f"specified in attribute '{key}'"
        )


def verify_operand_bundles(user: HasOperandBundles) -> None:
    sizes = user.op_bundle_sizes
    verify_segments(user, "op_bundle_sizes", sizes, "op_bundle_operands", len(user.get_bundle_operands()))
    tags = () if user.op_bundle_tags is None else user.op_bundle_tags.items
    if not all(isinstance(tag, StringAttr) for tag in tags):
        raise user.op.create_error("operand bundle tag must be a StringAttr")
    if len(tags) != len(sizes.values):
        raise user.op.create_error(
            f"expected {len(sizes.values)} operand bundle tags, but actually got {len(tags)}"
        )


def verify_weighted_branch(branch: WeightedBranch) -> None:
    verify_branch(branch)
    weights = () if branch.branch_weights is None else branch.branch_weights.values
    successor_count = len(branch.op.successors)
    if weights and len(weights) != successor_count:
        raise branch.op.create_error(
            f"expects number of branch weights to match number of successors: {len(weights)} vs "
            f"{successor_count}"
        )


def verify_case_count(branch: View, key: str, sizes: DenseArrayAttr, count: int) -> None:
    """Verify that `sizes`, the attribute `key`, has an entry for each of `count` successors."""
    if len(sizes.values) != count:
        raise branch.error(f"'{key}' attribute does not give a size for each of {count} destinations")


def verify_switch(switch: Switch) -> None:
    key, sizes, values = "case_operand_segments", switch.case_operand_segments, switch.case_values
    verify_segments(switch, key, sizes, "caseOperands", len(switch.case_operands))
    verify_case_count(switch, key, sizes, len(switch.case_destinations))
    verify_weighted_branch(switch)
    if (0 if values is None else values.type.num_elements) != len(switch.case_destinations):
        raise switch.error("expects number of case values to match number of case destinations")
    if values is not None and values.type.element is not switch.value.type:
        raise switch.op.create_error("expects case value type to match condition value type")


def find_enclosing_function(op: Operation) -> Func | None:
    parent = op.parent_op
    while parent is not None and Func.match(parent) is None:
        parent = parent.parent_op
    return Func.match(parent)


def verify_return(terminator: Return) -> None:
    function = find_enclosing_function(terminator.op)
    if function is None:
        return
    expected = function.llvm_type.return_type
    if (VOID if terminator.arg is None else terminator.arg.type) is not expected:
        if expected is VOID:
            message = "expected no operands"
        else:
            message = "expected 1 operand" if terminator.arg is None else "mismatching result types"
        raise terminator.error(message).attach_note("when returning from function", function.op.loc)


def verify_call_operands(call: CallBase) -> None:
    """Verify the operand bundles, and that there is a callee."""
    verify_operand_bundles(call)
    if call.callee is None and not call.callee_operands:
        raise call.error("must have either a `callee` attribute or at least an operand")


def verify_variadic_callee_type(call: CallBase) -> None:
    if call.var_callee_type is None:
        return
    type, arguments = call.var_callee_type.value, call.get_argument_operands()
    assert isinstance(type, LLVMFunctionType)
    if not type.is_variadic:
        raise call.error("expected var_callee_type to be a variadic function type")
    if len(type.params) > len(arguments):
        raise call.error(f"expected var_callee_type to have at most {len(arguments)} parameters")
    for param, argument in zip(type.params, arguments):
        if param is not argument.type:
            raise call.error(f"var_callee_type parameter type mismatch: '{param}' != '{argument.type}'")
    if call.result is None and type.return_type is not VOID:
        raise call.error("expected var_callee_type to return void")
    if call.result is not None and call.result.type is not type.return_type:
        raise call.error(
            f"var_callee_type return type mismatch: '{type.return_type}' != '{call.result.type}'"
        )


def has_subprogram(function: Func | None) -> bool:
    """Return whether the location of `function` carries its debug information."""
    elements = [] if function is None else walk_sub_elements(function.op.loc)
    return any(
        isinstance(element, DialectAttr) and element.get_mnemonic() == "llvm.di_subprogram"
        for element in elements
    )


def _get_callee_type(
    call: CallBase, reference: SymbolRefAttr, tables: SymbolTableCollection
) -> LLVMFunctionType:
    callee = tables.lookup(call.op, reference)
    if callee is None:
        raise call.error(f"'{reference.root}' does not reference a symbol in the current scope")
    function = Func.match(callee)
    if function is not None:
        is_unlocated = call.op.loc is UNKNOWN or (
            isinstance(call.op.loc, AliasLoc) and call.op.loc.target is UNKNOWN
        )
        if (
            is_unlocated
            and function.body.blocks
            and has_subprogram(function)
            and has_subprogram(find_enclosing_function(call.op))
        ):
            raise call.op.create_error(
                "inlinable function call in a function with a DISubprogram location must have a "
                "debug location"
            )
        return function.llvm_type
    attr = callee.attrs.find("i_func_type") if callee.name == "llvm.mlir.ifunc" else None
    if not isinstance(attr, TypeAttr):
        raise call.error(f"'{reference.root}' does not reference a valid LLVM function or IFunc")
    if not isinstance(attr.value, LLVMFunctionType):
        raise call.error(f"callee does not have a functional type: '{attr.value}'")
    return attr.value


def verify_callee(call: CallBase, tables: SymbolTableCollection) -> None:
    verify_variadic_callee_type(call)
    arguments, reference = call.callee_operands, call.callee
    if reference is None:
        if not isinstance(arguments[0].type, PointerType):
            raise call.error(f"indirect call expects a pointer as callee: '{arguments[0].type}'")
        return
    type = _get_callee_type(call, reference, tables)
    if type.is_variadic and call.var_callee_type is None:
        raise call.error("missing var_callee_type attribute for vararg call")
    if len(arguments) < len(type.params) or (len(arguments) > len(type.params) and not type.is_variadic):
        callee = "varargs callee (expecting at least" if type.is_variadic else "callee (expecting"
        raise call.error(f"incorrect number of operands ({len(arguments)}) for {callee}: {len(type.params)})")
    for index, param in enumerate(type.params):
        if arguments[index].type is not param:
            raise call.error(
                f"operand type mismatch for operand {index}: '{arguments[index].type}' != '{param}'"
            )
    result = call.result
    if result is None and type.return_type is not VOID:
        raise call.error("expected function call to produce a value")
    if result is not None and type.return_type is VOID:
        raise call.error("calling function with void result must not produce values")
    if result is not None and result.type is not type.return_type:
        raise call.error(f"result type mismatch: '{result.type}' != '{type.return_type}'")

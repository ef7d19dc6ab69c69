"""The verifiers of the ops in `rare_ops.py`."""

from typing import Final

from pyopt.dialects.llvm import enums, ops
from pyopt.dialects.llvm import rare_views as views
from pyopt.dialects.llvm.attributes import ModuleFlagAttr
from pyopt.dialects.llvm.constants import ZERO_ATTR
from pyopt.dialects.llvm.types import ArrayType, PointerType
from pyopt.dialects.llvm.verify import control_flow, symbols
from pyopt.interfaces.verification import verify_branch
from pyopt.ir.attributes import SymbolRefAttr
from pyopt.ir.operation import Operation
from pyopt.ir.symbol_table import SymbolTableCollection

_DEFINITION_LINKAGES: Final = ("private", "internal", "linkonce", "weak", "linkonce_odr", "weak_odr")


def verify_fence(fence: views.Fence) -> None:
    if fence.ordering.value < enums.ATOMIC_ORDERING.cases["acquire"]:
        raise fence.error("can be given only acquire, release, acq_rel, and seq_cst orderings")


def verify_call_intrinsic(call: views.CallIntrinsic) -> None:
    if not call.intrin.value.startswith("llvm."):
        raise call.error("intrinsic name must start with 'llvm.'")
    control_flow.verify_operand_bundles(call)


def verify_inline_asm(asm: views.InlineAsm) -> None:
    if asm.tail_call_kind.keyword == "musttail":
        raise asm.error("tail call kind 'musttail' is not supported by this operation")


def verify_invoke(invoke: views.Invoke) -> None:
    control_flow.verify_weighted_branch(invoke)
    control_flow.verify_call_operands(invoke)
    control_flow.verify_variadic_callee_type(invoke)
    first = invoke.unwind_dest.first
    if first is None:
        raise invoke.op.create_error("must have at least one operation in unwind destination")
    if views.LandingPad.match(first) is None:
        raise invoke.op.create_error(
            "first operation in unwind destination should be a llvm.landingpad operation"
        )


def verify_landing_pad(pad: views.LandingPad) -> None:
    create_error = pad.op.create_error
    function = control_flow.find_enclosing_function(pad.op)
    if function is not None and function.personality is None:
        raise create_error("llvm.landingpad needs to be in a function with a personality")
    if not pad.cleanup and not pad.clauses:
        raise create_error("landingpad instruction expects at least one clause or cleanup attribute")
    for index, clause in enumerate(pad.clauses):
        if isinstance(clause.type, ArrayType) or ops.ZERO.defining(clause) or ops.ADDRESSOF.defining(clause):
            continue
        cast = ops.BITCAST.defining(clause)
        if cast is None:
            raise create_error(f"clause #{index} is not a known constant - null, addressof, bitcast")
        if ops.ADDRESSOF.defining(cast.arg) is None:
            note = "global addresses expected as operand to bitcast used in clauses for landingpad"
            raise create_error("constant clauses expected").attach_note(note, cast.op.loc)


def verify_indirect_branch(branch: views.IndirectBr) -> None:
    key, sizes = "indbr_operand_segments", branch.indbr_operand_segments
    control_flow.verify_segments(branch, key, sizes, "succOperands", len(branch.succ_operands))
    control_flow.verify_case_count(branch, key, sizes, len(branch.op.successors))
    verify_branch(branch)


def verify_block_address(address: views.BlockAddress, tables: SymbolTableCollection) -> None:
    target = address.block_addr
    function = ops.FUNC.match(symbols.lookup_module_symbol(address.op, target.function.root, tables))
    tags = [] if function is None else [views.BlockTag.match(op) for op in function.body.walk()]
    if not any(tag is not None and tag.tag is target.tag for tag in tags):
        raise address.error("expects an existing block label target in the referenced function")


def _get_aliasee(alias: views.Alias, tables: SymbolTableCollection) -> Operation | None:
    """Return the symbol whose address the initializer of `alias` takes, if there is one."""
    addresses = ops.ADDRESSOF.walk(alias.op)
    return (
        symbols.lookup_module_symbol(alias.op, addresses[0].global_name.root, tables) if addresses else None
    )


def verify_dso_local_equivalent(equivalent: views.DSOLocalEquivalent, tables: SymbolTableCollection) -> None:
    symbol = symbols.lookup_module_symbol(equivalent.op, equivalent.function_name.root, tables)
    alias = views.Alias.match(symbol)
    target = alias or ops.FUNC.match(symbol)
    if target is None:
        raise equivalent.error("must reference a global defined by 'llvm.func' or 'llvm.mlir.alias'")
    if alias is not None and ops.GLOBAL.match(_get_aliasee(alias, tables)) is not None:
        raise equivalent.error("must reference an alias to a function")
    if target.linkage.keyword == "extern_weak":
        raise equivalent.error("target function with 'extern_weak' linkage not allowed")


def verify_alias(alias: views.Alias) -> None:
    if not symbols.is_valid_global_type(alias.alias_type.value):
        raise alias.error("expects type to be a valid element type for an LLVM global alias")
    if alias.linkage.keyword not in (*_DEFINITION_LINKAGES, "external", "available_externally"):
        raise alias.error(
            f"'{alias.linkage.keyword}' linkage not supported in aliases, available options: "
            f"{', '.join(_DEFINITION_LINKAGES)}, external or available_externally"
        )


def verify_alias_initializer(alias: views.Alias) -> None:
    block = alias.initializer.entry
    if [isinstance(type, PointerType) for type in block.terminator.operand_types] != [True]:
        raise alias.error("initializer region must always return a pointer")
    symbols.verify_no_side_effects(block, "ops with side effects are not allowed in alias initializers")


def verify_ifunc(ifunc: views.IFunc) -> None:
    if ifunc.linkage.keyword not in (*_DEFINITION_LINKAGES, "external"):
        raise ifunc.error(
            f"'{ifunc.linkage.keyword}' linkage not supported in ifuncs, available options: "
            f"{', '.join(_DEFINITION_LINKAGES)}, or external linkage"
        )


def verify_ifunc_resolver(ifunc: views.IFunc, tables: SymbolTableCollection) -> None:
    symbol = symbols.lookup_module_symbol(ifunc.op, ifunc.resolver.root, tables)
    visited = set()
    while (alias := views.Alias.match(symbol)) is not None and symbol not in visited:
        visited.add(symbol)
        symbol = _get_aliasee(alias, tables)
    resolver = ops.FUNC.match(symbol)
    if resolver is None:
        raise ifunc.error("must have a function resolver")
    if not resolver.body.blocks or resolver.linkage.keyword == "available_externally":
        raise ifunc.error("resolver must be a definition")
    if not isinstance(resolver.llvm_type.return_type, PointerType):
        raise ifunc.error("resolver must return a pointer")
    if ifunc.resolver_type.value is not PointerType.get(ifunc.address_space.value):
        raise ifunc.error("resolver has incorrect type")


def verify_comdat(comdat: views.Comdat) -> None:
    for op in comdat.body.entry.list_ops():
        if views.ComdatSelector.match(op) is None:
            raise op.create_error("only comdat selector symbols can appear in a comdat region")


def verify_structor_list(structors: views.StructorList, key: str) -> None:
    if not all(isinstance(item, SymbolRefAttr) or item is ZERO_ATTR for item in structors.data.items):
        raise structors.op.create_error("data element must be symbol or #llvm.zero")
    if not len(structors.functions.items) == len(structors.priorities.items) == len(structors.data.items):
        raise structors.op.create_error(f"{key}, priorities, and data must have the same number of elements")


def verify_structor_functions(structors: views.StructorList, tables: SymbolTableCollection) -> None:
    for reference in structors.functions.items:
        assert isinstance(reference, SymbolRefAttr)
        function = ops.FUNC.match(tables.lookup(structors.op, reference))
        if function is None:
            raise structors.error(f"'{reference.root}' does not reference a valid LLVM function")
        if not function.body.blocks:
            raise structors.error(f"'{reference.root}' does not have a definition")


def verify_module_flags(flags: views.ModuleFlags) -> None:
    symbols.verify_module_level(flags)
    if not all(isinstance(flag, ModuleFlagAttr) for flag in flags.flags.items):
        raise flags.error("expected a module flag attribute")

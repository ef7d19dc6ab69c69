"""The verifiers of llvm functions and globals, and of references to them."""

from pyopt.dialects.llvm import types
from pyopt.dialects.llvm.constants import is_zero_attribute
from pyopt.dialects.llvm.symbol_views import Func, Global, GlobalObject
from pyopt.dialects.llvm.views import AddressOf
from pyopt.dialects.utils.functions import verify_attribute_lists, verify_entry_block
from pyopt.interfaces.side_effects import get_effects
from pyopt.ir.attributes import IntegerAttr, StringAttr
from pyopt.ir.base import Type
from pyopt.ir.operation import Block, Operation
from pyopt.ir.symbol_table import SymbolTableCollection
from pyopt.ir.traits import Trait
from pyopt.ir.view import View
from pyopt.support.source import encode_text


def _is_module(op: Operation | None) -> bool:
    return op is not None and op.has_trait(Trait.SYMBOL_TABLE | Trait.ISOLATED)


def verify_module_level(view: View) -> None:
    parent = view.op.parent_op
    if parent is not None and not _is_module(parent):
        raise view.error("must appear at the module level")


def is_valid_global_type(type: Type) -> bool:
    excluded = (types.VOID, types.TOKEN, types.METADATA, types.LABEL)
    return types.is_compatible_outer_type(type) and type not in excluded


def verify_comdat_reference(symbol: GlobalObject, tables: SymbolTableCollection) -> None:
    if symbol.comdat is not None:
        selector = tables.lookup(symbol.op, symbol.comdat)
        if selector is None or selector.name != "llvm.comdat_selector":
            raise symbol.op.create_error("expected comdat symbol")


def verify_global(variable: Global) -> None:
    type, value, linkage = variable.global_type.value, variable.value, variable.linkage.keyword
    if not is_valid_global_type(type):
        raise variable.error("expects type to be a valid element type for an LLVM global")
    verify_module_level(variable)
    if isinstance(value, StringAttr) and type is not types.get_string_type(len(encode_text(value.value))):
        raise variable.error("requires an i8 array type of the length equal to that of the string attribute")
    if isinstance(type, types.TargetExtensionType):
        if not type.is_spirv:
            raise variable.error("this target extension type cannot be used in a global")
        if value is not None:
            raise variable.error(
                "global with target extension type can only be initialized with zero-initializer"
            )
    if linkage == "common" and value is not None and not is_zero_attribute(value):
        raise variable.error("expected zero value for 'common' linkage")
    if linkage == "appending" and not isinstance(type, types.ArrayType):
        raise variable.error("expected array type for 'appending' linkage")
    alignment = variable.alignment
    if alignment is not None and (alignment.value <= 0 or alignment.value.bit_count() != 1):
        raise variable.op.create_error("alignment attribute is not a power of 2")


def get_initializer_type(symbol: View, block: Block) -> Type:
    """Return the type that `block`, the initializer of `symbol`, returns."""
    if not block.terminator.operands:
        raise symbol.error("initializer region cannot return void")
    return block.terminator.operands[0].type


def verify_no_side_effects(block: Block, message: str) -> None:
    for op in block.list_ops():
        if get_effects(op) != []:
            raise op.create_error(message)


def verify_global_initializer(variable: Global) -> None:
    for block in variable.initializer.blocks:
        actual, expected = get_initializer_type(variable, block), variable.global_type.value
        if actual is not expected:
            raise variable.error(
                f"initializer region type '{actual}' does not match global type '{expected}'"
            )
        verify_no_side_effects(block, "ops with side effects not allowed in global initializers")
        if variable.value is not None:
            raise variable.error("cannot have both initializer value and region")


def verify_function(function: Func) -> None:
    verify_attribute_lists(function.op)
    verify_entry_block(function.op)
    linkage = function.linkage.keyword
    if linkage == "common":
        raise function.error("functions cannot have 'common' linkage")
    if not function.body.blocks:
        if linkage not in ("external", "extern_weak"):
            raise function.error("external functions must have 'external' or 'extern_weak' linkage")
    elif function.no_inline and function.always_inline:
        raise function.op.create_error("no_inline and always_inline attributes are incompatible")
    elif function.optimize_none and not function.no_inline:
        raise function.error("with optimize_none must also be no_inline")


def verify_function_body(function: Func) -> None:
    """Verify the argument types, the exception types and the block tags."""
    exception_type: Type | None = None
    tags = set()
    for block in function.body.blocks:
        for op in block.list_ops():
            name = op.kind.name
            if name == "llvm.landingpad" or name == "llvm.resume":
                type, role = (op.operands[0].type, "input") if op.next is None else (op.result.type, "result")
                if exception_type not in (None, type):
                    raise function.op.create_error(
                        f"'{name}' should have a consistent {role} type inside a function"
                    )
                exception_type = type
            elif name == "llvm.blocktag":
                tag = op.attrs.find("tag")
                if tag is not None and tag in tags:
                    raise op.create_error(
                        f"duplicate block tag '{tag.get_parameters()[0]}' in the same function: "
                    )
                tags.add(tag)
    for index, param in enumerate(function.llvm_type.params if function.body.blocks else ()):
        if not types.is_compatible_type(param):
            raise function.error(f"entry block argument #{index} is not of LLVM type")


def lookup_module_symbol(user: Operation, name: str, tables: SymbolTableCollection) -> Operation | None:
    """Return the symbol `name` of the nearest module around `user`."""
    module = user.parent_op
    while module is not None and not _is_module(module):
        module = module.parent_op
    return None if module is None else tables.get_table(module).lookup(name)


def get_address_space(symbol: Operation) -> int:
    """Return the address space of a global or an alias."""
    attr = symbol.attrs.find("addr_space")
    if isinstance(attr, IntegerAttr):
        return attr.value
    type = symbol.regions[0].entry.terminator.operands[0].type
    return type.address_space if isinstance(type, types.PointerType) else 0


def verify_address_of(address: AddressOf, tables: SymbolTableCollection) -> None:
    symbol = lookup_module_symbol(address.op, address.global_name.root, tables)
    if symbol is not None and symbol.name in ("llvm.mlir.global", "llvm.mlir.alias"):
        if address.res.type is not types.PointerType.get(get_address_space(symbol)):
            raise address.error(
                "pointer address space must match address space of the referenced global or alias"
            )
    elif symbol is None or symbol.name not in ("llvm.func", "llvm.mlir.ifunc"):
        raise address.error(
            "must reference a global defined by 'llvm.mlir.global', 'llvm.mlir.alias' or 'llvm.func' "
            "or 'llvm.mlir.ifunc'"
        )

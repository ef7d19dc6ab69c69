"""The llvm ops that come from imported LLVM IR and seldom from lowering: exceptions, aliases, module data."""

from typing import Final

from pyopt.dialects.llvm import rare_views as views
from pyopt.dialects.llvm.attributes import DSOLocalEquivalentAttr
from pyopt.dialects.llvm.ops import BRANCH_TRAITS, CONSTANT_TRAITS, SYNCSCOPE_SYNTAX
from pyopt.dialects.llvm.syntax import rare_ops as syntax
from pyopt.dialects.llvm.verify import rare_ops as verify
from pyopt.dialects.llvm.verify.symbols import verify_module_level
from pyopt.interfaces.side_effects import READ, WRITE, Effect
from pyopt.ir.opdef import OpDef
from pyopt.ir.traits import Trait
from pyopt.syntax.format.definition import Format

NONE: Final = OpDef("llvm.mlir.none", views.NoneToken, traits=Trait.PURE, syntax="attr-dict `:` type($res)")
VA_ARG: Final = OpDef(
    "llvm.va_arg", views.VaArg, syntax="$arg attr-dict `:` functional-type(operands, results)"
)
FENCE: Final = OpDef(
    "llvm.fence", views.Fence, syntax=f"{SYNCSCOPE_SYNTAX} $ordering attr-dict", verify=verify.verify_fence
)
CALL_INTRINSIC: Final = OpDef(
    "llvm.call_intrinsic",
    views.CallIntrinsic,
    syntax=syntax.CALL_INTRINSIC_SYNTAX,
    verify=verify.verify_call_intrinsic,
)
INLINE_ASM: Final = OpDef(
    "llvm.inline_asm",
    views.InlineAsm,
    syntax="(`has_side_effects` $has_side_effects^)? (`is_align_stack` $is_align_stack^)? "
    "(`tail_call_kind` `=` $tail_call_kind^)? (`asm_dialect` `=` $asm_dialect^)? "
    "(`operand_attrs` `=` $operand_attrs^)? attr-dict $asm_string `,` $constraints operands "
    "`:` functional-type(operands, results)",
    verify=verify.verify_inline_asm,
    effects=lambda asm: [Effect(WRITE), Effect(READ)] if asm.may_access_memory() else [],
)

# Exceptions

INVOKE: Final = OpDef(
    "llvm.invoke",
    views.Invoke,
    traits=Trait.TERMINATOR,
    syntax=syntax.INVOKE_SYNTAX,
    verify_context=verify.verify_invoke,
)
LANDINGPAD: Final = OpDef(
    "llvm.landingpad",
    views.LandingPad,
    syntax=syntax.LANDING_PAD_SYNTAX,
    verify_context=verify.verify_landing_pad,
)
RESUME: Final = OpDef(
    "llvm.resume", views.Resume, traits=Trait.TERMINATOR, syntax="$value attr-dict `:` type($value)"
)

# Indirect branches

BLOCKTAG: Final = OpDef("llvm.blocktag", views.BlockTag, syntax="$tag attr-dict")
BLOCKADDRESS: Final = OpDef(
    "llvm.blockaddress",
    views.BlockAddress,
    traits=CONSTANT_TRAITS,
    syntax="$block_addr attr-dict `:` type($res)",
    verify_symbols=verify.verify_block_address,
    constant_value=lambda address: address.block_addr,
)
INDIRECTBR: Final = OpDef(
    "llvm.indirectbr",
    views.IndirectBr,
    traits=BRANCH_TRAITS,
    syntax=syntax.INDIRECT_BRANCH_SYNTAX,
    verify_context=verify.verify_indirect_branch,
)

# Symbols

DSO_LOCAL_EQUIVALENT: Final = OpDef(
    "llvm.dso_local_equivalent",
    views.DSOLocalEquivalent,
    traits=CONSTANT_TRAITS,
    syntax="$function_name attr-dict `:` type($res)",
    verify_symbols=verify.verify_dso_local_equivalent,
    constant_value=lambda equivalent: DSOLocalEquivalentAttr.get(equivalent.function_name),
)
ALIAS: Final = OpDef(
    "llvm.mlir.alias",
    views.Alias,
    traits=Trait.SYMBOL | Trait.ISOLATED,
    syntax=syntax.ALIAS_SYNTAX,
    terminator="llvm.return",
    verify=verify.verify_alias,
    verify_regions=verify.verify_alias_initializer,
)
IFUNC: Final = OpDef(
    "llvm.mlir.ifunc",
    views.IFunc,
    traits=Trait.SYMBOL | Trait.ISOLATED,
    syntax=Format(
        "custom<Linkage>($linkage) ($visibility_^)? ($unnamed_addr^)? $sym_name `:` $i_func_type `,` "
        "$resolver_type $resolver attr-dict",
        syntax.LINKAGE,
    ),
    verify=verify.verify_ifunc,
    verify_symbols=verify.verify_ifunc_resolver,
)
COMDAT: Final = OpDef(
    "llvm.comdat",
    views.Comdat,
    traits=Trait.SYMBOL | Trait.SYMBOL_TABLE | Trait.NO_TERMINATOR | Trait.NO_REGION_ARGUMENTS,
    syntax="$sym_name $body attr-dict",
    verify_regions=verify.verify_comdat,
)
COMDAT_SELECTOR: Final = OpDef(
    "llvm.comdat_selector", views.ComdatSelector, traits=Trait.SYMBOL, syntax="$sym_name $comdat attr-dict"
)

# Module data


def _define_structor_list[V: views.StructorList](key: str, view: type[V]) -> OpDef[V]:
    return OpDef(
        f"llvm.mlir.global_{key}",
        view,
        syntax=f"`{key}` `=` $functions `,` `priorities` `=` $priorities `,` `data` `=` $data attr-dict",
        verify=lambda structors: verify.verify_structor_list(structors, key),
        verify_symbols=verify.verify_structor_functions,
    )


GLOBAL_CTORS: Final = _define_structor_list("ctors", views.GlobalCtors)
GLOBAL_DTORS: Final = _define_structor_list("dtors", views.GlobalDtors)
LINKER_OPTIONS: Final = OpDef(
    "llvm.linker_options",
    views.LinkerOptions,
    syntax="$options attr-dict",
    verify_context=verify_module_level,
)
MODULE_FLAGS: Final = OpDef(
    "llvm.module_flags",
    views.ModuleFlags,
    syntax="$flags attr-dict",
    verify_context=verify.verify_module_flags,
)

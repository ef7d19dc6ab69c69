"""The llvm attributes that become optimization metadata: alias scopes, TBAA and loop annotations."""

from typing import Final

from pyopt.dialects.llvm.attribute_base import (
    BOOL_ATTR,
    DISTINCT_ATTR,
    INTEGER_ATTR,
    STRING_ATTR,
    LLVMAttr,
)
from pyopt.ir.attributes import DistinctAttr, StringAttr
from pyopt.ir.locations import FusedLoc
from pyopt.syntax.format.parameters import (
    ATTRIBUTE,
    BOOLEAN,
    INT64,
    STRING,
    OptionalParameter,
    Parameter,
    ParameterKind,
    create_attribute_kind,
    create_list_kind,
)


class AccessGroupAttr(LLVMAttr, mnemonic="access_group", record="LLVM_AccessGroupAttr", has_alias=True):
    id = Parameter(DISTINCT_ATTR)


class AliasScopeDomainAttr(
    LLVMAttr, mnemonic="alias_scope_domain", record="LLVM_AliasScopeDomainAttr", has_alias=True
):
    id = Parameter(ATTRIBUTE)
    description = OptionalParameter(STRING_ATTR)


class AliasScopeAttr(LLVMAttr, mnemonic="alias_scope", record="LLVM_AliasScopeAttr", has_alias=True):
    id = Parameter(ATTRIBUTE)
    domain = Parameter(create_attribute_kind(AliasScopeDomainAttr))
    description = OptionalParameter(STRING_ATTR)

    def verify(self) -> None:
        if not isinstance(self.id, (StringAttr, DistinctAttr)):
            raise ValueError("id of an alias scope must be a StringAttr or a DistrinctAttr")


class MMRATagAttr(
    LLVMAttr,
    mnemonic="mmra_tag",
    record="LLVM_MMRATagAttr",
    syntax="`<` $prefix `` `:` `` $suffix `>`",
    has_alias=True,
):
    prefix = Parameter(STRING)
    suffix = Parameter(STRING)


# Type-based alias analysis


class TBAANodeAttr(LLVMAttr):
    """A root or a type descriptor."""


class TBAARootAttr(
    TBAANodeAttr,
    mnemonic="tbaa_root",
    record="LLVM_TBAARootAttr",
    syntax="(`<` struct(params)^ `>`)?",
    has_alias=True,
):
    id = OptionalParameter(STRING_ATTR)


class TBAAMemberAttr(LLVMAttr, mnemonic="tbaa_member", record="LLVM_TBAAMemberAttr", syntax="`<` params `>`"):
    type_desc = Parameter(create_attribute_kind(TBAANodeAttr), key="typeDesc")
    offset = Parameter(INT64)


_MEMBER: Final = create_attribute_kind(TBAAMemberAttr)
_MEMBERS: Final = ParameterKind[tuple[TBAAMemberAttr, ...]](
    lambda parser: tuple(parser.parse_comma_separated_list(lambda: _MEMBER.parse(parser), "{")),
    lambda printer, members: "{" + ", ".join([_MEMBER.format(printer, member) for member in members]) + "}",
    lambda parser: parser.token == "{",
    "::llvm::ArrayRef<TBAAMemberAttr>",
)


class TBAATypeDescriptorAttr(
    TBAANodeAttr, mnemonic="tbaa_type_desc", record="LLVM_TBAATypeDescriptorAttr", has_alias=True
):
    id = Parameter(STRING)
    members = Parameter(_MEMBERS)


class TBAATagAttr(LLVMAttr, mnemonic="tbaa_tag", record="LLVM_TBAATagAttr", has_alias=True):
    base_type = Parameter(create_attribute_kind(TBAATypeDescriptorAttr))
    access_type = Parameter(create_attribute_kind(TBAATypeDescriptorAttr))
    offset = Parameter(INT64)
    constant = Parameter(BOOLEAN, default=False)


# Loop annotations


class LoopAnnotationBase(LLVMAttr):
    """Stands for `LoopAnnotationAttr` in the attributes that it contains."""


_ANNOTATION: Final = create_attribute_kind(LoopAnnotationBase, "llvm.loop_annotation", "LoopAnnotationAttr")
_FUSED_LOCATION: Final = create_attribute_kind(FusedLoc)


class LoopVectorizeAttr(LLVMAttr, mnemonic="loop_vectorize", record="LoopVectorizeAttr", has_alias=True):
    disable = OptionalParameter(BOOL_ATTR)
    predicate_enable = OptionalParameter(BOOL_ATTR, key="predicateEnable")
    scalable_enable = OptionalParameter(BOOL_ATTR, key="scalableEnable")
    width = OptionalParameter(INTEGER_ATTR)
    followup_vectorized = OptionalParameter(_ANNOTATION, key="followupVectorized")
    followup_epilogue = OptionalParameter(_ANNOTATION, key="followupEpilogue")
    followup_all = OptionalParameter(_ANNOTATION, key="followupAll")


class LoopInterleaveAttr(LLVMAttr, mnemonic="loop_interleave", record="LoopInterleaveAttr", has_alias=True):
    count = Parameter(INTEGER_ATTR)


class LoopUnrollAttr(LLVMAttr, mnemonic="loop_unroll", record="LoopUnrollAttr", has_alias=True):
    disable = OptionalParameter(BOOL_ATTR)
    count = OptionalParameter(INTEGER_ATTR)
    runtime_disable = OptionalParameter(BOOL_ATTR, key="runtimeDisable")
    full = OptionalParameter(BOOL_ATTR)
    followup_unrolled = OptionalParameter(_ANNOTATION, key="followupUnrolled")
    followup_remainder = OptionalParameter(_ANNOTATION, key="followupRemainder")
    followup_all = OptionalParameter(_ANNOTATION, key="followupAll")


class LoopUnrollAndJamAttr(
    LLVMAttr, mnemonic="loop_unroll_and_jam", record="LoopUnrollAndJamAttr", has_alias=True
):
    disable = OptionalParameter(BOOL_ATTR)
    count = OptionalParameter(INTEGER_ATTR)
    followup_outer = OptionalParameter(_ANNOTATION, key="followupOuter")
    followup_inner = OptionalParameter(_ANNOTATION, key="followupInner")
    followup_remainder_outer = OptionalParameter(_ANNOTATION, key="followupRemainderOuter")
    followup_remainder_inner = OptionalParameter(_ANNOTATION, key="followupRemainderInner")
    followup_all = OptionalParameter(_ANNOTATION, key="followupAll")


class LoopLICMAttr(LLVMAttr, mnemonic="loop_licm", record="LoopLICMAttr", has_alias=True):
    disable = OptionalParameter(BOOL_ATTR)
    versioning_disable = OptionalParameter(BOOL_ATTR, key="versioningDisable")


class LoopDistributeAttr(LLVMAttr, mnemonic="loop_distribute", record="LoopDistributeAttr", has_alias=True):
    disable = OptionalParameter(BOOL_ATTR)
    followup_coincident = OptionalParameter(_ANNOTATION, key="followupCoincident")
    followup_sequential = OptionalParameter(_ANNOTATION, key="followupSequential")
    followup_fallback = OptionalParameter(_ANNOTATION, key="followupFallback")
    followup_all = OptionalParameter(_ANNOTATION, key="followupAll")


class LoopPipelineAttr(LLVMAttr, mnemonic="loop_pipeline", record="LoopPipelineAttr", has_alias=True):
    disable = OptionalParameter(BOOL_ATTR)
    initiationinterval = OptionalParameter(INTEGER_ATTR)


class LoopPeeledAttr(LLVMAttr, mnemonic="loop_peeled", record="LoopPeeledAttr", has_alias=True):
    count = OptionalParameter(INTEGER_ATTR)


class LoopUnswitchAttr(LLVMAttr, mnemonic="loop_unswitch", record="LoopUnswitchAttr", has_alias=True):
    partial_disable = OptionalParameter(BOOL_ATTR, key="partialDisable")


class LoopAnnotationAttr(
    LoopAnnotationBase, mnemonic="loop_annotation", record="LoopAnnotationAttr", has_alias=True
):
    disable_nonforced = OptionalParameter(BOOL_ATTR, key="disableNonforced")
    vectorize = OptionalParameter(create_attribute_kind(LoopVectorizeAttr))
    interleave = OptionalParameter(create_attribute_kind(LoopInterleaveAttr))
    unroll = OptionalParameter(create_attribute_kind(LoopUnrollAttr))
    unroll_and_jam = OptionalParameter(create_attribute_kind(LoopUnrollAndJamAttr), key="unrollAndJam")
    licm = OptionalParameter(create_attribute_kind(LoopLICMAttr))
    distribute = OptionalParameter(create_attribute_kind(LoopDistributeAttr))
    pipeline = OptionalParameter(create_attribute_kind(LoopPipelineAttr))
    peeled = OptionalParameter(create_attribute_kind(LoopPeeledAttr))
    unswitch = OptionalParameter(create_attribute_kind(LoopUnswitchAttr))
    must_progress = OptionalParameter(BOOL_ATTR, key="mustProgress")
    is_vectorized = OptionalParameter(BOOL_ATTR, key="isVectorized")
    start_loc = OptionalParameter(_FUSED_LOCATION, key="startLoc")
    end_loc = OptionalParameter(_FUSED_LOCATION, key="endLoc")
    parallel_accesses = Parameter(
        create_list_kind(create_attribute_kind(AccessGroupAttr)), default=(), key="parallelAccesses"
    )

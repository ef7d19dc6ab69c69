"""The ops of the memref dialect."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.memref import syntax, views
from pyopt.dialects.memref.verify import memory, view_like
from pyopt.dialects.utils.constants import materialize_arith_constant
from pyopt.dialects.utils.indices import DYNAMIC_INDEX_LIST
from pyopt.dialects.utils.reassociation import COLLAPSE_FORMAT, EXPAND_FORMAT
from pyopt.dialects.utils.shapes import get_element_type, get_memref_type
from pyopt.interfaces.offset_size_stride import OFFSETS_SIZES_STRIDES_FORMAT
from pyopt.interfaces.verification import verify_region_branch
from pyopt.ir.base import Type
from pyopt.ir.dictionary import DictionaryAttr
from pyopt.ir.opdef import OpDef, name_result_group
from pyopt.ir.registry import Dialect
from pyopt.ir.traits import Trait
from pyopt.ir.type_constraints import SameType, TypesMatchWith
from pyopt.ir.types import INDEX, MemRefType
from pyopt.ir.values import Value, get_types
from pyopt.syntax.format.definition import Format

DIALECT: Final = Dialect("memref", constant=materialize_arith_constant)

_CONVERSION: Final = "attr-dict `:` type($source) `to` type($result)"
_QUERY: Final = "$source `:` type($source) `->` type(results) attr-dict"
_ALLOCATION: Final = "`(` $dynamic_sizes `)` (`` `[` $symbol_operands^ `]`)? attr-dict `:` type($memref)"
_YIELD_TRAITS: Final = Trait.PURE | Trait.TERMINATOR | Trait.RETURN_LIKE

# Allocation

ALLOC: Final = OpDef(
    "memref.alloc", views.Alloc, syntax=_ALLOCATION, verify=memory.verify_alloc, result_names="alloc"
)
ALLOCA: Final = OpDef(
    "memref.alloca",
    views.Alloc,
    syntax=_ALLOCATION,
    verify=memory.verify_alloc,
    verify_context=memory.verify_alloca_context,
    result_names="alloca",
)
REALLOC: Final = OpDef(
    "memref.realloc",
    views.Realloc,
    syntax=f"$source (`(` $dynamic_size^ `)`)? {_CONVERSION}",
    verify=memory.verify_realloc,
)
DEALLOC: Final = OpDef("memref.dealloc", views.Dealloc, syntax="$memref attr-dict `:` type($memref)")
ALLOCA_SCOPE: Final = OpDef(
    "memref.alloca_scope",
    views.AllocaScope,
    traits=Trait.ALLOCATION_SCOPE | Trait.RECURSIVE_EFFECTS | Trait.NO_REGION_ARGUMENTS,
    syntax=syntax.ALLOCA_SCOPE,
    verify_regions=verify_region_branch,
    terminator="memref.alloca_scope.return",
)
ALLOCA_SCOPE_RETURN: Final = OpDef(
    "memref.alloca_scope.return",
    views.AllocaScopeReturn,
    traits=_YIELD_TRAITS,
    syntax="attr-dict ($values^ `:` type($values))?",
    parents="memref.alloca_scope",
)
GLOBAL: Final = OpDef(
    "memref.global",
    views.Global,
    traits=Trait.SYMBOL,
    syntax=Format(
        "($sym_visibility^)? (`constant` $constant^)? $sym_name `:` "
        "custom<Contents>($type, $initial_value) attr-dict",
        syntax.GLOBAL_CONTENTS,
    ),
    verify=memory.verify_global,
)
GET_GLOBAL: Final = OpDef(
    "memref.get_global",
    views.GetGlobal,
    traits=Trait.PURE,
    syntax="$name `:` type($result) attr-dict",
    verify_symbols=memory.verify_get_global_symbols,
)

# Access

LOAD: Final = OpDef(
    "memref.load",
    views.Load,
    syntax="$memref `[` $indices `]` attr-dict `:` type($memref)",
    rules=[
        TypesMatchWith("result", "memref", get_element_type, "result type matches element type of 'memref'")
    ],
    verify=memory.verify_load,
)
STORE: Final = OpDef(
    "memref.store",
    views.Store,
    syntax="$value `,` $memref `[` $indices `]` attr-dict `:` type($memref)",
    rules=[
        TypesMatchWith(
            "value", "memref", get_element_type, "type of 'value' matches element type of 'memref'"
        )
    ],
    verify=memory.verify_store,
)
COPY: Final = OpDef(
    "memref.copy",
    views.Copy,
    syntax="$source `,` $target attr-dict `:` type($source) `to` type($target)",
    verify=memory.verify_copy,
)
PREFETCH: Final = OpDef(
    "memref.prefetch", views.Prefetch, syntax=syntax.PREFETCH, verify=memory.verify_prefetch
)
ATOMIC_RMW: Final = OpDef(
    "memref.atomic_rmw",
    views.AtomicRMW,
    syntax="$kind $value `,` $memref `[` $indices `]` attr-dict "
    "`:` `(` type($value) `,` type($memref) `)` `->` type($result)",
    rules=[
        SameType("value", "result"),
        TypesMatchWith("value", "memref", get_element_type, "value type matches element type of memref"),
    ],
    verify=memory.verify_atomic_rmw,
)
GENERIC_ATOMIC_RMW: Final = OpDef(
    "memref.generic_atomic_rmw",
    views.GenericAtomicRMW,
    syntax=syntax.GENERIC_ATOMIC_RMW,
    rules=[
        TypesMatchWith("result", "memref", get_element_type, "result type matches element type of memref")
    ],
    verify_context=memory.verify_generic_atomic_rmw_context,
    terminator="memref.atomic_yield",
)
ATOMIC_YIELD: Final = OpDef(
    "memref.atomic_yield",
    views.AtomicYield,
    traits=_YIELD_TRAITS,
    syntax="$value attr-dict `:` type($value)",
    verify_context=memory.verify_atomic_yield_context,
    parents="memref.generic_atomic_rmw",
)
DMA_START: Final = OpDef(
    "memref.dma_start", views.DmaStart, syntax=syntax.DMA_START, verify=memory.verify_dma_start
)
DMA_WAIT: Final = OpDef(
    "memref.dma_wait",
    views.DmaWait,
    syntax="$tag `[` $tag_indices `]` `,` $num_elements attr-dict `:` type($tag)",
    verify=memory.verify_dma_wait,
)

# Queries


def _infer_metadata_types(operands: list[Value], attrs: DictionaryAttr) -> list[Type]:
    source = get_memref_type(operands[0])
    base: list[Type] = [MemRefType.get((), source.element, None, source.memory_space)]
    return base + [INDEX for _ in range(1 + 2 * source.rank)]


def _get_metadata_result_names(metadata: views.StridedMetadata) -> Sequence[str]:
    return ["base_buffer", "offset", *name_result_group("sizes", len(metadata.sizes)), "strides"]


DIM: Final = OpDef(
    "memref.dim",
    views.Dim,
    traits=Trait.NO_MEMORY_EFFECT,
    syntax="attr-dict $source `,` $index `:` type($source)",
    result_names="dim",
)
RANK: Final = OpDef(
    "memref.rank", views.Query, traits=Trait.PURE, syntax="$source attr-dict `:` type($source)"
)
EXTRACT_ALIGNED_POINTER_AS_INDEX: Final = OpDef(
    "memref.extract_aligned_pointer_as_index",
    views.Query,
    traits=Trait.PURE,
    syntax=_QUERY,
    result_names="intptr",
)
EXTRACT_STRIDED_METADATA: Final = OpDef(
    "memref.extract_strided_metadata",
    views.StridedMetadata,
    traits=Trait.PURE,
    syntax=_QUERY,
    infer=_infer_metadata_types,
    result_names=_get_metadata_result_names,
)

# View-like ops

ASSUME_ALIGNMENT: Final = OpDef(
    "memref.assume_alignment",
    views.AssumeAlignment,
    traits=Trait.PURE | Trait.SAME_OPERANDS_AND_RESULT_TYPE,
    syntax="$memref `,` $alignment attr-dict `:` type($memref)",
    verify=memory.verify_assume_alignment,
    result_names="assume_align",
)
DISTINCT_OBJECTS: Final = OpDef(
    "memref.distinct_objects",
    views.DistinctObjects,
    traits=Trait.PURE,
    syntax="$inputs attr-dict `:` type($inputs)",
    infer=lambda operands, _: get_types(operands),
    verify=memory.verify_distinct_objects,
)
CAST: Final = OpDef(
    "memref.cast",
    views.Cast,
    traits=Trait.PURE,
    syntax=f"$source {_CONVERSION}",
    verify=view_like.verify_memref_cast,
    result_names="cast",
)
MEMORY_SPACE_CAST: Final = OpDef(
    "memref.memory_space_cast",
    views.Cast,
    traits=Trait.PURE,
    syntax=f"$source {_CONVERSION}",
    verify=view_like.verify_memory_space_cast,
    result_names="memspacecast",
)
REINTERPRET_CAST: Final = OpDef(
    "memref.reinterpret_cast",
    views.ReinterpretCast,
    traits=Trait.PURE,
    syntax=Format(
        "$source `to` `offset` `` `:` custom<DynamicIndexList>($offsets, $static_offsets) "
        "`` `,` `sizes` `` `:` custom<DynamicIndexList>($sizes, $static_sizes) "
        f"`` `,` `strides` `` `:` custom<DynamicIndexList>($strides, $static_strides) {_CONVERSION}",
        DYNAMIC_INDEX_LIST,
    ),
    verify=view_like.verify_reinterpret_cast,
    result_names="reinterpret_cast",
)
SUBVIEW: Final = OpDef(
    "memref.subview",
    views.SubView,
    traits=Trait.PURE,
    syntax=Format(f"$source {OFFSETS_SIZES_STRIDES_FORMAT} {_CONVERSION}", DYNAMIC_INDEX_LIST),
    verify=view_like.verify_subview,
    result_names="subview",
)
RESHAPE: Final = OpDef(
    "memref.reshape",
    views.Reshape,
    traits=Trait.SPECULATABLE,
    syntax="$source `(` $shape `)` attr-dict `:` functional-type(operands, results)",
    verify=view_like.verify_reshape,
    result_names="reshape",
)
COLLAPSE_SHAPE: Final = OpDef(
    "memref.collapse_shape",
    views.CollapseShape,
    traits=Trait.PURE,
    syntax=COLLAPSE_FORMAT,
    verify=view_like.verify_collapse_shape,
    result_names="collapse_shape",
)
EXPAND_SHAPE: Final = OpDef(
    "memref.expand_shape",
    views.ExpandShape,
    traits=Trait.PURE,
    syntax=Format(EXPAND_FORMAT, DYNAMIC_INDEX_LIST),
    verify=view_like.verify_expand_shape,
    result_names="expand_shape",
)
TRANSPOSE: Final = OpDef(
    "memref.transpose",
    views.Transpose,
    traits=Trait.PURE,
    syntax=syntax.TRANSPOSE,
    verify=view_like.verify_transpose,
    result_names="transpose",
)
VIEW: Final = OpDef(
    "memref.view",
    views.ByteView,
    traits=Trait.PURE,
    syntax=f"$source `[` $byte_shift `]` `` `[` $sizes `]` {_CONVERSION}",
    verify=view_like.verify_byte_view,
    result_names="view",
)

"""The ops of the transform dialect. `pyopt.transforms.transform_interpreter` runs them."""

from typing import Final

from pyopt.dialects.transform import extensions, syntax, types, verify, verify_sequences, views
from pyopt.dialects.transform.syntax import SIGNATURE
from pyopt.dialects.utils.functions import FUNCTION_SYNTAX, FUNCTION_TRAITS
from pyopt.ir.opdef import OpDef, name_result_group
from pyopt.ir.registry import Dialect
from pyopt.ir.traits import Trait
from pyopt.syntax.format.definition import Format

DIALECT: Final = Dialect(
    "transform",
    definitions=types.DEFINITIONS,
    verify_attribute=verify.verify_attribute,
    unknown_type="unknown type mnemonic: {}",
    deferred_op_modules=extensions.find_op_modules(),
    select_op_modules=extensions.find_op_modules,
)


# Sequences

NAMED_SEQUENCE: Final = OpDef(
    "transform.named_sequence",
    views.NamedSequence,
    traits=FUNCTION_TRAITS,
    syntax=FUNCTION_SYNTAX,
    verify_context=verify.verify_sequence,
    verify_symbols=verify.verify_consume_annotations,
)
YIELD: Final = OpDef(
    "transform.yield", views.Yield, traits=Trait.TERMINATOR, syntax="operands attr-dict (`:` type($values)^)?"
)
INCLUDE: Final = OpDef(
    "transform.include",
    views.Include,
    syntax=f"$target `failures` `(` $failure_propagation_mode `)` `(` $arguments `)` {SIGNATURE}",
    verify_symbols=verify.verify_include,
)
SEQUENCE: Final = OpDef(
    "transform.sequence",
    views.Sequence,
    traits=Trait.RECURSIVE_EFFECTS,
    syntax=Format(
        "custom<SequenceOperands>($root, type($root), $extra_bindings, type($extra_bindings)) "
        "(`->` type($results)^)? `failures` `(` $failure_propagation_mode `)` attr-dict-with-keyword regions",
        syntax.SEQUENCE_OPERANDS,
    ),
    terminator=YIELD.name,
    default_dialect="transform",
    verify_context=verify_sequences.verify_sequence,
)
FOREACH: Final = OpDef(
    "transform.foreach",
    views.Foreach,
    traits=Trait.RECURSIVE_EFFECTS,
    syntax="$targets oilist(`with_zip_shortest` $with_zip_shortest) `:` type($targets) "
    "(`->` type($results)^)? $body attr-dict",
    terminator=YIELD.name,
    verify_context=verify_sequences.verify_foreach,
)
ALTERNATIVES: Final = OpDef(
    "transform.alternatives",
    views.Alternatives,
    traits=Trait.ISOLATED | Trait.RECURSIVE_EFFECTS,
    syntax="($scope^ `:` type($scope))? (`->` type($results)^)? attr-dict-with-keyword regions",
    terminator=YIELD.name,
    verify_context=verify_sequences.verify_alternatives,
)
FOREACH_MATCH: Final = OpDef(
    "transform.foreach_match",
    views.ForeachMatch,
    syntax=Format(
        "oilist(`restrict_root` $restrict_root | `flatten_results` $flatten_results) `in` $root "
        f"(`,` $forwarded_inputs^)? custom<MatchActionPairs>($matchers, $actions) {SIGNATURE}",
        syntax.MATCH_ACTION_PAIRS,
    ),
    verify=verify_sequences.verify_foreach_match,
    verify_symbols=verify_sequences.verify_match_action_pairs,
    result_names=lambda op: ["updated_root", *["yielded"] * len(op.forwarded_outputs)],
)
COLLECT_MATCHING: Final = OpDef(
    "transform.collect_matching",
    views.CollectMatching,
    syntax=f"$matcher `in` $root {SIGNATURE}",
    verify_symbols=verify_sequences.verify_collect_matching,
)

# Handle navigation

MATCH: Final = OpDef(
    "transform.structured.match",
    views.Match,
    syntax="(`ops` `{` $ops^ `}`)? (`interface` `{` $interface^ `}`)? (`attributes` $op_attrs^)? "
    "(`filter_result_type` `=` $filter_result_type^)? (`filter_operand_types` `=` $filter_operand_types^)? "
    f"`in` $target {SIGNATURE}",
)
GET_PARENT: Final = OpDef("transform.get_parent_op", views.GetParent, syntax=f"$target {SIGNATURE}")
GET_PRODUCER: Final = OpDef(
    "transform.get_producer_of_operand",
    views.GetProducer,
    syntax=f"$target `[` $operand_number `]` {SIGNATURE}",
)
GET_CONSUMERS: Final = OpDef(
    "transform.get_consumers_of_result",
    views.GetConsumers,
    syntax=f"$target `[` $result_number `]` {SIGNATURE}",
)
GET_DEFINING_OP: Final = OpDef(
    "transform.get_defining_op", views.GetDefiningOp, syntax=f"$target {SIGNATURE}"
)
_GET_VALUES: Final = Format(f"$target `[` {syntax.POSITION_LIST} `]` {SIGNATURE}", syntax.POSITIONS)
GET_OPERAND: Final = OpDef(
    "transform.get_operand", views.GetValues, syntax=_GET_VALUES, verify=verify.verify_position_list
)
GET_RESULT: Final = OpDef(
    "transform.get_result", views.GetValues, syntax=_GET_VALUES, verify=verify.verify_position_list
)
SELECT: Final = OpDef("transform.select", views.Select, syntax=f"$op_name `in` $target {SIGNATURE}")
REPLICATE: Final = OpDef(
    "transform.replicate",
    views.Replicate,
    syntax=Format(
        "`num` `(` $pattern `)` $handles attr-dict `:` type($pattern) `,` "
        "custom<SameTypes>(type($handles), type($replicated))",
        syntax.SAME_TYPES,
    ),
    verify=verify.verify_replicate,
)
CAST: Final = OpDef(
    "transform.cast", views.Navigation, syntax="$target attr-dict `:` type($target) `to` type($result)"
)
SPLIT_HANDLE: Final = OpDef(
    "transform.split_handle", views.SplitHandle, syntax=f"$handle {SIGNATURE}", verify=verify.verify_split
)
MERGE_HANDLES: Final = OpDef(
    "transform.merge_handles",
    views.MergeHandles,
    traits=Trait.SAME_OPERANDS_AND_RESULT_TYPE,
    syntax="(`deduplicate` $deduplicate^)? $handles attr-dict `:` type($result)",
)

# Parameters and predicates

PARAM_CONSTANT: Final = OpDef(
    "transform.param.constant", views.ParamConstant, syntax="$value attr-dict `->` type($param)"
)
NUM_ASSOCIATIONS: Final = OpDef(
    "transform.num_associations",
    views.NumAssociations,
    syntax=f"$handle {SIGNATURE}",
    verify=verify.verify_num_associations,
)
GET_TYPE: Final = OpDef(
    "transform.get_type", views.GetType, syntax=f"(`elemental` $elemental^)? $value {SIGNATURE}"
)
MATCH_OPERATION_EMPTY: Final = OpDef(
    "transform.match.operation_empty",
    views.OpPredicate,
    syntax="$operand_handle attr-dict `:` type($operand_handle)",
)
MATCH_OPERATION_NAME: Final = OpDef(
    "transform.match.operation_name",
    views.MatchOperationName,
    syntax="$operand_handle $op_names attr-dict `:` type($operand_handle)",
)
MATCH_PARAM_CMPI: Final = OpDef(
    "transform.match.param.cmpi",
    views.CompareParams,
    traits=Trait.SAME_TYPE_OPERANDS,
    syntax="$predicate $param `,` $reference attr-dict `:` type($param)",
)
ANNOTATE: Final = OpDef(
    "transform.annotate",
    views.Annotate,
    syntax="$target $name attr-dict (`=` $param^)? `:` type($target) (`,` type($param)^)?",
)

# Replacing ops


def _define_replacing_op[R: views.Replacing](name: str, view: type[R]) -> OpDef[R]:
    return OpDef(f"transform.structured.{name}", view, syntax=f"$target {SIGNATURE}")


_MORPH: Final = Format(
    "$target attr-dict `:` custom<UnaryFunctionType>(type($target), type($transformed))",
    syntax.UNARY_FUNCTION_TYPE,
)

GENERALIZE: Final = OpDef("transform.structured.generalize", views.Replacing, syntax=_MORPH)
SPECIALIZE: Final = OpDef("transform.structured.specialize", views.Replacing, syntax=_MORPH)
WINOGRAD_CONV: Final = _define_replacing_op("winograd_conv2d", views.WinogradConv)
DECOMPOSE_WINOGRAD: Final = _define_replacing_op("decompose_winograd_op", views.Replacing)


TILE_USING_FOR: Final = OpDef(
    "transform.structured.tile_using_for",
    views.Tile,
    syntax=Format(
        "$target `tile_sizes` custom<Sizes>($dynamic_sizes, $static_sizes, $scalable_sizes) "
        f"(`interchange` `=` $interchange^)? {SIGNATURE}",
        syntax.SCALABLE_SIZES,
    ),
    verify=verify.verify_tile,
    result_names=lambda tile: ["tiled_linalg_op", *name_result_group("loops", len(tile.loops))],
)

# Ops that simplify the regions of their target

_CLEANUP: Final = "`to` $target attr-dict `:` type($target)"

APPLY_CSE: Final = OpDef("transform.apply_cse", views.Cleanup, syntax=_CLEANUP)
APPLY_DCE: Final = OpDef("transform.apply_dce", views.Cleanup, syntax=_CLEANUP)
APPLY_PATTERNS: Final = OpDef(
    "transform.apply_patterns",
    views.ApplyPatterns,
    traits=Trait.GRAPH_REGIONS | Trait.NO_TERMINATOR | Trait.SINGLE_BLOCK,
    syntax="`to` $target $patterns attr-dict `:` type($target)",
    verify_context=verify.verify_pattern_descriptors,
)
CANONICALIZATION: Final = OpDef(
    "transform.apply_patterns.canonicalization", views.PatternDescriptor, syntax="attr-dict"
)
FOLD_TENSOR_EMPTY: Final = OpDef(
    "transform.apply_patterns.tensor.fold_tensor_empty", views.FoldTensorEmpty, syntax="attr-dict"
)

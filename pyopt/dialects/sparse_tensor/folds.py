"""The folds of the sparse_tensor dialect."""

from pyopt.dialects.sparse_tensor import ops, storage
from pyopt.dialects.sparse_tensor.encoding import get_level_shape
from pyopt.dialects.utils.shaped_patterns import fold_identity_cast
from pyopt.ir.attributes import get_index_attr
from pyopt.ir.types import DYNAMIC
from pyopt.rewrite.patterns import FOLDS, Folded

FOLDS.on(ops.CONVERT, ops.REINTERPRET_MAP, ops.REORDER_COO)(fold_identity_cast)


@FOLDS.on(ops.REINTERPRET_MAP)
def fold_reinterpret_round_trip(outer: ops.Reinterpret) -> Folded:
    inner = ops.REINTERPRET_MAP.defining(outer.source)
    return inner.source if inner is not None and inner.source.type is outer.result.type else None


@FOLDS.on(ops.LVL)
def fold_static_level_size(size: ops.LevelSize) -> Folded:
    level, shape = size.level.as_int, get_level_shape(size.tensor.type)
    if level is None or not 0 <= level < len(shape) or shape[level] == DYNAMIC:
        return None
    return get_index_attr(shape[level])


@FOLDS.on(ops.CRD_TRANSLATE)
def fold_permuting_translation(translate: ops.Translate) -> Folded:
    encoding = translate.encoder
    if encoding.is_identity:
        return translate.inputs
    map = encoding.dim_to_lvl if translate.direction is ops.DIM_TO_LVL else encoding.lvl_to_dim
    return map.permute(translate.inputs) if map is not None and map.is_permutation else None


@FOLDS.on(ops.CRD_TRANSLATE)
def fold_translate_round_trip(outer: ops.Translate) -> Folded:
    inner = ops.CRD_TRANSLATE.defining(outer.inputs[0])
    if inner is None or inner.direction is outer.direction or inner.results != outer.inputs:
        return None
    return inner.inputs if inner.encoder.dim_to_lvl is outer.encoder.dim_to_lvl else None


@FOLDS.on(storage.SPECIFIER_GET)
def fold_get_of_set(get: storage.GetSpecifier) -> Folded:
    specifier = get.specifier
    visited = set()  # the chain may be cyclic in a graph region
    while (earlier := storage.SPECIFIER_SET.defining(specifier)) is not None and specifier not in visited:
        if earlier.specifier_kind is get.specifier_kind and earlier.level is get.level:
            return earlier.value
        visited.add(specifier)
        specifier = earlier.specifier
    return None

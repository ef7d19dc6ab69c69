"""The folds of the tensor ops."""

from collections.abc import Sequence

from pyopt.dialects.tensor import ops, views
from pyopt.dialects.tensor.build import find_known_size
from pyopt.dialects.tensor.casts import fold_operand_casts
from pyopt.dialects.utils.reassociation import ReassociativeReshape
from pyopt.dialects.utils.shaped_patterns import fold_identity_cast, fold_rank, fold_reshape
from pyopt.dialects.utils.shapes import get_shaped_type, get_tensor_type, linearize_position
from pyopt.dialects.utils.static_values import get_constant_dim_index, to_fold_result
from pyopt.ir.attributes import FloatAttr, IntegerAttr
from pyopt.ir.base import Attribute
from pyopt.ir.elements import DenseElementsAttr, SparseElementsAttr
from pyopt.ir.op_fold_result import are_equal_indices, get_constant_int
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import FOLDS, IN_PLACE, Folded

FOLDS.on(ops.CAST)(fold_identity_cast)
FOLDS.on(ops.BITCAST)(fold_identity_cast)
FOLDS.on(ops.RANK)(fold_rank)
FOLDS.on(ops.COLLAPSE_SHAPE, ops.EXPAND_SHAPE)(fold_reshape)


def _get_constant(value: Value) -> Attribute | None:
    """Return the constant `value`, unless its attribute has another type, as for a quantized tensor."""
    constant = value.constant
    return constant if constant is not None and constant.get_value_type() in (value.type, None) else None


def _resize_splat(source: Value, result: Value) -> Attribute | None:
    """Return the splat constant of `source` with the static type of `result`, or None."""
    constant, type = _get_constant(source), get_shaped_type(result)
    if isinstance(constant, DenseElementsAttr) and constant.is_splat and type.is_static:
        return constant.reshape(type)
    return None


@FOLDS.on(ops.SPLAT)
def fold_splat(splat: views.Splat) -> Folded:
    constant, type = splat.input.constant, get_tensor_type(splat.result)
    if isinstance(constant, (IntegerAttr, FloatAttr)) and type.is_static:
        return DenseElementsAttr.from_attributes(type, [constant])
    return None


@FOLDS.on(ops.FROM_ELEMENTS)
def fold_from_elements(op: views.FromElements) -> Folded:
    constants: list[Attribute] = []
    for element in op.elements:
        constant = element.constant
        if constant is None:
            return None
        constants.append(constant)
    return DenseElementsAttr.from_attributes(get_tensor_type(op.result), constants)


@FOLDS.on(ops.CONCAT)
def fold_concat(concat: views.Concat) -> Folded:
    return fold_identity_cast(concat) if len(concat.inputs) == 1 else None


@FOLDS.on(ops.PAD)
def fold_pad(pad: views.Pad) -> Folded:
    """Fold a `pad` that preserves a static shape, unless its low padding shifts the elements."""
    if pad.nofold is not None or not get_tensor_type(pad.result).is_static:
        return None
    return None if any(get_constant_int(low) for low in pad.mixed_low) else fold_identity_cast(pad)


@FOLDS.on(ops.DIM)
def fold_dim(dim: views.Dim) -> Folded:
    index = get_constant_dim_index(dim.source, dim.index)
    if index is None:
        return None
    size = find_known_size(dim.source, index)
    return fold_operand_casts(dim) if size is None else to_fold_result(size)


def _get_constant_linear_index(tensor: Value, indices: Sequence[Value]) -> int | None:
    constants = [constant for index in indices if (constant := get_constant_int(index)) is not None]
    return (
        linearize_position(constants, get_tensor_type(tensor).shape)
        if len(constants) == len(indices)
        else None
    )


@FOLDS.on(ops.EXTRACT)
def fold_extract(extract: views.Extract) -> Folded:
    tensor = extract.tensor
    constant = _get_constant(tensor)
    if constant is not None and (splat := constant.get_splat_value()) is not None:
        return splat
    if isinstance(constant, (DenseElementsAttr, SparseElementsAttr)):
        position = _get_constant_linear_index(tensor, extract.indices)
        return None if position is None else constant.get_element(position)
    if (source := ops.FROM_ELEMENTS.defining(tensor)) is not None:
        position = _get_constant_linear_index(tensor, extract.indices)
        return None if position is None else source.op.operands[position]
    insert = ops.INSERT.defining(tensor)
    if insert is not None and all(get_constant_int(index) is not None for index in extract.indices):
        return insert.scalar if are_equal_indices(insert.indices, extract.indices) else None
    return None


@FOLDS.on(ops.INSERT)
def fold_insert(insert: views.Insert) -> Folded:
    scalar, dest = insert.scalar.constant, insert.dest.constant
    return dest if scalar is not None and dest is not None and dest.get_splat_value() is scalar else None


@FOLDS.on(ops.GATHER)
def fold_gather(gather: views.Gather) -> Folded:
    return _resize_splat(gather.source, gather.result)


@FOLDS.on(ops.EXTRACT_SLICE)
def fold_extract_slice(slice: views.ExtractSlice) -> Folded:
    source, type = slice.source, get_tensor_type(slice.result)
    if (splat := _resize_splat(source, slice.result)) is not None:
        return splat
    if source.type is type and slice.slice_parameters.is_full_slice(type.shape):
        return source
    insert = ops.INSERT_SLICE.defining(source)
    if (
        insert is not None
        and insert.source.type is type
        and insert.slice_parameters.is_same(slice.slice_parameters)
    ):
        return insert.source
    return None


@FOLDS.on(ops.INSERT_SLICE)
def fold_insert_slice(insert: views.InsertSlice) -> Folded:
    source, dest, parameters = insert.source, insert.dest, insert.slice_parameters
    if source.type is dest.type and parameters.is_full_slice(get_tensor_type(dest).shape):
        return source
    producer = ops.INSERT_SLICE.defining(dest)
    if (
        producer is not None
        and producer.source.type is source.type
        and producer.slice_parameters.is_same(parameters)
    ):
        insert.op.set_operand(1, producer.dest)
        return IN_PLACE
    extract = ops.EXTRACT_SLICE.defining(source)
    if extract is not None and extract.source is dest and extract.slice_parameters.is_same(parameters):
        return dest
    return dest if any(get_constant_int(size) == 0 for size in parameters.sizes) else None


def _is_size_of(value: Value, tensor: Value, index: int) -> bool:
    constant, dim = get_constant_int(value), ops.DIM.defining(value)
    if constant is not None:
        return constant == get_tensor_type(tensor).shape[index]
    return dim is not None and dim.source is tensor and get_constant_int(dim.index) == index


@FOLDS.on(ops.RESHAPE)
def fold_reshape_by_shape(reshape: views.Reshape) -> Folded:
    source = reshape.source
    if (splat := _resize_splat(source, reshape.result)) is not None:
        return splat
    if (producer := ops.RESHAPE.defining(source)) is not None:
        source_type, result_type = get_shaped_type(producer.source), get_shaped_type(reshape.result)
        if not (
            source_type.is_static
            and result_type.is_static
            and source_type.num_elements != result_type.num_elements
        ):
            reshape.op.set_operand(0, producer.source)
            return IN_PLACE
    type = get_shaped_type(source)
    if type is not reshape.result.type or not type.has_rank:
        return None
    if type.rank <= 1:
        return source
    shape = ops.FROM_ELEMENTS.defining(reshape.shape)
    if shape is not None and all(_is_size_of(size, source, dim) for dim, size in enumerate(shape.elements)):
        return source
    return None


@FOLDS.on(ops.COLLAPSE_SHAPE, ops.EXPAND_SHAPE)
def fold_reshaped_constant(reshape: ReassociativeReshape) -> Folded:
    constant = _get_constant(reshape.src)
    if isinstance(constant, DenseElementsAttr) and reshape.result_type.is_static:
        return constant.reshape(reshape.result_type)
    return None

"""Generated code that inserts entries into a sparse tensor, in the order of its levels."""

from pyopt.conversion.sparse_tensor.descriptor import LEVEL_SIZE, Descriptor
from pyopt.dialects.arith.ops import DIVUI
from pyopt.dialects.sparse_tensor.encoding import COMPRESSED, LOOSE_COMPRESSED
from pyopt.dialects.sparse_tensor.reencoding import may_exceed_width
from pyopt.dialects.sparse_tensor.storage_layout import COORDINATES, POSITIONS, VALUES
from pyopt.ir.types import DYNAMIC, INDEX, bit_width
from pyopt.ir.values import Value, get_types
from pyopt.transforms.sparse_tensor.builder import Builder
from pyopt.transforms.sparse_tensor.helper_functions import HelperFunctions


def _cast_to_index(b: Builder, value: Value, bound: int) -> Value:
    """Convert the unsigned `value`, which is below `bound`, to `index`."""
    may_look_negative = may_exceed_width(bound, bit_width(value.type) - 1)
    return b.zero_extend(value, INDEX) if may_look_negative else b.cast(value, INDEX)


def _insert_into_compressed_level(tensor: Descriptor, level: int, parent: Value, coordinate: Value) -> Value:
    """Return the position of `coordinate` under `parent`, appending it unless it is the last one there."""
    b, positions, stride = tensor.b, tensor.get_buffer(POSITIONS, level), tensor.get_stride(level)
    one = b.index(1)
    next_parent = b.add(parent, one)
    start, end = b.load(positions, parent), b.load(positions, next_parent)
    count = tensor.get_size(COORDINATES, level)
    stride_value = b.index(stride) if stride > 1 else None
    if stride_value is not None:
        count = b.binary(DIVUI, count, stride_value)
    last = b.subtract(
        _cast_to_index(b, end, tensor.type.num_elements + 1 if tensor.type.is_static else DYNAMIC), one
    )

    def compare_with_last() -> list[Value]:
        stored = b.load(
            tensor.get_buffer(COORDINATES, level),
            last if stride_value is None else b.multiply(last, stride_value),
        )
        size = tensor.encoding.get_level_shape(tensor.type.shape)[level]
        return [b.compare("eq", _cast_to_index(b, stored, size), coordinate)]

    def start_segment() -> list[Value]:
        if level > 0:
            b.store(b.cast(count, start.type), positions, parent)
        return [b.boolean(False)]

    def append_coordinate() -> list[Value]:
        b.store(b.cast(b.add(count, one), start.type), positions, next_parent)
        tensor.append(COORDINATES, level, coordinate)
        if level + 1 < tensor.encoding.lvl_rank:
            tensor.append_empty_subtree(level + 1)
        return [*tensor.fields, count]

    (is_present,) = b.build_if(b.compare("ult", start, end), compare_with_last, start_segment)
    if not tensor.encoding.levels[level].is_unique:
        is_present = b.boolean(False)
    *tensor.fields, position = b.build_if(is_present, lambda: [*tensor.fields, last], append_coordinate)
    return position


def _emit_insertion(tensor: Descriptor, coordinates: list[Value], value: Value) -> None:
    b = tensor.b
    position = b.index(0)
    for index, level in enumerate(tensor.encoding.levels):
        if level.has_positions:
            parent = b.multiply(position, 2) if level.format == LOOSE_COMPRESSED else position
            position = _insert_into_compressed_level(tensor, index, parent, coordinates[index])
        elif level.is_dense:
            position = b.add(b.multiply(tensor.get_size(LEVEL_SIZE, index), position), coordinates[index])
        else:
            tensor.append(COORDINATES, index, coordinates[index])
    if tensor.encoding.levels[-1].is_dense:
        b.store(value, tensor.get_buffer(VALUES), position)
    else:
        tensor.append(VALUES, -1, value)


def call_insertion(
    tensor: Descriptor, helpers: HelperFunctions, coordinates: list[Value], value: Value
) -> None:
    """Insert `value` at the level `coordinates`, with one function for each tensor type."""
    encoding, field_count = tensor.encoding, len(tensor.fields)
    levels = [str(level).translate(str.maketrans("(,", "__", ") ")) for level in encoding.levels]
    map = [] if encoding.is_identity else [encoding.dim_to_lvl.format_bare()]
    parts = [
        "_insert",
        *levels,
        *tensor.type.shape,
        *map,
        tensor.type.element,
        encoding.crd_width,
        encoding.pos_width,
    ]

    def emit_body(arguments: list[Value]) -> list[Value]:
        parameter = Descriptor(tensor.b, tensor.type, arguments[:field_count])
        _emit_insertion(parameter, arguments[field_count:-1], arguments[-1])
        return parameter.fields

    name, arguments = "_".join([str(part) for part in parts]), [*tensor.fields, *coordinates, value]
    tensor.fields = helpers.call(tensor.b, name, arguments, get_types(tensor.fields), emit_body)


def finish_insertions(tensor: Descriptor) -> None:
    """Give each parent that received no children an empty range, in place of its zero position."""
    for index, level in enumerate(tensor.encoding.levels):
        if index > 0 and level.format == COMPRESSED:
            _fill_position_gaps(
                tensor.b, tensor.get_buffer(POSITIONS, index), tensor.get_size(POSITIONS, index)
            )


def _fill_position_gaps(b: Builder, positions: Value, count: Value) -> None:
    def fill_gap(index: Value, previous: list[Value]) -> list[Value]:
        def repeat_previous() -> list[Value]:
            b.store(previous[0], positions, index)
            return previous

        position = b.load(positions, index)
        return b.build_if(
            b.compare("eq", position, b.zero(position.type)), repeat_previous, lambda: [position]
        )

    zero, one = b.indices([0, 1])
    b.build_for(one, count, 1, [b.load(positions, zero)], fill_gap)

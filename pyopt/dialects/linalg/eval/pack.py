"""Evaluators for `pack` and `unpack`."""

from pyopt.dialects.linalg.pack import PACK, UNPACK, Pack, PackLike, Unpack
from pyopt.interp.arrays import Array, format_shape
from pyopt.interp.errors import ShapeMismatch, UndefinedBehavior
from pyopt.interp.interpreter import Interpreter, register_evaluator
from pyopt.ir.values import Value


class _PackLayout:
    """`infer_padded_shape` is the unpacked shape rounded up to full tiles; `split_shape` has each tile
    dimension after its outer dimension.

    `order` permutes `split_shape` into the packed shape.
    """

    def __init__(self, interpreter: Interpreter, view: PackLike, unpacked: Value, packed: Value) -> None:
        sizes, shape = interpreter.get_integers(view.tiles), interpreter.get_shape(packed)
        if min(sizes, default=1) <= 0:
            raise UndefinedBehavior("has a tile size that is not positive")
        tiles = dict(zip(view.inner_dims_pos.values, sizes))
        expected = view.infer_packed_shape(interpreter.get_shape(unpacked), sizes)
        tiled = [position for position, dim in enumerate(view.outer_order) if dim in tiles]
        if any(
            size < min_size if dim in tiled else size != min_size
            for dim, (size, min_size) in enumerate(zip(shape, expected))
        ):
            constraints = [(packed, dim, size) for dim, size in enumerate(expected)]
            for size, dim in zip(shape, view.outer_order):
                constraints.append((unpacked, dim, size * tiles.get(dim, 1)))
            raise ShapeMismatch(
                f"needs the packed shape {format_shape(expected)}, not {format_shape(shape)}", *constraints
            )
        self.padded_shape: list[int] = []
        self.split_shape: list[int] = []
        starts = []
        for dim in range(len(view.outer_order)):
            count = shape[view.outer_order.index(dim)]
            starts.append(len(self.split_shape))
            self.padded_shape.append(count * tiles.get(dim, 1))
            self.split_shape += [count, tiles[dim]] if dim in tiles else [count]
        self.order = [starts[dim] for dim in view.outer_order] + [starts[dim] + 1 for dim in tiles]
        self.unpadded_slices = tuple([slice(size) for size in interpreter.get_shape(unpacked)])


@register_evaluator(PACK)
def evaluate_pack(pack: Pack, interpreter: Interpreter) -> Array:
    layout, source = (
        _PackLayout(interpreter, pack, pack.source, pack.dest),
        interpreter.get_array(pack.source),
    )
    if source.shape != tuple(layout.padded_shape):
        if pack.padding_value is None:
            constraints = [(pack.source, dim, size) for dim, size in enumerate(layout.padded_shape)]
            raise ShapeMismatch("has partial tiles, but no padding value", *constraints)
        source = (
            interpreter.get_array(pack.padding_value)
            .broadcast(layout.padded_shape)
            .with_elements(layout.unpadded_slices, source)
        )
    return source.reshape(layout.split_shape).transpose(layout.order)


@register_evaluator(UNPACK)
def evaluate_unpack(unpack: Unpack, interpreter: Interpreter) -> Array:
    layout = _PackLayout(interpreter, unpack, unpack.dest, unpack.source)
    inverse = sorted(range(len(layout.order)), key=layout.order.__getitem__)
    return (
        interpreter.get_array(unpack.source)
        .transpose(inverse)
        .reshape(layout.padded_shape)[layout.unpadded_slices]
        .drop_empty_mask()
    )

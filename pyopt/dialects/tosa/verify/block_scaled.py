"""The verifiers of the ops on microscaling formats, in which a block of elements shares one scale."""

from pyopt.dialects.tosa import views
from pyopt.dialects.tosa.inference import infer_shapes
from pyopt.dialects.tosa.utils import get_element, get_first_static, get_shape, get_sizes
from pyopt.dialects.tosa.verify.common import are_different, format_sizes
from pyopt.ir.types import DYNAMIC, are_shapes_compatible, are_sizes_compatible

type BlockScaledCast = views.CastFromBlockScaled | views.CastToBlockScaled


def verify_block_scaled_matmul(op: views.BlockScaledMatMul) -> None:
    a, b = get_element(op.a_data), get_element(op.b_data)
    if a is not b:
        raise op.error(f"expect A_data and B_data to have same element type, got '{a}' and '{b}'")
    sizes = dict.fromkeys("NHCDWS", DYNAMIC)
    labels = {"N": "batch", "D": "batch", "H": "height", "W": "width", "C": "channels", "S": "C/block_size"}
    for field, value, letters in zip(op.schema.operands, op.op.operands, ("NHC", "NHS", "DWC", "DWS")):
        for letter, size in zip(letters, get_sizes(value, 3)):
            if are_different(sizes[letter], size):
                raise op.error(
                    f"expected {labels[letter]} of {field.name} to match size {sizes[letter]}, got {size}"
                )
            sizes[letter] = get_first_static(sizes[letter], size)
    if sizes["D"] != 1 and are_different(sizes["D"], sizes["N"]):
        raise op.error(
            f"expect B matrix batch size to be broadcast compatible with A, got D={sizes['D']} vs "
            f"N={sizes['N']}"
        )
    channel_count, block_size = sizes["C"], op.block_size.value
    if channel_count != DYNAMIC:
        if channel_count % block_size:
            raise op.error(
                f"expect C to be a multiple of block size, got C={channel_count}, block_size={block_size}"
            )
        if are_different(channel_count // block_size, sizes["S"]):
            raise op.error(
                f"expect scale operands dimension 2 to equal C/block_size "
                f"({channel_count}/{block_size}), got {sizes['S']}"
            )
    [expected], actual = infer_shapes(op.op), get_shape(op.output_data)
    if expected is not None and actual is not None and not are_sizes_compatible(expected, actual):
        raise op.error(
            f"expected output shape {format_sizes(actual)} to be compatible with expected output "
            f"shape {format_sizes(expected)}"
        )


def verify_block_scaled_cast(op: BlockScaledCast) -> None:
    input, output, block_size = op.input_data, op.output_data, op.block_size.value
    if not are_shapes_compatible(input.type, output.type):
        raise op.error(
            f"require compatible shapes for input_data ('{input.type}') and output_data ('{output.type}')"
        )
    size = get_sizes(input, 1)[-1]
    if size != DYNAMIC and size % block_size:
        raise op.error(
            f"expect last dimension of input_data ({size}) to be divisible by block_size ({block_size})"
        )
    if isinstance(op, views.CastFromBlockScaled):
        side, data, scale = "input", input, op.input_scale
    else:
        side, data, scale = "output", output, op.output_scale
    data_shape, scale_shape = get_shape(data), get_shape(scale)
    if data_shape is None or scale_shape is None:
        return
    if not are_sizes_compatible(data_shape[:-1], scale_shape[:-1]):
        raise op.error(
            f"require compatible shapes for {side}_data ('{data.type}') and {side}_scale ('{scale.type}') "
            "except for the last dimension"
        )
    if data_shape[-1] != DYNAMIC and are_different(expected := data_shape[-1] // block_size, scale_shape[-1]):
        raise op.error(
            f"expect last dimension of {side}_scale ({scale_shape[-1]}) to be equal to last dimension of "
            f"{side}_data / block_size ({expected})"
        )

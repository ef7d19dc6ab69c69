"""Write ResNet-18 with seeded weights as IR: `python benchmarks/resnet_model.py > resnet18.mlir`.

The IR has the form that torch-mlir exports: named convolutions, and a `linalg.generic` for each step of a
batch normalization.
"""

from typing import NamedTuple

import numpy as np

IMAGE_SHAPE = (1, 3, 224, 224)


def format_tensor_type(shape) -> str:
    return f"tensor<{''.join(f'{size}x' for size in shape)}f32>"


class Tensor(NamedTuple):
    name: str
    shape: tuple[int, ...]

    @property
    def type(self) -> str:
        return format_tensor_type(self.shape)


class Layer(NamedTuple):
    """`result` is PyTorch's `function` of `operands`, which are tensors, arrays and numbers."""

    result: Tensor
    function: str
    operands: tuple


class ResNet:
    """The IR of the function `@forward`, and `layers` that describe the same computation."""

    def __init__(self, seed=0):
        self.rng = np.random.default_rng(seed)
        self.lines = []
        self.resources = []
        self.layers = []
        self.image = Tensor("%image", IMAGE_SHAPE)
        x = self.add_max_pool(self.add_relu(self.add_convolution(self.image, 64, 7, 2)))
        for filter_count, stride in (64, 1), (128, 2), (256, 2), (512, 2):
            x = self.add_residual_block(self.add_residual_block(x, filter_count, stride), filter_count, 1)
        self.scores = self.add_classifier(x)

    def format_function(self) -> str:
        header = f"func.func @forward(%image: {self.image.type}) -> {self.scores.type} {{"
        return "\n".join([header, *self.lines, f"return {self.scores.name} : {self.scores.type}", "}\n"])

    def format_resources(self) -> str:
        return "{-# dialect_resources: { builtin: { " + ", ".join(self.resources) + " } } #-}\n"

    def generate_normal(self, shape, fan_in=1):
        return self.rng.standard_normal(shape, np.float32) / np.float32(fan_in**0.5)

    def define(self, text, shape=()):
        """Append the op `text`, in which RESULT stands for the tensor type of `shape`."""
        result = Tensor(f"%t{len(self.lines)}", tuple(shape))
        self.lines.append(f"{result.name} = {text.replace('RESULT', result.type)}")
        return result

    def record_layer(self, result, function, *operands):
        self.layers.append(Layer(result, function, operands))
        return result

    def define_weights(self, values):
        key = f"w{len(self.resources)}"
        self.resources.append(f'{key}: "0x04000000{values.tobytes().hex().upper()}"')
        return self.define(f"arith.constant dense_resource<{key}> : RESULT", values.shape)

    def define_filled_tensor(self, shape, number="0.0"):
        empty, scalar = (
            self.define("tensor.empty() : RESULT", shape),
            self.define(f"arith.constant {number} : f32"),
        )
        return self.define(
            f"linalg.fill ins({scalar.name} : f32) outs({empty.name} : RESULT) -> RESULT", shape
        )

    def define_padded_tensor(self, x, amount, number):
        scalar, sides = self.define(f"arith.constant {number} : f32"), f"[0, 0, {amount}, {amount}]"
        body = f"{{ ^bb0(%a: index, %b: index, %c: index, %d: index): tensor.yield {scalar.name} : f32 }}"
        shape = [*x.shape[:2], *(size + 2 * amount for size in x.shape[2:])]
        return self.define(f"tensor.pad {x.name} low{sides} high{sides} {body} : {x.type} to RESULT", shape)

    def define_window_op(self, op, x, window, channel_count, stride, number="0.0"):
        image = self.define_padded_tensor(x, window.shape[-1] // 2, number)
        init = self.define_filled_tensor(
            [1, channel_count, *(size // stride for size in x.shape[2:])], number
        )
        steps = f"{{dilations = dense<1> : vector<2xi64>, strides = dense<{stride}> : vector<2xi64>}}"
        operands = (
            f"ins({image.name}, {window.name} : {image.type}, {window.type}) outs({init.name} : RESULT)"
        )
        return self.define(f"linalg.{op} {steps} {operands} -> RESULT", init.shape)

    def define_generic_op(self, body, *inputs):
        """Append a `linalg.generic`. Each of `inputs` has the shape of the first, or only its channels."""
        shape = inputs[0].shape
        loops = ", ".join(f"d{dim}" for dim in range(len(shape)))
        used = [loops if input.shape == shape else "d1" for input in inputs] + [loops]
        maps = ", ".join(f"affine_map<({loops}) -> ({dims})>" for dims in used)
        kinds = ", ".join(['"parallel"'] * len(shape))
        names, types = ", ".join(input.name for input in inputs), ", ".join(input.type for input in inputs)
        arguments = ", ".join(f"%{name}: f32" for name in "abc"[: len(used)])
        init = self.define("tensor.empty() : RESULT", shape)
        return self.define(
            f"linalg.generic {{indexing_maps = [{maps}], iterator_types = [{kinds}]}} ins({names} : {types}) "
            f"outs({init.name} : RESULT) {{ ^bb0({arguments}): {body} linalg.yield %r : f32 }} -> RESULT",
            shape,
        )

    def add_convolution(self, x, filter_count, size, stride):
        weights = self.generate_normal((filter_count, x.shape[1], size, size), x.shape[1] * size * size)
        y = self.define_window_op("conv_2d_nchw_fchw", x, self.define_weights(weights), filter_count, stride)
        return self.add_batch_norm(self.record_layer(y, "conv2d", x, weights, None, stride, size // 2))

    def add_batch_norm(self, x):
        offsets = np.array([[-0.5], [0.5], [0.5], [-0.5]], np.float32)
        mean, variance, scale, bias = self.rng.random((4, x.shape[1]), np.float32) + offsets
        root = "%e = arith.constant 1.0e-5 : f32 %s = arith.addf %a, %e : f32 %r = math.rsqrt %s : f32"
        factor = self.define_generic_op(root, self.define_weights(variance))
        steps = [("subf", self.define_weights(mean)), ("mulf", factor)]
        steps += [("mulf", self.define_weights(scale)), ("addf", self.define_weights(bias))]
        y = x
        for op, operand in steps:
            y = self.define_generic_op(f"%r = arith.{op} %a, %b : f32", y, operand)
        return self.record_layer(y, "nn.functional.batch_norm", x, mean, variance, scale, bias)

    def add_relu(self, x):
        body = "%z = arith.constant 0.0 : f32 %p = arith.cmpf ugt, %a, %z : f32 "
        return self.record_layer(
            self.define_generic_op(body + "%r = arith.select %p, %a, %z : f32", x), "relu", x
        )

    def add_residual_block(self, x, filter_count, stride):
        y = self.add_relu(self.add_convolution(x, filter_count, 3, stride))
        y = self.add_convolution(y, filter_count, 3, 1)
        skip = x if stride == 1 else self.add_convolution(x, filter_count, 1, stride)
        total = self.define_generic_op("%r = arith.addf %a, %b : f32", y, skip)
        return self.add_relu(self.record_layer(total, "add", y, skip))

    def add_max_pool(self, x):
        window = self.define("tensor.empty() : RESULT", (3, 3))
        y = self.define_window_op("pooling_nchw_max", x, window, x.shape[1], 2, "0xFF800000")
        return self.record_layer(y, "max_pool2d", x, 3, 2, 1)

    def add_classifier(self, x):
        zeros = self.define_filled_tensor(x.shape[:2])
        operands = f"ins({x.name} : {x.type}) outs({zeros.name} : RESULT)"
        sums = self.define(f"linalg.reduce {{ arith.addf }} {operands} dimensions = [2, 3]", zeros.shape)
        means = self.define_generic_op("%n = arith.constant 49.0 : f32 %r = arith.divf %a, %n : f32", sums)
        self.record_layer(means, "mean", x, (2, 3))
        weights = self.generate_normal((512, 1000), 512)
        matrix, zeros = self.define_weights(weights), self.define_filled_tensor((1, 1000))
        operands = (
            f"ins({means.name}, {matrix.name} : {means.type}, {matrix.type}) outs({zeros.name} : RESULT)"
        )
        return self.record_layer(
            self.define(f"linalg.matmul {operands} -> RESULT", zeros.shape), "matmul", means, weights
        )


if __name__ == "__main__":
    network = ResNet()
    print(network.format_function(), network.format_resources(), sep="", end="")

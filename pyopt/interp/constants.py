"""Conversion of attributes to arrays, and placeholder values for elided resources."""

from math import prod
from zlib import crc32

import numpy as np

from pyopt.interp.arrays import Array, Shape, get_static_shape
from pyopt.interp.codecs import Codec, ComplexCodec, FloatCodec, get_codec
from pyopt.interp.errors import UnsupportedError
from pyopt.ir.attributes import ArrayAttr, FloatAttr, IntegerAttr
from pyopt.ir.base import Attribute, Type
from pyopt.ir.elements import DenseElementsAttr, DenseResourceAttr, SparseElementsAttr, get_element_byte_size


def is_elided(attr: Attribute) -> bool:
    return isinstance(attr, DenseResourceAttr) and not attr.resource.is_defined


def convert_attribute(attr: Attribute, type: Type) -> Array:
    """Return the run-time value of the constant `attr` of `type`."""
    codec, shape = get_codec(type), get_static_shape(type)
    if isinstance(attr, IntegerAttr):
        return Array(codec.from_numbers(np.array(attr.value, object)))
    if isinstance(attr, FloatAttr):
        return Array(codec.from_values(attr.bits))
    if isinstance(attr, ArrayAttr) and isinstance(codec, ComplexCodec):
        return Array(
            codec.from_parts(*[convert_attribute(part, codec.part.type).data for part in attr.items])
        )
    if isinstance(attr, DenseElementsAttr):
        stored = Array(codec.from_bytes(attr.get_stored_bytes()))
        return stored[0].broadcast(shape) if attr.is_splat else stored.reshape(shape)
    if isinstance(attr, SparseElementsAttr) and (dense := attr.to_dense()) is not None:
        return convert_attribute(dense, type)
    if isinstance(attr, DenseResourceAttr):
        raw = attr.resource.get_data()
        if raw is None:
            return generate_placeholder(attr.resource.name, shape, codec)
        if len(raw) != prod(shape) * get_element_byte_size(codec.type):
            raise UnsupportedError(f"has a resource of {len(raw)} bytes, which does not fill '{type}'")
        return Array(codec.from_bytes(raw).reshape(shape))
    raise UnsupportedError("has a kind of value that cannot be run")


def create_generator(name: str, seed: int = 0) -> np.random.Generator:
    """Return a random number generator that is determined by `name` and `seed`."""
    return np.random.default_rng(crc32(name.encode(errors="replace"), seed))


def generate_placeholder(name: str, shape: Shape, codec: Codec) -> Array:
    """Generate weights of `shape` that keep the activations of a network finite.

    Weights of rank 1 are positive, since they may be variances. Others are scaled down by their fan-in.
    """
    random = create_generator(name)
    if not isinstance(codec, (FloatCodec, ComplexCodec)):
        return Array(codec.from_numbers(random.integers(0, 4, shape)))
    numbers = random.random(shape, np.float32) - np.float32(0.5)
    if sum([size > 1 for size in shape]) <= 1:
        return Array(codec.from_numbers(numbers + 1))
    return Array(codec.from_numbers(numbers * (12 / max(prod(shape[1:]), 1)) ** 0.5))

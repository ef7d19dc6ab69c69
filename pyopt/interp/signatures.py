"""How the signature of a function corresponds to the one that it has after bufferization."""

from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import Final

from pyopt.interp.buffers import get_required_layout
from pyopt.ir.base import Type
from pyopt.ir.types import BaseMemRefType, FunctionType, MemRefType, RankedTensorType, ShapedType, TensorType

_MAX_ALIAS_CHOICES: Final = 1024


class SignatureMapping:
    """The original signature, with some results moved into arguments. `type` still has its tensors.

    `result_arguments[i]` is the argument that holds the original result `i` after the call, or None if that
    is still returned. An argument beyond the original ones is an out-parameter.
    """

    def __init__(self, original: FunctionType, result_arguments: Sequence[int | None]) -> None:
        self.result_arguments = result_arguments
        self.out_parameters = [
            index
            for index, argument in enumerate(result_arguments)
            if argument is not None and argument >= len(original.inputs)
        ]  # the original result of each
        self.type = FunctionType.get(
            [*original.inputs, *[original.results[index] for index in self.out_parameters]],
            [type for type, argument in zip(original.results, result_arguments) if argument is None],
        )

    def is_bufferized_as(self, actual: FunctionType) -> bool:
        """Return whether `actual` is `type` with some tensors replaced by memrefs."""
        input_count = len(self.type.inputs) - len(self.out_parameters)
        old_types, new_types = [*self.type.inputs, *self.type.results], [*actual.inputs, *actual.results]
        return (
            len(actual.inputs) == len(self.type.inputs)
            and len(old_types) == len(new_types)
            and all(
                old is new or (_has_same_elements(old, new) and (index >= input_count or _is_tensor(old)))
                for index, (old, new) in enumerate(zip(old_types, new_types))
            )
        )


def has_encoding(type: Type) -> bool:
    """Return whether `type` is a tensor with an encoding, which is taken to make it sparse."""
    return isinstance(type, RankedTensorType) and type.encoding is not None


def _is_tensor(type: Type) -> bool:
    return isinstance(type, TensorType)


def _is_strided(type: Type) -> bool:
    """Return whether `type` is a dense tensor, or a memref whose layout has strides."""
    if isinstance(type, MemRefType) and type.layout is not None:
        return get_required_layout(type) is not None
    return isinstance(type, (BaseMemRefType, TensorType)) and not has_encoding(type)


def _has_same_elements(old: Type, new: Type) -> bool:
    if not (_is_strided(old) and _is_strided(new)):
        return False
    assert isinstance(old, ShapedType) and isinstance(new, ShapedType)
    return (old.element, old.has_rank, old.shape) == (new.element, new.has_rank, new.shape)


def iterate_mappings(original: FunctionType) -> Iterator[SignatureMapping]:
    """Yield the mappings that bufferization may have applied to `original`, starting with the identity.

    A result may be dropped because it is an argument, and the other buffers may become out-parameters.
    """
    choices = [
        [None, *[index for index, input in enumerate(original.inputs) if _has_same_elements(input, result)]]
        for result in original.results
    ]
    for aliases in islice(product(*choices), _MAX_ALIAS_CHOICES):
        buffers = [
            index
            for index, type in enumerate(original.results)
            if aliases[index] is None and _is_strided(type)
        ]
        static_buffers = [
            index
            for index in buffers
            if isinstance(type := original.results[index], ShapedType) and type.is_static
        ]
        for moved in dict.fromkeys([(), tuple(buffers), tuple(static_buffers)]):
            arguments = dict(zip(moved, range(len(original.inputs), len(original.inputs) + len(moved))))
            yield SignatureMapping(
                original, [arguments.get(index, alias) for index, alias in enumerate(aliases)]
            )

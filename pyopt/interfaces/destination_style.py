"""Destination-style ops: each tensor result is an updated version of one operand, its init."""

from typing import Final

from pyopt.interfaces.interface import Interface
from pyopt.interfaces.operand_semantics import is_on_buffers, is_on_tensors
from pyopt.ir.values import Result, Value
from pyopt.ir.view import View


class DestinationStyle(View):
    """An op whose inits are the operands in `get_init_range()`. All other operands are inputs."""

    def get_init_range(self) -> tuple[int, int]:
        """Return the start and stop index of the inits among the operands."""
        raise NotImplementedError

    @property
    def init_values(self) -> list[Value]:
        start, stop = self.get_init_range()
        return self.op.operands[start:stop]

    @property
    def input_values(self) -> list[Value]:
        start, stop = self.get_init_range()
        return self.op.operands[:start] + self.op.operands[stop:]

    def is_init(self, operand_index: int) -> bool:
        start, stop = self.get_init_range()
        return start <= operand_index < stop

    def get_tied_init(self, result: Result) -> Value:
        return self.op.operands[self.get_init_range()[0] + result.index]

    @property
    def is_on_tensors(self) -> bool:
        """Whether it has a tensor operand and no memref."""
        return is_on_tensors(self.op)

    @property
    def is_on_buffers(self) -> bool:
        """Whether it has a memref operand and no tensor."""
        return is_on_buffers(self.op)


DESTINATION_STYLE: Final = Interface("destination_style", DestinationStyle)

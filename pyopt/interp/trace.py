"""The observable behavior of one run, and the interface of whatever produces it."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Final

import numpy as np

from pyopt.interp.arrays import Array, Shape, join_arrays
from pyopt.interp.errors import UnsupportedError
from pyopt.interp.inputs import TestCase
from pyopt.interp.printing import Fragment
from pyopt.interp.signatures import SignatureMapping
from pyopt.ir.base import Type
from pyopt.ir.operation import Operation
from pyopt.ir.types import NONE

_PRINTED_LAYOUT: Final = re.compile(r"(?<= rank = )(\d+) offset = -?\d+( sizes = \[.*?\]) strides = \[.*?\]")


class Observation:
    """One observed value: an `Array`, a description of a non-numeric value, or None if it is undefined."""

    __slots__ = ("type", "value")

    def __init__(self, value: Array | str | None, type: Type = NONE) -> None:
        self.value = value
        self.type = type


def remove_printed_layouts(text: str) -> str:
    """Return `text` without the offsets and strides of printed memrefs, which a transformation may change."""
    return _PRINTED_LAYOUT.sub(r"\1\2", text)


class Trace:
    """What one run took and gave."""

    def __init__(self, inputs: Sequence[Observation]) -> None:
        self.inputs = inputs
        self.results: list[Observation] = []
        self.arguments: dict[int, Observation] = {}  # the final contents of the buffers
        self.call_arguments: dict[str, Observation] = {}  # those of external calls, by description
        self.calls: list[str] = []
        self.printed: list[Fragment] = []
        self.global_names: set[str] = set()  # the globals that the run may have written
        self.called_functions: set[Operation] = set()
        self.steps = 0
        self.has_non_finite_sum = False
        self.uses_addresses = False
        self.elided_op: Operation | None = None
        self.leaked_op: Operation | None = None  # the first whose allocation is neither freed nor returned

    def read_global(self, name: str, expected: Observation | None) -> Observation | None:
        """Return the final value of the mutable global `name`, in the form of `expected`, if there is one."""
        return None

    def get_result_shape(self, index: int) -> Shape:
        value = self.results[index].value
        if not isinstance(value, Array):
            raise UnsupportedError(f"has an out-parameter for result {index}, which is undefined")
        return value.shape

    def get_original_results(self, mapping: SignatureMapping) -> list[Observation]:
        results = iter(self.results)
        return [
            next(results) if index is None else self.arguments[index] for index in mapping.result_arguments
        ]

    def collect_effects(self) -> dict[str, Observation]:
        """Return the external calls and the printed output, by description."""
        text = "".join([fragment if isinstance(fragment, str) else "#" for fragment in self.printed])
        effects = {
            "the list of external calls": Observation(", ".join(self.calls)),
            "the printed text": Observation(remove_printed_layouts(text)),
        }
        numbers: dict[Type, list[Array]] = {}
        for fragment in self.printed:
            if not isinstance(fragment, str):
                numbers.setdefault(fragment[1], []).append(fragment[0])
        for type, scalars in numbers.items():
            effects[f"the list of printed {type} numbers"] = Observation(join_arrays(np.stack, scalars), type)
        return effects


class Executor(ABC):
    """Runs one version of a function, whose signature is related to the original one by `mapping`."""

    is_native = False

    def __init__(self, mapping: SignatureMapping) -> None:
        self.mapping = mapping
        self.steps = 0  # of all runs so far, including those that failed

    @abstractmethod
    def run(self, test_case: TestCase, reference: Trace | None, tracks_error: bool) -> Trace:
        """Run on the inputs of `reference`. Without one, generate them from `test_case`.

        Raise InterpreterError if the function does not finish.
        """

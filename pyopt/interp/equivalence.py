"""Checking a function against its earlier version, in the interpreter or else as native code."""

from collections.abc import Callable, Sequence
from typing import Final, Protocol

from pyopt.interp.arrays import Array
from pyopt.interp.differential import AFTER, DIFFERENT, EQUIVALENT, UNCHECKED, CheckResult, DifferentialTest
from pyopt.interp.errors import UnsupportedError
from pyopt.interp.inputs import TestCaseGenerator
from pyopt.interp.interpreter import Budget, Program, get_function_type
from pyopt.interp.signatures import SignatureMapping, iterate_mappings
from pyopt.interp.trace import Executor
from pyopt.interp.tracing_interpreter import InterpretedFunction
from pyopt.ir.attributes import SymbolRefAttr
from pyopt.ir.equivalence import compute_op_key
from pyopt.ir.operation import Operation
from pyopt.ir.symbol_table import get_symbol_name
from pyopt.ir.traits import Trait

__all__ = [
    "DIFFERENT", "EQUIVALENT", "SIGNATURE_CHANGED", "UNCHECKED", "CheckResult", "EquivalenceChecker",
    "NativeBackend", "find_changed_symbols",
]  # fmt: skip

SIGNATURE_CHANGED: Final = "its signature changed"

_MAX_MAPPINGS: Final = 32


class NativeBackend(Protocol):
    """Compiles functions to native code. Its methods raise UnsupportedError where it cannot."""

    compiles_reference: bool

    def load_reference(self, program: Program, function: Operation, mapping: SignatureMapping) -> Executor:
        """Return the executor of the original `function`."""

    def load_version(
        self, program: Program, function: Operation, mapping: SignatureMapping, reference: Executor
    ) -> Executor | None:
        """Return the executor of the new `function`, or None if its signature is not that of `mapping`."""


class EquivalenceChecker:
    """Checks that functions of `after` refine those of `before`: they may differ where
    `before` is undefined.

    If `after` `is_deallocated`, its functions must free every buffer that they do not return. Once
    `get_native_backend` is set, a version that the interpreter cannot run is run as native code.
    """

    def __init__(
        self,
        before: Program,
        after: Program,
        budget: Budget,
        relative_tolerance: float = 0.0,
        seed: int = 0,
        is_deallocated: bool = False,
    ) -> None:
        self.before = before
        self.after = after
        self.budget = budget
        self.relative_tolerance = relative_tolerance
        self.seed = seed
        self.get_native_backend: Callable[[], NativeBackend] | None = None
        self.is_deallocated = is_deallocated

    def check(self, old: Operation, new: Operation, arguments: Sequence[Array] | None = None) -> CheckResult:
        """Compare `new` with `old`, first on `arguments` if there are any, and then on generated inputs."""
        generator = TestCaseGenerator(old, self.seed, arguments)

        def interpret_reference(mapping: SignatureMapping) -> Executor:
            return InterpretedFunction(self.before, old, mapping, self.budget)

        def interpret_version(mapping: SignatureMapping, reference: Executor) -> Executor | None:
            is_match = mapping.is_bufferized_as(get_function_type(new))
            return InterpretedFunction(self.after, new, mapping, self.budget) if is_match else None

        result = self._compare(generator, interpret_reference, interpret_version)
        if result.unsupported_version is None or self.get_native_backend is None:
            return result
        backend = self.get_native_backend()

        def compile_reference(mapping: SignatureMapping) -> Executor:
            return backend.load_reference(self.before, old, mapping)

        def compile_version(mapping: SignatureMapping, reference: Executor) -> Executor | None:
            return backend.load_version(self.after, new, mapping, reference)

        if result.unsupported_version == AFTER:
            result = self._compare(generator, interpret_reference, compile_version)
            if result.unsupported_version in (None, AFTER):
                return result
        if not backend.compiles_reference:
            return result
        native_result = self._compare(generator, compile_reference, compile_version)
        if native_result.outcome == EQUIVALENT:
            return native_result
        # A native run of the original shows neither whether it is defined nor what its rounding errors are.
        return CheckResult(
            UNCHECKED,
            f"{result.reason}; in native code, {native_result.reason}",
            result.op,
            native_result.inputs,
        )

    def _compare(
        self,
        generator: TestCaseGenerator,
        load_reference: Callable[[SignatureMapping], Executor],
        load_version: Callable[[SignatureMapping, Executor], Executor | None],
    ) -> CheckResult:
        """Test under each mapping that fits the new signature, until one shows no difference."""
        mappings = list(iterate_mappings(get_function_type(generator.function)))
        differences: list[CheckResult] = []
        try:
            reference = load_reference(mappings[0])
            for mapping in mappings:
                if (version := load_version(mapping, reference)) is None:
                    continue
                if len(differences) == _MAX_MAPPINGS:
                    return CheckResult(UNCHECKED, "it is unclear which arguments hold its results")
                reference.steps = 0
                result = DifferentialTest(
                    reference,
                    version,
                    generator,
                    self.budget.steps,
                    self.relative_tolerance,
                    self.is_deallocated,
                ).run()
                if result.outcome != DIFFERENT:
                    return result
                differences.append(result)
        except UnsupportedError as error:
            return CheckResult(UNCHECKED, error.describe(), error.op, (), AFTER)
        return differences[0] if differences else CheckResult(UNCHECKED, SIGNATURE_CHANGED, None, (), AFTER)


def _collect_symbols(root: Operation) -> list[Operation]:
    return [op for op in root.walk() if op.has_trait(Trait.SYMBOL) and not op.has_trait(Trait.SYMBOL_TABLE)]


def find_changed_symbols(before: Operation, after: Operation) -> set[str]:
    """Return the names of the symbols that differ between `before` and `after`, and of their transitive
    users.
    """
    versions: list[dict[str, list[tuple[object, ...]]]] = [{}, {}]
    users: dict[str, set[str]] = {}
    for root, keys in zip((before, after), versions):
        for symbol in _collect_symbols(root):
            name = get_symbol_name(symbol) or ""
            keys.setdefault(name, []).append(compute_op_key(symbol))
            for op in symbol.walk():
                for attr in op.attrs.values:
                    if isinstance(attr, SymbolRefAttr):
                        users.setdefault(attr.leaf, set()).add(name)
    pending = [name for name, keys in versions[0].items() if keys != versions[1].get(name)]
    changed = set(pending)
    while pending:
        affected = users.get(pending.pop(), set()) - changed
        changed |= affected
        pending += affected
    return changed

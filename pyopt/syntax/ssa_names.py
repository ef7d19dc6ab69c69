"""Assignment of printed names to values and blocks.

A region numbers its own values first, and each nested region continues from there, so sibling regions reuse
numbers. The generic form and `unique_ssa_ids` never reuse a number, and number the last region first.
"""

from collections.abc import Sequence
from typing import Final

from pyopt.ir.base import PrintOptions
from pyopt.ir.locations import CallSiteLoc, FusedLoc, Location, NameLoc
from pyopt.ir.opdef import SAME_GROUP
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.values import Value
from pyopt.support.lifetime import register_cache
from pyopt.support.source import encode_text

_VALUE_NAMES: Final[list[str]] = []
_ARGUMENT_NAMES: Final[list[str]] = []
_BLOCK_NAMES: Final[list[str]] = []
_LEGALIZED_NAMES: Final[dict[str, str]] = register_cache({})


def _get_numbered_name(names: list[str], prefix: str, number: int) -> str:
    """Return `prefix` followed by `number`, cached in `names`."""
    while len(names) <= number:
        names.append(f"{prefix}{len(names)}")
    return names[number]


def _legalize_character(byte: int) -> str:
    char = chr(byte)
    if char.isascii() and (char.isalnum() or char in "$._-"):
        return char
    return "_" if char == " " else f"{byte:X}"


def _legalize_name(suggestion: str) -> str:
    name = _LEGALIZED_NAMES.get(suggestion)
    if name is None:
        text = suggestion
        if not (text.isascii() and text.isidentifier()):
            text = "".join([_legalize_character(byte) for byte in encode_text(text)])
        name = _LEGALIZED_NAMES[suggestion] = ("%_" if suggestion[0].isdigit() else "%") + text
    return name


def _find_location_name(location: Location) -> str:
    """Return the name of the first `NameLoc` within `location`, or an empty string."""
    pending, visited = [location.resolve()], set[Location]()
    while pending:
        current = pending.pop()
        if isinstance(current, NameLoc):
            return current.name
        if current not in visited:
            visited.add(current)
            if isinstance(current, CallSiteLoc):
                pending += [current.caller, current.callee]
            elif isinstance(current, FusedLoc):
                pending += reversed(current.parts)
    return ""


class SSANameState:
    __slots__ = (
        "next_argument_id",
        "next_conflict_id",
        "generic",
        "keep_names",
        "next_value_id",
        "reserved",
        "used_names",
        "name_stack",
        "name_loc_prefix",
        "op_ids",
        "unique_ids",
    )

    def __init__(self, options: PrintOptions) -> None:
        self.generic = options.generic
        self.keep_names = options.keep_names
        self.unique_ids = options.generic or options.unique_ssa_ids
        self.name_loc_prefix = options.name_loc_prefix
        self.op_ids: dict[Operation, str] | None = (
            {} if options.value_users else None
        )  # of ops without results
        self.next_value_id = 0
        self.next_argument_id = 0
        self.next_conflict_id = 0
        self.used_names: set[str] = set()
        self.name_stack: list[str] = []  # `used_names` in insertion order, to release a region's names
        self.reserved: set[str] = set()  # names from the input, which no other value may take

    def assign_all_names(self, root: Operation) -> None:
        self._assign_root_names(root)
        if self.unique_ids:
            self._assign_unique_names(root)
        else:
            self.assign_nested_names(root)

    def _assign_unique_names(self, op: Operation) -> None:
        """Name the values in the regions of `op`, last region first, without reusing a number."""
        depth = len(self.name_stack)
        for region in reversed(op.regions):
            for nested in reversed(self._assign_region_names(region)):
                self._assign_unique_names(nested)
            self._release_names(depth)

    def assign_top_level_names(self, root: Operation) -> None:
        """Name the values of the single region of `root`.

        Then call `assign_nested_names` on each op in it.
        """
        self._assign_root_names(root)
        self._assign_region_names(root.regions[0])

    def _assign_root_names(self, root: Operation) -> None:
        if self.keep_names:
            self._reserve_input_names(root)
        self._assign_result_names(root)
        if root.first_result is None and not self.unique_ids:
            self.next_value_id = 0  # the regions reuse the root's op ID

    def _reserve_input_names(self, root: Operation) -> None:
        for op in root.walk():
            self.reserved.update([result.hint for result in op.results])
            for region in op.regions:
                for block in region.blocks:
                    self.reserved.update([block.hint, *[arg.hint for arg in block.args]])

    def assign_nested_names(self, op: Operation) -> None:
        numbers, arguments, conflicts, depth = (
            self.next_value_id,
            self.next_argument_id,
            self.next_conflict_id,
            len(self.name_stack),
        )
        for region in op.regions:
            for nested in self._assign_region_names(region):
                self.assign_nested_names(nested)
            self.next_value_id, self.next_argument_id, self.next_conflict_id = numbers, arguments, conflicts
            self._release_names(depth)

    def _release_names(self, depth: int) -> None:
        """Make every name after the first `depth` available again."""
        if depth == 0:
            self.used_names.clear()
            self.name_stack.clear()
        while len(self.name_stack) > depth:
            self.used_names.remove(self.name_stack.pop())

    def _assign_region_names(self, region: Region) -> list[Operation]:
        """Name the blocks and values directly in `region`. Return its ops that have regions."""
        parents = []
        labels = 0
        for index, block in enumerate(region.blocks):
            if self.keep_names and block.hint and self._try_reserve_label(block):
                block.name = block.hint
            else:
                labels = max(labels, index)
                while self.keep_names and f"^bb{labels}" in self.reserved:
                    labels += 1
                block.name = _get_numbered_name(_BLOCK_NAMES, "^bb", labels)
                labels += 1
            if block.args:
                self._assign_argument_names(region, block, index == 0)
            op = block.first
            while op is not None:
                self._assign_result_names(op)
                if op.regions:
                    parents.append(op)
                op = op.next
        return parents

    def _try_reserve_label(self, block: Block) -> bool:
        label = f"{block.hint} in {id(block.parent)}"
        is_free = label not in self.reserved
        self.reserved.add(label)
        return is_free

    def _assign_argument_names(self, region: Region, block: Block, is_entry: bool) -> None:
        owner = region.parent
        suggestions: Sequence[str] = ()
        if is_entry and not self.generic and owner is not None and owner.kind.arg_names is not None:
            suggestions = owner.kind.arg_names(owner.kind.get_view(owner), region)
        for arg in block.args:
            suggestion = suggestions[arg.index] if arg.index < len(suggestions) else ""
            if suggestion or not is_entry or (self.keep_names and arg.hint):
                arg.name = self._choose_name(arg, suggestion)
                continue
            while (
                self.keep_names
                and _get_numbered_name(_ARGUMENT_NAMES, "%arg", self.next_argument_id) in self.reserved
            ):
                self.next_argument_id += 1
            prefix = _find_location_name(arg.loc) if self.name_loc_prefix else ""
            arg.name = self._make_unique_name(
                _legalize_name(prefix)
                if prefix
                else _get_numbered_name(_ARGUMENT_NAMES, "%arg", self.next_argument_id)
            )
            self.next_argument_id += 1

    def _assign_result_names(self, op: Operation) -> None:
        kind, first = op.kind, op.first_result
        if first is None:
            if self.op_ids is not None:
                self.op_ids[op] = self._allocate_number()
            return
        if first.next is None and kind.name_results is None and not kind.result_names:
            first.name = self._choose_name(first, "")
            return
        suggestions: Sequence[str] = kind.result_names
        if self.generic:
            suggestions = ()
        elif kind.name_results is not None:
            suggestions = kind.name_results(kind.get_view(op))
        if first.next is None:
            first.name = self._choose_name(first, suggestions[0] if suggestions else "")
            return
        results = op.results
        starts = list(range(max(1, min(len(suggestions), len(results)))))
        if SAME_GROUP in suggestions:
            starts = [start for start in starts if suggestions[start] != SAME_GROUP]
        if self.keep_names and first.hint:
            starts = [result.index for result in results if result.hint]
        for number, start in enumerate(starts):
            stop = starts[number + 1] if number + 1 < len(starts) else len(results)
            name = self._choose_name(results[start], suggestions[start] if start < len(suggestions) else "")
            for index in range(start, stop):
                results[index].name = name if stop - start == 1 else f"{name}#{index - start}"

    def _choose_name(self, value: Value, suggestion: str) -> str:
        if self.keep_names and value.hint:
            if value.hint not in self.used_names:
                return self._mark_used(value.hint)
            suggestion = "" if value.hint[1].isdigit() else value.hint[1:]
        if self.name_loc_prefix:
            suggestion = _find_location_name(value.location) or suggestion
        return self._make_unique_name(_legalize_name(suggestion)) if suggestion else self._allocate_number()

    def _allocate_number(self) -> str:
        while self.keep_names and _get_numbered_name(_VALUE_NAMES, "%", self.next_value_id) in self.reserved:
            self.next_value_id += 1
        self.next_value_id += 1
        return _get_numbered_name(_VALUE_NAMES, "%", self.next_value_id - 1)

    def _make_unique_name(self, base_name: str) -> str:
        name = base_name
        while name in self.used_names or (self.keep_names and name in self.reserved):
            name = f"{base_name}_{self.next_conflict_id}"
            self.next_conflict_id += 1
        return self._mark_used(name)

    def _mark_used(self, name: str) -> str:
        self.used_names.add(name)
        self.name_stack.append(name)
        return name

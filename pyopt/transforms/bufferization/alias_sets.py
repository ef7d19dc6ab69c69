"""Sets of tensors that share a buffer, with their reads and writes indexed by position in the program."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from pyopt.ir.values import Use, Value


class Access:
    """A read or a write by `use`. Only accesses whose intervals `start` to `end` overlap can conflict."""

    __slots__ = ("end", "start", "use")

    def __init__(self, use: Use, start: int, end: int) -> None:
        self.use = use
        self.start = start
        self.end = end


class AccessIndex:
    """Accesses, grouped by the bit length of their interval's length and sorted by start within a group."""

    __slots__ = ("count", "groups", "starts")

    def __init__(self) -> None:
        self.count = 0
        self.groups: dict[int, list[Access]] = {}
        self.starts: dict[int, list[int]] = {}

    def add(self, access: Access) -> None:
        level = (access.end - access.start).bit_length()
        self.count += 1
        starts = self.starts.get(level)
        if starts is None:
            self.starts[level], self.groups[level] = [access.start], [access]
            return
        index = bisect_right(starts, access.start)
        starts.insert(index, access.start)
        self.groups[level].insert(index, access)

    def list_all(self) -> list[Access]:
        return [access for group in self.groups.values() for access in group]

    def find_overlapping(self, query: Access) -> Iterator[Access]:
        """Yield the accesses that overlap `query`. Long ones come first, as they conflict most often."""
        for level in sorted(self.starts, reverse=True):
            starts, group = self.starts[level], self.groups[level]
            first = bisect_left(starts, query.start - (1 << level))
            for index in range(first, bisect_right(starts, query.end)):
                if group[index].end >= query.start:
                    yield group[index]


class AliasSet:
    """Tensors that may share a buffer, given the operands that bufferize in place so far."""

    __slots__ = ("has_racing_write", "is_read", "members", "read_only_value", "reads", "writes")

    def __init__(self, value: Value) -> None:
        self.members = [value]
        self.reads = AccessIndex()  # without the reads of uninitialized tensors
        self.writes = AccessIndex()  # only those in place
        self.is_read = False
        self.has_racing_write = False  # by one of several threads, to a buffer that they share
        self.read_only_value: Value | None = None

    @property
    def weight(self) -> int:
        return len(self.members) + self.reads.count + self.writes.count

    def absorb(self, other: AliasSet) -> None:
        """Add the members and accesses of `other`, in time linear in its weight."""
        self.members += other.members
        for access in other.reads.list_all():
            self.reads.add(access)
        for access in other.writes.list_all():
            self.writes.add(access)
        self.is_read = self.is_read or other.is_read
        self.has_racing_write = self.has_racing_write or other.has_racing_write
        self.read_only_value = self.read_only_value or other.read_only_value

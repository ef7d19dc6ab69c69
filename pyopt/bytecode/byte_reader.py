"""A bounds-checked cursor over the bytes of a file."""

from typing import TYPE_CHECKING, Final

from pyopt.bytecode.encoding import PADDING_BYTE, SECTION_IS_ALIGNED, SECTION_NAMES
from pyopt.ir.diagnostics import DiagnosticError, create_error_at
from pyopt.ir.locations import FileLoc
from pyopt.support.source import decode_text

if TYPE_CHECKING:
    from mypy_extensions import i64

_WORD_MASK: Final = (1 << 64) - 1


class ByteReader:
    """Reads `data` from `position` up to `end`, the end of the current section or entry."""

    def __init__(self, file_name: str, data: bytes) -> None:
        self.file_name = file_name
        self.data = data
        self.position: i64 = 0
        self.end: i64 = len(data)

    def create_error(self, message: str, offset: int = -1) -> DiagnosticError:
        """Return an error about the byte at `offset`, by default the last one that was read."""
        offset = max(int(self.position) - 1, 0) if offset < 0 else offset
        return create_error_at(FileLoc.get(self.file_name, 0, 0), f"at byte offset {offset}: {message}")

    def seek(self, span: tuple[int, int]) -> None:
        """Restrict the reader to the offsets in `span`."""
        self.position = span[0]
        self.end = span[1]

    def is_at_end(self) -> bool:
        return self.position == self.end

    def expect_end(self, description: str) -> None:
        if self.position != self.end:
            message = f"unexpected {self.end - self.position} trailing bytes in {description}"
            raise self.create_error(message, self.position)

    def skip(self, byte_count: int) -> int:
        """Advance by `byte_count` bytes, and return the offset of the first."""
        start: int = self.position
        remaining_count: int = self.end - self.position
        if byte_count > remaining_count:
            message = f"unexpected end of data: expected {byte_count} bytes, but {remaining_count} remain"
            raise self.create_error(message, start)
        self.position = start + byte_count
        return start

    def read_byte(self) -> int:
        position = self.position
        if position == self.end:
            self.skip(1)
        self.position = position + 1
        return self.data[position]

    def read_varint(self) -> int:
        """Read an unsigned integer. The trailing zeros of its first byte count the bytes that follow."""
        first = self.read_byte()
        if first & 1:
            return first >> 1
        if first & 2:
            return first >> 2 | self.read_byte() << 6
        if first & 4:
            return first >> 3 | self.read_byte() << 5 | self.read_byte() << 13
        byte_count = (first & -first).bit_length() - 1 if first else 8
        start = self.skip(byte_count)
        rest = int.from_bytes(self.data[start : start + byte_count], "little")
        return (rest << 8 | first) >> (byte_count + 1) if first else rest

    def read_signed_varint(self) -> int:
        zigzag = self.read_varint()
        return (zigzag >> 1) ^ -(zigzag & 1)

    def read_signed_varints(self) -> list[int]:
        return [self.read_signed_varint() for _ in range(self.read_count())]

    def read_bits(self, width: int) -> int:
        """Read the bits of an integer or float of `width` bits. The caller discards any higher bits."""
        if width <= 8:
            return self.read_byte()
        if width <= 64:
            return self.read_signed_varint() & _WORD_MASK
        words = [(word & _WORD_MASK).to_bytes(8, "little") for word in self.read_signed_varints()]
        return int.from_bytes(b"".join(words), "little")

    def check_count(self, count: int) -> int:
        """Return `count`, unless that many items of at least one byte cannot follow."""
        remaining_count: int = self.end - self.position
        if count > remaining_count:
            raise self.create_error(f"a count of {count} exceeds the {remaining_count} remaining bytes")
        return count

    def read_count(self) -> int:
        return self.check_count(self.read_varint())

    def check_index(self, index: int, count: int, label: str) -> int:
        """Return `index`, unless it is out of range for a table of `count` items named `label`."""
        if index >= count:
            raise self.create_error(f"invalid {label} index {index}: expected less than {count}")
        return index

    def read_index(self, count: int, label: str) -> int:
        return self.check_index(self.read_varint(), count, label)

    def read_buffer(self, byte_count: int) -> memoryview:
        """Return the next `byte_count` bytes without copying them."""
        start = self.skip(byte_count)
        return memoryview(self.data)[start : start + byte_count]

    def read_blob(self) -> memoryview:
        return self.read_buffer(self.read_varint())

    def read_null_terminated_string(self) -> str:
        start: int = self.position
        terminator = self.data.find(b"\0", start, int(self.end))
        if terminator < 0:
            raise self.create_error("expected a null-terminated string", start)
        self.position = terminator + 1
        return decode_text(self.data[start:terminator])

    def skip_padding(self, alignment: int) -> None:
        """Advance to the next file offset that is a multiple of `alignment`."""
        if alignment.bit_count() != 1 or alignment >> 32:
            raise self.create_error(f"expected a 32-bit power of two as alignment, but got {alignment}")
        for _ in range(-int(self.position) % alignment):
            if self.read_byte() != PADDING_BYTE:
                raise self.create_error(f"expected the padding byte 0x{PADDING_BYTE:X}")

    def read_section(self) -> tuple[int, tuple[int, int]]:
        """Skip a section, and return its ID and the span of its contents."""
        header = self.read_byte()
        section_id = self.check_index(header & ~SECTION_IS_ALIGNED, len(SECTION_NAMES), "section")
        byte_count = self.read_varint()
        if header & SECTION_IS_ALIGNED:
            self.skip_padding(self.read_varint())
        start = self.skip(byte_count)
        return section_id, (start, start + byte_count)

    def read_nested_section(self, expected_id: int) -> tuple[int, int]:
        """Skip a section that must have `expected_id`, and return the span of its contents."""
        start: int = self.position
        section_id, span = self.read_section()
        if section_id != expected_id:
            raise self.create_error(f"expected a nested {SECTION_NAMES[expected_id]} section", start)
        return span

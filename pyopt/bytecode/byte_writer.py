"""An output buffer that keeps large blobs by reference."""

from collections.abc import Sequence
from typing import Final

from pyopt.bytecode.encoding import PADDING_BYTE, SECTION_IS_ALIGNED
from pyopt.support.source import encode_text

_MAX_COPIED_BYTES: Final = 256
_MAX_TAIL_BYTES: Final = 1 << 14


class ByteWriter:
    """The output is `chunks`, followed by `tail`. mypyc appends to a list faster than to a bytearray."""

    def __init__(self) -> None:
        self.chunks: list[memoryview] = []
        self.chunk_byte_count = 0
        self.tail: list[int] = []

    def get_size(self) -> int:
        return self.chunk_byte_count + len(self.tail)

    def flush(self) -> None:
        """Move `tail` into `chunks`."""
        self.chunks.append(memoryview(bytearray(self.tail)))
        self.chunk_byte_count += len(self.tail)
        self.tail = []

    def flush_if_large(self) -> None:
        if len(self.tail) > _MAX_TAIL_BYTES:
            self.flush()

    def write_byte(self, byte: int) -> None:
        self.tail.append(byte)

    def write_varint(self, value: int) -> None:
        """Write an unsigned 64-bit integer, as `ByteReader.read_varint` reads it."""
        tail = self.tail
        if value < 1 << 7:
            tail.append(value << 1 | 1)
        elif value < 1 << 14:
            tail.append((value << 2 | 2) & 0xFF)
            tail.append(value >> 6)
        elif value < 1 << 21:
            tail.append((value << 3 | 4) & 0xFF)
            tail.append(value >> 5 & 0xFF)
            tail.append(value >> 13)
        elif value < 1 << 56:
            byte_count = (value.bit_length() + 6) // 7
            tail.extend(((value << 1 | 1) << (byte_count - 1)).to_bytes(byte_count, "little"))
        else:
            tail.extend((value << 8).to_bytes(9, "little"))

    def write_flagged_varint(self, value: int, flag: bool) -> None:
        self.write_varint(value << 1 | (1 if flag else 0))

    def write_signed_varint(self, value: int) -> None:
        self.write_varint(value << 1 if value >= 0 else ~value << 1 | 1)

    def write_signed_varints(self, values: Sequence[int]) -> None:
        self.write_varint(len(values))
        for value in values:
            self.write_signed_varint(value)

    def write_bits(self, value: int, width: int) -> None:
        """Write the low `width` bits of `value`."""
        bits = value & ((1 << width) - 1)
        if width <= 8:
            self.write_byte(bits)
        elif width <= 64:
            self.write_signed_varint(bits - (1 << 64) if bits >> 63 else bits)
        else:
            data = bits.to_bytes(8 * max((bits.bit_length() + 63) // 64, 1), "little")
            starts = range(0, len(data), 8)
            self.write_signed_varints(
                [int.from_bytes(data[n : n + 8], "little", signed=True) for n in starts]
            )

    def write_buffer(self, buffer: memoryview) -> None:
        if len(buffer) <= _MAX_COPIED_BYTES:
            self.tail.extend(buffer)
        else:
            self.flush()
            self.chunks.append(buffer)
            self.chunk_byte_count += len(buffer)

    def write_blob(self, buffer: memoryview) -> None:
        self.write_varint(len(buffer))
        self.write_buffer(buffer)

    def write_null_terminated_string(self, text: str) -> None:
        self.write_buffer(memoryview(encode_text(text)))
        self.tail.append(0)

    def write_padding(self, alignment: int) -> None:
        self.write_buffer(memoryview(bytes([PADDING_BYTE]) * (-self.get_size() % alignment)))

    def write_contents(self, other: ByteWriter) -> None:
        for chunk in other.chunks:
            self.write_buffer(chunk)
        self.tail.extend(other.tail)
        self.flush_if_large()

    def write_section(self, section_id: int, contents: ByteWriter, alignment: int = 1) -> None:
        """Write a section. An `alignment` above 1 requires that this writer starts the file."""
        self.write_byte(section_id | SECTION_IS_ALIGNED if alignment > 1 else section_id)
        self.write_varint(contents.get_size())
        if alignment > 1:
            self.write_varint(alignment)
            self.write_padding(alignment)
        self.write_contents(contents)

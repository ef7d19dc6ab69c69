"""Styled output to a file descriptor. rich is imported only if color is enabled."""

import os

from pyopt.driver.files import write_descriptor


class Console:
    """Writes to standard output or standard error, or appends to `buffer` while that is a list."""

    __slots__ = ("descriptor", "use_color", "buffer")

    def __init__(self, descriptor: int, color_mode: str) -> None:
        self.descriptor = descriptor
        self.use_color = color_mode == "always" or (
            color_mode == "auto"
            and os.isatty(descriptor)
            and not os.environ.get("NO_COLOR")
            and os.environ.get("TERM") != "dumb"
        )
        self.buffer: list[str] | None = None

    def write(self, text: str) -> None:
        if self.buffer is None:
            write_descriptor(self.descriptor, [text])
        else:
            self.buffer.append(text)

    def apply_style(self, text: str, style: str) -> str:
        """Return `text` in the rich style `style`, such as "bold red", if color is enabled."""
        if not self.use_color:
            return text
        from rich.style import Style

        return Style.parse(style).render(text)

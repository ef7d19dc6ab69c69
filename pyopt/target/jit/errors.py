"""The failures of native execution."""


class NativeError(Exception):
    """A program cannot be compiled or called. The message is one line."""


class NativeFault(NativeError):
    """The child process ended or timed out. `status` is as a shell reports it: 128 + N for signal N."""

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.status = status


class SignatureMismatch(NativeError):
    """A function is not a lowering of the builtin signature that it is called with."""

"""The signals that terminate the process, which are deferred while a file is partly written."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import signal
else:  # `signal` only wraps the constants of `_signal` in enums, which takes 5% of a small run
    import _signal as signal


def terminate_on_interrupt() -> None:
    """Make SIGINT terminate the process directly, since compiled code does not poll for KeyboardInterrupt."""
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)


def block_termination_signals(is_blocked: bool) -> None:
    """Block or unblock SIGINT, SIGTERM and SIGHUP in the calling thread. Windows has no signal masks."""
    if hasattr(signal, "pthread_sigmask"):
        action = signal.SIG_BLOCK if is_blocked else signal.SIG_UNBLOCK
        signal.pthread_sigmask(action, [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])

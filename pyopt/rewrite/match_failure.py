"""The exception with which a nested helper abandons a rewrite."""


class MatchFailure(Exception):
    """A rewrite does not apply, and has not modified the IR. The message is the reason."""

"""The exceptions by which a kernel reports that its operands have no defined result."""


class Undefined(Exception):
    """The op has undefined behavior, as in a division by zero."""


class Poison(Undefined):
    """The op yields poison, as in a shift by the bit width or more."""

"""The comments of `-mlir-print-value-users`.

A user is identified by its results or, if it has none, by its entry in `op_ids`.
"""

from pyopt.ir.operation import Operation
from pyopt.ir.values import Value


def _format_users(value: Value, op_ids: dict[Operation, str]) -> str:
    names: list[str] = []
    for user in dict.fromkeys(value.users()):
        names += [result.name for result in user.results] or [op_ids.get(user, "<<UNKNOWN OPERATION>>")]
    return ", ".join(names) or "unused"


def format_argument_comment(argument: Value, op_ids: dict[Operation, str]) -> str:
    """Return the comment line that lists the users of a block `argument`."""
    verb = "is" if argument.first_use is None else "is used by"
    return f"// {argument.name} {verb} {_format_users(argument, op_ids)}"


def format_op_comment(op: Operation, op_ids: dict[Operation, str]) -> str:
    """Return the trailing comment of `op`: the users of its results, or its ID if it has only operands."""
    if not op.results:
        return f" // id: {op_ids[op]}" if op.operands else ""
    users = {user for result in op.results for user in result.users()}
    if not users:
        return " // unused"
    label = "user" if len(users) == len(op.results) == 1 and len(users.pop().results) <= 1 else "users"
    lists = [_format_users(result, op_ids) for result in op.results]
    return f" // {label}: " + (lists[0] if len(lists) == 1 else ", ".join([f"({text})" for text in lists]))

"""Finding the entry point of a transform script, binding its arguments and running it."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.transform import ops, views
from pyopt.dialects.transform.types import OPS, PARAMETERS, VALUES, get_payload_kind
from pyopt.ir.attributes import IntegerAttr, StringAttr
from pyopt.ir.diagnostics import create_error_at
from pyopt.ir.mapping import clone_op
from pyopt.ir.operation import Operation
from pyopt.ir.symbol_table import get_nearest_symbol_table
from pyopt.ir.values import Value
from pyopt.ir.verifier import verify
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.transform_interpreter import cleanup, match, parameters, sequences, structured
from pyopt.transforms.transform_interpreter.execution import run_block
from pyopt.transforms.transform_interpreter.handles import Payload, TransformState
from pyopt.transforms.transform_interpreter.tracking import TrackingRewriter
lazy from pyopt.transforms.transform_interpreter.libraries import merge_library

_CORE_MODULES: Final = (cleanup, match, parameters, sequences, structured)  # they register the core ops
_BINDING_KINDS: Final = {"^": VALUES, "#": PARAMETERS}
_ARGUMENT_DESCRIPTIONS: Final = {
    OPS: "top-level operation handle",
    VALUES: "the top-level value handle",
    PARAMETERS: "top-level parameter",
}


def run_script(
    rw: Rewriter,
    root: Operation,
    entry_point: str,
    root_tag: str = "",
    bindings: Sequence[str] = (),
    library: Operation | None = None,
) -> None:
    """Run the named sequence `entry_point`, which is somewhere in `root` or else in the module `library`.

    Its first argument holds `root`, or the op tagged `root_tag`. Each further one holds what an entry of
    `bindings` selects in that op: `NAME` the ops of that name, `^NAME` their results, and `#1;2` integers.
    """
    rw.changed = True  # the transform ops use a separate rewriter
    payload = _find_tagged_op(root, root_tag) if root_tag else root
    entry = _link_entry_point(rw, root, entry_point, library)
    body = sequences.get_body(entry, entry.op)
    if not body.args:
        raise entry.op.create_error("the entry point needs an argument for the root")
    sequences.check_binding_count(entry.op, body, len(bindings))
    if get_payload_kind(body.args[0].type) != OPS:
        raise entry.op.create_error("the first argument of the entry point must be a handle to ops")
    arguments = [_evaluate_binding(payload, *pair) for pair in zip(body.args[1:], bindings, strict=True)]
    state = TransformState(payload, arguments)
    run_block(body, [[payload], *arguments], state, TrackingRewriter(rw, state))


def _evaluate_binding(root: Operation, argument: Value, binding: str) -> Payload:
    kind, expected_kind = _BINDING_KINDS.get(binding[0], OPS), get_payload_kind(argument.type)
    if kind != expected_kind:
        description = _ARGUMENT_DESCRIPTIONS.get(expected_kind, f"an argument of type '{argument.type}'")
        raise create_error_at(argument.location, f"wrong kind of value provided for {description}")
    if kind == PARAMETERS:
        return [_parse_integer_parameter(root, text) for text in binding[1:].split(";")]
    matched_ops = [op for op in root.walk_post_order() if op.name == binding.removeprefix("^")]
    return matched_ops if kind == OPS else [result for op in matched_ops for result in op.results]


def _parse_integer_parameter(root: Operation, text: str) -> IntegerAttr:
    if not (text.removeprefix("-").isdecimal() and len(text) < 19):
        raise create_error_at(root.loc, f"failed to parse integer pass argument {text}")
    return IntegerAttr.get(int(text))


def _link_entry_point(
    rw: Rewriter, root: Operation, name: str, library: Operation | None
) -> views.NamedSequence:
    """Return the sequence called `name`. If it is in `root`, first merge `library` into its module."""
    entry = _find_entry_point(root, name)
    if library is not None:
        table = None if entry is None else get_nearest_symbol_table(entry.op)
        if table is not None:
            merge_library(rw, table, clone_op(library))
            verify(table)
        entry = _find_entry_point(table or library, name)
    if entry is None:
        raise root.create_error(f"could not find a nested named sequence with name: {name}")
    return entry


def _find_entry_point(root: Operation, name: str) -> views.NamedSequence | None:
    """Return the least deeply nested sequence in `root` that is called `name`."""
    level = [root]
    while level:
        level = [op for outer in level for op in outer.list_children()]
        for op in level:
            sequence = ops.NAMED_SEQUENCE.match(op)
            if sequence is not None and sequence.name == name:
                return sequence
    return None


def _find_tagged_op(root: Operation, tag: str) -> Operation:
    tagged = [op for op in root.walk_post_order() if op.get_attr(views.TARGET_TAG) is StringAttr.get(tag)]
    if not tagged:
        raise root.create_error(f'could not find the operation with {views.TARGET_TAG}="{tag}" attribute')
    if len(tagged) > 1:
        error = tagged[1].create_error(f"repeated operation with the target tag '{tag}'")
        raise error.attach_note("previously seen operation", tagged[0].loc)
    return tagged[0]

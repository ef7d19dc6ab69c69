"""The limit on executions of `transform.include`."""

from pyopt.support.limits import MAX_TRANSFORM_INCLUDES


def generate_doubling_script(depth):
    """Return a script in which each of `depth` sequences includes the next one twice."""
    sequences = []
    for level in range(depth + 1):
        name = f"level{level}" if level else "__transform_main"
        include = (
            f"transform.include @level{level + 1} failures(suppress) (%op) : (!transform.any_op) -> ()\n"
        )
        body = 2 * include if level < depth else ""
        signature = "(%op: !transform.any_op {transform.readonly})"
        sequences.append(f"transform.named_sequence @{name}{signature} {{\n{body}transform.yield\n}}\n")
    return f"module attributes {{transform.with_named_sequence}} {{\n{''.join(sequences)}}}".encode()


def test_includes_below_limit_succeed(py_opt):
    assert py_opt("-transform-interpreter", input=generate_doubling_script(8)).returncode == 0


def test_includes_above_limit_are_rejected(py_opt):
    process = py_opt("-transform-interpreter", input=generate_doubling_script(40))
    assert process.returncode == 1
    assert f"exceeds the limit of {MAX_TRANSFORM_INCLUDES} includes".encode() in process.stderr

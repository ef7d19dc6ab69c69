"""The verifiers of the scf ops."""

from pyopt.dialects.scf.views import (
    DEVICE_MASK,
    PARALLEL_INSERT,
    ExecuteRegion,
    For,
    Forall,
    If,
    IndexSwitch,
    InParallel,
    Parallel,
    Reduce,
    ReduceReturn,
    While,
)
from pyopt.interfaces.verification import verify_destination_style, verify_loop, verify_region_branch
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.types import DYNAMIC, INDEX
from pyopt.ir.values import get_types


def _verify_terminator(op: Operation, region: Region, name: str, error_message: str) -> Operation:
    last = region.entry.terminator
    if last.name != name:
        raise op.error(f"{error_message} to terminate with '{name}'").attach_note("terminator here", last.loc)
    return last


def verify_execute_region(execute: ExecuteRegion) -> None:
    if not execute.region.blocks:
        raise execute.error("region needs to have at least one block")
    if execute.region.entry.args:
        raise execute.error("region cannot have any arguments")


def verify_if(branch: If) -> None:
    if branch.op.results and branch.else_block is None:
        raise branch.error("must have an else block if defining values")


def verify_index_switch(switch: IndexSwitch) -> None:
    cases, regions = switch.cases.values, switch.case_regions
    if len(cases) != len(regions):
        raise switch.error(f"has {len(regions)} case regions but {len(cases)} case values")
    seen: set[int] = set()
    for case in cases:
        if case in seen:
            raise switch.error(f"has duplicate case value: {case}")
        seen.add(case)
    for index, region in enumerate(switch.op.regions):
        _verify_case(switch.op, region.entry, f"case region #{index - 1}" if index else "default region")


def _verify_case(op: Operation, block: Block, name: str) -> None:
    last = block.terminator
    if last.name != "scf.yield":
        raise op.error(f"expected region to end with scf.yield, but got {last.name}")
    if len(last.operands) != len(op.results):
        counts = f"{len(op.results)} values, but {name} returns {len(last.operands)}"
        raise op.error(f"expected each region to return {counts}").attach_note(
            "see yield operation here", last.loc
        )
    for result, operand in zip(op.results, last.operands):
        if operand.type is not result.type:
            error = op.error(f"expected result #{result.index} of each region to be '{result.type}'")
            raise error.attach_note(f"{name} returns '{operand.type}' here", last.loc)


def verify_for(loop: For) -> None:
    if len(loop.inits) != len(loop.op.results):
        raise loop.error("mismatch in number of loop-carried values and defined values")


def verify_for_body(loop: For) -> None:
    body = loop.op.regions[0].entry
    yielded, carried = body.terminator.operands, loop.op.result_types
    if not carried == get_types(yielded) == body.arg_types[1:] == loop.op.operand_types[3:]:
        verify_loop(loop.op, loop.inits, loop.iter_args, yielded, loop.op.results)
        verify_region_branch(loop)
    if not body.args or body.args[0].type is not loop.lower.type:
        raise loop.error("expected induction variable to be same type as bounds and step")


def verify_while(loop: While) -> None:
    _verify_terminator(loop.op, loop.before, "scf.condition", "expects the 'before' region")
    _verify_terminator(loop.op, loop.after, "scf.yield", "expects the 'after' region")


def verify_parallel(loop: Parallel) -> None:
    op, steps, variables = loop.op, loop.steps, loop.body.args
    if not steps:
        raise op.error("needs at least one tuple element for lowerBound, upperBound and step")
    if any(step.as_int is not None and step.as_int <= 0 for step in steps):
        raise op.error("constant step operand must be positive")
    bounds = min(len(loop.lower), len(loop.upper), len(steps))  # as in mlir-opt, spare bounds are ignored
    for count in (len(steps), bounds):
        if len(variables) != count:
            raise op.error(
                f"expects the same number of induction variables: {len(variables)} "
                f"as bound and step values: {count}"
            )
    if any(variable.type is not INDEX for variable in variables):
        raise op.error("expects arguments for the induction variable to be of index type")
    reduce = _verify_terminator(op, loop.region, "scf.reduce", "expects body")
    for label, count in (("reductions", len(reduce.regions)), ("initial values", len(loop.inits))):
        if len(op.results) != count:
            raise op.error(
                f"expects number of results: {len(op.results)} to be the same as number of {label}: {count}"
            )
    if len(reduce.operands) == len(op.results):  # otherwise the terminator reports the error
        for result, operand in zip(op.results, reduce.operands):
            if operand.type is not result.type:
                raise reduce.error(
                    f"expects type of {result.index}-th reduction operand: '{operand.type}' "
                    f"to be the same as the {result.index}-th result type: '{result.type}'"
                )


def verify_reduce(reduce: Reduce) -> None:
    op = reduce.op
    if len(op.regions) != len(op.operands):
        raise op.error(
            f"expects number of reduction regions: {len(op.regions)} "
            f"to be the same as number of reduction operands: {len(op.operands)}"
        )
    for index, operand in enumerate(op.operands):
        block = op.regions[index].entry
        if block.arg_types != [operand.type] * 2:
            raise op.error(
                f"expected two block arguments with type '{operand.type}' in the {index}-th reduction region"
            )
        if block.terminator.name != "scf.reduce.return":
            raise op.error("reduction bodies must be terminated with an 'scf.reduce.return' op")


def verify_reduce_return(terminator: ReduceReturn) -> None:
    block = terminator.op.parent
    if block is not None and block.args and terminator.value.type is not block.args[0].type:
        raise terminator.error(f"must have type '{block.args[0].type}' (the type of the reduction inputs)")


def verify_forall(loop: Forall) -> None:
    op, rank, inits, arguments = loop.op, loop.rank, loop.inits, loop.body.args
    if len(op.results) != len(inits):
        raise op.error(f"produces {len(op.results)} results, but has only {len(inits)} outputs")
    if len(arguments) != rank + len(inits):
        raise op.error(f"region expects {rank} arguments")
    for index in range(rank):
        if arguments[index].type is not INDEX:
            raise op.error(f"expects {index}-th block argument to be an index")
    for index, init in enumerate(inits):
        if arguments[rank + index].type is not init.type:
            raise op.error(f"type mismatch between {index}-th output and corresponding block argument")
    mapping = () if loop.mapping is None else loop.mapping.items
    masks = len([item for item in mapping if str(item).startswith(DEVICE_MASK)])
    if mapping and len(mapping) - masks != rank:
        raise op.error("mapping attribute size must match op rank")
    if masks > 1:
        raise op.error('"mapping" supports at most one device masking attribute')
    for label, static, dynamic in (
        ("lower bound", loop.static_lower.values, loop.dynamic_lower),
        ("upper bound", loop.static_upper.values, loop.dynamic_upper),
        ("step", loop.static_steps.values, loop.dynamic_steps),
    ):
        if len(static) != rank:
            raise op.create_error(f"expected {rank} {label} values, got {len(static)}")
        if static.count(DYNAMIC) != len(dynamic):
            raise op.create_error(f"expected {static.count(DYNAMIC)} dynamic {label} values")


def verify_in_parallel(terminator: InParallel) -> None:
    loop = Forall.match(terminator.op.parent_op)
    assert loop is not None
    shared = set(loop.iter_args)
    for op in terminator.region.entry.list_ops():
        if op.name != PARALLEL_INSERT:
            raise terminator.error("expected only ParallelCombiningOpInterface ops")
        if len(op.operands) > 1 and op.operands[1] not in shared:
            raise op.error("may only insert into an output block argument")


def verify_forall_outputs(loop: Forall) -> None:
    verify_destination_style(loop.op, loop.get_init_range())

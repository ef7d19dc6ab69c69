"""The folds of the gpu dialect."""

from pyopt.dialects.gpu import launch, memory, threads
from pyopt.dialects.memref.casts import fold_operand_casts
from pyopt.ir.attributes import UNIT
from pyopt.ir.view import View
from pyopt.rewrite.patterns import FOLDS, IN_PLACE, Folded


@FOLDS.on(threads.SUBGROUP_REDUCE)
def fold_cluster_of_one(reduce: threads.SubgroupReduce) -> Folded:
    return reduce.value if reduce.cluster_size is not None and reduce.cluster_size.value == 1 else None


@FOLDS.on(threads.ALL_REDUCE, threads.SUBGROUP_REDUCE)
def mark_uniform(reduction: threads.Reduction) -> Folded:
    """Set `uniform` on a reduction in the entry block of a `gpu.launch`, which every thread executes."""
    op = reduction.op
    kernel = launch.LAUNCH.match(op.parent_op)
    if reduction.uniform is not None or kernel is None or op.parent is not kernel.body.entry:
        return None
    op.set_attr("uniform", UNIT)
    return IN_PLACE


@FOLDS.on(threads.SUBGROUP_BROADCAST)
def fold_second_broadcast(broadcast: threads.Broadcast) -> Folded:
    return broadcast.src if threads.SUBGROUP_BROADCAST.defining(broadcast.src) is not None else None


@FOLDS.on(memory.MEMCPY, memory.MEMSET)
def fold_memref_casts(access: View) -> Folded:
    return fold_operand_casts(access)

"""The passes that turn GPU launches into kernel functions."""

from typing import Final

from pyopt.dialects.gpu.ops import launch
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.operation import Operation
from pyopt.passes.definition import MODULE, define_pass
from pyopt.passes.options import Option, Options
from pyopt.rewrite.rewriter import Rewriter
from pyopt.syntax.file_parser import parse_attribute
from pyopt.transforms.gpu.kernel_outlining import Outliner, sink_index_computations


def _parse_data_layout(text: str) -> str:
    try:
        is_valid = not text or str(parse_attribute(text)).startswith("#dlti.dl_spec<")
    except DiagnosticError:
        is_valid = False
    if not is_valid:
        raise ValueError("a #dlti.dl_spec<...> attribute")
    return text


DATA_LAYOUT: Final = Option(
    "data-layout-str", _parse_data_layout, "", "The data layout to give each gpu.module."
)


@define_pass("gpu-kernel-outlining", [DATA_LAYOUT], anchor=MODULE, title="GpuKernelOutliningPass")
def outline_gpu_kernels(root: Operation, options: Options, rw: Rewriter) -> None:
    """Move the body of each gpu.launch into a kernel function."""
    layout = options[DATA_LAYOUT]
    Outliner(rw, root, parse_attribute(layout) if layout else None).run()


@define_pass("gpu-launch-sink-index-computations", title="GpuLaunchSinkIndexComputationsPass")
def sink_launch_index_computations(root: Operation, options: Options, rw: Rewriter) -> None:
    """Copy constants and index computations into the gpu.launch ops that use them."""
    for op in root.walk_post_order():
        if op.kind is launch.LAUNCH:
            sink_index_computations(rw, launch.LAUNCH.get_view(op))

"""The py-runner command: compile IR in the llvm dialect for the host CPU, and run its entry point."""

import signal
from collections.abc import Sequence
from contextlib import closing

import click

from pyopt import __version__
from pyopt.commands.llvm_input import exit_with_error, process_module, read_source_or_exit
from pyopt.dialects.llvm import ops
from pyopt.ir.diagnostics import create_error_at
from pyopt.ir.operation import Operation
from pyopt.ir.symbol_table import SymbolTable
from pyopt.target.jit.errors import NativeError, NativeFault
from pyopt.target.jit.process import SIGNAL_STATUS_BASE, NativeProcess
from pyopt.target.llvm_ir.module import export_module


def _export_program(module: Operation, entry: str, result_type: str) -> str:
    llvm_ir = export_module(module, drops_debug_info=True)
    function = ops.FUNC.match(SymbolTable(module).lookup(entry))
    if function is None or not function.body.blocks:
        raise create_error_at(
            module.loc, f"entry point not found: there is no llvm.func @{entry} with a body"
        )
    if function.llvm_type.params:
        raise create_error_at(function.op.loc, f"the entry point @{entry} must have no arguments")
    actual = str(function.llvm_type.return_type).removeprefix("!llvm.")
    if actual != result_type:
        raise create_error_at(
            function.op.loc, f"@{entry} returns {actual}, but -entry-point-result is {result_type}"
        )
    return llvm_ir


@click.command("py-runner", context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("path", metavar="[FILE]", default="-")
@click.option(
    "-e", "--e", "entry", metavar="NAME", default="main", show_default=True, help="The function to run."
)
@click.option(
    "-entry-point-result",
    "--entry-point-result",
    type=click.Choice(["f32", "i32", "i64", "void"]),
    default="f32",
    show_default=True,
    help="The function's result type. A result is printed.",
)
@click.option(
    "-O0", "--O0", "level", flag_value=0, type=int, default=0, help="Do not optimize (the default)."
)
@click.option("-O1", "--O1", "level", flag_value=1, type=int, help="Run LLVM's O1 pipeline.")
@click.option("-O2", "--O2", "level", flag_value=2, type=int, help="Run LLVM's O2 pipeline.")
@click.option("-O3", "--O3", "level", flag_value=3, type=int, help="Run LLVM's O3 pipeline.")
@click.option(
    "-shared-libs",
    "--shared-libs",
    metavar="PATH,...",
    multiple=True,
    help="Libraries that take precedence over the built-in runner utilities.",
)
@click.version_option(__version__, message="%(prog)s %(version)s")
def main(
    path: str, entry: str, entry_point_result: str, level: int | None, shared_libs: Sequence[str]
) -> None:
    """Compile FILE, or standard input, from the llvm dialect to native code, and run it."""
    entry = entry.removeprefix("=")
    libraries = [library for paths in shared_libs for library in paths.split(",") if library]
    try:
        with closing(NativeProcess()) as process:
            llvm_ir = process_module(
                read_source_or_exit(path), lambda module: _export_program(module, entry, entry_point_result)
            )
            process.send_request("compile", llvm_ir, entry, level or 0, libraries)
            process.send_request("run_entry_point", entry_point_result)
    except NativeFault as fault:
        if fault.status in (0, SIGNAL_STATUS_BASE + signal.SIGPIPE):
            raise click.exceptions.Exit(fault.status) from None
        exit_with_error(str(fault), fault.status)
    except NativeError as error:
        exit_with_error(str(error))

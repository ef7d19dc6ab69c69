"""The py-translate command: export IR in the llvm dialect as LLVM IR."""

import click

from pyopt import __version__
from pyopt.commands.llvm_input import exit_with_error, process_module, read_source_or_exit
from pyopt.driver.files import FileError, write_text
from pyopt.driver.split import split_chunks
from pyopt.target.llvm_ir.module import export_module


@click.command("py-translate", context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("path", metavar="[FILE]", default="-")
@click.option("--mlir-to-llvmir", "-mlir-to-llvmir", is_flag=True, help="Write LLVM IR as text. Required.")
@click.option("-o", "output_path", metavar="FILE", default="-", help="Write to FILE, not to standard output.")
@click.option("--drop-debug-info", is_flag=True, help="Omit debug information, which is otherwise an error.")
@click.option("--split-input-file", "-split-input-file", is_flag=True, help="Translate each chunk by itself.")
@click.option(
    "--allow-unregistered-dialect",
    "-allow-unregistered-dialect",
    is_flag=True,
    hidden=True,
    expose_value=False,
)
@click.version_option(__version__, message="%(prog)s %(version)s")
def main(
    path: str, mlir_to_llvmir: bool, output_path: str, drop_debug_info: bool, split_input_file: bool
) -> None:
    """Translate FILE, or standard input, from the llvm dialect to LLVM IR."""
    if not mlir_to_llvmir:
        exit_with_error("no translation was named; pass --mlir-to-llvmir")
    file = read_source_or_exit(path)
    spans, _ = split_chunks(file.text, "// -----" if split_input_file else "")
    outputs = []
    for start, end in spans:
        try:
            source = file.get_chunk(start, end)
            outputs.append(process_module(source, lambda module: export_module(module, drop_debug_info)))
        except click.exceptions.Exit:
            continue
    try:
        if len(outputs) == len(spans) or output_path == "-":
            write_text(output_path, outputs)
    except FileError as error:
        exit_with_error(str(error))
    raise click.exceptions.Exit(int(len(outputs) < len(spans)))

"""The py-reduce command."""

import os
import shlex
import shutil
import sys
from multiprocessing import get_context
from typing import Final

import click
from rich.console import Console
from rich.text import Text

from pyopt import __version__, api
from pyopt.commands.reduce.oracles import CrashOracle, MiscompileOracle, Oracle, ScriptOracle
from pyopt.commands.reduce.search import Candidate, Reducer, initialize_worker
from pyopt.driver.emit_checks import quote_argument
from pyopt.driver.files import write_text

_INTERRUPTED_STATUS: Final = 130


def _format_test(candidate: Candidate) -> str:
    tool, *flags = map(quote_argument, candidate.command)
    return f"// RUN: {' '.join([tool, '%s', *flags])}\n{candidate.text}"


def _describe_candidate(candidate: Candidate) -> str:
    return f"{candidate.text.count('\n')} lines: {shlex.join(candidate.command)}"


def _validate_paths(input_path: str, output_path: str, command: list[str]) -> None:
    if os.path.exists(output_path) and os.path.samefile(input_path, output_path):
        raise click.UsageError(f"the output '{output_path}' is the input, which py-reduce never writes to")
    if not command:
        raise click.UsageError("expected a command after '--', such as: -- mlir-opt -inline")
    if shutil.which(command[0]) is None:
        raise click.UsageError(f"'{command[0]}' is not an executable program")
    if any(word == input_path or word.partition("=")[0] in ("-o", "--o") for word in command[1:]):
        raise click.UsageError("give the command without an input file and without -o")


def _reduce(oracle: Oracle, original: Candidate, output_path: str, job_count: int) -> None:
    """Reduce `original`. A file `output_path` always holds the best result; standard output gets the last."""
    console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
    # The workers fork here, before the progress display starts its thread.
    with get_context("fork").Pool(job_count, initialize_worker) as pool, console.status("") as status:

        def save_progress(candidate: Candidate) -> None:
            status.update(Text(_describe_candidate(candidate)))
            if output_path != "-":
                write_text(output_path, [_format_test(candidate)])

        reducer = Reducer(oracle, original, pool, job_count, save_progress)
        is_interrupted = False
        try:
            save_progress(original)
            reducer.run()
            pool.close()
            pool.join()
        except KeyboardInterrupt:
            is_interrupted = True
    write_text(output_path, [_format_test(reducer.best)])
    console.print(
        f"{'Interrupted at' if is_interrupted else 'Reduced to'} {_describe_candidate(reducer.best)}"
    )
    if is_interrupted:
        sys.exit(_INTERRUPTED_STATUS)


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("input_path", metavar="INPUT", type=click.Path(exists=True, dir_okay=False))
@click.argument("command", nargs=-1)
@click.option("--miscompile", is_flag=True, help="Keep COMMAND changing the behavior of a function.")
@click.option("--crash", is_flag=True, help="Keep COMMAND crashing, or running past the timeout.")
@click.option("--test", "script", metavar="SCRIPT", help="Keep 'SCRIPT FILE' exiting with 0.")
@click.option("-o", "output_path", metavar="FILE", default="-", help="Write the result to FILE.")
@click.option(
    "-j", "--jobs", type=click.IntRange(1), help="Run this many tests at once. [default: every core]"
)
@click.option(
    "--timeout",
    type=click.FloatRange(0, min_open=True),
    default=10,
    show_default=True,
    help="Seconds for each run.",
)
@click.version_option(__version__)
def main(
    input_path: str,
    command: tuple[str, ...],
    miscompile: bool,
    crash: bool,
    script: str | None,
    output_path: str,
    jobs: int | None,
    timeout: float,
) -> None:
    """Shrink INPUT, and the passes of COMMAND, while they keep failing in the same way.

    \b
    py-reduce big.mlir --miscompile -o small.mlir -- mlir-opt -inline -affine-loop-fusion
    py-reduce big.mlir --crash -o small.mlir -- my-opt -some-pass
    py-reduce big.mlir --test=./interesting.sh -o small.mlir
    """
    if miscompile + crash + (script is not None) != 1:
        raise click.UsageError("expected exactly one of --miscompile, --crash and --test")
    if script is not None and command:
        raise click.UsageError("--test takes no command")
    words = (
        list(command)
        if script is None
        else [script if os.sep in script else shutil.which(script) or f"./{script}"]
    )
    _validate_paths(input_path, output_path, words)
    oracle = (MiscompileOracle if miscompile else CrashOracle if crash else ScriptOracle)(timeout)
    try:
        original = Candidate(words, api.to_text(api.parse_file(input_path, allow_unregistered=True)))
        oracle.record_original(*original)
        if not oracle.expected:
            raise click.ClickException(
                f"'{shlex.join(words)}' does not {oracle.description} '{input_path}' as py-opt prints it"
            )
        _reduce(oracle, original, output_path, jobs or os.process_cpu_count() or 1)
    except api.DiagnosticError as error:
        sys.exit(str(error))
    except (api.FileError, OSError) as error:
        raise click.ClickException(str(error)) from None

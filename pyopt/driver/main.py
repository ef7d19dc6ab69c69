"""The entry point: configure the process, dispatch the command, and report each failure in one line."""

import gc
import os
import sys
lazy from typing import Final, NoReturn

lazy from pyopt.driver import crash, flags
lazy from pyopt.driver.command_line import CommandLine, parse_command_line
lazy from pyopt.driver.completion import complete_command_line
lazy from pyopt.driver.files import FileError, write_descriptor, write_text
lazy from pyopt.driver.golden import check_golden
lazy from pyopt.driver.help import format_help
lazy from pyopt.driver.plugins import load_plugin
lazy from pyopt.driver.session import Session
lazy from pyopt.driver.stack import call_on_deep_stack
lazy from pyopt.passes.options import PipelineError, UsageError
lazy from pyopt.support.signals import block_termination_signals, terminate_on_interrupt

_BROKEN_PIPE_STATUS: Final = 141  # what a shell reports for a process that SIGPIPE ended
_COMPLETION_VARIABLE: Final = "_PY_OPT_COMPLETE"  # the name that click derives from the command's


def main() -> NoReturn:
    # The IR is cyclic and lives until exit, so garbage collection would only cost time.
    gc.disable()
    terminate_on_interrupt()
    # Only the worker thread receives signals, so that it can defer them while it writes a file.
    block_termination_signals(True)
    try:
        call_on_deep_stack(_run_and_exit)
    except MemoryError, RuntimeError:  # the thread's stack could not be allocated
        _exit_out_of_memory()


def _exit_out_of_memory() -> NoReturn:
    """Report the failure and exit without allocating."""
    os.write(2, b"py-opt: out of memory\n")
    os._exit(1)


def _run_and_exit() -> NoReturn:
    block_termination_signals(False)
    try:
        status = run_command(sys.argv[1:])
        for stream in (sys.stdout, sys.stderr):  # a plugin may have printed
            if stream is not None:
                stream.flush()
    except MemoryError:
        _exit_out_of_memory()
    except BrokenPipeError:
        status = _BROKEN_PIPE_STATUS
    except OSError:  # standard error is unusable, so there is nowhere to say so
        status = 1
    os._exit(status)


def run_command(arguments: list[str]) -> int:
    """Run py-opt with `arguments`, and return the exit status."""
    try:
        if os.environ.get(_COMPLETION_VARIABLE):
            return complete_command_line(_COMPLETION_VARIABLE)
        return _dispatch_command(parse_command_line(arguments))
    except PipelineError as error:
        error_message = f"<unknown>:0: error: {error}"
    except UsageError as error:
        error_message = f"py-opt: {error}"
    except FileError as error:
        error_message = str(error)
    except BrokenPipeError, MemoryError:
        raise
    except Exception as error:
        traceback_text = crash.format_traceback(error) if crash.should_print_traceback() else ""
        write_descriptor(2, [f"py-opt: internal error: {crash.describe_exception(error)}\n", traceback_text])
        return crash.INTERNAL_ERROR
    write_descriptor(2, [error_message, "\n"])
    return 1


def _dispatch_command(command: CommandLine) -> int:
    settings = command.settings
    if plugins := settings[flags.DIALECT_PLUGINS] + settings[flags.PASS_PLUGINS]:
        for path in plugins:
            load_plugin(path)
    command.validate()
    if any(settings[flag] for flag in (flags.HELP, flags.VERSION, flags.LIST_PASSES, flags.SHOW_DIALECTS)):
        write_text("-", [format_help(settings)])
        return 0

    session = Session(command)
    if settings[flags.GOLDEN]:
        status = check_golden(session, command.inputs)
    else:
        result = session.run_file(command.inputs[0] if command.inputs else "-")
        status, destination = result.status, settings[flags.OUTPUT] or "-"
        if status == 0 or destination == "-":
            write_text(destination, result.output_fragments)
    for report in session.reports:
        session.console.write(report.format_report(session.console))
    return status

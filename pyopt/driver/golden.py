"""--golden: process many files in one run, and compare each output with its golden file."""

import os
from collections.abc import Iterator
from typing import Final
lazy from concurrent.futures import ProcessPoolExecutor
lazy from multiprocessing import get_context, parent_process
lazy from threading import Thread

lazy from rich.console import Console as RichConsole
lazy from rich.progress import Progress

from pyopt.driver import flags
from pyopt.driver.console import Console
from pyopt.driver.files import FileError, read_text, write_text
from pyopt.driver.session import Session
from pyopt.passes.options import UsageError
lazy from pyopt.driver.diffs import format_diff
lazy from pyopt.driver.junit import format_junit_report

_PARENT_DIRECTORY_NAME: Final = "_parent_"  # stands for `..` in a golden file's path
_MIN_PARALLEL_BYTES: Final = 500_000  # bytes of input from which starting workers pays

_SESSION: Final[list[Session]] = []  # how forked workers inherit the session

FileResult = tuple[str | None, str]  # the output, if there was no error, and the diagnostics


def check_golden(session: Session, inputs: list[str]) -> int:
    """Compare or update the golden file of every input, and return the exit status."""
    settings = session.settings
    pairs = _map_to_golden_paths(inputs, settings[flags.GOLDEN])
    update = settings[flags.UPDATE_GOLDEN]
    console = Console(1, settings[flags.COLOR])
    counts = dict.fromkeys(["match", "updated" if update else "differ", "new" if update else "missing"], 0)
    counts["failed"] = 0
    report: list[str] = []
    diagnostics: list[str] = []
    test_cases: list[tuple[str, str, str]] = []
    _validate_report_path(settings[flags.JUNIT_XML], pairs)
    for (output, messages), (path, golden) in zip(_run_files(session, list(pairs)), pairs.items()):
        diagnostics.append(messages)
        try:
            category, text = _compare_or_update(console, path, golden, output, update)
        except FileError as error:
            category, text = "failed", f"{path}: {error}\n"
        counts[category] += 1
        report.append(text)
        test_cases.append((path, category, messages + text))
    if settings[flags.JUNIT_XML]:
        write_text(settings[flags.JUNIT_XML], [format_junit_report(test_cases)], make_directory=True)
    report += [f"{path}: golden file without an input\n" for path in _find_orphans(settings[flags.GOLDEN])]

    passed = counts["failed"] == 0 if update else counts["match"] == len(pairs)
    summary = ", ".join([f"{count} {category}" for category, count in counts.items()])
    heading = f"{len(pairs)} file{'s' * (len(pairs) != 1)}"
    session.console.write("".join(diagnostics))
    write_text(
        "-", [*report, console.apply_style(f"{heading}: {summary}", "green" if passed else "bold red"), "\n"]
    )
    return 0 if passed else 1


def _validate_report_path(path: str, pairs: dict[str, str]) -> None:
    if path and os.path.realpath(path) in map(os.path.realpath, [*pairs, *pairs.values()]):
        raise UsageError(f"the report '{path}' would overwrite an input or a golden file")


def _find_orphans(directory: str) -> list[str]:
    """Return the golden files under `directory` whose input does not exist."""
    base = _get_base_directory(directory)
    orphans = []
    for golden in _find_input_files(directory, "") if os.path.isdir(directory) else []:
        parts = os.path.relpath(golden, directory).split(os.sep)
        input_parts = [os.pardir if part == _PARENT_DIRECTORY_NAME else part for part in parts]
        if not os.path.exists(os.path.join(base, *input_parts)):
            orphans.append(golden)
    return orphans


def _get_base_directory(directory: str) -> str:
    """Return the directory to which the paths under the golden `directory` are relative."""
    return os.path.realpath(os.path.dirname(os.path.abspath(directory)))


def _compare_or_update(
    console: Console, path: str, golden: str, output: str | None, update: bool
) -> tuple[str, str]:
    """Compare `output` with the file `golden`, or write it if `update` is set. Return the category and the
    report.
    """
    if output is None:
        return "failed", f"{path}: failed\n"
    stored = read_text(golden) if os.path.exists(golden) else None
    if stored == output:
        return "match", ""
    if update:
        write_text(golden, [output], make_directory=True)
        return "new" if stored is None else "updated", ""
    if stored is None:
        return "missing", f"{path}: missing golden file {golden}; --update-golden writes it\n"
    return "differ", format_diff(console, stored, output, golden, path)


def _map_to_golden_paths(inputs: list[str], directory: str) -> dict[str, str]:
    """Map each input file to its golden file: `directory` joined with the input's path from the parent of
    `directory`.

    The mapping is independent of the working directory and of the other inputs.
    """
    if not inputs or "-" in inputs:
        raise UsageError("--golden needs input files or directories")
    golden_directory = os.path.realpath(directory)
    base = _get_base_directory(directory)
    owners: dict[str, str] = {}
    pairs: dict[str, str] = {}
    for path in [path for input_path in inputs for path in _find_input_files(input_path, golden_directory)]:
        resolved_path = os.path.join(os.path.realpath(os.path.dirname(path)), os.path.basename(path))
        if (os.path.realpath(path) + os.sep).startswith(golden_directory + os.sep):
            raise UsageError(f"the input '{path}' is inside the golden directory '{directory}'")
        parts = [
            _PARENT_DIRECTORY_NAME if part == os.pardir else part
            for part in os.path.relpath(resolved_path, base).split(os.sep)
        ]
        golden = os.path.join(directory, *parts)
        if golden not in owners:
            pairs[path] = golden
        if owners.setdefault(golden, resolved_path) != resolved_path:
            raise UsageError(f"'{owners[golden]}' and '{path}' would share the golden file '{golden}'")
    if not pairs:
        raise UsageError(f"no .mlir files in {', '.join(inputs)}")
    used_paths = {os.path.realpath(path) for path in pairs}
    for golden in pairs.values():
        if os.path.realpath(golden) in used_paths:
            raise UsageError(f"the golden file '{golden}' is a link to an input or to another golden file")
        used_paths.add(os.path.realpath(golden))
    return pairs


def _find_input_files(input_path: str, golden_directory: str) -> list[str]:
    if not os.path.isdir(input_path):
        return [input_path]
    found: list[str] = []
    for directory, subdirectories, names in os.walk(input_path, onerror=_raise_directory_error):
        subdirectories[:] = [
            name
            for name in subdirectories
            if os.path.realpath(os.path.join(directory, name)) != golden_directory
        ]
        found += [os.path.join(directory, name) for name in names if name.endswith(".mlir")]
    return sorted(found)


def _raise_directory_error(error: OSError) -> None:
    raise FileError(f"cannot open input directory '{error.filename}': {error.strerror}")


def _run_files(session: Session, paths: list[str]) -> Iterator[FileResult]:
    """Return the result of each file in `paths`, in order."""
    _SESSION[:] = [session]
    byte_count = sum([os.path.getsize(path) for path in paths if os.path.isfile(path)])
    if byte_count < _MIN_PARALLEL_BYTES and not session.settings[flags.JOBS]:
        return map(_run_file, paths)
    job_count = session.settings[flags.JOBS] or os.process_cpu_count() or 1
    worker_count = min(job_count, len(paths)) if hasattr(os, "fork") and not session.reports else 1
    results = _run_in_parallel(paths, worker_count) if worker_count > 1 else map(_run_file, paths)
    if not os.isatty(2):
        return results
    return _track_progress(results, len(paths), session.console.use_color)


def _track_progress(results: Iterator[FileResult], total: int, use_color: bool) -> Iterator[FileResult]:
    terminal = RichConsole(stderr=True, no_color=not use_color)
    with Progress(console=terminal, transient=True) as progress:
        terminal.show_cursor(True)  # Ctrl-C ends the process at once, and would leave it hidden
        yield from progress.track(results, total, description="Checking")


def _run_in_parallel(paths: list[str], worker_count: int) -> Iterator[FileResult]:
    pool = ProcessPoolExecutor(worker_count, get_context("fork"), _exit_with_parent)
    # The workers fork here, before a progress bar starts its thread.
    results = pool.map(_run_file, paths, chunksize=max(1, len(paths) // (worker_count * 16)))

    def collect_results() -> Iterator[FileResult]:
        yield from results
        pool.shutdown()  # a process's CPU time includes only the children that it has waited for

    return collect_results()


def _exit_with_parent() -> None:
    """Terminate this worker process when its parent exits, even if the parent is killed."""

    def wait_for_parent() -> None:
        if parent := parent_process():
            parent.join()
        os._exit(0)

    Thread(target=wait_for_parent, daemon=True).start()


def _run_file(path: str) -> FileResult:
    session = _SESSION[0]
    buffer: list[str] = []
    session.console.buffer = buffer
    try:
        result = session.run_file(path)
        return None if result.status else result.get_text(), "".join(buffer)
    except FileError as error:
        return None, f"{error}\n"
    finally:
        session.console.buffer = None

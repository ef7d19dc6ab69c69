"""Process the files of one command line: parse, verify, run the passes and print."""

import gc
from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from pyopt.driver import flags
from pyopt.driver.command_line import CommandLine
from pyopt.driver.console import Console
from pyopt.driver.files import FileError
from pyopt.driver.loading import load_ir, read_source
from pyopt.driver.printing import create_print_options
from pyopt.driver.split import split_chunks
from pyopt.ir.diagnostics import Diagnostic, DiagnosticEngine, DiagnosticError
from pyopt.ir.locations import FileLoc
from pyopt.ir.operation import Operation
from pyopt.ir.verifier import verify
from pyopt.passes.definition import MODULE
from pyopt.passes.manager import PassInstrumentation, PassManager
from pyopt.passes.options import UsageError
from pyopt.passes.pipeline import Pipeline, create_flat_pipeline
from pyopt.support.source import Source
from pyopt.support.string_suffixes import reset_string_suffixes
from pyopt.syntax.file_printer import print_chunks, print_ir

if TYPE_CHECKING:
    from pyopt.driver.diagnostics import DiagnosticHandler
    from pyopt.driver.reports import Report, TimingReport
    from pyopt.driver.semantics import SemanticsInstrumentation

_GARBAGE_LIMIT: Final = 300_000  # objects left by earlier chunks before it pays to free them


class RunResult:
    """The exit status for one file, and its output."""

    __slots__ = ("status", "output_fragments")

    def __init__(self, status: int, output_fragments: Sequence[str | memoryview]) -> None:
        self.status = status
        self.output_fragments = output_fragments

    def get_text(self) -> str:
        """Return the output of a run without -emit-bytecode."""
        return "".join([fragment for fragment in self.output_fragments if isinstance(fragment, str)])


class Session:
    """Applies the settings and instrumentations of one command line to each input file."""

    def __init__(self, command: CommandLine) -> None:
        self.command = command
        self.settings = settings = command.settings
        self.console = Console(2, settings[flags.COLOR])
        self.reporter = DiagnosticEngine(self.report, settings[flags.EXPLAIN])
        self.pass_output: list[str] = []  # what the passes printed for the current chunk
        if settings[flags.OUTPUT] in ("", "-") and not settings[flags.RUN]:
            self.reporter.write_output = self.pass_output.append
        self.file = Source("", "")
        self.diagnostic_handler: DiagnosticHandler | None = None
        self.input_ir_texts: list[str] = []  # each chunk before the passes, for --emit-checks
        self.reference_chunks: list[Source] = []  # the chunks of the file of --equivalent-to
        self.crashed = False
        self.pipelines: dict[str, Pipeline] = {}
        self.get_pipeline(MODULE)  # a mistake in it is reported before any input is read
        self.timing: TimingReport | None = None
        self.semantic_checks: SemanticsInstrumentation | None = None
        self.reports: list[Report] = []
        self.instrumentations = self._create_instrumentations()

    def _create_instrumentations(self) -> list[PassInstrumentation]:
        """Return the instrumentations that the flags enable, outermost first."""
        settings = self.settings
        instrumentations: list[PassInstrumentation] = []
        if settings[flags.CRASH_REPRODUCER] or settings[flags.GENERATE_REPRODUCER]:
            from pyopt.driver.reproducer import ReproducerGenerator

            instrumentations.append(ReproducerGenerator(settings, self.reporter))
        if any(name.startswith("mlir-print-ir-") for name in settings.values):
            from pyopt.driver.ir_printing import IRPrinter

            instrumentations.append(IRPrinter(settings, self.console))
        if settings[flags.IR_DIFF]:
            from pyopt.driver.ir_printing import IRDiffPrinter

            instrumentations.append(IRDiffPrinter(settings, self.console))
        if settings[flags.VERIFY_SEMANTICS]:
            from pyopt.driver.semantics import SemanticsInstrumentation

            self.semantic_checks = SemanticsInstrumentation(settings, self.reporter)
            instrumentations.append(self.semantic_checks)
        if settings[flags.STATISTICS]:
            from pyopt.driver.reports import StatisticsReport

            self.reports.append(StatisticsReport(settings[flags.STATISTICS_DISPLAY] == "list"))
        if settings[flags.TIMING]:
            from pyopt.driver.reports import TimingReport

            self.timing = TimingReport(settings[flags.TIMING_DISPLAY] == "list")
            self.reports.append(self.timing)
        return [*instrumentations, *self.reports]

    def get_pipeline(self, root_name: str) -> Pipeline:
        if root_name not in self.pipelines:
            if self.settings.is_set(flags.PIPELINE):
                from pyopt.passes.pipeline_parser import parse_pipeline

                self.pipelines[root_name] = parse_pipeline(self.settings[flags.PIPELINE])
            else:
                self.pipelines[root_name] = create_flat_pipeline(root_name, self.command.passes)
        return self.pipelines[root_name]

    # Diagnostics

    def get_diagnostic_handler(self) -> DiagnosticHandler:
        if self.diagnostic_handler is None:
            from pyopt.driver.diagnostics import DiagnosticHandler

            self.diagnostic_handler = DiagnosticHandler(self.settings, self.console, self.file)
        return self.diagnostic_handler

    def report(self, diagnostic: Diagnostic) -> None:
        self.get_diagnostic_handler().report(diagnostic)

    # Files and chunks

    def run_file(self, path: str) -> RunResult:
        """Process each chunk of the file `path`.

        A failing chunk has no output, and does not stop the others.
        """
        settings = self.settings
        file = self.file = read_source(path)
        if file.bytecode is not None and settings[flags.EMIT_CHECKS]:
            raise UsageError(f"--emit-checks needs text, but '{file.name}' is bytecode")
        self.diagnostic_handler = None
        self.input_ir_texts = []
        verifier = self.get_diagnostic_handler().verifier if settings[flags.VERIFY_DIAGNOSTICS] else None
        spans, near_misses = split_chunks(file.text, settings[flags.SPLIT])
        for offset in near_misses:
            self.get_diagnostic_handler().warn_of_near_miss(FileLoc.get(file.name, *file.locate(offset)))
        if settings[flags.EQUIVALENT_TO]:
            self.reference_chunks = self._read_reference_chunks(settings[flags.EQUIVALENT_TO], len(spans))

        reset_string_suffixes()
        chunks = [self._run_with_pass_output(file.get_chunk(start, end)) for start, end in spans]
        statuses = {chunk.status for chunk in chunks}
        status = (
            1 if 1 in statuses and max(statuses) == 2 else max(statuses)
        )  # a failure outranks "unchecked"
        if verifier is not None and max(statuses) <= 1:
            verifier.finish()
            status = int(verifier.failed)
        if settings[flags.EMIT_CHECKS]:
            return RunResult(status, [] if status else [self._generate_test(spans, chunks)])
        if settings[flags.EQUIVALENT_TO]:
            return RunResult(min(statuses) if status == 2 and settings[flags.ALLOW_UNCHECKED] else status, [])
        marker = settings[flags.OUTPUT_MARKER]
        separator: list[str | memoryview] = [marker + "\n"] if marker else []
        return RunResult(
            status,
            [fragment for chunk in chunks for fragment in [*separator, *chunk.output_fragments]][
                len(separator) :
            ],
        )

    def _read_reference_chunks(self, path: str, count: int) -> list[Source]:
        file = read_source(path)
        spans, _ = split_chunks(file.text, self.settings[flags.SPLIT])
        if len(spans) != count:
            raise UsageError(f"'{path}' has {len(spans)} chunks, but the input has {count}")
        return [file.get_chunk(start, end) for start, end in spans]

    def _generate_test(self, spans: list[tuple[int, int]], chunks: list[RunResult]) -> str:
        from pyopt.driver.emit_checks import emit_checks

        excluded_flags = (flags.EMIT_CHECKS.name, flags.OUTPUT.name, flags.COLOR.name)
        arguments = [
            word
            for name, words in self.command.flag_arguments
            if name not in excluded_flags
            for word in words
        ]
        outputs = [chunk.get_text() for chunk in chunks]
        return emit_checks(self.file.text, arguments, spans, self.input_ir_texts, outputs)

    def _run_with_pass_output(self, source: Source) -> RunResult:
        result = self._run_guarded(source)
        result.output_fragments = [*self.pass_output, *result.output_fragments]
        self.pass_output.clear()
        return result

    def _run_guarded(self, source: Source) -> RunResult:
        if gc.get_count()[0] > _GARBAGE_LIMIT:
            gc.collect(0)
        self.input_ir_texts.append("")
        try:
            try:
                return self._run_chunk(source)
            except DiagnosticError as error:
                for diagnostic in error.diagnostics:
                    self.report(diagnostic)
                return RunResult(1, [])
        except BrokenPipeError, FileError, MemoryError, UsageError:
            raise
        except Exception as error:
            return self._report_crash(source, error)

    def _run_chunk(self, source: Source) -> RunResult:
        settings = self.settings
        verify_each = settings[flags.VERIFY_EACH]
        if self.timing is not None:
            self.timing.start()
        root = self.parse_and_verify(source)
        if self.timing is not None:
            self.timing.stop("Parser")
        if settings[flags.EMIT_CHECKS]:
            self.input_ir_texts[-1] = print_ir(root, create_print_options(settings))

        pipeline = self.get_pipeline(root.name)
        if settings[flags.RUN_REPRODUCER]:
            from pyopt.driver.reproducer import extract_pipeline

            stored_pipeline, verify_each = extract_pipeline(root)
            stored_pipeline.entries += pipeline.entries
            pipeline = stored_pipeline
        if settings[flags.DUMP_PIPELINE]:
            self.console.write(
                f"Pass Manager with {len(pipeline.entries)} passes:\n{pipeline.format_multiline()}\n\n"
            )
        if not PassManager(self.reporter, verify_each, self.instrumentations).run(pipeline, root):
            return RunResult(1, [])
        if self.timing is not None:
            self.timing.start()
        result = self.generate_output(root)
        if self.timing is not None:
            self.timing.stop("Output")
        return result

    def parse_and_verify(self, source: Source) -> Operation:
        """Parse and verify one chunk."""
        settings = self.settings
        root = load_ir(
            source,
            self.reporter,
            allow_unregistered=settings[flags.UNREGISTERED],
            implicit_module=not settings[flags.NO_IMPLICIT_MODULE],
            keep_names=settings[flags.KEEP_NAMES],
        )
        if not settings[flags.SKIP_VERIFIER]:
            verify(root)
        if settings[flags.VERIFY_ROUNDTRIP]:
            from pyopt.driver.roundtrip import verify_roundtrip

            verify_roundtrip(root)
        return root

    def generate_output(self, root: Operation) -> RunResult:
        """Return the status and output for `root` after the passes: printed IR, or the result of a run or
        comparison.
        """
        settings = self.settings
        if self.semantic_checks is not None and not self.semantic_checks.finish_pipeline(root):
            from pyopt.driver.semantics import UNCHECKED_STATUS

            return RunResult(UNCHECKED_STATUS, [])
        if settings[flags.RUN]:
            from pyopt.driver.run import run_function

            return RunResult(*run_function(root, settings, self.reporter))
        if settings[flags.EQUIVALENT_TO]:
            from pyopt.driver.semantics import check_equivalence

            source = self.reference_chunks[len(self.input_ir_texts) - 1]
            return RunResult(
                check_equivalence(self.parse_and_verify(source), source.name, root, settings, self.reporter),
                [],
            )
        if settings[flags.EMIT_BYTECODE]:
            from pyopt.bytecode.writer import write_bytecode

            version, elide = settings[flags.BYTECODE_VERSION], settings[flags.ELIDE_BYTECODE_RESOURCES]
            return RunResult(0, write_bytecode(root, version, elide))
        return RunResult(0, [*print_chunks(root, create_print_options(self.settings)), "\n"])

    def _report_crash(self, source: Source, error: Exception) -> RunResult:
        from pyopt.driver.crash import (
            INTERNAL_ERROR,
            describe_exception,
            format_traceback,
            save_reproducer,
            should_print_traceback,
        )
        from pyopt.driver.reproducer import format_reproducer

        line, _ = source.locate(source.start)
        report = f"{source.name}:{line}:1: internal error: {describe_exception(error)}\n"
        if should_print_traceback(self.settings[flags.STACKTRACE]):
            report += format_traceback(error)
        elif not self.crashed and not self.settings[flags.RUN_REPRODUCER] and source.bytecode is None:
            text = source.text[source.start : source.end]
            reproducer = format_reproducer(text, self.get_pipeline(MODULE), self.settings[flags.VERIFY_EACH])
            replaced = (flags.PIPELINE.name, flags.OUTPUT.name, flags.GOLDEN.name, flags.UPDATE_GOLDEN.name)
            kept_arguments = [
                words
                for name, words in self.command.flag_arguments
                if name in flags.FLAGS and name not in replaced
            ]
            report += save_reproducer(reproducer, [word for words in kept_arguments for word in words])
        self.crashed = True
        self.console.write(report)
        return RunResult(INTERNAL_ERROR, [])

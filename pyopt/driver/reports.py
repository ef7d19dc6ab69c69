"""The reports of -mlir-timing and -mlir-pass-statistics, printed at the end of the run."""

from time import perf_counter
from typing import Final

from pyopt.driver.console import Console
from pyopt.ir.operation import Operation
from pyopt.passes.manager import PassInstrumentation
from pyopt.passes.pipeline import PassInstance, Pipeline

_SEPARATOR_LINE: Final = "===" + "-" * 73 + "==="


class Report(PassInstrumentation):
    """Accumulates measurements for each pass instance, over all chunks and files."""

    def __init__(self, as_list: bool) -> None:
        self.as_list = as_list
        self.pipelines: dict[Pipeline, None] = {}

    def run_before_pipeline(self, pipeline: Pipeline, root: Operation) -> None:
        self.pipelines[pipeline] = None

    def run_after_pass_failed(self, instance: PassInstance, op: Operation) -> None:
        self.run_after_pass(instance, op, True)

    def format_report(self, console: Console) -> str:
        raise NotImplementedError

    def collect_rows(self) -> list[tuple[str, list[PassInstance]]]:
        """Return the indented title and the pass instances of each row."""
        tree = [
            row for pipeline in self.pipelines for row in _collect_tree_rows(pipeline.merge_adjacent(), "")
        ]
        if not self.as_list:
            return tree
        by_title: dict[str, list[PassInstance]] = {}
        for instance in [
            instance for pipeline in self.pipelines for instance in _collect_instances(pipeline)
        ]:
            by_title.setdefault(instance.definition.title, []).append(instance)
        return sorted(by_title.items(), key=lambda row: row[0])


def _collect_instances(entry: Pipeline | PassInstance) -> list[PassInstance]:
    return (
        [entry]
        if isinstance(entry, PassInstance)
        else [instance for inner in entry.entries for instance in _collect_instances(inner)]
    )


def _collect_tree_rows(pipeline: Pipeline, indent: str) -> list[tuple[str, list[PassInstance]]]:
    rows = []
    for entry in pipeline.entries:
        if isinstance(entry, PassInstance):
            rows.append((indent + entry.definition.title, [entry]))
        else:
            rows += [
                (f"{indent}'{entry.anchor}' Pipeline", _collect_instances(entry)),
                *_collect_tree_rows(entry, indent + "  "),
            ]
    return rows


def _format_banner(console: Console, title: str) -> list[str]:
    return [
        console.apply_style(line, "bold")
        for line in (_SEPARATOR_LINE, f"{'':25}... {title} ...", _SEPARATOR_LINE)
    ]


class TimingReport(Report):
    def __init__(self, as_list: bool) -> None:
        super().__init__(as_list)
        self.creation_time = self.start_time = perf_counter()
        self.seconds: dict[PassInstance | str, float] = {}

    def start(self) -> None:
        self.start_time = perf_counter()

    def stop(self, phase: PassInstance | str) -> None:
        now = perf_counter()
        self.seconds[phase] = self.seconds.get(phase, 0.0) + now - self.start_time
        self.start_time = now

    def run_before_pass(self, instance: PassInstance, op: Operation) -> None:
        self.start()

    def run_after_pass(self, instance: PassInstance, op: Operation, changed: bool) -> None:
        self.stop(instance)

    def format_report(self, console: Console) -> str:
        total, elapsed = perf_counter() - self.creation_time, self.seconds
        rows = [
            (title, sum([elapsed.get(instance, 0.0) for instance in instances]))
            for title, instances in self.collect_rows()
        ]
        rows = [("Parser", elapsed.get("Parser", 0.0)), *rows, ("Output", elapsed.get("Output", 0.0))]
        if self.as_list:
            rows.sort(key=lambda row: -row[1])
        rows += [("Rest", total - sum(elapsed.values())), ("Total", total)]
        lines = [
            *_format_banner(console, "Execution time report"),
            f"  Total Execution Time: {total:.4f} seconds",
            "",
        ]
        lines.append(console.apply_style("  ----Wall Time----  ----Name----", "bold"))
        for title, seconds in rows:
            lines.append(
                f"{console.apply_style(f'{seconds:10.4f} ({seconds / total:6.1%})', 'cyan')}  {title}"
            )
        return "\n".join(lines) + "\n"


class StatisticsReport(Report):
    def __init__(self, as_list: bool) -> None:
        super().__init__(as_list)
        self.counts: dict[tuple[PassInstance, str], int] = {}

    def run_before_pass(self, instance: PassInstance, op: Operation) -> None:
        for statistic in instance.definition.statistics:
            statistic.value = 0

    def run_after_pass(self, instance: PassInstance, op: Operation, changed: bool) -> None:
        for statistic in instance.definition.statistics:
            self.counts[instance, statistic.name] = (
                self.counts.get((instance, statistic.name), 0) + statistic.value
            )
            statistic.value = 0

    def format_report(self, console: Console) -> str:
        lines = _format_banner(console, "Pass statistics report")
        for title, instances in self.collect_rows():
            lines.append(title)
            name = title.lstrip()
            statistics = [] if name.startswith("'") else instances[0].definition.statistics
            for statistic in sorted(statistics, key=lambda statistic: statistic.name):
                count = console.apply_style(
                    str(sum([self.counts.get((instance, statistic.name), 0) for instance in instances])),
                    "cyan",
                )
                lines.append(f"{title.removesuffix(name)}  (S) {count} {statistic.name} - {statistic.help}")
        return "\n".join(lines) + "\n\n"

"""The benchmark workloads: an input generator, up to three sizes, and the flags for each tool."""

import subprocess
import sys
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

import inputs

SIZES = ["small", "large", "huge"]  # a lit test, a usual large file, and ten times that


@dataclass(frozen=True)
class Workload:
    name: str
    generator: inputs.Generator | None
    amounts: tuple[int, ...]
    unit: str
    flags: tuple[str, ...] = ()
    reference_flags: tuple[str, ...] | None = None  # where mlir-opt spells them differently
    xdsl: tuple[str, ...] | None = None
    file: Path | None = None

    def get_input_path(self, generated_path: Path) -> Path:
        return generated_path

    def create_command(self, tool: str, path: Path) -> list[str]:
        return [tool, str(self.get_input_path(path)), *self.flags]

    def create_reference_command(self, tool: str, path: Path) -> list[str] | None:
        flags = self.flags if self.reference_flags is None else self.reference_flags
        return [tool, str(self.get_input_path(path)), *flags]

    def create_api_command(self, path: Path) -> list[str] | None:
        """Return the command that does the same work through the Python API, if that can."""
        script = str(Path(__file__).with_name("through_api.py"))
        return [sys.executable, script, str(self.get_input_path(path)), *self.flags]


class CommandOnlyWorkload(Workload):
    """A workload that has no counterpart in the Python API."""

    def create_api_command(self, path: Path) -> None:
        return None


class PyOptOnlyWorkload(CommandOnlyWorkload):
    """A workload that mlir-opt does not support."""

    def create_reference_command(self, tool: str, path: Path) -> None:
        return None


class GoldenWorkload(CommandOnlyWorkload):
    """Each function is a file. py-opt checks them all in one run, and mlir-opt is run on each."""

    def create_command(self, tool: str, path: Path) -> list[str]:
        functions = path.read_text().split("func.func")[1:]
        directory = path.with_name(f"files{len(functions)}")
        directory.mkdir()
        for index, function in enumerate(functions):
            (directory / f"{index}.mlir").write_text("func.func" + function)
        command = [tool, str(directory), *self.flags, f"--golden={directory}.golden"]
        subprocess.run([*command, "--update-golden"], check=True, capture_output=True)
        return command

    def create_reference_command(self, tool: str, path: Path) -> list[str]:
        directory = path.with_name(f"files{path.read_text().count('func.func')}")
        return [
            "sh",
            "-c",
            'for file in "$1"/*; do "$0" "$2" "$file"; done',
            tool,
            str(directory),
            *self.flags,
        ]


def create_function_pipeline_flags(passes: str) -> tuple[str]:
    return (f"-pass-pipeline=builtin.module(func.func({passes}))",)


CANONICALIZE, CSE, ANY_DIALECT = "-canonicalize", "-cse", "-allow-unregistered-dialect"
SPLIT = "-split-input-file"


def get_workloads(files: list[Path]) -> list[Workload]:
    """Return the `WORKLOADS` of every module in areas/, then those that time `files`."""
    areas = sorted(Path(__file__).parent.glob("areas/*.py"))
    modules = [import_module(f"areas.{area.stem}") for area in areas]
    generated = [workload for module in modules for workload in module.WORKLOADS]
    for module in modules:
        if hasattr(module, "create_file_workloads"):
            generated += module.create_file_workloads(files)
    return generated + [
        CommandOnlyWorkload(
            f"{title} {file.name}", None, (0, file.stat().st_size >> 10), "kB", flags, file=file
        )
        for file in files
        for title, flags in [
            ("Read and print", (ANY_DIALECT, SPLIT)),
            ("`-canonicalize -cse` on", (ANY_DIALECT, SPLIT, CANONICALIZE, CSE)),
        ]
    ]

"""Measure the CPU time and peak memory of commands."""

import os
import subprocess
import sys
from dataclasses import dataclass

DEFAULT_TIMEOUT = 600

# A child's peak memory starts from its parent's, so a bare interpreter starts the command and reports.
_LAUNCHER = """
import os, resource, sys
resource.setrlimit(resource.RLIMIT_CPU, (int(sys.argv[1]),) * 2)
silence = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[2], sys.argv[2:], os.environ, file_actions=silence), 0)
print(status, usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
"""


@dataclass(frozen=True)
class Cost:
    seconds: float  # of CPU time, user and system, over all threads
    megabytes: float  # at the peak


def run_once(command: list[str], timeout: int = DEFAULT_TIMEOUT) -> Cost | None:
    """Run `command` and return its cost, or None if it fails or exceeds `timeout` seconds of CPU time."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    launcher = [sys.executable, "-S", "-c", _LAUNCHER, str(timeout), *command]
    status, seconds, peak = subprocess.check_output(launcher, text=True, env=environment).split()
    megabytes = int(peak) / (1 << 20 if sys.platform == "darwin" else 1 << 10)
    return Cost(float(seconds), megabytes) if status == "0" else None


def measure_interleaved(
    commands: list[list[str] | None], seconds: float, timeout: int = DEFAULT_TIMEOUT
) -> list[Cost | None]:
    """Run `commands` in turn until they have used `seconds` of CPU time, and return the
    minimum cost of each.
    """
    runs: list[list[Cost]] = [[] for _ in commands]
    active = [(command, costs) for command, costs in zip(commands, runs) if command]
    while active and sum(cost.seconds for costs in runs for cost in costs) <= seconds:
        results = [(command, costs, run_once(command, timeout)) for command, costs in active]
        active = [(command, costs) for command, costs, cost in results if cost]
        for _, costs, cost in results:
            costs += [cost] if cost else []
    return [min(costs, key=lambda cost: cost.seconds, default=None) for costs in runs]

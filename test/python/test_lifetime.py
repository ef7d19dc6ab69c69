"""Memory is released when a module is dropped, an interrupt stops the work, and definitions are unique."""

import gc
import signal
import subprocess
import sys
import threading
import time

import pytest

from pyopt import api
from pyopt.ir.verifier_cache import hash_signature
from pyopt.support.lifetime import release_unreferenced

MEASURE_GROWTH = """
import gc, sys, tracemalloc
from pyopt import api
from pyopt.support.lifetime import release_unreferenced

def parse_module(seed):
    lines = [sys.argv[1].replace("N", str(seed * 1000 + index)) for index in range(1, 41)]
    api.to_text(api.parse("\\n".join(lines)), debug_info=True)

parse_module(0)
tracemalloc.start()
for seed in range(1, 21):
    parse_module(seed)
release_unreferenced()
gc.collect()  # empties the interpreter's free lists
print(sum(trace.size > 32 for trace in tracemalloc.take_snapshot().traces))  # fingerprints are smaller
"""


@pytest.mark.parametrize(
    "line",
    [
        "%vN = arith.constant dense<[N, 1]> : tensor<2xi64>",
        '%vN = arith.constant {keyN = "N"} N : index loc(fused["N"("fileN":N:1), "other":N:2])',
        "func.func private @fN(memref<Nxf32, affine_map<(i) -> (i * N + 1)>>, tuple<vector<NxiN>>)",
    ],
)
def test_dropped_modules_are_released(line):
    command = [sys.executable, "-c", MEASURE_GROWTH, line]
    retained_blocks = int(subprocess.run(command, check=True, capture_output=True).stdout)
    assert retained_blocks < 400  # of 800 lines


def test_parse_releases_earlier_modules():
    def count_operations():
        return sum(isinstance(item, api.Operation) for item in gc.get_objects())

    release_unreferenced()
    initial_count = count_operations()
    for index in range(100):
        api.parse(f"func.func private @f{index}() //" + " " * 1_000_000)
    assert count_operations() - initial_count < 100


def test_referenced_objects_stay_interned():
    text = "%0 = arith.constant {map = affine_map<(i) -> (i + 7321)>} dense<7321> : tensor<7321xi32>"
    constant = api.parse(text).walk()[1]
    old_fingerprint = hash_signature(constant)
    release_unreferenced()
    assert api.parse(text).walk()[1].attrs is constant.attrs
    assert hash_signature(constant) != old_fingerprint


def test_interrupt_stops_the_work():
    patterns = api.PatternSet()
    module = api.parse("func.func private @f()")
    thread_count = len(sys._current_frames())

    @patterns.on(module.walk()[1].kind)
    def interrupt_main_thread(view, rw):
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        for _ in range(3000):
            time.sleep(0.01)
        completed.append(True)
        return False

    completed = []
    with pytest.raises(KeyboardInterrupt):
        api.apply_patterns(module, patterns)
    assert (completed, len(sys._current_frames())) == ([], thread_count)


def test_duplicate_definitions_are_errors():
    with pytest.raises(ValueError, match="dialect 'arith' is already defined"):
        api.Dialect("arith")
    with pytest.raises(ValueError, match=r"op 'arith\.addi' is already defined"):
        api.OpDef("arith.addi", api.View)

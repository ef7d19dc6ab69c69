"""What `py-opt FILE FLAGS...` does, through the Python API."""

import sys

from pyopt import api
from pyopt.passes.registry import find_pass


def format_pipeline_entry(flag):
    name, _, options = flag.lstrip("-").partition("=")
    if name == "pass-pipeline":
        return options
    entry = f"{name}{{{options}}}" if options else name
    return f"func.func({entry})" if getattr(find_pass(name), "anchor", "") == "func.func" else entry


def main(path, *flags):
    switches = {"-allow-unregistered-dialect", "-emit-bytecode", "-mlir-print-debuginfo"}
    module = api.parse_file(path, allow_unregistered="-allow-unregistered-dialect" in flags)
    if entries := [format_pipeline_entry(flag) for flag in flags if flag not in switches]:
        api.run_passes(module, ",".join(entries))
    if "-emit-bytecode" in flags:
        sys.stdout.buffer.write(api.to_bytecode(module))
    else:
        sys.stdout.write(api.to_text(module, debug_info="-mlir-print-debuginfo" in flags))


main(*sys.argv[1:])

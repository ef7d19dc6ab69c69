"""Load a user's Python file, whose `define_pass` and `OpDef` calls register what it defines."""

import os
import sys
from importlib.util import module_from_spec, spec_from_file_location

from pyopt.driver.crash import describe_exception
from pyopt.passes.options import UsageError


def load_plugin(path: str) -> None:
    """Import the file `path` once, under its own module name if that is unused, so that plugins can import
    each other.
    """
    real_path = os.path.realpath(path)
    directory, file = os.path.split(real_path)
    name = file.removesuffix(".py")
    while name in sys.modules or name in sys.stdlib_module_names:
        if getattr(sys.modules.get(name), "__file__", None) == real_path:
            return
        name += "_plugin"
    spec = spec_from_file_location(name, real_path)
    if not file.endswith(".py") or spec is None or spec.loader is None:
        raise UsageError(f"cannot load plugin '{path}': py-opt's plugins are Python files, ending in .py")
    if not os.path.isfile(real_path):
        raise UsageError(f"cannot load plugin '{path}': No such file")
    if directory not in sys.path:
        sys.path.append(directory)
    module = sys.modules[name] = module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except Exception as error:
        del sys.modules[name]
        raise UsageError(f"cannot load plugin '{path}': {describe_exception(error)}") from None

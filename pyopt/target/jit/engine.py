"""Compilation of LLVM IR for the host CPU, with llvmlite. Only the child process imports this."""

import ctypes
import signal
from collections.abc import Collection, Sequence
from typing import Any, Final

import llvmlite.binding as llvm

from pyopt.target.jit import runtime
from pyopt.target.jit.errors import NativeError
from pyopt.target.jit.isolation import Isolation

_SYSTEM_LIBRARIES: Final = ("libm.so.6", "libgcc_s.so.1")  # code generation may call these, where they exist
_DEFAULT_CODEGEN_LEVEL: Final = 2

# Flushes the program's output and then dies of the same signal. It is native, since the heap may be corrupt.
_FAULT_HANDLER_NAME: Final = "pyopt_handle_fault"
_FAULT_HANDLER: Final = f"""
declare ptr @signal(i32, ptr)
declare i32 @fflush(ptr)
declare i32 @raise(i32)
define void @{_FAULT_HANDLER_NAME}(i32 %number) {{
  call ptr @signal(i32 %number, ptr null)
  call i32 @fflush(ptr null)
  call i32 @raise(i32 %number)
  ret void
}}
"""
_FAULT_SIGNALS: Final = (
    signal.SIGSEGV,
    signal.SIGBUS,
    signal.SIGILL,
    signal.SIGFPE,
    signal.SIGABRT,
    signal.SIGTRAP,
)


def _load_libraries(paths: Sequence[str]) -> list[ctypes.CDLL]:
    try:
        libraries = [ctypes.CDLL(path, ctypes.RTLD_GLOBAL) for path in paths]
    except OSError as error:
        raise NativeError(f"cannot load a shared library: {error}") from None
    for name in _SYSTEM_LIBRARIES:
        try:
            ctypes.CDLL(name, ctypes.RTLD_GLOBAL)
        except OSError:
            continue
    return libraries


def _parse_module(llvm_ir: str) -> Any:
    try:
        module = llvm.parse_assembly(llvm_ir)
        module.verify()
    except RuntimeError as error:
        lines = [line.strip() for line in str(error).splitlines() if line.strip(" ^")]
        raise NativeError(f"LLVM rejects the program: {' '.join(lines[:3])[:400]}") from None
    return module


def _optimize_module(module: Any, roots: Collection[str], machine: Any, level: int) -> None:
    """Remove what `roots` do not reach, and run LLVM's pipeline for `level`. Level 0 keeps all data."""
    for symbol in [*module.functions, *module.global_variables]:
        if not symbol.is_declaration and not symbol.name.startswith("llvm."):
            is_kept = symbol.name in roots or (level == 0 and not symbol.is_function)
            symbol.visibility = "default"
            symbol.linkage = "external" if is_kept else "internal"
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=level))
    manager = builder.getModulePassManager()
    manager.add_global_dead_code_eliminate_pass()
    manager.add_strip_dead_prototype_pass()
    manager.run(module, builder)


def _resolve_symbols(module: Any, libraries: Sequence[ctypes.CDLL], isolation: Isolation | None) -> None:
    """Bind each declaration to `libraries`, or else to the runner utilities, or else to the C library."""
    missing = []
    for symbol in [*module.functions, *module.global_variables]:
        name = symbol.name
        if not symbol.is_declaration or name.startswith("llvm."):
            continue
        function = next((library[name] for library in libraries if hasattr(library, name)), None)
        function = function or runtime.find_utility(name, isolation is not None)
        if function is None and (isolation is None or name in isolation.library_functions):
            function = getattr(runtime.LIBC, name, None)
        if function is not None:
            llvm.add_symbol(name, ctypes.cast(function, ctypes.c_void_p).value)
        elif symbol.linkage.name != "external_weak":
            missing.append(name)
    if missing:
        raise NativeError(f"symbols not found: {', '.join(missing)}")


class CompiledProgram:
    """The machine code of `llvm_ir`, with its global constructors run. Raises NativeError."""

    def __init__(
        self,
        llvm_ir: str,
        entry: str,
        optimization_level: int,
        library_paths: Sequence[str],
        isolation: Isolation | None,
    ) -> None:
        libraries = _load_libraries(library_paths)
        llvm.initialize_native_target()
        llvm.initialize_native_asmprinter()
        llvm.initialize_native_asmparser()
        machine = llvm.Target.from_triple(llvm.get_process_triple()).create_target_machine(
            cpu=llvm.get_host_cpu_name(),
            features=llvm.get_host_cpu_features().flatten(),
            opt=max(optimization_level, _DEFAULT_CODEGEN_LEVEL),
            jit=True,
        )
        # The parser derives default alignments from the data layout, so the host's must be in the text.
        lines = [line for line in llvm_ir.split("\n") if not line.startswith("target ")]
        header = [f'target datalayout = "{machine.target_data}"', f'target triple = "{machine.triple}"']
        module = _parse_module("\n".join(header + lines))
        global_sizes = {} if isolation is None else isolation.global_sizes
        _optimize_module(module, {entry, *global_sizes}, machine, optimization_level)
        _resolve_symbols(module, libraries, isolation)
        self._engine = llvm.create_mcjit_compiler(module, machine)
        self._engine.add_module(_parse_module("\n".join([*header, _FAULT_HANDLER])))
        self._engine.finalize_object()
        for number in _FAULT_SIGNALS:
            runtime.LIBC.signal(
                number, ctypes.c_void_p(self._engine.get_function_address(_FAULT_HANDLER_NAME))
            )
        self._engine.run_static_constructors()
        self.entry_address: int = self._engine.get_function_address(entry)
        self._globals = {
            name: (ctypes.c_char * size).from_address(address)
            for name, size in global_sizes.items()
            if (address := self._engine.get_global_value_address(name))
        }
        self._initial_globals = {name: memory.raw for name, memory in self._globals.items()}

    def reset_globals(self) -> dict[str, bytes]:
        """Restore the initial values of the isolated globals, and return those that they had."""
        contents = {name: memory.raw for name, memory in self._globals.items()}
        for name, memory in self._globals.items():
            memory.raw = self._initial_globals[name]
        return contents

    def run_destructors(self) -> None:
        self._engine.run_static_destructors()

"""The replacements of renamed ops and encoding keys, and the error for an unknown op."""

from typing import Final

from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.registry import DIALECT_NAMES, find_dialect, find_op
from pyopt.syntax.cursor import Cursor

_STANDARD_SUCCESSORS: Final = ("arith", "func", "cf", "memref", "math", "complex")
"""Where the ops of the standard dialect went that kept their names."""

_RENAMED: Final = {
    "and": "arith.andi",
    "or": "arith.ori",
    "xor": "arith.xori",
    "divi_signed": "arith.divsi",
    "divi_unsigned": "arith.divui",
    "remi_signed": "arith.remsi",
    "remi_unsigned": "arith.remui",
    "ceildivi_signed": "arith.ceildivsi",
    "floordivi_signed": "arith.floordivsi",
    "shift_left": "arith.shli",
    "shift_right_signed": "arith.shrsi",
    "shift_right_unsigned": "arith.shrui",
    "sexti": "arith.extsi",
    "zexti": "arith.extui",
    "fpext": "arith.extf",
    "fptrunc": "arith.truncf",
    "maxf": "arith.maximumf",
    "minf": "arith.minimumf",
    "ceilf": "math.ceil",
    "floorf": "math.floor",
    "fmaf": "math.fma",
    "addcf": "complex.add",
    "subcf": "complex.sub",
    "create_complex": "complex.create",
    "memref_cast": "memref.cast",
    "memref_reshape": "memref.reshape",
    "memref_reinterpret_cast": "memref.reinterpret_cast",
    "global_memref": "memref.global",
    "get_global_memref": "memref.get_global",
    "rank": "tensor.rank",
    "splat": "tensor.splat",
    "extract_element": "tensor.extract",
    "tensor_cast": "tensor.cast",
    "tensor_from_elements": "tensor.from_elements",
    "dynamic_tensor_from_elements": "tensor.generate",
    "subtensor": "tensor.extract_slice",
    "subtensor_insert": "tensor.insert_slice",
    "tensor_load": "bufferization.to_tensor",
    "tensor_store": "bufferization.materialize_in_destination",
    "tensor_to_memref": "bufferization.to_buffer",
    "to_memref": "bufferization.to_buffer",
    "arith.addui_carry": "arith.addui_extended",
    "arith.maxf": "arith.maximumf",
    "arith.minf": "arith.minimumf",
    "bufferization.to_memref": "bufferization.to_buffer",
    "builtin.func": "func.func",
    "linalg.conv": "linalg.conv_2d_nhwc_hwcf",
    "linalg.collapse_shape": "memref.collapse_shape",
    "linalg.expand_shape": "memref.expand_shape",
    "linalg.elemwise_binary": "linalg.elementwise",
    "linalg.elemwise_unary": "linalg.elementwise",
    "linalg.indexed_generic": "linalg.generic",
    "linalg.matmul_transpose_a": "linalg.matmul",
    "linalg.matmul_transpose_b": "linalg.matmul",
    "linalg.matmul_unsigned": "linalg.matmul",
    "linalg.batch_matmul_transpose_a": "linalg.batch_matmul",
    "linalg.batch_matmul_transpose_b": "linalg.batch_matmul",
    "linalg.pad_tensor": "tensor.pad",
    "linalg.tensor_collapse_shape": "tensor.collapse_shape",
    "linalg.tensor_expand_shape": "tensor.expand_shape",
    "loop.for": "scf.for",
    "loop.if": "scf.if",
    "loop.parallel": "scf.parallel",
    "loop.yield": "scf.yield",
    "math.abs": "math.absf",
    "memref.buffer_cast": "bufferization.to_buffer",
    "memref.clone": "bufferization.clone",
    "memref.tensor_load": "bufferization.to_tensor",
    "memref.tensor_store": "bufferization.materialize_in_destination",
    "scf.foreach_thread": "scf.forall",
    "scf.foreach_thread.perform_concurrently": "scf.forall.in_parallel",
    "sparse_tensor.indices": "sparse_tensor.coordinates",
    "sparse_tensor.init": "tensor.empty",
    "sparse_tensor.insert": "tensor.insert",
    "sparse_tensor.pack": "sparse_tensor.assemble",
    "sparse_tensor.pointers": "sparse_tensor.positions",
    "sparse_tensor.unpack": "sparse_tensor.disassemble",
    "tensor.pack": "linalg.pack",
    "tensor.unpack": "linalg.unpack",
    "vector.extractelement": "vector.extract",
    "vector.insertelement": "vector.insert",
    "vector.flat_transpose": "vector.transpose",
    "vector.matrix_multiply": "vector.contract",
    "vector.splat": "vector.broadcast",
    "vector.warp_execute_on_lane_0": "gpu.warp_execute_on_lane_0",
}

_MAP_EXAMPLE: Final = "map = (i, j) -> (i : dense, j : compressed)"
_ENCODING_KEYS: Final = {
    "dimLevelType": _MAP_EXAMPLE,
    "lvlTypes": _MAP_EXAMPLE,
    "dimOrdering": _MAP_EXAMPLE,
    "higherOrdering": _MAP_EXAMPLE,
    "dimToLvl": _MAP_EXAMPLE,
    "pointerBitWidth": "posWidth",
    "indexBitWidth": "crdWidth",
}


def get_encoding_key_hint(key: str) -> str:
    """Return the suffix for the error about the unknown sparse encoding key `key`."""
    return f"; use '{_ENCODING_KEYS[key]}' instead" if key in _ENCODING_KEYS else ""


def find_replacement_name(name: str) -> str | None:
    """Return the current name of the op that was called `name`, or None."""
    name = name.removeprefix("std.")
    if name in _RENAMED:
        return _RENAMED[name]
    if "." not in name:
        for dialect in _STANDARD_SUCCESSORS:
            if find_op(f"{dialect}.{name}") is not None:
                return f"{dialect}.{name}"
    return None


def create_unknown_op_error(parser: Cursor, default_dialect: str) -> DiagnosticError:
    """Return mlir-opt's error for the op name at the current token, followed by its replacement."""
    token = parser.token.partition("<")[0]
    name = token if "." in token else f"{default_dialect}.{token}"
    dialect = name.partition(".")[0]
    tried = "" if name == token else f" (tried '{name}' as well)"
    replacement = find_replacement_name(token)
    hint = "" if replacement is None else f"; use '{replacement}' instead"
    if dialect == "transform":
        hint = "; py-opt supports only the transform ops that docs/transform.md lists"
    if find_dialect(dialect) is not None:
        return parser.create_error(f"custom op '{token}' is unknown{tried}{hint}")
    error = parser.create_error(f"Dialect `{dialect}' not found for custom op '{token}' {tried}{hint}")
    return error.attach_note(
        f"Available dialects: {', '.join(DIALECT_NAMES)} ; ops of any other pass through in generic form: "
        "print the file with `mlir-opt -mlir-print-op-generic`, and read it with -allow-unregistered-dialect"
    )

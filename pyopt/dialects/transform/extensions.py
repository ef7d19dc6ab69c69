"""The extensions of the transform dialect, each of which is loaded when a script first uses it.

The extension NAME defines its ops in this package's module `NAME_ops`, and implements them in the module
`NAME` of `pyopt.transforms.transform_interpreter`.
"""

from typing import Final

EXTENSIONS: Final[dict[str, tuple[str, ...]]] = {
    "affine": ("affine.",),
    "bufferization": ("bufferization.",),
    "conversion": ("apply_conversion_patterns",),
    "debug": ("debug.", "print", "verify"),
    "func": ("func.",),
    "loop": ("loop.", "scf.", "apply_licm", "apply_patterns.scf."),
    "memref": ("memref.", "apply_patterns.memref."),
    "pipeline": ("apply_registered_pass",),
    "structured_layout": ("structured.hoist_pad", "structured.lower_", "structured.pack", "structured.pad"),
    "structured_match": ("match.structured",),
    "structured_rewrite": (
        *("structured.bufferize_", "structured.convert_", "structured.decompose", "structured.eliminate_"),
        *(
            "structured.flatten_",
            "structured.in",
            "structured.linalg_",
            "structured.promote",
            "structured.re",
        ),
        *("structured.transpose_", "apply_patterns.linalg."),
    ),
    "structured_tiling": (
        "structured.continuous_tile_sizes",
        "structured.fuse",
        "structured.multitile_sizes",
        "structured.scalarize",
        "structured.split",
        "structured.tile_",
    ),
    "tensor": ("tensor.", "apply_patterns.tensor.", "type_conversion.tensor."),
    "vector": ("apply_patterns.vector.", "apply_conversion_patterns.vector."),
    "vectorization": (
        "structured.vectorize",
        "structured.hoist_redundant_vector_",
        "apply_patterns.linalg.pad_vectorization",
    ),
}
"""The prefixes, after `transform.`, of each extension's op names. Several extensions may share a prefix."""


def find_extensions(op_name: str) -> list[str]:
    """Return the names of the extensions that may define the op `op_name`."""
    name = op_name.removeprefix("transform.")
    return [extension for extension, prefixes in EXTENSIONS.items() if name.startswith(prefixes)]


def find_op_modules(op_name: str = "") -> list[str]:
    """Return the modules that may define the op `op_name`, or those of all extensions if it is empty."""
    return [f"{__package__}.{name}_ops" for name in (find_extensions(op_name) if op_name else EXTENSIONS)]

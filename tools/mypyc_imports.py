"""A mypy plugin for the build, which adjusts how mypyc treats the imports of a compiled module."""

import ast
from pathlib import Path

from mypy.build import PRI_HIGH
from mypy.nodes import ImportFrom, MypyFile
from mypy.plugin import Plugin

TYPING_MODULES = ("typing", "collections.abc")
RESOLVED_BY_MYPYC = {"TYPE_CHECKING", "cast"}
UNEVALUATED_FIELDS = {"annotation", "returns", "type_params"}


def collect_evaluated_names(node: ast.AST) -> set[str]:
    """Return the names in `node` that are outside annotations, type parameters and type aliases."""
    if isinstance(node, ast.Name | ast.TypeAlias):
        return {node.id} if isinstance(node, ast.Name) else set()
    fields = [value for name, value in ast.iter_fields(node) if name not in UNEVALUATED_FIELDS]
    children = [child for value in fields for child in (value if isinstance(value, list) else [value])]
    return set().union(*[collect_evaluated_names(child) for child in children if isinstance(child, ast.AST)])


def omit_typing_imports(file: MypyFile, imports: list[ImportFrom]) -> None:
    """Omit those of `imports` that only annotations need. Loading `typing` takes a sixth of a small run."""
    evaluated_names = collect_evaluated_names(ast.parse(Path(file.path).read_bytes())) - RESOLVED_BY_MYPYC
    for node in imports:
        if node.id in TYPING_MODULES and evaluated_names.isdisjoint(
            alias or name for name, alias in node.names
        ):
            node.is_mypy_only = True


def list_imported_submodules(imports: list[ImportFrom]) -> list[str]:
    """Return the modules that `imports` name as `from package import module`.

    mypyc ties all the modules of a library into one import cycle, and its ties rank as high as that form of
    import. An importer could then be checked first, when the types of the module's constants are not known.
    """
    names = [f"{node.id}.{name}" for node in imports for name, _ in node.names]
    return [name for name in names if Path(name.replace(".", "/") + ".py").is_file()]


class ImportPlugin(Plugin):
    def get_additional_deps(self, file: MypyFile) -> list[tuple[int, str, int]]:
        if not file.fullname.startswith("pyopt."):
            return []
        imports = [node for node in file.imports if isinstance(node, ImportFrom) and node.is_top_level]
        omit_typing_imports(file, imports)
        return [(PRI_HIGH, name, -1) for name in list_imported_submodules(imports)]


def plugin(version: str) -> type[Plugin]:
    return ImportPlugin

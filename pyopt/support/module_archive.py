"""One file that lists the package's modules, and holds the code object of each uncompiled one.

A run imports some hundred modules, and to find and open a file for each one costs more than processing a
small input. So the compiled build writes this archive, and links every compiled module into one library.
Without the archive, the source files are imported as usual.

The file has the length of the index in four bytes, the marshalled index, and the marshalled code objects.
"""

import _imp
import marshal
import os
import sys
from importlib import machinery  # importing a name from it would also import `warnings`
lazy from types import CodeType, ModuleType
lazy from typing import Final

type Index = dict[str, tuple[bool, int, int]]
"""For each module name: whether it is a package, and the offset and size of its code object."""

ARCHIVE_PATH: Final = f"pyopt/modules.{sys.implementation.cache_tag}.marshal"
LIBRARY_GROUP: Final = "pyopt_native"
_LIBRARY_NAME: Final = f"{LIBRARY_GROUP}__mypyc{machinery.EXTENSION_SUFFIXES[0]}"
_ROOT: Final = os.path.dirname(os.path.dirname(os.path.dirname(__file__)))
_HEADER_BYTES: Final = 4


def get_library_alias(name: str) -> str:
    """Return the name under which the library exports the compiled module `name`."""
    return name.replace(".", "___")


def serialize_archive(code_by_path: dict[str, CodeType | None]) -> bytes:
    """Return the archive for source paths such as "pyopt/api.py". A compiled module has no code object."""
    index: Index = {}
    contents = bytearray()
    for path, code in code_by_path.items():
        stem = path.removesuffix(".py")
        data = b"" if code is None else marshal.dumps(code)
        name = stem.removesuffix("/__init__").replace("/", ".")
        index[name] = stem.endswith("/__init__"), len(contents), len(data)
        contents += data
    index_data = marshal.dumps(index)
    return len(index_data).to_bytes(_HEADER_BYTES) + index_data + contents


class _ArchiveLoader(machinery.SourceFileLoader):
    """Reads the code object of one module from the archive, and its source from the file `path`."""

    def __init__(self, name: str, path: str, archive_path: str, offset: int, size: int) -> None:
        super().__init__(name, path)
        self.archive_path = archive_path
        self.offset = offset
        self.size = size

    def get_code(self, fullname: str) -> CodeType:
        with open(self.archive_path, "rb", buffering=0) as file:
            file.seek(self.offset)
            code: CodeType = marshal.loads(file.read(self.size))
        # As importlib does, so that tracebacks find the source.
        _imp._fix_co_filename(code, self.path)  # type: ignore[attr-defined]
        return code


class _LibraryLoader(machinery.ExtensionFileLoader):
    """Initializes one compiled module of the library `path`."""

    def create_module(self, spec: machinery.ModuleSpec) -> ModuleType:
        alias = get_library_alias(spec.name)
        module = super().create_module(machinery.ModuleSpec(alias, self, origin=self.path))
        del sys.modules[alias]
        return module


class ArchiveFinder:
    """A finder for `sys.meta_path` that serves the archive in the directory `root`."""

    def __init__(self, root: str) -> None:
        self.root = root
        self.archive_path = os.path.join(root, ARCHIVE_PATH)
        self.library_path = os.path.join(root, _LIBRARY_NAME)
        with open(self.archive_path, "rb") as file:
            self.index: Index = marshal.loads(file.read(int.from_bytes(file.read(_HEADER_BYTES))))
            self.contents_offset = file.tell()

    def find_spec(self, name: str, *_: object) -> machinery.ModuleSpec | None:
        if name not in self.index:
            return None
        is_package, offset, size = self.index[name]
        if not size:
            return machinery.ModuleSpec(
                name, _LibraryLoader(name, self.library_path), origin=self.library_path
            )
        stem = f"{self.root}{os.sep}{name.replace('.', os.sep)}"
        path = f"{stem}{os.sep}__init__.py" if is_package else f"{stem}.py"
        loader = _ArchiveLoader(name, path, self.archive_path, self.contents_offset + offset, size)
        spec = machinery.ModuleSpec(name, loader, origin=path)
        spec.has_location = True
        if is_package:
            spec.submodule_search_locations = [stem]
        return spec


def install_archive_finder() -> None:
    """Import the package's modules from its archive, if it has one."""
    try:
        finder = ArchiveFinder(_ROOT)
    except FileNotFoundError:
        return
    # After any finder that was inserted to observe or override imports, and before the standard ones.
    sys.meta_path.insert(sys.meta_path.index(machinery.BuiltinImporter), finder)

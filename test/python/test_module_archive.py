"""The archive from which a compiled install imports its modules."""

import sys
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES

import pytest

from pyopt.support.module_archive import ARCHIVE_PATH, ArchiveFinder, serialize_archive


@pytest.fixture
def finder(tmp_path, monkeypatch):
    sources = {
        "archived/__init__.py": "VERSION = 1",
        "archived/child.py": "from archived import VERSION\ndef f(): pass",
    }
    code_by_path = {path: compile(source, path, "exec") for path, source in sources.items()}
    (tmp_path / "pyopt").mkdir()
    (tmp_path / ARCHIVE_PATH).write_bytes(serialize_archive(code_by_path | {"archived/native.py": None}))
    finder = ArchiveFinder(str(tmp_path))
    monkeypatch.setattr(sys, "meta_path", [finder, *sys.meta_path])
    yield finder
    for name in [name for name in sys.modules if name.partition(".")[0] == "archived"]:
        del sys.modules[name]


def test_code_object_is_imported_without_its_source(finder, tmp_path):
    child = import_module("archived.child")
    assert (child.VERSION, child.__file__) == (1, str(tmp_path / "archived/child.py"))
    assert child.f.__code__.co_filename == child.__file__


def test_compiled_module_is_located_in_the_library(finder, tmp_path):
    expected = tmp_path / f"pyopt_native__mypyc{EXTENSION_SUFFIXES[0]}"
    assert finder.find_spec("archived.native").origin == str(expected)


def test_other_modules_are_searched_in_the_package_directory(finder, tmp_path):
    (tmp_path / "archived").mkdir()
    (tmp_path / "archived/added.py").write_text("VERSION = 2")
    assert import_module("archived.added").VERSION == 2
    with pytest.raises(ModuleNotFoundError):
        import_module("archived.missing")

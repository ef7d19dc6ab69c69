"""Upward dependencies that are not plain imports: module names in strings, and imports for annotations."""

import ast
import re

from test_layout import SOURCES, get_layer, parse_module

# These load a dialect's modules on demand.
DIALECT_LOADERS = {"pyopt.ir.registry", "pyopt.rewrite.patterns", "pyopt.interp"}

# Classes of a higher layer that a lower one may name in the signature of a hook.
HOOK_PARAMETER_CLASSES = {"AnalysisState", "Bufferizer", "Effect", "Rewriter"}


def walk_sources():
    for module, path in SOURCES.items():
        for node in ast.walk(parse_module(path)):
            yield module, node


def test_only_dialect_loaders_name_a_higher_layer_in_a_string():
    upward = [
        (module, node.value)
        for module, node in walk_sources()
        if isinstance(node, ast.Constant) and re.fullmatch(r"pyopt\.\w+[\w.{}]*", str(node.value))
        if get_layer(node.value) > get_layer(module)
        if not (node.value.startswith("pyopt.dialects.") and module.startswith(tuple(DIALECT_LOADERS)))
    ]
    assert upward == []


def test_annotations_name_a_higher_layer_only_in_hooks():
    upward = [
        (module, alias.name)
        for module, node in walk_sources()
        if isinstance(node, ast.ImportFrom) and node.module.startswith("pyopt.")
        if get_layer(node.module) > get_layer(module) and not module.endswith(".diagnostics")
        for alias in node.names
        if alias.name not in HOOK_PARAMETER_CLASSES
    ]
    assert upward == []

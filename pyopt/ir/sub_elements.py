"""Walking and replacing the types and attributes nested in a type or attribute."""

from collections.abc import Callable
from typing import Any

from pyopt.ir.base import TypeOrAttribute


def _collect(parameters: tuple[object, ...], elements: list[TypeOrAttribute]) -> None:
    for parameter in parameters:
        if isinstance(parameter, TypeOrAttribute):
            elements.append(parameter)
        elif isinstance(parameter, tuple):
            _collect(parameter, elements)


def get_sub_elements(element: TypeOrAttribute) -> list[TypeOrAttribute]:
    """Return the types and attributes that are immediately nested in `element`."""
    elements: list[TypeOrAttribute] = []
    _collect(element.get_parameters(), elements)
    return elements


def walk_sub_elements(
    root: TypeOrAttribute, visited: set[TypeOrAttribute] | None = None
) -> list[TypeOrAttribute]:
    """Return `root` and everything nested in it, in pre-order, each once.

    Elements in `visited` are skipped with their sub-elements, and the returned ones are added to it.
    """
    if visited is None:
        visited = set()
    elements: list[TypeOrAttribute] = []
    stack = [root]
    while stack:
        element = stack.pop()
        if element not in visited:
            visited.add(element)
            elements.append(element)
            for sub_element in reversed(get_sub_elements(element)):
                stack.append(sub_element)
    return elements


class SubElementReplacer:
    """Replaces types and attributes at any depth, and caches the results.

    `get_replacement(element)` returns the replacement, whose sub-elements are then left unchanged, or None
    to replace inside `element`.
    """

    def __init__(self, get_replacement: Callable[[TypeOrAttribute], TypeOrAttribute | None]) -> None:
        self.get_replacement = get_replacement
        self.cache: dict[TypeOrAttribute, TypeOrAttribute] = {}

    def replace(self, element: TypeOrAttribute) -> Any:
        """Return `element` with all replacements applied; `element` itself if none applies."""
        replacement = self.cache.get(element)
        if replacement is None:
            self.cache[element] = element  # terminates the recursion in a recursive type
            replacement = self.get_replacement(element)
            if replacement is None:
                replacement = self.replace_inside(element)
            self.cache[element] = replacement
        return replacement

    def replace_inside(self, element: TypeOrAttribute) -> TypeOrAttribute:
        """Return `element` with its sub-elements replaced, without offering it to `get_replacement`."""
        parameters = element.get_parameters()
        replaced = self._replace_parameters(parameters)
        return element if replaced == parameters else element.with_parameters(replaced)

    def _replace_parameters(self, parameters: tuple[object, ...]) -> tuple[object, ...]:
        replaced: list[object] = []
        for parameter in parameters:
            if isinstance(parameter, TypeOrAttribute):
                replaced.append(self.replace(parameter))
            elif isinstance(parameter, tuple):
                replaced.append(self._replace_parameters(parameter))
            else:
                replaced.append(parameter)
        return tuple(replaced)

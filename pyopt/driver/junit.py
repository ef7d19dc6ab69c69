"""The JUnit XML report of --golden, which CI services display as test results."""

import re
from typing import Final
from xml.etree import ElementTree

from pyopt.driver.render import escape_control_characters
from pyopt.support.source import encode_text

_ELEMENT_NAMES: Final = {"differ": "failure", "missing": "failure", "failed": "error"}
_STYLE_SEQUENCE: Final = re.compile(r"\x1b\[[\d;]*m")
_NONCHARACTER: Final = re.compile("[\ufffe\uffff]")


def _escape_for_xml(text: str) -> str:
    """Return `text` without styles, and with escapes for the characters and bytes that XML cannot hold."""
    text = encode_text(_STYLE_SEQUENCE.sub("", text)).decode(errors="backslashreplace")
    return _NONCHARACTER.sub(lambda match: ascii(match[0])[1:-1], escape_control_characters(text))


def format_junit_report(test_cases: list[tuple[str, str, str]]) -> str:
    """Return the report for `test_cases`, each an input path, its category and its messages."""
    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(root, "testsuite", name="py-opt", tests=str(len(test_cases)))
    for path, category, messages in test_cases:
        case = ElementTree.SubElement(suite, "testcase", classname="golden", name=_escape_for_xml(path))
        if category in _ELEMENT_NAMES:
            ElementTree.SubElement(case, _ELEMENT_NAMES[category], message=category).text = _escape_for_xml(
                messages
            )
    for name in ("failure", "error"):
        suite.set(f"{name}s", str(len(suite.findall(f"testcase/{name}"))))
    ElementTree.indent(root)
    return ElementTree.tostring(root, "utf-8", xml_declaration=True).decode() + "\n"  # type: ignore[no-any-return]

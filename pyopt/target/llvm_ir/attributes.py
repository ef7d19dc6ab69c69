"""LLVM IR text for linkage, calling conventions, and the attributes of functions and parameters."""

from typing import Final

from pyopt.dialects.llvm import enums
from pyopt.ir.attributes import UNIT, ArrayAttr, IntegerAttr, StringAttr, TypeAttr
from pyopt.ir.base import Attribute, quote_string
from pyopt.ir.dictionary import DictionaryAttr
from pyopt.ir.enums import EnumAttr
from pyopt.ir.operation import Operation
from pyopt.ir.sub_elements import get_sub_elements
from pyopt.target.llvm_ir.types import ExportError, TypeTable

_KEYWORDS: Final = {
    "always_inline": "alwaysinline",
    "convergent": "convergent",
    "inline_hint": "inlinehint",
    "no_inline": "noinline",
    "no_unwind": "nounwind",
    "optimize_none": "optnone",
    "will_return": "willreturn",
    "arm_streaming": '"aarch64_pstate_sm_enabled"',
    "arm_locally_streaming": '"aarch64_pstate_sm_body"',
    "arm_streaming_compatible": '"aarch64_pstate_sm_compatible"',
    **{f"arm_{state}_za": f'"aarch64_{state}_za"' for state in ("new", "in", "out", "inout", "preserves")},
}
_STRING_KEYS: Final = frozenset(
    ["target_cpu", "tune_cpu", "frame_pointer", "prefer_vector_width", "reciprocal_estimates", "fp_contract",
     "no_infs_fp_math", "no_nans_fp_math", "no_signed_zeros_fp_math", "denormal_fp_math",
     "denormal_fp_math_f32", "instrument_function_entry", "instrument_function_exit"]
)  # fmt: skip
_PASSTHROUGH_KEYWORDS: Final = frozenset(
    ["alwaysinline", "builtin", "cold", "convergent", "hot", "inlinehint", "jumptable", "minsize",
     "mustprogress", "naked", "nobuiltin", "nocallback", "nocf_check", "noduplicate", "nofree",
     "noimplicitfloat", "noinline", "nomerge", "nonlazybind", "noprofile", "norecurse", "noredzone",
     "noreturn", "nosync", "nounwind", "null_pointer_is_valid", "optnone", "optsize", "presplitcoroutine",
     "returns_twice", "safestack", "sanitize_address", "sanitize_memory", "sanitize_thread",
     "shadowcallstack", "speculatable", "ssp", "sspreq", "sspstrong", "strictfp", "willreturn"]
)  # fmt: skip
_PARAMETER_KEYWORDS: Final = frozenset(
    ["align", "alignstack", "allocalign", "allocptr", "byref", "byval", "dead_on_return", "dead_on_unwind",
     "dereferenceable", "dereferenceable_or_null", "elementtype", "immarg", "inalloca", "inreg", "nest",
     "noalias", "nocapture", "nofree", "nonnull", "noundef", "preallocated", "range", "readnone", "readonly",
     "returned", "signext", "sret", "writable", "writeonly", "zeroext"]
)  # fmt: skip
_MEMORY_LOCATIONS: Final = ("argmem", "inaccessiblemem", "errnomem", "target_mem0", "target_mem1")


def format_calling_convention(convention: EnumAttr) -> str:
    if convention.keyword in ("fastcc", "coldcc"):
        return convention.keyword + " "
    return f"cc{convention.value} " if convention.value else ""


def format_linkage(symbol: Operation, is_declaration: bool = False) -> str:
    """Format the keywords from the linkage to `thread_local`, each followed by a space."""
    linkage, visibility = symbol.attrs.find("linkage"), symbol.attrs.find("visibility_")
    assert isinstance(linkage, EnumAttr) and isinstance(visibility, IntegerAttr)
    keywords = [
        linkage.keyword if linkage.value or is_declaration else "",
        "dso_local" if symbol.attrs.has("dso_local") else "",
        enums.VISIBILITY.format_value(visibility.value),
        "thread_local" if symbol.attrs.has("thread_local_") else "",
    ]
    return "".join([keyword + " " for keyword in keywords if keyword])


def format_unnamed_addr(symbol: Operation) -> str:
    attr = symbol.attrs.find("unnamed_addr")
    return enums.UNNAMED_ADDR.format_value(attr.value) if isinstance(attr, IntegerAttr) else ""


def format_passthrough(entry: Attribute) -> str:
    """Format an attribute that is given as `"name"` or `["name", "value"]`."""
    parts = entry.items if isinstance(entry, ArrayAttr) else (entry,)
    texts = [part.value for part in parts if isinstance(part, StringAttr)]
    if len(texts) != len(parts) or len(texts) != 1 + isinstance(entry, ArrayAttr):
        raise ExportError(f"expected a string or a pair of strings as an LLVM attribute, but got {entry}")
    if len(texts) == 1:
        return texts[0] if texts[0] in _PASSTHROUGH_KEYWORDS else quote_string(texts[0])
    if texts[0] == "alignstack":
        return f"alignstack({texts[1]})"
    return f"{quote_string(texts[0])}={quote_string(texts[1])}"


def _format_function_attribute(key: str, attr: Attribute) -> str | None:
    if key in _KEYWORDS:
        return _KEYWORDS[key]
    if key in _STRING_KEYS:
        value = attr.keyword if isinstance(attr, EnumAttr) else str(attr).strip('"')
        return f'"{key.replace("_", "-")}"="{value}"'
    parameters = attr.get_parameters()
    if key == "passthrough" and isinstance(attr, ArrayAttr):
        return " ".join([format_passthrough(entry) for entry in attr.items])
    if key == "memory_effects":
        default, *accesses = parameters
        effects = [
            f", {name}: {access}" for name, access in zip(_MEMORY_LOCATIONS, accesses) if access != default
        ]
        return f"memory({default}{''.join(effects)})"
    if key == "vscale_range":
        return f"vscale_range({','.join([str(n.value) for n in parameters if isinstance(n, IntegerAttr)])})"
    if key == "target_features":
        features = [item.value for item in get_sub_elements(attr) if isinstance(item, StringAttr)]
        return f'"target-features"={quote_string(",".join(features))}'
    if key == "uwtable_kind" and isinstance(attr, EnumAttr) and attr.value:
        return f"uwtable({attr.keyword})"
    return None


def format_function_attributes(op: Operation) -> str:
    """Format the function attributes of an `llvm.func` or a call, each preceded by a space."""
    texts = [
        _format_function_attribute(key, attr) for key, attr in op.attrs.items() if key in op.kind.inherent
    ]
    return "".join([" " + text for text in texts if text])


def _format_parameter_attribute(table: TypeTable, name: str, attr: Attribute) -> str:
    if attr is UNIT:
        return name
    if isinstance(attr, TypeAttr):
        return f"{name}({table[attr.value]})"
    if isinstance(attr, IntegerAttr):
        return f"align {attr.value}" if name == "align" else f"{name}({attr.value})"
    if name != "range" or len(parameters := attr.get_parameters()) != 3:
        raise ExportError(f"{attr} is not a value of the parameter attribute 'llvm.{name}'")
    return "range(i{} {}, {})".format(*parameters)


def format_parameter_attributes(table: TypeTable, attrs: Attribute | None, index: int) -> str:
    """Format entry `index` of `attrs`, an `arg_attrs` or `res_attrs`, each attribute followed by a space."""
    entry = attrs.items[index] if isinstance(attrs, ArrayAttr) and index < len(attrs.items) else None
    if not isinstance(entry, DictionaryAttr):
        return ""
    return "".join(
        [
            _format_parameter_attribute(table, name, attr) + " "
            for key, attr in entry.items()
            if key.startswith("llvm.") and (name := key.removeprefix("llvm.")) in _PARAMETER_KEYWORDS
        ]
    )

"""The func extension of the transform dialect."""

from typing import Final

from pyopt.dialects.transform.syntax import SIGNATURE
from pyopt.dialects.transform.types import OP_HANDLE, VALUE_HANDLE
from pyopt.dialects.transform.verify import verify_children
from pyopt.dialects.transform.views import TypeConverterDescriptor
from pyopt.interfaces.side_effects import ALLOCATE, FREE, READ, WRITE
from pyopt.ir.constraints import DENSE_I32_ARRAY_ATTR, SYMBOL_REF_ATTR, UNIT_ATTR
from pyopt.ir.fields import Operand, OptionalOperand, OptionalProp, Output, Prop, RegionDef
from pyopt.ir.opdef import OpDef
from pyopt.ir.traits import Trait
from pyopt.ir.view import View

_RESULT_NAMES: Final = ("transformed_module", "transformed_function")


class CastAndCall(View):
    insertion_point = Operand(OP_HANDLE, WRITE)
    insert_after = OptionalProp(UNIT_ATTR)
    inputs = OptionalOperand(VALUE_HANDLE, READ)
    outputs = OptionalOperand(VALUE_HANDLE, READ)
    function_name = OptionalProp(SYMBOL_REF_ATTR)
    function = OptionalOperand(OP_HANDLE, READ)
    result = Output(OP_HANDLE, ALLOCATE)
    conversions = RegionDef(max_blocks=1)


class EditFunction(View):
    module = Operand(OP_HANDLE, FREE)
    function_name = Prop(SYMBOL_REF_ATTR)
    transformed_module = Output(OP_HANDLE, ALLOCATE)
    transformed_function = Output(OP_HANDLE, ALLOCATE)


class ReplaceSignature(EditFunction):
    args_interchange = Prop(DENSE_I32_ARRAY_ATTR)
    results_interchange = Prop(DENSE_I32_ARRAY_ATTR)
    adjust_func_calls = OptionalProp(UNIT_ATTR)


def _verify_call(call: CastAndCall) -> None:
    message = "expected children ops to implement TypeConverterBuilderOpInterface"
    verify_children(call, call.conversions, TypeConverterDescriptor, message)
    if call.function is None and call.function_name is None:
        raise call.error("expected a function handle or name to call")
    if call.function is not None and call.function_name is not None:
        raise call.error("function handle and name are mutually exclusive")


CAST_AND_CALL: Final = OpDef(
    "transform.func.cast_and_call",
    CastAndCall,
    traits=Trait.GRAPH_REGIONS | Trait.NO_TERMINATOR | Trait.SINGLE_BLOCK,
    syntax="($function_name^)? ($function^)? (`(` $inputs^ `)`)? (`->` $outputs^)? "
    f"(`after` $insert_after^):(`before`)? $insertion_point ($conversions^)? {SIGNATURE}",
    verify_context=_verify_call,
)
DEDUPLICATE_ARGUMENTS: Final = OpDef(
    "transform.func.deduplicate_func_args",
    EditFunction,
    syntax=f"$function_name `at` $module {SIGNATURE}",
    result_names=_RESULT_NAMES,
)
REPLACE_SIGNATURE: Final = OpDef(
    "transform.func.replace_func_signature",
    ReplaceSignature,
    syntax="$function_name `args_interchange` `=` $args_interchange "
    f"`results_interchange` `=` $results_interchange `at` $module {SIGNATURE}",
    result_names=_RESULT_NAMES,
)

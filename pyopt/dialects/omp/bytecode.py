"""The properties of OpenMP clauses that py-opt lacks. Bytecode has a slot for each."""

from typing import Final

from pyopt.bytecode.properties import UNSUPPORTED_ATTRIBUTE, Property, override_properties

_UNSUPPORTED_KEYS: Final = {
    "omp.parallel": "private_needs_barrier private_syms proc_bind_kind reduction_byref reduction_mod "
    "reduction_syms",
    "omp.wsloop": "linear_var_types nowait order order_mod ordered private_needs_barrier private_syms "
    "reduction_mod schedule_kind schedule_mod schedule_simd",
    "omp.loop_nest": "loop_inclusive tile_sizes",
    "omp.declare_reduction": "byref_element_type",
}

for _name, _keys in _UNSUPPORTED_KEYS.items():
    override_properties(_name, [Property(key, UNSUPPORTED_ATTRIBUTE) for key in _keys.split()])

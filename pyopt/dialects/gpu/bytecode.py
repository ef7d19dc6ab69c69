"""The gpu properties that bytecode does not store as attributes."""

from pyopt.bytecode.properties import NATIVE_SEGMENT_SIZES, Property, override_properties

override_properties("gpu.spmm_buffer_size", [Property("resultSegmentSizes", NATIVE_SEGMENT_SIZES, length=2)])

"""The affine properties that bytecode does not store as attributes."""

from pyopt.bytecode.properties import NATIVE_FLAG, Property, override_properties

override_properties("affine.linearize_index", [Property("disjoint", NATIVE_FLAG)])

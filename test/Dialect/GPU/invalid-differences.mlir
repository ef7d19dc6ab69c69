// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -verify-diagnostics

// mlir-opt 22 adds a second error, which names one of its C++ classes.

// expected-error @below {{expected integer value}}
#bad = #gpu.mask<all>

// -----

// expected-error @below {{integer value too large}}
#bad = #gpu.mask<0x10000000000000000>

// -----

// expected-error @below {{invalid kind of attribute specified}}
#bad = #gpu.object<#nvvm.target, properties = 1, "">

// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -verify-diagnostics

// mlir-opt 22 accepts these, crashes on them, or adds an error that names one of its C++ classes.

// expected-error @below {{invalid kind of attribute specified}}
func.func private @specifier_of_a_slice(!sparse_tensor.storage_specifier<#sparse_tensor<slice(0, 1, 1)>>)

// -----

func.func @no_iteration_space() {
  // expected-error @below {{'sparse_tensor.coiterate' op requires at least one iteration space}}
  "sparse_tensor.coiterate"() <{crdUsedLvls = 0, cases = [], operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
  return
}

// -----

#vector = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
func.func @case_without_iterator(%s: !sparse_tensor.iter_space<#vector, lvls = 0>) {
  // expected-error @below {{'sparse_tensor.coiterate' op mismatch in number of basic block args and defined values}}
  "sparse_tensor.coiterate"(%s) <{crdUsedLvls = 0, cases = [1], operandSegmentSizes = array<i32: 1, 0>}> ({
    "sparse_tensor.yield"() : () -> ()
  }) : (!sparse_tensor.iter_space<#vector, lvls = 0>) -> ()
  return
}

// -----

#vector = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
func.func @no_case(%s: !sparse_tensor.iter_space<#vector, lvls = 0>) {
  // expected-error @below {{'sparse_tensor.coiterate' op requires one case for each region, and at least one}}
  "sparse_tensor.coiterate"(%s) <{crdUsedLvls = 0, cases = [], operandSegmentSizes = array<i32: 1, 0>}> : (!sparse_tensor.iter_space<#vector, lvls = 0>) -> ()
  return
}

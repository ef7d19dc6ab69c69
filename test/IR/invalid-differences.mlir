// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -verify-diagnostics

// mlir-opt 22 takes the first operand for the condition, although its group is empty.

func.func @empty_segment_of_a_single_operand(%c: i1) {
  // expected-error @below {{'cf.cond_br' op 'operandSegmentSizes' attribute does not give a size for each of 3 operand groups}}
  "cf.cond_br"(%c)[^next, ^next] <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (i1) -> ()
^next:
  return
}

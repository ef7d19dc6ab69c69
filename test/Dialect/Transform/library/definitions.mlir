// RUN: py-opt %s -transform-infer-effects | FileCheck %s

module attributes {transform.with_named_sequence} {
  // CHECK: @mark(%arg0: !transform.any_op {transform.readonly})
  transform.named_sequence @mark(%op: !transform.any_op {transform.readonly}) {
    transform.include @helper failures(propagate) (%op) : (!transform.any_op) -> ()
    transform.yield
  }
  transform.named_sequence private @helper(%op: !transform.any_op {transform.readonly}) {
    transform.annotate %op "library.mark" : !transform.any_op
    transform.yield
  }
  // CHECK: @inferred(%arg0: !transform.any_op {transform.consumed}, %arg1: !transform.any_op {transform.readonly})
  transform.named_sequence @inferred(%loop: !transform.any_op, %unused: !transform.any_op) {
    transform.loop.unroll %loop {factor = 2} : !transform.any_op
    transform.yield
  }
}

// RUN: py-opt %s -transform-interpreter | FileCheck %s --check-prefix=BOTH
// RUN: py-opt %s -transform-interpreter=disable-expensive-checks | FileCheck %s --check-prefix=BOTH
// RUN: py-opt %s -transform-interpreter=debug-payload-root-tag=chosen | FileCheck %s --check-prefix=SECOND
// RUN: py-opt %s -transform-interpreter="entry-point=given debug-bind-trailing-args=linalg.copy" | FileCheck %s --check-prefix=SECOND
// RUN: not py-opt %s -transform-interpreter=debug-payload-root-tag=absent 2>&1 | FileCheck %s --check-prefix=ABSENT
// RUN: not py-opt %s -transform-interpreter=debug-payload-root-tag=twice 2>&1 | FileCheck %s --check-prefix=TWICE

// BOTH-COUNT-2: linalg.generic
//       SECOND: linalg.fill
//       SECOND: linalg.generic
//       ABSENT: error: could not find the operation with transform.target_tag="absent" attribute
//        TWICE: error: repeated operation with the target tag 'twice'
//        TWICE: note: previously seen operation
func.func @first(%x: f32, %a: memref<4xf32>) {
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  return {transform.target_tag = "twice"}
}

func.func @second(%a: memref<4xf32>, %b: memref<4xf32>) attributes {transform.target_tag = "chosen"} {
  linalg.copy ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  return {transform.target_tag = "twice"}
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @given(%root: !transform.any_op {transform.readonly}, %found: !transform.any_op {transform.consumed}) {
    %generic = transform.structured.generalize %found : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %found = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    %generic = transform.structured.generalize %found : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

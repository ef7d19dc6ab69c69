// RUN: py-opt %s -transform-preload-library=transform-library-paths=%S/library -transform-interpreter | FileCheck %s
// RUN: py-opt %s -transform-preload-library=transform-library-paths=%S/library/definitions.mlir -transform-interpreter=entry-point=mark | FileCheck %s --check-prefix=ENTRY
// RUN: not py-opt %s -transform-interpreter 2>&1 | FileCheck %s --check-prefix=UNRESOLVED
// RUN: not py-opt %s -transform-preload-library=transform-library-paths=%S/missing 2>&1 | FileCheck %s --check-prefix=MISSING
// RUN: not py-opt %s -transform-preload-library=transform-library-paths=%S/library,%S/library 2>&1 | FileCheck %s --check-prefix=TWICE

//      CHECK: func.func private @payload() attributes {library.mark}
//      CHECK: transform.named_sequence private @helper_0(
//      CHECK: transform.named_sequence @mark(
// CHECK-NEXT:   transform.include @helper failures
// ENTRY: module attributes {library.mark}
// UNRESOLVED: error: unresolved external named sequence
// MISSING: missing' is neither a file nor a directory
// TWICE: error: doubly defined symbol @mark
func.func private @payload()

module attributes {transform.with_named_sequence} {
  transform.named_sequence private @mark(!transform.any_op {transform.readonly})
  transform.named_sequence private @helper() {
    transform.yield
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %function = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.include @mark failures(propagate) (%function) : (!transform.any_op) -> ()
    transform.yield
  }
}

// DEFINE: %{opt} = py-opt %s --load-pass-plugin=%S/../Driver/Inputs/probe_passes.py -o %t -pass-pipeline='builtin.module(visit,func.func(visit))'

// RUN: %{opt} -mlir-timing 2>&1 | FileCheck %s --check-prefix=TREE
// TREE:      ... Execution time report ...
// TREE:      Total Execution Time: {{[0-9.]+}} seconds
// TREE:      ) Parser
// TREE-NEXT: ) Visit
// TREE-NEXT: ) 'func.func' Pipeline
// TREE-NEXT: ) Visit
// TREE-NEXT: ) Output
// TREE-NEXT: ) Rest
// TREE-NEXT: (100.0%) Total

// RUN: %{opt} -mlir-timing -mlir-timing-display=list 2>&1 | FileCheck %s --check-prefix=LIST
// LIST:     ) Visit
// LIST-NOT: {{Visit|Pipeline}}

// RUN: %{opt} -mlir-pass-statistics 2>&1 | FileCheck %s --check-prefix=COUNTS
// COUNTS:      ... Pass statistics report ...
// COUNTS:      Visit
// COUNTS-NEXT:   (S) 6 ops - Ops seen
// COUNTS-NEXT: 'func.func' Pipeline
// COUNTS-NEXT:   Visit
// COUNTS-NEXT:     (S) 2 ops - Ops seen

// RUN: %{opt} -mlir-pass-statistics -mlir-pass-statistics-display=list 2>&1 | FileCheck %s --check-prefix=SUMS
// SUMS: (S) 8 ops - Ops seen

func.func @outer() {
  return
}
module @inner {
  func.func @nested() {
    return
  }
}

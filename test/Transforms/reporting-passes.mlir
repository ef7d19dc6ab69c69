// RUN: py-opt %s -print-op-stats -print-op-stats=json -print-ir=label=here -o /dev/null 2>&1 | FileCheck %s --strict-whitespace
// RUN: py-opt %s -view-op-graph -o /dev/null 2>&1 | FileCheck %s --check-prefix=GRAPH
// RUN: py-opt %s -o /dev/null 2>&1 -view-op-graph='max-label-len=6 print-attrs=false print-data-flow-edges=false print-control-flow-edges' \
// RUN:   -view-op-graph=print-result-types=false | FileCheck %s --check-prefix=OPTIONS

// CHECK: Operations encountered:
// CHECK: {{^}}    arith.constant , 2
// CHECK: {{^}}  builtin.module   , 1
// CHECK: "arith.constant" : 2,
// CHECK: // -----// IR Dump here //----- //
// CHECK-NEXT: module {

// GRAPH: digraph G {
// GRAPH: label=<func.func @f
// GRAPH: n0 [label=<<b>arith.constant</b>{{.*}}%cst : vector&lt;2xi8&gt;{{.*}}value = dense
// GRAPH: n0 -> n2 [label=" 0"];
// GRAPH-NEXT: n1 -> n2 [label=" 1"];

// OPTIONS: %cst : vector...</font>>
// OPTIONS-NOT: label=" 0"
// OPTIONS: n0 -> n1 [style=dashed
// OPTIONS: >%cst</font>
func.func @f() -> (vector<2xi8>, i8) {
  %a = arith.constant dense<1> : vector<2xi8>
  %b = arith.constant 2 : i8
  return %a, %b : vector<2xi8>, i8
}

// RUN: py-opt %s | FileCheck %s
// RUN: py-opt %s -mlir-print-op-generic | py-opt | FileCheck %s

// CHECK-LABEL: func @all(
// CHECK-NEXT: ub.poison : i32
// CHECK-NEXT: ub.poison {tag} : tensor<?xf32>
// CHECK-NEXT: ub.unreachable
func.func @all() {
  %0 = ub.poison <#ub.poison> : i32
  %1 = ub.poison {tag} : tensor<?xf32>
  ub.unreachable
}

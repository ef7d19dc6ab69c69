// RUN: py-opt %s -convert-ub-to-llvm | FileCheck %s
// CHECK:       module {
// CHECK-LABEL:   func.func @f(
// CHECK-SAME:        ) {
// CHECK-NEXT:      %[[POISON:[^ ,:]+]] = llvm.mlir.poison : i64
// CHECK-NEXT:      %[[POISON_1:[^ ,:]+]] = ub.poison : tensor<2xf32>
// CHECK-NEXT:      llvm.unreachable
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @f() {
  %0 = ub.poison : index
  %1 = ub.poison : tensor<2xf32>
  ub.unreachable
}

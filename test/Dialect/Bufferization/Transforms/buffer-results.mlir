// RUN: py-opt %s -drop-equivalent-buffer-results -buffer-results-to-out-params="add-result-attr hoist-static-allocs hoist-dynamic-allocs modify-public-functions" | FileCheck %s
// RUN: not py-opt %s -buffer-results-to-out-params 2>&1 | FileCheck %s --check-prefix=DYNAMIC

// CHECK-LABEL: func private @identity(%arg0: memref<4xi32>) {
func.func private @identity(%m: memref<4xi32>) -> memref<4xi32> {
  return %m : memref<4xi32>
}

// CHECK-LABEL: func private @create(%arg0: index, %arg1: memref<2xi32> {bufferize.result}, %arg2: memref<?xi32> {bufferize.result}) {
//  CHECK-NEXT:   return
func.func private @create(%n: index) -> (memref<2xi32>, memref<?xi32>) {
  %static = memref.alloc() : memref<2xi32>
  %dynamic = memref.alloc(%n) : memref<?xi32>
  return %static, %dynamic : memref<2xi32>, memref<?xi32>
}

// CHECK-LABEL: func @caller
//  CHECK-NEXT:   memref.alloc() : memref<2xi32>
//  CHECK-NEXT:   memref.alloc(%arg1) : memref<?xi32>
//       CHECK:   memref.copy %arg0, %arg2
// DYNAMIC: error: cannot create out param for dynamically shaped result
func.func @caller(%m: memref<4xi32>, %n: index) -> memref<4xi32> {
  %new:2 = call @create(%n) : (index) -> (memref<2xi32>, memref<?xi32>)
  %same = call @identity(%m) : (memref<4xi32>) -> memref<4xi32>
  return %same : memref<4xi32>
}

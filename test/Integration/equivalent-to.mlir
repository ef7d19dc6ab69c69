// Each function here differs from its namesake in Inputs/before.mlir in one way.
// RUN: py-opt %S/Inputs/before.mlir --equivalent-to=%S/Inputs/before.mlir > %t 2>&1
// RUN: not grep . %t
// RUN: not py-opt %s --equivalent-to=%S/Inputs/before.mlir 2>&1 | FileCheck %s

memref.global "private" @count : memref<i32> = dense<0>
func.func private @log(i32)

// CHECK: error: @result behaves differently compared with {{.*}}before.mlir: result 0 is -{{[0-9]+}}, but was
// CHECK: note: argument 0 is -{{[0-9]+}} : i8
func.func @result(%x: i8) -> i8 {
  %one = arith.constant 1 : i8
  %0 = arith.shrsi %x, %one : i8
  return %0 : i8
}

// CHECK: error: @edge behaves differently {{.*}}, but was nan
func.func @edge(%x: f32, %y: f32) -> f32 {
  %0 = arith.maxnumf %x, %y : f32
  return %0 : f32
}

// CHECK: error: @memory behaves differently {{.*}}: memref argument 0 at [4] is
// CHECK: note: argument 0 is dense<{{.*}}> : memref<?xf32> of 7
func.func @memory(%m: memref<?xf32>, %x: f32) {
  affine.for %i = 0 to 4 {
    affine.store %x, %m[%i] : memref<?xf32>
  }
  return
}

// CHECK: error: @global behaves differently {{.*}}: global @count is 0, but was 4
func.func @global(%x: i32) {
  return
}

// CHECK: error: @printed behaves differently {{.*}}: the printed text has '#, ' where it had '#\n'
func.func @printed(%x: i32) {
  vector.print %x : i32 punctuation <comma>
  return
}

// CHECK: error: @external behaves differently {{.*}}: the list of external calls has '' where it had '@log'
func.func @external(%x: i32) {
  return
}

// CHECK: error: @initialised behaves differently {{.*}}: result 0 is poison, but was
func.func @initialised(%a: tensor<?xf32>, %b: tensor<?xf32>) -> tensor<f32> {
  %empty = tensor.empty() : tensor<f32>
  %0 = linalg.dot ins(%a, %b : tensor<?xf32>, tensor<?xf32>) outs(%empty : tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// CHECK: error: @guarded behaves differently {{.*}}: 'arith.divui' op is undefined: division by zero
// CHECK: note: argument 0 is 0 : i32
// CHECK: note: this is the op
func.func @guarded(%x: i32) -> i32 {
  %0 = arith.divui %x, %x : i32
  return %0 : i32
}

// The input is made long enough for the window.
// CHECK: error: @window behaves differently
// CHECK: note: argument 0 is dense<{{.*}}> : tensor<?xf32> of 7
// CHECK: note: argument 1 is dense<{{.*}}> : tensor<?xf32> of 4
func.func @window(%in: tensor<?xf32>, %taps: tensor<?xf32>, %out: tensor<?xf32>) -> tensor<?xf32> {
  return %out : tensor<?xf32>
}

// CHECK: error: @gone behaves differently {{.*}}: it is public, and is no longer defined

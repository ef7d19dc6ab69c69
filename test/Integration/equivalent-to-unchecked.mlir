// RUN: not py-opt %s --equivalent-to=%s --max-steps=1000 -allow-unregistered-dialect -split-input-file 2>&1 \
// RUN:   | FileCheck %s

// CHECK: warning: @unknown is unchecked compared with {{.*}}: 'other.op' op is unknown
func.func @unknown(%x: i32) -> i32 {
  %0 = "other.op"(%x) : (i32) -> i32
  return %0 : i32
}

// CHECK: warning: @endless is unchecked {{.*}} exceeds the budget of 1000 steps
func.func @endless(%x: i32) -> i32 {
  cf.br ^again
^again:
  cf.br ^again
}

// CHECK: warning: @undefined is unchecked {{.*}}: it is undefined on every input tried: 'ub.unreachable' op was reached
func.func @undefined(%x: i32) -> i32 {
  ub.unreachable
}

// CHECK: error: no function could be compared

// -----

// CHECK: warning: @nan is unchecked {{.*}}: it gives only NaNs to compare
func.func @nan(%x: f32) -> f32 {
  %nan = arith.constant 0x7FC00000 : f32
  %0 = arith.addf %x, %nan : f32
  return %0 : f32
}

// CHECK: warning: @fresh is unchecked {{.*}}: it gives only uninitialized values to compare
func.func @fresh() -> tensor<2xf32> {
  %0 = tensor.empty() : tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK: warning: @silent is unchecked {{.*}}: it gives nothing to compare
func.func @silent(%x: i32) {
  return
}

// CHECK: error: no function could be compared

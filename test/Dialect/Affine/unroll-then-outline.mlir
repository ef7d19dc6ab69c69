// RUN: py-opt %s -affine-loop-unroll="unroll-full" -gpu-kernel-outlining | FileCheck %s

// The induction constant is created inside the launch, so the kernel takes no argument.

// CHECK-LABEL: func.func @main()
// CHECK-NEXT:    %[[ONE:.+]] = arith.constant 1 : index
// CHECK-NEXT:    gpu.launch_func @main_kernel::@main_kernel blocks in (%[[ONE]], %[[ONE]], %[[ONE]]) threads in
// CHECK-NOT:     args
// CHECK:         return
// CHECK-LABEL: gpu.func @main_kernel() kernel
// CHECK:         %[[ZERO:.+]] = arith.constant 0 : index
// CHECK:         affine.for %[[ROW:[^ ]+]] = 0 to 2
// CHECK-NOT:       affine.for
// CHECK:           vector.insert {{.*}}%[[ROW]], %[[ZERO]]]
// CHECK-COUNT-3:   affine.apply #{{.*}}(%[[ZERO]])
func.func @main() {
  %one = arith.constant 1 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %one, %gy = %one, %gz = %one)
             threads(%tx, %ty, %tz) in (%sx = %one, %sy = %one, %sz = %one) {
    %empty = arith.constant dense<0.0> : vector<2x4x2x2xf16>
    %all = affine.for %row = 0 to 2 iter_args(%rows = %empty) -> vector<2x4x2x2xf16> {
      %filled = affine.for %column = 0 to 4 iter_args(%unused = %rows) -> vector<2x4x2x2xf16> {
        %tile = arith.constant dense<0.0> : vector<2x2xf16>
        %next = vector.insert %tile, %rows [%row, %column] : vector<2x2xf16> into vector<2x4x2x2xf16>
        affine.yield %next : vector<2x4x2x2xf16>
      }
      affine.yield %filled : vector<2x4x2x2xf16>
    }
    gpu.terminator
  }
  return
}

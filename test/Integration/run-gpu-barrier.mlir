// RUN: not py-opt %s --run=barrier 2>&1 | FileCheck %s

// CHECK: error: 'gpu.barrier' op waits for other threads, but threads run sequentially
func.func @barrier() {
  %c2 = arith.constant 2 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c2, %gy = %c2, %gz = %c2)
             threads(%tx, %ty, %tz) in (%sx = %c2, %sy = %c2, %sz = %c2) {
    gpu.barrier
    gpu.terminator
  }
  return
}

// RUN: py-opt %s | py-opt | FileCheck %s

// A launch that gives no token still waits for its dependencies.
// CHECK: gpu.launch [%arg1] blocks(
func.func @waits(%n: index, %t: !gpu.async.token) {
  gpu.launch [%t] blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
                  threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.terminator
  }
  return
}

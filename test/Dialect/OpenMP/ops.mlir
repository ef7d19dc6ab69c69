// RUN: py-opt %s | py-opt -mlir-print-op-generic | py-opt | FileCheck %s

// CHECK-LABEL: omp.declare_reduction @sum : i32 init {
//       CHECK:   omp.yield(%{{.*}} : i32)
//  CHECK-NEXT: } combiner {
omp.declare_reduction @sum : i32 init {
^bb0(%unused: i32):
  %zero = arith.constant 0 : i32
  omp.yield(%zero : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  %sum = arith.addi %a, %b : i32
  omp.yield(%sum : i32)
}

// CHECK-LABEL: func @loop(
//  CHECK-NEXT:   omp.parallel num_threads(%arg2 : i32) {
//  CHECK-NEXT:     omp.wsloop reduction(@sum %arg1 -> %arg3 : !llvm.ptr) {
//  CHECK-NEXT:       omp.loop_nest (%arg4, %arg5) : index = (%arg0, %arg0) to (%arg0, %arg0) step (%arg0, %arg0) collapse(2) {
//  CHECK-NEXT:         omp.yield
//       CHECK:     "omp.barrier"()
//  CHECK-NEXT:     omp.terminator
func.func @loop(%n: index, %total: !llvm.ptr, %threads: i32) {
  omp.parallel num_threads(%threads : i32) {
    omp.wsloop reduction(@sum %total -> %private : !llvm.ptr) {
      omp.loop_nest (%i, %j) : index = (%n, %n) to (%n, %n) step (%n, %n) collapse(2) {
        omp.yield
      }
    }
    "omp.barrier"() : () -> ()
    omp.terminator
  }
  return
}

// RUN: py-opt %s -convert-scf-to-openmp -convert-openmp-to-llvm -reconcile-unrealized-casts | FileCheck %s
// CHECK:       module {
// CHECK-NEXT:    omp.declare_reduction @__scf_reduction : i32 init {
// CHECK-NEXT:    ^[[BB0:[^ ,:]+]](%[[ARG0:[^ ,:]+]]: i32):
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:      omp.yield(%[[CONSTANT]] : i32)
// CHECK-NEXT:    } combiner {
// CHECK-NEXT:    ^[[BB0_1:[^ ,:]+]](%[[ARG0_1:[^ ,:]+]]: i32, %[[ARG1:[^ ,:]+]]: i32):
// CHECK-NEXT:      %[[ADD:[^ ,:]+]] = llvm.add %[[ARG0_1]], %[[ARG1]] : i32
// CHECK-NEXT:      omp.yield(%[[ADD]] : i32)
// CHECK-NEXT:    } atomic {
// CHECK-NEXT:    ^[[BB0_2:[^ ,:]+]](%[[ARG0_2:[^ ,:]+]]: !llvm.ptr, %[[ARG1_1:[^ ,:]+]]: !llvm.ptr):
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = llvm.load %[[ARG1_1]] : !llvm.ptr -> i32
// CHECK-NEXT:      %[[ATOMICRMW:[^ ,:]+]] = llvm.atomicrmw add %[[ARG0_2]], %[[LOAD]] monotonic : !llvm.ptr, i32
// CHECK-NEXT:      omp.yield
// CHECK-NEXT:    }
// CHECK-LABEL:   llvm.func @sum(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i32) {
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(0 : index) : i64
// CHECK-NEXT:      %[[CONSTANT_1:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[CONSTANT_2:[^ ,:]+]] = llvm.mlir.constant(4 : index) : i64
// CHECK-NEXT:      %[[CONSTANT_3:[^ ,:]+]] = llvm.mlir.constant(1 : i64) : i64
// CHECK-NEXT:      %[[ALLOCA:[^ ,:]+]] = llvm.alloca %[[CONSTANT_3]] x i32 : (i64) -> !llvm.ptr
// CHECK-NEXT:      llvm.store %[[ARG0]], %[[ALLOCA]] : i32, !llvm.ptr
// CHECK-NEXT:      omp.parallel {
// CHECK-NEXT:        omp.wsloop reduction(@__scf_reduction %[[ALLOCA]] -> %[[ARG1:[^ ,:]+]] : !llvm.ptr) {
// CHECK-NEXT:          omp.loop_nest (%[[ARG2:[^ ,:]+]]) : i64 = (%[[CONSTANT]]) to (%[[CONSTANT_2]]) step (%[[CONSTANT_1]]) {
// CHECK-NEXT:            %[[STACKSAVE:[^ ,:]+]] = llvm.intr.stacksave : !llvm.ptr
// CHECK-NEXT:            llvm.br ^[[BB1:[^ ,:]+]]
// CHECK-NEXT:          ^[[BB1]]:
// CHECK-NEXT:            %[[LOAD:[^ ,:]+]] = llvm.load %[[ARG1]] : !llvm.ptr -> i32
// CHECK-NEXT:            %[[ADD:[^ ,:]+]] = llvm.add %[[LOAD]], %[[ARG0]] : i32
// CHECK-NEXT:            llvm.store %[[ADD]], %[[ARG1]] : i32, !llvm.ptr
// CHECK-NEXT:            llvm.intr.stackrestore %[[STACKSAVE]] : !llvm.ptr
// CHECK-NEXT:            llvm.br ^[[BB2:[^ ,:]+]]
// CHECK-NEXT:          ^[[BB2]]:
// CHECK-NEXT:            omp.yield
// CHECK-NEXT:          }
// CHECK-NEXT:        }
// CHECK-NEXT:        omp.terminator
// CHECK-NEXT:      }
// CHECK-NEXT:      %[[LOAD_1:[^ ,:]+]] = llvm.load %[[ALLOCA]] : !llvm.ptr -> i32
// CHECK-NEXT:      llvm.return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @sum(%x: i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %r = scf.parallel (%i) = (%c0) to (%c4) step (%c1) init (%x) -> i32 {
    scf.reduce(%x : i32) {
    ^bb0(%p: i32, %q: i32):
      %s = arith.addi %p, %q : i32
      scf.reduce.return %s : i32
    }
  }
  return
}

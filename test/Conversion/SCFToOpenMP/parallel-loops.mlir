// RUN: py-opt %s -convert-scf-to-openmp=num-threads=2 | FileCheck %s
// CHECK:       module {
// CHECK-LABEL:   func.func @plain(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(1 : i64) : i64
// CHECK-NEXT:      %[[CONSTANT_1:[^ ,:]+]] = llvm.mlir.constant(2 : i32) : i32
// CHECK-NEXT:      omp.parallel num_threads(%[[CONSTANT_1]] : i32) {
// CHECK-NEXT:        omp.wsloop {
// CHECK-NEXT:          omp.loop_nest (%[[ARG3:[^ ,:]+]]) : index = (%[[C0]]) to (%[[ARG2]]) step (%[[C1]]) {
// CHECK-NEXT:            memref.alloca_scope  {
// CHECK-NEXT:              memref.store %[[ARG1]], %[[ARG0]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:            }
// CHECK-NEXT:            omp.yield
// CHECK-NEXT:          }
// CHECK-NEXT:        }
// CHECK-NEXT:        omp.terminator
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:    omp.declare_reduction @__scf_reduction : i32 init {
// CHECK-NEXT:    ^[[BB0:[^ ,:]+]](%[[ARG0_1:[^ ,:]+]]: i32):
// CHECK-NEXT:      %[[CONSTANT_2:[^ ,:]+]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:      omp.yield(%[[CONSTANT_2]] : i32)
// CHECK-NEXT:    } combiner {
// CHECK-NEXT:    ^[[BB0_1:[^ ,:]+]](%[[ARG0_2:[^ ,:]+]]: i32, %[[ARG1_1:[^ ,:]+]]: i32):
// CHECK-NEXT:      %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG0_2]], %[[ARG1_1]] : i32
// CHECK-NEXT:      omp.yield(%[[ADDI]] : i32)
// CHECK-NEXT:    } atomic {
// CHECK-NEXT:    ^[[BB0_2:[^ ,:]+]](%[[ARG0_3:[^ ,:]+]]: !llvm.ptr, %[[ARG1_2:[^ ,:]+]]: !llvm.ptr):
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = llvm.load %[[ARG1_2]] : !llvm.ptr -> i32
// CHECK-NEXT:      %[[ATOMICRMW:[^ ,:]+]] = llvm.atomicrmw add %[[ARG0_3]], %[[LOAD]] monotonic : !llvm.ptr, i32
// CHECK-NEXT:      omp.yield
// CHECK-NEXT:    }
func.func @plain(%a: memref<8xi32>, %x: i32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    memref.store %x, %a[%i] : memref<8xi32>
  }
  return
}

// CHECK-LABEL:   func.func @sum(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(1 : i64) : i64
// CHECK-NEXT:      %[[ALLOCA:[^ ,:]+]] = llvm.alloca %[[CONSTANT]] x i32 : (i64) -> !llvm.ptr
// CHECK-NEXT:      llvm.store %[[ARG1]], %[[ALLOCA]] : i32, !llvm.ptr
// CHECK-NEXT:      %[[CONSTANT_1:[^ ,:]+]] = llvm.mlir.constant(2 : i32) : i32
// CHECK-NEXT:      omp.parallel num_threads(%[[CONSTANT_1]] : i32) {
// CHECK-NEXT:        omp.wsloop reduction(@__scf_reduction %[[ALLOCA]] -> %[[ARG3:[^ ,:]+]] : !llvm.ptr) {
// CHECK-NEXT:          omp.loop_nest (%[[ARG4:[^ ,:]+]]) : index = (%[[C0]]) to (%[[C4]]) step (%[[C1]]) {
// CHECK-NEXT:            memref.alloca_scope  {
// CHECK-NEXT:              %[[LOAD:[^ ,:]+]] = llvm.load %[[ARG3]] : !llvm.ptr -> i32
// CHECK-NEXT:              %[[ADDI:[^ ,:]+]] = arith.addi %[[LOAD]], %[[ARG1]] : i32
// CHECK-NEXT:              llvm.store %[[ADDI]], %[[ARG3]] : i32, !llvm.ptr
// CHECK-NEXT:            }
// CHECK-NEXT:            omp.yield
// CHECK-NEXT:          }
// CHECK-NEXT:        }
// CHECK-NEXT:        omp.terminator
// CHECK-NEXT:      }
// CHECK-NEXT:      %[[LOAD_1:[^ ,:]+]] = llvm.load %[[ALLOCA]] : !llvm.ptr -> i32
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:    omp.declare_reduction @__scf_reduction_0 : f32 init {
// CHECK-NEXT:    ^[[BB0:[^ ,:]+]](%[[ARG0_1:[^ ,:]+]]: f32):
// CHECK-NEXT:      %[[CONSTANT_2:[^ ,:]+]] = llvm.mlir.constant(0xFF800000 : f32) : f32
// CHECK-NEXT:      omp.yield(%[[CONSTANT_2]] : f32)
// CHECK-NEXT:    } combiner {
// CHECK-NEXT:    ^[[BB0_1:[^ ,:]+]](%[[ARG0_2:[^ ,:]+]]: f32, %[[ARG1_1:[^ ,:]+]]: f32):
// CHECK-NEXT:      %[[CMPF:[^ ,:]+]] = arith.cmpf ogt, %[[ARG0_2]], %[[ARG1_1]] : f32
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[CMPF]], %[[ARG0_2]], %[[ARG1_1]] : f32
// CHECK-NEXT:      omp.yield(%[[SELECT]] : f32)
// CHECK-NEXT:    }
func.func @sum(%a: memref<8xi32>, %x: i32, %n: index) {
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

// mlir-opt starts from the least finite value, which is no identity.
// CHECK-LABEL:   func.func @float_maximum(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: f32) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(1 : i64) : i64
// CHECK-NEXT:      %[[ALLOCA:[^ ,:]+]] = llvm.alloca %[[CONSTANT]] x f32 : (i64) -> !llvm.ptr
// CHECK-NEXT:      llvm.store %[[ARG0]], %[[ALLOCA]] : f32, !llvm.ptr
// CHECK-NEXT:      %[[CONSTANT_1:[^ ,:]+]] = llvm.mlir.constant(2 : i32) : i32
// CHECK-NEXT:      omp.parallel num_threads(%[[CONSTANT_1]] : i32) {
// CHECK-NEXT:        omp.wsloop reduction(@__scf_reduction_0 %[[ALLOCA]] -> %[[ARG1:[^ ,:]+]] : !llvm.ptr) {
// CHECK-NEXT:          omp.loop_nest (%[[ARG2:[^ ,:]+]]) : index = (%[[C0]]) to (%[[C4]]) step (%[[C1]]) {
// CHECK-NEXT:            memref.alloca_scope  {
// CHECK-NEXT:              %[[LOAD:[^ ,:]+]] = llvm.load %[[ARG1]] : !llvm.ptr -> f32
// CHECK-NEXT:              %[[CMPF:[^ ,:]+]] = arith.cmpf ogt, %[[LOAD]], %[[ARG0]] : f32
// CHECK-NEXT:              %[[SELECT:[^ ,:]+]] = arith.select %[[CMPF]], %[[LOAD]], %[[ARG0]] : f32
// CHECK-NEXT:              llvm.store %[[SELECT]], %[[ARG1]] : f32, !llvm.ptr
// CHECK-NEXT:            }
// CHECK-NEXT:            omp.yield
// CHECK-NEXT:          }
// CHECK-NEXT:        }
// CHECK-NEXT:        omp.terminator
// CHECK-NEXT:      }
// CHECK-NEXT:      %[[LOAD_1:[^ ,:]+]] = llvm.load %[[ALLOCA]] : !llvm.ptr -> f32
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @float_maximum(%x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %r = scf.parallel (%i) = (%c0) to (%c4) step (%c1) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^bb0(%p: f32, %q: f32):
      %s = arith.cmpf ogt, %p, %q : f32
      %m = arith.select %s, %p, %q : f32
      scf.reduce.return %m : f32
    }
  }
  return
}

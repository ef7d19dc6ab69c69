// RUN: py-opt %s -control-flow-sink | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @used_in_one_branch(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i1,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: memref<i32>) -> i32 {
// CHECK-NEXT:      %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG1]], %[[ARG1]] : i32
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = memref.load %[[ARG2]][] : memref<i32>
// CHECK-NEXT:      %[[IF:[^ ,:]+]] = scf.if %[[ARG0]] -> (i32) {
// CHECK-NEXT:        %[[MULI:[^ ,:]+]] = arith.muli %[[ADDI]], %[[ARG1]] : i32
// CHECK-NEXT:        %[[SUBI:[^ ,:]+]] = arith.subi %[[MULI]], %[[ARG1]] : i32
// CHECK-NEXT:        %[[ADDI_1:[^ ,:]+]] = arith.addi %[[SUBI]], %[[LOAD]] : i32
// CHECK-NEXT:        scf.yield %[[ADDI_1]] : i32
// CHECK-NEXT:      } else {
// CHECK-NEXT:        scf.yield %[[ADDI]] : i32
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[IF]] : i32
// CHECK-NEXT:    }
func.func @used_in_one_branch(%c: i1, %x: i32, %m: memref<i32>) -> i32 {
  %shared = arith.addi %x, %x : i32
  %first = arith.muli %shared, %x : i32
  %second = arith.subi %first, %x : i32
  %loaded = memref.load %m[] : memref<i32>
  %r = scf.if %c -> i32 {
    %sum = arith.addi %second, %loaded : i32
    scf.yield %sum : i32
  } else {
    scf.yield %shared : i32
  }
  return %r : i32
}
// mlir-opt sinks the cast, which is then no longer a symbol.
// CHECK-LABEL:   func.func @affine_symbol_stays(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i1,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i64,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: memref<?xi64>) {
// CHECK-NEXT:      %[[INDEX_CAST:[^ ,:]+]] = arith.index_cast %[[ARG1]] : i64 to index
// CHECK-NEXT:      scf.if %[[ARG0]] {
// CHECK-NEXT:        affine.store %[[ARG1]], %[[ARG2]][symbol(%[[INDEX_CAST]])] : memref<?xi64>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @affine_symbol_stays(%c: i1, %x: i64, %m: memref<?xi64>) {
  %i = arith.index_cast %x : i64 to index
  scf.if %c {
    affine.store %x, %m[symbol(%i)] : memref<?xi64>
  }
  return
}

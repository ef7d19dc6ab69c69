// RUN: py-opt %s -affine-loop-fusion=maximal | FileCheck %s
// RUN: py-opt %s -affine-loop-fusion=maximal --explain 2>&1 >/dev/null | FileCheck %s --check-prefix=EXPLAIN
// CHECK:       module {
// CHECK-LABEL:   func.func @bump(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>) {
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][0] : memref<8xi32>
// CHECK-NEXT:      %[[ADDI:[^ ,:]+]] = arith.addi %[[LOAD]], %[[LOAD]] : i32
// CHECK-NEXT:      affine.store %[[ADDI]], %[[ARG0]][0] : memref<8xi32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @bump(%a: memref<8xi32>) {
  %v = affine.load %a[0] : memref<8xi32>
  %w = arith.addi %v, %v : i32
  affine.store %w, %a[0] : memref<8xi32>
  return
}

// CHECK-LABEL:   func.func @call_in_producer(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>) {
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:        %[[C3_I32:[^ ,:]+]] = arith.constant 3 : i32
// CHECK-NEXT:        affine.store %[[C3_I32]], %[[ARG0]][%[[ARG2]]] : memref<8xi32>
// CHECK-NEXT:        func.call @bump(%[[ARG0]]) : (memref<8xi32>) -> ()
// CHECK-NEXT:      }
// CHECK-NEXT:      affine.for %[[ARG2_1:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG2_1]]] : memref<8xi32>
// CHECK-NEXT:        affine.store %[[LOAD]], %[[ARG1]][%[[ARG2_1]]] : memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @call_in_producer(%a: memref<8xi32>, %b: memref<8xi32>) {
  affine.for %i = 0 to 8 {
    %c = arith.constant 3 : i32
    affine.store %c, %a[%i] : memref<8xi32>
    func.call @bump(%a) : (memref<8xi32>) -> ()
  }
  affine.for %i = 0 to 8 {
    %v = affine.load %a[%i] : memref<8xi32>
    affine.store %v, %b[%i] : memref<8xi32>
  }
  return
}

// CHECK-LABEL:   func.func @update_is_not_repeated(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8x8xi32>) {
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG2]]] : memref<8xi32>
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[LOAD]], %[[LOAD]] : i32
// CHECK-NEXT:        affine.store %[[ADDI]], %[[ARG0]][%[[ARG2]]] : memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      affine.for %[[ARG2_1:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:        affine.for %[[ARG3:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:          %[[LOAD_1:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:          affine.store %[[LOAD_1]], %[[ARG1]][%[[ARG2_1]], %[[ARG3]]] : memref<8x8xi32>
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @update_is_not_repeated(%a: memref<8xi32>, %b: memref<8x8xi32>) {
  affine.for %i = 0 to 8 {
    %v = affine.load %a[%i] : memref<8xi32>
    %w = arith.addi %v, %v : i32
    affine.store %w, %a[%i] : memref<8xi32>
  }
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      %v = affine.load %a[%j] : memref<8xi32>
      affine.store %v, %b[%i, %j] : memref<8x8xi32>
    }
  }
  return
}

// CHECK-LABEL:   func.func @consumer_reads_through_a_view(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: memref<8xi32>) {
// CHECK-NEXT:      %[[SUBVIEW:[^ ,:]+]] = memref.subview %[[ARG0]][1] [7] [1] : memref<8xi32> to memref<7xi32, strided<[1], offset: 1>>
// CHECK-NEXT:      affine.for %[[ARG3:[^ ,:]+]] = 0 to 7 {
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = affine.load %[[ARG2]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:        affine.store %[[LOAD]], %[[ARG0]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:        affine.store %[[LOAD]], %[[ARG1]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      affine.for %[[ARG3_1:[^ ,:]+]] = 0 to 7 {
// CHECK-NEXT:        %[[LOAD_1:[^ ,:]+]] = affine.load %[[ARG1]][%[[ARG3_1]]] : memref<8xi32>
// CHECK-NEXT:        %[[LOAD_2:[^ ,:]+]] = affine.load %[[SUBVIEW]][%[[ARG3_1]]] : memref<7xi32, strided<[1], offset: 1>>
// CHECK-NEXT:        affine.store %[[LOAD_2]], %[[ARG2]][%[[ARG3_1]]] : memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @consumer_reads_through_a_view(%a: memref<8xi32>, %b: memref<8xi32>, %c: memref<8xi32>) {
  %s = memref.subview %a[1] [7] [1] : memref<8xi32> to memref<7xi32, strided<[1], offset: 1>>
  affine.for %i = 0 to 7 {
    %v = affine.load %c[%i] : memref<8xi32>
    affine.store %v, %a[%i] : memref<8xi32>
    affine.store %v, %b[%i] : memref<8xi32>
  }
  affine.for %i = 0 to 7 {
    %u = affine.load %b[%i] : memref<8xi32>
    %v = affine.load %s[%i] : memref<7xi32, strided<[1], offset: 1>>
    affine.store %v, %c[%i] : memref<8xi32>
  }
  return
}

// EXPLAIN: remark: {{.*}}it would violate the
// EXPLAIN: remark: {{.*}}it would repeat iterations that overwrite their inputs
// EXPLAIN: remark: {{.*}}it would violate the read-after-write dependence from 'affine.store' at {{[0-9:]+}} to 'affine.load'

// RUN: py-opt %s -affine-scalrep | FileCheck %s
// CHECK:       module {
// CHECK-LABEL:   func.func @store_is_forwarded(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i32) {
// CHECK-NEXT:      affine.for %[[ARG1:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:        vector.print %[[ARG0]] : i32
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @store_is_forwarded(%x: i32) {
  %t = memref.alloc() : memref<8xi32>
  affine.for %i = 0 to 8 {
    affine.store %x, %t[%i] : memref<8xi32>
    %v = affine.load %t[%i] : memref<8xi32>
    vector.print %v : i32
  }
  return
}

// CHECK-LABEL:   func.func @repeated_load(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>) {
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][1] : memref<8xi32>
// CHECK-NEXT:      affine.store %[[LOAD]], %[[ARG1]][0] : memref<8xi32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @repeated_load(%a: memref<8xi32>, %b: memref<8xi32>) {
  %u = affine.load %a[1] : memref<8xi32>
  %v = affine.load %a[1] : memref<8xi32>
  affine.store %v, %b[0] : memref<8xi32>
  return
}

// CHECK-LABEL:   func.func @overwritten_store(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32) {
// CHECK-NEXT:      affine.store %[[ARG1]], %[[ARG0]][2] : memref<8xi32>
// CHECK-NEXT:      affine.store %[[ARG1]], %[[ARG0]][1] : memref<8xi32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @overwritten_store(%a: memref<8xi32>, %x: i32) {
  affine.store %x, %a[1] : memref<8xi32>
  affine.store %x, %a[2] : memref<8xi32>
  affine.store %x, %a[1] : memref<8xi32>
  return
}

// CHECK-LABEL:   func.func @disjoint_loop_in_between(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG3:[^ ,:]+]]: i32) {
// CHECK-NEXT:      affine.store %[[ARG3]], %[[ARG0]][0] : memref<8xi32>
// CHECK-NEXT:      affine.for %[[ARG4:[^ ,:]+]] = 1 to 8 {
// CHECK-NEXT:        affine.store %[[ARG2]], %[[ARG0]][%[[ARG4]]] : memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      affine.store %[[ARG3]], %[[ARG1]][0] : memref<8xi32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @disjoint_loop_in_between(%a: memref<8xi32>, %b: memref<8xi32>, %x: i32, %y: i32) {
  affine.store %y, %a[0] : memref<8xi32>
  affine.for %i = 1 to 8 {
    affine.store %x, %a[%i] : memref<8xi32>
  }
  %v = affine.load %a[0] : memref<8xi32>
  affine.store %v, %b[0] : memref<8xi32>
  return
}

// CHECK-LABEL:   func.func @overlapping_loop_in_between(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG3:[^ ,:]+]]: i32) {
// CHECK-NEXT:      affine.store %[[ARG3]], %[[ARG0]][1] : memref<8xi32>
// CHECK-NEXT:      affine.for %[[ARG4:[^ ,:]+]] = 1 to 8 {
// CHECK-NEXT:        affine.store %[[ARG2]], %[[ARG0]][%[[ARG4]]] : memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][1] : memref<8xi32>
// CHECK-NEXT:      affine.store %[[LOAD]], %[[ARG1]][0] : memref<8xi32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @overlapping_loop_in_between(%a: memref<8xi32>, %b: memref<8xi32>, %x: i32, %y: i32) {
  affine.store %y, %a[1] : memref<8xi32>
  affine.for %i = 1 to 8 {
    affine.store %x, %a[%i] : memref<8xi32>
  }
  %v = affine.load %a[1] : memref<8xi32>
  affine.store %v, %b[0] : memref<8xi32>
  return
}

// mlir-opt forwards %x.
// CHECK-LABEL:   func.func @vector_store_in_between(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG3:[^ ,:]+]]: vector<4xi32>) {
// CHECK-NEXT:      affine.store %[[ARG2]], %[[ARG0]][3] : memref<8xi32>
// CHECK-NEXT:      affine.vector_store %[[ARG3]], %[[ARG0]][1] : memref<8xi32>, vector<4xi32>
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][3] : memref<8xi32>
// CHECK-NEXT:      affine.store %[[LOAD]], %[[ARG1]][0] : memref<8xi32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @vector_store_in_between(%a: memref<8xi32>, %b: memref<8xi32>, %x: i32, %y: vector<4xi32>) {
  affine.store %x, %a[3] : memref<8xi32>
  affine.vector_store %y, %a[1] : memref<8xi32>, vector<4xi32>
  %v = affine.load %a[3] : memref<8xi32>
  affine.store %v, %b[0] : memref<8xi32>
  return
}

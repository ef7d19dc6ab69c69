// RUN: py-opt %s -affine-data-copy-generate | FileCheck %s
// RUN: py-opt %s -affine-data-copy-generate --explain 2>&1 >/dev/null | FileCheck %s --check-prefix=EXPLAIN
// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0) -> (d0 + 1)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @bump(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C0_0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C0_1:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1_2:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C0_3:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C0_4:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc() : memref<1xi32, 1>
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][0] : memref<8xi32>
// CHECK-NEXT:      affine.store %[[LOAD]], %[[ALLOC]][0] : memref<1xi32, 1>
// CHECK-NEXT:      %[[LOAD_1:[^ ,:]+]] = affine.load %[[ALLOC]][0] : memref<1xi32, 1>
// CHECK-NEXT:      %[[ADDI:[^ ,:]+]] = arith.addi %[[LOAD_1]], %[[LOAD_1]] : i32
// CHECK-NEXT:      affine.store %[[ADDI]], %[[ALLOC]][0] : memref<1xi32, 1>
// CHECK-NEXT:      %[[LOAD_2:[^ ,:]+]] = affine.load %[[ALLOC]][0] : memref<1xi32, 1>
// CHECK-NEXT:      affine.store %[[LOAD_2]], %[[ARG0]][0] : memref<8xi32>
// CHECK-NEXT:      memref.dealloc %[[ALLOC]] : memref<1xi32, 1>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @bump(%a: memref<8xi32>) {
  %v = affine.load %a[0] : memref<8xi32>
  %w = arith.addi %v, %v : i32
  affine.store %w, %a[0] : memref<8xi32>
  return
}

// CHECK-LABEL:   func.func @read_and_written_regions(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>) {
// CHECK-NEXT:      %[[C3:[^ ,:]+]] = arith.constant 3 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[C4_0:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[C0_1:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C0_2:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc() : memref<4xi32, 1>
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 2 to 6 {
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG2]]] : memref<8xi32>
// CHECK-NEXT:        affine.store %[[LOAD]], %[[ALLOC]][%[[ARG2]] - 2] : memref<4xi32, 1>
// CHECK-NEXT:      }
// CHECK-NEXT:      %[[ALLOC_3:[^ ,:]+]] = memref.alloc() : memref<4xi32, 1>
// CHECK-NEXT:      affine.for %[[ARG2_1:[^ ,:]+]] = 2 to 6 {
// CHECK-NEXT:        %[[LOAD_1:[^ ,:]+]] = affine.load %[[ALLOC]][%[[ARG2_1]] - 2] : memref<4xi32, 1>
// CHECK-NEXT:        %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP]](%[[ARG2_1]])
// CHECK-NEXT:        affine.store %[[LOAD_1]], %[[ALLOC_3]][%[[ARG2_1]] - 2] : memref<4xi32, 1>
// CHECK-NEXT:      }
// CHECK-NEXT:      affine.for %[[ARG2_2:[^ ,:]+]] = 3 to 7 {
// CHECK-NEXT:        %[[LOAD_2:[^ ,:]+]] = affine.load %[[ALLOC_3]][%[[ARG2_2]] - 3] : memref<4xi32, 1>
// CHECK-NEXT:        affine.store %[[LOAD_2]], %[[ARG1]][%[[ARG2_2]]] : memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      memref.dealloc %[[ALLOC_3]] : memref<4xi32, 1>
// CHECK-NEXT:      memref.dealloc %[[ALLOC]] : memref<4xi32, 1>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @read_and_written_regions(%a: memref<8xi32>, %b: memref<8xi32>) {
  affine.for %i = 2 to 6 {
    %v = affine.load %a[%i] : memref<8xi32>
    affine.store %v, %b[%i + 1] : memref<8xi32>
  }
  return
}

// mlir-opt copies out uninitialized elements here and in the next function.
// CHECK-LABEL:   func.func @strided_store_is_copied_in(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32) {
// CHECK-NEXT:      %[[C7:[^ ,:]+]] = arith.constant 7 : index
// CHECK-NEXT:      %[[C7_0:[^ ,:]+]] = arith.constant 7 : index
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C0_1:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc() : memref<7xi32, 1>
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 0 to 7 {
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG2]]] : memref<8xi32>
// CHECK-NEXT:        affine.store %[[LOAD]], %[[ALLOC]][%[[ARG2]]] : memref<7xi32, 1>
// CHECK-NEXT:      }
// CHECK-NEXT:      affine.for %[[ARG2_1:[^ ,:]+]] = 0 to 3 {
// CHECK-NEXT:        affine.store %[[ARG1]], %[[ALLOC]][%[[ARG2_1]] * 3] : memref<7xi32, 1>
// CHECK-NEXT:      }
// CHECK-NEXT:      affine.for %[[ARG2_2:[^ ,:]+]] = 0 to 7 {
// CHECK-NEXT:        %[[LOAD_1:[^ ,:]+]] = affine.load %[[ALLOC]][%[[ARG2_2]]] : memref<7xi32, 1>
// CHECK-NEXT:        affine.store %[[LOAD_1]], %[[ARG0]][%[[ARG2_2]]] : memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      memref.dealloc %[[ALLOC]] : memref<7xi32, 1>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @strided_store_is_copied_in(%a: memref<8xi32>, %x: i32) {
  affine.for %i = 0 to 3 {
    affine.store %x, %a[%i * 3] : memref<8xi32>
  }
  return
}

// CHECK-LABEL:   func.func @conditional_store_is_copied_in(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i1) {
// CHECK-NEXT:      %[[C8:[^ ,:]+]] = arith.constant 8 : index
// CHECK-NEXT:      %[[C8_0:[^ ,:]+]] = arith.constant 8 : index
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C0_1:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc() : memref<8xi32, 1>
// CHECK-NEXT:      affine.for %[[ARG3:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:        affine.store %[[LOAD]], %[[ALLOC]][%[[ARG3]]] : memref<8xi32, 1>
// CHECK-NEXT:      }
// CHECK-NEXT:      affine.for %[[ARG3_1:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:        scf.if %[[ARG2]] {
// CHECK-NEXT:          affine.store %[[ARG1]], %[[ALLOC]][%[[ARG3_1]]] : memref<8xi32, 1>
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      affine.for %[[ARG3_2:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:        %[[LOAD_1:[^ ,:]+]] = affine.load %[[ALLOC]][%[[ARG3_2]]] : memref<8xi32, 1>
// CHECK-NEXT:        affine.store %[[LOAD_1]], %[[ARG0]][%[[ARG3_2]]] : memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      memref.dealloc %[[ALLOC]] : memref<8xi32, 1>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @conditional_store_is_copied_in(%a: memref<8xi32>, %x: i32, %c: i1) {
  affine.for %i = 0 to 8 {
    scf.if %c {
      affine.store %x, %a[%i] : memref<8xi32>
    }
  }
  return
}

// CHECK-LABEL:   func.func @callee_needs_the_memref(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C0_0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:        affine.store %[[ARG1]], %[[ARG0]][%[[ARG2]]] : memref<8xi32>
// CHECK-NEXT:        func.call @bump(%[[ARG0]]) : (memref<8xi32>) -> ()
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @callee_needs_the_memref(%a: memref<8xi32>, %x: i32) {
  affine.for %i = 0 to 8 {
    affine.store %x, %a[%i] : memref<8xi32>
    func.call @bump(%a) : (memref<8xi32>) -> ()
  }
  return
}

// EXPLAIN: remark: {{.*}}no copy generated: 'func.call' may access the same memory

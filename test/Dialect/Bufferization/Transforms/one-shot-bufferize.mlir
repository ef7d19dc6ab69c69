// RUN: py-opt %s -one-shot-bufferize='bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=identity-layout-map' | FileCheck %s

// CHECK:       module {
// CHECK-NEXT:    memref.global "private" constant @__constant_2xi32 : memref<2xi32> = dense<3> {alignment = 64 : i64}
// CHECK-NEXT:    memref.global "private" @state : memref<4xi32> = dense<0>
ml_program.global private mutable @state(dense<0> : tensor<4xi32>) : tensor<4xi32>

// CHECK-LABEL:   func.func @insert_in_place(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<4xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i32) -> memref<4xi32> {
// CHECK-NEXT:      memref.store %[[ARG2]], %[[ARG0]][%[[ARG1]]] : memref<4xi32>
// CHECK-NEXT:      return %[[ARG0]] : memref<4xi32>
// CHECK-NEXT:    }
func.func @insert_in_place(%t: tensor<4xi32>, %i: index, %x: i32) -> tensor<4xi32> {
  %r = tensor.insert %x into %t[%i] : tensor<4xi32>
  return %r : tensor<4xi32>
}

// CHECK-LABEL:   func.func @insert_before_read(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<?xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i32) -> (memref<?xi32>, i32) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = memref.dim %[[ARG0]], %[[C0]] : memref<?xi32>
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc(%[[DIM]]) {alignment = 64 : i64} : memref<?xi32>
// CHECK-NEXT:      memref.copy %[[ARG0]], %[[ALLOC]] : memref<?xi32> to memref<?xi32>
// CHECK-NEXT:      memref.store %[[ARG2]], %[[ALLOC]][%[[ARG1]]] : memref<?xi32>
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = memref.load %[[ARG0]][%[[ARG1]]] : memref<?xi32>
// CHECK-NEXT:      return %[[ALLOC]], %[[LOAD]] : memref<?xi32>, i32
// CHECK-NEXT:    }
func.func @insert_before_read(%t: tensor<?xi32>, %i: index, %x: i32) -> (tensor<?xi32>, i32) {
  %r = tensor.insert %x into %t[%i] : tensor<?xi32>
  %old = tensor.extract %t[%i] : tensor<?xi32>
  return %r, %old : tensor<?xi32>, i32
}

// CHECK-LABEL:   func.func @fill_read_only(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<4xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32) -> memref<4xi32> {
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc() {alignment = 64 : i64} : memref<4xi32>
// CHECK-NEXT:      linalg.fill ins(%[[ARG1]] : i32) outs(%[[ALLOC]] : memref<4xi32>)
// CHECK-NEXT:      return %[[ALLOC]] : memref<4xi32>
// CHECK-NEXT:    }
func.func @fill_read_only(%t: tensor<4xi32> {bufferization.writable = false}, %x: i32) -> tensor<4xi32> {
  %r = linalg.fill ins(%x : i32) outs(%t : tensor<4xi32>) -> tensor<4xi32>
  return %r : tensor<4xi32>
}

// CHECK-LABEL:   func.func @constants_share_a_global(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i1,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index) -> i32 {
// CHECK-NEXT:      %[[GET_GLOBAL:[^ ,:]+]] = memref.get_global @__constant_2xi32 : memref<2xi32>
// CHECK-NEXT:      %[[GET_GLOBAL_1:[^ ,:]+]] = memref.get_global @__constant_2xi32 : memref<2xi32>
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[ARG0]], %[[GET_GLOBAL]], %[[GET_GLOBAL_1]] : memref<2xi32>
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = memref.load %[[SELECT]][%[[ARG1]]] : memref<2xi32>
// CHECK-NEXT:      return %[[LOAD]] : i32
// CHECK-NEXT:    }
func.func @constants_share_a_global(%flag: i1, %i: index) -> i32 {
  %a = arith.constant dense<3> : tensor<2xi32>
  %b = arith.constant dense<3> : tensor<2xi32>
  %s = arith.select %flag, %a, %b : tensor<2xi32>
  %x = tensor.extract %s[%i] : tensor<2xi32>
  return %x : i32
}

// CHECK-LABEL:   func.func @tile_in_place(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<16xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG3:[^ ,:]+]]: i32) -> memref<16xi32> {
// CHECK-NEXT:      %[[FOR:[^ ,:]+]] = scf.for %[[ARG4:[^ ,:]+]] = %[[ARG2]] to %[[ARG1]] step %[[ARG2]] iter_args(%[[ARG5:[^ ,:]+]] = %[[ARG0]]) -> (memref<16xi32>) {
// CHECK-NEXT:        %[[SUBVIEW:[^ ,:]+]] = memref.subview %[[ARG5]][%[[ARG4]]] [4] [1] : memref<16xi32> to memref<4xi32, strided<[1], offset: ?>>
// CHECK-NEXT:        linalg.fill ins(%[[ARG3]] : i32) outs(%[[SUBVIEW]] : memref<4xi32, strided<[1], offset: ?>>)
// CHECK-NEXT:        %[[SUBVIEW_0:[^ ,:]+]] = memref.subview %[[ARG5]][%[[ARG4]]] [4] [1] : memref<16xi32> to memref<4xi32, strided<[1], offset: ?>>
// CHECK-NEXT:        memref.copy %[[SUBVIEW]], %[[SUBVIEW_0]] : memref<4xi32, strided<[1], offset: ?>> to memref<4xi32, strided<[1], offset: ?>>
// CHECK-NEXT:        scf.yield %[[ARG5]] : memref<16xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[FOR]] : memref<16xi32>
// CHECK-NEXT:    }
func.func @tile_in_place(%t: tensor<16xi32>, %n: index, %step: index, %x: i32) -> tensor<16xi32> {
  %r = scf.for %i = %step to %n step %step iter_args(%a = %t) -> tensor<16xi32> {
    %tile = tensor.extract_slice %a[%i] [4] [1] : tensor<16xi32> to tensor<4xi32>
    %filled = linalg.fill ins(%x : i32) outs(%tile : tensor<4xi32>) -> tensor<4xi32>
    %next = tensor.insert_slice %filled into %a[%i] [4] [1] : tensor<4xi32> into tensor<16xi32>
    scf.yield %next : tensor<16xi32>
  }
  return %r : tensor<16xi32>
}

// CHECK-LABEL:   func.func @yield_outer_tensor(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<4xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<4xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index) -> memref<4xi32> {
// CHECK-NEXT:      %[[FOR:[^ ,:]+]] = scf.for %[[ARG3:[^ ,:]+]] = %[[ARG2]] to %[[ARG2]] step %[[ARG2]] iter_args(%[[ARG4:[^ ,:]+]] = %[[ARG0]]) -> (memref<4xi32>) {
// CHECK-NEXT:        %[[ALLOC:[^ ,:]+]] = memref.alloc() {alignment = 64 : i64} : memref<4xi32>
// CHECK-NEXT:        memref.copy %[[ARG1]], %[[ALLOC]] : memref<4xi32> to memref<4xi32>
// CHECK-NEXT:        scf.yield %[[ALLOC]] : memref<4xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[FOR]] : memref<4xi32>
// CHECK-NEXT:    }
func.func @yield_outer_tensor(%t: tensor<4xi32>, %u: tensor<4xi32>, %n: index) -> tensor<4xi32> {
  %r = scf.for %i = %n to %n step %n iter_args(%a = %t) -> tensor<4xi32> {
    scf.yield %u : tensor<4xi32>
  }
  return %r : tensor<4xi32>
}

// CHECK-LABEL:   func.func @forall(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<4xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32) -> memref<4xi32> {
// CHECK-NEXT:      scf.forall (%[[ARG2:[^ ,:]+]]) in (4) {
// CHECK-NEXT:        %[[ALLOC:[^ ,:]+]] = memref.alloc() {alignment = 64 : i64} : memref<1xi32>
// CHECK-NEXT:        linalg.fill ins(%[[ARG1]] : i32) outs(%[[ALLOC]] : memref<1xi32>)
// CHECK-NEXT:        %[[SUBVIEW:[^ ,:]+]] = memref.subview %[[ARG0]][%[[ARG2]]] [1] [1] : memref<4xi32> to memref<1xi32, strided<[1], offset: ?>>
// CHECK-NEXT:        memref.copy %[[ALLOC]], %[[SUBVIEW]] : memref<1xi32> to memref<1xi32, strided<[1], offset: ?>>
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[ARG0]] : memref<4xi32>
// CHECK-NEXT:    }
func.func @forall(%t: tensor<4xi32>, %x: i32) -> tensor<4xi32> {
  %scratch = tensor.empty() : tensor<1xi32>
  %r = scf.forall (%i) in (4) shared_outs(%out = %t) -> tensor<4xi32> {
    %filled = linalg.fill ins(%x : i32) outs(%scratch : tensor<1xi32>) -> tensor<1xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %filled into %out[%i] [1] [1] : tensor<1xi32> into tensor<4xi32>
    }
  }
  return %r : tensor<4xi32>
}

// CHECK-LABEL:   func.func @structured_control_flow(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<4xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<4xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i1) -> memref<4xi32> {
// CHECK-NEXT:      %[[IF:[^ ,:]+]] = scf.if %[[ARG2]] -> (memref<4xi32>) {
// CHECK-NEXT:        scf.yield %[[ARG0]] : memref<4xi32>
// CHECK-NEXT:      } else {
// CHECK-NEXT:        %[[EXECUTE_REGION:[^ ,:]+]] = scf.execute_region -> memref<4xi32> {
// CHECK-NEXT:          cf.br ^[[BB1:[^ ,:]+]](%[[ARG1]] : memref<4xi32>)
// CHECK-NEXT:        ^[[BB1]](%[[VALUE:[^ ,:]+]]: memref<4xi32>):
// CHECK-NEXT:          scf.yield %[[VALUE]] : memref<4xi32>
// CHECK-NEXT:        }
// CHECK-NEXT:        scf.yield %[[EXECUTE_REGION]] : memref<4xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      %[[WHILE:[^ ,:]+]] = scf.while (%[[ARG3:[^ ,:]+]] = %[[IF]]) : (memref<4xi32>) -> memref<4xi32> {
// CHECK-NEXT:        scf.condition(%[[ARG2]]) %[[ARG3]] : memref<4xi32>
// CHECK-NEXT:      } do {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[ARG3_1:[^ ,:]+]]: memref<4xi32>):
// CHECK-NEXT:        scf.yield %[[ARG3_1]] : memref<4xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[WHILE]] : memref<4xi32>
// CHECK-NEXT:    }
func.func @structured_control_flow(%t: tensor<4xi32>, %u: tensor<4xi32>, %flag: i1) -> tensor<4xi32> {
  %chosen = scf.if %flag -> tensor<4xi32> {
    scf.yield %t : tensor<4xi32>
  } else {
    %inner = scf.execute_region -> tensor<4xi32> {
      cf.br ^exit(%u : tensor<4xi32>)
    ^exit(%forwarded: tensor<4xi32>):
      scf.yield %forwarded : tensor<4xi32>
    }
    scf.yield %inner : tensor<4xi32>
  }
  %r = scf.while (%a = %chosen) : (tensor<4xi32>) -> tensor<4xi32> {
    scf.condition(%flag) %a : tensor<4xi32>
  } do {
  ^bb0(%b: tensor<4xi32>):
    scf.yield %b : tensor<4xi32>
  }
  return %r : tensor<4xi32>
}

// CHECK-LABEL:   func.func @reshapes(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<4x4xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<1xindex>) -> (memref<?xi32>, memref<2x2xi32>, index) {
// CHECK-NEXT:      %[[RESHAPE:[^ ,:]+]] = memref.reshape %[[ARG0]](%[[ARG1]]) : (memref<4x4xi32>, memref<1xindex>) -> memref<?xi32>
// CHECK-NEXT:      %[[SUBVIEW:[^ ,:]+]] = memref.subview %[[ARG0]][0, 0] [2, 2] [1, 1] : memref<4x4xi32> to memref<2x2xi32, strided<[4, 1]>>
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc() {alignment = 64 : i64} : memref<2x2xi32>
// CHECK-NEXT:      memref.copy %[[SUBVIEW]], %[[ALLOC]] : memref<2x2xi32, strided<[4, 1]>> to memref<2x2xi32>
// CHECK-NEXT:      %[[COLLAPSE_SHAPE:[^ ,:]+]] = memref.collapse_shape %[[ALLOC]] {{\[\[}}0, 1]] : memref<2x2xi32> into memref<4xi32>
// CHECK-NEXT:      %[[EXPAND_SHAPE:[^ ,:]+]] = memref.expand_shape %[[COLLAPSE_SHAPE]] {{\[\[}}0, 1]] output_shape [2, 2] : memref<4xi32> into memref<2x2xi32>
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = memref.cast %[[ARG0]] : memref<4x4xi32> to memref<*xi32>
// CHECK-NEXT:      %[[RANK:[^ ,:]+]] = memref.rank %[[CAST]] : memref<*xi32>
// CHECK-NEXT:      return %[[RESHAPE]], %[[EXPAND_SHAPE]], %[[RANK]] : memref<?xi32>, memref<2x2xi32>, index
// CHECK-NEXT:    }
func.func @reshapes(%t: tensor<4x4xi32>, %shape: tensor<1xindex>) -> (tensor<?xi32>, tensor<2x2xi32>, index) {
  %flat = tensor.reshape %t(%shape) : (tensor<4x4xi32>, tensor<1xindex>) -> tensor<?xi32>
  %corner = tensor.extract_slice %t[0, 0] [2, 2] [1, 1] : tensor<4x4xi32> to tensor<2x2xi32>
  %collapsed = tensor.collapse_shape %corner [[0, 1]] : tensor<2x2xi32> into tensor<4xi32>
  %expanded = tensor.expand_shape %collapsed [[0, 1]] output_shape [2, 2] : tensor<4xi32> into tensor<2x2xi32>
  %unranked = tensor.cast %t : tensor<4x4xi32> to tensor<*xi32>
  %rank = tensor.rank %unranked : tensor<*xi32>
  return %flat, %expanded, %rank : tensor<?xi32>, tensor<2x2xi32>, index
}

// CHECK-LABEL:   func.func @new_tensors(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i32) -> memref<8xi32> {
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc() {alignment = 64 : i64} : memref<2xi32>
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      memref.store %[[ARG0]], %[[ALLOC]][%[[C0]]] : memref<2xi32>
// CHECK-NEXT:      memref.store %[[ARG0]], %[[ALLOC]][%[[C1]]] : memref<2xi32>
// CHECK-NEXT:      %[[ALLOC_0:[^ ,:]+]] = memref.alloc() {alignment = 64 : i64} : memref<2xi32>
// CHECK-NEXT:      linalg.map outs(%[[ALLOC_0]] : memref<2xi32>)
// CHECK-NEXT:        (%[[INIT:[^ ,:]+]]: i32) {
// CHECK-NEXT:          linalg.yield %[[ARG0]] : i32
// CHECK-NEXT:        }{{$}}
// CHECK-NEXT:      %[[ALLOC_1:[^ ,:]+]] = memref.alloc() {alignment = 64 : i64} : memref<4xi32>
// CHECK-NEXT:      linalg.map outs(%[[ALLOC_1]] : memref<4xi32>)
// CHECK-NEXT:        (%[[INIT_1:[^ ,:]+]]: i32) {
// CHECK-NEXT:          %[[INDEX:[^ ,:]+]] = linalg.index 0 : index
// CHECK-NEXT:          linalg.yield %[[ARG0]] : i32
// CHECK-NEXT:        }{{$}}
// CHECK-NEXT:      %[[SUBVIEW:[^ ,:]+]] = memref.subview %[[ALLOC_1]][1] [2] [1] : memref<4xi32> to memref<2xi32, strided<[1], offset: 1>>
// CHECK-NEXT:      memref.copy %[[ALLOC]], %[[SUBVIEW]] : memref<2xi32> to memref<2xi32, strided<[1], offset: 1>>
// CHECK-NEXT:      %[[ALLOC_2:[^ ,:]+]] = memref.alloc() {alignment = 64 : i64} : memref<2xi32>
// CHECK-NEXT:      linalg.map outs(%[[ALLOC_2]] : memref<2xi32>)
// CHECK-NEXT:        (%[[INIT_2:[^ ,:]+]]: i32) {
// CHECK-NEXT:          %[[INDEX_1:[^ ,:]+]] = linalg.index 0 : index
// CHECK-NEXT:          %[[INDEX_CAST:[^ ,:]+]] = arith.index_cast %[[INDEX_1]] : index to i32
// CHECK-NEXT:          linalg.yield %[[INDEX_CAST]] : i32
// CHECK-NEXT:        }{{$}}
// CHECK-NEXT:      %[[ALLOC_3:[^ ,:]+]] = memref.alloc() {alignment = 64 : i64} : memref<8xi32>
// CHECK-NEXT:      %[[SUBVIEW_4:[^ ,:]+]] = memref.subview %[[ALLOC_3]][0] [2] [1] : memref<8xi32> to memref<2xi32, strided<[1]>>
// CHECK-NEXT:      memref.copy %[[ALLOC_0]], %[[SUBVIEW_4]] : memref<2xi32> to memref<2xi32, strided<[1]>>
// CHECK-NEXT:      %[[SUBVIEW_5:[^ ,:]+]] = memref.subview %[[ALLOC_3]][2] [4] [1] : memref<8xi32> to memref<4xi32, strided<[1], offset: 2>>
// CHECK-NEXT:      memref.copy %[[ALLOC_1]], %[[SUBVIEW_5]] : memref<4xi32> to memref<4xi32, strided<[1], offset: 2>>
// CHECK-NEXT:      %[[SUBVIEW_6:[^ ,:]+]] = memref.subview %[[ALLOC_3]][6] [2] [1] : memref<8xi32> to memref<2xi32, strided<[1], offset: 6>>
// CHECK-NEXT:      memref.copy %[[ALLOC_2]], %[[SUBVIEW_6]] : memref<2xi32> to memref<2xi32, strided<[1], offset: 6>>
// CHECK-NEXT:      return %[[ALLOC_3]] : memref<8xi32>
// CHECK-NEXT:    }{{$}}
func.func @new_tensors(%x: i32) -> tensor<8xi32> {
  %pair = tensor.from_elements %x, %x : tensor<2xi32>
  %splat = tensor.splat %x : tensor<2xi32>
  %padded = tensor.pad %pair low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %x : i32
  } : tensor<2xi32> to tensor<4xi32>
  %iota = tensor.generate {
  ^bb0(%i: index):
    %element = arith.index_cast %i : index to i32
    tensor.yield %element : i32
  } : tensor<2xi32>
  %r = tensor.concat dim(0) %splat, %padded, %iota : (tensor<2xi32>, tensor<4xi32>, tensor<2xi32>) -> tensor<8xi32>
  return %r : tensor<8xi32>
}

// CHECK-LABEL:   func.func @vectors(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG3:[^ ,:]+]]: vector<4xi1>) -> memref<8xi32> {
// CHECK-NEXT:      %[[TRANSFER_READ:[^ ,:]+]] = vector.transfer_read %[[ARG0]][%[[ARG1]]], %[[ARG2]] : memref<8xi32>, vector<4xi32>
// CHECK-NEXT:      %[[GATHER:[^ ,:]+]] = vector.gather %[[ARG0]][%[[ARG1]]] [%[[TRANSFER_READ]]], %[[ARG3]], %[[TRANSFER_READ]] : memref<8xi32>, vector<4xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
// CHECK-NEXT:      vector.mask %[[ARG3]] { vector.transfer_write %[[GATHER]], %[[ARG0]][%[[ARG1]]] : vector<4xi32>, memref<8xi32> } : vector<4xi1>
// CHECK-NEXT:      return %[[ARG0]] : memref<8xi32>
// CHECK-NEXT:    }
func.func @vectors(%t: tensor<8xi32>, %i: index, %x: i32, %mask: vector<4xi1>) -> tensor<8xi32> {
  %v = vector.transfer_read %t[%i], %x : tensor<8xi32>, vector<4xi32>
  %g = vector.gather %t[%i] [%v], %mask, %v : tensor<8xi32>, vector<4xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  %r = vector.mask %mask { vector.transfer_write %g, %t[%i] : vector<4xi32>, tensor<8xi32> } : vector<4xi1> -> tensor<8xi32>
  return %r : tensor<8xi32>
}

// CHECK-LABEL:   func.func @update_global(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32) {
// CHECK-NEXT:      %[[GET_GLOBAL:[^ ,:]+]] = memref.get_global @state : memref<4xi32>
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc() {alignment = 64 : i64} : memref<4xi32>
// CHECK-NEXT:      memref.copy %[[GET_GLOBAL]], %[[ALLOC]] : memref<4xi32> to memref<4xi32>
// CHECK-NEXT:      memref.store %[[ARG1]], %[[ALLOC]][%[[ARG0]]] : memref<4xi32>
// CHECK-NEXT:      %[[GET_GLOBAL_1:[^ ,:]+]] = memref.get_global @state : memref<4xi32>
// CHECK-NEXT:      memref.copy %[[ALLOC]], %[[GET_GLOBAL_1]] : memref<4xi32> to memref<4xi32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @update_global(%i: index, %x: i32) {
  %t = ml_program.global_load @state : tensor<4xi32>
  %r = tensor.insert %x into %t[%i] : tensor<4xi32>
  ml_program.global_store @state = %r : tensor<4xi32>
  return
}

// CHECK-LABEL:   func.func @explicit_buffers(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<4xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<4xf32>) {
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc() {alignment = 64 : i64} : memref<4xf32, 1>
// CHECK-NEXT:      linalg.softmax dimension(0) ins(%[[ARG0]] : memref<4xf32>) outs(%[[ALLOC]] : memref<4xf32, 1>)
// CHECK-NEXT:      memref.copy %[[ALLOC]], %[[ARG1]] : memref<4xf32, 1> to memref<4xf32>
// CHECK-NEXT:      memref.dealloc %[[ALLOC]] : memref<4xf32, 1>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @explicit_buffers(%t: tensor<4xf32>, %m: memref<4xf32>) {
  %scratch = bufferization.alloc_tensor() {memory_space = 1} : tensor<4xf32>
  %r = linalg.softmax dimension(0) ins(%t : tensor<4xf32>) outs(%scratch : tensor<4xf32>) -> tensor<4xf32>
  bufferization.materialize_in_destination %r in writable %m : (tensor<4xf32>, memref<4xf32>) -> ()
  bufferization.dealloc_tensor %r : tensor<4xf32>
  return
}

// CHECK-LABEL:   func.func @call_that_writes(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<4xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i32) -> i32 {
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc() {alignment = 64 : i64} : memref<4xi32>
// CHECK-NEXT:      memref.copy %[[ARG0]], %[[ALLOC]] : memref<4xi32> to memref<4xi32>
// CHECK-NEXT:      %[[CALL:[^ ,:]+]] = call @insert_in_place(%[[ALLOC]], %[[ARG1]], %[[ARG2]]) : (memref<4xi32>, index, i32) -> memref<4xi32>
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = memref.load %[[ARG0]][%[[ARG1]]] : memref<4xi32>
// CHECK-NEXT:      return %[[LOAD]] : i32
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @call_that_writes(%t: tensor<4xi32>, %i: index, %x: i32) -> i32 {
  %r = call @insert_in_place(%t, %i, %x) : (tensor<4xi32>, index, i32) -> tensor<4xi32>
  %old = tensor.extract %t[%i] : tensor<4xi32>
  return %old : i32
}

// RUN: py-opt %s -transform-interpreter --verify-semantics -test-transform-dialect-erase-schedule | FileCheck %s
// RUN: py-opt %s -o %t
// RUN: py-opt %s -mlir-print-op-generic | py-opt | diff - %t

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0) -> (d0 mod 2)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<()[s0] -> (s0 + 3)>
// CHECK-NEXT:  module {
!op = !transform.any_op

// CHECK-LABEL:   func.func @multibuffer(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<16xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<4xf32>) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc() {multibuffer} : memref<2x4xf32>
// CHECK-NEXT:      scf.for %[[ARG2:[^ ,:]+]] = %[[C0]] to %[[C4]] step %[[C1]] {
// CHECK-NEXT:        %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP]](%[[ARG2]])
// CHECK-NEXT:        %[[SUBVIEW:[^ ,:]+]] = memref.subview %[[ALLOC]][%[[APPLY]], 0] [1, 4] [1, 1] : memref<2x4xf32> to memref<4xf32, strided<[1], offset: ?>>
// CHECK-NEXT:        %[[SUBVIEW_0:[^ ,:]+]] = memref.subview %[[ARG0]][%[[ARG2]]] [4] [1] : memref<16xf32> to memref<4xf32, strided<[1], offset: ?>>
// CHECK-NEXT:        memref.copy %[[SUBVIEW_0]], %[[SUBVIEW]] : memref<4xf32, strided<[1], offset: ?>> to memref<4xf32, strided<[1], offset: ?>>
// CHECK-NEXT:        %[[SUBVIEW_1:[^ ,:]+]] = memref.subview %[[SUBVIEW]][2] [2] [1] : memref<4xf32, strided<[1], offset: ?>> to memref<2xf32, strided<[1], offset: ?>>
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = memref.load %[[SUBVIEW_1]][%[[C1]]] : memref<2xf32, strided<[1], offset: ?>>
// CHECK-NEXT:        memref.store %[[LOAD]], %[[ARG1]][%[[ARG2]]] : memref<4xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:      memref.dealloc %[[ALLOC]] : memref<2x4xf32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @multibuffer(%source: memref<16xf32>, %target: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %scratch = memref.alloc() {multibuffer} : memref<4xf32>
  scf.for %i = %c0 to %c4 step %c1 {
    %tile = memref.subview %source[%i] [4] [1] : memref<16xf32> to memref<4xf32, strided<[1], offset: ?>>
    memref.copy %tile, %scratch : memref<4xf32, strided<[1], offset: ?>> to memref<4xf32>
    %half = memref.subview %scratch[2] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1], offset: 2>>
    %x = memref.load %half[%c1] : memref<2xf32, strided<[1], offset: 2>>
    memref.store %x, %target[%i] : memref<4xf32>
  }
  memref.dealloc %scratch : memref<4xf32>
  return
}

// CHECK-LABEL:   func.func @forward_and_erase(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<4xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: vector<4xf32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: memref<8xf32>) -> vector<4xf32> attributes {erase} {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:      vector.transfer_write %[[ARG0]], %[[ARG2]][%[[C0]]] {in_bounds = [true]} : vector<4xf32>, memref<8xf32>
// CHECK-NEXT:      vector.transfer_write %[[ARG1]], %[[ARG2]][%[[C2]]] {in_bounds = [true]} : vector<4xf32>, memref<8xf32>
// CHECK-NEXT:      %[[TRANSFER_READ:[^ ,:]+]] = vector.transfer_read %[[ARG2]][%[[C0]]], %[[CST]] {in_bounds = [true]} : memref<8xf32>, vector<4xf32>
// CHECK-NEXT:      return %[[TRANSFER_READ]] : vector<4xf32>
// CHECK-NEXT:    }
func.func @forward_and_erase(%v: vector<4xf32>, %w: vector<4xf32>, %target: memref<8xf32>) -> vector<4xf32> attributes {erase} {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %pad = arith.constant 0.0 : f32
  %scratch = memref.alloc() : memref<8xf32>
  vector.transfer_write %v, %scratch[%c0] {in_bounds = [true]} : vector<4xf32>, memref<8xf32>
  vector.transfer_write %w, %scratch[%c4] {in_bounds = [true]} : vector<4xf32>, memref<8xf32>
  %forwarded = vector.transfer_read %scratch[%c0], %pad {in_bounds = [true]} : memref<8xf32>, vector<4xf32>
  memref.dealloc %scratch : memref<8xf32>
  vector.transfer_write %w, %target[%c0] {in_bounds = [true]} : vector<4xf32>, memref<8xf32>
  vector.transfer_write %forwarded, %target[%c0] {in_bounds = [true]} : vector<4xf32>, memref<8xf32>
  vector.transfer_write %w, %target[%c2] {in_bounds = [true]} : vector<4xf32>, memref<8xf32>
  %overlapped = vector.transfer_read %target[%c0], %pad {in_bounds = [true]} : memref<8xf32>, vector<4xf32>
  return %overlapped : vector<4xf32>
}

// CHECK-LABEL:   func.func @independent_alloca(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: f32,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<6xf32>) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C6:[^ ,:]+]] = arith.constant 6 : index
// CHECK-NEXT:      scf.for %[[ARG2:[^ ,:]+]] = %[[C1]] to %[[C6]] step %[[C1]] {
// CHECK-NEXT:        %[[ALLOCA:[^ ,:]+]] = memref.alloca() : memref<5xf32>
// CHECK-NEXT:        %[[SUBVIEW:[^ ,:]+]] = memref.subview %[[ALLOCA]][0] [%[[ARG2]]] [1] : memref<5xf32> to memref<?xf32, strided<[1]>>
// CHECK-NEXT:        %[[ALLOCA_0:[^ ,:]+]] = memref.alloca(%[[ARG2]]) {independent} : memref<?xf32>
// CHECK-NEXT:        memref.store %[[ARG0]], %[[SUBVIEW]][%[[C0]]] : memref<?xf32, strided<[1]>>
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = memref.load %[[SUBVIEW]][%[[C0]]] : memref<?xf32, strided<[1]>>
// CHECK-NEXT:        memref.store %[[LOAD]], %[[ARG1]][%[[ARG2]]] : memref<6xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @independent_alloca(%x: f32, %target: memref<6xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c6 = arith.constant 6 : index
  scf.for %i = %c1 to %c6 step %c1 {
    %scratch = memref.alloca(%i) {independent} : memref<?xf32>
    memref.store %x, %scratch[%c0] : memref<?xf32>
    %y = memref.load %scratch[%c0] : memref<?xf32>
    memref.store %y, %target[%i] : memref<6xf32>
  }
  return
}

// CHECK-LABEL:   func.func @to_stack(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: f32) -> f32 attributes {stack} {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[ALLOCA:[^ ,:]+]] = memref.alloca() : memref<4xf32>
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc() : memref<64xf32>
// CHECK-NEXT:      memref.store %[[ARG0]], %[[ALLOCA]][%[[C0]]] : memref<4xf32>
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = memref.load %[[ALLOCA]][%[[C0]]] : memref<4xf32>
// CHECK-NEXT:      memref.store %[[LOAD]], %[[ALLOC]][%[[C0]]] : memref<64xf32>
// CHECK-NEXT:      %[[LOAD_1:[^ ,:]+]] = memref.load %[[ALLOC]][%[[C0]]] : memref<64xf32>
// CHECK-NEXT:      memref.dealloc %[[ALLOC]] : memref<64xf32>
// CHECK-NEXT:      return %[[LOAD_1]] : f32
// CHECK-NEXT:    }
func.func @to_stack(%x: f32) -> f32 attributes {stack} {
  %c0 = arith.constant 0 : index
  %small = memref.alloc() : memref<4xf32>
  %large = memref.alloc() : memref<64xf32>
  memref.store %x, %small[%c0] : memref<4xf32>
  %y = memref.load %small[%c0] : memref<4xf32>
  memref.store %y, %large[%c0] : memref<64xf32>
  %z = memref.load %large[%c0] : memref<64xf32>
  memref.dealloc %small : memref<4xf32>
  memref.dealloc %large : memref<64xf32>
  return %z : f32
}

// CHECK-LABEL:   func.func @extract_addresses(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<4x8xf32>) -> (f32, vector<2xf32>) attributes {addresses} {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = memref.load %[[ARG0]][%[[C0]], %[[C0]]] : memref<4x8xf32>
// CHECK-NEXT:      %[[SUBVIEW:[^ ,:]+]] = memref.subview %[[ARG0]][3, 3] [1, 1] [1, 1] : memref<4x8xf32> to memref<1x1xf32, strided<[8, 1], offset: 27>>
// CHECK-NEXT:      memref.store %[[LOAD]], %[[SUBVIEW]][%[[C0]], %[[C0]]] : memref<1x1xf32, strided<[8, 1], offset: 27>>
// CHECK-NEXT:      %[[SUBVIEW_0:[^ ,:]+]] = memref.subview %[[ARG0]][3, 3] [1, 5] [1, 1] : memref<4x8xf32> to memref<1x5xf32, strided<[8, 1], offset: 27>>
// CHECK-NEXT:      %[[TRANSFER_READ:[^ ,:]+]] = vector.transfer_read %[[SUBVIEW_0]][%[[C0]], %[[C0]]], %[[LOAD]] {in_bounds = [true]} : memref<1x5xf32, strided<[8, 1], offset: 27>>, vector<2xf32>
// CHECK-NEXT:      return %[[LOAD]], %[[TRANSFER_READ]] : f32, vector<2xf32>
// CHECK-NEXT:    }
func.func @extract_addresses(%buffer: memref<4x8xf32>) -> (f32, vector<2xf32>) attributes {addresses} {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %x = memref.load %buffer[%c0, %c0] : memref<4x8xf32>
  memref.store %x, %buffer[%c3, %c3] : memref<4x8xf32>
  %v = vector.transfer_read %buffer[%c3, %c3], %x {in_bounds = [true]} : memref<4x8xf32>, vector<2xf32>
  return %x, %v : f32, vector<2xf32>
}

// CHECK-LABEL:   func.func @expand_views(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<4x8xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<1xindex>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: tensor<?xf32>) -> (f32, f32, index, index) attributes {views} {
// CHECK-NEXT:      %[[C16:[^ ,:]+]] = arith.constant 16 : index
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C32:[^ ,:]+]] = arith.constant 32 : index
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = memref.load %[[ARG0]][%[[C2]], %[[C1]]] : memref<4x8xf32>
// CHECK-NEXT:      memref.store %[[C32]], %[[ARG1]][%[[C0]]] : memref<1xindex>
// CHECK-NEXT:      %[[REINTERPRET_CAST:[^ ,:]+]] = memref.reinterpret_cast %[[ARG0]] to offset: [0], sizes: [32], strides: [1] : memref<4x8xf32> to memref<32xf32>
// CHECK-NEXT:      %[[LOAD_1:[^ ,:]+]] = memref.load %[[REINTERPRET_CAST]][%[[C1]]] : memref<32xf32>
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = tensor.dim %[[ARG2]], %[[C0]] : tensor<?xf32>
// CHECK-NEXT:      %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP1]]()[%[[DIM]]]
// CHECK-NEXT:      return %[[LOAD]], %[[LOAD_1]], %[[C16]], %[[APPLY]] : f32, f32, index, index
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @expand_views(%buffer: memref<4x8xf32>, %shape: memref<1xindex>, %t: tensor<?xf32>) -> (f32, f32, index, index) attributes {views} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c32 = arith.constant 32 : index
  %row = memref.subview %buffer[2, 0] [1, 8] [1, 1] : memref<4x8xf32> to memref<8xf32, strided<[1], offset: 16>>
  %x = memref.load %row[%c1] : memref<8xf32, strided<[1], offset: 16>>
  %base, %offset, %size, %stride = memref.extract_strided_metadata %row : memref<8xf32, strided<[1], offset: 16>> -> memref<f32>, index, index, index
  memref.store %c32, %shape[%c0] : memref<1xindex>
  %flat = memref.reshape %buffer(%shape) : (memref<4x8xf32>, memref<1xindex>) -> memref<32xf32>
  %y = memref.load %flat[%c1] : memref<32xf32>
  %padded = tensor.pad %t low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  %dim = tensor.dim %padded, %c0 : tensor<?xf32>
  return %x, %y, %offset, %dim : f32, f32, index, index
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %alloc = transform.structured.match attributes {multibuffer} in %root : (!op) -> !transform.op<"memref.alloc">
    %buffers = transform.memref.multibuffer %alloc {factor = 2} : (!transform.op<"memref.alloc">) -> !op
    %erase = transform.structured.match attributes {erase} in %root : (!op) -> !op
    transform.memref.erase_dead_alloc_and_stores %erase : (!op) -> ()
    %alloca = transform.structured.match attributes {independent} in %root : (!op) -> !op
    %view = transform.memref.make_loop_independent %alloca {num_loops = 1} : (!op) -> !op
    %stack = transform.structured.match attributes {stack} in %root : (!op) -> !op
    transform.apply_patterns to %stack {
      transform.apply_patterns.memref.alloc_to_alloca size_limit(32)
    } : !op
    %addresses = transform.structured.match attributes {addresses} in %root : (!op) -> !op
    transform.apply_patterns to %addresses {
      transform.apply_patterns.memref.extract_address_computations
    } : !op
    %views = transform.structured.match attributes {views} in %root : (!op) -> !op
    transform.apply_patterns to %views {
      transform.apply_patterns.memref.fold_memref_alias_ops
      transform.apply_patterns.memref.resolve_ranked_shaped_type_result_dims
    } : !op
    transform.apply_patterns to %views {
      transform.apply_patterns.memref.expand_ops
      transform.apply_patterns.memref.expand_strided_metadata
    } : !op
    transform.yield
  }
}

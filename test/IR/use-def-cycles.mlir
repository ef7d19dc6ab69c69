// RUN: py-opt %s -split-input-file -verify-diagnostics

// A verifier that looks through casts ends at a cast of its own result.

func.func @cycle_in_contraction_body(%a: tensor<2x2xf32>) -> tensor<2x2xf32> {
  // expected-error @below {{expected add/mul op in the body}}
  %0 = "linalg.matmul"(%a, %a, %a) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x: f32, %y: f32, %z: f32):
    %negated = arith.negf %negated : f32
    linalg.yield %negated : f32
  }) : (tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// -----

func.func @chain_in_contraction_body(%a: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %0 = "linalg.matmul"(%a, %a, %a) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x: f32, %y: f32, %z: f32):
    %product = arith.mulf %x, %y : f32
    %sum = arith.addf %z, %product : f32
    %negated = arith.negf %sum : f32
    linalg.yield %negated : f32
  }) : (tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// -----

func.func @cycle_behind_affine_symbol(%buffer: memref<?xf32>) {
  %c0 = arith.constant 0 : index
  affine.for %i = 0 to 4 {
    %cast = memref.cast %cast : memref<?xf32> to memref<?xf32>
    %size = memref.dim %cast, %c0 : memref<?xf32>
    // expected-error @below {{operand cannot be used as a symbol}}
    %0 = affine.load %buffer[symbol(%size)] : memref<?xf32>
  }
  return
}

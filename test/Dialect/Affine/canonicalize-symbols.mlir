// RUN: py-opt %s -canonicalize | py-opt | FileCheck %s

// CHECK-LABEL: func @divisor_becomes_dimension
//       CHECK:   affine.min #{{.*}}()[%arg
func.func @divisor_becomes_dimension(%out: memref<index>) {
  %c1 = arith.constant 1 : index
  affine.for %i = 1 to 5 {
    %divisor = arith.muli %i, %c1 : index
    %quotient = affine.apply affine_map<()[s0] -> (12 floordiv s0)>()[%divisor]
    memref.store %quotient, %out[] : memref<index>
  }
  return
}

// CHECK-LABEL: func @linear_symbol_is_demoted
//       CHECK:   affine.apply #{{.*}}(%arg
func.func @linear_symbol_is_demoted(%out: memref<index>) {
  %c1 = arith.constant 1 : index
  affine.for %i = 1 to 5 {
    %factor = arith.muli %i, %c1 : index
    %product = affine.apply affine_map<()[s0] -> (s0 * 12)>()[%factor]
    memref.store %product, %out[] : memref<index>
  }
  return
}

// CHECK-LABEL: func @reshape_size_as_symbol
//       CHECK:   tensor.dim
//       CHECK:   tensor.extract
func.func @reshape_size_as_symbol(%flat: tensor<?xf32>, %shape: tensor<2xindex>, %out: memref<?xindex>, %flag: i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %matrix = tensor.reshape %flat(%shape) : (tensor<?xf32>, tensor<2xindex>) -> tensor<?x?xf32>
  scf.if %flag {
    %rows = tensor.dim %matrix, %c0 : tensor<?x?xf32>
    %columns = tensor.dim %matrix, %c1 : tensor<?x?xf32>
    affine.store %c0, %out[symbol(%rows)] : memref<?xindex>
    memref.store %columns, %out[%c0] : memref<?xindex>
  }
  return
}

// CHECK-LABEL: func @if_result_as_symbol
//       CHECK:   scf.if
//       CHECK:   scf.if
func.func @if_result_as_symbol(%flag: i1, %sizes: memref<index>, %out: memref<?xindex>, %default: index) {
  %size = scf.if %flag -> index {
    %loaded = memref.load %sizes[] : memref<index>
    scf.yield %loaded : index
  } else {
    scf.yield %default : index
  }
  scf.if %flag {
    affine.store %default, %out[symbol(%size)] : memref<?xindex>
  }
  return
}

// CHECK-LABEL: func @if_result_as_plain_index
//       CHECK:   scf.if
//   CHECK-NOT:   scf.if
//       CHECK:   return
func.func @if_result_as_plain_index(%flag: i1, %sizes: memref<index>, %out: memref<?xindex>, %default: index) {
  %size = scf.if %flag -> index {
    %loaded = memref.load %sizes[] : memref<index>
    scf.yield %loaded : index
  } else {
    scf.yield %default : index
  }
  scf.if %flag {
    memref.store %default, %out[%size] : memref<?xindex>
  }
  return
}

// CHECK-LABEL: func @symbol_in_while_guard
//       CHECK:   scf.if
//       CHECK:   scf.condition
func.func @symbol_in_while_guard(%flags: memref<i1>, %out: memref<?xindex>, %size: index) {
  scf.while : () -> () {
    %doubled = arith.addi %size, %size : index
    %flag = memref.load %flags[] : memref<i1>
    scf.if %flag {
      affine.store %size, %out[symbol(%doubled)] : memref<?xindex>
    }
    scf.condition(%flag)
  } do {
    scf.yield
  }
  return
}

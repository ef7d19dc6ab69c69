// RUN: py-opt %s -sparse-schedule | FileCheck %s
// RUN: py-opt %s -sparse-schedule --run=main | FileCheck %s --check-prefix=RESULT

#bsr = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 2 : compressed, i mod 2 : dense, j mod 2 : dense)}>
#dcsr = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed, j : compressed)}>

// Transposing the levels of %a would put the loop within a block outside the loop over blocks, which is not
// the storage order of %b. %a is converted to a format without blocks instead.
// CHECK-LABEL: func.func @transposed_operand
// CHECK: sparse_tensor.convert %arg0 : tensor<4x4xf32, #{{.*}}> to tensor<4x4xf32,
// CHECK: iterator_types = ["parallel", "reduction"]
func.func @transposed_operand(%a: tensor<4x4xf32, #bsr>, %b: tensor<4x4xf32, #dcsr>, %init: tensor<4xf32>) -> tensor<4xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (j)>],
      iterator_types = ["reduction", "parallel"]}
      ins(%a, %b : tensor<4x4xf32, #bsr>, tensor<4x4xf32, #dcsr>) outs(%init : tensor<4xf32>) {
  ^bb0(%x: f32, %y: f32, %sum: f32):
    %product = arith.mulf %x, %y : f32
    %next = arith.addf %sum, %product : f32
    linalg.yield %next : f32
  } -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// A dense operand allows any loop order, so %a keeps its blocks.
// CHECK-LABEL: func.func @dense_operand
// CHECK-NOT: sparse_tensor.convert
// CHECK: iterator_types = ["reduction", "parallel", "reduction", "parallel"]
func.func @dense_operand(%a: tensor<4x4xf32, #bsr>, %b: tensor<4x4xf32>, %init: tensor<4xf32>) -> tensor<4xf32> {
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (j)>],
      iterator_types = ["reduction", "parallel"]}
      ins(%a, %b : tensor<4x4xf32, #bsr>, tensor<4x4xf32>) outs(%init : tensor<4xf32>) {
  ^bb0(%x: f32, %y: f32, %sum: f32):
    %product = arith.mulf %x, %y : f32
    %next = arith.addf %sum, %product : f32
    linalg.yield %next : f32
  } -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// The diagonal of the square of %values.
// RESULT: ( 21, 10, 71, 32 )
func.func @main() {
  %values = arith.constant dense<[[1.0, 2.0, 0.0, 2.0], [5.0, 0.0, 3.0, 0.0], [4.0, 0.0, 7.0, 2.0], [5.0, 6.0, 11.0, 0.0]]> : tensor<4x4xf32>
  %a = sparse_tensor.convert %values : tensor<4x4xf32> to tensor<4x4xf32, #bsr>
  %b = sparse_tensor.convert %values : tensor<4x4xf32> to tensor<4x4xf32, #dcsr>
  %init = arith.constant dense<0.0> : tensor<4xf32>
  %result = call @transposed_operand(%a, %b, %init) : (tensor<4x4xf32, #bsr>, tensor<4x4xf32, #dcsr>, tensor<4xf32>) -> tensor<4xf32>
  %c0 = arith.constant 0 : index
  %padding = arith.constant 0.0 : f32
  %vector = vector.transfer_read %result[%c0], %padding : tensor<4xf32>, vector<4xf32>
  vector.print %vector : vector<4xf32>
  return
}

// RUN: py-opt %s -lower-to-llvm | py-runner -e main -entry-point-result=void | FileCheck %s
// CHECK: ( ( 7, 10 ), ( 15, 22 ) )
func.func @main() {
  %a = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %init = arith.constant dense<0.0> : tensor<2x2xf32>
  %product = linalg.matmul ins(%a, %a : tensor<2x2xf32>, tensor<2x2xf32>)
                           outs(%init : tensor<2x2xf32>) -> tensor<2x2xf32>
  %c0 = arith.constant 0 : index
  %padding = arith.constant 0.0 : f32
  %rows = vector.transfer_read %product[%c0, %c0], %padding : tensor<2x2xf32>, vector<2x2xf32>
  vector.print %rows : vector<2x2xf32>
  return
}

// RUN: py-opt %s --run=main | FileCheck %s
// RUN: py-opt %s --run=main --jit | FileCheck %s
// RUN: py-opt %s -lower-tosa | py-opt --run=main | FileCheck %s
// RUN: py-opt %s -lower-to-llvm | FileCheck %s --check-prefix=LLVM
// RUN: py-opt %s -canonicalize --verify-semantics -o %t

!quantized = tensor<2x!quant.uniform<u8:f32, 0.5>>

// Doubles the stored integers [3, 200] until the first exceeds 20, then halves them.
// CHECK: [12, 800]
// LLVM: llvm.func @main
// LLVM-NOT: tosa.
func.func @main() -> tensor<2xi32> {
  %stored = "tosa.const"() <{values = dense<[3, -56]> : tensor<2xi8>}> : () -> tensor<2xi8>
  %limit = "tosa.const"() <{values = dense<20> : tensor<1xi32>}> : () -> tensor<1xi32>
  %one = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %true = "tosa.const"() <{values = dense<true> : tensor<i1>}> : () -> tensor<i1>
  %start = tosa.const_shape {values = dense<0> : tensor<1xindex>} : () -> !tosa.shape<1>
  %size = tosa.const_shape {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %quantized = quant.scast %stored : tensor<2xi8> to !quantized
  %initial = tosa.cast %quantized : (!quantized) -> tensor<2xi32>
  %doubled = tosa.while_loop (%x = %initial) : (tensor<2xi32>) -> tensor<2xi32> {
    %first = tosa.slice %x, %start, %size : (tensor<2xi32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<1xi32>
    %is_small = tosa.greater_equal %limit, %first : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi1>
    tosa.yield %is_small : tensor<1xi1>
  } do {
  ^bb0(%x: tensor<2xi32>):
    %next = tosa.add %x, %x : (tensor<2xi32>, tensor<2xi32>) -> tensor<*xi32>
    tosa.yield %next : tensor<*xi32>
  }
  %result = tosa.cond_if %true : tensor<i1> -> tensor<2xi32> {
    %half = tosa.logical_right_shift %doubled, %one : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
    tosa.yield %half : tensor<2xi32>
  } else {
    tosa.yield %doubled : tensor<2xi32>
  }
  return %result : tensor<2xi32>
}

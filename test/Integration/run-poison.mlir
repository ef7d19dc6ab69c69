// RUN: py-opt %s --run=flags --arg=100 --arg=8 | FileCheck %s --check-prefix=BROKEN
// RUN: py-opt %s --run=flags --arg=6 --arg=2 | FileCheck %s --check-prefix=KEPT
// RUN: py-opt %s --run=fast --arg=inf | FileCheck %s --check-prefix=INFINITE
// RUN: py-opt %s --run=fast --arg=1.5 | FileCheck %s --check-prefix=FINITE
// RUN: py-opt %s --run=fresh | FileCheck %s --check-prefix=FRESH
// RUN: not py-opt %s --run=fresh --save-results=%t 2>&1 | FileCheck %s --check-prefix=SAVED

// BROKEN-COUNT-3: poison : i8
//      KEPT: 12 : i8
// KEPT-NEXT: 3 : i8
// KEPT-NEXT: 24 : i8
func.func @flags(%a: i8, %b: i8) -> (i8, i8, i8) {
  %0 = arith.addi %a, %a overflow<nsw> : i8
  %1 = arith.divsi %a, %b exact : i8
  %2 = arith.shli %a, %b : i8
  return %0, %1, %2 : i8, i8, i8
}

// INFINITE: poison : f32
// FINITE: 3.0 : f32
func.func @fast(%x: f32) -> f32 {
  %0 = arith.addf %x, %x fastmath<ninf> : f32
  return %0 : f32
}

//      FRESH: dense<[poison, 2.0]> : tensor<2xf32>
// FRESH-NEXT: poison : f32
// FRESH-NEXT: dense<poison> : tensor<f32>
// SAVED: error: result 0 of @fresh is poison or uninitialized at [0]
func.func @fresh() -> (tensor<2xf32>, f32, tensor<f32>) {
  %c1 = arith.constant 1 : index
  %two = arith.constant 2.0 : f32
  %empty = tensor.empty() : tensor<2xf32>
  %half = tensor.insert %two into %empty[%c1] : tensor<2xf32>
  %memory = memref.alloca() : memref<f32>
  %loaded = memref.load %memory[] : memref<f32>
  %ones = arith.constant dense<1.0> : tensor<2xf32>
  %sum = tensor.empty() : tensor<f32>
  %dot = linalg.dot ins(%ones, %ones : tensor<2xf32>, tensor<2xf32>) outs(%sum : tensor<f32>) -> tensor<f32>
  return %half, %loaded, %dot : tensor<2xf32>, f32, tensor<f32>
}

// RUN: py-opt %s --run=launch --arg=0 | FileCheck %s --check-prefix=LAUNCH
// RUN: py-opt %s -gpu-kernel-outlining --verify-semantics --run=launch --arg=0 | FileCheck %s --check-prefix=LAUNCH
// RUN: py-opt %s --run=blocks --arg='[[1, 2, 3, 4], [5, 6, 7, 8]]' | FileCheck %s --check-prefix=BLOCKS
// RUN: py-opt %s --run=union --arg='[0, 1, 0, 2]' --arg='[0, 0, 3, 4]' | FileCheck %s --check-prefix=UNION
// RUN: py-opt %s --run=count | FileCheck %s --check-prefix=COUNT
// RUN: py-opt %s --run=dma --arg='[[1, 2], [3, 4]]' --arg=0 | FileCheck %s --check-prefix=DMA

//      LAUNCH: block 0
//      LAUNCH: block 1
//      LAUNCH: dense<{{\[\[}}0, 1, 2], [3, 4, 5]]>
func.func @launch(%out: memref<2x3xindex>) -> memref<2x3xindex> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c2, %gz = %c1)
             threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c3, %sz = %c1) {
    %id = gpu.global_id y
    gpu.printf "block %ld\n", %by : index
    memref.store %id, %out[%by, %ty] : memref<2x3xindex>
    gpu.terminator
  }
  return %out : memref<2x3xindex>
}

#blocks = #sparse_tensor.encoding<{map = (i, j) -> (j floordiv 2 : dense, i : compressed, j mod 2 : dense)}>
#levels = #sparse_tensor.encoding<{map = (a, b, c) -> (a : dense, b : compressed, c : dense)}>
#list = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>

// BLOCKS: dense<{{\[\[\[}}1, 2], [5, 6]], {{\[\[}}3, 4], [7, 8]]]>
func.func @blocks(%dense: tensor<2x4xi32>) -> tensor<2x2x2xi32, #levels> {
  %0 = sparse_tensor.convert %dense : tensor<2x4xi32> to tensor<2x4xi32, #blocks>
  %1 = sparse_tensor.reinterpret_map %0 : tensor<2x4xi32, #blocks> to tensor<2x2x2xi32, #levels>
  return %1 : tensor<2x2x2xi32, #levels>
}

// UNION: dense<[0, 1, 0, 8]>
func.func @union(%a: tensor<4xi32, #list>, %b: tensor<4xi32, #list>) -> tensor<4xi32, #list> {
  %empty = tensor.empty() : tensor<4xi32, #list>
  %0 = linalg.map ins(%a, %b : tensor<4xi32, #list>, tensor<4xi32, #list>) outs(%empty : tensor<4xi32, #list>)
    (%x: i32, %y: i32, %old: i32) {
    %merged = sparse_tensor.binary %x, %y : i32, i32 to i32
      overlap = {
      ^bb0(%p: i32, %q: i32):
        %product = arith.muli %p, %q : i32
        sparse_tensor.yield %product : i32
      }
      left = identity
      right = {}
    %sum = arith.addi %merged, %old : i32
    linalg.yield %sum : i32
  }
  return %0 : tensor<4xi32, #list>
}

ml_program.global private mutable @counter(dense<4> : tensor<i32>) : tensor<i32>

//      COUNT: dense<4>
// COUNT-NEXT: dense<8>
func.func @count() -> (tensor<i32>, tensor<i32>) {
  %old = ml_program.global_load @counter : tensor<i32>
  %doubled = arith.addi %old, %old : tensor<i32>
  ml_program.global_store @counter = %doubled : tensor<i32>
  %new = ml_program.global_load @counter : tensor<i32>
  return %old, %new : tensor<i32>, tensor<i32>
}

// DMA: dense<[0, 2, 3, 1]>
func.func @dma(%from: memref<2x2xi8>, %to: memref<4xi8, 1>) -> memref<4xi8, 1> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %tag = memref.alloca() : memref<1xi32>
  memref.dma_start %from[%c0, %c1], %to[%c1], %c2, %tag[%c0] : memref<2x2xi8>, memref<4xi8, 1>, memref<1xi32>
  memref.dma_wait %tag[%c0], %c2 : memref<1xi32>
  affine.dma_start %from[0, 0], %to[3], %tag[0], %c1 : memref<2x2xi8>, memref<4xi8, 1>, memref<1xi32>
  affine.dma_wait %tag[0], %c1 : memref<1xi32>
  return %to : memref<4xi8, 1>
}

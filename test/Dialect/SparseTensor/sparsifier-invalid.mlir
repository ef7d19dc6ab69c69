// RUN: py-opt %s -sparsifier -verify-diagnostics
// RUN: not py-opt %s -sparsifier=sparse-emit-strategy=sparse-iterator 2>&1 | FileCheck %s --check-prefix=EMIT
// RUN: not py-opt %s -sparsifier=gpu-triple=nvptx64 2>&1 | FileCheck %s --check-prefix=GPU
// RUN: not py-opt %s -sparsifier="enable-amx=0 enable-arm-neon=0 enable-arm-sve=0 enable-x86vector=0 enable-gpu-libgen" 2>&1 | FileCheck %s --check-prefix=GPU
// RUN: not py-opt %s -sparsifier=gpu-chip=sm_80 && not py-opt %s -sparsifier=gpu-features=+ptx71 && not py-opt %s -sparsifier=gpu-format=isa
// RUN: py-opt %s -sparsifier=test-bufferization-analysis-only | FileCheck %s --check-prefix=ANALYSIS

// EMIT: py-opt has no other emit strategy
// GPU: py-opt has no GPU path
// ANALYSIS: __inplace_operands_attr__

#sv = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>

func.func @existing_output(%a: tensor<8xi32, #sv>, %init: tensor<8xi32, #sv>) -> tensor<8xi32, #sv> {
  // expected-error @+1 {{cannot be sparsified: the sparse output gains entries, but its init is not a new, empty tensor}}
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<8xi32, #sv>) outs(%init : tensor<8xi32, #sv>) {
  ^bb0(%x: i32, %out: i32):
    %r = arith.addi %x, %out : i32
    linalg.yield %r : i32
  } -> tensor<8xi32, #sv>
  return %0 : tensor<8xi32, #sv>
}

// RUN: py-opt %s -linalg-specialize-generic-ops --explain -verify-diagnostics
// RUN: py-opt %s -linalg-morph-ops="named-to-generic generic-to-named" --explain -verify-diagnostics

func.func @found(%x: memref<9xf32>, %w: memref<2xf32>, %out: memref<4xf32>) {
  // expected-remark @below {{rewrote 'linalg.generic' with the pattern specialize_generic_op}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i + j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%x, %w : memref<9xf32>, memref<2xf32>) outs(%out : memref<4xf32>) {
  ^bb0(%a: f32, %b: f32, %acc: f32):
    %p = arith.mulf %a, %b : f32
    %s = arith.addf %acc, %p : f32
    linalg.yield %s : f32
  }
  return
}

func.func @shifted(%x: memref<9xf32>, %w: memref<2xf32>, %out: memref<4xf32>) {
  // expected-remark @below {{not specialized: the nearest op is 'linalg.conv_1d', but its operands are indexed as `w+kw, kw -> w`}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i + j + 1)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%x, %w : memref<9xf32>, memref<2xf32>) outs(%out : memref<4xf32>) {
  ^bb0(%a: f32, %b: f32, %acc: f32):
    %p = arith.mulf %a, %b : f32
    %s = arith.addf %acc, %p : f32
    linalg.yield %s : f32
  }
  return
}

func.func @iterators(%x: memref<9xf32>, %w: memref<2xf32>, %out: memref<4xf32>) {
  // expected-remark @below {{not specialized: the nearest op is 'linalg.conv_1d', but its reductions are exactly the loops that do not index the init}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i + j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>], iterator_types = ["reduction", "reduction"]}
      ins(%x, %w : memref<9xf32>, memref<2xf32>) outs(%out : memref<4xf32>) {
  ^bb0(%a: f32, %b: f32, %acc: f32):
    %p = arith.mulf %a, %b : f32
    %s = arith.addf %acc, %p : f32
    linalg.yield %s : f32
  }
  return
}

func.func @strided(%x: memref<9xf32>, %w: memref<2xf32>, %out: memref<4xf32>) {
  // expected-remark @below {{not specialized: the nearest op is 'linalg.conv_1d', but it cannot express strides [2] and dilations [1]}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i * 2 + j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%x, %w : memref<9xf32>, memref<2xf32>) outs(%out : memref<4xf32>) {
  ^bb0(%a: f32, %b: f32, %acc: f32):
    %p = arith.mulf %a, %b : f32
    %s = arith.addf %acc, %p : f32
    linalg.yield %s : f32
  }
  return
}

func.func @types(%x: memref<9xindex>, %w: memref<2xindex>, %out: memref<4xindex>) {
  // expected-remark @below {{not specialized: the nearest op is 'linalg.conv_1d', but it is not defined on these element types}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i + j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%x, %w : memref<9xindex>, memref<2xindex>) outs(%out : memref<4xindex>) {
  ^bb0(%a: index, %b: index, %acc: index):
    %p = arith.muli %a, %b : index
    %s = arith.addi %acc, %p : index
    linalg.yield %s : index
  }
  return
}

func.func @other_op(%x: memref<9xf32>, %w: memref<2xf32>, %out: memref<4xf32>) {
  // expected-remark @below {{not specialized: the nearest op is 'linalg.conv_1d', but its body is [arith.mulf, arith.addf], not [arith.mulf, arith.subf]}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i + j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%x, %w : memref<9xf32>, memref<2xf32>) outs(%out : memref<4xf32>) {
  ^bb0(%a: f32, %b: f32, %acc: f32):
    %p = arith.mulf %a, %b : f32
    %s = arith.subf %acc, %p : f32
    linalg.yield %s : f32
  }
  return
}

func.func @other_operands(%x: memref<9xf32>, %w: memref<2xf32>, %out: memref<4xf32>) {
  // expected-remark @below {{not specialized: the nearest op is 'linalg.conv_1d', but the ops in its body have different operands}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i + j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%x, %w : memref<9xf32>, memref<2xf32>) outs(%out : memref<4xf32>) {
  ^bb0(%a: f32, %b: f32, %acc: f32):
    %p = arith.mulf %a, %a : f32
    %s = arith.addf %acc, %p : f32
    linalg.yield %s : f32
  }
  return
}

func.func @ranks(%x: memref<4x2xf32>, %w: memref<2xf32>, %out: memref<4xf32>) {
  // expected-remark @below {{not specialized: no matmul, convolution or pooling op has operands of these ranks}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%x, %w : memref<4x2xf32>, memref<2xf32>) outs(%out : memref<4xf32>) {
  ^bb0(%a: f32, %b: f32, %acc: f32):
    %p = arith.mulf %a, %b : f32
    %s = arith.addf %acc, %p : f32
    linalg.yield %s : f32
  }
  return
}

func.func @elementwise(%x: memref<4xf32>, %w: memref<4xf32>, %out: memref<4xf32>) {
  // expected-remark @below {{not specialized: the op is not a fill, broadcast, transpose or elementwise op (copy, exp, add, sub, mul, div)}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%x, %w : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>) {
  ^bb0(%a: f32, %b: f32, %acc: f32):
    %p = arith.mulf %a, %b : f32
    %s = arith.addf %acc, %p : f32
    linalg.yield %s : f32
  }
  return
}

func.func @no_init(%x: memref<4xf32>, %log: memref<f32>) {
  // expected-remark @below {{not specialized: a named op requires exactly one init}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%x : memref<4xf32>) {
  ^bb0(%a: f32):
    memref.store %a, %log[] : memref<f32>
    linalg.yield
  }
  return
}

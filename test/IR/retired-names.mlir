// RUN: py-opt %s -split-input-file -verify-diagnostics

func.func @f(%a: f32) {
  // expected-error @below {{custom op 'addf' is unknown (tried 'func.addf' as well); use 'arith.addf' instead}}
  %0 = addf %a, %a : f32
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @below {{Dialect `std' not found for custom op 'std.divi_signed' ; use 'arith.divsi' instead}}
  // expected-note @below {{ops of any other pass through in generic form: print the file with `mlir-opt -mlir-print-op-generic`, and read it with -allow-unregistered-dialect}}
  %0 = std.divi_signed %a, %a : i32
  return
}

// -----

func.func @f(%m: memref<f32>) {
  // expected-error @below {{custom op 'load' is unknown (tried 'func.load' as well); use 'memref.load' instead}}
  %0 = load %m[] : memref<f32>
  return
}

// -----

func.func @f(%t: tensor<f32>) {
  // expected-error @below {{custom op 'bufferization.to_memref' is unknown; use 'bufferization.to_buffer' instead}}
  %0 = bufferization.to_memref %t : memref<f32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{custom op 'tensor.pack' is unknown; use 'linalg.pack' instead}}
  %0 = tensor.pack %t
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{custom op 'tensor.frobnicate' is unknown}}
  %0 = tensor.frobnicate %t
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{Dialect `loop' not found for custom op 'loop.for' ; use 'scf.for' instead}}
  // expected-note @below {{ops of any other pass through in generic form: print the file with `mlir-opt -mlir-print-op-generic`, and read it with -allow-unregistered-dialect}}
  loop.for %i = %n to %n step %n {}
  return
}

// -----

func.func @f(%t: tensor<f32>) {
  // expected-error @below {{Dialect `spirv' not found for custom op 'spirv.abs' }}
  // expected-note @below {{ops of any other pass through in generic form: print the file with `mlir-opt -mlir-print-op-generic`, and read it with -allow-unregistered-dialect}}
  %0 = spirv.abs %t : (tensor<f32>) -> tensor<f32>
  return
}

// -----

// expected-error @below {{unexpected key: dimLevelType; use 'map = (i, j) -> (i : dense, j : compressed)' instead}}
#csr = #sparse_tensor.encoding<{dimLevelType = ["dense", "compressed"]}>

// -----

// expected-warning @below {{retired spelling}}
// expected-error @below {{custom op 'linalg.init_tensor' sizes do not match the result type 'tensor<4xf32>'}}
%0 = linalg.init_tensor [3] : tensor<4xf32>

// -----

func.func @f(%t: tensor<?xf32>) {
  // expected-error @below {{custom op 'linalg.tensor_reshape' expected an affine map that lists dimensions}}
  %0 = linalg.tensor_reshape %t [[0, 1]] : tensor<?xf32> into tensor<?x2xf32>
  return
}

// -----

func.func @f(%t: tensor<?xf32>) {
  // expected-error @below {{custom op 'linalg.tensor_reshape' expected one group of result dimensions for each source one}}
  %0 = linalg.tensor_reshape %t [] : tensor<?xf32> into tensor<?x2xf32>
  return
}

// -----

func.func @f(%t: tensor<?xf32>) {
  // expected-error @below {{custom op 'linalg.tensor_reshape' cannot expand one dimension into several dynamic ones}}
  %0 = linalg.tensor_reshape %t [affine_map<(i, j) -> (i, j)>] : tensor<?xf32> into tensor<?x?xf32>
  return
}

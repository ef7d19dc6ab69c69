// RUN: py-opt %s -split-input-file -no-implicit-module -verify-diagnostics

// mlir-opt 22 verifies these as if a module were around them.

func.func @launch(%n: index) {
  // expected-error @below {{'gpu.launch_func' op expected to belong to a module}}
  gpu.launch_func @kernels::@kernel blocks in (%n, %n, %n) threads in (%n, %n, %n)
  return
}

// -----

func.func @shared_memory() {
  // expected-error @below {{'gpu.dynamic_shared_memory' op must be inside an op with symbol table}}
  %0 = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
  return
}

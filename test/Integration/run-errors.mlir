// RUN: py-opt %s --run --max-steps=5000 --max-memory=1 -split-input-file -verify-diagnostics -allow-unregistered-dialect

func.func @main() {
  %m = memref.alloc() : memref<4xf32>
  %i = arith.constant 4 : index
  // expected-error @below {{'memref.load' op is out of bounds: index 4 in dimension 0, of size 4}}
  %x = memref.load %m[%i] : memref<4xf32>
  return
}

// -----

func.func @main() {
  %t = tensor.empty() : tensor<4xf32>
  %i = arith.constant -1 : index
  // expected-error @below {{'tensor.extract' op is out of bounds: index -1 in dimension 0, of size 4}}
  %x = tensor.extract %t[%i] : tensor<4xf32>
  return
}

// -----

func.func @main() {
  %t = tensor.empty() : tensor<4xf32>
  %i = arith.constant 2 : index
  // expected-error @below {{'tensor.extract_slice' op is out of bounds: index 4 in dimension 0, of size 4}}
  %x = tensor.extract_slice %t[%i] [2] [2] : tensor<4xf32> to tensor<2xf32>
  return
}

// -----

func.func @main() {
  %t = tensor.empty() : tensor<4xindex>
  %i = arith.constant 2 : index
  // expected-error @below {{'vector.transfer_read' op is out of bounds: index 4 in dimension 0, of size 4}}
  %x = vector.transfer_read %t[%i], %i {in_bounds = [true]} : tensor<4xindex>, vector<3xindex>
  return
}

// -----

func.func @main() {
  %a = arith.constant dense<[1, 0]> : vector<2xi32>
  // expected-error @below {{'arith.remui' op is undefined: division by zero}}
  %x = arith.remui %a, %a : vector<2xi32>
  return
}

// -----

func.func @main() {
  %i = arith.constant 0 : index
  // expected-error @below {{'affine.apply' op divides by a number that is not positive}}
  %x = affine.apply affine_map<(d0)[s0] -> (d0 mod s0)>(%i)[%i]
  return
}

// -----

func.func @main() {
  %m = memref.alloc() : memref<f32>
  memref.dealloc %m : memref<f32>
  // expected-error @below {{'memref.load' op uses memory after it was freed}}
  %x = memref.load %m[] : memref<f32>
  return
}

// -----

func.func @main() {
  %m = memref.alloca_scope -> memref<f32> {
    %inner = memref.alloca() : memref<f32>
    memref.alloca_scope.return %inner : memref<f32>
  }
  // expected-error @below {{'memref.load' op uses memory after it was freed}}
  %x = memref.load %m[] : memref<f32>
  return
}

// -----

func.func @main() {
  %m = memref.alloc() : memref<f32>
  memref.dealloc %m : memref<f32>
  // expected-error @below {{'memref.dealloc' op frees memory twice}}
  memref.dealloc %m : memref<f32>
  return
}

// -----

func.func @main() {
  %m = memref.alloca() : memref<f32>
  // expected-error @below {{'memref.dealloc' op frees memory that is not on the heap}}
  memref.dealloc %m : memref<f32>
  return
}

// -----

func.func @main() {
  %t = arith.constant dense<1> : tensor<2xi8>
  %m = bufferization.to_buffer %t read_only : tensor<2xi8> to memref<2xi8>
  // expected-error @below {{'memref.copy' op writes to constant memory}}
  memref.copy %m, %m : memref<2xi8> to memref<2xi8>
  return
}

// -----

func.func @main() {
  %m = memref.alloc() : memref<4xi8>
  %any = memref.cast %m : memref<4xi8> to memref<4xi8, strided<[?]>>
  // expected-error @below {{'memref.cast' op gives offset 0 and strides [1], unlike}}
  %x = memref.cast %any : memref<4xi8, strided<[?]>> to memref<4xi8, strided<[2]>>
  return
}

// -----

func.func @main() {
  %n = arith.constant 3 : index
  %t = tensor.empty(%n) : tensor<?xf32>
  // expected-error @below {{'tensor.cast' op gives the shape 3, which is not that of 'tensor<4xf32>'}}
  %x = tensor.cast %t : tensor<?xf32> to tensor<4xf32>
  return
}

// -----

func.func @main() {
  %n = arith.constant -3 : index
  // expected-error @below {{'tensor.empty' op has the negative size -3}}
  %t = tensor.empty(%n) : tensor<?xf32>
  return
}

// -----

func.func @main() {
  %n = arith.constant 3 : index
  %a = tensor.empty(%n) : tensor<?xf32>
  %b = tensor.empty() : tensor<4xf32>
  // expected-error @below {{'linalg.copy' op has the sizes 3 and 4 for loop 0}}
  %x = linalg.copy ins(%a : tensor<?xf32>) outs(%b : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @main() {
  %p = ub.poison : i1
  // expected-error @below {{'scf.if' op depends on a value that is poison or uninitialized}}
  scf.if %p {
  }
  return
}

// -----

func.func @main() {
  %i = arith.constant 0 : index
  %step = arith.addi %i, %i : index
  // expected-error @below {{'scf.for' op has the step 0, which is not positive}}
  scf.for %j = %i to %i step %step {
  }
  return
}

// -----

func.func @main() {
  %no = arith.constant false
  // expected-error @below {{'cf.assert' op failed: as it must}}
  cf.assert %no, "as it must"
  return
}

// -----

func.func @main() {
  // expected-error @below {{'other.op' op is unknown}}
  "other.op"() : () -> ()
  return
}

// -----

func.func @main() {
  // expected-error @below {{'affine.for' op exceeds the budget of 5000 steps}}
  affine.for %i = 0 to 1000000000000 {
  }
  return
}

// -----

func.func @main() {
  %fits = memref.alloc() : memref<200000xf32>
  // expected-error @below {{'memref.alloc' op exceeds the budget of 1 MiB of memory}}
  %m = memref.alloc() : memref<200000xf32>
  return
}

// -----

func.func @main() {
  // expected-error @below {{'func.call' op exceeds the limit of 1000 nested calls}}
  func.call @main() : () -> ()
  return
}

// -----

func.func private @elsewhere()
func.func @main() {
  // expected-error @below {{'func.call' op calls @elsewhere, which has no body}}
  func.call @elsewhere() : () -> ()
  return
}

// -----

func.func @main() {
  // expected-warning @below {{the run used seeded placeholders}}
  %weights = arith.constant dense_resource<__elided__> : tensor<4xf32>
  return
}

// -----

#row = affine_map<(i, k) -> (i, k)>
func.func @main() {
  %a = arith.constant dense<1.0> : vector<[2]x3xf32>
  %sums = arith.constant dense<0.0> : vector<2xf32>
  // expected-error @below {{'vector.contract' op mixes scalable and fixed sizes along one loop}}
  %0 = vector.contract {indexing_maps = [#row, #row, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]}
    %a, %a, %sums : vector<[2]x3xf32>, vector<[2]x3xf32> into vector<2xf32>
  return
}

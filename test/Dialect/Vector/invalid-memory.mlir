// RUN: py-opt %s -split-input-file -verify-diagnostics

func.func @f(%bd: memref<?xf32>, %i: index, %x: f32) {
  // expected-error @below {{custom op 'vector.transfer_read' requires two types}}
  %0 = vector.transfer_read %bd[%i], %x : memref<?xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %i: index, %x: f32) {
  // expected-error @below {{custom op 'vector.transfer_read' requires memref or ranked tensor type}}
  %0 = vector.transfer_read %v4[%i], %x : vector<4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%bd: memref<?xf32>, %i: index, %x: f32) {
  // expected-error @below {{custom op 'vector.transfer_read' requires vector type}}
  %0 = vector.transfer_read %bd[%i], %x : memref<?xf32>, f32
  return
}

// -----

func.func @f(%v2x4: vector<2x4xf32>, %bd: memref<?xf32>, %i: index) {
  // expected-error @below {{custom op 'vector.transfer_write' expected a custom permutation_map when rank(source) != rank(destination)}}
  vector.transfer_write %v2x4, %bd[%i] : vector<2x4xf32>, memref<?xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %i: index, %m4: vector<4xi1>) {
  %b = ub.poison : memref<?xvector<4xf32>>
  // expected-error @below {{custom op 'vector.transfer_write' does not support masks with vector element type}}
  vector.transfer_write %v4, %b[%i], %m4 : vector<4xf32>, memref<?xvector<4xf32>>
  return
}

// -----

func.func @f(%bdxd: memref<?x?xf32>, %i: index, %x: f32, %m4: vector<4xi1>) {
  // expected-error @below {{custom op 'vector.transfer_read' expected the same rank for the vector and the results of the permutation map}}
  %0 = vector.transfer_read %bdxd[%i, %i], %x, %m4 {permutation_map = affine_map<(i, j) -> (j, i)>} : memref<?x?xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%bdxd: memref<?x?xf32>, %i: index, %x: f32) {
  // expected-error @below {{'vector.transfer_read' op requires 2 indices}}
  %0 = vector.transfer_read %bdxd[%i], %x : memref<?x?xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%bd: memref<?xf32>, %i: index, %x: f32) {
  // expected-error @below {{'vector.transfer_read' op masked attribute has been removed. Use in_bounds instead.}}
  %0 = vector.transfer_read %bd[%i], %x {masked = [true]} : memref<?xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %i: index, %x: f32) {
  // expected-error @below {{'vector.transfer_read' op requires source to be a memref or ranked tensor type}}
  %0 = "vector.transfer_read"(%v4, %i, %x) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(i) -> (i)>}> : (vector<4xf32>, index, f32) -> vector<4xf32>
  return
}

// -----

func.func @f(%v2: vector<2xf32>, %i: index) {
  %b = ub.poison : memref<?xvector<4xf32>>
  // expected-error @below {{'vector.transfer_write' op requires the bitwidth of the minor 1-D vector to be an integral multiple of the bitwidth of the minor 1-D vector of the source}}
  vector.transfer_write %v2, %b[%i] : vector<2xf32>, memref<?xvector<4xf32>>
  return
}

// -----

func.func @f(%bd: memref<?xf32>, %i: index) {
  %h = ub.poison : vector<3xi8>
  // expected-error @below {{'vector.transfer_write' op requires the bitwidth of the minor 1-D vector to be an integral multiple of the bitwidth of the source element type}}
  vector.transfer_write %h, %bd[%i] : vector<3xi8>, memref<?xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %i: index) {
  %b = ub.poison : memref<?xvector<2x4xf32>>
  // expected-error @below {{'vector.transfer_write' op requires source vector element and vector result ranks to match.}}
  vector.transfer_write %v4, %b[%i] {permutation_map = affine_map<(i) -> ()>} : vector<4xf32>, memref<?xvector<2x4xf32>>
  return
}

// -----

func.func @f(%bdxd: memref<?x?xf32>, %i: index, %x: f32) {
  // expected-error @below {{'vector.transfer_read' op requires a permutation_map with result dims of the same rank as the vector type}}
  %0 = vector.transfer_read %bdxd[%i, %i], %x {permutation_map = affine_map<(i, j) -> (j, i)>} : memref<?x?xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%i: index, %v4: vector<4xf32>, %m4: vector<4xi1>) {
  %b = ub.poison : memref<?xvector<4xf32>>
  // expected-error @below {{'vector.transfer_read' op does not support masks with vector element type}}
  %0 = "vector.transfer_read"(%b, %i, %v4, %m4) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 1>, permutation_map = affine_map<(i) -> (i)>}> : (memref<?xvector<4xf32>>, index, vector<4xf32>, vector<4xi1>) -> vector<4x4xf32>
  return
}

// -----

func.func @f(%bd: memref<?xf32>, %i: index, %x: f32) {
  // expected-error @below {{'vector.transfer_read' op requires permutation_map without symbols}}
  %0 = vector.transfer_read %bd[%i], %x {permutation_map = affine_map<(i)[s] -> (i)>} : memref<?xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%bd: memref<?xf32>, %i: index, %x: f32) {
  // expected-error @below {{'vector.transfer_read' op requires a permutation_map with input dims of the same rank as the source type}}
  %0 = vector.transfer_read %bd[%i], %x {permutation_map = affine_map<(i, j) -> (i)>} : memref<?xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%bd: memref<?xf32>, %i: index, %x: f32, %m2: vector<2xi1>) {
  // expected-error @below {{'vector.transfer_read' op inferred mask type ('vector<4xi1>') and mask operand type ('vector<2xi1>') don't match}}
  %0 = "vector.transfer_read"(%bd, %i, %x, %m2) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 1>, permutation_map = affine_map<(i) -> (i)>}> : (memref<?xf32>, index, f32, vector<2xi1>) -> vector<4xf32>
  return
}

// -----

func.func @f(%bd: memref<?xf32>, %i: index, %x: f32) {
  // expected-error @below {{'vector.transfer_read' op expects the in_bounds attr of same rank as permutation_map results: affine_map<(d0) -> (d0)> vs inBounds of size: 2}}
  %0 = vector.transfer_read %bd[%i], %x {in_bounds = [true, true]} : memref<?xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%i: index, %x: f32) {
  %b = ub.poison : memref<?xvector<4xf32>>
  // expected-error @below {{'vector.transfer_read' op requires source element type and padding type to match.}}
  %0 = "vector.transfer_read"(%b, %i, %x) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(i) -> (i)>}> : (memref<?xvector<4xf32>>, index, f32) -> vector<4x4xf32>
  return
}

// -----

func.func @f(%bd: memref<?xf32>, %i: index, %v4: vector<4xf32>) {
  // expected-error @below {{'vector.transfer_read' op requires valid padding vector elemental type}}
  %0 = "vector.transfer_read"(%bd, %i, %v4) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(i) -> (i)>}> : (memref<?xf32>, index, vector<4xf32>) -> vector<4xf32>
  return
}

// -----

func.func @f(%bd: memref<?xf32>, %i: index) {
  // expected-error @below {{'vector.transfer_read' op requires formal padding and source of the same elemental type}}
  %0 = "vector.transfer_read"(%bd, %i, %i) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(i) -> (i)>}> : (memref<?xf32>, index, index) -> vector<4xf32>
  return
}

// -----

func.func @f(%bd: memref<?xf32>, %i: index, %x: f32) {
  // expected-error @below {{'vector.transfer_read' op requires a projected permutation_map (at most one dim or the zero constant can appear in each result)}}
  %0 = vector.transfer_read %bd[%i], %x {permutation_map = affine_map<(i) -> (i + 1)>} : memref<?xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%bd: memref<?xf32>, %i: index, %x: f32) {
  // expected-error @below {{'vector.transfer_read' op requires a permutation_map that is a permutation (found one dim used more than once)}}
  %0 = vector.transfer_read %bd[%i], %x {permutation_map = affine_map<(i) -> (i, i)>} : memref<?xf32>, vector<4x4xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %bd: memref<?xf32>, %i: index) {
  // expected-error @below {{'vector.transfer_write' op should not have broadcast dimensions}}
  vector.transfer_write %v4, %bd[%i] {permutation_map = affine_map<(i) -> (0)>} : vector<4xf32>, memref<?xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %td: tensor<?xf32>, %i: index) {
  // expected-error @below {{'vector.transfer_write' op expected the number of tensor results (0) to be equal to the number of output tensors (1)}}
  "vector.transfer_write"(%v4, %td, %i) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(i) -> (i)>}> : (vector<4xf32>, tensor<?xf32>, index) -> ()
  return
}

// -----

func.func @f(%i: index) {
  %b = ub.poison : memref<8xf32, strided<[2]>>
  // expected-error @below {{'vector.load' op most minor memref dim must have unit stride}}
  %0 = vector.load %b[%i] : memref<8xf32, strided<[2]>>, vector<4xf32>
  return
}

// -----

func.func @f(%bd: memref<?xf32>, %i: index) {
  // expected-error @below {{'vector.load' op destination memref has lower rank than the result vector}}
  %0 = vector.load %bd[%i] : memref<?xf32>, vector<2x4xf32>
  return
}

// -----

func.func @f(%v2x4: vector<2x4xf32>, %bd: memref<?xf32>, %i: index) {
  // expected-error @below {{'vector.store' op source memref has lower rank than the vector to store}}
  vector.store %v2x4, %bd[%i] : memref<?xf32>, vector<2x4xf32>
  return
}

// -----

func.func @f(%i: index) {
  %b = ub.poison : memref<?xvector<2xf32>>
  // expected-error @below {{'vector.load' op base memref and result vector types should match}}
  %0 = vector.load %b[%i] : memref<?xvector<2xf32>>, vector<4xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %i: index) {
  %b = ub.poison : memref<?xvector<2xf32>>
  // expected-error @below {{'vector.store' op base memref and valueToStore vector types should match}}
  vector.store %v4, %b[%i] : memref<?xvector<2xf32>>, vector<4xf32>
  return
}

// -----

func.func @f(%bd: memref<?xf32>, %i: index) {
  // expected-error @below {{'vector.load' op base and result element types should match}}
  %0 = vector.load %bd[%i] : memref<?xf32>, vector<4xi32>
  return
}

// -----

func.func @f(%n4: vector<4xi32>, %bd: memref<?xf32>, %i: index) {
  // expected-error @below {{'vector.store' op base and valueToStore element type should match}}
  vector.store %n4, %bd[%i] : memref<?xf32>, vector<4xi32>
  return
}

// -----

func.func @f(%bd: memref<?xf32>) {
  // expected-error @below {{'vector.load' op requires 1 indices}}
  %0 = vector.load %bd[] : memref<?xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%bd: memref<?xf32>, %i: index) {
  // expected-error @below {{'vector.load' op attribute 'alignment' failed to satisfy constraint: 64-bit signless integer attribute whose value is positive and whose value is a power of two > 0}}
  %0 = vector.load %bd[%i] {alignment = 3} : memref<?xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%bd: memref<?xf32>, %i: index, %m4: vector<4xi1>, %n4: vector<4xi32>) {
  // expected-error @below {{'vector.maskedload' op base and result element type should match}}
  %0 = vector.maskedload %bd[%i], %m4, %n4 : memref<?xf32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  return
}

// -----

func.func @f(%bd: memref<?xf32>, %i: index, %m2: vector<2xi1>, %v4: vector<4xf32>) {
  // expected-error @below {{'vector.maskedload' op expected result shape to match mask shape}}
  %0 = vector.maskedload %bd[%i], %m2, %v4 : memref<?xf32>, vector<2xi1>, vector<4xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%bd: memref<?xf32>, %i: index, %m4: vector<4xi1>, %v2: vector<2xf32>) {
  // expected-error @below {{'vector.maskedload' op expected pass_thru of same type as result type}}
  %0 = vector.maskedload %bd[%i], %m4, %v2 : memref<?xf32>, vector<4xi1>, vector<2xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%bd: memref<?xf32>, %i: index, %m2: vector<2xi1>, %v4: vector<4xf32>) {
  // expected-error @below {{'vector.maskedstore' op expected valueToStore shape to match mask shape}}
  vector.maskedstore %bd[%i], %m2, %v4 : memref<?xf32>, vector<2xi1>, vector<4xf32>
  return
}

// -----

func.func @f(%bd: memref<?xf32>, %i: index, %m2: vector<2xi1>, %v4: vector<4xf32>) {
  // expected-error @below {{'vector.expandload' op expected result dim to match mask dim}}
  %0 = vector.expandload %bd[%i], %m2, %v4 : memref<?xf32>, vector<2xi1>, vector<4xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%bd: memref<?xf32>, %i: index, %m2: vector<2xi1>, %v4: vector<4xf32>) {
  // expected-error @below {{'vector.compressstore' op expected valueToStore dim to match mask dim}}
  vector.compressstore %bd[%i], %m2, %v4 : memref<?xf32>, vector<2xi1>, vector<4xf32>
  return
}

// -----

func.func @f(%bd: memref<?xf32>, %i: index, %ms4: vector<[4]xi1>, %vs4: vector<[4]xf32>) {
  // expected-error @below {{'vector.compressstore' op operand #2 must be fixed-length vector of 1-bit signless integer values, but got 'vector<[4]xi1>'}}
  vector.compressstore %bd[%i], %ms4, %vs4 : memref<?xf32>, vector<[4]xi1>, vector<[4]xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %i: index, %n4: vector<4xi32>, %m4: vector<4xi1>) {
  // expected-error @below {{'vector.gather' op operand #0 must be Tensor or MemRef of any type values, but got 'vector<4xf32>'}}
  %0 = vector.gather %v4[%i] [%n4], %m4, %v4 : vector<4xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%i: index, %n4: vector<4xi32>, %m4: vector<4xi1>, %v4: vector<4xf32>) {
  %t = ub.poison : tensor<*xf32>
  // expected-error @below {{'vector.gather' op requires base to be a memref or ranked tensor type}}
  %0 = vector.gather %t[%i] [%n4], %m4, %v4 : tensor<*xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%bd: memref<?xf32>, %i: index, %v4: vector<4xf32>, %m4: vector<4xi1>) {
  // expected-error @below {{'vector.gather' op operand #2 must be vector of integer or index values, but got 'vector<4xf32>'}}
  %0 = vector.gather %bd[%i] [%v4], %m4, %v4 : memref<?xf32>, vector<4xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%bd: memref<?xf32>, %i: index, %n2: vector<2xi32>, %m4: vector<4xi1>, %v4: vector<4xf32>) {
  // expected-error @below {{'vector.gather' op expected result dim to match indices dim}}
  %0 = vector.gather %bd[%i] [%n2], %m4, %v4 : memref<?xf32>, vector<2xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%bd: memref<?xf32>, %i: index, %n4: vector<4xi32>, %m2: vector<2xi1>, %v4: vector<4xf32>) {
  // expected-error @below {{'vector.gather' op expected result dim to match mask dim}}
  %0 = vector.gather %bd[%i] [%n4], %m2, %v4 : memref<?xf32>, vector<4xi32>, vector<2xi1>, vector<4xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%bd: memref<?xf32>, %i: index, %n2: vector<2xi32>, %m4: vector<4xi1>, %v4: vector<4xf32>) {
  // expected-error @below {{'vector.scatter' op expected valueToStore dim to match indices dim}}
  vector.scatter %bd[%i] [%n2], %m4, %v4 : memref<?xf32>, vector<2xi32>, vector<4xi1>, vector<4xf32>
  return
}

// -----

func.func @f(%bd: memref<?xf32>, %i: index, %n4: vector<4xi32>, %m2: vector<2xi1>, %v4: vector<4xf32>) {
  // expected-error @below {{'vector.scatter' op expected valueToStore dim to match mask dim}}
  vector.scatter %bd[%i] [%n4], %m2, %v4 : memref<?xf32>, vector<4xi32>, vector<2xi1>, vector<4xf32>
  return
}

// -----

func.func @f(%bd: memref<?xf32>) {
  // expected-error @below {{'vector.type_cast' op operand #0 must be statically shaped memref of any type values, but got 'memref<?xf32>'}}
  %0 = vector.type_cast %bd : memref<?xf32> to memref<vector<4xf32>>
  return
}

// -----

func.func @f() {
  %b = ub.poison : memref<4xf32, strided<[2]>>
  // expected-error @below {{'vector.type_cast' op expects operand to be a memref with identity layout}}
  %0 = vector.type_cast %b : memref<4xf32, strided<[2]>> to memref<vector<4xf32>>
  return
}

// -----

func.func @f(%b2x4: memref<2x4xf32>) {
  // expected-error @below {{'vector.type_cast' op expects result to be a memref with identity layout}}
  %0 = vector.type_cast %b2x4 : memref<2x4xf32> to memref<2xvector<4xf32>, strided<[2]>>
  return
}

// -----

func.func @f(%b4: memref<4xf32>) {
  // expected-error @below {{'vector.type_cast' op expects result in same memory space}}
  %0 = vector.type_cast %b4 : memref<4xf32> to memref<vector<4xf32>, 1>
  return
}

// -----

func.func @f(%b4: memref<4xf32>) {
  // expected-error @below {{'vector.type_cast' op expects result and operand with same underlying scalar type: 'memref<vector<4xi32>>'}}
  %0 = vector.type_cast %b4 : memref<4xf32> to memref<vector<4xi32>>
  return
}

// -----

func.func @f(%b4: memref<4xf32>) {
  // expected-error @below {{'vector.type_cast' op expects concatenated result and operand shapes to be equal: 'memref<vector<8xf32>>'}}
  %0 = vector.type_cast %b4 : memref<4xf32> to memref<vector<8xf32>>
  return
}

// -----

func.func @f(%t4: tensor<4xf32>) {
  // expected-error @below {{'vector.print' op operand #0 must be , but got 'tensor<4xf32>'}}
  vector.print %t4 : tensor<4xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'vector.print' op failed to verify that `source` or `punctuation` are not set when printing strings}}
  vector.print %x : f32 str "text"
  return
}

// RUN: py-opt %s -split-input-file -verify-diagnostics

func.func @f(%v4: vector<4xf32>, %x: f32) {
  // expected-error @below {{custom op 'vector.contract' invalid kind of attribute specified}}
  %0 = vector.contract [1] %v4, %v4, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %x: f32) {
  // expected-error @below {{custom op 'vector.contract' expected "iterator_types" array attribute}}
  %0 = vector.contract {} %v4, %v4, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %x: f32) {
  // expected-error @below {{custom op 'vector.contract' unexpected iterator_type (window)}}
  %0 = vector.contract {iterator_types = ["window"]} %v4, %v4, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %x: f32, %m4: vector<4xi1>) {
  // expected-error @below {{custom op 'vector.contract' expected zero or exactly 2 vector mask operands}}
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %v4, %v4, %x, %m4 : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %x: f32) {
  // expected-error @below {{custom op 'vector.contract' number of operands and types do not match: got 2 operands and 1 types}}
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %v4, %v4, %x : vector<4xf32> into f32
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %n4: vector<4xi32>, %x: f32) {
  // expected-error @below {{'vector.contract' op failed to verify that lhs and rhs have same element type}}
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %v4, %n4, %x : vector<4xf32>, vector<4xi32> into f32
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %x: f32) {
  // expected-error @below {{'vector.contract' op failed to verify that third operand acc and result have same element type}}
  %0 = "vector.contract"(%v4, %v4, %x) <{indexing_maps = [], iterator_types = []}> : (vector<4xf32>, vector<4xf32>, f32) -> i32
  return
}

// -----

func.func @f(%x: f32) {
  %u = ub.poison : vector<4xui8>
  // expected-error @below {{'vector.contract' op only supports signless integer types}}
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %u, %u, %x : vector<4xui8>, vector<4xui8> into f32
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %x: f32) {
  // expected-error @below {{'vector.contract' op expected an indexing map for each vector operand}}
  %0 = vector.contract {indexing_maps = [], iterator_types = []} %v4, %v4, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %x: f32) {
  // expected-error @below {{'vector.contract' op expected indexing map 0 to have no symbols}}
  %0 = vector.contract {indexing_maps = [affine_map<(i)[s] -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %v4, %v4, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %x: f32) {
  // expected-error @below {{'vector.contract' op expected indexing map 1 to have 1 number of inputs}}
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i, j) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %v4, %v4, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %x: f32) {
  // expected-error @below {{'vector.contract' op expected indexing map 2 to have 0 number of outputs}}
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["reduction"]} %v4, %v4, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %x: f32) {
  // expected-error @below {{'vector.contract' op expected indexing map 0 to be a projected permutation of its inputs}}
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i + 1)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %v4, %v4, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %x: f32) {
  // expected-error @below {{'vector.contract' op expected at least one contracting dimension pair}}
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["parallel"]} %v4, %v4, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %v2: vector<2xf32>, %x: f32) {
  // expected-error @below {{'vector.contract' op invalid contracting dimension map}}
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %v4, %v2, %x : vector<4xf32>, vector<2xf32> into f32
  return
}

// -----

func.func @f(%v2x4: vector<2x4xf32>, %v3x4: vector<3x4xf32>, %v2: vector<2xf32>) {
  // expected-error @below {{'vector.contract' op invalid batch dimension map}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]} %v2x4, %v3x4, %v2 : vector<2x4xf32>, vector<3x4xf32> into vector<2xf32>
  return
}

// -----

func.func @f(%v2x4: vector<2x4xf32>, %v4: vector<4xf32>, %x: f32) {
  // expected-error @below {{'vector.contract' op invalid accumulator/result vector shape}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> ()>], iterator_types = ["parallel", "reduction"]} %v2x4, %v4, %x : vector<2x4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @f(%v2x4: vector<2x4xf32>, %v4: vector<4xf32>, %v2: vector<2xf32>) {
  // expected-error @below {{'vector.contract' op expected all dimensions to be either a LHS or a RHS dimension}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, j)>, affine_map<(i, j, k) -> (j)>, affine_map<(i, j, k) -> (i)>], iterator_types = ["parallel", "reduction", "parallel"]} %v2x4, %v4, %v2 : vector<2x4xf32>, vector<4xf32> into vector<2xf32>
  return
}

// -----

func.func @f(%v2x4: vector<2x4xf32>, %v4: vector<4xf32>, %v3: vector<3xf32>) {
  // expected-error @below {{'vector.contract' op invalid accumulator/result vector shape, expected: 'vector<2xf32>'}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]} %v2x4, %v4, %v3 : vector<2x4xf32>, vector<4xf32> into vector<3xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %x: f32) {
  // expected-error @below {{'vector.contract' op unsupported contraction type}}
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<xor>} %v4, %v4, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @f(%v4: vector<4xf32>) {
  // expected-error @below {{custom op 'vector.outerproduct' expected at least 2 operands}}
  %0 = vector.outerproduct %v4 : vector<4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%x: f32, %v4: vector<4xf32>) {
  // expected-error @below {{custom op 'vector.outerproduct' expected vector type for operand #1}}
  %0 = vector.outerproduct %x, %v4 : f32, vector<4xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %n4: vector<4xi32>) {
  // expected-error @below {{'vector.outerproduct' op failed to verify that rhs operand and result have same element type}}
  %0 = vector.outerproduct %v4, %n4 : vector<4xf32>, vector<4xi32>
  return
}

// -----

func.func @f(%v2x4: vector<2x4xf32>, %v4: vector<4xf32>) {
  // expected-error @below {{'vector.outerproduct' op expected 1-d vector for operand #1}}
  %0 = vector.outerproduct %v2x4, %v4 : vector<2x4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %v2x4: vector<2x4xf32>) {
  // expected-error @below {{'vector.outerproduct' op expected 1-d vector for operand #2}}
  %0 = vector.outerproduct %v4, %v2x4 : vector<4xf32>, vector<2x4xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>) {
  // expected-error @below {{'vector.outerproduct' op failed to verify that lhs operand and result have same element type}}
  %0 = "vector.outerproduct"(%v4, %v4) : (vector<4xf32>, vector<4xf32>) -> vector<4x4xi32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>) {
  // expected-error @below {{'vector.outerproduct' op expected 2-d vector result}}
  %0 = "vector.outerproduct"(%v4, %v4) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %x: f32) {
  // expected-error @below {{'vector.outerproduct' op expected 1-d vector result}}
  %0 = "vector.outerproduct"(%v4, %x) : (vector<4xf32>, f32) -> vector<4x4xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %v2: vector<2xf32>) {
  // expected-error @below {{'vector.outerproduct' op expected #1 operand dim to match result dim #1}}
  %0 = "vector.outerproduct"(%v4, %v2) : (vector<4xf32>, vector<2xf32>) -> vector<2x2xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %v2: vector<2xf32>) {
  // expected-error @below {{'vector.outerproduct' op expected #2 operand dim to match result dim #2}}
  %0 = "vector.outerproduct"(%v4, %v2) : (vector<4xf32>, vector<2xf32>) -> vector<4x4xf32>
  return
}

// -----

func.func @f(%vs4: vector<[4]xf32>, %v4: vector<4xf32>) {
  // expected-error @below {{'vector.outerproduct' op expected either both or only #2 operand dim to be scalable}}
  %0 = vector.outerproduct %vs4, %v4 : vector<[4]xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %x: f32, %v2: vector<2xf32>) {
  // expected-error @below {{'vector.outerproduct' op expected operand #3 of same type as result type}}
  %0 = "vector.outerproduct"(%v4, %x, %v2) : (vector<4xf32>, f32, vector<2xf32>) -> vector<4xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %x: f32) {
  // expected-error @below {{'vector.outerproduct' op unsupported outerproduct type}}
  %0 = vector.outerproduct %v4, %x, %v4 {kind = #vector.kind<or>} : vector<4xf32>, f32
  return
}

// -----

func.func @f(%v4: vector<4xf32>) {
  // expected-error @below {{custom op 'vector.reduction' expected ::mlir::vector::CombiningKind to be one of: add, mul, minui, minsi, minnumf, maxui, maxsi, maxnumf, and, or, xor, maximumf, minimumf}}
  // expected-error @below {{custom op 'vector.reduction' failed to parse Vector_CombiningKindAttr parameter 'value' which is to be a `::mlir::vector::CombiningKind`}}
  %0 = vector.reduction <mean>, %v4 : vector<4xf32> into f32
  return
}

// -----

func.func @f(%v4: vector<4xf32>) {
  // expected-error @below {{'vector.reduction' op failed to verify that source operand and result have same element type}}
  %0 = vector.reduction <add>, %v4 : vector<4xf32> into i32
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %i: index) {
  // expected-error @below {{'vector.reduction' op failed to verify that dest and acc have the same type}}
  %0 = "vector.reduction"(%v4, %i) <{kind = #vector.kind<add>}> : (vector<4xf32>, index) -> f32
  return
}

// -----

func.func @f(%v2x4: vector<2x4xf32>) {
  // expected-error @below {{'vector.reduction' op unsupported reduction rank: 2}}
  %0 = vector.reduction <add>, %v2x4 : vector<2x4xf32> into f32
  return
}

// -----

func.func @f(%n4: vector<4xi32>) {
  // expected-error @below {{'vector.reduction' op unsupported reduction type ''i32'' for kind 'maxnumf'}}
  %0 = vector.reduction <maxnumf>, %n4 : vector<4xi32> into i32
  return
}

// -----

func.func @f(%v2x4: vector<2x4xf32>, %v4: vector<4xf32>) {
  // expected-error @below {{'vector.multi_reduction' op destination type 'vector<4xf32>' is incompatible with source type 'vector<2x4xf32>'}}
  %0 = vector.multi_reduction <add>, %v2x4, %v4 [1] : vector<2x4xf32> to vector<4xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %i: index) {
  // expected-error @below {{'vector.multi_reduction' op failed to verify that all of {dest, acc} have same type}}
  %0 = "vector.multi_reduction"(%v4, %i) <{kind = #vector.kind<add>, reduction_dims = array<i64: 0>}> : (vector<4xf32>, index) -> f32
  return
}

// -----

func.func @f(%v2x4: vector<2x4xf32>, %v4: vector<4xf32>) {
  // expected-error @below {{'vector.scan' op reduction dimension 2 has to be less than 2}}
  %0:2 = vector.scan <add>, %v2x4, %v4 {inclusive = true, reduction_dim = 2} : vector<2x4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%v2x4: vector<2x4xf32>, %v: vector<f32>) {
  // expected-error @below {{'vector.scan' op initial value rank 0 has to be equal to 1}}
  %0:2 = vector.scan <add>, %v2x4, %v {inclusive = true, reduction_dim = 0} : vector<2x4xf32>, vector<f32>
  return
}

// -----

func.func @f(%v2x4: vector<2x4xf32>, %v4: vector<4xf32>) {
  // expected-error @below {{'vector.scan' op incompatible input/initial value shapes}}
  %0:2 = vector.scan <add>, %v2x4, %v4 {inclusive = true, reduction_dim = 1} : vector<2x4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%v2x4: vector<2x4xf32>, %v4: vector<4xf32>) {
  // expected-error @below {{'vector.scan' op unsupported reduction type 'f32' for kind 'and'}}
  %0:2 = vector.scan <and>, %v2x4, %v4 {inclusive = true, reduction_dim = 0} : vector<2x4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%v2x4: vector<2x4xf32>, %v4: vector<4xf32>) {
  // expected-error @below {{'vector.scan' op requires attribute 'inclusive'}}
  %0:2 = vector.scan <add>, %v2x4, %v4 {reduction_dim = 0} : vector<2x4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%n4: vector<4xi32>) {
  // expected-error @below {{'vector.fma' op operand #0 must be vector of floating-point values, but got 'vector<4xi32>'}}
  %0 = vector.fma %n4, %n4, %n4 : vector<4xi32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %v2: vector<2xf32>) {
  // expected-error @below {{'vector.fma' op failed to verify that all of {lhs, rhs, acc, result} have same type}}
  %0 = "vector.fma"(%v4, %v4, %v2) : (vector<4xf32>, vector<4xf32>, vector<2xf32>) -> vector<4xf32>
  return
}

// -----

// Only a vector has dimensions to compare.
func.func @outerproduct_with_a_memref(%v: vector<4xf32>, %m: memref<8xf32>) {
  %0 = vector.outerproduct %v, %m : vector<4xf32>, memref<8xf32>
  return
}

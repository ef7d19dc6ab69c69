// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -verify-diagnostics

// mlir-opt accepts these ops or crashes on them.

func.func @zero_step() {
  // expected-error @below {{'affine.for' op expected step to be positive}}
  affine.for %i = 0 to 8 step 0 {
  }
  return
}

// -----

func.func @bound_operands() {
  // expected-error @below {{'affine.for' op operand count and affine map dimension and symbol count must match}}
  "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<(i) -> (i)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
  ^bb0(%i: index):
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @dma_without_map(%n: index, %t: memref<1xi32>) {
  // expected-error @below {{'affine.dma_wait' op requires an affine map attribute named 'tag_map'}}
  "affine.dma_wait"(%t, %n) : (memref<1xi32>, index) -> ()
  return
}

// -----

func.func @parallel_bound_operands(%n: index) {
  // expected-error @below {{'affine.parallel' op operand count and affine map dimension and symbol count must match}}
  "affine.parallel"(%n) <{lowerBoundsGroups = dense<1> : tensor<1xi32>, lowerBoundsMap = affine_map<() -> (0)>, reductions = [], steps = [1], upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = affine_map<() -> (4)>}> ({
  ^bb0(%i: index):
    affine.yield
  }) : (index) -> ()
  return
}

// -----

// mlir-opt reports the edge from the yield instead.
func.func @carried_value_without_result(%x: f32) {
  // expected-error @below {{'affine.for' op different number of loop results and region iter_args: 0 != 1}}
  "affine.for"(%x) <{lowerBoundMap = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 0, 0, 1>, step = 1 : index, upperBoundMap = affine_map<() -> (4)>}> ({
  ^bb0(%i: index, %a: f32):
    affine.yield
  }) : (f32) -> ()
  return
}

// RUN: py-opt %s -split-input-file -verify-diagnostics

func.func @cast_stride(%m: memref<2x2xf32>) {
  // expected-error @below {{'memref.cast' op operand type 'memref<2x2xf32>' and result type 'memref<2x2xf32, strided<[3, 1]>>' are cast incompatible}}
  %0 = memref.cast %m : memref<2x2xf32> to memref<2x2xf32, strided<[3, 1]>>
  return
}

// -----

func.func @cast_unranked(%m: memref<*xf32>) {
  // expected-error @below {{'memref.cast' op operand type 'memref<*xf32>' and result type 'memref<*xf32>' are cast incompatible}}
  %0 = memref.cast %m : memref<*xf32> to memref<*xf32>
  return
}

// -----

func.func @space_cast_shape(%m: memref<2xf32>) {
  // expected-error @below {{'memref.memory_space_cast' op operand type 'memref<2xf32>' and result type 'memref<?xf32, 1>' are cast incompatible}}
  %0 = memref.memory_space_cast %m : memref<2xf32> to memref<?xf32, 1>
  return
}

// -----

func.func @reinterpreted_space(%m: memref<2xf32>) {
  // expected-error @below {{different memory spaces specified for source type 'memref<2xf32>' and result memref type 'memref<2xf32, 1>'}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [2], strides: [1] : memref<2xf32> to memref<2xf32, 1>
  return
}

// -----

func.func @reinterpreted_element(%m: memref<2xf32>) {
  // expected-error @below {{different element types specified for source type 'memref<2xf32>' and result memref type 'memref<2xi32>'}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [2], strides: [1] : memref<2xf32> to memref<2xi32>
  return
}

// -----

func.func @reinterpreted_size(%m: memref<2xf32>, %n: index) {
  // expected-error @below {{expected result type with size = dynamic instead of 2 in dim = 0}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [%n], strides: [1] : memref<2xf32> to memref<2xf32>
  return
}

// -----

func.func @reinterpreted_offset(%m: memref<2xf32>) {
  // expected-error @below {{expected result type with offset = 1 instead of 0}}
  %0 = memref.reinterpret_cast %m to offset: [1], sizes: [2], strides: [1] : memref<2xf32> to memref<2xf32>
  return
}

// -----

func.func @reinterpreted_stride(%m: memref<2xf32>) {
  // expected-error @below {{expected result type with stride = 3 instead of 1 in dim = 0}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [2], strides: [3] : memref<2xf32> to memref<2xf32>
  return
}

// -----

func.func @two_offsets(%m: memref<2xf32>) {
  // expected-error @below {{expected 1 offset values, got 2}}
  %0 = memref.reinterpret_cast %m to offset: [0, 0], sizes: [2, 1], strides: [1, 1] : memref<2xf32> to memref<2x1xf32>
  return
}

// -----

func.func @subview_space(%m: memref<8xf32>) {
  // expected-error @below {{different memory spaces specified for base memref type 'memref<8xf32>' and subview memref type 'memref<2xf32, 1>'}}
  %0 = memref.subview %m[0] [2] [1] : memref<8xf32> to memref<2xf32, 1>
  return
}

// -----

func.func @subview_of_tiles(%m: memref<8xf32, affine_map<(a) -> (a mod 4)>>) {
  // expected-error @below {{base type 'memref<8xf32, affine_map<(d0) -> (d0 mod 4)>>' is not strided}}
  %0 = memref.subview %m[0] [2] [1] : memref<8xf32, affine_map<(a) -> (a mod 4)>> to memref<2xf32>
  return
}

// -----

func.func @subview_rank(%m: memref<8xf32>) {
  // expected-error @below {{expected result rank to be smaller or equal to the source rank, but got 'memref<2x1xf32>'}}
  %0 = memref.subview %m[0] [2] [1] : memref<8xf32> to memref<2x1xf32>
  return
}

// -----

func.func @subview_size(%m: memref<8xf32>) {
  // expected-error @below {{expected result type to be 'memref<2xf32, strided<[1]>>' or a rank-reduced version. (mismatch of result sizes), but got 'memref<3xf32>'}}
  %0 = memref.subview %m[0] [2] [1] : memref<8xf32> to memref<3xf32>
  return
}

// -----

func.func @subview_element(%m: memref<8xf32>) {
  // expected-error @below {{expected result element type to be 'f32', but got 'memref<2xi8>'}}
  %0 = memref.subview %m[0] [2] [1] : memref<8xf32> to memref<2xi8>
  return
}

// -----

func.func @subview_offset(%m: memref<8xf32>) {
  // expected-error @below {{expected result type to be 'memref<2xf32, strided<[1], offset: 1>>' or a rank-reduced version. (mismatch of result layout), but got 'memref<2xf32>'}}
  %0 = memref.subview %m[1] [2] [1] : memref<8xf32> to memref<2xf32>
  return
}

// -----

func.func @subview_stride(%m: memref<8x8xf32>) {
  // expected-error @below {{expected result type to be 'memref<2x1xf32, strided<[8, 1]>>' or a rank-reduced version. (mismatch of result layout), but got 'memref<2xf32>'}}
  %0 = memref.subview %m[0, 0] [2, 1] [1, 1] : memref<8x8xf32> to memref<2xf32>
  return
}

// -----

func.func @subview_outside(%m: memref<8xf32>) {
  // expected-error @below {{slice along dimension 0 runs out-of-bounds: 8 >= 8}}
  %0 = memref.subview %m[0] [9] [1] : memref<8xf32> to memref<9xf32>
  return
}

// -----

func.func @expand_to_lower_rank(%m: memref<2x3xf32>) {
  // expected-error @below {{'memref.expand_shape' op has source rank 2 and result rank 1. This is not an expansion (2 > 1).}}
  %0 = memref.expand_shape %m [[0, 1]] output_shape [6] : memref<2x3xf32> into memref<6xf32>
  return
}

// -----

func.func @collapse_to_higher_rank(%m: memref<6xf32>) {
  // expected-error @below {{'memref.collapse_shape' op has source rank 1 and result rank 2. This is not a collapse (1 < 2).}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<6xf32> into memref<2x3xf32>
  return
}

// -----

func.func @group_count(%m: memref<2x3xf32>) {
  // expected-error @below {{'memref.collapse_shape' op invalid number of reassociation groups: found 2, expected 1}}
  %0 = memref.collapse_shape %m [[0], [1]] : memref<2x3xf32> into memref<6xf32>
  return
}

// -----

func.func @groups_out_of_order(%m: memref<2x3xf32>) {
  // expected-error @below {{'memref.collapse_shape' op reassociation indices must be contiguous}}
  %0 = memref.collapse_shape %m [[1, 0]] : memref<2x3xf32> into memref<6xf32>
  return
}

// -----

func.func @group_too_long(%m: memref<2x3xf32>) {
  // expected-error @below {{'memref.collapse_shape' op reassociation index 2 is out of bounds}}
  %0 = memref.collapse_shape %m [[0, 1, 2]] : memref<2x3xf32> into memref<6xf32>
  return
}

// -----

func.func @groups_too_short(%m: memref<2x3xf32>) {
  // expected-error @below {{'memref.collapse_shape' op expanded rank (2) inconsistent with number of reassociation indices (1)}}
  %0 = memref.collapse_shape %m [[0]] : memref<2x3xf32> into memref<2xf32>
  return
}

// -----

func.func @group_is_dynamic(%m: memref<2x?xf32>) {
  // expected-error @below {{'memref.collapse_shape' op collapsed dim (0) must be dynamic if and only if reassociation group is dynamic}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<2x?xf32> into memref<6xf32>
  return
}

// -----

func.func @group_product(%m: memref<2x3xf32>) {
  // expected-error @below {{'memref.collapse_shape' op collapsed dim size (5) must equal reassociation group size (6)}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<2x3xf32> into memref<5xf32>
  return
}

// -----

func.func @collapse_to_scalar(%m: memref<2xf32>) {
  // expected-error @below {{'memref.collapse_shape' op rank 0 memrefs can only be extended/collapsed with/from ones}}
  %0 = memref.collapse_shape %m [] : memref<2xf32> into memref<f32>
  return
}

// -----

func.func @collapse_with_gaps(%m: memref<2x3xf32, strided<[4, 1]>>) {
  // expected-error @below {{'memref.collapse_shape' op invalid source layout map or collapsing non-contiguous dims}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<2x3xf32, strided<[4, 1]>> into memref<6xf32>
  return
}

// -----

func.func @collapsed_layout(%m: memref<2x3xf32, strided<[3, 1], offset: 5>>) {
  // expected-error @below {{'memref.collapse_shape' op expected collapsed type to be 'memref<6xf32, strided<[1], offset: 5>>' but found 'memref<6xf32>'}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<2x3xf32, strided<[3, 1], offset: 5>> into memref<6xf32>
  return
}

// -----

func.func @expanded_layout(%m: memref<6xf32, strided<[2]>>) {
  // expected-error @below {{'memref.expand_shape' op expected expanded type to be 'memref<2x3xf32, strided<[6, 2]>>' but found 'memref<2x3xf32>'}}
  %0 = memref.expand_shape %m [[0, 1]] output_shape [2, 3] : memref<6xf32, strided<[2]>> into memref<2x3xf32>
  return
}

// -----

func.func @output_shape_length(%m: memref<6xf32>) {
  // expected-error @below {{'memref.expand_shape' op expected number of static shape bounds to be equal to the output rank (2) but found 1 inputs instead}}
  %0 = memref.expand_shape %m [[0, 1]] output_shape [6] : memref<6xf32> into memref<2x3xf32>
  return
}

// -----

func.func @output_shape_size(%m: memref<6xf32>) {
  // expected-error @below {{'memref.expand_shape' op invalid output shape provided at pos 0}}
  %0 = memref.expand_shape %m [[0, 1]] output_shape [3, 2] : memref<6xf32> into memref<2x3xf32>
  return
}

// -----

func.func @reshape_element(%m: memref<2xf32>, %s: memref<1xi8>) {
  // expected-error @below {{'memref.reshape' op element types of source and destination memref types should be the same}}
  %0 = memref.reshape %m(%s) : (memref<2xf32>, memref<1xi8>) -> memref<2xi8>
  return
}

// -----

func.func @reshape_source_layout(%m: memref<2xf32, strided<[2]>>, %s: memref<1xi8>) {
  // expected-error @below {{'memref.reshape' op source memref type should have identity affine map}}
  %0 = memref.reshape %m(%s) : (memref<2xf32, strided<[2]>>, memref<1xi8>) -> memref<2xf32>
  return
}

// -----

func.func @reshape_result_layout(%m: memref<2xf32>, %s: memref<1xi8>) {
  // expected-error @below {{'memref.reshape' op result memref type should have identity affine map}}
  %0 = memref.reshape %m(%s) : (memref<2xf32>, memref<1xi8>) -> memref<2xf32, strided<[2]>>
  return
}

// -----

func.func @reshape_unknown_rank(%m: memref<2xf32>, %s: memref<?xi8>) {
  // expected-error @below {{'memref.reshape' op cannot use shape operand with dynamic length to reshape to statically-ranked memref type}}
  %0 = memref.reshape %m(%s) : (memref<2xf32>, memref<?xi8>) -> memref<2xf32>
  return
}

// -----

func.func @reshape_rank(%m: memref<2xf32>, %s: memref<2xi8>) {
  // expected-error @below {{'memref.reshape' op length of shape operand differs from the result's memref rank}}
  %0 = memref.reshape %m(%s) : (memref<2xf32>, memref<2xi8>) -> memref<2xf32>
  return
}

// -----

func.func @not_a_permutation(%m: memref<2x2xf32>) {
  // expected-error @below {{'memref.transpose' op expected a permutation map}}
  %0 = memref.transpose %m (a, b) -> (a, a) : memref<2x2xf32> to memref<2x2xf32>
  return
}

// -----

func.func @permutation_rank(%m: memref<2x2xf32>) {
  // expected-error @below {{'memref.transpose' op expected a permutation map of same rank as the input}}
  %0 = memref.transpose %m (a) -> (a) : memref<2x2xf32> to memref<2x2xf32>
  return
}

// -----

func.func @transposed_type(%m: memref<2x?xf32, strided<[?, 1], offset: ?>>) {
  // expected-error @below {{'memref.transpose' op result type 'memref<?x2xf32>' is not equivalent to the canonical transposed input type 'memref<?x2xf32, affine_map<(d0, d1)[s0, s1] -> (d0 + s0 + d1 * s1)>>'}}
  %0 = memref.transpose %m (a, b) -> (b, a) : memref<2x?xf32, strided<[?, 1], offset: ?>> to memref<?x2xf32>
  return
}

// -----

func.func @view_source_layout(%b: memref<8xi8, strided<[2]>>, %i: index) {
  // expected-error @below {{unsupported map for base memref type 'memref<8xi8, strided<[2]>>'}}
  %0 = memref.view %b[%i][] : memref<8xi8, strided<[2]>> to memref<1xf32>
  return
}

// -----

func.func @view_result_layout(%b: memref<8xi8>, %i: index) {
  // expected-error @below {{unsupported map for result memref type 'memref<1xf32, strided<[1], offset: 1>>'}}
  %0 = memref.view %b[%i][] : memref<8xi8> to memref<1xf32, strided<[1], offset: 1>>
  return
}

// -----

func.func @view_space(%b: memref<8xi8>, %i: index) {
  // expected-error @below {{different memory spaces specified for base memref type 'memref<8xi8>' and view memref type 'memref<1xf32, 1>'}}
  %0 = memref.view %b[%i][] : memref<8xi8> to memref<1xf32, 1>
  return
}

// -----

func.func @view_sizes(%b: memref<8xi8>, %i: index) {
  // expected-error @below {{'memref.view' op incorrect number of dynamic sizes, has 0, expected 1}}
  %0 = memref.view %b[%i][] : memref<8xi8> to memref<?xf32>
  return
}

// RUN: py-opt %s -split-input-file -verify-diagnostics

func.func @size_count(%n: index) {
  // expected-error @below {{'tensor.empty' op incorrect number of dynamic sizes, has 1, expected 0}}
  %0 = tensor.empty(%n) : tensor<3xf32>
  return
}

// -----

func.func @splat_size_count(%f: f32) {
  // expected-error @below {{'tensor.splat' op incorrect number of dynamic sizes, has 0, expected 1}}
  %0 = tensor.splat %f : tensor<?xf32>
  return
}

// -----

func.func @splat_element(%k: i32) {
  // expected-error @below {{'tensor.splat' op failed to verify that operand type matches element type of result}}
  %0 = "tensor.splat"(%k) : (i32) -> tensor<3xf32>
  return
}

// -----

func.func @element_count(%f: f32) {
  // expected-error @below {{custom op 'tensor.from_elements' number of operands and types do not match: got 1 operands and 2 types}}
  %0 = tensor.from_elements %f : tensor<2xf32>
  return
}

// -----

func.func @elements_of_dynamic_shape(%f: f32) {
  // expected-error @below {{custom op 'tensor.from_elements' 'result' must be statically shaped tensor of any type values, but got 'tensor<?xf32>'}}
  %0 = tensor.from_elements %f : tensor<?xf32>
  return
}

// -----

func.func @generate_argument_count(%f: f32) {
  // expected-error @below {{must have one body argument per input dimension}}
  %0 = tensor.generate {
  ^bb0(%d0: index):
    tensor.yield %f : f32
  } : tensor<2x2xf32>
  return
}

// -----

func.func @generate_argument_type(%f: f32) {
  // expected-error @below {{all body arguments must be index}}
  %0 = tensor.generate {
  ^bb0(%a: i32):
    tensor.yield %f : f32
  } : tensor<2xf32>
  return
}

// -----

func.func @generate_element(%f: f32) {
  // expected-error @below {{'tensor.generate' op body must be terminated with a `yield` operation of the tensor element type}}
  %0 = tensor.generate {
  ^bb0(%d0: index):
    tensor.yield %f : f32
  } : tensor<2xi8>
  return
}

// -----

func.func @stray_yield(%f: f32) {
  // expected-error @below {{'tensor.yield' op expects parent op to be one of 'tensor.generate, tensor.pad'}}
  tensor.yield %f : f32
  return
}

// -----

func.func @cast(%t: tensor<2xf32>) {
  // expected-error @below {{'tensor.cast' op operand type 'tensor<2xf32>' and result type 'tensor<3xf32>' are cast incompatible}}
  %0 = tensor.cast %t : tensor<2xf32> to tensor<3xf32>
  return
}

// -----

func.func @bitcast(%t: tensor<2xf32>) {
  // expected-error @below {{'tensor.bitcast' op operand type 'tensor<2xf32>' and result type 'tensor<2xi16>' are cast incompatible}}
  %0 = tensor.bitcast %t : tensor<2xf32> to tensor<2xi16>
  return
}

// -----

func.func @dim_of_scalar(%t: tensor<f32>, %i: index) {
  // expected-error @below {{'tensor.dim' op operand #0 must be non-0-ranked or unranked tensor, but got 'tensor<f32>'}}
  %0 = tensor.dim %t, %i : tensor<f32>
  return
}

// -----

func.func @extract_indices(%t: tensor<2xf32>) {
  // expected-error @below {{'tensor.extract' op incorrect number of indices for extract_element}}
  %0 = tensor.extract %t[] : tensor<2xf32>
  return
}

// -----

func.func @insert_indices(%t: tensor<2xf32>, %f: f32, %i: index, %j: index) {
  // expected-error @below {{'tensor.insert' op incorrect number of indices}}
  %0 = tensor.insert %f into %t[%i, %j] : tensor<2xf32>
  return
}

// -----

func.func @slice_rank(%t: tensor<8xf32>) {
  // expected-error @below {{expected rank to be smaller or equal to the other rank.}}
  %0 = tensor.extract_slice %t[0] [2] [1] : tensor<8xf32> to tensor<2x1xf32>
  return
}

// -----

func.func @slice_size(%t: tensor<8xf32>) {
  // expected-error @below {{expected type to be 'tensor<2xf32>' or a rank-reduced version. (size mismatch)}}
  %0 = tensor.extract_slice %t[0] [2] [1] : tensor<8xf32> to tensor<3xf32>
  return
}

// -----

func.func @slice_element(%s: tensor<2xi8>, %t: tensor<8xf32>) {
  // expected-error @below {{expected element type to be 'f32'}}
  %0 = tensor.insert_slice %s into %t[0] [2] [1] : tensor<2xi8> into tensor<8xf32>
  return
}

// -----

func.func @offset_count(%t: tensor<8xf32>) {
  // expected-error @below {{expected 1 offset values, got 2}}
  %0 = tensor.extract_slice %t[0, 0] [2, 1] [1, 1] : tensor<8xf32> to tensor<2xf32>
  return
}

// -----

func.func @offsets_and_sizes(%t: tensor<8x8xf32>) {
  // expected-error @below {{expected mixed offsets rank to match mixed sizes rank (1 vs 2) so the rank of the result type is well-formed.}}
  %0 = tensor.extract_slice %t[0] [2, 1] [1, 1] : tensor<8x8xf32> to tensor<2xf32>
  return
}

// -----

func.func @sizes_and_strides(%t: tensor<8x8xf32>) {
  // expected-error @below {{expected mixed sizes rank to match mixed strides rank (2 vs 1) so the rank of the result type is well-formed.}}
  %0 = tensor.extract_slice %t[0, 0] [2, 1] [1] : tensor<8x8xf32> to tensor<2xf32>
  return
}

// -----

func.func @missing_operand(%t: tensor<8xf32>) {
  // expected-error @below {{expected the number of 'offsets' to match the number of dynamic entries in 'static_offsets' (0 vs 1)}}
  %0 = "tensor.extract_slice"(%t) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: 2>, static_strides = array<i64: 1>}> : (tensor<8xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @negative_offset(%t: tensor<8xf32>) {
  // expected-error @below {{expected offsets to be non-negative, but got -1}}
  %0 = tensor.extract_slice %t[-1] [2] [1] : tensor<8xf32> to tensor<2xf32>
  return
}

// -----

func.func @negative_size(%t: tensor<8xf32>) {
  // expected-error @below {{expected sizes to be non-negative, but got -2}}
  %0 = tensor.extract_slice %t[0] [-2] [1] : tensor<8xf32> to tensor<2xf32>
  return
}

// -----

func.func @starts_outside(%t: tensor<8xf32>) {
  // expected-error @below {{offset 0 is out-of-bounds: 8 >= 8}}
  %0 = tensor.extract_slice %t[8] [2] [1] : tensor<8xf32> to tensor<2xf32>
  return
}

// -----

func.func @ends_outside(%s: tensor<3xf32>, %t: tensor<8xf32>) {
  // expected-error @below {{slice along dimension 0 runs out-of-bounds: 8 >= 8}}
  %0 = tensor.insert_slice %s into %t[2] [3] [3] : tensor<3xf32> into tensor<8xf32>
  return
}

// -----

func.func @not_an_index(%t: tensor<8xf32>) {
  // expected-error @below {{custom op 'tensor.extract_slice' expected integer value}}
  // expected-error @below {{custom op 'tensor.extract_slice' expected SSA value or integer}}
  %0 = tensor.extract_slice %t[first] [2] [1] : tensor<8xf32> to tensor<2xf32>
  return
}

// -----

func.func @stray_parallel_insert(%s: tensor<2xf32>, %t: tensor<8xf32>) {
  // expected-error @below {{expected InParallelOpInterface parent, got:}}
  tensor.parallel_insert_slice %s into %t[0] [2] [1] : tensor<2xf32> into tensor<8xf32>
  return
}

// -----

func.func @no_gather_dims(%t: tensor<8xf32>, %x: tensor<1xi8>) {
  // expected-error @below {{'tensor.gather' op gather_dims must be non-empty}}
  %0 = tensor.gather %t[%x] gather_dims([]) : (tensor<8xf32>, tensor<1xi8>) -> tensor<1xf32>
  return
}

// -----

func.func @too_many_gather_dims(%t: tensor<8xf32>, %x: tensor<2xi8>) {
  // expected-error @below {{'tensor.gather' op gather_dims overflow source rank}}
  %0 = tensor.gather %t[%x] gather_dims([0, 1]) : (tensor<8xf32>, tensor<2xi8>) -> tensor<1xf32>
  return
}

// -----

func.func @coordinate_length(%t: tensor<8xf32>, %x: tensor<2xi8>) {
  // expected-error @below {{'tensor.gather' op gather_dims length must match the size of last dimension of indices}}
  %0 = tensor.gather %t[%x] gather_dims([0]) : (tensor<8xf32>, tensor<2xi8>) -> tensor<1xf32>
  return
}

// -----

func.func @negative_gather_dim(%t: tensor<8xf32>, %x: tensor<1xi8>) {
  // expected-error @below {{'tensor.gather' op gather_dims value must be non-negative}}
  %0 = tensor.gather %t[%x] gather_dims([-1]) : (tensor<8xf32>, tensor<1xi8>) -> tensor<1xf32>
  return
}

// -----

func.func @large_scatter_dim(%s: tensor<1xf32>, %t: tensor<8xf32>, %x: tensor<1xi8>) {
  // expected-error @below {{'tensor.scatter' op scatter_dims value must be smaller than dest rank}}
  %0 = tensor.scatter %s into %t[%x] scatter_dims([1]) unique : (tensor<1xf32>, tensor<8xf32>, tensor<1xi8>) -> tensor<8xf32>
  return
}

// -----

func.func @unordered_gather_dims(%t: tensor<8x8xf32>, %x: tensor<2xi8>) {
  // expected-error @below {{'tensor.gather' op gather_dims values must be strictly increasing}}
  %0 = tensor.gather %t[%x] gather_dims([1, 0]) : (tensor<8x8xf32>, tensor<2xi8>) -> tensor<f32>
  return
}

// -----

func.func @gathered_type(%t: tensor<8xf32>, %x: tensor<3x1xi8>) {
  // expected-error @below {{'tensor.gather' op result type mismatch: expected 'tensor<3x1xf32>' or its rank-reduced variant 'tensor<3xf32>' (got: 'tensor<4xf32>')}}
  %0 = tensor.gather %t[%x] gather_dims([0]) : (tensor<8xf32>, tensor<3x1xi8>) -> tensor<4xf32>
  return
}

// -----

func.func @scatter_not_unique(%s: tensor<1xf32>, %t: tensor<8xf32>, %x: tensor<1xi8>) {
  // expected-error @below {{'tensor.scatter' op requires 'unique' attribute to be set}}
  %0 = tensor.scatter %s into %t[%x] scatter_dims([0]) : (tensor<1xf32>, tensor<8xf32>, tensor<1xi8>) -> tensor<8xf32>
  return
}

// -----

func.func @scattered_type(%s: tensor<2xf32>, %t: tensor<8xf32>, %x: tensor<1xi8>) {
  // expected-error @below {{'tensor.scatter' op source type mismatch: expected 'tensor<1xf32>' or its rank-reduced variant 'tensor<f32>' (got: 'tensor<2xf32>')}}
  %0 = tensor.scatter %s into %t[%x] scatter_dims([0]) unique : (tensor<2xf32>, tensor<8xf32>, tensor<1xi8>) -> tensor<8xf32>
  return
}

// -----

func.func @concat_nothing() {
  // expected-error @below {{'tensor.concat' op requires at least one input}}
  %0 = tensor.concat dim(0) : () -> tensor<0xf32>
  return
}

// -----

func.func @concat_rank(%t: tensor<2xf32>) {
  // expected-error @below {{'tensor.concat' op rank of concatenated inputs must match result rank}}
  %0 = tensor.concat dim(0) %t : (tensor<2xf32>) -> tensor<2x1xf32>
  return
}

// -----

func.func @concat_element(%t: tensor<2xf32>) {
  // expected-error @below {{'tensor.concat' op inputs and result element type must match}}
  %0 = tensor.concat dim(0) %t : (tensor<2xf32>) -> tensor<2xi8>
  return
}

// -----

func.func @concat_dim(%t: tensor<2xf32>) {
  // expected-error @below {{'tensor.concat' op concatenation dim must be less than the tensor rank}}
  %0 = tensor.concat dim(1) %t : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @concat_other_sizes(%t: tensor<2x3xf32>, %u: tensor<2x4xf32>) {
  // expected-error @below {{'tensor.concat' op static concatenation size mismatch along non-concatenated dimension 1}}
  %0 = tensor.concat dim(0) %t, %u : (tensor<2x3xf32>, tensor<2x4xf32>) -> tensor<4x?xf32>
  return
}

// -----

func.func @concat_length(%t: tensor<2xf32>) {
  // expected-error @below {{'tensor.concat' op result type 'tensor<5xf32>'does not match inferred shape 'tensor<4xf32>' static sizes}}
  %0 = tensor.concat dim(0) %t, %t : (tensor<2xf32>, tensor<2xf32>) -> tensor<5xf32>
  return
}

// -----

func.func @pad_count(%t: tensor<2xf32>, %f: f32) {
  // expected-error @below {{failed to infer expectedType from sourceType 'tensor<2xf32>', specified resultType is 'tensor<4xf32>'}}
  %0 = tensor.pad %t low[1, 1] high[1] {
  ^bb0(%d0: index):
    tensor.yield %f : f32
  } : tensor<2xf32> to tensor<4xf32>
  return
}

// -----

func.func @pad_type(%t: tensor<2xf32>, %f: f32) {
  // expected-error @below {{specified type 'tensor<?xf32>' does not match the inferred type 'tensor<4xf32>'}}
  %0 = tensor.pad %t low[1] high[1] {
  ^bb0(%d0: index):
    tensor.yield %f : f32
  } : tensor<2xf32> to tensor<?xf32>
  return
}

// -----

func.func @pad_argument_count(%t: tensor<2xf32>, %f: f32) {
  // expected-error @below {{expected the block to have 1 arguments}}
  %0 = tensor.pad %t low[1] high[1] {
  ^bb0(%d0: index, %d1: index):
    tensor.yield %f : f32
  } : tensor<2xf32> to tensor<4xf32>
  return
}

// -----

func.func @pad_argument_type(%t: tensor<2xf32>, %f: f32) {
  // expected-error @below {{'tensor.pad' op expected block argument 1 to be an index}}
  %0 = tensor.pad %t low[1] high[1] {
  ^bb0(%a: i32):
    tensor.yield %f : f32
  } : tensor<2xf32> to tensor<4xf32>
  return
}

// -----

func.func @pad_element(%t: tensor<2xi8>, %f: f32) {
  // expected-error @below {{'tensor.pad' op expected yield type to match shape element type}}
  %0 = tensor.pad %t low[1] high[1] {
  ^bb0(%d0: index):
    tensor.yield %f : f32
  } : tensor<2xi8> to tensor<4xi8>
  return
}

// -----

func.func @reshape_element(%t: tensor<2xf32>, %s: tensor<1xi8>) {
  // expected-error @below {{'tensor.reshape' op element types of source and destination tensor types should be the same}}
  %0 = tensor.reshape %t(%s) : (tensor<2xf32>, tensor<1xi8>) -> tensor<2xi8>
  return
}

// -----

func.func @reshape_count(%t: tensor<2xf32>, %s: tensor<1xi8>) {
  // expected-error @below {{'tensor.reshape' op source and destination tensor should have the same number of elements}}
  %0 = tensor.reshape %t(%s) : (tensor<2xf32>, tensor<1xi8>) -> tensor<3xf32>
  return
}

// -----

func.func @reshape_unknown_rank(%t: tensor<2xf32>, %s: tensor<?xi8>) {
  // expected-error @below {{'tensor.reshape' op cannot use shape operand with dynamic length to reshape to statically-ranked tensor type}}
  %0 = tensor.reshape %t(%s) : (tensor<2xf32>, tensor<?xi8>) -> tensor<2xf32>
  return
}

// -----

func.func @reshape_rank(%t: tensor<2xf32>, %s: tensor<2xi8>) {
  // expected-error @below {{'tensor.reshape' op length of shape operand differs from the result's tensor rank}}
  %0 = tensor.reshape %t(%s) : (tensor<2xf32>, tensor<2xi8>) -> tensor<2xf32>
  return
}

// -----

func.func @output_shape_length(%t: tensor<6xf32>) {
  // expected-error @below {{'tensor.expand_shape' op expected number of static shape dims to be equal to the output rank (2) but found 1 inputs instead}}
  %0 = tensor.expand_shape %t [[0, 1]] output_shape [6] : tensor<6xf32> into tensor<2x3xf32>
  return
}

// -----

func.func @output_shape_operands(%t: tensor<6xf32>, %n: index) {
  // expected-error @below {{'tensor.expand_shape' op mismatch in dynamic dims in output_shape and static_output_shape: static_output_shape has 0 dynamic dims while output_shape has 1 values}}
  %0 = "tensor.expand_shape"(%t, %n) <{reassociation = [[0, 1]], static_output_shape = array<i64: 2, 3>}> : (tensor<6xf32>, index) -> tensor<2x3xf32>
  return
}

// -----

func.func @empty_group(%t: tensor<6x1xf32>) {
  // expected-error @below {{'tensor.collapse_shape' op reassociation indices must not be empty}}
  %0 = tensor.collapse_shape %t [[0, 1], []] : tensor<6x1xf32> into tensor<6x1xf32>
  return
}

// -----

func.func @collapse_to_higher_rank(%t: tensor<6xf32>) {
  // expected-error @below {{'tensor.collapse_shape' op expected the expanded type, 'tensor<6xf32>' to have a higher (or same) rank than the collapsed type, 'tensor<6x1xf32>'.}}
  %0 = tensor.collapse_shape %t [[0], [1]] : tensor<6xf32> into tensor<6x1xf32>
  return
}

// -----

func.func @group_count(%t: tensor<2x3xf32>) {
  // expected-error @below {{'tensor.collapse_shape' op expected collapsed rank (1) to equal the number of reassociation maps (2).}}
  %0 = tensor.collapse_shape %t [[0], [1]] : tensor<2x3xf32> into tensor<6xf32>
  return
}

// -----

func.func @groups_too_short(%t: tensor<2x3xf32>) {
  // expected-error @below {{'tensor.collapse_shape' op expected reassociation map #0 to have size equal to the expanded rank (2), but it is  1.}}
  %0 = tensor.collapse_shape %t [[0]] : tensor<2x3xf32> into tensor<2xf32>
  return
}

// -----

func.func @groups_out_of_order(%t: tensor<2x3x4xf32>) {
  // expected-error @below {{'tensor.collapse_shape' op expected reassociation map #1 to be valid and contiguous.}}
  %0 = tensor.collapse_shape %t [[0], [2, 1]] : tensor<2x3x4xf32> into tensor<2x12xf32>
  return
}

// -----

func.func @group_is_dynamic(%t: tensor<2x?xf32>) {
  // expected-error @below {{'tensor.collapse_shape' op expected dimension 0 of collapsed type to be dynamic since one or more of the corresponding dimensions in the expanded type is dynamic}}
  %0 = tensor.collapse_shape %t [[0, 1]] : tensor<2x?xf32> into tensor<6xf32>
  return
}

// -----

func.func @group_product(%t: tensor<?xf32>) {
  // expected-error @below {{'tensor.expand_shape' op expected dimension 0 of collapsed type to be static value of 6}}
  %0 = tensor.expand_shape %t [[0, 1]] output_shape [2, 3] : tensor<?xf32> into tensor<2x3xf32>
  return
}

// -----

func.func @collapsed_element(%t: tensor<2x3xf32>) {
  // expected-error @below {{'tensor.collapse_shape' op expected collapsed type to be 'tensor<6xf32>', but got 'tensor<6xi8>'}}
  %0 = tensor.collapse_shape %t [[0, 1]] : tensor<2x3xf32> into tensor<6xi8>
  return
}

// RUN: py-opt %s -split-input-file -verify-diagnostics

func.func @f(%i: index) {
  // expected-error @below {{'vector.broadcast' op failed to verify that source operand and result have same element type}}
  %0 = vector.broadcast %i : index to vector<4xf32>
  return
}

// -----

func.func @f(%t4: tensor<4xf32>) {
  // expected-error @below {{'vector.broadcast' op source type is not a vector}}
  %0 = vector.broadcast %t4 : tensor<4xf32> to vector<4xf32>
  return
}

// -----

func.func @f(%v2x4: vector<2x4xf32>) {
  // expected-error @below {{'vector.broadcast' op source rank higher than destination rank}}
  %0 = vector.broadcast %v2x4 : vector<2x4xf32> to vector<4xf32>
  return
}

// -----

func.func @f(%v2: vector<2xf32>) {
  // expected-error @below {{'vector.broadcast' op dimension mismatch (2 vs. 4)}}
  %0 = vector.broadcast %v2 : vector<2xf32> to vector<4xf32>
  return
}

// -----

func.func @f(%vs1: vector<[1]xf32>) {
  // expected-error @below {{'vector.broadcast' op dimension mismatch ([1] vs. [4])}}
  %0 = vector.broadcast %vs1 : vector<[1]xf32> to vector<[4]xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>) {
  // expected-error @below {{'vector.shape_cast' op has different source and result element types}}
  %0 = vector.shape_cast %v4 : vector<4xf32> to vector<4xi32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>) {
  // expected-error @below {{'vector.shape_cast' op has different number of elements at source (4) and result (8)}}
  %0 = vector.shape_cast %v4 : vector<4xf32> to vector<2x4xf32>
  return
}

// -----

func.func @f(%vs4: vector<[4]xf32>) {
  // expected-error @below {{'vector.shape_cast' op has different number of scalable dims at source (1) and result (0)}}
  %0 = vector.shape_cast %vs4 : vector<[4]xf32> to vector<2x2xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>) {
  // expected-error @below {{'vector.bitcast' op failed to verify that all of {source, result} have same rank}}
  %0 = vector.bitcast %v4 : vector<4xf32> to vector<1x4xi32>
  return
}

// -----

func.func @f(%v2x4: vector<2x4xf32>) {
  // expected-error @below {{'vector.bitcast' op dimension size mismatch at: 0}}
  %0 = vector.bitcast %v2x4 : vector<2x4xf32> to vector<4x4xi32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>) {
  // expected-error @below {{'vector.bitcast' op source/result bitwidth of the minor 1-D vectors must be equal}}
  %0 = vector.bitcast %v4 : vector<4xf32> to vector<4xi16>
  return
}

// -----

func.func @f(%v: vector<f32>) {
  // expected-error @below {{'vector.bitcast' op source/result bitwidth of the 0-D vector element types must be equal}}
  %0 = vector.bitcast %v : vector<f32> to vector<i16>
  return
}

// -----

func.func @f(%v4: vector<4xf32>) {
  // expected-error @below {{'vector.transpose' op failed to verify that operand and result have same element type}}
  %0 = vector.transpose %v4, [0] : vector<4xf32> to vector<4xi32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>) {
  // expected-error @below {{'vector.transpose' op vector result rank mismatch: 2}}
  %0 = vector.transpose %v4, [0] : vector<4xf32> to vector<1x4xf32>
  return
}

// -----

func.func @f(%v2x4: vector<2x4xf32>) {
  // expected-error @below {{'vector.transpose' op transposition length mismatch: 1}}
  %0 = vector.transpose %v2x4, [0] : vector<2x4xf32> to vector<2x4xf32>
  return
}

// -----

func.func @f(%v2x4: vector<2x4xf32>) {
  // expected-error @below {{'vector.transpose' op transposition index out of range: 2}}
  %0 = vector.transpose %v2x4, [0, 2] : vector<2x4xf32> to vector<2x4xf32>
  return
}

// -----

func.func @f(%v2x4: vector<2x4xf32>) {
  // expected-error @below {{'vector.transpose' op duplicate position index: 0}}
  %0 = vector.transpose %v2x4, [0, 0] : vector<2x4xf32> to vector<2x2xf32>
  return
}

// -----

func.func @f(%v2x4: vector<2x4xf32>) {
  // expected-error @below {{'vector.transpose' op dimension size mismatch at: 1}}
  %0 = vector.transpose %v2x4, [1, 0] : vector<2x4xf32> to vector<2x4xf32>
  return
}

// -----

func.func @f(%vs4: vector<[4]xf32>) {
  // expected-error @below {{'vector.shuffle' op operand #0 must be fixed-length vector of any type values, but got 'vector<[4]xf32>'}}
  %0 = vector.shuffle %vs4, %vs4 [0] : vector<[4]xf32>, vector<[4]xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %n4: vector<4xi32>) {
  // expected-error @below {{'vector.shuffle' op failed to verify that second operand v2 and result have same element type}}
  %0 = vector.shuffle %v4, %n4 [0] : vector<4xf32>, vector<4xi32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %n4: vector<4xi32>) {
  // expected-error @below {{'vector.shuffle' op failed to verify that first operand v1 and result have same element type}}
  %0 = "vector.shuffle"(%v4, %n4) <{mask = array<i64: 0>}> : (vector<4xf32>, vector<4xi32>) -> vector<1xi32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %v2x4: vector<2x4xf32>) {
  // expected-error @below {{'vector.shuffle' op rank mismatch}}
  %0 = vector.shuffle %v4, %v2x4 [0] : vector<4xf32>, vector<2x4xf32>
  return
}

// -----

func.func @f(%v2x2: vector<2x2xf32>, %v2x4: vector<2x4xf32>) {
  // expected-error @below {{'vector.shuffle' op dimension mismatch}}
  %0 = vector.shuffle %v2x2, %v2x4 [0] : vector<2x2xf32>, vector<2x4xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>) {
  // expected-error @below {{'vector.shuffle' op invalid mask length}}
  %0 = vector.shuffle %v4, %v4 [] : vector<4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>) {
  // expected-error @below {{'vector.shuffle' op mask length mismatch}}
  %0 = "vector.shuffle"(%v4, %v4) <{mask = array<i64: 0>}> : (vector<4xf32>, vector<4xf32>) -> vector<2xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %v2: vector<2xf32>) {
  // expected-error @below {{'vector.shuffle' op mask index #2 out of range}}
  %0 = vector.shuffle %v4, %v2 [0, 6] : vector<4xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>) {
  // expected-error @below {{'vector.interleave' op failed to verify that type of 'result' is double the width of the inputs}}
  %0 = vector.interleave %v4, %v4 : vector<4xf32> -> vector<4xf32>
  return
}

// -----

func.func @f(%v3: vector<3xf32>) {
  // expected-error @below {{'vector.deinterleave' op failed to verify that the trailing dimension of the source vector has an even number of elements}}
  %0:2 = vector.deinterleave %v3 : vector<3xf32> -> vector<1xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>) {
  // expected-error @below {{'vector.deinterleave' op failed to verify that the trailing dimension of the results is half the width of source trailing dimension}}
  %0:2 = vector.deinterleave %v4 : vector<4xf32> -> vector<4xf32>
  return
}

// -----

func.func @f(%v2: vector<2xf32>) {
  // expected-error @below {{'vector.to_elements' op failed to verify that shaped type 'source' matches 'elements' element count and types}}
  %0 = "vector.to_elements"(%v2) : (vector<2xf32>) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{custom op 'vector.from_elements' number of operands and types do not match: got 1 operands and 2 types}}
  %0 = vector.from_elements %x : vector<2xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{custom op 'vector.from_elements' 'dest' must be fixed-length vector of any type values, but got 'vector<[1]xf32>'}}
  %0 = vector.from_elements %x : vector<[1]xf32>
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{'vector.from_elements' op failed to verify that shaped type 'dest' matches 'elements' element count and types}}
  %0 = "vector.from_elements"(%i) : (index) -> vector<1xf32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'vector.step' op result #0 must be vector of index values of ranks 1, but got 'vector<4xi32>'}}
  %0 = vector.step : vector<4xi32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>) {
  // expected-error @below {{'vector.extract' op failed to verify that operand and result have same element type}}
  %0 = vector.extract %v4[0] : i32 from vector<4xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>) {
  // expected-error @below {{expected a scalar instead of a 0-d vector as the result type}}
  %0 = vector.extract %v4[0] : vector<f32> from vector<4xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %i: index) {
  // expected-error @below {{'vector.extract' op mismatch between dynamic and static positions (kDynamic marker but no corresponding dynamic position) -- this can only happen due to an incorrect fold/rewrite}}
  %0 = "vector.extract"(%v4, %i) <{static_position = array<i64: 0>}> : (vector<4xf32>, index) -> f32
  return
}

// -----

func.func @f(%v4: vector<4xf32>) {
  // expected-error @below {{'vector.extract' op expected position attribute of rank no greater than vector rank}}
  %0 = vector.extract %v4[0, 0] : f32 from vector<4xf32>
  return
}

// -----

func.func @f(%v2x4: vector<2x4xf32>) {
  // expected-error @below {{'vector.extract' op expected position attribute #2 to be a non-negative integer smaller than the corresponding vector dimension or poison (-1)}}
  %0 = vector.extract %v2x4[1, 4] : f32 from vector<2x4xf32>
  return
}

// -----

func.func @f(%v2x4: vector<2x4xf32>) {
  // expected-error @below {{'vector.extract' op expected position attribute #1 to be a non-negative integer smaller than the corresponding vector dimension or poison (-1)}}
  %0 = vector.extract %v2x4[-2] : vector<4xf32> from vector<2x4xf32>
  return
}

// -----

func.func @f(%v2x4: vector<2x4xf32>) {
  // expected-error @below {{'vector.extract' op inferred type(s) 'vector<4xf32>' are incompatible with return type(s) of operation 'vector<2xf32>'}}
  // expected-error @below {{'vector.extract' op failed to infer returned types}}
  %0 = vector.extract %v2x4[1] : vector<2xf32> from vector<2x4xf32>
  return
}

// -----

func.func @f(%v: vector<f32>, %v4: vector<4xf32>) {
  // expected-error @below {{expected a scalar instead of a 0-d vector as the source operand}}
  %0 = vector.insert %v, %v4 [0] : vector<f32> into vector<4xf32>
  return
}

// -----

func.func @f(%x: f32, %v4: vector<4xf32>) {
  // expected-error @below {{'vector.insert' op expected position attribute of rank no greater than dest vector rank}}
  %0 = vector.insert %x, %v4 [0, 0] : f32 into vector<4xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %v2x4: vector<2x4xf32>) {
  // expected-error @below {{'vector.insert' op expected position attribute rank + source rank to match dest vector rank}}
  %0 = vector.insert %v4, %v2x4 [0, 0] : vector<4xf32> into vector<2x4xf32>
  return
}

// -----

func.func @f(%x: f32, %v2x4: vector<2x4xf32>) {
  // expected-error @below {{'vector.insert' op expected position attribute rank to match the dest vector rank}}
  %0 = vector.insert %x, %v2x4 [0] : f32 into vector<2x4xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>, %v2x4: vector<2x4xf32>) {
  // expected-error @below {{'vector.insert' op expected position attribute #1 to be a non-negative integer smaller than the corresponding dest vector dimension}}
  %0 = vector.insert %v4, %v2x4 [2] : vector<4xf32> into vector<2x4xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>) {
  // expected-error @below {{'vector.extract_strided_slice' op expected offsets, sizes and strides attributes of same size}}
  %0 = vector.extract_strided_slice %v4 {offsets = [0], sizes = [2], strides = []} : vector<4xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>) {
  // expected-error @below {{'vector.extract_strided_slice' op expected offsets attribute of rank no greater than vector rank}}
  %0 = vector.extract_strided_slice %v4 {offsets = [0, 0], sizes = [1, 1], strides = [1, 1]} : vector<4xf32> to vector<1xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>) {
  // expected-error @below {{'vector.extract_strided_slice' op expected offsets dimension 0 to be confined to [0, 4)}}
  %0 = vector.extract_strided_slice %v4 {offsets = [4], sizes = [1], strides = [1]} : vector<4xf32> to vector<1xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>) {
  // expected-error @below {{'vector.extract_strided_slice' op expected sizes dimension 0 to be confined to [1, 5)}}
  %0 = vector.extract_strided_slice %v4 {offsets = [0], sizes = [0], strides = [1]} : vector<4xf32> to vector<1xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>) {
  // expected-error @below {{'vector.extract_strided_slice' op expected strides to be confined to [1, 2)}}
  %0 = vector.extract_strided_slice %v4 {offsets = [0], sizes = [2], strides = [2]} : vector<4xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>) {
  // expected-error @below {{'vector.extract_strided_slice' op expected sum(offsets, sizes) dimension 0 to be confined to [1, 5)}}
  %0 = vector.extract_strided_slice %v4 {offsets = [3], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>) {
  // expected-error @below {{'vector.extract_strided_slice' op expected result type to be 'vector<2xf32>'}}
  %0 = vector.extract_strided_slice %v4 {offsets = [0], sizes = [2], strides = [1]} : vector<4xf32> to vector<3xf32>
  return
}

// -----

func.func @f(%vs4: vector<[4]xf32>) {
  // expected-error @below {{'vector.extract_strided_slice' op expected size at idx=0 to match the corresponding base size from the input vector (2 vs 4)}}
  %0 = vector.extract_strided_slice %vs4 {offsets = [0], sizes = [2], strides = [1]} : vector<[4]xf32> to vector<[2]xf32>
  return
}

// -----

func.func @f(%n2: vector<2xi32>, %v4: vector<4xf32>) {
  // expected-error @below {{'vector.insert_strided_slice' op failed to verify that operand #0 and result have same element type}}
  %0 = vector.insert_strided_slice %n2, %v4 {offsets = [0], strides = [1]} : vector<2xi32> into vector<4xf32>
  return
}

// -----

func.func @f(%v2: vector<2xf32>, %v2x4: vector<2x4xf32>) {
  // expected-error @below {{'vector.insert_strided_slice' op expected offsets of same size as destination vector rank}}
  %0 = vector.insert_strided_slice %v2, %v2x4 {offsets = [0], strides = [1]} : vector<2xf32> into vector<2x4xf32>
  return
}

// -----

func.func @f(%v2: vector<2xf32>, %v2x4: vector<2x4xf32>) {
  // expected-error @below {{'vector.insert_strided_slice' op expected strides of same size as source vector rank}}
  %0 = vector.insert_strided_slice %v2, %v2x4 {offsets = [0, 0], strides = [1, 1]} : vector<2xf32> into vector<2x4xf32>
  return
}

// -----

func.func @f(%v1x2: vector<1x2xf32>, %v4: vector<4xf32>) {
  // expected-error @below {{'vector.insert_strided_slice' op expected source rank to be no greater than destination rank}}
  %0 = vector.insert_strided_slice %v1x2, %v4 {offsets = [0], strides = [1, 1]} : vector<1x2xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%v2: vector<2xf32>, %v2x4: vector<2x4xf32>) {
  // expected-error @below {{'vector.insert_strided_slice' op expected offsets dimension 0 to be confined to [0, 2)}}
  %0 = vector.insert_strided_slice %v2, %v2x4 {offsets = [2, 0], strides = [1]} : vector<2xf32> into vector<2x4xf32>
  return
}

// -----

func.func @f(%v2: vector<2xf32>, %v4: vector<4xf32>) {
  // expected-error @below {{'vector.insert_strided_slice' op expected strides to be confined to [1, 2)}}
  %0 = vector.insert_strided_slice %v2, %v4 {offsets = [0], strides = [2]} : vector<2xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%v2: vector<2xf32>, %v2x4: vector<2x4xf32>) {
  // expected-error @below {{'vector.insert_strided_slice' op expected sum(offsets, source vector shape) dimension 1 to be confined to [1, 5)}}
  %0 = vector.insert_strided_slice %v2, %v2x4 {offsets = [0, 3], strides = [1]} : vector<2xf32> into vector<2x4xf32>
  return
}

// -----

func.func @f(%v2: vector<2xf32>, %vs4: vector<[4]xf32>) {
  // expected-error @below {{'vector.insert_strided_slice' op mismatching scalable flags (at source vector idx=0)}}
  %0 = vector.insert_strided_slice %v2, %vs4 {offsets = [0], strides = [1]} : vector<2xf32> into vector<[4]xf32>
  return
}

// -----

func.func @f(%vs2: vector<[2]xf32>, %vs4: vector<[4]xf32>) {
  // expected-error @below {{'vector.insert_strided_slice' op expected size at idx=0 to match the corresponding base size from the input vector (2 vs 4)}}
  %0 = vector.insert_strided_slice %vs2, %vs4 {offsets = [0], strides = [1]} : vector<[2]xf32> into vector<[4]xf32>
  return
}

// -----

func.func @f(%v4: vector<4xf32>) {
  // expected-error @below {{'vector.scalable.extract' op operand #0 must be  of ranks 1, but got 'vector<4xf32>'}}
  %0 = vector.scalable.extract %v4[0] : vector<2xf32> from vector<4xf32>
  return
}

// -----

func.func @f(%vs4: vector<[4]xf32>) {
  // expected-error @below {{'vector.scalable.extract' op failed to verify that all of {source, result} have same element type}}
  %0 = vector.scalable.extract %vs4[0] : vector<2xi32> from vector<[4]xf32>
  return
}

// -----

func.func @f(%vs4: vector<[4]xf32>) {
  // expected-error @below {{'vector.scalable.extract' op failed to verify that position is a multiple of the result length.}}
  %0 = vector.scalable.extract %vs4[1] : vector<2xf32> from vector<[4]xf32>
  return
}

// -----

func.func @f(%n2: vector<2xi32>, %vs4: vector<[4]xf32>) {
  // expected-error @below {{'vector.scalable.insert' op failed to verify that all of {valueToStore, dest} have same element type}}
  %0 = vector.scalable.insert %n2, %vs4[0] : vector<2xi32> into vector<[4]xf32>
  return
}

// -----

func.func @f(%v2: vector<2xf32>, %vs4: vector<[4]xf32>) {
  // expected-error @below {{'vector.scalable.insert' op failed to verify that position is a multiple of the source length.}}
  %0 = vector.scalable.insert %v2, %vs4[3] : vector<2xf32> into vector<[4]xf32>
  return
}

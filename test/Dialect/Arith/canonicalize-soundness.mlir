// RUN: py-opt %s -canonicalize | FileCheck %s

// mlir-opt 22 changes the result of each of these.

// The round trip keeps only the low 16 bits.
// CHECK-LABEL: func @narrowing_index_casts(
// CHECK-NEXT: %0 = arith.index_cast %arg0 : index to i16
// CHECK-NEXT: %1 = arith.index_castui %arg0 : index to i16
// CHECK-NEXT: %2 = arith.index_cast %0 : i16 to index
// CHECK-NEXT: %3 = arith.index_castui %1 : i16 to index
// CHECK-NEXT: return %2, %3 :
func.func @narrowing_index_casts(%n: index) -> (index, index) {
  %signed = arith.index_cast %n : index to i16
  %unsigned = arith.index_castui %n : index to i16
  %0 = arith.index_cast %signed : i16 to index
  %1 = arith.index_castui %unsigned : i16 to index
  return %0, %1 : index, index
}

// -100 + 100 + 100 does not overflow, but -100 + -56 does.
// CHECK-LABEL: func @wrapped_constant(
// CHECK-NEXT: %c-56_i8 = arith.constant -56 : i8
// CHECK-NEXT: %0 = arith.addi %arg0, %c-56_i8 : i8
// CHECK-NEXT: return %0 :
func.func @wrapped_constant(%x: i8) -> i8 {
  %c100 = arith.constant 100 : i8
  %sum = arith.addi %x, %c100 overflow<nsw> : i8
  %0 = arith.addi %sum, %c100 overflow<nsw> : i8
  return %0 : i8
}

// 40 - 30 + 5 does not overflow, but 40 + 231 does.
// CHECK-LABEL: func @negative_unsigned_constant(
// CHECK-NEXT: %c-25_i8 = arith.constant -25 : i8
// CHECK-NEXT: %0 = arith.addi %arg0, %c-25_i8 : i8
// CHECK-NEXT: return %0 :
func.func @negative_unsigned_constant(%x: i8) -> i8 {
  %c5 = arith.constant 5 : i8
  %c30 = arith.constant 30 : i8
  %difference = arith.subi %x, %c30 overflow<nuw> : i8
  %0 = arith.addi %difference, %c5 overflow<nuw> : i8
  return %0 : i8
}

// The flag says nothing of the top 16 bits.
// CHECK-LABEL: func @flag_of_one_truncation(
// CHECK-NEXT: %0 = arith.trunci %arg0 : i32 to i8
// CHECK-NEXT: return %0 :
func.func @flag_of_one_truncation(%x: i32) -> i8 {
  %half = arith.trunci %x : i32 to i16
  %0 = arith.trunci %half overflow<nuw> : i16 to i8
  return %0 : i8
}

// After an unsigned shift, the dropped bits no longer repeat the sign.
// CHECK-LABEL: func @flag_after_shift(
// CHECK-NEXT: %c16_i32 = arith.constant 16 : i32
// CHECK-NEXT: %0 = arith.shrui %arg0, %c16_i32 : i32
// CHECK-NEXT: %1 = arith.trunci %0 : i32 to i16
// CHECK-NEXT: return %1 :
func.func @flag_after_shift(%x: i32) -> i16 {
  %c16 = arith.constant 16 : i32
  %shifted = arith.shrsi %x, %c16 : i32
  %0 = arith.trunci %shifted overflow<nsw> : i32 to i16
  return %0 : i16
}

// Rounding twice can differ from rounding once.
// CHECK-LABEL: func @two_roundings(
// CHECK-NEXT: %0 = arith.sitofp %arg0 : i64 to f64
// CHECK-NEXT: %1 = arith.truncf %0 : f64 to f32
// CHECK-NEXT: return %1 :
func.func @two_roundings(%x: i64) -> f32 {
  %double = arith.sitofp %x : i64 to f64
  %0 = arith.truncf %double : f64 to f32
  return %0 : f32
}

// The first element is shifted too far.
// CHECK-LABEL: func @one_long_shift(
// CHECK-NEXT: %cst = arith.constant dense<1> : vector<2xi8>
// CHECK-NEXT: %cst_0 = arith.constant dense<[9, 1]> : vector<2xi8>
// CHECK-NEXT: %0 = arith.shli %cst, %cst_0 : vector<2xi8>
// CHECK-NEXT: return %0 :
func.func @one_long_shift() -> vector<2xi8> {
  %ones = arith.constant dense<1> : vector<2xi8>
  %amounts = arith.constant dense<[9, 1]> : vector<2xi8>
  %0 = arith.shli %ones, %amounts : vector<2xi8>
  return %0 : vector<2xi8>
}

// No constant has a dynamic shape.
// CHECK-LABEL: func @dynamic_shape(
// CHECK-NEXT: %0 = arith.cmpi eq, %arg0, %arg0 : tensor<?xi32>
// CHECK-NEXT: return %0 :
func.func @dynamic_shape(%t: tensor<?xi32>) -> tensor<?xi1> {
  %0 = arith.cmpi eq, %t, %t : tensor<?xi32>
  return %0 : tensor<?xi1>
}

// The format has no infinity.
// CHECK-LABEL: func @finite_only(
// CHECK-NEXT: %cst = arith.constant 0x7F800000 : f32
// CHECK-NEXT: %0 = arith.truncf %cst : f32 to f4E2M1FN
// CHECK-NEXT: return %0 :
func.func @finite_only() -> f4E2M1FN {
  %inf = arith.constant 0x7F800000 : f32
  %0 = arith.truncf %inf : f32 to f4E2M1FN
  return %0 : f4E2M1FN
}

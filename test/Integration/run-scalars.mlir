// RUN: py-opt %s --run | FileCheck %s --match-full-lines
// RUN: py-opt %s -canonicalize -cse --verify-semantics --run | FileCheck %s --match-full-lines

func.func @main() {
  %a = arith.constant 100 : i8
  %b = arith.constant -7 : i8
  %wrapped = arith.addi %a, %a : i8
  // CHECK: -56
  vector.print %wrapped : i8
  %quotient = arith.divsi %a, %b : i8
  // CHECK-NEXT: -14
  vector.print %quotient : i8
  %below = arith.cmpi ult, %a, %b : i8
  // CHECK-NEXT: 1
  vector.print %below : i1
  %wide = arith.extui %b : i8 to i128
  %amount = arith.constant 100 : i128
  %shifted = arith.shli %wide, %amount : i128
  // CHECK-NEXT: 315644999456829120972679098138624
  vector.print %shifted : i128
  %minus = index.constant -1
  // CHECK-NEXT: 18446744073709551615
  vector.print %minus : index

  %two = arith.constant 2.0 : f32
  %root = math.sqrt %two : f32
  // CHECK-NEXT: 1.41421
  vector.print %root : f32
  %brain = arith.truncf %root : f32 to bf16
  // CHECK-NEXT: 1.41406
  vector.print %brain : bf16
  %tiny = arith.truncf %root : f32 to f8E5M2
  %back = arith.extf %tiny : f8E5M2 to f32
  // CHECK-NEXT: 1.5
  vector.print %back : f32

  %z = complex.constant [3.0 : f32, 4.0 : f32] : complex<f32>
  %square = complex.mul %z, %z : complex<f32>
  %real = complex.re %square : complex<f32>
  %size = complex.abs %square : complex<f32>
  // CHECK-NEXT: -7, 25
  vector.print %real : f32 punctuation <comma>
  vector.print %size : f32

  // Poison does no harm where it is not chosen.
  %poison = ub.poison : i8
  %chosen = arith.select %below, %a, %poison : i8
  // CHECK-NEXT: 100
  vector.print %chosen : i8
  return
}

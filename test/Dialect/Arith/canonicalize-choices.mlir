// RUN: py-opt %s -canonicalize | FileCheck %s

// CHECK-LABEL: func @integer_comparisons(
// CHECK-NEXT: %c2_i32 = arith.constant 2 : i32
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %0 = arith.cmpi sge, %arg0, %c2_i32 : i32
// CHECK-NEXT: return %true, %false, %true, %0 :
func.func @integer_comparisons(%x: i32) -> (i1, i1, i1, i1) {
  %cm1 = arith.constant -1 : i32
  %c2 = arith.constant 2 : i32
  %0 = arith.cmpi slt, %cm1, %c2 : i32
  %1 = arith.cmpi ult, %cm1, %c2 : i32
  %2 = arith.cmpi uge, %x, %x : i32
  %3 = arith.cmpi sle, %c2, %x : i32
  return %0, %1, %2, %3 : i1, i1, i1, i1
}

// CHECK-LABEL: func @tested_booleans(
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: %0 = arith.extui %arg0 : i1 to i32
// CHECK-NEXT: %1 = arith.cmpi eq, %0, %c0_i32 : i32
// CHECK-NEXT: return %arg0, %arg0, %1 :
func.func @tested_booleans(%b: i1) -> (i1, i1, i1) {
  %true = arith.constant true
  %c0 = arith.constant 0 : i32
  %wide = arith.extui %b : i1 to i32
  %0 = arith.cmpi eq, %b, %true : i1
  %1 = arith.cmpi ne, %wide, %c0 : i32
  %2 = arith.cmpi eq, %wide, %c0 : i32
  return %0, %1, %2 : i1, i1, i1
}

// CHECK-LABEL: func @inverted_comparison(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %0 = arith.cmpf oeq, %arg2, %arg2 : f32
// CHECK-NEXT: %1 = arith.cmpi uge, %arg0, %arg1 : i32
// CHECK-NEXT: %2 = arith.xori %0, %true : i1
// CHECK-NEXT: return %1, %2 :
func.func @inverted_comparison(%x: i32, %y: i32, %f: f32) -> (i1, i1) {
  %true = arith.constant true
  %less = arith.cmpi ult, %x, %y : i32
  %equal = arith.cmpf oeq, %f, %f : f32
  %0 = arith.xori %less, %true : i1
  %1 = arith.xori %equal, %true : i1
  return %0, %1 : i1, i1
}

// CHECK-LABEL: func @float_comparisons(
// CHECK-NEXT: %cst = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %0 = arith.cmpf olt, %arg0, %cst : f32
// CHECK-NEXT: return %true, %false, %true, %0 :
func.func @float_comparisons(%x: f32) -> (i1, i1, i1, i1) {
  %c0_0 = arith.constant 0.0 : f32
  %cm0_0 = arith.constant -0.0 : f32
  %nan = arith.constant 0x7FC00000 : f32
  %0 = arith.cmpf oeq, %c0_0, %cm0_0 : f32
  %1 = arith.cmpf olt, %x, %nan : f32
  %2 = arith.cmpf ult, %nan, %x : f32
  %3 = arith.cmpf olt, %x, %c0_0 : f32
  return %0, %1, %2, %3 : i1, i1, i1, i1
}

// CHECK-LABEL: func @converted_integers(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %c-4_i32 = arith.constant -4 : i32
// CHECK-NEXT: %c4_i32 = arith.constant 4 : i32
// CHECK-NEXT: %cst = arith.constant 1.000000e+08 : f32
// CHECK-NEXT: %0 = arith.sitofp %arg0 : i32 to f32
// CHECK-NEXT: %1 = arith.cmpi sle, %arg0, %c4_i32 : i32
// CHECK-NEXT: %2 = arith.cmpi slt, %arg0, %c-4_i32 : i32
// CHECK-NEXT: %3 = arith.cmpf olt, %0, %cst : f32
// CHECK-NEXT: return %1, %2, %false, %true, %false, %3 :
func.func @converted_integers(%x: i32) -> (i1, i1, i1, i1, i1, i1) {
  %c4_5 = arith.constant 4.5 : f32
  %cm4_5 = arith.constant -4.5 : f32
  %c1_0e8 = arith.constant 1.0e8 : f32
  %c1_0e12 = arith.constant 1.0e12 : f32
  %signed = arith.sitofp %x : i32 to f32
  %unsigned = arith.uitofp %x : i32 to f32
  %0 = arith.cmpf olt, %signed, %c4_5 : f32
  %1 = arith.cmpf ole, %signed, %cm4_5 : f32
  %2 = arith.cmpf oeq, %signed, %c4_5 : f32
  %3 = arith.cmpf ogt, %unsigned, %cm4_5 : f32
  %4 = arith.cmpf oge, %unsigned, %c1_0e12 : f32
  %5 = arith.cmpf olt, %signed, %c1_0e8 : f32
  return %0, %1, %2, %3, %4, %5 : i1, i1, i1, i1, i1, i1
}

// CHECK-LABEL: func @settled_selects(
// CHECK-NEXT: %0 = arith.cmpi eq, %arg1, %arg2 : i32
// CHECK-NEXT: %1 = arith.select %0, %arg3, %arg1 : i32
// CHECK-NEXT: return %arg1, %arg2, %arg1, %1 :
func.func @settled_selects(%c: i1, %x: i32, %y: i32, %z: i32) -> (i32, i32, i32, i32) {
  %false = arith.constant false
  %equal = arith.cmpi eq, %x, %y : i32
  %0 = arith.select %c, %x, %x : i32
  %1 = arith.select %false, %x, %y : i32
  %2 = arith.select %equal, %y, %x : i32
  %3 = arith.select %equal, %z, %x : i32
  return %0, %1, %2, %3 : i32, i32, i32, i32
}

// CHECK-LABEL: func @selected_elements(
// CHECK-NEXT: %cst = arith.constant dense<[1.000000e+00, 9.000000e+00]> : vector<2xf32>
// CHECK-NEXT: return %cst :
func.func @selected_elements() -> vector<2xf32> {
  %mask = arith.constant dense<[true, false]> : vector<2xi1>
  %a = arith.constant dense<[1.0, 2.0]> : vector<2xf32>
  %b = arith.constant dense<9.0> : vector<2xf32>
  %0 = arith.select %mask, %a, %b : vector<2xi1>, vector<2xf32>
  return %0 : vector<2xf32>
}

// CHECK-LABEL: func @nested_selects(
// CHECK-NEXT: %0 = arith.select %arg0, %arg2, %arg3 : i32
// CHECK-NEXT: %1 = arith.select %arg0, %arg2, %arg4 : i32
// CHECK-NEXT: %2 = arith.select %arg0, %arg4, %arg3 : i32
// CHECK-NEXT: %3 = arith.select %arg1, %arg3, %arg2 : i32
// CHECK-NEXT: %4 = arith.select %arg1, %0, %arg4 : i32
// CHECK-NEXT: return %1, %2, %3, %4 :
func.func @nested_selects(%c: i1, %d: i1, %x: i32, %y: i32, %z: i32) -> (i32, i32, i32, i32) {
  %true = arith.constant true
  %not = arith.xori %d, %true : i1
  %inner = arith.select %c, %x, %y : i32
  %0 = arith.select %c, %inner, %z : i32
  %1 = arith.select %c, %z, %inner : i32
  %2 = arith.select %not, %x, %y : i32
  %3 = arith.select %d, %inner, %z : i32
  return %0, %1, %2, %3 : i32, i32, i32, i32
}

// CHECK-LABEL: func @selected_bits(
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: %c2_i32 = arith.constant 2 : i32
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %0 = arith.xori %arg0, %true : i1
// CHECK-NEXT: %1 = arith.extui %arg0 : i1 to i32
// CHECK-NEXT: %2 = arith.xori %arg0, %true : i1
// CHECK-NEXT: %3 = arith.extui %2 : i1 to i32
// CHECK-NEXT: %4 = arith.select %arg0, %c2_i32, %c0_i32 : i32
// CHECK-NEXT: return %arg0, %0, %1, %3, %4 :
func.func @selected_bits(%c: i1) -> (i1, i1, i32, i32, i32) {
  %true = arith.constant true
  %false = arith.constant false
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : i32
  %0 = arith.select %c, %true, %false : i1
  %1 = arith.select %c, %false, %true : i1
  %2 = arith.select %c, %c1, %c0 : i32
  %3 = arith.select %c, %c0, %c1 : i32
  %4 = arith.select %c, %c2, %c0 : i32
  return %0, %1, %2, %3, %4 : i1, i1, i32, i32, i32
}

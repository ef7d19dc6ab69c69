// RUN: py-opt %s -arith-expand --verify-semantics | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @ceildivsi(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i8,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:      %[[C0_I8:[^ ,:]+]] = arith.constant 0 : i8
// CHECK-NEXT:      %[[C1_I8:[^ ,:]+]] = arith.constant 1 : i8
// CHECK-NEXT:      %[[DIVSI:[^ ,:]+]] = arith.divsi %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:      %[[MULI:[^ ,:]+]] = arith.muli %[[DIVSI]], %[[ARG1]] : i8
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi ne, %[[ARG0]], %[[MULI]] : i8
// CHECK-NEXT:      %[[CMPI_1:[^ ,:]+]] = arith.cmpi slt, %[[ARG0]], %[[C0_I8]] : i8
// CHECK-NEXT:      %[[CMPI_2:[^ ,:]+]] = arith.cmpi slt, %[[ARG1]], %[[C0_I8]] : i8
// CHECK-NEXT:      %[[CMPI_3:[^ ,:]+]] = arith.cmpi eq, %[[CMPI_1]], %[[CMPI_2]] : i1
// CHECK-NEXT:      %[[ANDI:[^ ,:]+]] = arith.andi %[[CMPI]], %[[CMPI_3]] : i1
// CHECK-NEXT:      %[[ADDI:[^ ,:]+]] = arith.addi %[[DIVSI]], %[[C1_I8]] : i8
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[ANDI]], %[[ADDI]], %[[DIVSI]] : i8
// CHECK-NEXT:      return %[[SELECT]] : i8
// CHECK-NEXT:    }
func.func @ceildivsi(%a: i8, %b: i8) -> i8 {
  %r = arith.ceildivsi %a, %b : i8
  return %r : i8
}

// CHECK-LABEL:   func.func @ceildivui(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<2xi8>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: vector<2xi8>) -> vector<2xi8> {
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant dense<0> : vector<2xi8>
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi eq, %[[ARG0]], %[[CST]] : vector<2xi8>
// CHECK-NEXT:      %[[CST_0:[^ ,:]+]] = arith.constant dense<1> : vector<2xi8>
// CHECK-NEXT:      %[[SUBI:[^ ,:]+]] = arith.subi %[[ARG0]], %[[CST_0]] : vector<2xi8>
// CHECK-NEXT:      %[[DIVUI:[^ ,:]+]] = arith.divui %[[SUBI]], %[[ARG1]] : vector<2xi8>
// CHECK-NEXT:      %[[ADDI:[^ ,:]+]] = arith.addi %[[DIVUI]], %[[CST_0]] : vector<2xi8>
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[CMPI]], %[[CST]], %[[ADDI]] : vector<2xi1>, vector<2xi8>
// CHECK-NEXT:      return %[[SELECT]] : vector<2xi8>
// CHECK-NEXT:    }
func.func @ceildivui(%a: vector<2xi8>, %b: vector<2xi8>) -> vector<2xi8> {
  %r = arith.ceildivui %a, %b : vector<2xi8>
  return %r : vector<2xi8>
}

// CHECK-LABEL:   func.func @floordivsi(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:      %[[DIVSI:[^ ,:]+]] = arith.divsi %[[ARG0]], %[[ARG1]] : index
// CHECK-NEXT:      %[[MULI:[^ ,:]+]] = arith.muli %[[DIVSI]], %[[ARG1]] : index
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi ne, %[[ARG0]], %[[MULI]] : index
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[CMPI_1:[^ ,:]+]] = arith.cmpi slt, %[[ARG0]], %[[C0]] : index
// CHECK-NEXT:      %[[CMPI_2:[^ ,:]+]] = arith.cmpi slt, %[[ARG1]], %[[C0]] : index
// CHECK-NEXT:      %[[CMPI_3:[^ ,:]+]] = arith.cmpi ne, %[[CMPI_1]], %[[CMPI_2]] : i1
// CHECK-NEXT:      %[[ANDI:[^ ,:]+]] = arith.andi %[[CMPI]], %[[CMPI_3]] : i1
// CHECK-NEXT:      %[[C_1:[^ ,:]+]] = arith.constant -1 : index
// CHECK-NEXT:      %[[ADDI:[^ ,:]+]] = arith.addi %[[DIVSI]], %[[C_1]] : index
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[ANDI]], %[[ADDI]], %[[DIVSI]] : index
// CHECK-NEXT:      return %[[SELECT]] : index
// CHECK-NEXT:    }
func.func @floordivsi(%a: index, %b: index) -> index {
  %r = arith.floordivsi %a, %b : index
  return %r : index
}

// CHECK-LABEL:   func.func @maxsi(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i8,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi sgt, %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[CMPI]], %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:      return %[[SELECT]] : i8
// CHECK-NEXT:    }
func.func @maxsi(%a: i8, %b: i8) -> i8 {
  %r = arith.maxsi %a, %b : i8
  return %r : i8
}

// CHECK-LABEL:   func.func @minui(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i8,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi ult, %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[CMPI]], %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:      return %[[SELECT]] : i8
// CHECK-NEXT:    }
func.func @minui(%a: i8, %b: i8) -> i8 {
  %r = arith.minui %a, %b : i8
  return %r : i8
}

// CHECK-LABEL:   func.func @minnumf(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: f32,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: f32) -> f32 {
// CHECK-NEXT:      %[[CMPF:[^ ,:]+]] = arith.cmpf ult, %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[CMPF]], %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:      %[[CMPF_1:[^ ,:]+]] = arith.cmpf uno, %[[ARG0]], %[[ARG0]] : f32
// CHECK-NEXT:      %[[SELECT_1:[^ ,:]+]] = arith.select %[[CMPF_1]], %[[ARG1]], %[[SELECT]] : f32
// CHECK-NEXT:      return %[[SELECT_1]] : f32
// CHECK-NEXT:    }
func.func @minnumf(%a: f32, %b: f32) -> f32 {
  %r = arith.minnumf %a, %b : f32
  return %r : f32
}

// CHECK-LABEL:   func.func @scaling(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: f16,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: f8E8M0FNU) -> f16 {
// CHECK-NEXT:      %[[EXTF:[^ ,:]+]] = arith.extf %[[ARG1]] : f8E8M0FNU to f32
// CHECK-NEXT:      %[[EXTF_1:[^ ,:]+]] = arith.extf %[[ARG0]] : f16 to f32
// CHECK-NEXT:      %[[MULF:[^ ,:]+]] = arith.mulf %[[EXTF_1]], %[[EXTF]] : f32
// CHECK-NEXT:      %[[EXTF_2:[^ ,:]+]] = arith.extf %[[ARG1]] : f8E8M0FNU to f32
// CHECK-NEXT:      %[[DIVF:[^ ,:]+]] = arith.divf %[[MULF]], %[[EXTF_2]] : f32
// CHECK-NEXT:      %[[truncf:[^ ,:]+]] = arith.truncf %[[DIVF]] : f32 to f16
// CHECK-NEXT:      return %[[truncf]] : f16
// CHECK-NEXT:    }
func.func @scaling(%a: f16, %s: f8E8M0FNU) -> f16 {
  %e = arith.scaling_extf %a, %s : f16, f8E8M0FNU to f32
  %r = arith.scaling_truncf %e, %s : f32, f8E8M0FNU to f16
  return %r : f16
}

// CHECK-LABEL:   func.func @extf_bf16_f32(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: bf16) -> f32 {
// CHECK-NEXT:      %[[EXTF:[^ ,:]+]] = arith.extf %[[ARG0]] : bf16 to f32
// CHECK-NEXT:      return %[[EXTF]] : f32
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @extf_bf16_f32(%a: bf16) -> f32 {
  %r = arith.extf %a : bf16 to f32
  return %r : f32
}

// RUN: py-opt %s -convert-math-to-funcs='convert-ctlz min-width-of-fpowi-exponent=16' --verify-semantics | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @ipowi(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<2xi8>) -> vector<2xi8> {
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant dense<0> : vector<2xi8>
// CHECK-NEXT:      %[[EXTRACT:[^ ,:]+]] = vector.extract %[[ARG0]][0] : i8 from vector<2xi8>
// CHECK-NEXT:      %[[EXTRACT_1:[^ ,:]+]] = vector.extract %[[ARG0]][0] : i8 from vector<2xi8>
// CHECK-NEXT:      %[[CALL:[^ ,:]+]] = call @__mlir_math_ipowi_i8(%[[EXTRACT]], %[[EXTRACT_1]]) : (i8, i8) -> i8
// CHECK-NEXT:      %[[INSERT:[^ ,:]+]] = vector.insert %[[CALL]], %[[CST]] [0] : i8 into vector<2xi8>
// CHECK-NEXT:      %[[EXTRACT_2:[^ ,:]+]] = vector.extract %[[ARG0]][1] : i8 from vector<2xi8>
// CHECK-NEXT:      %[[EXTRACT_3:[^ ,:]+]] = vector.extract %[[ARG0]][1] : i8 from vector<2xi8>
// CHECK-NEXT:      %[[CALL_1:[^ ,:]+]] = call @__mlir_math_ipowi_i8(%[[EXTRACT_2]], %[[EXTRACT_3]]) : (i8, i8) -> i8
// CHECK-NEXT:      %[[INSERT_1:[^ ,:]+]] = vector.insert %[[CALL_1]], %[[INSERT]] [1] : i8 into vector<2xi8>
// CHECK-NEXT:      return %[[INSERT_1]] : vector<2xi8>
// CHECK-NEXT:    }
func.func @ipowi(%a: vector<2xi8>) -> vector<2xi8> {
  %r = math.ipowi %a, %a : vector<2xi8>
  return %r : vector<2xi8>
}

// CHECK-LABEL:   func.func @fpowi(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: f32,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i16) -> f32 {
// CHECK-NEXT:      %[[CALL:[^ ,:]+]] = call @__mlir_math_fpowi_f32_i16(%[[ARG0]], %[[ARG1]]) : (f32, i16) -> f32
// CHECK-NEXT:      return %[[CALL]] : f32
// CHECK-NEXT:    }
func.func @fpowi(%a: f32, %n: i16) -> f32 {
  %r = math.fpowi %a, %n : f32, i16
  return %r : f32
}

// CHECK-LABEL:   func.func @narrow_exponent_is_kept(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: f32,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i8) -> f32 {
// CHECK-NEXT:      %[[FPOWI:[^ ,:]+]] = math.fpowi %[[ARG0]], %[[ARG1]] : f32, i8
// CHECK-NEXT:      return %[[FPOWI]] : f32
// CHECK-NEXT:    }
func.func @narrow_exponent_is_kept(%a: f32, %n: i8) -> f32 {
  %r = math.fpowi %a, %n : f32, i8
  return %r : f32
}

// CHECK-LABEL:   func.func @ctlz(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:      %[[CALL:[^ ,:]+]] = call @__mlir_math_ctlz_i8(%[[ARG0]]) : (i8) -> i8
// CHECK-NEXT:      return %[[CALL]] : i8
// CHECK-NEXT:    }
// CHECK-LABEL:   func.func private @__mlir_math_ipowi_i8(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i8,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i8) -> i8 attributes {llvm.linkage = #llvm.linkage<linkonce_odr>} {
// CHECK-NEXT:      %[[C0_I8:[^ ,:]+]] = arith.constant 0 : i8
// CHECK-NEXT:      %[[C1_I8:[^ ,:]+]] = arith.constant 1 : i8
// CHECK-NEXT:      %[[C_1_I8:[^ ,:]+]] = arith.constant -1 : i8
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi eq, %[[ARG1]], %[[C0_I8]] : i8
// CHECK-NEXT:      cf.cond_br %[[CMPI]], ^[[BB1:[^ ,:]+]], ^[[BB2:[^ ,:]+]]
// CHECK-NEXT:    ^[[BB1]]:
// CHECK-NEXT:      return %[[C1_I8]] : i8
// CHECK-NEXT:    ^[[BB2]]:
// CHECK-NEXT:      %[[CMPI_1:[^ ,:]+]] = arith.cmpi sle, %[[ARG1]], %[[C0_I8]] : i8
// CHECK-NEXT:      cf.cond_br %[[CMPI_1]], ^[[BB3:[^ ,:]+]], ^[[BB12:[^ ,:]+]](%[[C1_I8]], %[[ARG0]], %[[ARG1]] : i8, i8, i8)
// CHECK-NEXT:    ^[[BB3]]:
// CHECK-NEXT:      %[[CMPI_2:[^ ,:]+]] = arith.cmpi eq, %[[ARG0]], %[[C0_I8]] : i8
// CHECK-NEXT:      cf.cond_br %[[CMPI_2]], ^[[BB4:[^ ,:]+]], ^[[BB5:[^ ,:]+]]
// CHECK-NEXT:    ^[[BB4]]:
// CHECK-NEXT:      %[[DIVSI:[^ ,:]+]] = arith.divsi %[[C1_I8]], %[[C0_I8]] : i8
// CHECK-NEXT:      return %[[DIVSI]] : i8
// CHECK-NEXT:    ^[[BB5]]:
// CHECK-NEXT:      %[[CMPI_3:[^ ,:]+]] = arith.cmpi eq, %[[ARG0]], %[[C1_I8]] : i8
// CHECK-NEXT:      cf.cond_br %[[CMPI_3]], ^[[BB6:[^ ,:]+]], ^[[BB7:[^ ,:]+]]
// CHECK-NEXT:    ^[[BB6]]:
// CHECK-NEXT:      return %[[C1_I8]] : i8
// CHECK-NEXT:    ^[[BB7]]:
// CHECK-NEXT:      %[[CMPI_4:[^ ,:]+]] = arith.cmpi eq, %[[ARG0]], %[[C_1_I8]] : i8
// CHECK-NEXT:      cf.cond_br %[[CMPI_4]], ^[[BB8:[^ ,:]+]], ^[[BB11:[^ ,:]+]]
// CHECK-NEXT:    ^[[BB8]]:
// CHECK-NEXT:      %[[ANDI:[^ ,:]+]] = arith.andi %[[ARG1]], %[[C1_I8]] : i8
// CHECK-NEXT:      %[[CMPI_5:[^ ,:]+]] = arith.cmpi ne, %[[ANDI]], %[[C0_I8]] : i8
// CHECK-NEXT:      cf.cond_br %[[CMPI_5]], ^[[BB9:[^ ,:]+]], ^[[BB10:[^ ,:]+]]
// CHECK-NEXT:    ^[[BB9]]:
// CHECK-NEXT:      return %[[C_1_I8]] : i8
// CHECK-NEXT:    ^[[BB10]]:
// CHECK-NEXT:      return %[[C1_I8]] : i8
// CHECK-NEXT:    ^[[BB11]]:
// CHECK-NEXT:      return %[[C0_I8]] : i8
// CHECK-NEXT:    ^[[BB12]](%[[VALUE:[^ ,:]+]]: i8, %[[VALUE_1:[^ ,:]+]]: i8, %[[VALUE_2:[^ ,:]+]]: i8):
// CHECK-NEXT:      %[[ANDI_1:[^ ,:]+]] = arith.andi %[[VALUE_2]], %[[C1_I8]] : i8
// CHECK-NEXT:      %[[CMPI_6:[^ ,:]+]] = arith.cmpi ne, %[[ANDI_1]], %[[C0_I8]] : i8
// CHECK-NEXT:      cf.cond_br %[[CMPI_6]], ^[[BB13:[^ ,:]+]], ^[[BB14:[^ ,:]+]](%[[VALUE]] : i8)
// CHECK-NEXT:    ^[[BB13]]:
// CHECK-NEXT:      %[[MULI:[^ ,:]+]] = arith.muli %[[VALUE]], %[[VALUE_1]] : i8
// CHECK-NEXT:      cf.br ^[[BB14]](%[[MULI]] : i8)
// CHECK-NEXT:    ^[[BB14]](%[[VALUE_3:[^ ,:]+]]: i8):
// CHECK-NEXT:      %[[SHRUI:[^ ,:]+]] = arith.shrui %[[VALUE_2]], %[[C1_I8]] : i8
// CHECK-NEXT:      %[[CMPI_7:[^ ,:]+]] = arith.cmpi eq, %[[SHRUI]], %[[C0_I8]] : i8
// CHECK-NEXT:      cf.cond_br %[[CMPI_7]], ^[[BB15:[^ ,:]+]], ^[[BB16:[^ ,:]+]]
// CHECK-NEXT:    ^[[BB15]]:
// CHECK-NEXT:      return %[[VALUE_3]] : i8
// CHECK-NEXT:    ^[[BB16]]:
// CHECK-NEXT:      %[[MULI_1:[^ ,:]+]] = arith.muli %[[VALUE_1]], %[[VALUE_1]] : i8
// CHECK-NEXT:      cf.br ^[[BB12]](%[[VALUE_3]], %[[MULI_1]], %[[SHRUI]] : i8, i8, i8)
// CHECK-NEXT:    }
// CHECK-LABEL:   func.func private @__mlir_math_fpowi_f32_i16(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: f32,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i16) -> f32 attributes {llvm.linkage = #llvm.linkage<linkonce_odr>} {
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:      %[[C0_I16:[^ ,:]+]] = arith.constant 0 : i16
// CHECK-NEXT:      %[[C1_I16:[^ ,:]+]] = arith.constant 1 : i16
// CHECK-NEXT:      %[[C_32768_I16:[^ ,:]+]] = arith.constant -32768 : i16
// CHECK-NEXT:      %[[C32767_I16:[^ ,:]+]] = arith.constant 32767 : i16
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi eq, %[[ARG1]], %[[C0_I16]] : i16
// CHECK-NEXT:      cf.cond_br %[[CMPI]], ^[[BB1:[^ ,:]+]], ^[[BB2:[^ ,:]+]]
// CHECK-NEXT:    ^[[BB1]]:
// CHECK-NEXT:      return %[[CST]] : f32
// CHECK-NEXT:    ^[[BB2]]:
// CHECK-NEXT:      %[[CMPI_1:[^ ,:]+]] = arith.cmpi sle, %[[ARG1]], %[[C0_I16]] : i16
// CHECK-NEXT:      %[[CMPI_2:[^ ,:]+]] = arith.cmpi eq, %[[ARG1]], %[[C_32768_I16]] : i16
// CHECK-NEXT:      %[[SUBI:[^ ,:]+]] = arith.subi %[[C0_I16]], %[[ARG1]] : i16
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[CMPI_1]], %[[SUBI]], %[[ARG1]] : i16
// CHECK-NEXT:      %[[SELECT_1:[^ ,:]+]] = arith.select %[[CMPI_2]], %[[C32767_I16]], %[[SELECT]] : i16
// CHECK-NEXT:      cf.br ^[[BB3:[^ ,:]+]](%[[CST]], %[[ARG0]], %[[SELECT_1]] : f32, f32, i16)
// CHECK-NEXT:    ^[[BB3]](%[[VALUE:[^ ,:]+]]: f32, %[[VALUE_1:[^ ,:]+]]: f32, %[[VALUE_2:[^ ,:]+]]: i16):
// CHECK-NEXT:      %[[ANDI:[^ ,:]+]] = arith.andi %[[VALUE_2]], %[[C1_I16]] : i16
// CHECK-NEXT:      %[[CMPI_3:[^ ,:]+]] = arith.cmpi ne, %[[ANDI]], %[[C0_I16]] : i16
// CHECK-NEXT:      cf.cond_br %[[CMPI_3]], ^[[BB4:[^ ,:]+]], ^[[BB5:[^ ,:]+]](%[[VALUE]] : f32)
// CHECK-NEXT:    ^[[BB4]]:
// CHECK-NEXT:      %[[MULF:[^ ,:]+]] = arith.mulf %[[VALUE]], %[[VALUE_1]] : f32
// CHECK-NEXT:      cf.br ^[[BB5]](%[[MULF]] : f32)
// CHECK-NEXT:    ^[[BB5]](%[[VALUE_3:[^ ,:]+]]: f32):
// CHECK-NEXT:      %[[SHRUI:[^ ,:]+]] = arith.shrui %[[VALUE_2]], %[[C1_I16]] : i16
// CHECK-NEXT:      %[[CMPI_4:[^ ,:]+]] = arith.cmpi eq, %[[SHRUI]], %[[C0_I16]] : i16
// CHECK-NEXT:      cf.cond_br %[[CMPI_4]], ^[[BB7:[^ ,:]+]](%[[VALUE_3]] : f32), ^[[BB6:[^ ,:]+]]
// CHECK-NEXT:    ^[[BB6]]:
// CHECK-NEXT:      %[[MULF_1:[^ ,:]+]] = arith.mulf %[[VALUE_1]], %[[VALUE_1]] : f32
// CHECK-NEXT:      cf.br ^[[BB3]](%[[VALUE_3]], %[[MULF_1]], %[[SHRUI]] : f32, f32, i16)
// CHECK-NEXT:    ^[[BB7]](%[[VALUE_4:[^ ,:]+]]: f32):
// CHECK-NEXT:      cf.cond_br %[[CMPI_2]], ^[[BB8:[^ ,:]+]], ^[[BB9:[^ ,:]+]](%[[VALUE_4]] : f32)
// CHECK-NEXT:    ^[[BB8]]:
// CHECK-NEXT:      %[[MULF_2:[^ ,:]+]] = arith.mulf %[[VALUE_4]], %[[ARG0]] : f32
// CHECK-NEXT:      cf.br ^[[BB9]](%[[MULF_2]] : f32)
// CHECK-NEXT:    ^[[BB9]](%[[VALUE_5:[^ ,:]+]]: f32):
// CHECK-NEXT:      cf.cond_br %[[CMPI_1]], ^[[BB10:[^ ,:]+]], ^[[BB11:[^ ,:]+]](%[[VALUE_5]] : f32)
// CHECK-NEXT:    ^[[BB10]]:
// CHECK-NEXT:      %[[DIVF:[^ ,:]+]] = arith.divf %[[CST]], %[[VALUE_5]] : f32
// CHECK-NEXT:      cf.br ^[[BB11]](%[[DIVF]] : f32)
// CHECK-NEXT:    ^[[BB11]](%[[VALUE_6:[^ ,:]+]]: f32):
// CHECK-NEXT:      return %[[VALUE_6]] : f32
// CHECK-NEXT:    }
// CHECK-LABEL:   func.func private @__mlir_math_ctlz_i8(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i8) -> i8 attributes {llvm.linkage = #llvm.linkage<linkonce_odr>} {
// CHECK-NEXT:      %[[C8_I8:[^ ,:]+]] = arith.constant 8 : i8
// CHECK-NEXT:      %[[C0_I8:[^ ,:]+]] = arith.constant 0 : i8
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi eq, %[[ARG0]], %[[C0_I8]] : i8
// CHECK-NEXT:      %[[IF:[^ ,:]+]] = scf.if %[[CMPI]] -> (i8) {
// CHECK-NEXT:        scf.yield %[[C8_I8]] : i8
// CHECK-NEXT:      } else {
// CHECK-NEXT:        %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:        %[[C1_I8:[^ ,:]+]] = arith.constant 1 : i8
// CHECK-NEXT:        %[[C8:[^ ,:]+]] = arith.constant 8 : index
// CHECK-NEXT:        %[[C0_I8_0:[^ ,:]+]] = arith.constant 0 : i8
// CHECK-NEXT:        %[[FOR:[^ ,:]+]]:2 = scf.for %[[ARG1:[^ ,:]+]] = %[[C1]] to %[[C8]] step %[[C1]] iter_args(%[[ARG2:[^ ,:]+]] = %[[ARG0]], %[[ARG3:[^ ,:]+]] = %[[C0_I8_0]]) -> (i8, i8) {
// CHECK-NEXT:          %[[CMPI_1:[^ ,:]+]] = arith.cmpi slt, %[[ARG2]], %[[C0_I8]] : i8
// CHECK-NEXT:          %[[IF_1:[^ ,:]+]]:2 = scf.if %[[CMPI_1]] -> (i8, i8) {
// CHECK-NEXT:            scf.yield %[[ARG2]], %[[ARG3]] : i8, i8
// CHECK-NEXT:          } else {
// CHECK-NEXT:            %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG3]], %[[C1_I8]] : i8
// CHECK-NEXT:            %[[SHLI:[^ ,:]+]] = arith.shli %[[ARG2]], %[[C1_I8]] : i8
// CHECK-NEXT:            scf.yield %[[SHLI]], %[[ADDI]] : i8, i8
// CHECK-NEXT:          }
// CHECK-NEXT:          scf.yield %[[IF_1]]#0, %[[IF_1]]#1 : i8, i8
// CHECK-NEXT:        }
// CHECK-NEXT:        scf.yield %[[FOR]]#1 : i8
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[IF]] : i8
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @ctlz(%a: i8) -> i8 {
  %r = math.ctlz %a : i8
  return %r : i8
}

// RUN: py-opt %s -canonicalize | FileCheck %s

// CHECK-LABEL: func @constants_wrap(
// CHECK-NEXT: %c93_i8 = arith.constant 93 : i8
// CHECK-NEXT: %c107_i8 = arith.constant 107 : i8
// CHECK-NEXT: %c68_i8 = arith.constant 68 : i8
// CHECK-NEXT: %c-14_i8 = arith.constant -14 : i8
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %c1_i8 = arith.constant 1 : i8
// CHECK-NEXT: %c-15_i8 = arith.constant -15 : i8
// CHECK-NEXT: %c2_i8 = arith.constant 2 : i8
// CHECK-NEXT: %c100_i8 = arith.constant 100 : i8
// CHECK-NEXT: %c96_i8 = arith.constant 96 : i8
// CHECK-NEXT: %c-3_i8 = arith.constant -3 : i8
// CHECK-NEXT: %c-99_i8 = arith.constant -99 : i8
// CHECK-NEXT: %c-7_i8 = arith.constant -7 : i8
// CHECK-NEXT: return %c93_i8, %c107_i8, %c68_i8, %c-14_i8, %c0_i8, %c-14_i8, %c1_i8, %c-15_i8, %c2_i8, %c100_i8, %c96_i8, %c-3_i8, %c-99_i8, %c100_i8, %c-7_i8, %c-7_i8, %c100_i8 :
func.func @constants_wrap() -> (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8) {
  %c100 = arith.constant 100 : i8
  %cm7 = arith.constant -7 : i8
  %addi = arith.addi %c100, %cm7 : i8
  %subi = arith.subi %c100, %cm7 : i8
  %muli = arith.muli %c100, %cm7 : i8
  %divsi = arith.divsi %c100, %cm7 : i8
  %divui = arith.divui %c100, %cm7 : i8
  %ceildivsi = arith.ceildivsi %c100, %cm7 : i8
  %ceildivui = arith.ceildivui %c100, %cm7 : i8
  %floordivsi = arith.floordivsi %c100, %cm7 : i8
  %remsi = arith.remsi %c100, %cm7 : i8
  %remui = arith.remui %c100, %cm7 : i8
  %andi = arith.andi %c100, %cm7 : i8
  %ori = arith.ori %c100, %cm7 : i8
  %xori = arith.xori %c100, %cm7 : i8
  %maxsi = arith.maxsi %c100, %cm7 : i8
  %maxui = arith.maxui %c100, %cm7 : i8
  %minsi = arith.minsi %c100, %cm7 : i8
  %minui = arith.minui %c100, %cm7 : i8
  return %addi, %subi, %muli, %divsi, %divui, %ceildivsi, %ceildivui, %floordivsi, %remsi, %remui, %andi, %ori, %xori, %maxsi, %maxui, %minsi, %minui : i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8
}

// CHECK-LABEL: func @shifted_constants(
// CHECK-NEXT: %c-32_i8 = arith.constant -32 : i8
// CHECK-NEXT: %c-13_i8 = arith.constant -13 : i8
// CHECK-NEXT: %c19_i8 = arith.constant 19 : i8
// CHECK-NEXT: return %c-32_i8, %c-13_i8, %c19_i8 :
func.func @shifted_constants() -> (i8, i8, i8) {
  %cm100 = arith.constant -100 : i8
  %c3 = arith.constant 3 : i8
  %shli = arith.shli %cm100, %c3 : i8
  %shrsi = arith.shrsi %cm100, %c3 : i8
  %shrui = arith.shrui %cm100, %c3 : i8
  return %shli, %shrsi, %shrui : i8, i8, i8
}

// CHECK-LABEL: func @undefined_stays(
// CHECK-NEXT: %c-128_i8 = arith.constant -128 : i8
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %c8_i8 = arith.constant 8 : i8
// CHECK-NEXT: %0 = arith.divsi %c-128_i8, %c-1_i8 : i8
// CHECK-NEXT: %1 = arith.remui %c8_i8, %c0_i8 : i8
// CHECK-NEXT: %2 = arith.shli %c-1_i8, %c8_i8 : i8
// CHECK-NEXT: %3 = arith.ceildivsi %c-128_i8, %c8_i8 : i8
// CHECK-NEXT: return %0, %1, %2, %3 :
func.func @undefined_stays() -> (i8, i8, i8, i8) {
  %cm128 = arith.constant -128 : i8
  %cm1 = arith.constant -1 : i8
  %c0 = arith.constant 0 : i8
  %c8 = arith.constant 8 : i8
  %0 = arith.divsi %cm128, %cm1 : i8
  %1 = arith.remui %c8, %c0 : i8
  %2 = arith.shli %cm1, %c8 : i8
  %3 = arith.ceildivsi %cm128, %c8 : i8
  return %0, %1, %2, %3 : i8, i8, i8, i8
}

// CHECK-LABEL: func @elementwise(
// CHECK-NEXT: %cst = arith.constant dense<3> : vector<2xi32>
// CHECK-NEXT: %cst_0 = arith.constant dense<[1, 0]> : vector<2xi32>
// CHECK-NEXT: %cst_1 = arith.constant dense<9> : vector<2xi32>
// CHECK-NEXT: %cst_2 = arith.constant dense<[2, 3]> : vector<2xi32>
// CHECK-NEXT: %cst_3 = arith.constant dense<[1, 5]> : vector<2xi32>
// CHECK-NEXT: %0 = arith.divui %cst, %cst_0 : vector<2xi32>
// CHECK-NEXT: return %cst_1, %cst_2, %cst_3, %0 :
func.func @elementwise() -> (vector<2xi32>, vector<2xi32>, vector<2xi32>, vector<2xi32>) {
  %splat = arith.constant dense<3> : vector<2xi32>
  %list = arith.constant dense<[1, 0]> : vector<2xi32>
  %sparse = arith.constant sparse<[1], [5]> : vector<2xi32>
  %0 = arith.muli %splat, %splat : vector<2xi32>
  %1 = arith.subi %splat, %list : vector<2xi32>
  %2 = arith.addi %sparse, %list : vector<2xi32>
  %3 = arith.divui %splat, %list : vector<2xi32>
  return %0, %1, %2, %3 : vector<2xi32>, vector<2xi32>, vector<2xi32>, vector<2xi32>
}

// CHECK-LABEL: func @extended_constants(
// CHECK-NEXT: %c44_i8 = arith.constant 44 : i8
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %c32_i8 = arith.constant 32 : i8
// CHECK-NEXT: %c-22_i8 = arith.constant -22 : i8
// CHECK-NEXT: %c78_i8 = arith.constant 78 : i8
// CHECK-NEXT: return %c44_i8, %true, %c32_i8, %c-22_i8, %c32_i8, %c78_i8 :
func.func @extended_constants() -> (i8, i1, i8, i8, i8, i8) {
  %cm56 = arith.constant -56 : i8
  %c100 = arith.constant 100 : i8
  %0, %1 = arith.addui_extended %cm56, %c100 : i8, i1
  %2, %3 = arith.mulsi_extended %cm56, %c100 : i8
  %4, %5 = arith.mului_extended %cm56, %c100 : i8
  return %0, %1, %2, %3, %4, %5 : i8, i1, i8, i8, i8, i8
}

// CHECK-LABEL: func @neutral_zero(
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: %0 = arith.subi %c0_i32, %arg0 : i32
// CHECK-NEXT: return %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %0 :
func.func @neutral_zero(%x: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32, i32) {
  %c0 = arith.constant 0 : i32
  %addi = arith.addi %x, %c0 : i32
  %subi = arith.subi %x, %c0 : i32
  %ori = arith.ori %x, %c0 : i32
  %xori = arith.xori %x, %c0 : i32
  %shli = arith.shli %x, %c0 : i32
  %shrsi = arith.shrsi %x, %c0 : i32
  %shrui = arith.shrui %x, %c0 : i32
  %maxui = arith.maxui %x, %c0 : i32
  %0 = arith.subi %c0, %x : i32
  return %addi, %subi, %ori, %xori, %shli, %shrsi, %shrui, %maxui, %0 : i32, i32, i32, i32, i32, i32, i32, i32, i32
}

// CHECK-LABEL: func @neutral_one(
// CHECK-NEXT: %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT: %0 = arith.divsi %c1_i32, %arg0 : i32
// CHECK-NEXT: return %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %0 :
func.func @neutral_one(%x: i32) -> (i32, i32, i32, i32, i32, i32, i32) {
  %c1 = arith.constant 1 : i32
  %muli = arith.muli %x, %c1 : i32
  %divsi = arith.divsi %x, %c1 : i32
  %divui = arith.divui %x, %c1 : i32
  %ceildivsi = arith.ceildivsi %x, %c1 : i32
  %ceildivui = arith.ceildivui %x, %c1 : i32
  %floordivsi = arith.floordivsi %x, %c1 : i32
  %0 = arith.divsi %c1, %x : i32
  return %muli, %divsi, %divui, %ceildivsi, %ceildivui, %floordivsi, %0 : i32, i32, i32, i32, i32, i32, i32
}

// CHECK-LABEL: func @absorbing(
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %c127_i8 = arith.constant 127 : i8
// CHECK-NEXT: %c-128_i8 = arith.constant -128 : i8
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: %0 = arith.maxui %arg0, %c127_i8 : i8
// CHECK-NEXT: return %c0_i8, %c0_i8, %c-1_i8, %c0_i8, %c127_i8, %c-128_i8, %0 :
func.func @absorbing(%x: i8) -> (i8, i8, i8, i8, i8, i8, i8) {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %cm1 = arith.constant -1 : i8
  %c127 = arith.constant 127 : i8
  %cm128 = arith.constant -128 : i8
  %0 = arith.muli %c0, %x : i8
  %1 = arith.andi %x, %c0 : i8
  %2 = arith.ori %x, %cm1 : i8
  %3 = arith.remsi %x, %c1 : i8
  %4 = arith.maxsi %x, %c127 : i8
  %5 = arith.minsi %x, %cm128 : i8
  %6 = arith.maxui %x, %c127 : i8
  return %0, %1, %2, %3, %4, %5, %6 : i8, i8, i8, i8, i8, i8, i8
}

// CHECK-LABEL: func @same_operands(
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: %0 = arith.addi %arg0, %arg0 : i32
// CHECK-NEXT: %1 = arith.subi %arg1, %arg1 : tensor<?xi32>
// CHECK-NEXT: return %c0_i32, %c0_i32, %arg0, %arg0, %arg0, %arg0, %0, %1 :
func.func @same_operands(%x: i32, %t: tensor<?xi32>) -> (i32, i32, i32, i32, i32, i32, i32, tensor<?xi32>) {
  %subi = arith.subi %x, %x : i32
  %xori = arith.xori %x, %x : i32
  %andi = arith.andi %x, %x : i32
  %ori = arith.ori %x, %x : i32
  %maxsi = arith.maxsi %x, %x : i32
  %minui = arith.minui %x, %x : i32
  %addi = arith.addi %x, %x : i32
  %0 = arith.subi %t, %t : tensor<?xi32>
  return %subi, %xori, %andi, %ori, %maxsi, %minui, %addi, %0 : i32, i32, i32, i32, i32, i32, i32, tensor<?xi32>
}

// CHECK-LABEL: func @sums_undone(
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: %0 = arith.subi %arg0, %arg1 : i32
// CHECK-NEXT: %1 = arith.subi %c0_i32, %arg1 : i32
// CHECK-NEXT: %2 = arith.addi %arg0, %0 : i32
// CHECK-NEXT: return %arg0, %arg1, %1, %2 :
func.func @sums_undone(%x: i32, %y: i32) -> (i32, i32, i32, i32) {
  %difference = arith.subi %x, %y : i32
  %sum = arith.addi %x, %y : i32
  %0 = arith.addi %y, %difference : i32
  %1 = arith.subi %sum, %x : i32
  %2 = arith.subi %difference, %x : i32
  %3 = arith.addi %x, %difference : i32
  return %0, %1, %2, %3 : i32, i32, i32, i32
}

// CHECK-LABEL: func @products_undone(
// CHECK-NEXT: %0 = arith.muli %arg0, %arg1 overflow<nsw> : i32
// CHECK-NEXT: %1 = arith.divui %0, %arg1 : i32
// CHECK-NEXT: return %arg0, %1 :
func.func @products_undone(%x: i32, %y: i32) -> (i32, i32) {
  %product = arith.muli %x, %y overflow<nsw> : i32
  %0 = arith.divsi %product, %y : i32
  %1 = arith.divui %product, %y : i32
  return %0, %1 : i32, i32
}

// CHECK-LABEL: func @bit_identities(
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: %c-1_i32 = arith.constant -1 : i32
// CHECK-NEXT: %0 = arith.xori %arg0, %c-1_i32 : i32
// CHECK-NEXT: %1 = arith.andi %arg0, %arg1 : i32
// CHECK-NEXT: %2 = arith.andi %arg1, %0 : i32
// CHECK-NEXT: return %c0_i32, %c-1_i32, %1, %arg1, %2 :
func.func @bit_identities(%x: i32, %y: i32) -> (i32, i32, i32, i32, i32) {
  %cm1 = arith.constant -1 : i32
  %not = arith.xori %x, %cm1 : i32
  %both = arith.andi %x, %y : i32
  %differ = arith.xori %x, %y : i32
  %0 = arith.andi %x, %not : i32
  %1 = arith.ori %not, %x : i32
  %2 = arith.andi %y, %both : i32
  %3 = arith.xori %differ, %x : i32
  %4 = arith.andi %y, %not : i32
  return %0, %1, %2, %3, %4 : i32, i32, i32, i32, i32
}

// CHECK-LABEL: func @constant_steps(
// CHECK-NEXT: %c150_i32 = arith.constant 150 : i32
// CHECK-NEXT: %c-25_i32 = arith.constant -25 : i32
// CHECK-NEXT: %c25_i32 = arith.constant 25 : i32
// CHECK-NEXT: %c35_i32 = arith.constant 35 : i32
// CHECK-NEXT: %c5_i32 = arith.constant 5 : i32
// CHECK-NEXT: %c30_i32 = arith.constant 30 : i32
// CHECK-NEXT: %0 = arith.addi %arg0, %c5_i32 overflow<nsw, nuw> : i32
// CHECK-NEXT: %1 = arith.addi %arg0, %c35_i32 overflow<nsw> : i32
// CHECK-NEXT: %2 = arith.addi %arg0, %c25_i32 : i32
// CHECK-NEXT: %3 = arith.subi %c35_i32, %arg0 : i32
// CHECK-NEXT: %4 = arith.addi %arg0, %c-25_i32 : i32
// CHECK-NEXT: %5 = arith.subi %arg0, %c35_i32 : i32
// CHECK-NEXT: %6 = arith.subi %c-25_i32, %arg0 : i32
// CHECK-NEXT: %7 = arith.subi %c25_i32, %arg0 : i32
// CHECK-NEXT: %8 = arith.subi %c35_i32, %arg0 : i32
// CHECK-NEXT: %9 = arith.addi %arg0, %c25_i32 : i32
// CHECK-NEXT: %10 = arith.muli %arg0, %c150_i32 : i32
// CHECK-NEXT: %11 = arith.muli %0, %c30_i32 : i32
// CHECK-NEXT: return %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11 :
func.func @constant_steps(%x: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) {
  %c5 = arith.constant 5 : i32
  %c30 = arith.constant 30 : i32
  %plus = arith.addi %x, %c5 overflow<nsw, nuw> : i32
  %minus = arith.subi %x, %c5 : i32
  %from = arith.subi %c5, %x : i32
  %times = arith.muli %x, %c5 : i32
  %0 = arith.addi %plus, %c30 overflow<nsw> : i32
  %1 = arith.addi %minus, %c30 : i32
  %2 = arith.addi %from, %c30 : i32
  %3 = arith.subi %plus, %c30 overflow<nsw> : i32
  %4 = arith.subi %minus, %c30 : i32
  %5 = arith.subi %from, %c30 : i32
  %6 = arith.subi %c30, %plus : i32
  %7 = arith.subi %c30, %minus : i32
  %8 = arith.subi %c30, %from : i32
  %9 = arith.muli %times, %c30 : i32
  %10 = arith.muli %plus, %c30 : i32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10 : i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32
}

// CHECK-LABEL: func @negated_addend(
// CHECK-NEXT: %c-2_i32 = arith.constant -2 : i32
// CHECK-NEXT: %0 = arith.muli %arg1, %c-2_i32 : i32
// CHECK-NEXT: %1 = arith.subi %arg0, %arg1 : i32
// CHECK-NEXT: %2 = arith.subi %arg0, %arg1 : i32
// CHECK-NEXT: %3 = arith.addi %arg0, %0 : i32
// CHECK-NEXT: return %1, %2, %3 :
func.func @negated_addend(%x: i32, %y: i32) -> (i32, i32, i32) {
  %cm1 = arith.constant -1 : i32
  %cm2 = arith.constant -2 : i32
  %negated = arith.muli %y, %cm1 : i32
  %doubled = arith.muli %y, %cm2 : i32
  %0 = arith.addi %x, %negated : i32
  %1 = arith.addi %negated, %x : i32
  %2 = arith.addi %x, %doubled : i32
  return %0, %1, %2 : i32, i32, i32
}

// CHECK-LABEL: func @unused_extension(
// CHECK-NEXT: %0 = arith.addi %arg0, %arg1 : i32
// CHECK-NEXT: %1 = arith.muli %arg0, %arg1 : i32
// CHECK-NEXT: %2 = arith.xori %0, %1 : i32
// CHECK-NEXT: %low, %high = arith.mului_extended %arg0, %arg1 : i32
// CHECK-NEXT: return %2, %low, %high :
func.func @unused_extension(%x: i32, %y: i32) -> (i32, i32, i32) {
  %sum, %carry = arith.addui_extended %x, %y : i32, i1
  %low, %high = arith.mulsi_extended %x, %y : i32
  %0 = arith.xori %sum, %low : i32
  %1, %2 = arith.mului_extended %x, %y : i32
  return %0, %1, %2 : i32, i32, i32
}

// CHECK-LABEL: func @extended_identities(
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: %0 = arith.cmpi slt, %arg0, %c0_i32 : i32
// CHECK-NEXT: %1 = arith.extsi %0 : i1 to i32
// CHECK-NEXT: return %arg0, %false, %c0_i32, %c0_i32, %arg0, %c0_i32, %arg0, %1 :
func.func @extended_identities(%x: i32) -> (i32, i1, i32, i32, i32, i32, i32, i32) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %0, %1 = arith.addui_extended %x, %c0 : i32, i1
  %2, %3 = arith.mulsi_extended %x, %c0 : i32
  %4, %5 = arith.mului_extended %x, %c1 : i32
  %6, %7 = arith.mulsi_extended %x, %c1 : i32
  return %0, %1, %2, %3, %4, %5, %6, %7 : i32, i1, i32, i32, i32, i32, i32, i32
}

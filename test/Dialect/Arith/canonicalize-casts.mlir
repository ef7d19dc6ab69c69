// RUN: py-opt %s -canonicalize | FileCheck %s

// CHECK-LABEL: func @integer_constants(
// CHECK-NEXT: %c-3_i32 = arith.constant -3 : i32
// CHECK-NEXT: %c65533_i32 = arith.constant 65533 : i32
// CHECK-NEXT: %c-3 = arith.constant -3 : index
// CHECK-NEXT: %c65533 = arith.constant 65533 : index
// CHECK-NEXT: %cst = arith.constant -3.000000e+00 : f16
// CHECK-NEXT: %cst_0 = arith.constant 0x7C00 : f16
// CHECK-NEXT: %cst_1 = arith.constant 0xFFFD : f16
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: return %c-3_i32, %c65533_i32, %c-3, %c65533, %cst, %cst_0, %cst_1, %true :
func.func @integer_constants() -> (i32, i32, index, index, f16, f16, f16, i1) {
  %cm3 = arith.constant -3 : i16
  %extsi = arith.extsi %cm3 : i16 to i32
  %extui = arith.extui %cm3 : i16 to i32
  %index_cast = arith.index_cast %cm3 : i16 to index
  %index_castui = arith.index_castui %cm3 : i16 to index
  %sitofp = arith.sitofp %cm3 : i16 to f16
  %uitofp = arith.uitofp %cm3 : i16 to f16
  %bitcast = arith.bitcast %cm3 : i16 to f16
  %0 = arith.trunci %cm3 : i16 to i1
  return %extsi, %extui, %index_cast, %index_castui, %sitofp, %uitofp, %bitcast, %0 : i32, i32, index, index, f16, f16, f16, i1
}

// CHECK-LABEL: func @float_constants(
// CHECK-NEXT: %cst = arith.constant -2.500000e+00 : f32
// CHECK-NEXT: %cst_0 = arith.constant 1.000000e-01 : f32
// CHECK-NEXT: %cst_1 = arith.constant 0.10000000149011612 : f64
// CHECK-NEXT: %cst_2 = arith.constant -2.500000e+00 : f16
// CHECK-NEXT: %c-2_i8 = arith.constant -2 : i8
// CHECK-NEXT: %0 = arith.truncf %cst_0 : f32 to f16
// CHECK-NEXT: %1 = arith.fptoui %cst : f32 to i8
// CHECK-NEXT: return %cst_1, %cst_2, %c-2_i8, %0, %1 :
func.func @float_constants() -> (f64, f16, i8, f16, i8) {
  %cm2_5 = arith.constant -2.5 : f32
  %c0_1 = arith.constant 0.1 : f32
  %0 = arith.extf %c0_1 : f32 to f64
  %1 = arith.truncf %cm2_5 : f32 to f16
  %2 = arith.fptosi %cm2_5 : f32 to i8
  %3 = arith.truncf %c0_1 : f32 to f16
  %4 = arith.fptoui %cm2_5 : f32 to i8
  return %0, %1, %2, %3, %4 : f64, f16, i8, f16, i8
}

// CHECK-LABEL: func @extensions(
// CHECK-NEXT: %0 = arith.extsi %arg0 : i8 to i16
// CHECK-NEXT: %1 = arith.extsi %arg0 : i8 to i32
// CHECK-NEXT: %2 = arith.extui %arg0 : i8 to i32
// CHECK-NEXT: %3 = arith.index_cast %arg0 : i8 to index
// CHECK-NEXT: %4 = arith.index_castui %arg0 : i8 to index
// CHECK-NEXT: %5 = arith.extui %0 : i16 to i32
// CHECK-NEXT: %6 = arith.index_castui %0 : i16 to index
// CHECK-NEXT: return %1, %2, %3, %4, %5, %6 :
func.func @extensions(%x: i8) -> (i32, i32, index, index, i32, index) {
  %signed = arith.extsi %x : i8 to i16
  %unsigned = arith.extui %x : i8 to i16
  %0 = arith.extsi %signed : i16 to i32
  %1 = arith.extsi %unsigned : i16 to i32
  %2 = arith.index_cast %signed : i16 to index
  %3 = arith.index_castui %unsigned : i16 to index
  %4 = arith.extui %signed : i16 to i32
  %5 = arith.index_castui %signed : i16 to index
  return %0, %1, %2, %3, %4, %5 : i32, i32, index, index, i32, index
}

// CHECK-LABEL: func @truncations(
// CHECK-NEXT: %0 = arith.extsi %arg0 : i16 to i32
// CHECK-NEXT: %1 = arith.trunci %arg0 : i16 to i8
// CHECK-NEXT: %2 = arith.trunci %arg0 : i16 to i1
// CHECK-NEXT: return %0, %arg0, %1, %2 :
func.func @truncations(%x: i16) -> (i32, i16, i8, i1) {
  %wide = arith.extsi %x : i16 to i64
  %0 = arith.trunci %wide : i64 to i32
  %1 = arith.trunci %wide : i64 to i16
  %2 = arith.trunci %wide : i64 to i8
  %3 = arith.trunci %2 : i8 to i1
  return %0, %1, %2, %3 : i32, i16, i8, i1
}

// CHECK-LABEL: func @high_half(
// CHECK-NEXT: %c16_i32 = arith.constant 16 : i32
// CHECK-NEXT: %0 = arith.shrsi %arg0, %c16_i32 : i32
// CHECK-NEXT: %1 = arith.shrui %arg0, %c16_i32 : i32
// CHECK-NEXT: %2 = arith.trunci %1 : i32 to i16
// CHECK-NEXT: %3 = arith.trunci %0 : i32 to i24
// CHECK-NEXT: return %2, %3 :
func.func @high_half(%x: i32) -> (i16, i24) {
  %c16 = arith.constant 16 : i32
  %shifted = arith.shrsi %x, %c16 : i32
  %0 = arith.trunci %shifted : i32 to i16
  %1 = arith.trunci %shifted : i32 to i24
  return %0, %1 : i16, i24
}

// CHECK-LABEL: func @round_trips(
// CHECK-NEXT: %0 = arith.index_cast %arg0 : i32 to index
// CHECK-NEXT: %1 = arith.index_cast %0 : index to i64
// CHECK-NEXT: return %arg0, %arg1, %arg0, %1 :
func.func @round_trips(%i: i32, %n: index) -> (i32, index, i32, i64) {
  %index = arith.index_cast %i : i32 to index
  %long = arith.index_castui %n : index to i64
  %float = arith.bitcast %i : i32 to f32
  %0 = arith.index_cast %index : index to i32
  %1 = arith.index_castui %long : i64 to index
  %2 = arith.bitcast %float : f32 to i32
  %3 = arith.index_cast %index : index to i64
  return %0, %1, %2, %3 : i32, index, i32, i64
}

// CHECK-LABEL: func @float_chains(
// CHECK-NEXT: %0 = arith.truncf %arg0 fastmath<contract> : f32 to f16
// CHECK-NEXT: %1 = arith.sitofp %arg1 : i32 to f64
// CHECK-NEXT: %2 = arith.truncf %arg0 : f32 to f16
// CHECK-NEXT: %3 = arith.sitofp %arg1 : i32 to f32
// CHECK-NEXT: %4 = arith.extf %0 : f16 to f32
// CHECK-NEXT: %5 = arith.truncf %1 downward : f64 to f32
// CHECK-NEXT: return %arg0, %2, %arg0, %3, %4, %5 :
func.func @float_chains(%x: f32, %i: i32) -> (f32, f16, f32, f32, f32, f32) {
  %wide = arith.extf %x : f32 to f64
  %narrow = arith.truncf %x fastmath<contract> : f32 to f16
  %converted = arith.sitofp %i : i32 to f64
  %0 = arith.truncf %wide : f64 to f32
  %1 = arith.truncf %wide : f64 to f16
  %2 = arith.extf %narrow fastmath<contract> : f16 to f32
  %3 = arith.truncf %converted : f64 to f32
  %4 = arith.extf %narrow : f16 to f32
  %5 = arith.truncf %converted downward : f64 to f32
  return %0, %1, %2, %3, %4, %5 : f32, f16, f32, f32, f32, f32
}

// CHECK-LABEL: func @work_before_extending(
// CHECK-NEXT: %0 = arith.extsi %arg0 : i8 to i32
// CHECK-NEXT: %1 = arith.extsi %arg1 : i8 to i32
// CHECK-NEXT: %2 = arith.extui %arg1 : i8 to i32
// CHECK-NEXT: %3 = arith.andi %arg0, %arg1 : i8
// CHECK-NEXT: %4 = arith.extsi %3 : i8 to i32
// CHECK-NEXT: %5 = arith.cmpi ne, %arg0, %arg1 : i8
// CHECK-NEXT: %6 = arith.ori %0, %2 : i32
// CHECK-NEXT: %7 = arith.cmpi slt, %0, %1 : i32
// CHECK-NEXT: return %4, %5, %6, %7 :
func.func @work_before_extending(%x: i8, %y: i8) -> (i32, i1, i32, i1) {
  %a = arith.extsi %x : i8 to i32
  %b = arith.extsi %y : i8 to i32
  %u = arith.extui %y : i8 to i32
  %0 = arith.andi %a, %b : i32
  %1 = arith.cmpi ne, %a, %b : i32
  %2 = arith.ori %a, %u : i32
  %3 = arith.cmpi slt, %a, %b : i32
  return %0, %1, %2, %3 : i32, i1, i32, i1
}

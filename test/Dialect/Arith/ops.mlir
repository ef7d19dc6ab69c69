// RUN: py-opt %s | FileCheck %s
// RUN: py-opt %s -mlir-print-op-generic | py-opt | FileCheck %s

// CHECK-LABEL: func @constants(
// CHECK-NEXT: %c7 = arith.constant 7 : index
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %c18446744073709551616_i128 = arith.constant 18446744073709551616 : i128
// CHECK-NEXT: %cst = arith.constant {tag} 0.699999988 : f32
// CHECK-NEXT: %cst_0 = arith.constant dense<[1, 2]> : tensor<2xui8>
// CHECK-NEXT: %cst_1 = arith.constant dense<1.000000e+00> : vector<[4]xf16>
func.func @constants() {
  %0 = arith.constant 7 : index
  %1 = arith.constant 255 : i8
  %2 = arith.constant true
  %3 = arith.constant 18446744073709551616 : i128
  %4 = arith.constant {tag} 0.7 : f32
  %5 = arith.constant dense<[1, 2]> : tensor<2xui8>
  %6 = arith.constant dense<1.0> : vector<[4]xf16>
  return
}

// CHECK-LABEL: func @integers(
// CHECK-NEXT: %0 = arith.addi %arg0, %arg0 : i32
// CHECK-NEXT: %1 = arith.subi %arg0, %arg0 : i32
// CHECK-NEXT: %2 = arith.muli %arg0, %arg0 : i32
// CHECK-NEXT: %3 = arith.divsi %arg0, %arg0 : i32
// CHECK-NEXT: %4 = arith.divui %arg0, %arg0 : i32
// CHECK-NEXT: %5 = arith.ceildivsi %arg0, %arg0 : i32
// CHECK-NEXT: %6 = arith.ceildivui %arg0, %arg0 : i32
// CHECK-NEXT: %7 = arith.floordivsi %arg0, %arg0 : i32
// CHECK-NEXT: %8 = arith.remsi %arg0, %arg0 : i32
// CHECK-NEXT: %9 = arith.remui %arg0, %arg0 : i32
// CHECK-NEXT: %10 = arith.andi %arg0, %arg0 : i32
// CHECK-NEXT: %11 = arith.ori %arg0, %arg0 : i32
// CHECK-NEXT: %12 = arith.xori %arg0, %arg0 : i32
// CHECK-NEXT: %13 = arith.shli %arg0, %arg0 : i32
// CHECK-NEXT: %14 = arith.shrsi %arg0, %arg0 : i32
// CHECK-NEXT: %15 = arith.shrui %arg0, %arg0 : i32
// CHECK-NEXT: %16 = arith.maxsi %arg0, %arg0 : i32
// CHECK-NEXT: %17 = arith.maxui %arg0, %arg0 : i32
// CHECK-NEXT: %18 = arith.minsi %arg0, %arg0 : i32
// CHECK-NEXT: %19 = arith.minui %arg0, %arg0 : i32
// CHECK-NEXT: %20 = arith.addi %arg1, %arg1 overflow<nsw, nuw> : vector<4xi8>
// CHECK-NEXT: %21 = arith.shli %arg2, %arg2 {tag} : tensor<?xindex>
// CHECK-NEXT: %22 = arith.divsi %arg0, %arg0 exact : i32
// CHECK-NEXT: %sum, %overflow = arith.addui_extended %arg1, %arg1 : vector<4xi8>, vector<4xi1>
// CHECK-NEXT: %low, %high = arith.mulsi_extended %arg0, %arg0 : i32
// CHECK-NEXT: %low_0, %high_1 = arith.mului_extended %arg0, %arg0 : i32
func.func @integers(%a: i32, %v: vector<4xi8>, %t: tensor<?xindex>) {
  %addi = arith.addi %a, %a : i32
  %subi = arith.subi %a, %a : i32
  %muli = arith.muli %a, %a : i32
  %divsi = arith.divsi %a, %a : i32
  %divui = arith.divui %a, %a : i32
  %ceildivsi = arith.ceildivsi %a, %a : i32
  %ceildivui = arith.ceildivui %a, %a : i32
  %floordivsi = arith.floordivsi %a, %a : i32
  %remsi = arith.remsi %a, %a : i32
  %remui = arith.remui %a, %a : i32
  %andi = arith.andi %a, %a : i32
  %ori = arith.ori %a, %a : i32
  %xori = arith.xori %a, %a : i32
  %shli = arith.shli %a, %a : i32
  %shrsi = arith.shrsi %a, %a : i32
  %shrui = arith.shrui %a, %a : i32
  %maxsi = arith.maxsi %a, %a : i32
  %maxui = arith.maxui %a, %a : i32
  %minsi = arith.minsi %a, %a : i32
  %minui = arith.minui %a, %a : i32
  %0 = arith.addi %v, %v overflow<nuw, nsw> : vector<4xi8>
  %1 = arith.shli %t, %t overflow<none> {tag} : tensor<?xindex>
  %2 = arith.divsi %a, %a exact : i32
  %3:2 = arith.addui_extended %v, %v : vector<4xi8>, vector<4xi1>
  %4:2 = arith.mulsi_extended %a, %a : i32
  %5:2 = arith.mului_extended %a, %a : i32
  return
}

// CHECK-LABEL: func @multiples_of_vscale(
// CHECK-NEXT: %vscale = vector.vscale
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %c4_vscale = arith.muli %vscale, %c4 : index
// CHECK-NEXT: %c4_vscale_0 = arith.muli %c4, %vscale : index
// CHECK-NEXT: %0 = arith.muli %vscale, %arg0 : index
func.func @multiples_of_vscale(%n: index) {
  %0 = vector.vscale
  %1 = arith.constant 4 : index
  %2 = arith.muli %0, %1 : index
  %3 = arith.muli %1, %0 : index
  %4 = arith.muli %0, %n : index
  return
}

// CHECK-LABEL: func @floats(
// CHECK-NEXT: %0 = arith.addf %arg0, %arg0 : f32
// CHECK-NEXT: %1 = arith.subf %arg0, %arg0 : f32
// CHECK-NEXT: %2 = arith.mulf %arg0, %arg0 : f32
// CHECK-NEXT: %3 = arith.divf %arg0, %arg0 : f32
// CHECK-NEXT: %4 = arith.remf %arg0, %arg0 : f32
// CHECK-NEXT: %5 = arith.maximumf %arg0, %arg0 : f32
// CHECK-NEXT: %6 = arith.minimumf %arg0, %arg0 : f32
// CHECK-NEXT: %7 = arith.maxnumf %arg0, %arg0 : f32
// CHECK-NEXT: %8 = arith.minnumf %arg0, %arg0 : f32
// CHECK-NEXT: %9 = arith.negf %arg1 fastmath<nnan,ninf> : tensor<*xbf16>
// CHECK-NEXT: %10 = arith.addf %arg0, %arg0 fastmath<fast> : f32
func.func @floats(%a: f32, %t: tensor<*xbf16>) {
  %addf = arith.addf %a, %a : f32
  %subf = arith.subf %a, %a : f32
  %mulf = arith.mulf %a, %a : f32
  %divf = arith.divf %a, %a : f32
  %remf = arith.remf %a, %a : f32
  %maximumf = arith.maximumf %a, %a : f32
  %minimumf = arith.minimumf %a, %a : f32
  %maxnumf = arith.maxnumf %a, %a : f32
  %minnumf = arith.minnumf %a, %a : f32
  %0 = arith.negf %t fastmath<ninf,nnan> : tensor<*xbf16>
  %1 = arith.addf %a, %a fastmath<reassoc,nnan,ninf,nsz,arcp,contract,afn> : f32
  return
}

// CHECK-LABEL: func @casts(
// CHECK-NEXT: %0 = arith.extsi %arg0 : i32 to i64
// CHECK-NEXT: %1 = arith.extui %arg0 : i32 to i64
// CHECK-NEXT: %2 = arith.sitofp %arg0 : i32 to f32
// CHECK-NEXT: %3 = arith.uitofp %arg0 : i32 to f32
// CHECK-NEXT: %4 = arith.bitcast %arg0 : i32 to f32
// CHECK-NEXT: %5 = arith.fptosi %arg1 : f32 to i8
// CHECK-NEXT: %6 = arith.fptoui %arg1 : f32 to i8
// CHECK-NEXT: %7 = arith.trunci %arg0 overflow<nuw> : i32 to i1
// CHECK-NEXT: %8 = arith.extf %arg1 fastmath<none> : f32 to f64
// CHECK-NEXT: %9 = arith.truncf %arg1 toward_zero fastmath<contract> : f32 to f16
// CHECK-NEXT: %10 = arith.index_cast %arg2 : memref<2xi32> to memref<2xindex>
// CHECK-NEXT: %11 = arith.index_castui %arg0 : i32 to index
// CHECK-NEXT: %12 = arith.scaling_extf %arg3, %arg4 : f4E2M1FN, f8E8M0FNU to f32
// CHECK-NEXT: %13 = arith.scaling_truncf %arg1, %arg4 upward : f32, f8E8M0FNU to f4E2M1FN
func.func @casts(%i: i32, %f: f32, %m: memref<2xi32>, %small: f4E2M1FN, %scale: f8E8M0FNU) {
  %extsi = arith.extsi %i : i32 to i64
  %extui = arith.extui %i : i32 to i64
  %sitofp = arith.sitofp %i : i32 to f32
  %uitofp = arith.uitofp %i : i32 to f32
  %bitcast = arith.bitcast %i : i32 to f32
  %fptosi = arith.fptosi %f : f32 to i8
  %fptoui = arith.fptoui %f : f32 to i8
  %0 = arith.trunci %i overflow<nuw> : i32 to i1
  %1 = arith.extf %f fastmath<none> : f32 to f64
  %2 = arith.truncf %f toward_zero fastmath<contract> : f32 to f16
  %3 = arith.index_cast %m : memref<2xi32> to memref<2xindex>
  %4 = arith.index_castui %i : i32 to index
  %5 = arith.scaling_extf %small, %scale : f4E2M1FN, f8E8M0FNU to f32
  %6 = arith.scaling_truncf %f, %scale upward : f32, f8E8M0FNU to f4E2M1FN
  return
}

// CHECK-LABEL: func @choices(
// CHECK-NEXT: %0 = arith.cmpi ule, %arg0, %arg0 : i32
// CHECK-NEXT: %1 = arith.cmpi ne, %arg0, %arg0 : i32
// CHECK-NEXT: %2 = arith.cmpf uno, %arg1, %arg1 fastmath<nsz> : vector<2xf32>
// CHECK-NEXT: %3 = arith.select %0, %arg1, %arg1 {tag} : vector<2xf32>
// CHECK-NEXT: %4 = arith.select %2, %arg1, %arg1 : vector<2xi1>, vector<2xf32>
func.func @choices(%i: i32, %v: vector<2xf32>) {
  %0 = arith.cmpi ule, %i, %i : i32
  %1 = arith.cmpi "ne", %i, %i : i32
  %2 = arith.cmpf uno, %v, %v fastmath<nsz> : vector<2xf32>
  %3 = arith.select %0, %v, %v {tag} : vector<2xf32>
  %4 = arith.select %2, %v, %v : vector<2xi1>, vector<2xf32>
  return
}

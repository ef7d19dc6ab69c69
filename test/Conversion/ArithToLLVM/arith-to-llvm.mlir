// RUN: py-opt %s -convert-arith-to-llvm | FileCheck %s
// CHECK:       module {
// CHECK-LABEL:   func.func @integers(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32) {
// CHECK-NEXT:      %[[ADD:[^ ,:]+]] = llvm.add %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:      %[[SUB:[^ ,:]+]] = llvm.sub %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:      %[[MUL:[^ ,:]+]] = llvm.mul %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:      %[[SDIV:[^ ,:]+]] = llvm.sdiv %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:      %[[UDIV:[^ ,:]+]] = llvm.udiv %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:      %[[SREM:[^ ,:]+]] = llvm.srem %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:      %[[UREM:[^ ,:]+]] = llvm.urem %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:      %[[AND:[^ ,:]+]] = llvm.and %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:      %[[OR:[^ ,:]+]] = llvm.or %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:      %[[XOR:[^ ,:]+]] = llvm.xor %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:      %[[SHL:[^ ,:]+]] = llvm.shl %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:      %[[ASHR:[^ ,:]+]] = llvm.ashr %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:      %[[LSHR:[^ ,:]+]] = llvm.lshr %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:      %[[SMAX:[^ ,:]+]] = llvm.intr.smax(%[[ARG0]], %[[ARG1]]) : (i32, i32) -> i32
// CHECK-NEXT:      %[[UMAX:[^ ,:]+]] = llvm.intr.umax(%[[ARG0]], %[[ARG1]]) : (i32, i32) -> i32
// CHECK-NEXT:      %[[SMIN:[^ ,:]+]] = llvm.intr.smin(%[[ARG0]], %[[ARG1]]) : (i32, i32) -> i32
// CHECK-NEXT:      %[[UMIN:[^ ,:]+]] = llvm.intr.umin(%[[ARG0]], %[[ARG1]]) : (i32, i32) -> i32
// CHECK-NEXT:      %[[ADD_1:[^ ,:]+]] = llvm.add %[[ARG0]], %[[ARG1]] overflow<nsw, nuw> : i32
// CHECK-NEXT:      %[[ASHR_1:[^ ,:]+]] = llvm.ashr exact %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:      %[[ICMP:[^ ,:]+]] = llvm.icmp "ule" %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @integers(%a: i32, %b: i32) {
  %0 = arith.addi %a, %b : i32
  %1 = arith.subi %a, %b : i32
  %2 = arith.muli %a, %b : i32
  %3 = arith.divsi %a, %b : i32
  %4 = arith.divui %a, %b : i32
  %5 = arith.remsi %a, %b : i32
  %6 = arith.remui %a, %b : i32
  %7 = arith.andi %a, %b : i32
  %8 = arith.ori %a, %b : i32
  %9 = arith.xori %a, %b : i32
  %10 = arith.shli %a, %b : i32
  %11 = arith.shrsi %a, %b : i32
  %12 = arith.shrui %a, %b : i32
  %13 = arith.maxsi %a, %b : i32
  %14 = arith.maxui %a, %b : i32
  %15 = arith.minsi %a, %b : i32
  %16 = arith.minui %a, %b : i32
  %17 = arith.addi %a, %b overflow<nsw, nuw> : i32
  %18 = arith.shrsi %a, %b exact : i32
  %19 = arith.cmpi ule, %a, %b : i32
  return
}

// CHECK-LABEL:   func.func @floats(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: f32,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: f32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i1) {
// CHECK-NEXT:      %[[FADD:[^ ,:]+]] = llvm.fadd %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:      %[[FSUB:[^ ,:]+]] = llvm.fsub %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:      %[[FMUL:[^ ,:]+]] = llvm.fmul %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:      %[[FDIV:[^ ,:]+]] = llvm.fdiv %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:      %[[FREM:[^ ,:]+]] = llvm.frem %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:      %[[MAXIMUM:[^ ,:]+]] = llvm.intr.maximum(%[[ARG0]], %[[ARG1]]) : (f32, f32) -> f32
// CHECK-NEXT:      %[[MINIMUM:[^ ,:]+]] = llvm.intr.minimum(%[[ARG0]], %[[ARG1]]) : (f32, f32) -> f32
// CHECK-NEXT:      %[[MAXNUM:[^ ,:]+]] = llvm.intr.maxnum(%[[ARG0]], %[[ARG1]]) : (f32, f32) -> f32
// CHECK-NEXT:      %[[MINNUM:[^ ,:]+]] = llvm.intr.minnum(%[[ARG0]], %[[ARG1]]) : (f32, f32) -> f32
// CHECK-NEXT:      %[[FNEG:[^ ,:]+]] = llvm.fneg %[[ARG0]] {fastmathFlags = #llvm.fastmath<nnan, reassoc>} : f32
// CHECK-NEXT:      %[[FCMP:[^ ,:]+]] = llvm.fcmp "ult" %[[ARG0]], %[[ARG1]] {fastmathFlags = #llvm.fastmath<ninf>} : f32
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = llvm.select %[[ARG2]], %[[ARG0]], %[[ARG1]] : i1, f32
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @floats(%a: f32, %b: f32, %c: i1) {
  %0 = arith.addf %a, %b : f32
  %1 = arith.subf %a, %b : f32
  %2 = arith.mulf %a, %b : f32
  %3 = arith.divf %a, %b : f32
  %4 = arith.remf %a, %b : f32
  %5 = arith.maximumf %a, %b : f32
  %6 = arith.minimumf %a, %b : f32
  %7 = arith.maxnumf %a, %b : f32
  %8 = arith.minnumf %a, %b : f32
  %9 = arith.negf %a fastmath<reassoc,nnan> : f32
  %10 = arith.cmpf ult, %a, %b fastmath<ninf> : f32
  %11 = arith.select %c, %a, %b : f32
  return
}

// CHECK-LABEL:   func.func @casts(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: f32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG3:[^ ,:]+]]: memref<4xi32>) {
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG2]] : index to i64
// CHECK-NEXT:      %[[SEXT:[^ ,:]+]] = llvm.sext %[[ARG0]] : i32 to i64
// CHECK-NEXT:      %[[ZEXT:[^ ,:]+]] = llvm.zext %[[ARG0]] : i32 to i64
// CHECK-NEXT:      %[[trunc:[^ ,:]+]] = llvm.trunc %[[ARG0]] overflow<nsw> : i32 to i8
// CHECK-NEXT:      %[[SITOFP:[^ ,:]+]] = llvm.sitofp %[[ARG0]] : i32 to f32
// CHECK-NEXT:      %[[UITOFP:[^ ,:]+]] = llvm.uitofp %[[ARG0]] : i32 to f32
// CHECK-NEXT:      %[[FPTOSI:[^ ,:]+]] = llvm.fptosi %[[ARG1]] : f32 to i32
// CHECK-NEXT:      %[[FPTOUI:[^ ,:]+]] = llvm.fptoui %[[ARG1]] : f32 to i32
// CHECK-NEXT:      %[[FPEXT:[^ ,:]+]] = llvm.fpext %[[ARG1]] : f32 to f64
// CHECK-NEXT:      %[[fptrunc:[^ ,:]+]] = llvm.fptrunc %[[ARG1]] : f32 to f16
// CHECK-NEXT:      %[[fptrunc_1:[^ ,:]+]] = llvm.intr.experimental.constrained.fptrunc %[[ARG1]] towardzero ignore : f32 to f16
// CHECK-NEXT:      %[[BITCAST:[^ ,:]+]] = llvm.bitcast %[[ARG1]] : f32 to i32
// CHECK-NEXT:      %[[SEXT_1:[^ ,:]+]] = llvm.sext %[[ARG0]] : i32 to i64
// CHECK-NEXT:      %[[ZEXT_1:[^ ,:]+]] = llvm.zext %[[ARG0]] : i32 to i64
// CHECK-NEXT:      %[[trunc_1:[^ ,:]+]] = llvm.trunc %[[UNREALIZED_CONVERSION_CAST]] : i64 to i32
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @casts(%i: i32, %f: f32, %n: index, %m: memref<4xi32>) {
  %0 = arith.extsi %i : i32 to i64
  %1 = arith.extui %i : i32 to i64
  %2 = arith.trunci %i overflow<nsw> : i32 to i8
  %3 = arith.sitofp %i : i32 to f32
  %4 = arith.uitofp %i : i32 to f32
  %5 = arith.fptosi %f : f32 to i32
  %6 = arith.fptoui %f : f32 to i32
  %7 = arith.extf %f : f32 to f64
  %8 = arith.truncf %f : f32 to f16
  %9 = arith.truncf %f toward_zero : f32 to f16
  %10 = arith.bitcast %f : f32 to i32
  %11 = arith.bitcast %m : memref<4xi32> to memref<4xf32>
  %12 = arith.index_cast %i : i32 to index
  %13 = arith.index_castui %i : i32 to index
  %14 = arith.index_cast %n : index to i32
  %15 = arith.index_cast %n : index to i64
  return
}

// CHECK-LABEL:   func.func @expansions(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i16,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i16) {
// CHECK-NEXT:      %[[SEXT:[^ ,:]+]] = llvm.sext %[[ARG0]] : i16 to i32
// CHECK-NEXT:      %[[SEXT_1:[^ ,:]+]] = llvm.sext %[[ARG1]] : i16 to i32
// CHECK-NEXT:      %[[MUL:[^ ,:]+]] = llvm.mul %[[SEXT]], %[[SEXT_1]] : i32
// CHECK-NEXT:      %[[trunc:[^ ,:]+]] = llvm.trunc %[[MUL]] : i32 to i16
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(16 : i32) : i32
// CHECK-NEXT:      %[[LSHR:[^ ,:]+]] = llvm.lshr %[[MUL]], %[[CONSTANT]] : i32
// CHECK-NEXT:      %[[trunc_1:[^ ,:]+]] = llvm.trunc %[[LSHR]] : i32 to i16
// CHECK-NEXT:      %[[ZEXT:[^ ,:]+]] = llvm.zext %[[ARG0]] : i16 to i32
// CHECK-NEXT:      %[[ZEXT_1:[^ ,:]+]] = llvm.zext %[[ARG1]] : i16 to i32
// CHECK-NEXT:      %[[MUL_1:[^ ,:]+]] = llvm.mul %[[ZEXT]], %[[ZEXT_1]] : i32
// CHECK-NEXT:      %[[trunc_2:[^ ,:]+]] = llvm.trunc %[[MUL_1]] : i32 to i16
// CHECK-NEXT:      %[[CONSTANT_1:[^ ,:]+]] = llvm.mlir.constant(16 : i32) : i32
// CHECK-NEXT:      %[[LSHR_1:[^ ,:]+]] = llvm.lshr %[[MUL_1]], %[[CONSTANT_1]] : i32
// CHECK-NEXT:      %[[trunc_3:[^ ,:]+]] = llvm.trunc %[[LSHR_1]] : i32 to i16
// CHECK-NEXT:      %[[CONSTANT_2:[^ ,:]+]] = llvm.mlir.constant(0 : i16) : i16
// CHECK-NEXT:      %[[CONSTANT_3:[^ ,:]+]] = llvm.mlir.constant(1 : i16) : i16
// CHECK-NEXT:      %[[SDIV:[^ ,:]+]] = llvm.sdiv %[[ARG0]], %[[ARG1]] : i16
// CHECK-NEXT:      %[[MUL_2:[^ ,:]+]] = llvm.mul %[[SDIV]], %[[ARG1]] : i16
// CHECK-NEXT:      %[[ICMP:[^ ,:]+]] = llvm.icmp "ne" %[[ARG0]], %[[MUL_2]] : i16
// CHECK-NEXT:      %[[ICMP_1:[^ ,:]+]] = llvm.icmp "slt" %[[ARG0]], %[[CONSTANT_2]] : i16
// CHECK-NEXT:      %[[ICMP_2:[^ ,:]+]] = llvm.icmp "slt" %[[ARG1]], %[[CONSTANT_2]] : i16
// CHECK-NEXT:      %[[ICMP_3:[^ ,:]+]] = llvm.icmp "eq" %[[ICMP_1]], %[[ICMP_2]] : i1
// CHECK-NEXT:      %[[AND:[^ ,:]+]] = llvm.and %[[ICMP]], %[[ICMP_3]] : i1
// CHECK-NEXT:      %[[ADD:[^ ,:]+]] = llvm.add %[[SDIV]], %[[CONSTANT_3]] : i16
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = llvm.select %[[AND]], %[[ADD]], %[[SDIV]] : i1, i16
// CHECK-NEXT:      %[[CONSTANT_4:[^ ,:]+]] = llvm.mlir.constant(0 : i16) : i16
// CHECK-NEXT:      %[[ICMP_4:[^ ,:]+]] = llvm.icmp "eq" %[[ARG0]], %[[CONSTANT_4]] : i16
// CHECK-NEXT:      %[[CONSTANT_5:[^ ,:]+]] = llvm.mlir.constant(1 : i16) : i16
// CHECK-NEXT:      %[[SUB:[^ ,:]+]] = llvm.sub %[[ARG0]], %[[CONSTANT_5]] : i16
// CHECK-NEXT:      %[[UDIV:[^ ,:]+]] = llvm.udiv %[[SUB]], %[[ARG1]] : i16
// CHECK-NEXT:      %[[ADD_1:[^ ,:]+]] = llvm.add %[[UDIV]], %[[CONSTANT_5]] : i16
// CHECK-NEXT:      %[[SELECT_1:[^ ,:]+]] = llvm.select %[[ICMP_4]], %[[CONSTANT_4]], %[[ADD_1]] : i1, i16
// CHECK-NEXT:      %[[SDIV_1:[^ ,:]+]] = llvm.sdiv %[[ARG0]], %[[ARG1]] : i16
// CHECK-NEXT:      %[[MUL_3:[^ ,:]+]] = llvm.mul %[[SDIV_1]], %[[ARG1]] : i16
// CHECK-NEXT:      %[[ICMP_5:[^ ,:]+]] = llvm.icmp "ne" %[[ARG0]], %[[MUL_3]] : i16
// CHECK-NEXT:      %[[CONSTANT_6:[^ ,:]+]] = llvm.mlir.constant(0 : i16) : i16
// CHECK-NEXT:      %[[ICMP_6:[^ ,:]+]] = llvm.icmp "slt" %[[ARG0]], %[[CONSTANT_6]] : i16
// CHECK-NEXT:      %[[ICMP_7:[^ ,:]+]] = llvm.icmp "slt" %[[ARG1]], %[[CONSTANT_6]] : i16
// CHECK-NEXT:      %[[ICMP_8:[^ ,:]+]] = llvm.icmp "ne" %[[ICMP_6]], %[[ICMP_7]] : i1
// CHECK-NEXT:      %[[AND_1:[^ ,:]+]] = llvm.and %[[ICMP_5]], %[[ICMP_8]] : i1
// CHECK-NEXT:      %[[CONSTANT_7:[^ ,:]+]] = llvm.mlir.constant(-1 : i16) : i16
// CHECK-NEXT:      %[[ADD_2:[^ ,:]+]] = llvm.add %[[SDIV_1]], %[[CONSTANT_7]] : i16
// CHECK-NEXT:      %[[SELECT_2:[^ ,:]+]] = llvm.select %[[AND_1]], %[[ADD_2]], %[[SDIV_1]] : i1, i16
// CHECK-NEXT:      %[[OVERFLOW:[^ ,:]+]] = "llvm.intr.uadd.with.overflow"(%[[ARG0]], %[[ARG1]]) : (i16, i16) -> !llvm.struct<(i16, i1)>
// CHECK-NEXT:      %[[EXTRACTVALUE:[^ ,:]+]] = llvm.extractvalue %[[OVERFLOW]][0] : !llvm.struct<(i16, i1)>
// CHECK-NEXT:      %[[EXTRACTVALUE_1:[^ ,:]+]] = llvm.extractvalue %[[OVERFLOW]][1] : !llvm.struct<(i16, i1)>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @expansions(%a: i16, %b: i16) {
  %0:2 = arith.mulsi_extended %a, %b : i16
  %1:2 = arith.mului_extended %a, %b : i16
  %2 = arith.ceildivsi %a, %b : i16
  %3 = arith.ceildivui %a, %b : i16
  %4 = arith.floordivsi %a, %b : i16
  %5:2 = arith.addui_extended %a, %b : i16, i1
  return
}

// CHECK-LABEL:   func.func @vectors(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<2x4xi8>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: vector<f32>) {
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG1]] : vector<f32> to vector<1xf32>
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_1:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG0]] : vector<2x4xi8> to !llvm.array<2 x vector<4xi8>>
// CHECK-NEXT:      %[[POISON:[^ ,:]+]] = llvm.mlir.poison : !llvm.array<2 x vector<4xi8>>
// CHECK-NEXT:      %[[EXTRACTVALUE:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][0] : !llvm.array<2 x vector<4xi8>>
// CHECK-NEXT:      %[[EXTRACTVALUE_1:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][0] : !llvm.array<2 x vector<4xi8>>
// CHECK-NEXT:      %[[MUL:[^ ,:]+]] = llvm.mul %[[EXTRACTVALUE]], %[[EXTRACTVALUE_1]] : vector<4xi8>
// CHECK-NEXT:      %[[INSERTVALUE:[^ ,:]+]] = llvm.insertvalue %[[MUL]], %[[POISON]][0] : !llvm.array<2 x vector<4xi8>>
// CHECK-NEXT:      %[[EXTRACTVALUE_2:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][1] : !llvm.array<2 x vector<4xi8>>
// CHECK-NEXT:      %[[EXTRACTVALUE_3:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][1] : !llvm.array<2 x vector<4xi8>>
// CHECK-NEXT:      %[[MUL_1:[^ ,:]+]] = llvm.mul %[[EXTRACTVALUE_2]], %[[EXTRACTVALUE_3]] : vector<4xi8>
// CHECK-NEXT:      %[[INSERTVALUE_1:[^ ,:]+]] = llvm.insertvalue %[[MUL_1]], %[[INSERTVALUE]][1] : !llvm.array<2 x vector<4xi8>>
// CHECK-NEXT:      %[[FNEG:[^ ,:]+]] = llvm.fneg %[[UNREALIZED_CONVERSION_CAST]] : vector<1xf32>
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(dense<3> : vector<2x2xindex>) : !llvm.array<2 x vector<2xi64>>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @vectors(%a: vector<2x4xi8>, %z: vector<f32>) {
  %0 = arith.muli %a, %a : vector<2x4xi8>
  %1 = arith.negf %z : vector<f32>
  %2 = arith.constant dense<3> : vector<2x2xindex>
  return
}

// CHECK-LABEL:   func.func @not_converted(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<4xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: f8E5M2,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: vector<2x2xi8>,
// CHECK-SAME:        %[[ARG3:[^ ,:]+]]: vector<[2]x2xf32>) {
// CHECK-NEXT:      %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG0]], %[[ARG0]] : tensor<4xi32>
// CHECK-NEXT:      %[[CEILDIVSI:[^ ,:]+]] = arith.ceildivsi %[[ARG0]], %[[ADDI]] : tensor<4xi32>
// CHECK-NEXT:      %[[MULF:[^ ,:]+]] = arith.mulf %[[ARG1]], %[[ARG1]] : f8E5M2
// CHECK-NEXT:      %[[LOW:[^ ,:]+]], %[[HIGH:[^ ,:]+]] = arith.mului_extended %[[ARG2]], %[[ARG2]] : vector<2x2xi8>
// CHECK-NEXT:      %[[NEGF:[^ ,:]+]] = arith.negf %[[ARG3]] : vector<[2]x2xf32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @not_converted(%t: tensor<4xi32>, %e: f8E5M2, %v: vector<2x2xi8>, %s: vector<[2]x2xf32>) {
  %0 = arith.addi %t, %t : tensor<4xi32>
  %1 = arith.ceildivsi %t, %0 : tensor<4xi32>
  %2 = arith.mulf %e, %e : f8E5M2
  %3:2 = arith.mului_extended %v, %v : vector<2x2xi8>
  %4 = arith.negf %s : vector<[2]x2xf32>
  return
}

// RUN: py-opt %s -convert-index-to-llvm=index-bitwidth=32 | FileCheck %s
// CHECK:       module {
// CHECK-LABEL:   func.func @f(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i16) {
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i32
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_1:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG0]] : index to i32
// CHECK-NEXT:      %[[ADD:[^ ,:]+]] = llvm.add %[[UNREALIZED_CONVERSION_CAST_1]], %[[UNREALIZED_CONVERSION_CAST]] : i32
// CHECK-NEXT:      %[[SUB:[^ ,:]+]] = llvm.sub %[[UNREALIZED_CONVERSION_CAST_1]], %[[UNREALIZED_CONVERSION_CAST]] : i32
// CHECK-NEXT:      %[[MUL:[^ ,:]+]] = llvm.mul %[[UNREALIZED_CONVERSION_CAST_1]], %[[UNREALIZED_CONVERSION_CAST]] : i32
// CHECK-NEXT:      %[[SDIV:[^ ,:]+]] = llvm.sdiv %[[UNREALIZED_CONVERSION_CAST_1]], %[[UNREALIZED_CONVERSION_CAST]] : i32
// CHECK-NEXT:      %[[UDIV:[^ ,:]+]] = llvm.udiv %[[UNREALIZED_CONVERSION_CAST_1]], %[[UNREALIZED_CONVERSION_CAST]] : i32
// CHECK-NEXT:      %[[SREM:[^ ,:]+]] = llvm.srem %[[UNREALIZED_CONVERSION_CAST_1]], %[[UNREALIZED_CONVERSION_CAST]] : i32
// CHECK-NEXT:      %[[UREM:[^ ,:]+]] = llvm.urem %[[UNREALIZED_CONVERSION_CAST_1]], %[[UNREALIZED_CONVERSION_CAST]] : i32
// CHECK-NEXT:      %[[SMAX:[^ ,:]+]] = llvm.intr.smax(%[[UNREALIZED_CONVERSION_CAST_1]], %[[UNREALIZED_CONVERSION_CAST]]) : (i32, i32) -> i32
// CHECK-NEXT:      %[[UMAX:[^ ,:]+]] = llvm.intr.umax(%[[UNREALIZED_CONVERSION_CAST_1]], %[[UNREALIZED_CONVERSION_CAST]]) : (i32, i32) -> i32
// CHECK-NEXT:      %[[SMIN:[^ ,:]+]] = llvm.intr.smin(%[[UNREALIZED_CONVERSION_CAST_1]], %[[UNREALIZED_CONVERSION_CAST]]) : (i32, i32) -> i32
// CHECK-NEXT:      %[[UMIN:[^ ,:]+]] = llvm.intr.umin(%[[UNREALIZED_CONVERSION_CAST_1]], %[[UNREALIZED_CONVERSION_CAST]]) : (i32, i32) -> i32
// CHECK-NEXT:      %[[SHL:[^ ,:]+]] = llvm.shl %[[UNREALIZED_CONVERSION_CAST_1]], %[[UNREALIZED_CONVERSION_CAST]] : i32
// CHECK-NEXT:      %[[ASHR:[^ ,:]+]] = llvm.ashr %[[UNREALIZED_CONVERSION_CAST_1]], %[[UNREALIZED_CONVERSION_CAST]] : i32
// CHECK-NEXT:      %[[LSHR:[^ ,:]+]] = llvm.lshr %[[UNREALIZED_CONVERSION_CAST_1]], %[[UNREALIZED_CONVERSION_CAST]] : i32
// CHECK-NEXT:      %[[AND:[^ ,:]+]] = llvm.and %[[UNREALIZED_CONVERSION_CAST_1]], %[[UNREALIZED_CONVERSION_CAST]] : i32
// CHECK-NEXT:      %[[OR:[^ ,:]+]] = llvm.or %[[UNREALIZED_CONVERSION_CAST_1]], %[[UNREALIZED_CONVERSION_CAST]] : i32
// CHECK-NEXT:      %[[XOR:[^ ,:]+]] = llvm.xor %[[UNREALIZED_CONVERSION_CAST_1]], %[[UNREALIZED_CONVERSION_CAST]] : i32
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:      %[[CONSTANT_1:[^ ,:]+]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:      %[[SUB_1:[^ ,:]+]] = llvm.sub %[[UNREALIZED_CONVERSION_CAST_1]], %[[CONSTANT_1]] : i32
// CHECK-NEXT:      %[[UDIV_1:[^ ,:]+]] = llvm.udiv %[[SUB_1]], %[[UNREALIZED_CONVERSION_CAST]] : i32
// CHECK-NEXT:      %[[ADD_1:[^ ,:]+]] = llvm.add %[[UDIV_1]], %[[CONSTANT_1]] : i32
// CHECK-NEXT:      %[[ICMP:[^ ,:]+]] = llvm.icmp "eq" %[[UNREALIZED_CONVERSION_CAST_1]], %[[CONSTANT]] : i32
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = llvm.select %[[ICMP]], %[[CONSTANT]], %[[ADD_1]] : i1, i32
// CHECK-NEXT:      %[[ICMP_1:[^ ,:]+]] = llvm.icmp "ugt" %[[UNREALIZED_CONVERSION_CAST_1]], %[[UNREALIZED_CONVERSION_CAST]] : i32
// CHECK-NEXT:      %[[CONSTANT_2:[^ ,:]+]] = llvm.mlir.constant(32 : i32) : i32
// CHECK-NEXT:      %[[CONSTANT_3:[^ ,:]+]] = llvm.mlir.constant(-7 : i32) : i32
// CHECK-NEXT:      %[[CONSTANT_4:[^ ,:]+]] = llvm.mlir.constant(false) : i1
// CHECK-NEXT:      %[[SEXT:[^ ,:]+]] = llvm.sext %[[ARG2]] : i16 to i32
// CHECK-NEXT:      %[[ZEXT:[^ ,:]+]] = llvm.zext %[[ARG2]] : i16 to i32
// CHECK-NEXT:      %[[trunc:[^ ,:]+]] = llvm.trunc %[[UNREALIZED_CONVERSION_CAST_1]] : i32 to i16
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @f(%a: index, %b: index, %i: i16) {
  %0 = index.add %a, %b
  %1 = index.sub %a, %b
  %2 = index.mul %a, %b
  %3 = index.divs %a, %b
  %4 = index.divu %a, %b
  %5 = index.rems %a, %b
  %6 = index.remu %a, %b
  %7 = index.maxs %a, %b
  %8 = index.maxu %a, %b
  %9 = index.mins %a, %b
  %10 = index.minu %a, %b
  %11 = index.shl %a, %b
  %12 = index.shrs %a, %b
  %13 = index.shru %a, %b
  %14 = index.and %a, %b
  %15 = index.or %a, %b
  %16 = index.xor %a, %b
  %17 = index.ceildivu %a, %b
  %18 = index.cmp ugt(%a, %b)
  %19 = index.sizeof
  %20 = index.constant -7
  %21 = index.bool.constant false
  %22 = index.casts %i : i16 to index
  %23 = index.castu %i : i16 to index
  %24 = index.casts %a : index to i16
  %25 = index.castu %a : index to i32
  return
}

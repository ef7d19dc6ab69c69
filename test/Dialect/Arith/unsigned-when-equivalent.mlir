// RUN: py-opt %s -arith-unsigned-when-equivalent | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @non_negative_operands(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i8,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32) -> (i32, i1, i32) {
// CHECK-NEXT:      %[[EXTUI:[^ ,:]+]] = arith.extui %[[ARG0]] : i8 to i32
// CHECK-NEXT:      %[[C3_I32:[^ ,:]+]] = arith.constant 3 : i32
// CHECK-NEXT:      %[[DIVUI:[^ ,:]+]] = arith.divui %[[EXTUI]], %[[C3_I32]] : i32
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi ugt, %[[EXTUI]], %[[C3_I32]] : i32
// CHECK-NEXT:      %[[DIVSI:[^ ,:]+]] = arith.divsi %[[ARG1]], %[[C3_I32]] : i32
// CHECK-NEXT:      return %[[DIVUI]], %[[CMPI]], %[[DIVSI]] : i32, i1, i32
// CHECK-NEXT:    }
func.func @non_negative_operands(%x: i8, %y: i32) -> (i32, i1, i32) {
  %wide = arith.extui %x : i8 to i32
  %c3 = arith.constant 3 : i32
  %a = arith.floordivsi %wide, %c3 : i32
  %b = arith.cmpi sgt, %wide, %c3 : i32
  %signed = arith.divsi %y, %c3 : i32
  return %a, %b, %signed : i32, i1, i32
}
// mlir-opt reads the bounds of an unsigned loop as signed.
// CHECK-LABEL:   func.func @unsigned_loop(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i16) {
// CHECK-NEXT:      %[[C1_I16:[^ ,:]+]] = arith.constant 1 : i16
// CHECK-NEXT:      scf.for unsigned %[[ARG1:[^ ,:]+]] = %[[C1_I16]] to %[[ARG0]] step %[[C1_I16]]  : i16 {
// CHECK-NEXT:        %[[EXTSI:[^ ,:]+]] = arith.extsi %[[ARG1]] : i16 to i64
// CHECK-NEXT:        vector.print %[[EXTSI]] : i64
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @unsigned_loop(%n: i16) {
  %c1 = arith.constant 1 : i16
  scf.for unsigned %i = %c1 to %n step %c1 : i16 {
    %wide = arith.extsi %i : i16 to i64
    vector.print %wide : i64
  }
  return
}
// CHECK-LABEL:   func.func @thread_ids(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C8:[^ ,:]+]] = arith.constant 8 : index
// CHECK-NEXT:      gpu.launch blocks(%[[ARG1:[^ ,:]+]], %[[ARG2:[^ ,:]+]], %[[ARG3:[^ ,:]+]]) in (%[[ARG7:[^ ,:]+]] = %[[ARG0]], %[[ARG8:[^ ,:]+]] = %[[ARG0]], %[[ARG9:[^ ,:]+]] = %[[ARG0]]) threads(%[[ARG4:[^ ,:]+]], %[[ARG5:[^ ,:]+]], %[[ARG6:[^ ,:]+]]) in (%[[ARG10:[^ ,:]+]] = %[[C8]], %[[ARG11:[^ ,:]+]] = %[[C8]], %[[ARG12:[^ ,:]+]] = %[[C8]]) {
// CHECK-NEXT:        %[[THREAD_ID_Y:[^ ,:]+]] = gpu.thread_id  y
// CHECK-NEXT:        %[[REMUI:[^ ,:]+]] = arith.remui %[[THREAD_ID_Y]], %[[C8]] : index
// CHECK-NEXT:        %[[DIVUI:[^ ,:]+]] = arith.divui %[[ARG1]], %[[C8]] : index
// CHECK-NEXT:        gpu.terminator
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @thread_ids(%n: index) {
  %c8 = arith.constant 8 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %c8, %sy = %c8, %sz = %c8) {
    %id = gpu.thread_id y
    %r = arith.remsi %id, %c8 : index
    %q = arith.divsi %bx, %c8 : index
    gpu.terminator
  }
  return
}

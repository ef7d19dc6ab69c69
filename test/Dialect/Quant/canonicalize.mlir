// RUN: py-opt %s -canonicalize | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @requantize(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: !quant.uniform<i8:f32, 5.000000e-01>) -> !quant.uniform<i8:f32, 5.000000e-01> {
// CHECK-NEXT:      return %[[ARG0]] : !quant.uniform<i8:f32, 5.000000e-01>
// CHECK-NEXT:    }
func.func @requantize(%x: !quant.uniform<i8:f32, 0.5>) -> !quant.uniform<i8:f32, 0.5> {
  %0 = quant.dcast %x : !quant.uniform<i8:f32, 0.5> to f32
  %1 = quant.qcast %0 : f32 to !quant.uniform<i8:f32, 0.5>
  return %1 : !quant.uniform<i8:f32, 0.5>
}

// CHECK-LABEL:   func.func @other_scale_is_kept(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: !quant.uniform<i8:f32, 5.000000e-01>) -> !quant.uniform<i8:f32, 2.000000e+00> {
// CHECK-NEXT:      %[[DCAST:[^ ,:]+]] = quant.dcast %[[ARG0]] : !quant.uniform<i8:f32, 5.000000e-01> to f32
// CHECK-NEXT:      %[[QCAST:[^ ,:]+]] = quant.qcast %[[DCAST]] : f32 to !quant.uniform<i8:f32, 2.000000e+00>
// CHECK-NEXT:      return %[[QCAST]] : !quant.uniform<i8:f32, 2.000000e+00>
// CHECK-NEXT:    }
func.func @other_scale_is_kept(%x: !quant.uniform<i8:f32, 0.5>) -> !quant.uniform<i8:f32, 2.0> {
  %0 = quant.dcast %x : !quant.uniform<i8:f32, 0.5> to f32
  %1 = quant.qcast %0 : f32 to !quant.uniform<i8:f32, 2.0>
  return %1 : !quant.uniform<i8:f32, 2.0>
}

// CHECK-LABEL:   func.func @storage_round_trip(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:      return %[[ARG0]] : i8
// CHECK-NEXT:    }
func.func @storage_round_trip(%x: i8) -> i8 {
  %0 = quant.scast %x : i8 to !quant.uniform<i8:f32, 0.5>
  %1 = quant.scast %0 : !quant.uniform<i8:f32, 0.5> to i8
  return %1 : i8
}

// CHECK-LABEL:   func.func @rounding_is_kept(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: f32) -> f32 {
// CHECK-NEXT:      %[[QCAST:[^ ,:]+]] = quant.qcast %[[ARG0]] : f32 to !quant.uniform<i8:f32, 5.000000e-01>
// CHECK-NEXT:      %[[DCAST:[^ ,:]+]] = quant.dcast %[[QCAST]] : !quant.uniform<i8:f32, 5.000000e-01> to f32
// CHECK-NEXT:      return %[[DCAST]] : f32
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @rounding_is_kept(%x: f32) -> f32 {
  %0 = quant.qcast %x : f32 to !quant.uniform<i8:f32, 0.5>
  %1 = quant.dcast %0 : !quant.uniform<i8:f32, 0.5> to f32
  return %1 : f32
}

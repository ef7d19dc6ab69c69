// RUN: py-opt %s | FileCheck %s
// RUN: py-opt %s -mlir-print-op-generic | py-opt | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func private @types(
// CHECK-SAME:        !quant.any<u4>, !quant.any<i8<-127:127>:f16>, !quant.calibrated<f32<-1.000000e+00:2.500000e+00>>, !quant.uniform<u8:bf16, 1.000000e-01:-3>, !quant.uniform<i8:f32:1, {5.000000e-01,2.500000e-01}>, !quant.uniform<i8:f32:{1:2}, {{\{\{}}5.000000e-01, 2.500000e-01}}>)
func.func private @types(!quant.any<u4>, !quant.any<i8<-127:127>:f16>, !quant.calibrated<f32<-1.0:2.5>>, !quant.uniform<ui8:bf16, 0.1:-3>, !quant.uniform<i8:f32:1, {0.5, 0.25}>, !quant.uniform<i8:f32:{1:2}, {{0.5, 0.25}}>)

// CHECK-LABEL:   func.func @casts(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<3x2xf32>) -> (tensor<3x2xf32>, tensor<3x2xi8>) {
// CHECK-NEXT:      %[[QCAST:[^ ,:]+]] = quant.qcast %[[ARG0]] : tensor<3x2xf32> to tensor<3x2x!quant.uniform<i8:f32:1, {5.000000e-01,2.500000e-01}>>
// CHECK-NEXT:      %[[DCAST:[^ ,:]+]] = quant.dcast %[[QCAST]] : tensor<3x2x!quant.uniform<i8:f32:1, {5.000000e-01,2.500000e-01}>> to tensor<3x2xf32>
// CHECK-NEXT:      %[[SCAST:[^ ,:]+]] = quant.scast %[[QCAST]] : tensor<3x2x!quant.uniform<i8:f32:1, {5.000000e-01,2.500000e-01}>> to tensor<3x2xi8>
// CHECK-NEXT:      return %[[DCAST]], %[[SCAST]] : tensor<3x2xf32>, tensor<3x2xi8>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @casts(%x: tensor<3x2xf32>) -> (tensor<3x2xf32>, tensor<3x2xi8>) {
  %0 = quant.qcast %x : tensor<3x2xf32> to tensor<3x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>
  %1 = quant.dcast %0 : tensor<3x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>> to tensor<3x2xf32>
  %2 = quant.scast %0 : tensor<3x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>> to tensor<3x2xi8>
  return %1, %2 : tensor<3x2xf32>, tensor<3x2xi8>
}

// RUN: py-opt %s -linalg-decompose-winograd | FileCheck %s

// CHECK-LABEL: func @double_precision(
//       CHECK: arith.constant dense<{{.+}}-0.33333333333333331{{.+}}0.083333333333333329{{.+}}> : tensor<6x3xf64>
func.func @double_precision(%in: tensor<7x3x3x2xf64>, %out: tensor<6x6x2x7xf64>) -> tensor<6x6x2x7xf64> {
  %0 = linalg.winograd_filter_transform fmr(F_4_3) ins(%in : tensor<7x3x3x2xf64>) outs(%out : tensor<6x6x2x7xf64>) -> tensor<6x6x2x7xf64>
  return %0 : tensor<6x6x2x7xf64>
}

// CHECK-LABEL: func @dynamic_sizes(
//       CHECK: %[[ROWS:.+]] = tensor.dim %arg1, %c2
//  CHECK-NEXT: %[[CHANNELS:.+]] = tensor.dim %arg1, %c5
//  CHECK-NEXT: scf.for %{{.+}} = %c0 to %[[ROWS]]
//  CHECK-NEXT: scf.for %{{.+}} = %c0 to %c3
//  CHECK-NEXT: scf.for %{{.+}} = %c0 to %c4
//  CHECK-NEXT: scf.for %{{.+}} = %c0 to %[[CHANNELS]]
func.func @dynamic_sizes(%in: tensor<4x?x14x?xf32>, %out: tensor<6x6x?x3x4x?xf32>) -> tensor<6x6x?x3x4x?xf32> {
  %0 = linalg.winograd_input_transform fmr(F_4_3) ins(%in : tensor<4x?x14x?xf32>) outs(%out : tensor<6x6x?x3x4x?xf32>) -> tensor<6x6x?x3x4x?xf32>
  return %0 : tensor<6x6x?x3x4x?xf32>
}

// CHECK-LABEL: func @integer(
//  CHECK-NEXT: linalg.winograd_filter_transform
func.func @integer(%in: tensor<7x3x3x2xi32>, %out: tensor<6x6x2x7xi32>) -> tensor<6x6x2x7xi32> {
  %0 = linalg.winograd_filter_transform fmr(F_4_3) ins(%in : tensor<7x3x3x2xi32>) outs(%out : tensor<6x6x2x7xi32>) -> tensor<6x6x2x7xi32>
  return %0 : tensor<6x6x2x7xi32>
}

// RUN: py-opt %s -linalg-decompose-winograd -split-input-file | FileCheck %s
// RUN: py-opt %s -test-linalg-transform-patterns=test-decompose-winograd-ops -split-input-file | FileCheck %s

// CHECK-LABEL: func @filter(
//   CHECK-DAG: %[[G:.+]] = arith.constant dense<{{.+}}-0.333333343{{.+}}> : tensor<6x3xf32>
//   CHECK-DAG: %[[GT:.+]] = arith.constant dense<{{.+}}> : tensor<3x6xf32>
//       CHECK: scf.for %[[F:.+]] = %c0 to %c7 step %c1 iter_args({{.+}} = %arg1)
//  CHECK-NEXT: scf.for %[[C:.+]] = %c0 to %c2 step %c1
//  CHECK-NEXT: %[[TILE:.+]] = tensor.extract_slice %arg0[%[[F]], %c0, %c0, %[[C]]] [1, 3, 3, 1]
//       CHECK: %[[LEFT:.+]] = linalg.matmul ins(%[[G]], %[[TILE]] :
//       CHECK: %[[BOTH:.+]] = linalg.matmul ins(%[[LEFT]], %[[GT]] :
//  CHECK-NEXT: tensor.insert_slice %[[BOTH]] into %{{.+}}[%c0, %c0, %[[C]], %[[F]]] [6, 6, 1, 1]
func.func @filter(%in: tensor<7x3x3x2xf32>, %out: tensor<6x6x2x7xf32>) -> tensor<6x6x2x7xf32> {
  %0 = linalg.winograd_filter_transform fmr(F_4_3) ins(%in : tensor<7x3x3x2xf32>) outs(%out : tensor<6x6x2x7xf32>) -> tensor<6x6x2x7xf32>
  return %0 : tensor<6x6x2x7xf32>
}

// -----

// CHECK: #map = affine_map<(d0) -> (d0 * 2)>
// CHECK-LABEL: func @input(
//       CHECK: scf.for %[[ROW:.+]] = %c0 to %c2
//  CHECK-NEXT: scf.for %[[COLUMN:.+]] = %c0 to %c3
//  CHECK-NEXT: scf.for %[[N:.+]] = %c0 to %c4
//  CHECK-NEXT: scf.for %[[C:.+]] = %c0 to %c5
//  CHECK-NEXT: %[[TOP:.+]] = affine.apply #map(%[[ROW]])
//  CHECK-NEXT: %[[LEFT:.+]] = affine.apply #map(%[[COLUMN]])
//  CHECK-NEXT: tensor.extract_slice %arg0[%[[N]], %[[TOP]], %[[LEFT]], %[[C]]] [1, 6, 6, 1]
//       CHECK: tensor.insert_slice {{.+}}[0, 0, %[[ROW]], %[[COLUMN]], %[[N]], %[[C]]] [6, 6, 1, 1, 1, 1]
func.func @input(%in: tensor<4x8x10x5xf32>, %out: tensor<6x6x2x3x4x5xf32>) -> tensor<6x6x2x3x4x5xf32> {
  %0 = linalg.winograd_input_transform fmr(F_2_5) ins(%in : tensor<4x8x10x5xf32>) outs(%out : tensor<6x6x2x3x4x5xf32>) -> tensor<6x6x2x3x4x5xf32>
  return %0 : tensor<6x6x2x3x4x5xf32>
}

// -----

// CHECK-LABEL: func @output_is_scaled_and_added(
//       CHECK: %[[SCALE:.+]] = arith.constant 1.024000e+03 : f32
//       CHECK: %[[OLD:.+]] = tensor.extract_slice {{.+}} to tensor<4x4xf32>
//       CHECK: linalg.generic {{.+}} ins(%[[SCALE]], {{.+}}) outs(%[[OLD]] :
//       CHECK: arith.mulf
//  CHECK-NEXT: arith.addf
func.func @output_is_scaled_and_added(%in: tensor<6x6x2x1x1x3xf32>, %out: tensor<1x8x4x3xf32>) -> tensor<1x8x4x3xf32> {
  %0 = linalg.winograd_output_transform fmr(F_4_3) ins(%in : tensor<6x6x2x1x1x3xf32>) outs(%out : tensor<1x8x4x3xf32>) -> tensor<1x8x4x3xf32>
  return %0 : tensor<1x8x4x3xf32>
}

// -----

// CHECK-LABEL: func @output_without_scale(
//       CHECK: %[[OLD:.+]] = tensor.extract_slice {{.+}} to tensor<2x2xf32>
//       CHECK: linalg.matmul
//       CHECK: %[[NEW:.+]] = linalg.matmul {{.+}} outs(%[[OLD]] :
//  CHECK-NEXT: tensor.insert_slice %[[NEW]]
func.func @output_without_scale(%in: tensor<4x4x2x1x1x3xf32>, %out: tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32> {
  %0 = linalg.winograd_output_transform fmr(F_2_3) ins(%in : tensor<4x4x2x1x1x3xf32>) outs(%out : tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  return %0 : tensor<1x4x2x3xf32>
}

// -----

// CHECK-LABEL: func @one_axis(
//       CHECK: arith.constant 3.200000e+01 : f32
//       CHECK: linalg.matmul ins({{.+}} : tensor<1x6xf32>, tensor<6x4xf32>)
//   CHECK-NOT: linalg.matmul
//       CHECK: return
func.func @one_axis(%in: tensor<1x6x5x2x1x3xf32>, %out: tensor<1x5x8x3xf32>) -> tensor<1x5x8x3xf32> {
  %0 = linalg.winograd_output_transform fmr(F_4_3) ins(%in : tensor<1x6x5x2x1x3xf32>) outs(%out : tensor<1x5x8x3xf32>) -> tensor<1x5x8x3xf32>
  return %0 : tensor<1x5x8x3xf32>
}

// -----

// CHECK-LABEL: func @one_axis_without_scale(
//   CHECK-NOT: linalg.fill
//       CHECK: linalg.matmul ins({{.+}} : tensor<2x4xf32>, tensor<4x1xf32>)
func.func @one_axis_without_scale(%in: tensor<4x1x2x5x1x3xf32>, %out: tensor<1x4x5x3xf32>) -> tensor<1x4x5x3xf32> {
  %0 = linalg.winograd_output_transform fmr(F_2_3) ins(%in : tensor<4x1x2x5x1x3xf32>) outs(%out : tensor<1x4x5x3xf32>) -> tensor<1x4x5x3xf32>
  return %0 : tensor<1x4x5x3xf32>
}

// -----

// CHECK-LABEL: func @unused(
//  CHECK-NEXT: return
func.func @unused(%in: tensor<7x3x3x2xf32>, %out: tensor<6x6x2x7xf32>) {
  %0 = linalg.winograd_filter_transform fmr(F_4_3) ins(%in : tensor<7x3x3x2xf32>) outs(%out : tensor<6x6x2x7xf32>) -> tensor<6x6x2x7xf32>
  return
}

// -----

// CHECK-LABEL: func @uniform_filter(
//       CHECK: arith.constant dense<2.000000e+00> : tensor<3x3xf32>
//   CHECK-NOT: tensor.extract_slice
//       CHECK: return
func.func @uniform_filter(%out: tensor<6x6x2x7xf32>) -> tensor<6x6x2x7xf32> {
  %in = arith.constant dense<2.0> : tensor<7x3x3x2xf32>
  %0 = linalg.winograd_filter_transform fmr(F_4_3) ins(%in : tensor<7x3x3x2xf32>) outs(%out : tensor<6x6x2x7xf32>) -> tensor<6x6x2x7xf32>
  return %0 : tensor<6x6x2x7xf32>
}

// RUN: py-opt %s -linalg-morph-ops=named-to-category -mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: func @elementwise(
// CHECK-NEXT: %0 = linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%arg0 : {{.*}}) outs(%arg0 : {{.*}}) -> tensor<4xf32>
// CHECK-NEXT: %1 = linalg.elementwise kind=#linalg.elementwise_kind<sub> indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>, affine_map<(d0) -> (d0)>] ins(%arg0, %arg1 : {{.*}}) outs(%arg0 : {{.*}}) -> tensor<4xf32>
// CHECK-NEXT: return %0, %1 :
func.func @elementwise(%a: tensor<4xf32>, %s: f32) -> (tensor<4xf32>, tensor<4xf32>) {
  %0 = linalg.exp ins(%a : tensor<4xf32>) outs(%a : tensor<4xf32>) -> tensor<4xf32>
  %1 = linalg.sub ins(%a, %s : tensor<4xf32>, f32) outs(%a : tensor<4xf32>) -> tensor<4xf32>
  return %0, %1 : tensor<4xf32>, tensor<4xf32>
}

// CHECK-LABEL: func @no_category(
// CHECK-NEXT: %0 = linalg.max ins(%arg0, %arg1 : {{.*}}) outs(%arg0 : {{.*}}) -> tensor<4xf32>
// CHECK-NEXT: %1 = linalg.copy ins(%arg0 : tensor<4xf32>) outs(%arg1 : tensor<4xf32>) -> tensor<4xf32>
// CHECK-NEXT: return %0, %1 :
func.func @no_category(%a: tensor<4xf32>, %b: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %0 = linalg.max ins(%a, %b : tensor<4xf32>, tensor<4xf32>) outs(%a : tensor<4xf32>) -> tensor<4xf32>
  %1 = linalg.copy ins(%a : tensor<4xf32>) outs(%b : tensor<4xf32>) -> tensor<4xf32>
  return %0, %1 : tensor<4xf32>, tensor<4xf32>
}

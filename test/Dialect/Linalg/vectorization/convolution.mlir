// RUN: py-opt %s -split-input-file -transform-interpreter --verify-semantics | FileCheck %s

// CHECK-LABEL: func @without_channels(
// CHECK-COUNT-3: vector.outerproduct
func.func @without_channels(%a: tensor<6xi8>, %b: tensor<3xi8>, %init: tensor<4xi32>) -> tensor<4xi32> {
  %0 = linalg.conv_1d
      ins(%a, %b : tensor<6xi8>, tensor<3xi8>) outs(%init : tensor<4xi32>) -> tensor<4xi32>
  return %0 : tensor<4xi32>
}

// CHECK-LABEL: func @strided(
// CHECK: transfer_read {{.*}} vector<1x6x2xi32>
// CHECK-COUNT-4: vector.contract
func.func @strided(%a: tensor<1x8x2xi32>, %b: tensor<2x2x3xi32>, %init: tensor<1x2x3xi32>) -> tensor<1x2x3xi32> {
  %0 = linalg.conv_1d_nwc_wcf {strides = dense<3> : tensor<1xi64>, dilations = dense<2> : tensor<1xi64>}
      ins(%a, %b : tensor<1x8x2xi32>, tensor<2x2x3xi32>) outs(%init : tensor<1x2x3xi32>) -> tensor<1x2x3xi32>
  return %0 : tensor<1x2x3xi32>
}

// CHECK-LABEL: func @channels_first(
// CHECK-COUNT-3: vector.transpose
// CHECK-COUNT-2: vector.contract
// CHECK: vector.transpose
func.func @channels_first(%a: memref<1x2x5xi32>, %b: memref<3x2x2xi32>, %init: memref<1x3x4xi32>) {
  linalg.conv_1d_ncw_fcw
      ins(%a, %b : memref<1x2x5xi32>, memref<3x2x2xi32>) outs(%init : memref<1x3x4xi32>)
  return
}

// CHECK-LABEL: func @unsigned_pooling(
// CHECK: arith.extui
// CHECK: arith.maxui
func.func @unsigned_pooling(%a: tensor<1x5x2xi8>, %b: tensor<2xi8>, %init: tensor<1x4x2xi32>) -> tensor<1x4x2xi32> {
  %0 = linalg.pooling_nwc_max_unsigned
      ins(%a, %b : tensor<1x5x2xi8>, tensor<2xi8>) outs(%init : tensor<1x4x2xi32>) -> tensor<1x4x2xi32>
  return %0 : tensor<1x4x2xi32>
}

// CHECK-LABEL: func @pooling_channels_first(
// CHECK-COUNT-4: arith.maximumf
func.func @pooling_channels_first(%a: tensor<1x2x5xf32>, %b: tensor<2xf32>, %init: tensor<1x2x2xf32>) -> tensor<1x2x2xf32> {
  %0 = linalg.pooling_ncw_max {strides = dense<2> : tensor<1xi64>, dilations = dense<1> : tensor<1xi64>}
      ins(%a, %b : tensor<1x2x5xf32>, tensor<2xf32>) outs(%init : tensor<1x2x2xf32>) -> tensor<1x2x2xf32>
  return %0 : tensor<1x2x2xf32>
}

// CHECK-LABEL: func @depthwise(
// CHECK-COUNT-2: vector.fma
func.func @depthwise(%a: tensor<2x6x3xf32>, %b: tensor<2x3xf32>, %init: tensor<2x4x3xf32>) -> tensor<2x4x3xf32> {
  %0 = linalg.depthwise_conv_1d_nwc_wc {strides = dense<1> : tensor<1xi64>, dilations = dense<2> : tensor<1xi64>}
      ins(%a, %b : tensor<2x6x3xf32>, tensor<2x3xf32>) outs(%init : tensor<2x4x3xf32>) -> tensor<2x4x3xf32>
  return %0 : tensor<2x4x3xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @flattened(
// CHECK: vector.shuffle
// CHECK: arith.muli {{.*}} : vector<2x12xi16>
func.func @flattened(%a: tensor<2x6x3xi16>, %b: tensor<2x3xi16>, %init: tensor<2x4x3xi16>) -> tensor<2x4x3xi16> {
  %0 = linalg.depthwise_conv_1d_nwc_wc {strides = dense<1> : tensor<1xi64>, dilations = dense<2> : tensor<1xi64>}
      ins(%a, %b : tensor<2x6x3xi16>, tensor<2x3xi16>) outs(%init : tensor<2x4x3xi16>) -> tensor<2x4x3xi16>
  return %0 : tensor<2x4x3xi16>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %new = transform.structured.vectorize_children_and_apply_patterns %op {flatten_1d_depthwise_conv} : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @dynamic_channels(
// CHECK: vector.mask {{.*}} vector<1x5x4xi32>
// CHECK: vector.mask {{.*}} vector.transfer_write
func.func @dynamic_channels(%a: tensor<1x5x?xi32>, %b: tensor<2x?xi32>, %init: tensor<1x4x?xi32>) -> tensor<1x4x?xi32> {
  %0 = linalg.depthwise_conv_1d_nwc_wc
      ins(%a, %b : tensor<1x5x?xi32>, tensor<2x?xi32>) outs(%init : tensor<1x4x?xi32>) -> tensor<1x4x?xi32>
  return %0 : tensor<1x4x?xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    %tile, %loops:1 = transform.structured.tile_using_for %op tile_sizes [0, 0, 4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.structured.vectorize %tile vector_sizes [1, 4, 4, 2] : !transform.any_op
    transform.yield
  }
}

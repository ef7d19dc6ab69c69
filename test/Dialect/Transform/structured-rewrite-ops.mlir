// RUN: py-opt %s -split-input-file -transform-interpreter --verify-semantics | FileCheck %s
// RUN: py-opt %s -split-input-file -o %t
// RUN: py-opt %s -split-input-file -mlir-print-op-generic | py-opt -split-input-file | diff %t -

// CHECK-LABEL: func @interchange(
//       CHECK:   linalg.generic
//       CHECK:   linalg.index 2
//       CHECK:   affine.apply
func.func @interchange(%a: tensor<2x3x4xindex>, %c: tensor<2x3x4xindex>) -> tensor<2x3x4xindex> {
  %r = linalg.generic {indexing_maps = [affine_map<(i, j, k) -> (i, j, k)>, affine_map<(i, j, k) -> (i, j, k)>], iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%a : tensor<2x3x4xindex>) outs(%c : tensor<2x3x4xindex>) {
  ^bb0(%x: index, %old: index):
    %j = linalg.index 1 : index
    %v = arith.addi %x, %j : index
    linalg.yield %v : index
  } -> tensor<2x3x4xindex>
  return %r : tensor<2x3x4xindex>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    %t = transform.structured.interchange %op iterator_interchange = [1, 2, 0]
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @transpose_matmul(
//       CHECK:   linalg.transpose ins(%arg1
//       CHECK:   linalg.matmul indexing_maps
func.func @transpose_matmul(%a: tensor<?x4xi32>, %b: tensor<4x3xi32>, %c: tensor<?x3xi32>) -> tensor<?x3xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<?x4xi32>, tensor<4x3xi32>) outs(%c : tensor<?x3xi32>) -> tensor<?x3xi32>
  return %r : tensor<?x3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %t = transform.structured.transpose_matmul %op <rhs>
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @transpose_conv2d(
//       CHECK:   permutation = [1, 2, 3, 0]
//       CHECK:   linalg.conv_2d_nhwc_hwcf
func.func @transpose_conv2d(%a: tensor<1x5x5x2xi32>, %b: tensor<3x2x2x2xi32>, %c: tensor<1x2x2x3xi32>) -> tensor<1x2x2x3xi32> {
  %r = linalg.conv_2d_nhwc_fhwc {strides = dense<2> : tensor<2xi64>, dilations = dense<1> : tensor<2xi64>} ins(%a, %b : tensor<1x5x5x2xi32>, tensor<3x2x2x2xi32>)
      outs(%c : tensor<1x2x2x3xi32>) -> tensor<1x2x2x3xi32>
  return %r : tensor<1x2x2x3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.conv_2d_nhwc_fhwc"]} in %root : (!transform.any_op) -> !transform.any_op
    %t = transform.structured.transpose_conv2d %op
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @img2col_nhwc_hwcf(
//   CHECK-NOT:   linalg.conv_2d_nhwc_hwcf
//       CHECK:   tensor.empty() : tensor<2x6x12xi32>
//       CHECK:   tensor.expand_shape
func.func @img2col_nhwc_hwcf(%a: tensor<2x5x7x2xi32>, %b: tensor<3x2x2x4xi32>, %c: tensor<2x2x3x4xi32>) -> tensor<2x2x3x4xi32> {
  %r = linalg.conv_2d_nhwc_hwcf {strides = dense<2> : tensor<2xi64>, dilations = dense<1> : tensor<2xi64>} ins(%a, %b : tensor<2x5x7x2xi32>, tensor<3x2x2x4xi32>)
      outs(%c : tensor<2x2x3x4xi32>) -> tensor<2x2x3x4xi32>
  return %r : tensor<2x2x3x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.conv_2d_nhwc_hwcf"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:2 = transform.structured.convert_conv2d_to_img2col %op
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @img2col_nhwc_fhwc(
//   CHECK-NOT:   linalg.conv_2d_nhwc_fhwc
//       CHECK:   tensor.empty() : tensor<2x6x12xi32>
//       CHECK:   tensor.expand_shape
func.func @img2col_nhwc_fhwc(%a: tensor<2x5x7x2xi32>, %b: tensor<4x3x2x2xi32>, %c: tensor<2x2x3x4xi32>) -> tensor<2x2x3x4xi32> {
  %r = linalg.conv_2d_nhwc_fhwc {strides = dense<2> : tensor<2xi64>, dilations = dense<1> : tensor<2xi64>} ins(%a, %b : tensor<2x5x7x2xi32>, tensor<4x3x2x2xi32>)
      outs(%c : tensor<2x2x3x4xi32>) -> tensor<2x2x3x4xi32>
  return %r : tensor<2x2x3x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.conv_2d_nhwc_fhwc"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:2 = transform.structured.convert_conv2d_to_img2col %op
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @img2col_nchw_fchw(
//   CHECK-NOT:   linalg.conv_2d_nchw_fchw
//       CHECK:   tensor.empty() : tensor<2x12x6xi32>
//       CHECK:   tensor.expand_shape
func.func @img2col_nchw_fchw(%a: tensor<2x2x5x7xi32>, %b: tensor<4x2x3x2xi32>, %c: tensor<2x4x2x3xi32>) -> tensor<2x4x2x3xi32> {
  %r = linalg.conv_2d_nchw_fchw {strides = dense<2> : tensor<2xi64>, dilations = dense<1> : tensor<2xi64>} ins(%a, %b : tensor<2x2x5x7xi32>, tensor<4x2x3x2xi32>)
      outs(%c : tensor<2x4x2x3xi32>) -> tensor<2x4x2x3xi32>
  return %r : tensor<2x4x2x3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.conv_2d_nchw_fchw"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:2 = transform.structured.convert_conv2d_to_img2col %op
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @img2col_nhwc_hwc(
//   CHECK-NOT:   linalg.depthwise_conv_2d_nhwc_hwc
//       CHECK:   tensor.empty() : tensor<1x2x2x3x3x2xi32>
//       CHECK:   tensor.expand_shape
func.func @img2col_nhwc_hwc(%a: tensor<1x5x7x2xi32>, %b: tensor<3x2x2xi32>, %c: tensor<1x2x3x2xi32>) -> tensor<1x2x3x2xi32> {
  %r = linalg.depthwise_conv_2d_nhwc_hwc {strides = dense<2> : tensor<2xi64>, dilations = dense<1> : tensor<2xi64>} ins(%a, %b : tensor<1x5x7x2xi32>, tensor<3x2x2xi32>)
      outs(%c : tensor<1x2x3x2xi32>) -> tensor<1x2x3x2xi32>
  return %r : tensor<1x2x3x2xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.depthwise_conv_2d_nhwc_hwc"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:2 = transform.structured.convert_conv2d_to_img2col %op
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @convert_to_loops(
//       CHECK:   scf.for
//       CHECK:   scf.for
//       CHECK:   scf.for
//       CHECK:   memref.store
func.func @convert_to_loops(%a: memref<2x4xi32>, %b: memref<4x3xi32>, %c: memref<2x3xi32>) {
  linalg.matmul ins(%a, %b : memref<2x4xi32>, memref<4x3xi32>) outs(%c : memref<2x3xi32>)
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %t = transform.structured.convert_to_loops %op
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @decompose_conv(
//       CHECK:   linalg.conv_1d_nwc_wcf
//       CHECK:   tensor.insert_slice
func.func @decompose_conv(%a: tensor<1x1x7x2xi32>, %b: tensor<1x2x2x4xi32>, %c: tensor<1x1x3x4xi32>) -> tensor<1x1x3x4xi32> {
  %r = linalg.conv_2d_nhwc_hwcf {strides = dense<2> : tensor<2xi64>, dilations = dense<1> : tensor<2xi64>} ins(%a, %b : tensor<1x1x7x2xi32>, tensor<1x2x2x4xi32>)
      outs(%c : tensor<1x1x3x4xi32>) -> tensor<1x1x3x4xi32>
  return %r : tensor<1x1x3x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.conv_2d_nhwc_hwcf"]} in %root : (!transform.any_op) -> !transform.any_op
    %t = transform.structured.decompose %op
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @decompose_pooling(
//       CHECK:   linalg.pooling_ncw_max
//       CHECK:   tensor.insert_slice
func.func @decompose_pooling(%a: tensor<1x2x7x1xi32>, %b: tensor<3x1xi32>, %c: tensor<1x2x3x1xi32>) -> tensor<1x2x3x1xi32> {
  %r = linalg.pooling_nchw_max {strides = dense<2> : tensor<2xi64>, dilations = dense<1> : tensor<2xi64>} ins(%a, %b : tensor<1x2x7x1xi32>, tensor<3x1xi32>)
      outs(%c : tensor<1x2x3x1xi32>) -> tensor<1x2x3x1xi32>
  return %r : tensor<1x2x3x1xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.pooling_nchw_max"]} in %root : (!transform.any_op) -> !transform.any_op
    %t = transform.structured.decompose %op
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @decompose_softmax(
//       CHECK:   arith.maxnumf
//       CHECK:   math.exp
//       CHECK:   arith.addf
//       CHECK:   arith.divf
func.func @decompose_softmax(%a: tensor<2x3xf32>, %c: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %r = linalg.softmax dimension(1) ins(%a : tensor<2x3xf32>) outs(%c : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.softmax"]} in %root : (!transform.any_op) -> !transform.any_op
    %t = transform.structured.decompose_interface %op
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @flatten(
//       CHECK:   iterator_types = ["parallel"]
//       CHECK:   tensor.expand_shape
func.func @flatten(%a: tensor<2x3xi32>, %c: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<2x3xi32>) outs(%c : tensor<2x3xi32>) {
  ^bb0(%x: i32, %old: i32):
    %v = arith.subi %x, %old : i32
    linalg.yield %v : i32
  } -> tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    %t = transform.structured.flatten_elementwise %op
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @flatten_buffers(
//       CHECK:   linalg.fill {{.*}} memref<6xi32>
func.func @flatten_buffers(%c: memref<2x3xi32>, %x: i32) {
  linalg.fill ins(%x : i32) outs(%c : memref<2x3xi32>)
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.fill"]} in %root : (!transform.any_op) -> !transform.any_op
    %t = transform.structured.flatten_elementwise %op
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @pad_with_destination(
//       CHECK:   tensor.empty
//       CHECK:   linalg.index 0
//       CHECK:   tensor.insert_slice
func.func @pad_with_destination(%a: tensor<3xi32>) -> tensor<6xi32> {
  %r = tensor.pad %a low[1] high[2] {
  ^bb0(%i: index):
    %v = arith.index_cast %i : index to i32
    tensor.yield %v : i32
  } : tensor<3xi32> to tensor<6xi32>
  return %r : tensor<6xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["tensor.pad"]} in %root : (!transform.any_op) -> !transform.any_op
    %t = transform.structured.rewrite_in_destination_passing_style %op
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @elements_with_destination(
//       CHECK:   tensor.insert %arg0 into %0[%c0, %c0]
//       CHECK:   tensor.insert %arg1 into %inserted[%c1, %c0]
func.func @elements_with_destination(%x: i32, %y: i32) -> tensor<2x1xi32> {
  %r = tensor.from_elements %x, %y : tensor<2x1xi32>
  return %r : tensor<2x1xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["tensor.from_elements"]} in %root : (!transform.any_op) -> !transform.any_op
    %t = transform.structured.rewrite_in_destination_passing_style %op
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @generate_with_destination(
//       CHECK:   linalg.generic
//       CHECK:   linalg.index 0
func.func @generate_with_destination() -> tensor<3xindex> {
  %r = tensor.generate {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<3xindex>
  return %r : tensor<3xindex>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["tensor.generate"]} in %root : (!transform.any_op) -> !transform.any_op
    %t = transform.structured.rewrite_in_destination_passing_style %op
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @insert_slice_to_copy(
//       CHECK:   tensor.extract_slice
//       CHECK:   linalg.copy
//       CHECK:   tensor.insert_slice
func.func @insert_slice_to_copy(%a: tensor<3xi32>, %c: tensor<8xi32>) -> tensor<8xi32> {
  %r = tensor.insert_slice %a into %c[1] [3] [2] : tensor<3xi32> into tensor<8xi32>
  return %r : tensor<8xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["tensor.insert_slice"]} in %root : (!transform.any_op) -> !transform.any_op
    %t = transform.structured.insert_slice_to_copy %op
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @copy_to_memref(
//       CHECK:   memref.copy %arg0, %arg1
func.func @copy_to_memref(%a: memref<3xi32>, %c: memref<3xi32>) {
  linalg.copy ins(%a : memref<3xi32>) outs(%c : memref<3xi32>)
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.copy"]} in %root : (!transform.any_op) -> !transform.any_op
    %t = transform.structured.linalg_copy_to_memref %op
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @replace(
//       CHECK:   index.constant 3
//       CHECK:   return
func.func @replace() -> index {
  %r = arith.constant 3 : index
  return %r : index
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["arith.constant"]} in %root : (!transform.any_op) -> !transform.any_op
    %t = transform.structured.replace %op { %three = index.constant 3 } : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @allocate_pad(
//       CHECK:   memref.alloc() : memref<6xi32, 3>
//       CHECK:   linalg.fill
//       CHECK:   memref.copy
//       CHECK:   bufferization.to_tensor %alloc restrict writable
func.func @allocate_pad(%a: tensor<3xi32>) -> tensor<6xi32> {
  %r = tensor.pad %a low[1] high[2] {
  ^bb0(%i: index):
    %v = arith.constant 9 : i32
    tensor.yield %v : i32
  } : tensor<3xi32> to tensor<6xi32>
  return %r : tensor<6xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["tensor.pad"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:2 = transform.structured.bufferize_to_allocation %op {memory_space = 3, memcpy_op = "memref.copy"} : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @allocate_init(
//       CHECK:   memref.alloca
//       CHECK:   bufferization.materialize_in_destination %arg2
//       CHECK:   linalg.matmul {{.*}} -> tensor<2x3xi32>
func.func @allocate_init(%a: tensor<2x4xi32>, %b: tensor<4x3xi32>, %c: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<2x4xi32>, tensor<4x3xi32>) outs(%c : tensor<2x3xi32>) -> tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:2 = transform.structured.bufferize_to_allocation %op {bufferize_destination_only, alloc_op = "memref.alloca"} : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @allocate_and_bufferize(
//       CHECK:   memref.alloc
//       CHECK:   memref.store
//       CHECK:   memref.dealloc
func.func @allocate_and_bufferize(%a: tensor<3xi32>, %x: i32) -> i32 {
  %c1 = arith.constant 1 : index
  %updated = tensor.insert %x into %a[%c1] : tensor<3xi32>
  %r = tensor.extract %updated[%c1] : tensor<3xi32>
  return %r : i32
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["tensor.insert"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:2 = transform.structured.bufferize_to_allocation %op {emit_dealloc} : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @eliminate_empty(
//       CHECK:   linalg.add {{.*}} outs(%arg1
//       CHECK:   linalg.generic {{.*}} ins(%arg0 : tensor<4xi32>) outs(%0
func.func @eliminate_empty(%a: tensor<4xi32>, %c: tensor<4xi32>) -> tensor<4xi32> {
  %empty = tensor.empty() : tensor<4xi32>
  %twice = linalg.add ins(%a, %a : tensor<4xi32>, tensor<4xi32>) outs(%empty : tensor<4xi32>) -> tensor<4xi32>
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a, %twice : tensor<4xi32>, tensor<4xi32>) outs(%c : tensor<4xi32>) {
  ^bb0(%x: i32, %y: i32, %old: i32):
    %v = arith.muli %x, %y : i32
    linalg.yield %v : i32
  } -> tensor<4xi32>
  return %r : tensor<4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.eliminate_empty_tensors %op : !transform.any_op
    %function = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %function {
      transform.apply_patterns.linalg.erase_unnecessary_inputs
    } : !transform.any_op
    transform.yield
  }
}

// -----

// The product of the zero padding adds nothing.
// CHECK-LABEL: func @promote_full_tiles(
//       CHECK:   memref.alloc() {alignment = 32 : i64} : memref<24xi8>
//       CHECK:   linalg.fill
//       CHECK:   linalg.matmul ins(%view
//       CHECK:   memref.dealloc
func.func @promote_full_tiles(%a: memref<5x4xi32>, %b: memref<4x2xi32>, %c: memref<5x2xi32>) {
  linalg.matmul ins(%a, %b : memref<5x4xi32>, memref<4x2xi32>) outs(%c : memref<5x2xi32>)
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:3 = transform.structured.tile_using_for %op tile_sizes [2, 0, 3]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %p = transform.structured.promote %t#0 {use_full_tiles_by_default, alignment = 32}
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @promote_one(
//       CHECK:   memref.alloca(%
//       CHECK:   linalg.copy
//       CHECK:   linalg.matmul
//       CHECK:   linalg.copy
//   CHECK-NOT:   memref.dealloc
func.func @promote_one(%a: memref<5x4xi32>, %b: memref<4x2xi32>, %c: memref<5x2xi32>) {
  linalg.matmul ins(%a, %b : memref<5x4xi32>, memref<4x2xi32>) outs(%c : memref<5x2xi32>)
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:3 = transform.structured.tile_using_for %op tile_sizes [2, 0, 3]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %p = transform.structured.promote %t#0 {operands_to_promote = [2], use_alloca, use_original_subview_size}
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @promote_tensor(
//       CHECK:   bufferization.alloc_tensor(%dim) {memory_space = 1 : i64}
//       CHECK:   bufferization.materialize_in_destination %arg0
func.func @promote_tensor(%a: tensor<?x4xi32>, %b: tensor<4x3xi32>, %c: tensor<?x3xi32>) -> tensor<?x3xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<?x4xi32>, tensor<4x3xi32>) outs(%c : tensor<?x3xi32>) -> tensor<?x3xi32>
  return %r : tensor<?x3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %lhs = transform.get_operand %op[0] : (!transform.any_op) -> !transform.any_value
    %t = transform.structured.promote_tensor to 1 %lhs : !transform.any_value
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @fold_add(
//       CHECK:   linalg.matmul {{.*}} outs(%arg2
//   CHECK-NOT:   linalg.add
//       CHECK:   return
func.func @fold_add(%a: tensor<2x4xi32>, %b: tensor<4x3xi32>, %c: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %zero = arith.constant 0 : i32
  %f = linalg.fill ins(%zero : i32) outs(%c : tensor<2x3xi32>) -> tensor<2x3xi32>
  %m = linalg.matmul ins(%a, %b : tensor<2x4xi32>, tensor<4x3xi32>) outs(%f : tensor<2x3xi32>) -> tensor<2x3xi32>
  %r = linalg.add ins(%m, %c : tensor<2x3xi32>, tensor<2x3xi32>) outs(%c : tensor<2x3xi32>) -> tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %function = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %function {
      transform.apply_patterns.linalg.fold_add_into_dest
    } : !transform.any_op
    transform.yield
  }
}

// -----

// The init is not zero.
// CHECK-LABEL: func @keep_add(
//       CHECK:   linalg.matmul
//       CHECK:   linalg.add
func.func @keep_add(%a: tensor<2x4xi32>, %b: tensor<4x3xi32>, %c: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %seven = arith.constant 7 : i32
  %f = linalg.fill ins(%seven : i32) outs(%c : tensor<2x3xi32>) -> tensor<2x3xi32>
  %m = linalg.matmul ins(%a, %b : tensor<2x4xi32>, tensor<4x3xi32>) outs(%f : tensor<2x3xi32>) -> tensor<2x3xi32>
  %r = linalg.add ins(%m, %c : tensor<2x3xi32>, tensor<2x3xi32>) outs(%c : tensor<2x3xi32>) -> tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %function = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %function {
      transform.apply_patterns.linalg.fold_add_into_dest
    } : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @decompose_pack(
//       CHECK:   tensor.pad
//       CHECK:   permutation = [0, 2, 1]
//       CHECK:   tensor.insert_slice
func.func @decompose_pack(%a: tensor<2x3x7xi32>, %c: tensor<2x1x1x8x4xi32>, %x: i32) -> tensor<2x1x1x8x4xi32> {
  %r = linalg.pack %a padding_value(%x : i32) inner_dims_pos = [2, 1] inner_tiles = [8, 4] into %c : tensor<2x3x7xi32> -> tensor<2x1x1x8x4xi32>
  return %r : tensor<2x1x1x8x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %function = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %function {
      transform.apply_patterns.linalg.decompose_pack_unpack
    } : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @decompose_unpack(
//       CHECK:   tensor.extract_slice
//       CHECK:   permutation = [0, 2, 1]
//       CHECK:   tensor.extract_slice
func.func @decompose_unpack(%a: tensor<2x1x1x8x4xi32>, %c: tensor<2x3x7xi32>) -> tensor<2x3x7xi32> {
  %r = linalg.unpack %a inner_dims_pos = [2, 1] inner_tiles = [8, 4] into %c : tensor<2x1x1x8x4xi32> -> tensor<2x3x7xi32>
  return %r : tensor<2x3x7xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %function = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %function {
      transform.apply_patterns.linalg.decompose_pack_unpack
    } : !transform.any_op
    transform.yield
  }
}

// -----

// There are several tiles.
// CHECK-LABEL: func @keep_unpack(
//       CHECK:   linalg.unpack
func.func @keep_unpack(%a: tensor<2x3x4x2xi32>, %c: tensor<5x7xi32>) -> tensor<5x7xi32> {
  %r = linalg.unpack %a outer_dims_perm = [1, 0] inner_dims_pos = [1, 0] inner_tiles = [4, 2] into %c : tensor<2x3x4x2xi32> -> tensor<5x7xi32>
  return %r : tensor<5x7xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %function = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %function {
      transform.apply_patterns.linalg.decompose_pack_unpack
    } : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @decompose_pad(
//       CHECK:   linalg.fill
//       CHECK:   tensor.insert_slice
func.func @decompose_pad(%a: tensor<3xi32>, %x: i32) -> tensor<6xi32> {
  %r = tensor.pad %a low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %x : i32
  } : tensor<3xi32> to tensor<6xi32>
  return %r : tensor<6xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %function = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %function {
      transform.apply_patterns.linalg.decompose_pad
    } : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @pack_empty(
//       CHECK:   tensor.insert_slice %arg1 into %arg0
func.func @pack_empty(%c: tensor<2x2xi32>, %row: tensor<2xi32>) -> tensor<2x2xi32> {
  %empty = tensor.empty() : tensor<4xi32>
  %packed = linalg.pack %empty inner_dims_pos = [0] inner_tiles = [2] into %c : tensor<4xi32> -> tensor<2x2xi32>
  %r = tensor.insert_slice %row into %packed[0, 0] [1, 2] [1, 1] : tensor<2xi32> into tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %function = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %function {
      transform.apply_patterns.linalg.fold_pack_unpack_into_empty
    } : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @unit_reshapes(
//       CHECK:   tensor.collapse_shape
//       CHECK:   iterator_types = ["reduction"]
func.func @unit_reshapes(%a: tensor<1x4xi32>, %c: tensor<1xi32>) -> tensor<1xi32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<1x4xi32>) outs(%c : tensor<1xi32>) {
  ^bb0(%x: i32, %old: i32):
    %v = arith.addi %x, %old : i32
    linalg.yield %v : i32
  } -> tensor<1xi32>
  return %r : tensor<1xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %function = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %function {
      transform.apply_patterns.linalg.fold_unit_extent_dims_via_reshapes
    } : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @unit_slices(
//       CHECK:   tensor.extract_slice
//       CHECK:   iterator_types = ["reduction"]
func.func @unit_slices(%a: tensor<1x4xi32>, %c: tensor<1xi32>) -> tensor<1xi32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<1x4xi32>) outs(%c : tensor<1xi32>) {
  ^bb0(%x: i32, %old: i32):
    %v = arith.addi %x, %old : i32
    linalg.yield %v : i32
  } -> tensor<1xi32>
  return %r : tensor<1xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %function = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %function {
      transform.apply_patterns.linalg.fold_unit_extent_dims_via_slices
    } : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @tiling_canonicalization(
//   CHECK-NOT:   scf.for
//       CHECK:   linalg.matmul ins(%arg0, %arg1
func.func @tiling_canonicalization(%a: tensor<4x2xi32>, %b: tensor<2x3xi32>, %c: tensor<4x3xi32>) -> tensor<4x3xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<4x2xi32>, tensor<2x3xi32>) outs(%c : tensor<4x3xi32>) -> tensor<4x3xi32>
  return %r : tensor<4x3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %t:2 = transform.structured.tile_using_for %op tile_sizes [4]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %function = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %function {
      transform.apply_patterns.linalg.tiling_canonicalization
    } : !transform.any_op
    transform.yield
  }
}

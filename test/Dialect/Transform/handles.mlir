// RUN: py-opt %s -split-input-file -transform-interpreter | FileCheck %s

// Each script generalizes what it finds, to show what that is.

// By name.
// CHECK-LABEL: module {
//       CHECK:   linalg.fill
//       CHECK:   linalg.fill
//       CHECK:   linalg.generic
func.func @three(%x: f32, %n: i32, %a: memref<4xf32>, %b: memref<4xi32>) {
  linalg.fill {first} ins(%x : f32) outs(%a : memref<4xf32>)
  linalg.fill ins(%n : i32) outs(%b : memref<4xi32>)
  linalg.copy ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %found = transform.structured.match ops{["linalg.copy", "linalg.exp"]} in %root : (!transform.any_op) -> !transform.any_op
    %generic = transform.structured.generalize %found : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// By interface.
// CHECK-LABEL: module {
//       CHECK:   linalg.generic
//       CHECK:   linalg.generic
//       CHECK:   linalg.generic
func.func @three(%x: f32, %n: i32, %a: memref<4xf32>, %b: memref<4xi32>) {
  linalg.fill {first} ins(%x : f32) outs(%a : memref<4xf32>)
  linalg.fill ins(%n : i32) outs(%b : memref<4xi32>)
  linalg.copy ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %found = transform.structured.match interface{TilingInterface} in %root : (!transform.any_op) -> !transform.any_op
    %generic = transform.structured.generalize %found : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// By attribute.
// CHECK-LABEL: module {
//       CHECK:   linalg.generic
//       CHECK:   linalg.fill
//       CHECK:   linalg.copy
func.func @three(%x: f32, %n: i32, %a: memref<4xf32>, %b: memref<4xi32>) {
  linalg.fill {first} ins(%x : f32) outs(%a : memref<4xf32>)
  linalg.fill ins(%n : i32) outs(%b : memref<4xi32>)
  linalg.copy ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %found = transform.structured.match attributes {first} in %root : (!transform.any_op) -> !transform.any_op
    %generic = transform.structured.generalize %found : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// By the type of each operand.
// CHECK-LABEL: module {
//       CHECK:   linalg.fill
//       CHECK:   linalg.generic
//       CHECK:   linalg.copy
func.func @three(%x: f32, %n: i32, %a: memref<4xf32>, %b: memref<4xi32>) {
  linalg.fill {first} ins(%x : f32) outs(%a : memref<4xf32>)
  linalg.fill ins(%n : i32) outs(%b : memref<4xi32>)
  linalg.copy ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %found = transform.structured.match ops{["linalg.fill"]} filter_operand_types = [i32, memref<4xi32>] in %root : (!transform.any_op) -> !transform.any_op
    %generic = transform.structured.generalize %found : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// By the one type of all operands.
// CHECK-LABEL: module {
//       CHECK:   linalg.fill
//       CHECK:   linalg.fill
//       CHECK:   linalg.generic
func.func @three(%x: f32, %n: i32, %a: memref<4xf32>, %b: memref<4xi32>) {
  linalg.fill {first} ins(%x : f32) outs(%a : memref<4xf32>)
  linalg.fill ins(%n : i32) outs(%b : memref<4xi32>)
  linalg.copy ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %found = transform.structured.match interface{LinalgOp} filter_operand_types = [memref<4xf32>] in %root : (!transform.any_op) -> !transform.any_op
    %generic = transform.structured.generalize %found : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// By result type.
// CHECK-LABEL: module {
//       CHECK:   linalg.fill
//       CHECK:   linalg.fill
//       CHECK:   linalg.copy
//       CHECK:   linalg.generic
func.func @three(%x: f32, %n: i32, %a: memref<4xf32>, %b: memref<4xi32>) {
  linalg.fill {first} ins(%x : f32) outs(%a : memref<4xf32>)
  linalg.fill ins(%n : i32) outs(%b : memref<4xi32>)
  linalg.copy ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)
  return
}
func.func @fill(%x: f32, %t: tensor<8xf32>) -> tensor<8xf32> {
  %0 = linalg.fill ins(%x : f32) outs(%t : tensor<8xf32>) -> tensor<8xf32>
  return %0 : tensor<8xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %found = transform.structured.match filter_result_type = tensor<8xf32> in %root : (!transform.any_op) -> !transform.any_op
    %generic = transform.structured.generalize %found : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// Inside a loop that tiling has made.
// CHECK-LABEL: module {
//       CHECK:   linalg.fill
//       CHECK:   linalg.fill
//       CHECK:   scf.for
//       CHECK:   linalg.generic
func.func @three(%x: f32, %n: i32, %a: memref<4xf32>, %b: memref<4xi32>) {
  linalg.fill {first} ins(%x : f32) outs(%a : memref<4xf32>)
  linalg.fill ins(%n : i32) outs(%b : memref<4xi32>)
  linalg.copy ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %copy = transform.structured.match ops{["linalg.copy"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %tiled_loops:1 = transform.structured.tile_using_for %copy tile_sizes [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %loop = transform.structured.match interface{LoopLikeInterface} in %root : (!transform.any_op) -> !transform.any_op
    %found = transform.structured.match interface{LinalgOp} in %loop : (!transform.any_op) -> !transform.any_op
    %generic = transform.structured.generalize %found : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// The producer of an operand.
// CHECK-LABEL: module {
//       CHECK:   linalg.fill
//       CHECK:   linalg.generic
//       CHECK:   linalg.copy
func.func @chain(%x: f32, %t: tensor<4xf32>) -> tensor<4xf32> {
  %0 = linalg.fill ins(%x : f32) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  %1 = linalg.exp ins(%0 : tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  %result = linalg.copy ins(%1 : tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  return %result : tensor<4xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %copy = transform.structured.match ops{["linalg.copy"]} in %root : (!transform.any_op) -> !transform.any_op
    %found = transform.get_producer_of_operand %copy[0] : (!transform.any_op) -> !transform.any_op
    %generic = transform.structured.generalize %found : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// A parent, once for all its children.
// CHECK-LABEL: module {
//       CHECK:   linalg.fill
//       CHECK:   linalg.fill
//       CHECK:   linalg.generic
//       CHECK:   linalg.fill
//       CHECK:   linalg.exp
//       CHECK:   linalg.copy
func.func @three(%x: f32, %n: i32, %a: memref<4xf32>, %b: memref<4xi32>) {
  linalg.fill {first} ins(%x : f32) outs(%a : memref<4xf32>)
  linalg.fill ins(%n : i32) outs(%b : memref<4xi32>)
  linalg.copy ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)
  return
}
func.func @chain(%x: f32, %t: tensor<4xf32>) -> tensor<4xf32> {
  %0 = linalg.fill ins(%x : f32) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  %1 = linalg.exp ins(%0 : tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  %result = linalg.copy ins(%1 : tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  return %result : tensor<4xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.fill"]} filter_operand_types = [i32, memref<4xi32>] in %root : (!transform.any_op) -> !transform.any_op
    %twice = transform.merge_handles %op, %op : !transform.any_op
    %func = transform.get_parent_op %twice {deduplicate, isolated_from_above} : (!transform.any_op) -> !transform.any_op
    %found = transform.structured.match ops{["linalg.copy"]} in %func : (!transform.any_op) -> !transform.any_op
    %generic = transform.structured.generalize %found : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// A parent that may be missing.
// CHECK-LABEL: module {
//       CHECK:   linalg.fill
//       CHECK:   linalg.fill
//       CHECK:   linalg.copy
func.func @three(%x: f32, %n: i32, %a: memref<4xf32>, %b: memref<4xi32>) {
  linalg.fill {first} ins(%x : f32) outs(%a : memref<4xf32>)
  linalg.fill ins(%n : i32) outs(%b : memref<4xi32>)
  linalg.copy ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %copy = transform.structured.match ops{["linalg.copy"]} in %root : (!transform.any_op) -> !transform.any_op
    %found = transform.get_parent_op %copy {allow_empty_results, nth_parent = 3} : (!transform.any_op) -> !transform.any_op
    %generic = transform.structured.generalize %found : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// Split and merged.
// CHECK-LABEL: module {
//       CHECK:   linalg.generic
//       CHECK:   linalg.fill
//       CHECK:   linalg.generic
func.func @three(%x: f32, %n: i32, %a: memref<4xf32>, %b: memref<4xi32>) {
  linalg.fill {first} ins(%x : f32) outs(%a : memref<4xf32>)
  linalg.fill ins(%n : i32) outs(%b : memref<4xi32>)
  linalg.copy ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %all = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    %parts:3 = transform.split_handle %all : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %found = transform.merge_handles deduplicate %parts#0, %parts#2, %parts#0 : !transform.any_op
    %generic = transform.structured.generalize %found : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// What is left over goes to the chosen result.
// CHECK-LABEL: module {
//       CHECK:   linalg.fill
//       CHECK:   linalg.generic
//       CHECK:   linalg.generic
func.func @three(%x: f32, %n: i32, %a: memref<4xf32>, %b: memref<4xi32>) {
  linalg.fill {first} ins(%x : f32) outs(%a : memref<4xf32>)
  linalg.fill ins(%n : i32) outs(%b : memref<4xi32>)
  linalg.copy ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %all = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    %first, %found = transform.split_handle %all {overflow_result = 1} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %generic = transform.structured.generalize %found : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// A handle of a narrower type.
// CHECK-LABEL: module {
//       CHECK:   linalg.fill
//       CHECK:   linalg.fill
//       CHECK:   linalg.generic
func.func @three(%x: f32, %n: i32, %a: memref<4xf32>, %b: memref<4xi32>) {
  linalg.fill {first} ins(%x : f32) outs(%a : memref<4xf32>)
  linalg.fill ins(%n : i32) outs(%b : memref<4xi32>)
  linalg.copy ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %copy = transform.structured.match ops{["linalg.copy"]} in %root : (!transform.any_op) -> !transform.any_op
    %typed = transform.cast %copy : !transform.any_op to !transform.op<"linalg.copy">
    %generic = transform.structured.generalize %typed : (!transform.op<"linalg.copy">) -> !transform.any_op
    transform.yield
  }
}

// -----

// There and back. Each step passes over ops that already have its form.
// CHECK-LABEL: module {
//       CHECK:   linalg.fill
//       CHECK:   linalg.exp
//       CHECK:   linalg.copy
func.func @chain(%x: f32, %t: tensor<4xf32>) -> tensor<4xf32> {
  %0 = linalg.fill ins(%x : f32) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  %1 = linalg.exp ins(%0 : tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  %result = linalg.copy ins(%1 : tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  return %result : tensor<4xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %found = transform.structured.match ops{["linalg.exp"]} in %root : (!transform.any_op) -> !transform.any_op
    %generic = transform.structured.generalize %found : (!transform.any_op) -> !transform.any_op
    %same = transform.structured.generalize %generic : (!transform.any_op) -> !transform.any_op
    %named = transform.structured.specialize %same : (!transform.any_op) -> !transform.any_op
    %still = transform.structured.specialize %named : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// A step that does not apply is passed over under `suppress`.
// CHECK-LABEL: module {
//       CHECK:   linalg.fill
//       CHECK:   linalg.fill
//       CHECK:   linalg.generic
func.func @three(%x: f32, %n: i32, %a: memref<4xf32>, %b: memref<4xi32>) {
  linalg.fill {first} ins(%x : f32) outs(%a : memref<4xf32>)
  linalg.fill ins(%n : i32) outs(%b : memref<4xi32>)
  linalg.copy ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @callee(%op: !transform.any_op {transform.readonly}) {
    %ret = transform.structured.match ops{["func.return"]} in %op : (!transform.any_op) -> !transform.any_op
    %none = transform.structured.generalize %ret : (!transform.any_op) -> !transform.any_op
    %found = transform.structured.match ops{["linalg.copy"]} in %op : (!transform.any_op) -> !transform.any_op
    %generic = transform.structured.generalize %found : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %func = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.include @callee failures(suppress) (%func) : (!transform.any_op) -> ()
    transform.yield
  }
}

// -----

// A sequence can run twice on fresh handles.
// CHECK-LABEL: module {
//       CHECK:   linalg.generic
//       CHECK:   linalg.fill
//       CHECK:   linalg.generic
func.func @three(%x: f32, %n: i32, %a: memref<4xf32>, %b: memref<4xi32>) {
  linalg.fill {first} ins(%x : f32) outs(%a : memref<4xf32>)
  linalg.fill ins(%n : i32) outs(%b : memref<4xi32>)
  linalg.copy ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @callee(%op: !transform.any_op {transform.consumed}) {
    %generic = transform.structured.generalize %op : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %copy = transform.structured.match ops{["linalg.copy"]} in %root : (!transform.any_op) -> !transform.any_op
    %found = transform.structured.match attributes {first} in %root : (!transform.any_op) -> !transform.any_op
    transform.include @callee failures(propagate) (%copy) : (!transform.any_op) -> ()
    transform.include @callee failures(propagate) (%found) : (!transform.any_op) -> ()
    transform.yield
  }
}

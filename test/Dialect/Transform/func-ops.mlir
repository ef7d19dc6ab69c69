// RUN: py-opt %s -transform-interpreter --verify-semantics -test-transform-dialect-erase-schedule | FileCheck %s
// RUN: py-opt %s -o %t
// RUN: py-opt %s -mlir-print-op-generic | py-opt | diff - %t

// CHECK:       module {
!op = !transform.any_op
!value = !transform.any_value

// CHECK-LABEL:   func.func private @negate(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<?xf32>) -> tensor<?xf32> {
// CHECK-NEXT:      %[[NEGF:[^ ,:]+]] = arith.negf %[[ARG0]] : tensor<?xf32>
// CHECK-NEXT:      return %[[NEGF]] : tensor<?xf32>
// CHECK-NEXT:    }
func.func private @negate(%t: tensor<?xf32>) -> tensor<?xf32> {
  %negated = arith.negf %t : tensor<?xf32>
  return %negated : tensor<?xf32>
}

// CHECK-LABEL:   func.func @replace_with_call(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<4xf32>) -> tensor<4xf32> {
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = tensor.cast %[[ARG0]] : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:      %[[CALL:[^ ,:]+]] = call @negate(%[[CAST]]) : (tensor<?xf32>) -> tensor<?xf32>
// CHECK-NEXT:      %[[CAST_0:[^ ,:]+]] = tensor.cast %[[CALL]] : tensor<?xf32> to tensor<4xf32>
// CHECK-NEXT:      %[[NEGF:[^ ,:]+]] = arith.negf %[[ARG0]] {replaced} : tensor<4xf32>
// CHECK-NEXT:      return %[[CAST_0]] : tensor<4xf32>
// CHECK-NEXT:    }
func.func @replace_with_call(%t: tensor<4xf32>) -> tensor<4xf32> {
  %negated = arith.negf %t {replaced} : tensor<4xf32>
  return %negated : tensor<4xf32>
}

// CHECK-LABEL:   func.func private @permuted(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: f32,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i32) -> (f32, i32) {
// CHECK-NEXT:      %[[SUBI:[^ ,:]+]] = arith.subi %[[ARG1]], %[[ARG2]] : i32
// CHECK-NEXT:      return %[[ARG0]], %[[SUBI]] : f32, i32
// CHECK-NEXT:    }
func.func private @permuted(%x: i32, %y: i32, %z: f32) -> (i32, f32) {
  %difference = arith.subi %x, %y : i32
  return %difference, %z : i32, f32
}

// CHECK-LABEL:   func.func private @repeated(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32) -> i32 {
// CHECK-NEXT:      %[[SUBI:[^ ,:]+]] = arith.subi %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:      %[[MULI:[^ ,:]+]] = arith.muli %[[SUBI]], %[[ARG0]] : i32
// CHECK-NEXT:      return %[[MULI]] : i32
// CHECK-NEXT:    }
func.func private @repeated(%x: i32, %y: i32, %z: i32) -> i32 {
  %difference = arith.subi %x, %y : i32
  %product = arith.muli %difference, %z : i32
  return %product : i32
}

// CHECK-LABEL:   func.func @caller(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: f32) -> (i32, f32) {
// CHECK-NEXT:      %[[CALL:[^ ,:]+]]:2 = call @permuted(%[[ARG2]], %[[ARG0]], %[[ARG1]]) : (f32, i32, i32) -> (f32, i32)
// CHECK-NEXT:      %[[CALL_1:[^ ,:]+]] = call @repeated(%[[CALL]]#1, %[[ARG1]]) : (i32, i32) -> i32
// CHECK-NEXT:      return %[[CALL_1]], %[[CALL]]#0 : i32, f32
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:    module attributes {transform.with_named_sequence} {
// CHECK-NEXT:    }{{$}}
// CHECK-NEXT:  }{{$}}
func.func @caller(%x: i32, %y: i32, %z: f32) -> (i32, f32) {
  %pair:2 = call @permuted(%x, %y, %z) : (i32, i32, f32) -> (i32, f32)
  %product = call @repeated(%pair#0, %y, %pair#0) : (i32, i32, i32) -> i32
  return %product, %pair#1 : i32, f32
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.consumed}) {
    %replaced = transform.structured.match attributes {replaced} in %root : (!op) -> !op
    %inputs = transform.get_operand %replaced[all] : (!op) -> !value
    %outputs = transform.get_result %replaced[all] : (!op) -> !value
    %call = transform.func.cast_and_call @negate(%inputs) -> %outputs before %replaced {
      transform.type_conversion.tensor.cast_shape_dynamic_dims
    } : (!op, !value, !value) -> !op
    %module, %permuted = transform.func.replace_func_signature @permuted args_interchange = [2, 0, 1]
        results_interchange = [1, 0] at %root {adjust_func_calls} : (!op) -> (!op, !op)
    %final, %repeated = transform.func.deduplicate_func_args @repeated at %module : (!op) -> (!op, !op)
    transform.yield
  }
}

// RUN: py-opt %s '-pass-pipeline=builtin.module(func.func(tosa-to-linalg))' | FileCheck %s
// RUN: py-opt %s '-pass-pipeline=builtin.module(func.func(tosa-to-linalg{aggressive-reduce-constant disable-tosa-decompositions}))' | FileCheck %s

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0) -> (d0)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<(d0) -> (0)>
// CHECK-NEXT:  #[[$MAP2:[^ ,:]+]] = affine_map<(d0, d1) -> (d0, d1)>
// CHECK-NEXT:  #[[$MAP3:[^ ,:]+]] = affine_map<(d0, d1) -> (d1)>
// CHECK-NEXT:  #[[$MAP4:[^ ,:]+]] = affine_map<(d0, d1) -> (d0)>
// CHECK-NEXT:  #[[$MAP5:[^ ,:]+]] = affine_map<(d0, d1, d2, d3) -> (d1, d3)>
// CHECK-NEXT:  #[[$MAP6:[^ ,:]+]] = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
// CHECK-NEXT:  #[[$MAP7:[^ ,:]+]] = affine_map<(d0, d1, d2) -> (d0, d1)>
// CHECK-NEXT:  #[[$MAP8:[^ ,:]+]] = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
// CHECK-NEXT:  #[[$MAP9:[^ ,:]+]] = affine_map<(d0, d1, d2, d3, d4) -> (d0, d3, d4)>
// CHECK-NEXT:  #[[$MAP10:[^ ,:]+]] = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @float_unary(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[ARG0]] : tensor<2xf32>) outs(%[[EMPTY]] : tensor<2xf32>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: f32, %[[OUT:[^ ,:]+]]: f32):
// CHECK-NEXT:        %[[CEIL:[^ ,:]+]] = math.ceil %[[IN]] : f32
// CHECK-NEXT:        linalg.yield %[[CEIL]] : f32
// CHECK-NEXT:      } -> tensor<2xf32>
// CHECK-NEXT:      %[[EMPTY_1:[^ ,:]+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT:      %[[GENERIC_1:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[GENERIC]] : tensor<2xf32>) outs(%[[EMPTY_1]] : tensor<2xf32>) {
// CHECK-NEXT:      ^[[BB0_1:[^ ,:]+]](%[[IN_1:[^ ,:]+]]: f32, %[[OUT_1:[^ ,:]+]]: f32):
// CHECK-NEXT:        %[[COS:[^ ,:]+]] = math.cos %[[IN_1]] : f32
// CHECK-NEXT:        linalg.yield %[[COS]] : f32
// CHECK-NEXT:      } -> tensor<2xf32>
// CHECK-NEXT:      %[[EMPTY_2:[^ ,:]+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT:      %[[GENERIC_2:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[GENERIC_1]] : tensor<2xf32>) outs(%[[EMPTY_2]] : tensor<2xf32>) {
// CHECK-NEXT:      ^[[BB0_2:[^ ,:]+]](%[[IN_2:[^ ,:]+]]: f32, %[[OUT_2:[^ ,:]+]]: f32):
// CHECK-NEXT:        %[[ERF:[^ ,:]+]] = math.erf %[[IN_2]] : f32
// CHECK-NEXT:        linalg.yield %[[ERF]] : f32
// CHECK-NEXT:      } -> tensor<2xf32>
// CHECK-NEXT:      %[[EMPTY_3:[^ ,:]+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT:      %[[GENERIC_3:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[GENERIC_2]] : tensor<2xf32>) outs(%[[EMPTY_3]] : tensor<2xf32>) {
// CHECK-NEXT:      ^[[BB0_3:[^ ,:]+]](%[[IN_3:[^ ,:]+]]: f32, %[[OUT_3:[^ ,:]+]]: f32):
// CHECK-NEXT:        %[[EXP:[^ ,:]+]] = math.exp %[[IN_3]] : f32
// CHECK-NEXT:        linalg.yield %[[EXP]] : f32
// CHECK-NEXT:      } -> tensor<2xf32>
// CHECK-NEXT:      %[[EMPTY_4:[^ ,:]+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT:      %[[GENERIC_4:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[GENERIC_3]] : tensor<2xf32>) outs(%[[EMPTY_4]] : tensor<2xf32>) {
// CHECK-NEXT:      ^[[BB0_4:[^ ,:]+]](%[[IN_4:[^ ,:]+]]: f32, %[[OUT_4:[^ ,:]+]]: f32):
// CHECK-NEXT:        %[[FLOOR:[^ ,:]+]] = math.floor %[[IN_4]] : f32
// CHECK-NEXT:        linalg.yield %[[FLOOR]] : f32
// CHECK-NEXT:      } -> tensor<2xf32>
// CHECK-NEXT:      %[[EMPTY_5:[^ ,:]+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT:      %[[GENERIC_5:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[GENERIC_4]] : tensor<2xf32>) outs(%[[EMPTY_5]] : tensor<2xf32>) {
// CHECK-NEXT:      ^[[BB0_5:[^ ,:]+]](%[[IN_5:[^ ,:]+]]: f32, %[[OUT_5:[^ ,:]+]]: f32):
// CHECK-NEXT:        %[[LOG:[^ ,:]+]] = math.log %[[IN_5]] : f32
// CHECK-NEXT:        linalg.yield %[[LOG]] : f32
// CHECK-NEXT:      } -> tensor<2xf32>
// CHECK-NEXT:      %[[EMPTY_6:[^ ,:]+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT:      %[[GENERIC_6:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[GENERIC_5]] : tensor<2xf32>) outs(%[[EMPTY_6]] : tensor<2xf32>) {
// CHECK-NEXT:      ^[[BB0_6:[^ ,:]+]](%[[IN_6:[^ ,:]+]]: f32, %[[OUT_6:[^ ,:]+]]: f32):
// CHECK-NEXT:        %[[CST:[^ ,:]+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:        %[[DIVF:[^ ,:]+]] = arith.divf %[[CST]], %[[IN_6]] : f32
// CHECK-NEXT:        linalg.yield %[[DIVF]] : f32
// CHECK-NEXT:      } -> tensor<2xf32>
// CHECK-NEXT:      %[[EMPTY_7:[^ ,:]+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT:      %[[GENERIC_7:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[GENERIC_6]] : tensor<2xf32>) outs(%[[EMPTY_7]] : tensor<2xf32>) {
// CHECK-NEXT:      ^[[BB0_7:[^ ,:]+]](%[[IN_7:[^ ,:]+]]: f32, %[[OUT_7:[^ ,:]+]]: f32):
// CHECK-NEXT:        %[[RSQRT:[^ ,:]+]] = math.rsqrt %[[IN_7]] : f32
// CHECK-NEXT:        linalg.yield %[[RSQRT]] : f32
// CHECK-NEXT:      } -> tensor<2xf32>
// CHECK-NEXT:      %[[EMPTY_8:[^ ,:]+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT:      %[[GENERIC_8:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[GENERIC_7]] : tensor<2xf32>) outs(%[[EMPTY_8]] : tensor<2xf32>) {
// CHECK-NEXT:      ^[[BB0_8:[^ ,:]+]](%[[IN_8:[^ ,:]+]]: f32, %[[OUT_8:[^ ,:]+]]: f32):
// CHECK-NEXT:        %[[CST_1:[^ ,:]+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:        %[[NEGF:[^ ,:]+]] = arith.negf %[[IN_8]] : f32
// CHECK-NEXT:        %[[EXP_1:[^ ,:]+]] = math.exp %[[NEGF]] : f32
// CHECK-NEXT:        %[[ADDF:[^ ,:]+]] = arith.addf %[[EXP_1]], %[[CST_1]] : f32
// CHECK-NEXT:        %[[DIVF_1:[^ ,:]+]] = arith.divf %[[CST_1]], %[[ADDF]] : f32
// CHECK-NEXT:        linalg.yield %[[DIVF_1]] : f32
// CHECK-NEXT:      } -> tensor<2xf32>
// CHECK-NEXT:      %[[EMPTY_9:[^ ,:]+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT:      %[[GENERIC_9:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[GENERIC_8]] : tensor<2xf32>) outs(%[[EMPTY_9]] : tensor<2xf32>) {
// CHECK-NEXT:      ^[[BB0_9:[^ ,:]+]](%[[IN_9:[^ ,:]+]]: f32, %[[OUT_9:[^ ,:]+]]: f32):
// CHECK-NEXT:        %[[SIN:[^ ,:]+]] = math.sin %[[IN_9]] : f32
// CHECK-NEXT:        linalg.yield %[[SIN]] : f32
// CHECK-NEXT:      } -> tensor<2xf32>
// CHECK-NEXT:      %[[EMPTY_10:[^ ,:]+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT:      %[[GENERIC_10:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[GENERIC_9]] : tensor<2xf32>) outs(%[[EMPTY_10]] : tensor<2xf32>) {
// CHECK-NEXT:      ^[[BB0_10:[^ ,:]+]](%[[IN_10:[^ ,:]+]]: f32, %[[OUT_10:[^ ,:]+]]: f32):
// CHECK-NEXT:        %[[TANH:[^ ,:]+]] = math.tanh %[[IN_10]] : f32
// CHECK-NEXT:        linalg.yield %[[TANH]] : f32
// CHECK-NEXT:      } -> tensor<2xf32>
// CHECK-NEXT:      %[[EMPTY_11:[^ ,:]+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT:      %[[GENERIC_11:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[GENERIC_10]] : tensor<2xf32>) outs(%[[EMPTY_11]] : tensor<2xf32>) {
// CHECK-NEXT:      ^[[BB0_11:[^ ,:]+]](%[[IN_11:[^ ,:]+]]: f32, %[[OUT_11:[^ ,:]+]]: f32):
// CHECK-NEXT:        %[[ABSF:[^ ,:]+]] = math.absf %[[IN_11]] : f32
// CHECK-NEXT:        linalg.yield %[[ABSF]] : f32
// CHECK-NEXT:      } -> tensor<2xf32>
// CHECK-NEXT:      return %[[GENERIC_11]] : tensor<2xf32>
// CHECK-NEXT:    }
func.func @float_unary(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.ceil %arg0 : (tensor<2xf32>) -> tensor<2xf32>
  %1 = tosa.cos %0 : (tensor<2xf32>) -> tensor<2xf32>
  %2 = tosa.erf %1 : (tensor<2xf32>) -> tensor<2xf32>
  %3 = tosa.exp %2 : (tensor<2xf32>) -> tensor<2xf32>
  %4 = tosa.floor %3 : (tensor<2xf32>) -> tensor<2xf32>
  %5 = tosa.log %4 : (tensor<2xf32>) -> tensor<2xf32>
  %6 = tosa.reciprocal %5 : (tensor<2xf32>) -> tensor<2xf32>
  %7 = tosa.rsqrt %6 : (tensor<2xf32>) -> tensor<2xf32>
  %8 = tosa.sigmoid %7 : (tensor<2xf32>) -> tensor<2xf32>
  %9 = tosa.sin %8 : (tensor<2xf32>) -> tensor<2xf32>
  %10 = tosa.tanh %9 : (tensor<2xf32>) -> tensor<2xf32>
  %11 = tosa.abs %10 : (tensor<2xf32>) -> tensor<2xf32>
  return %11 : tensor<2xf32>
}

// CHECK-LABEL:   func.func @integer_unary(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xi32>) -> tensor<2xi32> {
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<2xi32>
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[ARG0]] : tensor<2xi32>) outs(%[[EMPTY]] : tensor<2xi32>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: i32, %[[OUT:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[C0_I32:[^ ,:]+]] = arith.constant 0 : i32
// CHECK-NEXT:        %[[SUBI:[^ ,:]+]] = arith.subi %[[C0_I32]], %[[IN]] : i32
// CHECK-NEXT:        %[[MAXSI:[^ ,:]+]] = arith.maxsi %[[IN]], %[[SUBI]] : i32
// CHECK-NEXT:        linalg.yield %[[MAXSI]] : i32
// CHECK-NEXT:      } -> tensor<2xi32>
// CHECK-NEXT:      %[[EMPTY_1:[^ ,:]+]] = tensor.empty() : tensor<2xi32>
// CHECK-NEXT:      %[[GENERIC_1:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[GENERIC]] : tensor<2xi32>) outs(%[[EMPTY_1]] : tensor<2xi32>) {
// CHECK-NEXT:      ^[[BB0_1:[^ ,:]+]](%[[IN_1:[^ ,:]+]]: i32, %[[OUT_1:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[C_1_I32:[^ ,:]+]] = arith.constant -1 : i32
// CHECK-NEXT:        %[[XORI:[^ ,:]+]] = arith.xori %[[IN_1]], %[[C_1_I32]] : i32
// CHECK-NEXT:        linalg.yield %[[XORI]] : i32
// CHECK-NEXT:      } -> tensor<2xi32>
// CHECK-NEXT:      %[[EMPTY_2:[^ ,:]+]] = tensor.empty() : tensor<2xi32>
// CHECK-NEXT:      %[[GENERIC_2:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[GENERIC_1]] : tensor<2xi32>) outs(%[[EMPTY_2]] : tensor<2xi32>) {
// CHECK-NEXT:      ^[[BB0_2:[^ ,:]+]](%[[IN_2:[^ ,:]+]]: i32, %[[OUT_2:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[CTLZ:[^ ,:]+]] = math.ctlz %[[IN_2]] : i32
// CHECK-NEXT:        linalg.yield %[[CTLZ]] : i32
// CHECK-NEXT:      } -> tensor<2xi32>
// CHECK-NEXT:      return %[[GENERIC_2]] : tensor<2xi32>
// CHECK-NEXT:    }
func.func @integer_unary(%arg0: tensor<2xi32>) -> tensor<2xi32> {
  %0 = tosa.abs %arg0 : (tensor<2xi32>) -> tensor<2xi32>
  %1 = tosa.bitwise_not %0 : (tensor<2xi32>) -> tensor<2xi32>
  %2 = tosa.clz %1 : (tensor<2xi32>) -> tensor<2xi32>
  %3 = tosa.identity %2 : (tensor<2xi32>) -> tensor<2xi32>
  return %3 : tensor<2xi32>
}

// CHECK-LABEL:   func.func @integer_binary(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<1xi32>) -> tensor<2xi32> {
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<2xi32>
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP1]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[ARG0]], %[[ARG1]] : tensor<2xi32>, tensor<1xi32>) outs(%[[EMPTY]] : tensor<2xi32>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: i32, %[[IN_0:[^ ,:]+]]: i32, %[[OUT:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[IN]], %[[IN_0]] : i32
// CHECK-NEXT:        linalg.yield %[[ADDI]] : i32
// CHECK-NEXT:      } -> tensor<2xi32>
// CHECK-NEXT:      %[[EMPTY_1:[^ ,:]+]] = tensor.empty() : tensor<2xi32>
// CHECK-NEXT:      %[[GENERIC_1:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP1]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[GENERIC]], %[[ARG1]] : tensor<2xi32>, tensor<1xi32>) outs(%[[EMPTY_1]] : tensor<2xi32>) {
// CHECK-NEXT:      ^[[BB0_1:[^ ,:]+]](%[[IN_1:[^ ,:]+]]: i32, %[[IN_0_1:[^ ,:]+]]: i32, %[[OUT_1:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[SUBI:[^ ,:]+]] = arith.subi %[[IN_1]], %[[IN_0_1]] : i32
// CHECK-NEXT:        linalg.yield %[[SUBI]] : i32
// CHECK-NEXT:      } -> tensor<2xi32>
// CHECK-NEXT:      %[[EMPTY_2:[^ ,:]+]] = tensor.empty() : tensor<2xi32>
// CHECK-NEXT:      %[[GENERIC_2:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP1]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[GENERIC_1]], %[[ARG1]] : tensor<2xi32>, tensor<1xi32>) outs(%[[EMPTY_2]] : tensor<2xi32>) {
// CHECK-NEXT:      ^[[BB0_2:[^ ,:]+]](%[[IN_2:[^ ,:]+]]: i32, %[[IN_0_2:[^ ,:]+]]: i32, %[[OUT_2:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[DIVSI:[^ ,:]+]] = arith.divsi %[[IN_2]], %[[IN_0_2]] : i32
// CHECK-NEXT:        linalg.yield %[[DIVSI]] : i32
// CHECK-NEXT:      } -> tensor<2xi32>
// CHECK-NEXT:      %[[EMPTY_3:[^ ,:]+]] = tensor.empty() : tensor<2xi32>
// CHECK-NEXT:      %[[GENERIC_3:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP1]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[GENERIC_2]], %[[ARG1]] : tensor<2xi32>, tensor<1xi32>) outs(%[[EMPTY_3]] : tensor<2xi32>) {
// CHECK-NEXT:      ^[[BB0_3:[^ ,:]+]](%[[IN_3:[^ ,:]+]]: i32, %[[IN_0_3:[^ ,:]+]]: i32, %[[OUT_3:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[ANDI:[^ ,:]+]] = arith.andi %[[IN_3]], %[[IN_0_3]] : i32
// CHECK-NEXT:        linalg.yield %[[ANDI]] : i32
// CHECK-NEXT:      } -> tensor<2xi32>
// CHECK-NEXT:      %[[EMPTY_4:[^ ,:]+]] = tensor.empty() : tensor<2xi32>
// CHECK-NEXT:      %[[GENERIC_4:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP1]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[GENERIC_3]], %[[ARG1]] : tensor<2xi32>, tensor<1xi32>) outs(%[[EMPTY_4]] : tensor<2xi32>) {
// CHECK-NEXT:      ^[[BB0_4:[^ ,:]+]](%[[IN_4:[^ ,:]+]]: i32, %[[IN_0_4:[^ ,:]+]]: i32, %[[OUT_4:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[ORI:[^ ,:]+]] = arith.ori %[[IN_4]], %[[IN_0_4]] : i32
// CHECK-NEXT:        linalg.yield %[[ORI]] : i32
// CHECK-NEXT:      } -> tensor<2xi32>
// CHECK-NEXT:      %[[EMPTY_5:[^ ,:]+]] = tensor.empty() : tensor<2xi32>
// CHECK-NEXT:      %[[GENERIC_5:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP1]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[GENERIC_4]], %[[ARG1]] : tensor<2xi32>, tensor<1xi32>) outs(%[[EMPTY_5]] : tensor<2xi32>) {
// CHECK-NEXT:      ^[[BB0_5:[^ ,:]+]](%[[IN_5:[^ ,:]+]]: i32, %[[IN_0_5:[^ ,:]+]]: i32, %[[OUT_5:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[XORI:[^ ,:]+]] = arith.xori %[[IN_5]], %[[IN_0_5]] : i32
// CHECK-NEXT:        linalg.yield %[[XORI]] : i32
// CHECK-NEXT:      } -> tensor<2xi32>
// CHECK-NEXT:      %[[EMPTY_6:[^ ,:]+]] = tensor.empty() : tensor<2xi32>
// CHECK-NEXT:      %[[GENERIC_6:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP1]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[GENERIC_5]], %[[ARG1]] : tensor<2xi32>, tensor<1xi32>) outs(%[[EMPTY_6]] : tensor<2xi32>) {
// CHECK-NEXT:      ^[[BB0_6:[^ ,:]+]](%[[IN_6:[^ ,:]+]]: i32, %[[IN_0_6:[^ ,:]+]]: i32, %[[OUT_6:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[SHLI:[^ ,:]+]] = arith.shli %[[IN_6]], %[[IN_0_6]] : i32
// CHECK-NEXT:        linalg.yield %[[SHLI]] : i32
// CHECK-NEXT:      } -> tensor<2xi32>
// CHECK-NEXT:      %[[EMPTY_7:[^ ,:]+]] = tensor.empty() : tensor<2xi32>
// CHECK-NEXT:      %[[GENERIC_7:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP1]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[GENERIC_6]], %[[ARG1]] : tensor<2xi32>, tensor<1xi32>) outs(%[[EMPTY_7]] : tensor<2xi32>) {
// CHECK-NEXT:      ^[[BB0_7:[^ ,:]+]](%[[IN_7:[^ ,:]+]]: i32, %[[IN_0_7:[^ ,:]+]]: i32, %[[OUT_7:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[SHRUI:[^ ,:]+]] = arith.shrui %[[IN_7]], %[[IN_0_7]] : i32
// CHECK-NEXT:        linalg.yield %[[SHRUI]] : i32
// CHECK-NEXT:      } -> tensor<2xi32>
// CHECK-NEXT:      %[[EMPTY_8:[^ ,:]+]] = tensor.empty() : tensor<2xi32>
// CHECK-NEXT:      %[[GENERIC_8:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP1]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[GENERIC_7]], %[[ARG1]] : tensor<2xi32>, tensor<1xi32>) outs(%[[EMPTY_8]] : tensor<2xi32>) {
// CHECK-NEXT:      ^[[BB0_8:[^ ,:]+]](%[[IN_8:[^ ,:]+]]: i32, %[[IN_0_8:[^ ,:]+]]: i32, %[[OUT_8:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[MAXSI:[^ ,:]+]] = arith.maxsi %[[IN_8]], %[[IN_0_8]] : i32
// CHECK-NEXT:        linalg.yield %[[MAXSI]] : i32
// CHECK-NEXT:      } -> tensor<2xi32>
// CHECK-NEXT:      %[[EMPTY_9:[^ ,:]+]] = tensor.empty() : tensor<2xi32>
// CHECK-NEXT:      %[[GENERIC_9:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP1]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[GENERIC_8]], %[[ARG1]] : tensor<2xi32>, tensor<1xi32>) outs(%[[EMPTY_9]] : tensor<2xi32>) {
// CHECK-NEXT:      ^[[BB0_9:[^ ,:]+]](%[[IN_9:[^ ,:]+]]: i32, %[[IN_0_9:[^ ,:]+]]: i32, %[[OUT_9:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[MINSI:[^ ,:]+]] = arith.minsi %[[IN_9]], %[[IN_0_9]] : i32
// CHECK-NEXT:        linalg.yield %[[MINSI]] : i32
// CHECK-NEXT:      } -> tensor<2xi32>
// CHECK-NEXT:      return %[[GENERIC_9]] : tensor<2xi32>
// CHECK-NEXT:    }
func.func @integer_binary(%arg0: tensor<2xi32>, %arg1: tensor<1xi32>) -> tensor<2xi32> {
  %0 = tosa.add %arg0, %arg1 : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  %1 = tosa.sub %0, %arg1 : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  %2 = tosa.intdiv %1, %arg1 : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  %3 = tosa.bitwise_and %2, %arg1 : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  %4 = tosa.bitwise_or %3, %arg1 : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  %5 = tosa.bitwise_xor %4, %arg1 : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  %6 = tosa.logical_left_shift %5, %arg1 : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  %7 = tosa.logical_right_shift %6, %arg1 : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  %8 = tosa.maximum %7, %arg1 : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  %9 = tosa.minimum %8, %arg1 : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  return %9 : tensor<2xi32>
}

// CHECK-LABEL:   func.func @logical(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<2xi1>
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[ARG0]], %[[ARG1]] : tensor<2xf32>, tensor<2xf32>) outs(%[[EMPTY]] : tensor<2xi1>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: f32, %[[IN_0:[^ ,:]+]]: f32, %[[OUT:[^ ,:]+]]: i1):
// CHECK-NEXT:        %[[CMPF:[^ ,:]+]] = arith.cmpf oeq, %[[IN]], %[[IN_0]] : f32
// CHECK-NEXT:        linalg.yield %[[CMPF]] : i1
// CHECK-NEXT:      } -> tensor<2xi1>
// CHECK-NEXT:      %[[EMPTY_1:[^ ,:]+]] = tensor.empty() : tensor<2xi1>
// CHECK-NEXT:      %[[GENERIC_1:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[ARG0]], %[[ARG1]] : tensor<2xf32>, tensor<2xf32>) outs(%[[EMPTY_1]] : tensor<2xi1>) {
// CHECK-NEXT:      ^[[BB0_1:[^ ,:]+]](%[[IN_1:[^ ,:]+]]: f32, %[[IN_0_1:[^ ,:]+]]: f32, %[[OUT_1:[^ ,:]+]]: i1):
// CHECK-NEXT:        %[[CMPF_1:[^ ,:]+]] = arith.cmpf ogt, %[[IN_1]], %[[IN_0_1]] : f32
// CHECK-NEXT:        linalg.yield %[[CMPF_1]] : i1
// CHECK-NEXT:      } -> tensor<2xi1>
// CHECK-NEXT:      %[[EMPTY_2:[^ ,:]+]] = tensor.empty() : tensor<2xi1>
// CHECK-NEXT:      %[[GENERIC_2:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[ARG0]], %[[ARG1]] : tensor<2xf32>, tensor<2xf32>) outs(%[[EMPTY_2]] : tensor<2xi1>) {
// CHECK-NEXT:      ^[[BB0_2:[^ ,:]+]](%[[IN_2:[^ ,:]+]]: f32, %[[IN_0_2:[^ ,:]+]]: f32, %[[OUT_2:[^ ,:]+]]: i1):
// CHECK-NEXT:        %[[CMPF_2:[^ ,:]+]] = arith.cmpf oge, %[[IN_2]], %[[IN_0_2]] : f32
// CHECK-NEXT:        linalg.yield %[[CMPF_2]] : i1
// CHECK-NEXT:      } -> tensor<2xi1>
// CHECK-NEXT:      %[[EMPTY_3:[^ ,:]+]] = tensor.empty() : tensor<2xi1>
// CHECK-NEXT:      %[[GENERIC_3:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[GENERIC]], %[[GENERIC_1]] : tensor<2xi1>, tensor<2xi1>) outs(%[[EMPTY_3]] : tensor<2xi1>) {
// CHECK-NEXT:      ^[[BB0_3:[^ ,:]+]](%[[IN_3:[^ ,:]+]]: i1, %[[IN_0_3:[^ ,:]+]]: i1, %[[OUT_3:[^ ,:]+]]: i1):
// CHECK-NEXT:        %[[ANDI:[^ ,:]+]] = arith.andi %[[IN_3]], %[[IN_0_3]] : i1
// CHECK-NEXT:        linalg.yield %[[ANDI]] : i1
// CHECK-NEXT:      } -> tensor<2xi1>
// CHECK-NEXT:      %[[EMPTY_4:[^ ,:]+]] = tensor.empty() : tensor<2xi1>
// CHECK-NEXT:      %[[GENERIC_4:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[GENERIC_3]], %[[GENERIC_2]] : tensor<2xi1>, tensor<2xi1>) outs(%[[EMPTY_4]] : tensor<2xi1>) {
// CHECK-NEXT:      ^[[BB0_4:[^ ,:]+]](%[[IN_4:[^ ,:]+]]: i1, %[[IN_0_4:[^ ,:]+]]: i1, %[[OUT_4:[^ ,:]+]]: i1):
// CHECK-NEXT:        %[[ORI:[^ ,:]+]] = arith.ori %[[IN_4]], %[[IN_0_4]] : i1
// CHECK-NEXT:        linalg.yield %[[ORI]] : i1
// CHECK-NEXT:      } -> tensor<2xi1>
// CHECK-NEXT:      %[[EMPTY_5:[^ ,:]+]] = tensor.empty() : tensor<2xi1>
// CHECK-NEXT:      %[[GENERIC_5:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[GENERIC_4]], %[[GENERIC]] : tensor<2xi1>, tensor<2xi1>) outs(%[[EMPTY_5]] : tensor<2xi1>) {
// CHECK-NEXT:      ^[[BB0_5:[^ ,:]+]](%[[IN_5:[^ ,:]+]]: i1, %[[IN_0_5:[^ ,:]+]]: i1, %[[OUT_5:[^ ,:]+]]: i1):
// CHECK-NEXT:        %[[XORI:[^ ,:]+]] = arith.xori %[[IN_5]], %[[IN_0_5]] : i1
// CHECK-NEXT:        linalg.yield %[[XORI]] : i1
// CHECK-NEXT:      } -> tensor<2xi1>
// CHECK-NEXT:      %[[EMPTY_6:[^ ,:]+]] = tensor.empty() : tensor<2xi1>
// CHECK-NEXT:      %[[GENERIC_6:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[GENERIC_5]] : tensor<2xi1>) outs(%[[EMPTY_6]] : tensor<2xi1>) {
// CHECK-NEXT:      ^[[BB0_6:[^ ,:]+]](%[[IN_6:[^ ,:]+]]: i1, %[[OUT_6:[^ ,:]+]]: i1):
// CHECK-NEXT:        %[[TRUE:[^ ,:]+]] = arith.constant true
// CHECK-NEXT:        %[[XORI_1:[^ ,:]+]] = arith.xori %[[IN_6]], %[[TRUE]] : i1
// CHECK-NEXT:        linalg.yield %[[XORI_1]] : i1
// CHECK-NEXT:      } -> tensor<2xi1>
// CHECK-NEXT:      %[[EMPTY_7:[^ ,:]+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT:      %[[GENERIC_7:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]], #[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[GENERIC_6]], %[[ARG0]], %[[ARG1]] : tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) outs(%[[EMPTY_7]] : tensor<2xf32>) {
// CHECK-NEXT:      ^[[BB0_7:[^ ,:]+]](%[[IN_7:[^ ,:]+]]: i1, %[[IN_0_6:[^ ,:]+]]: f32, %[[IN_1_1:[^ ,:]+]]: f32, %[[OUT_7:[^ ,:]+]]: f32):
// CHECK-NEXT:        %[[SELECT:[^ ,:]+]] = arith.select %[[IN_7]], %[[IN_0_6]], %[[IN_1_1]] : f32
// CHECK-NEXT:        linalg.yield %[[SELECT]] : f32
// CHECK-NEXT:      } -> tensor<2xf32>
// CHECK-NEXT:      return %[[GENERIC_7]] : tensor<2xf32>
// CHECK-NEXT:    }
func.func @logical(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.equal %arg0, %arg1 : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
  %1 = tosa.greater %arg0, %arg1 : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
  %2 = tosa.greater_equal %arg0, %arg1 : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
  %3 = tosa.logical_and %0, %1 : (tensor<2xi1>, tensor<2xi1>) -> tensor<2xi1>
  %4 = tosa.logical_or %3, %2 : (tensor<2xi1>, tensor<2xi1>) -> tensor<2xi1>
  %5 = tosa.logical_xor %4, %0 : (tensor<2xi1>, tensor<2xi1>) -> tensor<2xi1>
  %6 = tosa.logical_not %5 : (tensor<2xi1>) -> tensor<2xi1>
  %7 = tosa.select %6, %arg0, %arg1 : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %7 : tensor<2xf32>
}

// CHECK-LABEL:   func.func @pow(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[ARG0]], %[[ARG1]] : tensor<2xf32>, tensor<2xf32>) outs(%[[EMPTY]] : tensor<2xf32>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: f32, %[[IN_0:[^ ,:]+]]: f32, %[[OUT:[^ ,:]+]]: f32):
// CHECK-NEXT:        %[[POWF:[^ ,:]+]] = math.powf %[[IN]], %[[IN_0]] : f32
// CHECK-NEXT:        linalg.yield %[[POWF]] : f32
// CHECK-NEXT:      } -> tensor<2xf32>
// CHECK-NEXT:      return %[[GENERIC]] : tensor<2xf32>
// CHECK-NEXT:    }
func.func @pow(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.pow %arg0, %arg1 : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL:   func.func @arithmetic_right_shift(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xi8>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<2xi8>) -> tensor<2xi8> {
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<2xi8>
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[ARG0]], %[[ARG1]] : tensor<2xi8>, tensor<2xi8>) outs(%[[EMPTY]] : tensor<2xi8>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: i8, %[[IN_0:[^ ,:]+]]: i8, %[[OUT:[^ ,:]+]]: i8):
// CHECK-NEXT:        %[[SHRSI:[^ ,:]+]] = arith.shrsi %[[IN]], %[[IN_0]] : i8
// CHECK-NEXT:        %[[C1_I8:[^ ,:]+]] = arith.constant 1 : i8
// CHECK-NEXT:        %[[C0_I8:[^ ,:]+]] = arith.constant 0 : i8
// CHECK-NEXT:        %[[FALSE:[^ ,:]+]] = arith.constant false
// CHECK-NEXT:        %[[TRUE:[^ ,:]+]] = arith.constant true
// CHECK-NEXT:        %[[CMPI:[^ ,:]+]] = arith.cmpi sgt, %[[IN_0]], %[[C0_I8]] : i8
// CHECK-NEXT:        %[[SUBI:[^ ,:]+]] = arith.subi %[[IN_0]], %[[C1_I8]] : i8
// CHECK-NEXT:        %[[SHRSI_1:[^ ,:]+]] = arith.shrsi %[[IN]], %[[SUBI]] : i8
// CHECK-NEXT:        %[[trunci:[^ ,:]+]] = arith.trunci %[[SHRSI_1]] : i8 to i1
// CHECK-NEXT:        %[[ANDI:[^ ,:]+]] = arith.andi %[[trunci]], %[[TRUE]] : i1
// CHECK-NEXT:        %[[SELECT:[^ ,:]+]] = arith.select %[[CMPI]], %[[ANDI]], %[[FALSE]] : i1
// CHECK-NEXT:        %[[EXTUI:[^ ,:]+]] = arith.extui %[[SELECT]] : i1 to i8
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[SHRSI]], %[[EXTUI]] : i8
// CHECK-NEXT:        linalg.yield %[[ADDI]] : i8
// CHECK-NEXT:      } -> tensor<2xi8>
// CHECK-NEXT:      return %[[GENERIC]] : tensor<2xi8>
// CHECK-NEXT:    }
func.func @arithmetic_right_shift(%arg0: tensor<2xi8>, %arg1: tensor<2xi8>) -> tensor<2xi8> {
  %0 = tosa.arithmetic_right_shift %arg0, %arg1 {round = true} : (tensor<2xi8>, tensor<2xi8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// CHECK-LABEL:   func.func @mul(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xi16>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<2xi16>) -> tensor<2xi32> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<2xi32>
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[ARG0]], %[[ARG1]] : tensor<2xi16>, tensor<2xi16>) outs(%[[EMPTY]] : tensor<2xi32>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: i16, %[[IN_0:[^ ,:]+]]: i16, %[[OUT:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[C3_I8:[^ ,:]+]] = arith.constant 3 : i8
// CHECK-NEXT:        %[[EXTSI:[^ ,:]+]] = arith.extsi %[[IN]] : i16 to i32
// CHECK-NEXT:        %[[EXTSI_1:[^ ,:]+]] = arith.extsi %[[IN_0]] : i16 to i32
// CHECK-NEXT:        %[[APPLY_SCALE:[^ ,:]+]] = tosa.apply_scale %[[EXTSI]], %[[EXTSI_1]], %[[C3_I8]] {rounding_mode = SINGLE_ROUND} : (i32, i32, i8) -> i32
// CHECK-NEXT:        linalg.yield %[[APPLY_SCALE]] : i32
// CHECK-NEXT:      } -> tensor<2xi32>
// CHECK-NEXT:      return %[[GENERIC]] : tensor<2xi32>
// CHECK-NEXT:    }
func.func @mul(%arg0: tensor<2xi16>, %arg1: tensor<2xi16>) -> tensor<2xi32> {
  %const0 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.mul %arg0, %arg1, %const0 : (tensor<2xi16>, tensor<2xi16>, tensor<1xi8>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// CHECK-LABEL:   func.func @negate(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xi8>) -> tensor<2xi8> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:      %[[CONST_1:[^ ,:]+]] = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<2xi8>
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[ARG0]] : tensor<2xi8>) outs(%[[EMPTY]] : tensor<2xi8>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: i8, %[[OUT:[^ ,:]+]]: i8):
// CHECK-NEXT:        %[[C3_I16:[^ ,:]+]] = arith.constant 3 : i16
// CHECK-NEXT:        %[[EXTSI:[^ ,:]+]] = arith.extsi %[[IN]] : i8 to i16
// CHECK-NEXT:        %[[SUBI:[^ ,:]+]] = arith.subi %[[C3_I16]], %[[EXTSI]] : i16
// CHECK-NEXT:        %[[C_128_I16:[^ ,:]+]] = arith.constant -128 : i16
// CHECK-NEXT:        %[[C127_I16:[^ ,:]+]] = arith.constant 127 : i16
// CHECK-NEXT:        %[[MAXSI:[^ ,:]+]] = arith.maxsi %[[C_128_I16]], %[[SUBI]] : i16
// CHECK-NEXT:        %[[MINSI:[^ ,:]+]] = arith.minsi %[[C127_I16]], %[[MAXSI]] : i16
// CHECK-NEXT:        %[[trunci:[^ ,:]+]] = arith.trunci %[[MINSI]] : i16 to i8
// CHECK-NEXT:        linalg.yield %[[trunci]] : i8
// CHECK-NEXT:      } -> tensor<2xi8>
// CHECK-NEXT:      return %[[GENERIC]] : tensor<2xi8>
// CHECK-NEXT:    }
func.func @negate(%arg0: tensor<2xi8>) -> tensor<2xi8> {
  %const0 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %const1 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.negate %arg0, %const0, %const1 : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// CHECK-LABEL:   func.func @clamp(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[ARG0]] : tensor<2xf32>) outs(%[[EMPTY]] : tensor<2xf32>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: f32, %[[OUT:[^ ,:]+]]: f32):
// CHECK-NEXT:        %[[CST:[^ ,:]+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:        %[[CST_0:[^ ,:]+]] = arith.constant 6.000000e+00 : f32
// CHECK-NEXT:        %[[MINIMUMF:[^ ,:]+]] = arith.minimumf %[[IN]], %[[CST_0]] : f32
// CHECK-NEXT:        %[[MAXIMUMF:[^ ,:]+]] = arith.maximumf %[[MINIMUMF]], %[[CST]] : f32
// CHECK-NEXT:        %[[CMPF:[^ ,:]+]] = arith.cmpf uno, %[[IN]], %[[IN]] : f32
// CHECK-NEXT:        %[[SELECT:[^ ,:]+]] = arith.select %[[CMPF]], %[[CST]], %[[MAXIMUMF]] : f32
// CHECK-NEXT:        linalg.yield %[[SELECT]] : f32
// CHECK-NEXT:      } -> tensor<2xf32>
// CHECK-NEXT:      return %[[GENERIC]] : tensor<2xf32>
// CHECK-NEXT:    }
func.func @clamp(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.clamp %arg0 {min_val = 0.0 : f32, max_val = 6.0 : f32, nan_mode = IGNORE} : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL:   func.func @cast(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xf32>) -> tensor<2xi16> {
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<2xi16>
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[ARG0]] : tensor<2xf32>) outs(%[[EMPTY]] : tensor<2xi16>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: f32, %[[OUT:[^ ,:]+]]: i16):
// CHECK-NEXT:        %[[ROUNDEVEN:[^ ,:]+]] = math.roundeven %[[IN]] : f32
// CHECK-NEXT:        %[[CST:[^ ,:]+]] = arith.constant -3.276800e+04 : f32
// CHECK-NEXT:        %[[CST_0:[^ ,:]+]] = arith.constant 3.276700e+04 : f32
// CHECK-NEXT:        %[[MINIMUMF:[^ ,:]+]] = arith.minimumf %[[ROUNDEVEN]], %[[CST_0]] : f32
// CHECK-NEXT:        %[[MAXIMUMF:[^ ,:]+]] = arith.maximumf %[[MINIMUMF]], %[[CST]] : f32
// CHECK-NEXT:        %[[FPTOSI:[^ ,:]+]] = arith.fptosi %[[MAXIMUMF]] : f32 to i16
// CHECK-NEXT:        linalg.yield %[[FPTOSI]] : i16
// CHECK-NEXT:      } -> tensor<2xi16>
// CHECK-NEXT:      return %[[GENERIC]] : tensor<2xi16>
// CHECK-NEXT:    }
func.func @cast(%arg0: tensor<2xf32>) -> tensor<2xi16> {
  %0 = tosa.cast %arg0 : (tensor<2xf32>) -> tensor<2xi16>
  return %0 : tensor<2xi16>
}

// CHECK-LABEL:   func.func @table(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2xi8>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<256xi8>) -> tensor<2xi8> {
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<2xi8>
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[ARG0]] : tensor<2xi8>) outs(%[[EMPTY]] : tensor<2xi8>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: i8, %[[OUT:[^ ,:]+]]: i8):
// CHECK-NEXT:        %[[INDEX_CAST:[^ ,:]+]] = arith.index_cast %[[IN]] : i8 to index
// CHECK-NEXT:        %[[C128:[^ ,:]+]] = arith.constant 128 : index
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[INDEX_CAST]], %[[C128]] : index
// CHECK-NEXT:        %[[EXTRACTED:[^ ,:]+]] = tensor.extract %[[ARG1]][%[[ADDI]]] : tensor<256xi8>
// CHECK-NEXT:        linalg.yield %[[EXTRACTED]] : i8
// CHECK-NEXT:      } -> tensor<2xi8>
// CHECK-NEXT:      return %[[GENERIC]] : tensor<2xi8>
// CHECK-NEXT:    }
func.func @table(%arg0: tensor<2xi8>, %arg1: tensor<256xi8>) -> tensor<2xi8> {
  %0 = tosa.table %arg0, %arg1 : (tensor<2xi8>, tensor<256xi8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// CHECK-LABEL:   func.func @rescale(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2x3xi32>) -> tensor<2x3xi8> {
// CHECK-NEXT:      %[[CONST:[^ ,:]+]] = "tosa.const"() <{values = dense<[5, 6, 7]> : tensor<3xi32>}> : () -> tensor<3xi32>
// CHECK-NEXT:      %[[CONST_1:[^ ,:]+]] = "tosa.const"() <{values = dense<[30, 31, 33]> : tensor<3xi8>}> : () -> tensor<3xi8>
// CHECK-NEXT:      %[[CONST_2:[^ ,:]+]] = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
// CHECK-NEXT:      %[[CONST_3:[^ ,:]+]] = "tosa.const"() <{values = dense<4> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant dense<[5, 6, 7]> : tensor<3xi32>
// CHECK-NEXT:      %[[CST_0:[^ ,:]+]] = arith.constant dense<[30, 31, 33]> : tensor<3xi8>
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<2x3xi8>
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP2]], #[[$MAP3]], #[[$MAP3]], #[[$MAP2]]], iterator_types = ["parallel", "parallel"]} ins(%[[ARG0]], %[[CST]], %[[CST_0]] : tensor<2x3xi32>, tensor<3xi32>, tensor<3xi8>) outs(%[[EMPTY]] : tensor<2x3xi8>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: i32, %[[IN_1:[^ ,:]+]]: i32, %[[IN_2:[^ ,:]+]]: i8, %[[OUT:[^ ,:]+]]: i8):
// CHECK-NEXT:        %[[C0_I32:[^ ,:]+]] = arith.constant 0 : i32
// CHECK-NEXT:        %[[C4_I32:[^ ,:]+]] = arith.constant 4 : i32
// CHECK-NEXT:        %[[SUBI:[^ ,:]+]] = arith.subi %[[IN]], %[[C0_I32]] : i32
// CHECK-NEXT:        %[[APPLY_SCALE:[^ ,:]+]] = tosa.apply_scale %[[SUBI]], %[[IN_1]], %[[IN_2]] {rounding_mode = DOUBLE_ROUND} : (i32, i32, i8) -> i32
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[APPLY_SCALE]], %[[C4_I32]] : i32
// CHECK-NEXT:        %[[C_128_I32:[^ ,:]+]] = arith.constant -128 : i32
// CHECK-NEXT:        %[[C127_I32:[^ ,:]+]] = arith.constant 127 : i32
// CHECK-NEXT:        %[[MAXSI:[^ ,:]+]] = arith.maxsi %[[C_128_I32]], %[[ADDI]] : i32
// CHECK-NEXT:        %[[MINSI:[^ ,:]+]] = arith.minsi %[[C127_I32]], %[[MAXSI]] : i32
// CHECK-NEXT:        %[[trunci:[^ ,:]+]] = arith.trunci %[[MINSI]] : i32 to i8
// CHECK-NEXT:        linalg.yield %[[trunci]] : i8
// CHECK-NEXT:      } -> tensor<2x3xi8>
// CHECK-NEXT:      return %[[GENERIC]] : tensor<2x3xi8>
// CHECK-NEXT:    }
func.func @rescale(%arg0: tensor<2x3xi32>) -> tensor<2x3xi8> {
  %const0 = "tosa.const"() <{values = dense<[5, 6, 7]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %const1 = "tosa.const"() <{values = dense<[30, 31, 33]> : tensor<3xi8>}> : () -> tensor<3xi8>
  %const2 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %const3 = "tosa.const"() <{values = dense<4> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.rescale %arg0, %const0, %const1, %const2, %const3 {scale32 = true, input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = DOUBLE_ROUND} : (tensor<2x3xi32>, tensor<3xi32>, tensor<3xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x3xi8>
  return %0 : tensor<2x3xi8>
}

// CHECK-LABEL:   func.func @reductions(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2x3x4xi32>) -> tensor<1x1x1xi32> {
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<3x4xi32>
// CHECK-NEXT:      %[[C0_I32:[^ ,:]+]] = arith.constant 0 : i32
// CHECK-NEXT:      %[[FILL:[^ ,:]+]] = linalg.fill ins(%[[C0_I32]] : i32) outs(%[[EMPTY]] : tensor<3x4xi32>) -> tensor<3x4xi32>
// CHECK-NEXT:      %[[REDUCED:[^ ,:]+]] = linalg.reduce ins(%[[ARG0]] : tensor<2x3x4xi32>) outs(%[[FILL]] : tensor<3x4xi32>) dimensions = [0]
// CHECK-NEXT:        (%[[IN:[^ ,:]+]]: i32, %[[INIT:[^ ,:]+]]: i32) {
// CHECK-NEXT:          %[[ADDI:[^ ,:]+]] = arith.addi %[[IN]], %[[INIT]] : i32
// CHECK-NEXT:          linalg.yield %[[ADDI]] : i32
// CHECK-NEXT:        }
// CHECK-NEXT:      %[[EXPANDED:[^ ,:]+]] = tensor.expand_shape %[[REDUCED]] {{\[\[}}0, 1], [2]] output_shape [1, 3, 4] : tensor<3x4xi32> into tensor<1x3x4xi32>
// CHECK-NEXT:      %[[EMPTY_1:[^ ,:]+]] = tensor.empty() : tensor<1x4xi32>
// CHECK-NEXT:      %[[C_2147483648_I32:[^ ,:]+]] = arith.constant -2147483648 : i32
// CHECK-NEXT:      %[[FILL_1:[^ ,:]+]] = linalg.fill ins(%[[C_2147483648_I32]] : i32) outs(%[[EMPTY_1]] : tensor<1x4xi32>) -> tensor<1x4xi32>
// CHECK-NEXT:      %[[REDUCED_0:[^ ,:]+]] = linalg.reduce ins(%[[EXPANDED]] : tensor<1x3x4xi32>) outs(%[[FILL_1]] : tensor<1x4xi32>) dimensions = [1]
// CHECK-NEXT:        (%[[IN_1:[^ ,:]+]]: i32, %[[INIT_1:[^ ,:]+]]: i32) {
// CHECK-NEXT:          %[[MAXSI:[^ ,:]+]] = arith.maxsi %[[IN_1]], %[[INIT_1]] : i32
// CHECK-NEXT:          linalg.yield %[[MAXSI]] : i32
// CHECK-NEXT:        }
// CHECK-NEXT:      %[[EXPANDED_1:[^ ,:]+]] = tensor.expand_shape %[[REDUCED_0]] {{\[\[}}0], [1, 2]] output_shape [1, 1, 4] : tensor<1x4xi32> into tensor<1x1x4xi32>
// CHECK-NEXT:      %[[EMPTY_2:[^ ,:]+]] = tensor.empty() : tensor<1x1xi32>
// CHECK-NEXT:      %[[C2147483647_I32:[^ ,:]+]] = arith.constant 2147483647 : i32
// CHECK-NEXT:      %[[FILL_2:[^ ,:]+]] = linalg.fill ins(%[[C2147483647_I32]] : i32) outs(%[[EMPTY_2]] : tensor<1x1xi32>) -> tensor<1x1xi32>
// CHECK-NEXT:      %[[REDUCED_2:[^ ,:]+]] = linalg.reduce ins(%[[EXPANDED_1]] : tensor<1x1x4xi32>) outs(%[[FILL_2]] : tensor<1x1xi32>) dimensions = [2]
// CHECK-NEXT:        (%[[IN_2:[^ ,:]+]]: i32, %[[INIT_2:[^ ,:]+]]: i32) {
// CHECK-NEXT:          %[[MINSI:[^ ,:]+]] = arith.minsi %[[IN_2]], %[[INIT_2]] : i32
// CHECK-NEXT:          linalg.yield %[[MINSI]] : i32
// CHECK-NEXT:        }
// CHECK-NEXT:      %[[EXPANDED_3:[^ ,:]+]] = tensor.expand_shape %[[REDUCED_2]] {{\[\[}}0], [1, 2]] output_shape [1, 1, 1] : tensor<1x1xi32> into tensor<1x1x1xi32>
// CHECK-NEXT:      return %[[EXPANDED_3]] : tensor<1x1x1xi32>
// CHECK-NEXT:    }
func.func @reductions(%arg0: tensor<2x3x4xi32>) -> tensor<1x1x1xi32> {
  %0 = tosa.reduce_sum %arg0 {axis = 0 : i32} : (tensor<2x3x4xi32>) -> tensor<1x3x4xi32>
  %1 = tosa.reduce_max %0 {axis = 1 : i32} : (tensor<1x3x4xi32>) -> tensor<1x1x4xi32>
  %2 = tosa.reduce_min %1 {axis = 2 : i32} : (tensor<1x1x4xi32>) -> tensor<1x1x1xi32>
  return %2 : tensor<1x1x1xi32>
}

// CHECK-LABEL:   func.func @reduce_product(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<?x3xf32>) -> tensor<?x1xf32> {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = tensor.dim %[[ARG0]], %[[C0]] : tensor<?x3xf32>
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty(%[[DIM]]) : tensor<?xf32>
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:      %[[FILL:[^ ,:]+]] = linalg.fill ins(%[[CST]] : f32) outs(%[[EMPTY]] : tensor<?xf32>) -> tensor<?xf32>
// CHECK-NEXT:      %[[REDUCED:[^ ,:]+]] = linalg.reduce ins(%[[ARG0]] : tensor<?x3xf32>) outs(%[[FILL]] : tensor<?xf32>) dimensions = [1]
// CHECK-NEXT:        (%[[IN:[^ ,:]+]]: f32, %[[INIT:[^ ,:]+]]: f32) {
// CHECK-NEXT:          %[[MULF:[^ ,:]+]] = arith.mulf %[[IN]], %[[INIT]] : f32
// CHECK-NEXT:          linalg.yield %[[MULF]] : f32
// CHECK-NEXT:        }
// CHECK-NEXT:      %[[C0_0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[DIM_1:[^ ,:]+]] = tensor.dim %[[REDUCED]], %[[C0_0]] : tensor<?xf32>
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[EXPANDED:[^ ,:]+]] = tensor.expand_shape %[[REDUCED]] {{\[\[}}0, 1]] output_shape [%[[DIM_1]], 1] : tensor<?xf32> into tensor<?x1xf32>
// CHECK-NEXT:      return %[[EXPANDED]] : tensor<?x1xf32>
// CHECK-NEXT:    }
func.func @reduce_product(%arg0: tensor<?x3xf32>) -> tensor<?x1xf32> {
  %0 = tosa.reduce_product %arg0 {axis = 1 : i32} : (tensor<?x3xf32>) -> tensor<?x1xf32>
  return %0 : tensor<?x1xf32>
}

// CHECK-LABEL:   func.func @boolean_reductions(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2x3xi1>) -> tensor<1x1xi1> {
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<3xi1>
// CHECK-NEXT:      %[[TRUE:[^ ,:]+]] = arith.constant true
// CHECK-NEXT:      %[[FILL:[^ ,:]+]] = linalg.fill ins(%[[TRUE]] : i1) outs(%[[EMPTY]] : tensor<3xi1>) -> tensor<3xi1>
// CHECK-NEXT:      %[[REDUCED:[^ ,:]+]] = linalg.reduce ins(%[[ARG0]] : tensor<2x3xi1>) outs(%[[FILL]] : tensor<3xi1>) dimensions = [0]
// CHECK-NEXT:        (%[[IN:[^ ,:]+]]: i1, %[[INIT:[^ ,:]+]]: i1) {
// CHECK-NEXT:          %[[ANDI:[^ ,:]+]] = arith.andi %[[IN]], %[[INIT]] : i1
// CHECK-NEXT:          linalg.yield %[[ANDI]] : i1
// CHECK-NEXT:        }
// CHECK-NEXT:      %[[EXPANDED:[^ ,:]+]] = tensor.expand_shape %[[REDUCED]] {{\[\[}}0, 1]] output_shape [1, 3] : tensor<3xi1> into tensor<1x3xi1>
// CHECK-NEXT:      %[[EMPTY_1:[^ ,:]+]] = tensor.empty() : tensor<1xi1>
// CHECK-NEXT:      %[[FALSE:[^ ,:]+]] = arith.constant false
// CHECK-NEXT:      %[[FILL_1:[^ ,:]+]] = linalg.fill ins(%[[FALSE]] : i1) outs(%[[EMPTY_1]] : tensor<1xi1>) -> tensor<1xi1>
// CHECK-NEXT:      %[[REDUCED_0:[^ ,:]+]] = linalg.reduce ins(%[[EXPANDED]] : tensor<1x3xi1>) outs(%[[FILL_1]] : tensor<1xi1>) dimensions = [1]
// CHECK-NEXT:        (%[[IN_1:[^ ,:]+]]: i1, %[[INIT_1:[^ ,:]+]]: i1) {
// CHECK-NEXT:          %[[ORI:[^ ,:]+]] = arith.ori %[[IN_1]], %[[INIT_1]] : i1
// CHECK-NEXT:          linalg.yield %[[ORI]] : i1
// CHECK-NEXT:        }
// CHECK-NEXT:      %[[EXPANDED_1:[^ ,:]+]] = tensor.expand_shape %[[REDUCED_0]] {{\[\[}}0, 1]] output_shape [1, 1] : tensor<1xi1> into tensor<1x1xi1>
// CHECK-NEXT:      return %[[EXPANDED_1]] : tensor<1x1xi1>
// CHECK-NEXT:    }
func.func @boolean_reductions(%arg0: tensor<2x3xi1>) -> tensor<1x1xi1> {
  %0 = tosa.reduce_all %arg0 {axis = 0 : i32} : (tensor<2x3xi1>) -> tensor<1x3xi1>
  %1 = tosa.reduce_any %0 {axis = 1 : i32} : (tensor<1x3xi1>) -> tensor<1x1xi1>
  return %1 : tensor<1x1xi1>
}

// CHECK-LABEL:   func.func @argmax(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2x3xi8>) -> tensor<2xi32> {
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<2xi32>
// CHECK-NEXT:      %[[C0_I32:[^ ,:]+]] = arith.constant 0 : i32
// CHECK-NEXT:      %[[FILL:[^ ,:]+]] = linalg.fill ins(%[[C0_I32]] : i32) outs(%[[EMPTY]] : tensor<2xi32>) -> tensor<2xi32>
// CHECK-NEXT:      %[[EMPTY_1:[^ ,:]+]] = tensor.empty() : tensor<2xi8>
// CHECK-NEXT:      %[[C_128_I8:[^ ,:]+]] = arith.constant -128 : i8
// CHECK-NEXT:      %[[FILL_1:[^ ,:]+]] = linalg.fill ins(%[[C_128_I8]] : i8) outs(%[[EMPTY_1]] : tensor<2xi8>) -> tensor<2xi8>
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]]:2 = linalg.generic {indexing_maps = [#[[$MAP2]], #[[$MAP4]], #[[$MAP4]]], iterator_types = ["parallel", "reduction"]} ins(%[[ARG0]] : tensor<2x3xi8>) outs(%[[FILL]], %[[FILL_1]] : tensor<2xi32>, tensor<2xi8>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: i8, %[[OUT:[^ ,:]+]]: i32, %[[OUT_0:[^ ,:]+]]: i8):
// CHECK-NEXT:        %[[INDEX:[^ ,:]+]] = linalg.index 1 : index
// CHECK-NEXT:        %[[INDEX_CAST:[^ ,:]+]] = arith.index_cast %[[INDEX]] : index to i32
// CHECK-NEXT:        %[[CMPI:[^ ,:]+]] = arith.cmpi sgt, %[[IN]], %[[OUT_0]] : i8
// CHECK-NEXT:        %[[SELECT:[^ ,:]+]] = arith.select %[[CMPI]], %[[IN]], %[[OUT_0]] : i8
// CHECK-NEXT:        %[[SELECT_1:[^ ,:]+]] = arith.select %[[CMPI]], %[[INDEX_CAST]], %[[OUT]] : i32
// CHECK-NEXT:        linalg.yield %[[SELECT_1]], %[[SELECT]] : i32, i8
// CHECK-NEXT:      } -> (tensor<2xi32>, tensor<2xi8>)
// CHECK-NEXT:      return %[[GENERIC]]#0 : tensor<2xi32>
// CHECK-NEXT:    }
func.func @argmax(%arg0: tensor<2x3xi8>) -> tensor<2xi32> {
  %0 = tosa.argmax %arg0 {axis = 1 : i32} : (tensor<2x3xi8>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// CHECK-LABEL:   func.func @reverse(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2x3xf32>) -> tensor<2x3xf32> {
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = tensor.dim %[[ARG0]], %[[C1]] : tensor<2x3xf32>
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<2x3xf32>
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP2]]], iterator_types = ["parallel", "parallel"]} outs(%[[EMPTY]] : tensor<2x3xf32>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[OUT:[^ ,:]+]]: f32):
// CHECK-NEXT:        %[[INDEX:[^ ,:]+]] = linalg.index 0 : index
// CHECK-NEXT:        %[[INDEX_1:[^ ,:]+]] = linalg.index 1 : index
// CHECK-NEXT:        %[[C1_0:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:        %[[SUBI:[^ ,:]+]] = arith.subi %[[DIM]], %[[C1_0]] : index
// CHECK-NEXT:        %[[SUBI_1:[^ ,:]+]] = arith.subi %[[SUBI]], %[[INDEX_1]] : index
// CHECK-NEXT:        %[[EXTRACTED:[^ ,:]+]] = tensor.extract %[[ARG0]][%[[INDEX]], %[[SUBI_1]]] : tensor<2x3xf32>
// CHECK-NEXT:        linalg.yield %[[EXTRACTED]] : f32
// CHECK-NEXT:      } -> tensor<2x3xf32>
// CHECK-NEXT:      return %[[GENERIC]] : tensor<2x3xf32>
// CHECK-NEXT:    }
func.func @reverse(%arg0: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.reverse %arg0 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL:   func.func @tile(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<2x3xf32>) -> tensor<4x3xf32> {
// CHECK-NEXT:      %[[CONST_SHAPE:[^ ,:]+]] = tosa.const_shape  {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<2x2x1x3xf32>
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP5]], #[[$MAP6]]], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%[[ARG0]] : tensor<2x3xf32>) outs(%[[EMPTY]] : tensor<2x2x1x3xf32>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: f32, %[[OUT:[^ ,:]+]]: f32):
// CHECK-NEXT:        linalg.yield %[[IN]] : f32
// CHECK-NEXT:      } -> tensor<2x2x1x3xf32>
// CHECK-NEXT:      %[[CONST_SHAPE_1:[^ ,:]+]] = tosa.const_shape  {values = dense<[4, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:      %[[RESHAPE:[^ ,:]+]] = tosa.reshape %[[GENERIC]], %[[CONST_SHAPE_1]] : (tensor<2x2x1x3xf32>, !tosa.shape<2>) -> tensor<4x3xf32>
// CHECK-NEXT:      return %[[RESHAPE]] : tensor<4x3xf32>
// CHECK-NEXT:    }
func.func @tile(%arg0: tensor<2x3xf32>) -> tensor<4x3xf32> {
  %shape0 = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.tile %arg0, %shape0 : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<4x3xf32>
  return %0 : tensor<4x3xf32>
}

// CHECK-LABEL:   func.func @gather(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x5x2xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<1x3xi32>) -> tensor<1x3x2xf32> {
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<1x3x2xf32>
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP7]], #[[$MAP8]]], iterator_types = ["parallel", "parallel", "parallel"]} ins(%[[ARG1]] : tensor<1x3xi32>) outs(%[[EMPTY]] : tensor<1x3x2xf32>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: i32, %[[OUT:[^ ,:]+]]: f32):
// CHECK-NEXT:        %[[INDEX:[^ ,:]+]] = linalg.index 0 : index
// CHECK-NEXT:        %[[INDEX_CAST:[^ ,:]+]] = arith.index_cast %[[IN]] : i32 to index
// CHECK-NEXT:        %[[INDEX_1:[^ ,:]+]] = linalg.index 2 : index
// CHECK-NEXT:        %[[EXTRACTED:[^ ,:]+]] = tensor.extract %[[ARG0]][%[[INDEX]], %[[INDEX_CAST]], %[[INDEX_1]]] : tensor<1x5x2xf32>
// CHECK-NEXT:        linalg.yield %[[EXTRACTED]] : f32
// CHECK-NEXT:      } -> tensor<1x3x2xf32>
// CHECK-NEXT:      return %[[GENERIC]] : tensor<1x3x2xf32>
// CHECK-NEXT:    }
func.func @gather(%arg0: tensor<1x5x2xf32>, %arg1: tensor<1x3xi32>) -> tensor<1x3x2xf32> {
  %0 = tosa.gather %arg0, %arg1 : (tensor<1x5x2xf32>, tensor<1x3xi32>) -> tensor<1x3x2xf32>
  return %0 : tensor<1x3x2xf32>
}

// CHECK-LABEL:   func.func @resize(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x2x2x1xf32>) -> tensor<1x3x3x1xf32> {
// CHECK-NEXT:      %[[CONST_SHAPE:[^ ,:]+]] = tosa.const_shape  {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:      %[[CONST_SHAPE_1:[^ ,:]+]] = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:      %[[CONST_SHAPE_2:[^ ,:]+]] = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<1x3x3x1xf32>
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP6]]], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%[[EMPTY]] : tensor<1x3x3x1xf32>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[OUT:[^ ,:]+]]: f32):
// CHECK-NEXT:        %[[INDEX:[^ ,:]+]] = linalg.index 0 : index
// CHECK-NEXT:        %[[INDEX_1:[^ ,:]+]] = linalg.index 1 : index
// CHECK-NEXT:        %[[INDEX_2:[^ ,:]+]] = linalg.index 2 : index
// CHECK-NEXT:        %[[INDEX_3:[^ ,:]+]] = linalg.index 3 : index
// CHECK-NEXT:        %[[C0_I32:[^ ,:]+]] = arith.constant 0 : i32
// CHECK-NEXT:        %[[CST:[^ ,:]+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:        %[[C1_I32:[^ ,:]+]] = arith.constant 1 : i32
// CHECK-NEXT:        %[[C1_I32_0:[^ ,:]+]] = arith.constant 1 : i32
// CHECK-NEXT:        %[[INDEX_CAST:[^ ,:]+]] = arith.index_cast %[[INDEX_1]] : index to i32
// CHECK-NEXT:        %[[INDEX_CAST_1:[^ ,:]+]] = arith.index_cast %[[INDEX_2]] : index to i32
// CHECK-NEXT:        %[[C2_I32:[^ ,:]+]] = arith.constant 2 : i32
// CHECK-NEXT:        %[[C1_I32_1:[^ ,:]+]] = arith.constant 1 : i32
// CHECK-NEXT:        %[[C2_I32_2:[^ ,:]+]] = arith.constant 2 : i32
// CHECK-NEXT:        %[[C1_I32_3:[^ ,:]+]] = arith.constant 1 : i32
// CHECK-NEXT:        %[[C0_I32_4:[^ ,:]+]] = arith.constant 0 : i32
// CHECK-NEXT:        %[[C0_I32_5:[^ ,:]+]] = arith.constant 0 : i32
// CHECK-NEXT:        %[[C0_I32_6:[^ ,:]+]] = arith.constant 0 : i32
// CHECK-NEXT:        %[[C0_I32_7:[^ ,:]+]] = arith.constant 0 : i32
// CHECK-NEXT:        %[[MULI:[^ ,:]+]] = arith.muli %[[INDEX_CAST]], %[[C1_I32_1]] : i32
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[MULI]], %[[C0_I32_4]] : i32
// CHECK-NEXT:        %[[FLOORDIVSI:[^ ,:]+]] = arith.floordivsi %[[ADDI]], %[[C2_I32]] : i32
// CHECK-NEXT:        %[[REMSI:[^ ,:]+]] = arith.remsi %[[ADDI]], %[[C2_I32]] : i32
// CHECK-NEXT:        %[[SITOFP:[^ ,:]+]] = arith.sitofp %[[REMSI]] : i32 to f32
// CHECK-NEXT:        %[[UITOFP:[^ ,:]+]] = arith.uitofp %[[C2_I32]] : i32 to f32
// CHECK-NEXT:        %[[DIVF:[^ ,:]+]] = arith.divf %[[SITOFP]], %[[UITOFP]] : f32
// CHECK-NEXT:        %[[MULI_1:[^ ,:]+]] = arith.muli %[[INDEX_CAST_1]], %[[C1_I32_3]] : i32
// CHECK-NEXT:        %[[ADDI_1:[^ ,:]+]] = arith.addi %[[MULI_1]], %[[C0_I32_5]] : i32
// CHECK-NEXT:        %[[FLOORDIVSI_1:[^ ,:]+]] = arith.floordivsi %[[ADDI_1]], %[[C2_I32_2]] : i32
// CHECK-NEXT:        %[[REMSI_1:[^ ,:]+]] = arith.remsi %[[ADDI_1]], %[[C2_I32_2]] : i32
// CHECK-NEXT:        %[[SITOFP_1:[^ ,:]+]] = arith.sitofp %[[REMSI_1]] : i32 to f32
// CHECK-NEXT:        %[[UITOFP_1:[^ ,:]+]] = arith.uitofp %[[C2_I32_2]] : i32 to f32
// CHECK-NEXT:        %[[DIVF_1:[^ ,:]+]] = arith.divf %[[SITOFP_1]], %[[UITOFP_1]] : f32
// CHECK-NEXT:        %[[C1_I32_8:[^ ,:]+]] = arith.constant 1 : i32
// CHECK-NEXT:        %[[CST_9:[^ ,:]+]] = arith.constant 5.000000e-01 : f32
// CHECK-NEXT:        %[[CMPF:[^ ,:]+]] = arith.cmpf oge, %[[DIVF]], %[[CST_9]] : f32
// CHECK-NEXT:        %[[SELECT:[^ ,:]+]] = arith.select %[[CMPF]], %[[C1_I32_8]], %[[C0_I32]] : i32
// CHECK-NEXT:        %[[ADDI_2:[^ ,:]+]] = arith.addi %[[FLOORDIVSI]], %[[SELECT]] : i32
// CHECK-NEXT:        %[[MAXSI:[^ ,:]+]] = arith.maxsi %[[C0_I32]], %[[ADDI_2]] : i32
// CHECK-NEXT:        %[[MINSI:[^ ,:]+]] = arith.minsi %[[C1_I32]], %[[MAXSI]] : i32
// CHECK-NEXT:        %[[INDEX_CAST_2:[^ ,:]+]] = arith.index_cast %[[MINSI]] : i32 to index
// CHECK-NEXT:        %[[CST_10:[^ ,:]+]] = arith.constant 5.000000e-01 : f32
// CHECK-NEXT:        %[[CMPF_1:[^ ,:]+]] = arith.cmpf oge, %[[DIVF_1]], %[[CST_10]] : f32
// CHECK-NEXT:        %[[SELECT_1:[^ ,:]+]] = arith.select %[[CMPF_1]], %[[C1_I32_8]], %[[C0_I32]] : i32
// CHECK-NEXT:        %[[ADDI_3:[^ ,:]+]] = arith.addi %[[FLOORDIVSI_1]], %[[SELECT_1]] : i32
// CHECK-NEXT:        %[[MAXSI_1:[^ ,:]+]] = arith.maxsi %[[C0_I32]], %[[ADDI_3]] : i32
// CHECK-NEXT:        %[[MINSI_1:[^ ,:]+]] = arith.minsi %[[C1_I32_0]], %[[MAXSI_1]] : i32
// CHECK-NEXT:        %[[INDEX_CAST_3:[^ ,:]+]] = arith.index_cast %[[MINSI_1]] : i32 to index
// CHECK-NEXT:        %[[EXTRACTED:[^ ,:]+]] = tensor.extract %[[ARG0]][%[[INDEX]], %[[INDEX_CAST_2]], %[[INDEX_CAST_3]], %[[INDEX_3]]] : tensor<1x2x2x1xf32>
// CHECK-NEXT:        linalg.yield %[[EXTRACTED]] : f32
// CHECK-NEXT:      } -> tensor<1x3x3x1xf32>
// CHECK-NEXT:      return %[[GENERIC]] : tensor<1x3x3x1xf32>
// CHECK-NEXT:    }
func.func @resize(%arg0: tensor<1x2x2x1xf32>) -> tensor<1x3x3x1xf32> {
  %shape0 = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %shape1 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %shape2 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.resize %arg0, %shape0, %shape1, %shape2 {mode = NEAREST_NEIGHBOR} : (tensor<1x2x2x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x3x1xf32>
  return %0 : tensor<1x3x3x1xf32>
}

// CHECK-LABEL:   func.func @fft2d(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x2x4xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<1x2x4xf32>) -> tensor<1x2x4xf32> {
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<1x2x4xf32>
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:      %[[FILL:[^ ,:]+]] = linalg.fill ins(%[[CST]] : f32) outs(%[[EMPTY]] : tensor<1x2x4xf32>) -> tensor<1x2x4xf32>
// CHECK-NEXT:      %[[EMPTY_1:[^ ,:]+]] = tensor.empty() : tensor<1x2x4xf32>
// CHECK-NEXT:      %[[CST_0:[^ ,:]+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:      %[[FILL_1:[^ ,:]+]] = linalg.fill ins(%[[CST_0]] : f32) outs(%[[EMPTY_1]] : tensor<1x2x4xf32>) -> tensor<1x2x4xf32>
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[C2_1:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[CST_2:[^ ,:]+]] = arith.constant 6.28318548 : f32
// CHECK-NEXT:      %[[INDEX_CASTUI:[^ ,:]+]] = arith.index_castui %[[C2]] : index to i32
// CHECK-NEXT:      %[[UITOFP:[^ ,:]+]] = arith.uitofp %[[INDEX_CASTUI]] : i32 to f32
// CHECK-NEXT:      %[[INDEX_CASTUI_1:[^ ,:]+]] = arith.index_castui %[[C4]] : index to i32
// CHECK-NEXT:      %[[UITOFP_1:[^ ,:]+]] = arith.uitofp %[[INDEX_CASTUI_1]] : i32 to f32
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]]:2 = linalg.generic {indexing_maps = [#[[$MAP9]], #[[$MAP9]], #[[$MAP10]], #[[$MAP10]]], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%[[ARG0]], %[[ARG1]] : tensor<1x2x4xf32>, tensor<1x2x4xf32>) outs(%[[FILL]], %[[FILL_1]] : tensor<1x2x4xf32>, tensor<1x2x4xf32>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: f32, %[[IN_3:[^ ,:]+]]: f32, %[[OUT:[^ ,:]+]]: f32, %[[OUT_4:[^ ,:]+]]: f32):
// CHECK-NEXT:        %[[INDEX:[^ ,:]+]] = linalg.index 1 : index
// CHECK-NEXT:        %[[INDEX_1:[^ ,:]+]] = linalg.index 2 : index
// CHECK-NEXT:        %[[INDEX_2:[^ ,:]+]] = linalg.index 3 : index
// CHECK-NEXT:        %[[INDEX_3:[^ ,:]+]] = linalg.index 4 : index
// CHECK-NEXT:        %[[MUL:[^ ,:]+]] = index.mul %[[INDEX_2]], %[[INDEX]]
// CHECK-NEXT:        %[[MUL_1:[^ ,:]+]] = index.mul %[[INDEX_3]], %[[INDEX_1]]
// CHECK-NEXT:        %[[REMU:[^ ,:]+]] = index.remu %[[MUL]], %[[C2]]
// CHECK-NEXT:        %[[REMU_1:[^ ,:]+]] = index.remu %[[MUL_1]], %[[C4]]
// CHECK-NEXT:        %[[INDEX_CASTUI_2:[^ ,:]+]] = arith.index_castui %[[REMU]] : index to i32
// CHECK-NEXT:        %[[UITOFP_2:[^ ,:]+]] = arith.uitofp %[[INDEX_CASTUI_2]] : i32 to f32
// CHECK-NEXT:        %[[INDEX_CASTUI_3:[^ ,:]+]] = arith.index_castui %[[REMU_1]] : index to i32
// CHECK-NEXT:        %[[UITOFP_3:[^ ,:]+]] = arith.uitofp %[[INDEX_CASTUI_3]] : i32 to f32
// CHECK-NEXT:        %[[DIVF:[^ ,:]+]] = arith.divf %[[UITOFP_2]], %[[UITOFP]] : f32
// CHECK-NEXT:        %[[DIVF_1:[^ ,:]+]] = arith.divf %[[UITOFP_3]], %[[UITOFP_1]] : f32
// CHECK-NEXT:        %[[ADDF:[^ ,:]+]] = arith.addf %[[DIVF]], %[[DIVF_1]] : f32
// CHECK-NEXT:        %[[MULF:[^ ,:]+]] = arith.mulf %[[CST_2]], %[[ADDF]] : f32
// CHECK-NEXT:        %[[CST_5:[^ ,:]+]] = arith.constant -1.000000e+00 : f32
// CHECK-NEXT:        %[[MULF_1:[^ ,:]+]] = arith.mulf %[[MULF]], %[[CST_5]] : f32
// CHECK-NEXT:        %[[COS:[^ ,:]+]] = math.cos %[[MULF_1]] : f32
// CHECK-NEXT:        %[[SIN:[^ ,:]+]] = math.sin %[[MULF_1]] : f32
// CHECK-NEXT:        %[[MULF_2:[^ ,:]+]] = arith.mulf %[[IN]], %[[COS]] : f32
// CHECK-NEXT:        %[[MULF_3:[^ ,:]+]] = arith.mulf %[[IN_3]], %[[SIN]] : f32
// CHECK-NEXT:        %[[ADDF_1:[^ ,:]+]] = arith.addf %[[MULF_2]], %[[MULF_3]] : f32
// CHECK-NEXT:        %[[MULF_4:[^ ,:]+]] = arith.mulf %[[IN_3]], %[[COS]] : f32
// CHECK-NEXT:        %[[MULF_5:[^ ,:]+]] = arith.mulf %[[IN]], %[[SIN]] : f32
// CHECK-NEXT:        %[[SUBF:[^ ,:]+]] = arith.subf %[[MULF_4]], %[[MULF_5]] : f32
// CHECK-NEXT:        %[[ADDF_2:[^ ,:]+]] = arith.addf %[[OUT]], %[[ADDF_1]] : f32
// CHECK-NEXT:        %[[ADDF_3:[^ ,:]+]] = arith.addf %[[OUT_4]], %[[SUBF]] : f32
// CHECK-NEXT:        linalg.yield %[[ADDF_2]], %[[ADDF_3]] : f32, f32
// CHECK-NEXT:      } -> (tensor<1x2x4xf32>, tensor<1x2x4xf32>)
// CHECK-NEXT:      return %[[GENERIC]]#1 : tensor<1x2x4xf32>
// CHECK-NEXT:    }
func.func @fft2d(%arg0: tensor<1x2x4xf32>, %arg1: tensor<1x2x4xf32>) -> tensor<1x2x4xf32> {
  %0:2 = tosa.fft2d %arg0, %arg1 {inverse = true} : (tensor<1x2x4xf32>, tensor<1x2x4xf32>) -> (tensor<1x2x4xf32>, tensor<1x2x4xf32>)
  return %0#1 : tensor<1x2x4xf32>
}

// CHECK-LABEL:   func.func @rfft2d(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<1x2x4xf32>) -> tensor<1x2x3xf32> {
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[C2_0:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[C3:[^ ,:]+]] = arith.constant 3 : index
// CHECK-NEXT:      %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<1x2x3xf32>
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:      %[[FILL:[^ ,:]+]] = linalg.fill ins(%[[CST]] : f32) outs(%[[EMPTY]] : tensor<1x2x3xf32>) -> tensor<1x2x3xf32>
// CHECK-NEXT:      %[[EMPTY_1:[^ ,:]+]] = tensor.empty() : tensor<1x2x3xf32>
// CHECK-NEXT:      %[[CST_1:[^ ,:]+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:      %[[FILL_1:[^ ,:]+]] = linalg.fill ins(%[[CST_1]] : f32) outs(%[[EMPTY_1]] : tensor<1x2x3xf32>) -> tensor<1x2x3xf32>
// CHECK-NEXT:      %[[C1_2:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C2_3:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[C2_4:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[C4_5:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[CST_6:[^ ,:]+]] = arith.constant 6.28318548 : f32
// CHECK-NEXT:      %[[INDEX_CASTUI:[^ ,:]+]] = arith.index_castui %[[C2_3]] : index to i32
// CHECK-NEXT:      %[[UITOFP:[^ ,:]+]] = arith.uitofp %[[INDEX_CASTUI]] : i32 to f32
// CHECK-NEXT:      %[[INDEX_CASTUI_1:[^ ,:]+]] = arith.index_castui %[[C4_5]] : index to i32
// CHECK-NEXT:      %[[UITOFP_1:[^ ,:]+]] = arith.uitofp %[[INDEX_CASTUI_1]] : i32 to f32
// CHECK-NEXT:      %[[GENERIC:[^ ,:]+]]:2 = linalg.generic {indexing_maps = [#[[$MAP9]], #[[$MAP10]], #[[$MAP10]]], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%[[ARG0]] : tensor<1x2x4xf32>) outs(%[[FILL]], %[[FILL_1]] : tensor<1x2x3xf32>, tensor<1x2x3xf32>) {
// CHECK-NEXT:      ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: f32, %[[OUT:[^ ,:]+]]: f32, %[[OUT_7:[^ ,:]+]]: f32):
// CHECK-NEXT:        %[[INDEX:[^ ,:]+]] = linalg.index 1 : index
// CHECK-NEXT:        %[[INDEX_1:[^ ,:]+]] = linalg.index 2 : index
// CHECK-NEXT:        %[[INDEX_2:[^ ,:]+]] = linalg.index 3 : index
// CHECK-NEXT:        %[[INDEX_3:[^ ,:]+]] = linalg.index 4 : index
// CHECK-NEXT:        %[[MUL:[^ ,:]+]] = index.mul %[[INDEX_2]], %[[INDEX]]
// CHECK-NEXT:        %[[MUL_1:[^ ,:]+]] = index.mul %[[INDEX_3]], %[[INDEX_1]]
// CHECK-NEXT:        %[[REMU:[^ ,:]+]] = index.remu %[[MUL]], %[[C2_3]]
// CHECK-NEXT:        %[[REMU_1:[^ ,:]+]] = index.remu %[[MUL_1]], %[[C4_5]]
// CHECK-NEXT:        %[[INDEX_CASTUI_2:[^ ,:]+]] = arith.index_castui %[[REMU]] : index to i32
// CHECK-NEXT:        %[[UITOFP_2:[^ ,:]+]] = arith.uitofp %[[INDEX_CASTUI_2]] : i32 to f32
// CHECK-NEXT:        %[[INDEX_CASTUI_3:[^ ,:]+]] = arith.index_castui %[[REMU_1]] : index to i32
// CHECK-NEXT:        %[[UITOFP_3:[^ ,:]+]] = arith.uitofp %[[INDEX_CASTUI_3]] : i32 to f32
// CHECK-NEXT:        %[[DIVF:[^ ,:]+]] = arith.divf %[[UITOFP_2]], %[[UITOFP]] : f32
// CHECK-NEXT:        %[[DIVF_1:[^ ,:]+]] = arith.divf %[[UITOFP_3]], %[[UITOFP_1]] : f32
// CHECK-NEXT:        %[[ADDF:[^ ,:]+]] = arith.addf %[[DIVF]], %[[DIVF_1]] : f32
// CHECK-NEXT:        %[[MULF:[^ ,:]+]] = arith.mulf %[[CST_6]], %[[ADDF]] : f32
// CHECK-NEXT:        %[[COS:[^ ,:]+]] = math.cos %[[MULF]] : f32
// CHECK-NEXT:        %[[SIN:[^ ,:]+]] = math.sin %[[MULF]] : f32
// CHECK-NEXT:        %[[MULF_1:[^ ,:]+]] = arith.mulf %[[IN]], %[[COS]] : f32
// CHECK-NEXT:        %[[MULF_2:[^ ,:]+]] = arith.mulf %[[IN]], %[[SIN]] : f32
// CHECK-NEXT:        %[[ADDF_1:[^ ,:]+]] = arith.addf %[[OUT]], %[[MULF_1]] : f32
// CHECK-NEXT:        %[[SUBF:[^ ,:]+]] = arith.subf %[[OUT_7]], %[[MULF_2]] : f32
// CHECK-NEXT:        linalg.yield %[[ADDF_1]], %[[SUBF]] : f32, f32
// CHECK-NEXT:      } -> (tensor<1x2x3xf32>, tensor<1x2x3xf32>)
// CHECK-NEXT:      return %[[GENERIC]]#1 : tensor<1x2x3xf32>
// CHECK-NEXT:    }
func.func @rfft2d(%arg0: tensor<1x2x4xf32>) -> tensor<1x2x3xf32> {
  %0:2 = tosa.rfft2d %arg0 : (tensor<1x2x4xf32>) -> (tensor<1x2x3xf32>, tensor<1x2x3xf32>)
  return %0#1 : tensor<1x2x3xf32>
}

// CHECK-LABEL:   func.func @dynamic_broadcast(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: tensor<?xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<4xf32>) -> tensor<4xf32> {
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = tensor.dim %[[ARG0]], %[[C0]] : tensor<?xf32>
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi eq, %[[DIM]], %[[C1]] : index
// CHECK-NEXT:      %[[IF:[^ ,:]+]] = scf.if %[[CMPI]] -> (tensor<?xf32>) {
// CHECK-NEXT:        %[[EMPTY:[^ ,:]+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:        %[[GENERIC:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP1]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[ARG0]] : tensor<?xf32>) outs(%[[EMPTY]] : tensor<4xf32>) {
// CHECK-NEXT:        ^[[BB0:[^ ,:]+]](%[[IN:[^ ,:]+]]: f32, %[[OUT:[^ ,:]+]]: f32):
// CHECK-NEXT:          linalg.yield %[[IN]] : f32
// CHECK-NEXT:        } -> tensor<4xf32>
// CHECK-NEXT:        %[[CAST:[^ ,:]+]] = tensor.cast %[[GENERIC]] : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:        scf.yield %[[CAST]] : tensor<?xf32>
// CHECK-NEXT:      } else {
// CHECK-NEXT:        scf.yield %[[ARG0]] : tensor<?xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:      %[[EMPTY_1:[^ ,:]+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:      %[[GENERIC_1:[^ ,:]+]] = linalg.generic {indexing_maps = [#[[$MAP]], #[[$MAP]], #[[$MAP]]], iterator_types = ["parallel"]} ins(%[[IF]], %[[ARG1]] : tensor<?xf32>, tensor<4xf32>) outs(%[[EMPTY_1]] : tensor<4xf32>) {
// CHECK-NEXT:      ^[[BB0_1:[^ ,:]+]](%[[IN_1:[^ ,:]+]]: f32, %[[IN_0:[^ ,:]+]]: f32, %[[OUT_1:[^ ,:]+]]: f32):
// CHECK-NEXT:        %[[ADDF:[^ ,:]+]] = arith.addf %[[IN_1]], %[[IN_0]] : f32
// CHECK-NEXT:        linalg.yield %[[ADDF]] : f32
// CHECK-NEXT:      } -> tensor<4xf32>
// CHECK-NEXT:      return %[[GENERIC_1]] : tensor<4xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @dynamic_broadcast(%arg0: tensor<?xf32>, %arg1: tensor<4xf32>) -> tensor<4xf32> {
  %0 = tosa.add %arg0, %arg1 : (tensor<?xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

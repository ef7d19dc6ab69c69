// RUN: py-opt %s -transform-interpreter --verify-semantics -verify-diagnostics -o /dev/null
// RUN: py-opt %s -o %t
// RUN: py-opt %s -mlir-print-op-generic | py-opt | diff - %t

!op = !transform.any_op
!value = !transform.any_value
!i64 = !transform.param<i64>

func.func @payload(%a: tensor<2x3xf32>, %b: tensor<3x4xf32>, %c: tensor<2x4xf32>, %x: f32,
                   %image: tensor<1x9x2xf32>, %filter: tensor<3x2x5xf32>, %out: tensor<1x3x5xf32>) -> (tensor<2x4xf32>, tensor<1x3x5xf32>) {
  // expected-remark @below {{passthrough}}
  // expected-remark @below {{elementwise}}
  // expected-remark @below {{init producer}}
  %filled = linalg.fill ins(%x : f32) outs(%c : tensor<2x4xf32>) -> tensor<2x4xf32>
  // expected-remark @below {{sizes 2 : i64, 4 : i64}}
  // expected-remark @below {{m, n, k 0 : i64, 1 : i64, 2 : i64}}
  // expected-remark @below {{rank, inputs, inits, bits 3 : i64, 2 : i64, 1 : i64, 32 : i64}}
  // expected-remark @below {{map affine_map<(d0, d1, d2) -> (d2, d1)>}}
  %product = linalg.matmul ins(%a, %b : tensor<2x3xf32>, tensor<3x4xf32>) outs(%filled : tensor<2x4xf32>) -> tensor<2x4xf32>
  // expected-remark @below {{roles 0 : i64, 1 : i64, 2 : i64, 3 : i64, 4 : i64, 2 : i64, 1 : i64}}
  %convolved = linalg.conv_1d_nwc_wcf {strides = dense<2> : tensor<1xi64>}
      ins(%image, %filter : tensor<1x9x2xf32>, tensor<3x2x5xf32>) outs(%out : tensor<1x3x5xf32>) -> tensor<1x3x5xf32>
  // expected-remark @below {{user}}
  return %product, %convolved : tensor<2x4xf32>, tensor<1x3x5xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %function = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    %all = transform.structured.match in %function : (!op) -> !op
    transform.foreach %all : !op {
    ^bb0(%each: !op):
      transform.match.structured failures(suppress) %each : !op {
      ^bb0(%linalg: !op):
        transform.match.structured.body %linalg {passthrough} : !op
        transform.debug.emit_remark_at %linalg, "passthrough" : !op
      }
      transform.match.structured failures(suppress) %each : !op {
      ^bb0(%linalg: !op):
        transform.match.structured.body %linalg {elementwise} : !op
        transform.debug.emit_remark_at %linalg, "elementwise" : !op
      }
      %user = transform.match.structured failures(suppress) %each : (!op) -> !op {
      ^bb0(%linalg: !op):
        transform.match.structured.body %linalg {contraction = ["arith.mulf", "arith.addf"]} : !op
        transform.match.structured.body %linalg {reduction_position = 0} : !op
        transform.match.structured.input %linalg[all] {projected_permutation} : !op
        transform.match.structured.dim %linalg[-1] {reduction} : !op
        %sizes = transform.match.structured.dim %linalg[except(-1)] {parallel} : (!op) -> !i64
        transform.debug.emit_param_as_remark %sizes, "sizes" at %linalg : !i64, !op
        %batch, %m, %n, %k = transform.match.structured.classify_contraction_dims %linalg : (!op) -> (!i64, !i64, !i64, !i64)
        %dims = transform.merge_handles %batch, %m, %n, %k : !i64
        transform.debug.emit_param_as_remark %dims, "m, n, k" at %linalg : !i64, !op
        %rank = transform.match.structured.rank %linalg : (!op) -> !i64
        %inputs = transform.match.structured.num_inputs %linalg : (!op) -> !i64
        %inits = transform.match.structured.num_inits %linalg : (!op) -> !i64
        %result = transform.match.structured.result %linalg[0] : (!op) -> !value
        %bits = transform.match.structured.elemental_bitwidth %result : (!value) -> !i64
        %counts = transform.merge_handles %rank, %inputs, %inits, %bits : !i64
        transform.debug.emit_param_as_remark %counts, "rank, inputs, inits, bits" at %linalg : !i64, !op
        %map = transform.match.structured.input %linalg[1] : (!op) -> !transform.affine_map
        transform.debug.emit_param_as_remark %map, "map" at %linalg : !transform.affine_map, !op
        %producer = transform.match.structured.init %linalg[0] : (!op) -> !op
        transform.debug.emit_remark_at %producer, "init producer" : !op
        %single = transform.match.structured.result %linalg[0] single : (!op) -> !op
        transform.match.structured.yield %single : !op
      }
      transform.debug.emit_remark_at %user, "user" : !op
      transform.match.structured failures(suppress) %each : !op {
      ^bb0(%linalg: !op):
        %r:8 = transform.match.structured.classify_convolution_dims %linalg
            : (!op) -> (!i64, !i64, !i64, !i64, !i64, !i64, !i64, !i64)
        %roles = transform.merge_handles %r#0, %r#1, %r#2, %r#3, %r#4, %r#5, %r#6, %r#7 : !i64
        transform.debug.emit_param_as_remark %roles, "roles" at %linalg : !i64, !op
      }
    }
    transform.yield
  }
}

// RUN: py-opt %s -transform-interpreter --verify-semantics -verify-diagnostics -o /dev/null
// RUN: py-opt %s -o %t
// RUN: py-opt %s -mlir-print-op-generic | py-opt | diff - %t

!op = !transform.any_op
!value = !transform.any_value
!i64 = !transform.param<i64>

// expected-remark @below {{second alternative}}
func.func @payload(%x: i32, %t: tensor<2xf16>) -> (i32, tensor<2xf16>) {
  // expected-remark @below {{producer}}
  // expected-remark @below {{matched by action}}
  // expected-remark @below {{paired 1 : i64}}
  %sum = arith.addi %x, %x : i32
  // expected-remark @below {{consumer}}
  // expected-remark @below {{last operand}}
  // expected-note @below {{value handle points to an op result #0}}
  %product = arith.muli %sum, %x : i32
  // expected-remark @below {{selected}}
  %difference = arith.subi %x, %product : i32
  %negated = arith.negf %t : tensor<2xf16>
  return %difference, %negated : i32, tensor<2xf16>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @match_add(%candidate: !op {transform.readonly}) -> !op {
    transform.match.operation_name %candidate ["arith.addi"] : !op
    transform.yield %candidate : !op
  }
  transform.named_sequence @report(%matched: !op {transform.readonly}) -> !op {
    transform.debug.emit_remark_at %matched, "matched by action" : !op
    transform.yield %matched : !op
  }
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %function = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    %all = transform.structured.match in %function : (!op) -> !op
    %difference = transform.select "arith.subi" in %all : (!op) -> !op
    transform.debug.emit_remark_at %difference, "selected" : !op
    %operand = transform.get_operand %difference[-1] : (!op) -> !value
    transform.debug.emit_remark_at %operand, "last operand" : !value
    %product = transform.get_defining_op %operand : (!value) -> !op
    %first = transform.get_operand %product[except(1)] : (!op) -> !value
    %sum = transform.get_defining_op %first : (!value) -> !op
    transform.debug.emit_remark_at %sum, "producer" : !op
    %consumers = transform.get_consumers_of_result %sum[0] : (!op) -> !op
    transform.debug.emit_remark_at %consumers, "consumer" : !op

    %negation = transform.select "arith.negf" in %all : (!op) -> !op
    %negated = transform.get_result %negation[0] : (!op) -> !value
    %element = transform.get_type elemental %negated : (!value) -> !transform.type
    // expected-remark @below {{f16}}
    transform.debug.emit_param_as_remark %element : !transform.type

    %one = transform.param.constant 1 -> !i64
    %ones = transform.replicate num(%all) %one : !op, !i64
    %count = transform.num_associations %ones : (!i64) -> !i64
    // expected-remark @below {{op count 6 : i64}}
    transform.debug.emit_param_as_remark %count, "op count" : !i64
    transform.match.param.cmpi gt %count, %one : !i64
    transform.annotate %sum "weight" = %one : !op, !i64
    %collected = transform.collect_matching @match_add in %function : (!op) -> !op
    %visited = transform.foreach %collected, %ones with_zip_shortest : !op, !i64 -> !op {
    ^bb0(%each: !op, %number: !i64):
      transform.debug.emit_param_as_remark %number, "paired" at %each : !i64, !op
      transform.yield %each : !op
    }
    %weighted = transform.sequence %function, %one : (!op, !i64) -> !op failures(suppress) {
    ^bb0(%scope: !op, %number: !i64):
      transform.match.operation_empty %scope : !op
      %found = transform.structured.match attributes {weight = 1} in %scope : (!op) -> !op
      transform.yield %found : !op
    }
    transform.match.operation_name %weighted ["arith.addi"] : !op

    %updated, %reported = transform.foreach_match in %function @match_add -> @report : (!op) -> (!op, !op)
    %restored = transform.alternatives %updated : !op -> !op {
    ^bb0(%scope: !op):
      %marked = transform.structured.match in %scope : (!op) -> !op
      transform.annotate %marked "undone" : !op
      transform.match.operation_name %scope ["scf.for"] : !op
      transform.yield %scope : !op
    }, {
    ^bb0(%scope: !op):
      transform.debug.emit_remark_at %scope, "second alternative" : !op
      transform.yield %scope : !op
    }
    %undone = transform.structured.match attributes {undone} in %restored : (!op) -> !op
    transform.match.operation_empty %undone : !op
    transform.verify %restored : !op
    transform.print %undone {name = "empty"} : !op
    transform.yield
  }
}

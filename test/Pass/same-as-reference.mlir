// REQUIRES: mlir-opt
// DEFINE: %{flags} = -pass-pipeline='builtin.module(func.func(cse),canonicalize{max-iterations=3})' \
// DEFINE:   -dump-pass-pipeline -mlir-print-ir-before-all -mlir-print-ir-after-all -mlir-disable-threading
// RUN: mlir-opt %s %{flags} -mlir-generate-reproducer=%t.reproducer > %t.wanted 2>&1
// RUN: py-opt %s %{flags} > %t.got 2>&1
// RUN: diff %t.wanted %t.got

// Each tool runs the other's reproducers.
// RUN: py-opt %t.reproducer -run-reproducer -mlir-generate-reproducer=%t.ours > %t.got
// RUN: mlir-opt %t.ours -run-reproducer > %t.wanted
// RUN: diff %t.wanted %t.got

// mlir-opt needs function passes nested, and has no option `unroll-full`.
// RUN: py-opt %S/../../examples/gemm.mlir -affine-loop-unroll=unroll-full -mlir-generate-reproducer=%t.ours > %t.got
// RUN: mlir-opt %t.ours -run-reproducer | diff - %t.got
// RUN: py-opt %S/function-passes.mlir -affine-loop-unroll -mlir-generate-reproducer=%t.ours > %t.got
// RUN: mlir-opt %t.ours -run-reproducer -allow-unregistered-dialect | diff - %t.got

func.func @twice(%a: i32) -> i32 {
  %first = arith.muli %a, %a : i32
  %second = arith.muli %a, %a : i32
  %sum = arith.addi %first, %second : i32
  return %sum : i32
}

// DEFINE: %{opt} = py-opt --load-pass-plugin=%S/../Driver/Inputs/probe_passes.py
// DEFINE: %{failing} = -pass-pipeline='builtin.module(cse,func.func(fail{only=twice}))'

// RUN: not %{opt} %s %{failing} -mlir-pass-pipeline-crash-reproducer=%t.whole 2>&1 | FileCheck %s
// CHECK: error: 'func.func' op was asked to fail
// CHECK: error: Failures have been detected while processing an MLIR pass pipeline
// CHECK: note: Pipeline failed while executing [`Fail` on 'func.func' operation: @twice]: reproducer generated at
// RUN: FileCheck %s --check-prefix=WHOLE < %t.whole
// WHOLE:      arith.muli
// WHOLE-NEXT: arith.muli
// WHOLE:      pipeline: "builtin.module(cse,func.func(fail{only=twice}))",
// RUN: not %{opt} %t.whole -run-reproducer 2>&1 | FileCheck %s --check-prefix=AGAIN
// AGAIN: was asked to fail

// RUN: not %{opt} %s %{failing} -mlir-pass-pipeline-crash-reproducer=%t.local -mlir-pass-pipeline-local-reproducer
// RUN: FileCheck %s --check-prefixes=DONE,LOCAL < %t.local
// DONE:      arith.muli
// DONE-NEXT: arith.addi
// LOCAL:     pipeline: "builtin.module(func.func(fail{only=twice}))",

// Without a failure there is a reproducer only on request.
// RUN: rm -f %t.none && py-opt %s -cse -mlir-pass-pipeline-crash-reproducer=%t.none -mlir-generate-reproducer=%t.asked
// RUN: not cat %t.none
// RUN: py-opt %t.asked -run-reproducer | FileCheck %s --check-prefixes=DONE,CLEAN
// CLEAN-NOT: external_resources

// RUN: echo 'module {}' | not py-opt -run-reproducer 2>&1 | FileCheck %s --check-prefix=NONE
// NONE: <stdin>:1:1: error: -run-reproducer found no 'mlir_reproducer' resource

func.func @twice(%a: i32) -> i32 {
  %first = arith.muli %a, %a : i32
  %second = arith.muli %a, %a : i32
  %sum = arith.addi %first, %second : i32
  return %sum : i32
}

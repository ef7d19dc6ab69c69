// DEFINE: %{opt} = py-opt %s --load-pass-plugin=%S/../Driver/Inputs/probe_passes.py -o %t.mlir
// DEFINE: %{both} = -pass-pipeline='builtin.module(func.func(cse),canonicalize)'

// RUN: %{opt} %{both} -mlir-print-ir-before=cse -mlir-print-ir-after=canonicalize 2>&1 | FileCheck %s --check-prefix=NAMED
// NAMED:      IR Dump Before CSE (cse) //
// NAMED-NEXT: func.func @twice
// NAMED-NOT:  After CSE
// NAMED:      IR Dump After Canonicalizer (canonicalize) //
// NAMED-NEXT: module {

// RUN: %{opt} %{both} -mlir-print-ir-before-all -mlir-print-ir-after-all 2>&1 | FileCheck %s --check-prefix=ALL
// ALL: Before CSE
// ALL: After CSE
// ALL: Before Canonicalizer
// ALL: After Canonicalizer

// RUN: %{opt} %{both} -mlir-print-ir-after-all -mlir-print-ir-after-change 2>&1 | FileCheck %s --check-prefix=CHANGE
// CHANGE:     After CSE
// CHANGE-NOT: IR Dump

// RUN: %{opt} %{both} -mlir-print-ir-after=cse -mlir-print-ir-module-scope 2>&1 | FileCheck %s --check-prefix=SCOPE
// SCOPE:      IR Dump After CSE (cse) ('func.func' operation: @twice) //
// SCOPE-NEXT: module {

// IR that no longer verifies is shown in generic form.
// RUN: not %{opt} -cse -drop-returns -mlir-print-ir-after-failure 2>&1 | FileCheck %s --check-prefix=FAILURE
// FAILURE-NOT:  After CSE
// FAILURE:      IR Dump After DropReturns Failed (drop-returns) //
// FAILURE-NEXT: "builtin.module"

// RUN: rm -rf %t && %{opt} %{both} -mlir-print-ir-before=cse -mlir-print-ir-after=cse -mlir-print-ir-tree-dir=%t
// RUN: FileCheck %s --check-prefix=TREE < %t/builtin_module_no-symbol-name/func_func_twice/0_1_cse.mlir
// TREE: IR Dump After CSE

// RUN: not %{opt} -mlir-print-ir-after=cze 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// UNKNOWN: unknown pass 'cze'; did you mean 'cse'?

func.func @twice(%a: i32) -> i32 {
  %first = arith.muli %a, %a : i32
  %second = arith.muli %a, %a : i32
  %sum = arith.addi %first, %second : i32
  return %sum : i32
}

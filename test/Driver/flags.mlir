// One dash or two, a value after `=` or as the next argument, and `=false` on switches.
// RUN: py-opt -cse %s | FileCheck %s --check-prefix=ONCE
// RUN: py-opt %s --cse -mlir-disable-threading -mlir-print-assume-verified | FileCheck %s --check-prefix=ONCE
// RUN: py-opt -cse < %s | FileCheck %s --check-prefix=ONCE
// RUN: py-opt - -cse -cse < %s | FileCheck %s --check-prefix=ONCE
// RUN: py-opt --pass-pipeline 'builtin.module(cse)' -- %s | FileCheck %s --check-prefix=ONCE
// RUN: py-opt %s -p 'builtin.module(cse)' -mlir-print-op-generic=false | FileCheck %s --check-prefix=ONCE
// RUN: py-opt %s -cse -o=%t && FileCheck %s --check-prefix=ONCE < %t
// RUN: py-opt %s -o %t && FileCheck %s --check-prefix=TWICE < %t
// RUN: py-opt %s -o - -verify-roundtrip | FileCheck %s --check-prefix=TWICE
// ONCE:          arith.muli
// ONCE-NEXT:     arith.addi
// TWICE:         arith.muli
// TWICE-NEXT:    arith.muli

// RUN: not py-opt %s -canonicalise 2>&1 | FileCheck %s --check-prefix=PASS
// PASS: py-opt: Unknown command line argument '-canonicalise'; did you mean '--canonicalize'?
// RUN: not py-opt %s -output-split-markr=x 2>&1 | FileCheck %s --check-prefix=FLAG
// FLAG: did you mean '--output-split-marker'?
// RUN: not py-opt %s -zzzz 2>&1 | FileCheck %s --check-prefix=FAR
// FAR: Unknown command line argument '-zzzz'; try 'py-opt --help'
// RUN: not py-opt %s -verify-each=3 2>&1 | FileCheck %s --check-prefix=VALUE
// VALUE: py-opt: invalid value '3' for option 'verify-each': expected true or false
// RUN: not py-opt %s -o 2>&1 | FileCheck %s --check-prefix=MISSING
// MISSING: py-opt: Option '{{-+}}o' requires an argument
// RUN: not py-opt %s %s 2>&1 | FileCheck %s --check-prefix=MANY
// MANY: Only --golden takes several inputs
// RUN: not py-opt %s --update-golden 2>&1 | FileCheck %s --check-prefix=NEEDS
// NEEDS: py-opt: --update-golden needs --golden
// RUN: not py-opt %s --golden=%t.dir -o %t 2>&1 | FileCheck %s --check-prefix=CONFLICT
// CONFLICT: py-opt: --golden cannot be used with --o

func.func @twice(%a: i32) -> i32 {
  %first = arith.muli %a, %a : i32
  %second = arith.muli %a, %a : i32
  %sum = arith.addi %first, %second : i32
  return %sum : i32
}

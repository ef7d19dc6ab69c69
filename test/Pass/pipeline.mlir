// DEFINE: %{opt} = py-opt %s --load-pass-plugin=%S/../Driver/Inputs/probe_passes.py -o %t

// A nested pipeline sees only the direct children of its parent.
// RUN: %{opt} -pass-pipeline='builtin.module(func.func(visit))' 2>&1 | FileCheck %s --check-prefix=DIRECT
// DIRECT:     visiting func.func @outer
// DIRECT-NOT: visiting

// RUN: %{opt} -pass-pipeline=' builtin.module( builtin.module( func.func( visit ) ) ) ' 2>&1 | FileCheck %s --check-prefix=DEEP
// DEEP-NOT: visiting func.func @outer
// DEEP:     visiting func.func @nested

// RUN: %{opt} -pass-pipeline='any(any(visit))' 2>&1 | FileCheck %s --check-prefix=ANY
// ANY: visiting func.func @outer
// ANY: visiting builtin.module @inner

// `any` skips the ops that one of its passes cannot take.
// RUN: %{opt} -pass-pipeline='builtin.module(any(modules-only,visit))' 2>&1 | FileCheck %s --check-prefix=SOME
// SOME-NOT: visiting func.func
// SOME:     visiting builtin.module @inner

// RUN: %{opt} -dump-pass-pipeline -pass-pipeline='builtin.module(cse,func.func(fail{only=none},cse))' 2>&1 | FileCheck %s --check-prefix=DUMP
// DUMP:      Pass Manager with 2 passes:
// DUMP-NEXT: builtin.module(
// DUMP-NEXT:   cse,
// DUMP-NEXT:   func.func(
// DUMP-NEXT:     fail{only=none},
// DUMP-NEXT:     cse
// DUMP-NEXT:   )
// DUMP-NEXT: )

// RUN: not %{opt} -pass-pipeline=cse 2>&1 | FileCheck %s --check-prefix=BARE
// BARE: <unknown>:0: error: expected pass pipeline to be wrapped with the anchor operation type
// RUN: not %{opt} -pass-pipeline='builtin.module(cse,cze)' 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// UNKNOWN:      Parser:1:5: error: 'cze' does not refer to a registered pass or pass pipeline; did you mean 'cse'?
// UNKNOWN-NEXT: cse,cze
// RUN: not %{opt} -pass-pipeline='builtin.module(cse,,cse)' 2>&1 | FileCheck %s --check-prefix=EMPTY
// EMPTY: Parser:1:5: error: '' does not refer to a registered pass
// RUN: not %{opt} -pass-pipeline='builtin.module(cse,)' 2>&1 | FileCheck %s --check-prefix=TRAILING
// TRAILING: error: expected a pass after ','
// RUN: not %{opt} -pass-pipeline='builtin.module(cse))' 2>&1 | FileCheck %s --check-prefix=EXTRA
// EXTRA: Parser:1:4: error: encountered extra closing ')'
// RUN: not %{opt} -pass-pipeline='builtin.module(any(cse)' 2>&1 | FileCheck %s --check-prefix=OPEN
// OPEN: error: encountered unbalanced parentheses
// RUN: not %{opt} -pass-pipeline='builtin.module(cse{)' 2>&1 | FileCheck %s --check-prefix=BRACE
// BRACE: Parser:1:4: error: missing closing '}' while processing pass options
// RUN: not %{opt} -pass-pipeline='builtin.module(any(cse) cse)' 2>&1 | FileCheck %s --check-prefix=COMMA
// COMMA: Parser:1:10: error: expected ',' after parsing pipeline
// RUN: not %{opt} -pass-pipeline='builtin.module(func.func(modules-only))' 2>&1 | FileCheck %s --check-prefix=NEST
// NEST: Can't add pass 'ModulesOnly' restricted to 'builtin.module' on a PassManager intended to run on 'func.func'
// RUN: not %{opt} -pass-pipeline='func.func(cse)' 2>&1 | FileCheck %s --check-prefix=ROOT
// ROOT: error: can't run 'func.func' pass manager on 'builtin.module' op
// RUN: not %{opt} -pass-pipeline='builtin.module(func.func(func.return(cse)))' 2>&1 | FileCheck %s --check-prefix=ISOLATED
// ISOLATED: 'func.return' op trying to schedule a pass on an operation not marked as 'IsolatedFromAbove'
// RUN: not %{opt} -cse -pass-pipeline='builtin.module(cse)' 2>&1 | FileCheck %s --check-prefix=BOTH
// BOTH: '-pass-pipeline' option can't be used with individual pass options

func.func @outer() {
  return
}
module @inner {
  func.func @nested() {
    return
  }
}

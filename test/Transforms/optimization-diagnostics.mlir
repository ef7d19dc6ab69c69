// RUN: py-opt %s --explain -sroa -mem2reg -control-flow-sink -inline=default-pipeline= -sccp -remove-dead-values -o /dev/null 2>&1 | FileCheck %s
// RUN: not py-opt %s -pass-pipeline='builtin.module(func.func(inline))' 2>&1 | FileCheck %s --check-prefix=TABLE
// RUN: not py-opt %s -math-extend-to-supported-types=target-type=i32 2>&1 | FileCheck %s --check-prefix=TYPE
// RUN: not py-opt %s -arith-emulate-unsupported-floats=source-types=f32 2>&1 | FileCheck %s --check-prefix=SAME
// RUN: not py-opt %s -generate-runtime-verification=verbose-level=2 2>&1 | FileCheck %s --check-prefix=LEVEL
// RUN: echo '"x.table"() ({}) : () -> ()' | not py-opt -allow-unregistered-dialect -symbol-dce 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// RUN: py-opt %S/composite-fixed-point-pass.mlir -composite-fixed-point-pass='name=Twice pipeline=canonicalize,cse max-iterations=1' 2>&1 | FileCheck %s --check-prefix=LIMIT

// CHECK: remark: not split: 'memref.load' may access more than one known element
// CHECK: remark: not promoted: it is not a single value that is allocated once
// CHECK: remark: not sunk: it may have memory effects
// CHECK: remark: did not inline @f: the call is recursive
// CHECK: remark: result #0 is always 2 : index
// CHECK: remark: erased 'arith.constant': it has no live result
// TABLE: error: 'func.func' op was scheduled to run under the inliner, but does not define a symbol table
// TYPE: error: could not map target type 'i32' to a known floating-point type
// SAME: error: target type cannot be an unsupported source type
// LEVEL: error: generate-runtime-verification pass: set verboseLevel to 0 or 1
// UNKNOWN: error: operation contains potentially unknown symbol table
// LIMIT: warning: Composite pass "Twice"+ didn't converge in 1 iterations
func.func @f(%i: index, %c: i1) {
  %pair = memref.alloca() : memref<2xi8>
  %x = memref.load %pair[%i] : memref<2xi8>
  scf.if %c {
    vector.print %x : i8
  }
  %one = arith.constant 1 : index
  %two = arith.addi %one, %one : index
  call @f(%two, %c) : (index, i1) -> ()
  return
}

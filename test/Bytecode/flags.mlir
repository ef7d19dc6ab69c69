// RUN: not py-opt %s -emit-bytecode-version=1 2>&1 | FileCheck %s --check-prefix=NOT-EMITTING
// RUN: not py-opt %s -emit-bytecode -emit-bytecode-version=7 2>&1 | FileCheck %s --check-prefix=VERSION
// RUN: not py-opt %s -emit-bytecode --run 2>&1 | FileCheck %s --check-prefix=CONFLICT
// RUN: py-opt %s -emit-bytecode | not py-opt --emit-checks 2>&1 | FileCheck %s --check-prefix=CHECKS
// RUN: py-opt %s -emit-bytecode -o %t.mlirbc
// RUN: py-opt %s --equivalent-to=%t.mlirbc
// RUN: py-opt %t.mlirbc -convert-to-llvm -emit-bytecode -o %t.mlirbc
// RUN: py-translate --mlir-to-llvmir %t.mlirbc | FileCheck %s --check-prefix=LLVM
// RUN: py-runner -e main -entry-point-result=i32 < %t.mlirbc | FileCheck %s --check-prefix=RESULT

// NOT-EMITTING: <unknown>:0: error: bytecode version while not emitting bytecode
// VERSION: error: unsupported version requested 7, must be in range [0, 6]
// CONFLICT: --emit-bytecode cannot be used with --run
// CHECKS: --emit-checks needs text, but '<stdin>' is bytecode
// LLVM: define i32 @main()
// RESULT: 42
func.func @main() -> i32 {
  %0 = arith.constant 21 : i32
  %1 = arith.addi %0, %0 overflow<nsw> : i32
  return %1 : i32
}

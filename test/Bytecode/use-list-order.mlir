// RUN: py-opt %s -mlir-print-value-users | FileCheck %s
// RUN: py-opt %s -emit-bytecode | py-opt -mlir-print-value-users | FileCheck %s
// RUN: py-opt %s -emit-bytecode -emit-bytecode-version=2 | py-opt -mlir-print-value-users | FileCheck %s --check-prefix=DEFAULT
// RUN: %if mlir-opt %{ mlir-opt %s -emit-bytecode | py-opt -mlir-print-value-users | FileCheck %s %}
// RUN: %if mlir-opt %{ py-opt %s -emit-bytecode | mlir-opt -mlir-print-value-users | FileCheck %s %}

// The parser creates the loop after its body, so the last three uses are rotated.
// CHECK: %arg0 is used by %7, %10, %9, %6, %5, %4, %3, %2, %1
// DEFAULT: %arg0 is used by %10, %9, %7, %6, %5, %4, %3, %2, %1
func.func @rotated(%x: index, %y: index) {
  %0 = arith.addi %x, %y : index
  %1 = arith.addi %x, %0 : index
  %2 = arith.addi %x, %1 : index
  %3 = arith.addi %x, %2 : index
  %4 = arith.addi %x, %3 : index
  %5 = arith.addi %x, %4 : index
  %6 = scf.for %i = %x to %5 step %y iter_args(%sum = %y) -> index {
    %7 = arith.addi %x, %sum : index
    %8 = arith.addi %x, %7 : index
    scf.yield %8 : index
  }
  return
}

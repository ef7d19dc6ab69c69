// RUN: py-opt %s -mlir-print-value-users | FileCheck %s --check-prefix=USERS
// RUN: py-opt %s -mlir-print-skip-regions | FileCheck %s --check-prefix=SKIP
// RUN: py-opt %s -mlir-print-debuginfo -mlir-pretty-debuginfo -mlir-print-local-scope | FileCheck %s --check-prefix=PRETTY
// RUN: py-opt %s -mlir-print-unique-ssa-ids | FileCheck %s --check-prefix=UNIQUE
// RUN: py-opt %s -mlir-use-nameloc-as-prefix | FileCheck %s --check-prefix=NAMES
// RUN: py-opt %s -mlir-print-elementsattrs-with-hex-if-larger=2 | FileCheck %s --check-prefix=HEX
// RUN: py-opt %s -mlir-print-elementsattrs-with-hex-if-larger=3 | FileCheck %s --check-prefix=LIST

// USERS:      // %arg0 is used by %low, %high
// USERS-NEXT: // %arg1 is unused
// USERS:      // users: (%2), (unused)
// USERS-NEXT: // user: %3
// USERS-NEXT: // id: %3

// SKIP: module {...}

// PRETTY:      %arg0: i8 "input", %arg1: i8 [unknown]
// PRETTY-NEXT: : i8 "product" at model.py:3:4
// PRETTY-NEXT: : i8 [a.py:1:1, "square"]

// UNIQUE: func.func @first(%arg1: i8, %arg2: i8)
// UNIQUE: func.func @second(%arg0: i8)

// NAMES:      func.func @first(%input: i8, %arg1: i8)
// NAMES-NEXT: %product, %product_0 = arith.mulsi_extended %input, %input
// NAMES-NEXT: %square = arith.muli

// HEX:  dense<"0x010203">
// LIST: dense<[1, 2, 3]>

func.func @first(%a: i8 loc("input"), %b: i8 loc(unknown)) -> i8 {
  %x, %y = arith.mulsi_extended %a, %a : i8 loc(callsite("product" at "model.py":3:4))
  %z = arith.muli %x, %x : i8 loc(fused["a.py":1:1, "square"])
  return %z : i8
}

func.func @second(%a: i8) {
  %0 = arith.constant dense<[1, 2, 3]> : vector<3xi8>
  return
}

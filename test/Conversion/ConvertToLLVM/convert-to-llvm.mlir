// RUN: py-opt %s --load-dialect-plugin=%S/Inputs/twice_dialect.py -convert-to-llvm | FileCheck %s
// RUN: py-opt %s --load-dialect-plugin=%S/Inputs/twice_dialect.py -convert-to-llvm=filter-dialects=twice,math \
// RUN:   | FileCheck %s --check-prefix=FILTER
// RUN: not py-opt /dev/null -convert-to-llvm=filter-dialects=scf 2>&1 | FileCheck %s --check-prefix=NO-PATTERNS
// RUN: not py-opt /dev/null -convert-to-llvm=filter-dialects=none 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// RUN: py-opt /dev/null -set-llvm-module-datalayout=data-layout=e-p:32:32 | FileCheck %s --check-prefix=LAYOUT

// NO-PATTERNS: error: dialect does not implement ConvertToLLVMPatternInterface: scf
// UNKNOWN: error: dialect not loaded: none
// LAYOUT: module attributes {llvm.data_layout = "e-p:32:32"}

// CHECK-LABEL: llvm.func @mixed(%arg0: i64) -> i64
//  CHECK-NEXT:   %0 = llvm.add %arg0, %arg0 : i64
//  CHECK-NEXT:   %1 = llvm.intr.ctpop(%0)
//  CHECK-NEXT:   %2 = llvm.mul %1, %0 : i64
//  CHECK-NEXT:   llvm.return %2 : i64

// FILTER-LABEL: func.func @mixed
//       FILTER:   llvm.add
//       FILTER:   llvm.intr.ctpop
//       FILTER:   arith.muli
func.func @mixed(%n: index) -> index {
  %0 = "twice.of"(%n) : (index) -> index
  %1 = math.ctpop %0 : index
  %2 = arith.muli %1, %0 : index
  return %2 : index
}

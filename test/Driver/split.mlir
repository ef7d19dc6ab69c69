// RUN: not py-opt %s -split-input-file 2> %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=ERROR < %t
// RUN: not py-opt %s -split-input-file -output-split-marker=NEXT 2> %t | FileCheck %s --check-prefix=MARKED
// RUN: echo 'func.func private @a() CUT_HERE func.func private @a()' | py-opt -split-input-file=CUT_HERE -output-split-marker= | FileCheck %s --check-prefix=OWN

// A chunk that fails prints nothing, and the next still runs.
// CHECK:      @first
// CHECK:      // --{{---$}}
// CHECK-NEXT: // --{{---$}}
// CHECK-NEXT: module {
// CHECK-NEXT:   @third
// CHECK-NEXT:   @fourth

// MARKED:      @first
// MARKED:      NEXT
// MARKED-NEXT: NEXT
// MARKED:      @third

// OWN:     @a
// OWN-NOT: //
// OWN:     @a

// Lines count from the top of the file.
// ERROR: split.mlir:[[# @LINE + 10]]:7: warning: near miss with file split marker
// ERROR: split.mlir:[[# @LINE + 5]]:27: error: expected non-function type

func.func private @first()

// -----
func.func private @second(42)
// -----
func.func private @third()

// ----
func.func private @fourth()

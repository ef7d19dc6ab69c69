// RUN: py-runner %s | FileCheck %s --check-prefix=FLOAT
// RUN: py-runner %s -e constructed -entry-point-result=i64 -O3 | FileCheck %s --check-prefix=INTEGER
// RUN: not py-runner %s -e crash -entry-point-result=void > %t 2>&1
// RUN: FileCheck %s --check-prefix=CRASH < %t
// RUN: not py-runner %s -e absent 2>&1 | FileCheck %s --check-prefix=ABSENT
// RUN: not py-runner %s -e crash 2>&1 | FileCheck %s --check-prefix=RESULT
// RUN: not py-runner %s -e unresolved -entry-point-result=void 2>&1 | FileCheck %s --check-prefix=SYMBOL
// RUN: not py-runner %s -shared-libs=%t.absent.so 2>&1 | FileCheck %s --check-prefix=LIBRARY

// ABSENT: error: entry point not found: there is no llvm.func @absent with a body
// LIBRARY: py-runner: cannot load a shared library: {{.*}}absent.so

llvm.func @sqrtf(f32) -> f32
llvm.func @printI64(i64)
llvm.func @printNewline()
llvm.func @undefined_function()

// FLOAT: 1.500000e+00
llvm.func @main() -> f32 {
  %0 = llvm.mlir.constant(2.25 : f32) : f32
  %1 = llvm.call @sqrtf(%0) : (f32) -> f32
  llvm.return %1 : f32
}

llvm.mlir.global internal @value(0 : i64) : i64
llvm.mlir.global_ctors ctors = [@construct], priorities = [0 : i32], data = [#llvm.zero]

llvm.func @construct() {
  %0 = llvm.mlir.addressof @value : !llvm.ptr
  %1 = llvm.mlir.constant(-42 : i64) : i64
  llvm.store %1, %0 : i64, !llvm.ptr
  llvm.return
}

// The result precedes the buffered output.
//      INTEGER: -42
// INTEGER-NEXT: 5
llvm.func @constructed() -> i64 {
  %0 = llvm.mlir.addressof @value : !llvm.ptr
  %1 = llvm.load %0 : !llvm.ptr -> i64
  %2 = llvm.mlir.constant(5 : i64) : i64
  llvm.call @printI64(%2) : (i64) -> ()
  llvm.return %1 : i64
}

//      CRASH: 7
// CRASH-NEXT: py-runner: the compiled program crashed with SIGSEGV ({{.*}})
//  CRASH-NOT: {{.}}
// RESULT: :[[# @LINE + 1]]:1: error: @crash returns void, but -entry-point-result is f32
llvm.func @crash() {
  %0 = llvm.mlir.constant(7 : i64) : i64
  llvm.call @printI64(%0) : (i64) -> ()
  llvm.call @printNewline() : () -> ()
  %1 = llvm.inttoptr %0 : i64 to !llvm.ptr
  llvm.store volatile %0, %1 : i64, !llvm.ptr
  llvm.return
}

// SYMBOL: py-runner: symbols not found: undefined_function
llvm.func @unresolved() {
  llvm.call @undefined_function() : () -> ()
  llvm.return
}

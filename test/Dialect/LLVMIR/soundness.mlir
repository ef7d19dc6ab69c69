// RUN: py-opt %s -canonicalize -loop-invariant-code-motion | FileCheck %s

// Outside address space 0, null may be a valid stack address.
// CHECK-LABEL: @alloca_may_be_null
//       CHECK:   llvm.icmp "eq"
llvm.func @alloca_may_be_null(%n: i32) -> i1 {
  %slot = llvm.alloca %n x i8 : (i32) -> !llvm.ptr<5>
  %null = llvm.mlir.zero : !llvm.ptr<5>
  %0 = llvm.icmp "eq" %slot, %null : !llvm.ptr<5>
  llvm.return %0 : i1
}

// CHECK-LABEL: @assembly_that_writes_memory
//  CHECK-NEXT:   llvm.inline_asm "store"
//  CHECK-NEXT:   llvm.return
llvm.func @assembly_that_writes_memory(%p: !llvm.ptr) {
  llvm.inline_asm "store", "r,~{memory}" %p : (!llvm.ptr) -> ()
  llvm.inline_asm "nop", "r" %p : (!llvm.ptr) -> ()
  llvm.return
}

// The loop may run zero times, so only the remainder by a safe constant is hoisted.
// CHECK-LABEL: @remainder_may_trap
//       CHECK:   llvm.urem
//  CHECK-NEXT:   scf.for
//  CHECK-NEXT:     llvm.srem
func.func @remainder_may_trap(%a: i32, %b: i32, %n: index, %p: !llvm.ptr) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = llvm.mlir.constant(3 : i32) : i32
  scf.for %i = %c0 to %n step %c1 {
    %0 = llvm.srem %a, %b : i32
    %1 = llvm.urem %a, %c3 : i32
    llvm.store %0, %p : i32, !llvm.ptr
    llvm.store %1, %p : i32, !llvm.ptr
  }
  return
}

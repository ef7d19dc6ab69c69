// RUN: py-opt %s -remove-dead-values | FileCheck %s
// RUN: py-opt %s -remove-dead-values=canonicalize=false | FileCheck %s --check-prefix=POISON

// CHECK:       module {
// POISON:       module {
// CHECK-LABEL:   func.func private @private_callee(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i32) -> i32 {
// CHECK-NEXT:      return %[[ARG0]] : i32
// CHECK-NEXT:    }
// POISON-LABEL:   func.func private @private_callee(
// POISON-SAME:        %[[ARG0:[^ ,:]+]]: i32) -> i32 {
// POISON-NEXT:      return %[[ARG0]] : i32
// POISON-NEXT:    }
func.func private @private_callee(%live: i32, %dead: i32) -> (i32, i32) {
  return %dead, %live : i32, i32
}
// CHECK-LABEL:   func.func @public_callee(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i32) {
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// POISON-LABEL:   func.func @public_callee(
// POISON-SAME:        %[[ARG0:[^ ,:]+]]: i32) {
// POISON-NEXT:      return
// POISON-NEXT:    }
func.func @public_callee(%unused: i32) { return }
// mlir-opt erases %square although the public function still takes it.
// CHECK-LABEL:   func.func @calls(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i32) -> i32 {
// CHECK-NEXT:      %[[CALL:[^ ,:]+]] = call @private_callee(%[[ARG0]]) : (i32) -> i32
// CHECK-NEXT:      %[[MULI:[^ ,:]+]] = arith.muli %[[ARG0]], %[[ARG0]] : i32
// CHECK-NEXT:      call @public_callee(%[[MULI]]) : (i32) -> ()
// CHECK-NEXT:      return %[[CALL]] : i32
// CHECK-NEXT:    }
// POISON-LABEL:   func.func @calls(
// POISON-SAME:        %[[ARG0:[^ ,:]+]]: i32) -> i32 {
// POISON-NEXT:      %[[CALL:[^ ,:]+]] = call @private_callee(%[[ARG0]]) : (i32) -> i32
// POISON-NEXT:      %[[MULI:[^ ,:]+]] = arith.muli %[[ARG0]], %[[ARG0]] : i32
// POISON-NEXT:      call @public_callee(%[[MULI]]) : (i32) -> ()
// POISON-NEXT:      return %[[CALL]] : i32
// POISON-NEXT:    }
func.func @calls(%x: i32) -> i32 {
  %sum = arith.addi %x, %x : i32
  %r:2 = call @private_callee(%x, %sum) : (i32, i32) -> (i32, i32)
  %square = arith.muli %x, %x : i32
  call @public_callee(%square) : (i32) -> ()
  return %r#1 : i32
}
// CHECK-LABEL:   func.func @loop_carried(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32) -> i32 {
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[poison:[^ ,:]+]] = ub.poison : i32
// CHECK-NEXT:      %[[FOR:[^ ,:]+]] = scf.for %[[ARG2:[^ ,:]+]] = %[[C1]] to %[[ARG0]] step %[[C1]] iter_args(%[[ARG3:[^ ,:]+]] = %[[ARG1]]) -> (i32) {
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG3]], %[[ARG1]] : i32
// CHECK-NEXT:        %[[poison_1:[^ ,:]+]] = ub.poison : i32
// CHECK-NEXT:        scf.yield %[[ADDI]] : i32
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[FOR]] : i32
// CHECK-NEXT:    }
// POISON-LABEL:   func.func @loop_carried(
// POISON-SAME:        %[[ARG0:[^ ,:]+]]: index,
// POISON-SAME:        %[[ARG1:[^ ,:]+]]: i32) -> i32 {
// POISON-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// POISON-NEXT:      %[[poison:[^ ,:]+]] = ub.poison : i32
// POISON-NEXT:      %[[FOR:[^ ,:]+]]:2 = scf.for %[[ARG2:[^ ,:]+]] = %[[C1]] to %[[ARG0]] step %[[C1]] iter_args(%[[ARG3:[^ ,:]+]] = %[[ARG1]], %[[ARG4:[^ ,:]+]] = %[[poison]]) -> (i32, i32) {
// POISON-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG3]], %[[ARG1]] : i32
// POISON-NEXT:        %[[poison_1:[^ ,:]+]] = ub.poison : i32
// POISON-NEXT:        scf.yield %[[ADDI]], %[[poison_1]] : i32, i32
// POISON-NEXT:      }
// POISON-NEXT:      return %[[FOR]]#0 : i32
// POISON-NEXT:    }
func.func @loop_carried(%n: index, %x: i32) -> i32 {
  %c1 = arith.constant 1 : index
  %r:2 = scf.for %i = %c1 to %n step %c1 iter_args(%live = %x, %dead = %x) -> (i32, i32) {
    %a = arith.addi %live, %x : i32
    %b = arith.muli %dead, %a : i32
    scf.yield %a, %b : i32, i32
  }
  return %r#0 : i32
}
// CHECK-LABEL:   func.func @block_argument(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32) -> i32 {
// CHECK-NEXT:      cf.br ^[[BB1:[^ ,:]+]](%[[ARG1]] : i32)
// CHECK-NEXT:    ^[[BB1]](%[[VALUE:[^ ,:]+]]: i32):
// CHECK-NEXT:      return %[[VALUE]] : i32
// CHECK-NEXT:    }
// POISON-LABEL:   func.func @block_argument(
// POISON-SAME:        %[[ARG0:[^ ,:]+]]: i32,
// POISON-SAME:        %[[ARG1:[^ ,:]+]]: i32) -> i32 {
// POISON-NEXT:      cf.br ^[[BB1:[^ ,:]+]](%[[ARG1]] : i32)
// POISON-NEXT:    ^[[BB1]](%[[VALUE:[^ ,:]+]]: i32):
// POISON-NEXT:      return %[[VALUE]] : i32
// POISON-NEXT:    }
func.func @block_argument(%x: i32, %y: i32) -> i32 {
  cf.br ^next(%x, %y : i32, i32)
^next(%dead: i32, %live: i32):
  return %live : i32
}
// CHECK-LABEL:   llvm.func @llvm_callee(
// CHECK-SAME:        ) attributes {sym_visibility = "private"} {
// CHECK-NEXT:      llvm.return{{$}}
// CHECK-NEXT:    }
// POISON-LABEL:   llvm.func @llvm_callee(
// POISON-SAME:        ) attributes {sym_visibility = "private"} {
// POISON-NEXT:      llvm.return{{$}}
// POISON-NEXT:    }
llvm.func @llvm_callee(%x: i32) -> i32 attributes {sym_visibility = "private"} {
  llvm.return %x : i32
}
// CHECK-LABEL:   llvm.func @llvm_caller(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i32) {
// CHECK-NEXT:      llvm.call @llvm_callee() : () -> ()
// CHECK-NEXT:      llvm.return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
// POISON-LABEL:   llvm.func @llvm_caller(
// POISON-SAME:        %[[ARG0:[^ ,:]+]]: i32) {
// POISON-NEXT:      llvm.call @llvm_callee() : () -> ()
// POISON-NEXT:      llvm.return
// POISON-NEXT:    }
// POISON-NEXT:  }
llvm.func @llvm_caller(%x: i32) {
  %r = llvm.call @llvm_callee(%x) : (i32) -> i32
  llvm.return
}

// RUN: py-opt %s -convert-cf-to-llvm | FileCheck %s
// CHECK:       module {
// CHECK-NEXT:    llvm.mlir.global private constant @assert_msg_0(dense<[98, 0]> : tensor<2xi8>) {addr_space = 0 : i32} : !llvm.array<2 x i8>
// CHECK-LABEL:   llvm.func @abort(
// CHECK-SAME:        )
// CHECK-LABEL:   llvm.func @puts(
// CHECK-SAME:        !llvm.ptr)
// CHECK-NEXT:    llvm.mlir.global private constant @assert_msg(dense<[97, 0]> : tensor<2xi8>) {addr_space = 0 : i32} : !llvm.array<2 x i8>
// CHECK-LABEL:   func.func @branches(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i1,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i32) {
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i64
// CHECK-NEXT:      llvm.cond_br %[[ARG0]] weights([3, 1]), ^[[BB1:[^ ,:]+]](%[[UNREALIZED_CONVERSION_CAST]] : i64), ^[[BB3:[^ ,:]+]]
// CHECK-NEXT:    ^[[BB1]](%[[VALUE:[^ ,:]+]]: i64):
// CHECK-NEXT:      llvm.switch %[[ARG2]] : i32, ^[[BB3]] [
// CHECK-NEXT:        5: ^[[BB1]](%[[VALUE]] : i64),
// CHECK-NEXT:        6: ^[[BB2:[^ ,:]+]]
// CHECK-NEXT:      ]
// CHECK-NEXT:    ^[[BB2_1:[^ ,:]+]]:
// CHECK-NEXT:      llvm.br ^[[BB1]](%[[UNREALIZED_CONVERSION_CAST]] : i64)
// CHECK-NEXT:    ^[[BB3]]:
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @branches(%c: i1, %n: index, %k: i32) {
  cf.cond_br %c weights([3, 1]), ^loop(%n : index), ^exit
^loop(%i: index):
  cf.switch %k : i32, [default: ^exit, 5: ^loop(%i : index), 6: ^latch]
^latch:
  cf.br ^loop(%n : index)
^exit:
  return
}

// CHECK-LABEL:   func.func @assertions(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i1) {
// CHECK-NEXT:      llvm.cond_br %[[ARG0]], ^[[BB1:[^ ,:]+]], ^[[BB3:[^ ,:]+]]
// CHECK-NEXT:    ^[[BB1]]:
// CHECK-NEXT:      llvm.cond_br %[[ARG0]], ^[[BB2:[^ ,:]+]], ^[[BB4:[^ ,:]+]]
// CHECK-NEXT:    ^[[BB2]]:
// CHECK-NEXT:      return
// CHECK-NEXT:    ^[[BB3]]:
// CHECK-NEXT:      %[[ADDRESSOF:[^ ,:]+]] = llvm.mlir.addressof @assert_msg : !llvm.ptr
// CHECK-NEXT:      %[[GETELEMENTPTR:[^ ,:]+]] = llvm.getelementptr %[[ADDRESSOF]][0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<2 x i8>
// CHECK-NEXT:      llvm.call @puts(%[[GETELEMENTPTR]]) : (!llvm.ptr) -> ()
// CHECK-NEXT:      llvm.call @abort() : () -> ()
// CHECK-NEXT:      llvm.unreachable
// CHECK-NEXT:    ^[[BB4]]:
// CHECK-NEXT:      %[[ADDRESSOF_1:[^ ,:]+]] = llvm.mlir.addressof @assert_msg_0 : !llvm.ptr
// CHECK-NEXT:      %[[GETELEMENTPTR_1:[^ ,:]+]] = llvm.getelementptr %[[ADDRESSOF_1]][0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<2 x i8>
// CHECK-NEXT:      llvm.call @puts(%[[GETELEMENTPTR_1]]) : (!llvm.ptr) -> ()
// CHECK-NEXT:      llvm.call @abort() : () -> ()
// CHECK-NEXT:      llvm.unreachable
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @assertions(%c: i1) {
  cf.assert %c, "a"
  cf.assert %c, "b"
  return
}

// RUN: py-opt %s | FileCheck %s
// RUN: py-opt %s -mlir-print-op-generic | py-opt | FileCheck %s
// CHECK:       module {
// CHECK-LABEL:   llvm.func @jump(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i32) -> i32 {
// CHECK-NEXT:      %[[BLOCKADDRESS:[^ ,:]+]] = llvm.blockaddress <function = @jump, tag = <id = 7>> : !llvm.ptr
// CHECK-NEXT:      llvm.indirectbr %[[BLOCKADDRESS]] : !llvm.ptr, [
// CHECK-NEXT:      ^[[BB1:[^ ,:]+]],
// CHECK-NEXT:      ^[[BB2:[^ ,:]+]](%[[ARG0]] : i32)
// CHECK-NEXT:      ]
// CHECK-NEXT:    ^[[BB1_1:[^ ,:]+]]:
// CHECK-NEXT:      llvm.blocktag <id = 7>
// CHECK-NEXT:      llvm.return %[[ARG0]] : i32
// CHECK-NEXT:    ^[[BB2_1:[^ ,:]+]](%[[VALUE:[^ ,:]+]]: i32):
// CHECK-NEXT:      llvm.return %[[VALUE]] : i32
// CHECK-NEXT:    }
// CHECK-NEXT:  }
llvm.func @jump(%i: i32) -> i32 {
  %0 = llvm.blockaddress <function = @jump, tag = <id = 7>> : !llvm.ptr
  llvm.indirectbr %0 : !llvm.ptr, [^bb1, ^bb2(%i : i32)]
^bb1:
  llvm.blocktag <id = 7>
  llvm.return %i : i32
^bb2(%1: i32):
  llvm.return %1 : i32
}

// RUN: py-opt %s -inline=default-pipeline= -mlir-print-local-scope | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   llvm.func @use(
// CHECK-SAME:        !llvm.ptr)
llvm.func @use(!llvm.ptr)
// CHECK-LABEL:   llvm.func @allocates(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: !llvm.ptr {llvm.byval = i64}) {
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(2 : i32) : i32
// CHECK-NEXT:      %[[ALLOCA:[^ ,:]+]] = llvm.alloca %[[CONSTANT]] x i8 : (i32) -> !llvm.ptr
// CHECK-NEXT:      %[[ALLOCA_1:[^ ,:]+]] = llvm.alloca %[[ARG0]] x i8 : (i32) -> !llvm.ptr
// CHECK-NEXT:      llvm.call @use(%[[ARG1]]) : (!llvm.ptr) -> ()
// CHECK-NEXT:      llvm.return
// CHECK-NEXT:    }
llvm.func @allocates(%n: i32, %copy: !llvm.ptr {llvm.byval = i64}) {
  %two = llvm.mlir.constant(2 : i32) : i32
  %static = llvm.alloca %two x i8 : (i32) -> !llvm.ptr
  %dynamic = llvm.alloca %n x i8 : (i32) -> !llvm.ptr
  llvm.call @use(%copy) : (!llvm.ptr) -> ()
  llvm.return
}
// CHECK-LABEL:   llvm.func @stack_is_scoped(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: !llvm.ptr) {
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(2 : i32) : i32
// CHECK-NEXT:      %[[ALLOCA:[^ ,:]+]] = llvm.alloca %[[CONSTANT]] x i8 : (i32) -> !llvm.ptr
// CHECK-NEXT:      %[[CONSTANT_1:[^ ,:]+]] = llvm.mlir.constant(1 : i64) : i64
// CHECK-NEXT:      %[[ALLOCA_1:[^ ,:]+]] = llvm.alloca %[[CONSTANT_1]] x i64 {alignment = 4 : i64} : (i64) -> !llvm.ptr
// CHECK-NEXT:      llvm.br ^[[BB1:[^ ,:]+]]
// CHECK-NEXT:    ^[[BB1]]:
// CHECK-NEXT:      %[[CONSTANT_2:[^ ,:]+]] = llvm.mlir.constant(8 : i64) : i64
// CHECK-NEXT:      "llvm.intr.memcpy"(%[[ALLOCA_1]], %[[ARG1]], %[[CONSTANT_2]]) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
// CHECK-NEXT:      %[[STACKSAVE:[^ ,:]+]] = llvm.intr.stacksave : !llvm.ptr
// CHECK-NEXT:      %[[CONSTANT_3:[^ ,:]+]] = llvm.mlir.constant(2 : i32) : i32
// CHECK-NEXT:      llvm.intr.lifetime.start %[[ALLOCA]] : !llvm.ptr
// CHECK-NEXT:      %[[ALLOCA_2:[^ ,:]+]] = llvm.alloca %[[ARG0]] x i8 : (i32) -> !llvm.ptr
// CHECK-NEXT:      llvm.call @use(%[[ALLOCA_1]]) : (!llvm.ptr) -> ()
// CHECK-NEXT:      llvm.intr.stackrestore %[[STACKSAVE]] : !llvm.ptr
// CHECK-NEXT:      llvm.intr.lifetime.end %[[ALLOCA]] : !llvm.ptr
// CHECK-NEXT:      llvm.return
// CHECK-NEXT:    }
llvm.func @stack_is_scoped(%n: i32, %p: !llvm.ptr) {
  llvm.br ^next
^next:
  llvm.call @allocates(%n, %p) : (i32, !llvm.ptr) -> ()
  llvm.return
}
// CHECK-LABEL:   llvm.func @reads_escaped(
// CHECK-SAME:        )
llvm.func @reads_escaped()
// CHECK-LABEL:   llvm.func @restricted(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: !llvm.ptr {llvm.noalias},
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: !llvm.ptr) {
// CHECK-NEXT:      llvm.store %[[ARG0]], %[[ARG1]] : !llvm.ptr, !llvm.ptr
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = llvm.load %[[ARG0]] : !llvm.ptr -> i32
// CHECK-NEXT:      llvm.call @reads_escaped() : () -> ()
// CHECK-NEXT:      llvm.return
// CHECK-NEXT:    }
llvm.func @restricted(%p: !llvm.ptr {llvm.noalias}, %q: !llvm.ptr) {
  llvm.store %p, %q : !llvm.ptr, !llvm.ptr
  %x = llvm.load %p : !llvm.ptr -> i32
  llvm.call @reads_escaped() : () -> ()
  llvm.return
}
// mlir-opt also marks the call as not accessing %p, although %p has escaped.
// CHECK-LABEL:   llvm.func @noalias_becomes_scopes(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: !llvm.ptr,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: !llvm.ptr) {
// CHECK-NEXT:      llvm.intr.experimental.noalias.scope.decl <id = distinct[0]<>, domain = <id = distinct[1]<>, description = "restricted">>
// CHECK-NEXT:      llvm.store %[[ARG0]], %[[ARG1]] {noalias_scopes = [#llvm.alias_scope<id = distinct[0]<>, domain = <id = distinct[1]<>, description = "restricted">>]} : !llvm.ptr, !llvm.ptr
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = llvm.load %[[ARG0]] {alias_scopes = [#llvm.alias_scope<id = distinct[0]<>, domain = <id = distinct[1]<>, description = "restricted">>]} : !llvm.ptr -> i32
// CHECK-NEXT:      llvm.call @reads_escaped() : () -> ()
// CHECK-NEXT:      llvm.return
// CHECK-NEXT:    }
llvm.func @noalias_becomes_scopes(%p: !llvm.ptr, %q: !llvm.ptr) {
  llvm.call @restricted(%p, %q) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}
// CHECK-LABEL:   llvm.func weak @replaceable(
// CHECK-SAME:        ) {
// CHECK-NEXT:      llvm.return
// CHECK-NEXT:    }
llvm.func weak @replaceable() { llvm.return }
// CHECK-LABEL:   llvm.func @marked(
// CHECK-SAME:        ) attributes {no_inline} {
// CHECK-NEXT:      llvm.return
// CHECK-NEXT:    }
llvm.func @marked() attributes {no_inline} { llvm.return }
// mlir-opt inlines the weak function, which the linker may replace.
// CHECK-LABEL:   llvm.func @kept_calls(
// CHECK-SAME:        ) {
// CHECK-NEXT:      llvm.call @replaceable() : () -> ()
// CHECK-NEXT:      llvm.call @marked() : () -> ()
// CHECK-NEXT:      llvm.return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
llvm.func @kept_calls() {
  llvm.call @replaceable() : () -> ()
  llvm.call @marked() : () -> ()
  llvm.return
}

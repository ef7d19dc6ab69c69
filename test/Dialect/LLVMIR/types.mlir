// RUN: py-opt %s | FileCheck %s
// RUN: py-opt %s -mlir-print-op-generic | py-opt | FileCheck %s
// CHECK:       module {
// CHECK-LABEL:   func.func private @keywords(
// CHECK-SAME:        !llvm.void, !llvm.token, !llvm.label, !llvm.metadata, !llvm.ppc_fp128, !llvm.x86_amx)
func.func private @keywords(!llvm.void, !llvm.token, !llvm.label, !llvm.metadata, !llvm.ppc_fp128, !llvm.x86_amx)
// CHECK-LABEL:   func.func private @pointers(
// CHECK-SAME:        !llvm.ptr, !llvm.ptr<5>, vector<[2]x!llvm.ptr>)
func.func private @pointers(!llvm.ptr<0>, !llvm.ptr<5>, vector<[2]x!llvm.ptr>)
// CHECK-LABEL:   func.func private @arrays(
// CHECK-SAME:        !llvm.array<2 x array<0 x ptr>>, !llvm.array<1 x index>)
func.func private @arrays(!llvm.array<2 x !llvm.array<0 x !llvm.ptr>>, !llvm.array<1 x index>)
// CHECK-LABEL:   func.func private @functions(
// CHECK-SAME:        !llvm.func<void (...)>, !llvm.func<ptr (i1, struct<()>, ...)>)
func.func private @functions(!llvm.func<void (...)>, !llvm.func<ptr (i1, struct<()>, ...)>)
// CHECK-LABEL:   func.func private @structs(
// CHECK-SAME:        !llvm.struct<packed (i8, f32)>, !llvm.struct<"hidden", opaque>)
func.func private @structs(!llvm.struct<packed (i8, f32)>, !llvm.struct<"hidden", opaque>)
// CHECK-LABEL:   func.func private @recursive(
// CHECK-SAME:        !llvm.struct<"a", (struct<"b", (array<1 x struct<"a">>)>)>, !llvm.struct<"b", (array<1 x struct<"a", (struct<"b">)>>)>)
func.func private @recursive(!llvm.struct<"a", (struct<"b", (array<1 x struct<"a">>)>)>, !llvm.struct<"b", (array<1 x struct<"a", (struct<"b">)>>)>)
// CHECK-LABEL:   func.func private @extensions(
// CHECK-SAME:        !llvm.target<"spirv.Image", i32, !llvm.void, 1, 0>, !llvm.target<"plain">)
// CHECK-NEXT:  }
func.func private @extensions(!llvm.target<"spirv.Image", i32, !llvm.void, 1, 0>, !llvm.target<"plain">)

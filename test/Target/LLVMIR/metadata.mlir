// RUN: py-translate --mlir-to-llvmir %s --drop-debug-info | FileCheck %s

#group = #llvm.access_group<id = distinct[0]<>>
#scope = #llvm.alias_scope<id = distinct[1]<>, domain = <id = "domain">>
#int = #llvm.tbaa_type_desc<id = "int", members = {<#llvm.tbaa_root<id = "root">, 0>}>
#tag = #llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 0>
#loop = #llvm.loop_annotation<vectorize = <disable = true>, unroll = <disable = false, count = 4 : i32>, mustProgress = false>

// CHECK: load i32, ptr %0, !llvm.access.group !1, !noalias !4, !tbaa !7, !mmra !8
// CHECK-NEXT: br label %3, !llvm.loop !12
llvm.func @f(%p: !llvm.ptr) {
  %0 = llvm.load %p {access_groups = [#group], llvm.mmra = #llvm.mmra_tag<"a":"b">, noalias_scopes = [#scope], tbaa = [#tag]} : !llvm.ptr -> i32
  llvm.intr.dbg.label #llvm.di_label<scope = #llvm.di_file<"a.c" in "/">>
  llvm.br ^bb1 {loop_annotation = #loop}
^bb1:
  llvm.return
}

// CHECK: !0 = distinct !{}
// CHECK: !2 = !{!"domain"}
// CHECK: !3 = distinct !{!3, !2}
// CHECK: !6 = !{!"int", !5, i64 0}
// CHECK: !7 = !{!6, !6, i64 0}
// CHECK: !9 = !{!"llvm.loop.vectorize.enable", i1 false}
// CHECK: !10 = !{!"llvm.loop.unroll.enable"}
// CHECK: !11 = !{!"llvm.loop.unroll.count", i32 4}
// CHECK: !12 = distinct !{!12, !9, !10, !11}

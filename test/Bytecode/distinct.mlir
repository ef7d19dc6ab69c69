// RUN: py-opt %s -emit-bytecode | py-opt -mlir-print-local-scope | FileCheck %s

// Two scopes keep their common domain, although each is stored as a separate text.
#domain = #llvm.alias_scope_domain<id = distinct[0]<>>
#first = #llvm.alias_scope<id = distinct[1]<>, domain = #domain>
#second = #llvm.alias_scope<id = distinct[2]<>, domain = #domain>

// CHECK: test.a = #llvm.alias_scope<id = distinct[0]<>, domain = <id = distinct[1]<>>>
// CHECK-SAME: test.b = #llvm.alias_scope<id = distinct[2]<>, domain = <id = distinct[1]<>>>
// CHECK-SAME: test.c = distinct[1]<>
module attributes {test.a = #first, test.b = #second, test.c = distinct[0]<>} {}

// The encoding of a compile unit has no field for `splitDebugFilename`, so this one is stored as text.
// CHECK: splitDebugFilename = "a.dwo"
module attributes {test.unit = #llvm.di_compile_unit<id = distinct[3]<>, sourceLanguage = DW_LANG_C, file = <"a.c" in "/">, isOptimized = false, emissionKind = Full, splitDebugFilename = "a.dwo">} {}

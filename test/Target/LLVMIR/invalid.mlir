// RUN: not py-translate --mlir-to-llvmir --split-input-file %s 2>&1 | FileCheck %s
// RUN: not py-translate %s 2>&1 | FileCheck %s --check-prefix=USAGE

// USAGE: py-translate: no translation was named; pass --mlir-to-llvmir

// CHECK: :[[# @LINE + 1]]:{{[0-9]+}}: error: 'func.func' cannot be converted to LLVM IR: it is not in the llvm dialect; run py-opt -lower-to-llvm first
func.func private @f()

// -----

llvm.func @f() {
  // CHECK: :[[# @LINE + 1]]:{{[0-9]+}}: error: {{.*}}OpenMP ops are not supported
  "omp.barrier"() : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // CHECK: :[[# @LINE + 1]]:{{[0-9]+}}: error: OpenMP ops are not supported
  omp.barrier
  llvm.return
}

// -----

llvm.func @f() {
  // CHECK: :[[# @LINE + 1]]:{{[0-9]+}}: error: 'llvm.blocktag' cannot be converted to LLVM IR: its export is not supported
  llvm.blocktag <id = 0>
  llvm.return
}

// -----

llvm.func @f() {
  // CHECK: :[[# @LINE + 1]]:{{[0-9]+}}: error: {{.*}}: the export of debug information is not supported
  llvm.intr.dbg.label #llvm.di_label<scope = #llvm.di_file<"a.c" in "/">>
  llvm.return
}

// -----

// CHECK: :[[# @LINE + 1]]:{{[0-9]+}}: error: {{.*}}: the type 'index' has no counterpart in LLVM IR
llvm.mlir.global @g() : !llvm.array<2 x index>

// -----

// CHECK: :[[# @LINE + 1]]:{{[0-9]+}}: error: {{.*}}: the resource '__elided__' has no data in this file
llvm.mlir.global @g(dense_resource<__elided__> : tensor<2xi8>) : !llvm.array<2 x i8>

// -----

// CHECK: :[[# @LINE + 1]]:{{[0-9]+}}: error: {{.*}} has 3 elements, but the constant has 2
llvm.mlir.global @g(dense<[1, 2]> : tensor<2xi8>) : !llvm.array<3 x i8>

// -----

// CHECK: :[[# @LINE + 1]]:{{[0-9]+}}: error: {{.*}}: 1.000000e+00 : f32 is not a constant of type 'f64'
llvm.mlir.global @g(1.0 : f32) : f64

// -----

llvm.mlir.global @g() : f32 {
  %0 = llvm.mlir.zero : f32
  // CHECK: :[[# @LINE + 1]]:{{[0-9]+}}: error: {{.*}}: LLVM IR has no constant expression for it
  %1 = llvm.fneg %0 : f32
  llvm.return %1 : f32
}

// -----

// CHECK: :[[# @LINE + 1]]:{{[0-9]+}}: error: {{.*}}: expected a string or a pair of strings as an LLVM attribute
llvm.func @f() attributes {passthrough = [1]}

// -----

// CHECK: :[[# @LINE + 1]]:{{[0-9]+}}: error: {{.*}}: the attribute 'intel_reqd_sub_group_size' is not supported
llvm.func @f() attributes {intel_reqd_sub_group_size = 8 : i32}

// -----

llvm.func @f() -> i32 {
  // CHECK: :[[# @LINE + 1]]:{{[0-9]+}}: error: 'llvm.return' op expected 1 operand
  llvm.return
}

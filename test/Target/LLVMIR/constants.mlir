// RUN: py-translate --mlir-to-llvmir %s | FileCheck %s

// CHECK: target datalayout = "e-i64:64:64-p1:32:32:32-S128"
// CHECK: target triple = "x86_64-unknown-linux-gnu"
// CHECK: %node = type { i32, ptr }
module attributes {
  dlti.dl_spec = #dlti.dl_spec<index = 32, "dlti.endianness" = "little", i64 = dense<64> : vector<2xi64>, !llvm.ptr<1> = dense<32> : vector<3xi64>, "dlti.stack_alignment" = 128>,
  llvm.target_triple = "x86_64-unknown-linux-gnu"
} {
  // CHECK: @single = global float 0x3FB99999A0000000
  llvm.mlir.global @single(0.1 : f32) : f32
  // CHECK: @signaling_nan = global float 0xFFF0000020000000
  llvm.mlir.global @signaling_nan(0xFF800001 : f32) : f32
  // CHECK: @floats = global { half, bfloat, x86_fp80, fp128 } { half 0xH3C00, bfloat 0xR3F80, x86_fp80 0xK3FFF8000000000000000, fp128 0xL00000000000000003FFF000000000000 }
  llvm.mlir.global @floats([1.0 : f16, 1.0 : bf16, 1.0 : f80, 1.0 : f128]) : !llvm.struct<(f16, bf16, f80, f128)>
  // CHECK: @"needs quotes" = global %node { i32 0, ptr @single }
  llvm.mlir.global @"needs quotes"([#llvm.zero, @single]) : !llvm.struct<"node", (i32, ptr)>
  // CHECK: @rows = global [2 x <2 x i8>] [<2 x i8> <i8 1, i8 2>, <2 x i8> <i8 3, i8 -4>]
  llvm.mlir.global @rows(dense<[[1, 2], [3, -4]]> : tensor<2x2xi8>) : !llvm.array<2 x vector<2xi8>>
  // CHECK: @sparse = global [3 x i1] [i1 false, i1 true, i1 false]
  llvm.mlir.global @sparse(sparse<[[1]], [true]> : tensor<3xi1>) : !llvm.array<3 x i1>
  // CHECK: @weights = global [2 x i32] [i32 1, i32 2]
  llvm.mlir.global @weights(dense_resource<blob> : tensor<2xi32>) : !llvm.array<2 x i32>
  // CHECK: @large = global [4096 x i8] c"\01\00\01\00{{.*}}", align 16
  llvm.mlir.global @large(dense<1> : tensor<2048xi16>) : !llvm.array<2048 x i16>
  // CHECK: @large_zero = global [2048 x i16] zeroinitializer
  llvm.mlir.global @large_zero(dense<0> : tensor<2048xi16>) : !llvm.array<2048 x i16>
  // CHECK: @uninitialized = private global i32 undef
  llvm.mlir.global private @uninitialized() : i32

  // CHECK: ret <vscale x 2 x i32> splat (i32 7)
  llvm.func @splat() -> vector<[2]xi32> {
    %0 = llvm.mlir.constant(dense<7> : vector<[2]xi32>) : vector<[2]xi32>
    llvm.return %0 : vector<[2]xi32>
  }

  // CHECK-NOT: nested
  module { llvm.func @nested() }
}

{-# dialect_resources: { builtin: { blob: "0x040000000100000002000000" } } #-}

// RUN: py-opt %s -lower-to-llvm -split-input-file -verify-diagnostics -allow-unregistered-dialect

func.func @unregistered() {
  // expected-error @+1 {{'other.op' op cannot be lowered to the llvm dialect: the op is not registered}}
  "other.op"() : () -> ()
  return
}

// -----

func.func @small_float(%x: f8E5M2) -> f8E5M2 {
  // expected-error @+1 {{'arith.addf' op cannot be lowered to the llvm dialect: LLVM has no arithmetic on 'f8E5M2'}}
  %0 = arith.addf %x, %x : f8E5M2
  return %0 : f8E5M2
}

// -----

func.func @unconvertible_type() {
  // expected-error @+1 {{'ub.poison' op cannot be lowered to the llvm dialect: 'tf32' has no equivalent there}}
  %0 = ub.poison : tf32
  "other.use"(%0) : (tf32) -> ()
  return
}

// -----

// expected-error @+1 {{'func.func' op cannot be lowered to the llvm dialect: an llvm function cannot take an argument of type 'none'}}
func.func @signature(%x: none) {
  return
}

// -----

func.func @dialect_without_conversion() {
  // expected-error @+1 {{no pass of the pipeline converts this op of the dialect 'gpu'}}
  gpu.barrier
  return
}

// -----

func.func @op_without_pattern(%tag: memref<1xi32>, %i: index) {
  // expected-error @+1 {{'memref.dma_wait' op cannot be lowered to the llvm dialect: no pattern converts it}}
  memref.dma_wait %tag[%i], %i : memref<1xi32>
  return
}

// -----

func.func @stray_cast(%x: i32) -> f32 {
  // expected-error @+1 {{no op converts its operand types to its result types}}
  %0 = builtin.unrealized_conversion_cast %x : i32 to f32
  return %0 : f32
}

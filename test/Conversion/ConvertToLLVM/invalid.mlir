// RUN: py-opt %s -split-input-file -verify-diagnostics -convert-complex-to-llvm -finalize-memref-to-llvm \
// RUN:   -convert-func-to-llvm -convert-cf-to-llvm

func.func @complex_function(%z: complex<f32>) {
  // expected-error @+1 {{failed to legalize operation 'complex.exp'}}
  %0 = complex.exp %z : complex<f32>
  return
}

// -----

func.func @tensor_operand(%t: tensor<f32>) {
  // expected-error @+1 {{failed to legalize operation 'cf.br' that was explicitly marked illegal}}
  cf.br ^next(%t : tensor<f32>)
^next(%u: tensor<f32>):
  return
}

// -----

// expected-error @+1 {{redefinition of reserved function 'free' of different type '!llvm.func<void (i32)>' is prohibited}}
llvm.func @free(i32)

func.func @conflicting_declaration(%m: memref<f32>) {
  memref.dealloc %m : memref<f32>
  return
}

// -----

// expected-error @+1 {{Contains llvm.linkage attribute not of type LLVM::LinkageAttr}}
func.func private @linkage() attributes {llvm.linkage = "weak"}

// expected-error @+1 {{Contains llvm.readnone attribute not of type UnitAttr}}
func.func private @read_none() attributes {llvm.readnone = true}

// expected-error @+1 {{C interface for variadic functions is not supported yet.}}
func.func private @variadic() attributes {func.varargs = true, llvm.emit_c_interface}

// -----

// expected-error @unknown {{conversion of memref memory space "shared" to integer address space failed}}
func.func private @memory_space(memref<f32, "shared">)

// expected-error @unknown {{conversion to strided form failed}}
func.func private @layout(memref<8xf32, affine_map<(i) -> (i floordiv 2)>>)

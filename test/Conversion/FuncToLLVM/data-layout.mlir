// RUN: py-opt %s -split-input-file -convert-func-to-llvm | FileCheck %s
// RUN: py-opt %s -split-input-file -convert-to-llvm=dynamic | FileCheck %s --check-prefix=DYNAMIC

// CHECK: llvm.func @narrow_index(i16)
// DYNAMIC: llvm.func @narrow_index(i16)
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 16>} {
  func.func private @narrow_index(index)
}

// -----

// CHECK-LABEL: llvm.func @narrow_pointers
//       CHECK:   %[[POINTER_SIZE:.*]] = llvm.mlir.constant(4 : index)
//  CHECK-NEXT:   llvm.mul %{{.*}}, %[[POINTER_SIZE]]
module attributes {llvm.data_layout = "e-p:32:32"} {
  func.func @narrow_pointers(%m: memref<*xf32>) -> memref<*xf32> {
    return %m : memref<*xf32>
  }
}

// -----

// CHECK: llvm.func @read_none() attributes {memory_effects = #llvm.memory_effects<other = none, argMem = none
func.func private @read_none() attributes {llvm.readnone}

// CHECK: llvm.func @identified(!llvm.struct<"_Converted.node", (i64, struct<"_Converted.node">)>)
func.func private @identified(!llvm.struct<"node", (index, struct<"node">)>)

// CHECK: func.func private @name_is_taken
func.func private @name_is_taken(!llvm.struct<"pair", (index)>, !llvm.struct<"_Converted.pair", (f32)>)

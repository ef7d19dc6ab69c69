// REQUIRES: mlir-runner
// RUN: py-opt %s -lower-to-llvm \
// RUN:   | mlir-runner -e main -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN:   | FileCheck %s
// RUN: py-opt %s -convert-tensors-to-buffers | FileCheck %s --check-prefix=FREED

// The program frees its own memrefs, so this one is neither cloned nor freed.
// FREED-LABEL: func @forward_buffer
//   FREED-NOT:   memref.{{(de)?}}alloc
//       FREED:   return
func.func @forward_buffer(%m: memref<i32>, %t: tensor<2xi32>) -> memref<i32> {
  %c1 = arith.constant 1 : index
  %x = tensor.extract %t[%c1] : tensor<2xi32>
  memref.store %x, %m[] : memref<i32>
  return %m : memref<i32>
}

// FREED-LABEL: func @double_until
//       FREED:   memref.dealloc
func.func @double_until(%start: tensor<2xi32>, %limit: i32) -> tensor<2xi32> {
  %c0 = arith.constant 0 : index
  cf.br ^loop(%start : tensor<2xi32>)
^loop(%t: tensor<2xi32>):
  %doubled = arith.addi %t, %t : tensor<2xi32>
  %next = tensor.generate {
  ^bb0(%i: index):
    %element = tensor.extract %doubled[%i] : tensor<2xi32>
    tensor.yield %element : i32
  } : tensor<2xi32>
  %first = tensor.extract %next[%c0] : tensor<2xi32>
  %is_below = arith.cmpi slt, %first, %limit : i32
  cf.cond_br %is_below, ^loop(%next : tensor<2xi32>), ^exit
^exit:
  return %next : tensor<2xi32>
}

// CHECK: 48
// FREED-LABEL: func @main
//       FREED:   memref.dealloc %{{.*}} : memref<i32>
//       FREED:   memref.dealloc
func.func @main() {
  %start = arith.constant dense<[1, 3]> : tensor<2xi32>
  %limit = arith.constant 10 : i32
  %t = call @double_until(%start, %limit) : (tensor<2xi32>, i32) -> tensor<2xi32>
  %m = memref.alloc() : memref<i32>
  %same = call @forward_buffer(%m, %t) : (memref<i32>, tensor<2xi32>) -> memref<i32>
  %x = memref.load %same[] : memref<i32>
  vector.print %x : i32
  memref.dealloc %m : memref<i32>
  return
}

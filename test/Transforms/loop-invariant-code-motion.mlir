// RUN: py-opt %s -loop-invariant-code-motion | FileCheck %s
// RUN: %if mlir-opt %{ py-opt %s -loop-invariant-code-motion > %t && mlir-opt %s -loop-invariant-code-motion | diff - %t %}

// CHECK-LABEL: func @nested_loops
//  CHECK-NEXT:   arith.muli
//  CHECK-NEXT:   affine.for
//  CHECK-NEXT:     arith.addi
//  CHECK-NEXT:     scf.for
//  CHECK-NEXT:       arith.subi
//  CHECK-NEXT:       memref.load
func.func @nested_loops(%n: index, %buffer: memref<index>) {
  affine.for %i = 0 to %n {
    scf.for %j = %i to %n step %n {
      %0 = arith.muli %n, %n : index
      %1 = arith.addi %0, %i : index
      %2 = arith.subi %1, %j : index
      %3 = memref.load %buffer[] : memref<index>
    }
  }
  return
}

// CHECK-LABEL: func @other_loops
//  CHECK-NEXT:   arith.addi
//  CHECK-NEXT:   scf.parallel
//       CHECK:   arith.subi
//  CHECK-NEXT:   scf.forall
//       CHECK:   arith.muli
//  CHECK-NEXT:   affine.parallel
//       CHECK:   arith.cmpi
//  CHECK-NEXT:   arith.xori
//  CHECK-NEXT:   scf.while
func.func @other_loops(%n: index) {
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    %0 = arith.addi %n, %n : index
  }
  scf.forall (%i) in (%n) {
    %0 = arith.subi %n, %n : index
  }
  affine.parallel (%i) = (0) to (%n) {
    %0 = arith.muli %n, %n : index
  }
  scf.while : () -> () {
    %0 = arith.cmpi ne, %n, %n : index
    scf.condition(%0)
  } do {
    %0 = arith.xori %n, %n : index
    scf.yield
  }
  return
}

// CHECK-LABEL: func @constant_divisors
//       CHECK:   arith.divsi %arg0, %c5
//  CHECK-NEXT:   arith.divui %arg0, %c-1
//  CHECK-NEXT:   affine.for
//  CHECK-NEXT:     arith.divsi %arg0, %c-1
//  CHECK-NEXT:     arith.divui %arg0, %c0
//  CHECK-NEXT:     arith.divui %arg0, %arg0
func.func @constant_divisors(%a: i32) {
  %zero = arith.constant 0 : i32
  %five = arith.constant 5 : i32
  %minus_one = arith.constant -1 : i32
  affine.for %i = 0 to 4 {
    %0 = arith.divsi %a, %five : i32
    %1 = arith.divsi %a, %minus_one : i32
    %2 = arith.divui %a, %minus_one : i32
    %3 = arith.divui %a, %zero : i32
    %4 = arith.divui %a, %a : i32
  }
  return
}

// CHECK-LABEL: func @dimension_queries
//       CHECK:   tensor.dim %arg0, %c0
//  CHECK-NEXT:   memref.dim %arg1, %c0
//  CHECK-NEXT:   affine.for
//  CHECK-NEXT:     tensor.dim %arg0, %arg2
func.func @dimension_queries(%tensor: tensor<?xf32>, %buffer: memref<?xf32>, %n: index) {
  %zero = arith.constant 0 : index
  affine.for %i = 0 to %n {
    %0 = tensor.dim %tensor, %zero : tensor<?xf32>
    %1 = memref.dim %buffer, %zero : memref<?xf32>
    %2 = tensor.dim %tensor, %n : tensor<?xf32>
  }
  return
}

// CHECK-LABEL: func @ops_with_regions
//  CHECK-NEXT:   scf.if
//  CHECK-NEXT:     arith.addi
//       CHECK:   linalg.copy ins(%arg2
//  CHECK-NEXT:   affine.for
//  CHECK-NEXT:     scf.if
//  CHECK-NEXT:       arith.subi
//       CHECK:     scf.for
//       CHECK:     linalg.copy ins(%arg3
func.func @ops_with_regions(%flag: i1, %n: index, %tensor: tensor<4xf32>, %buffer: memref<4xf32>) {
  affine.for %i = 0 to %n {
    scf.if %flag {
      %0 = arith.addi %n, %n : index
    }
    scf.if %flag {
      %0 = arith.subi %n, %i : index
    }
    scf.for %j = %n to %n step %n {
    }
    %1 = linalg.copy ins(%tensor : tensor<4xf32>) outs(%tensor : tensor<4xf32>) -> tensor<4xf32>
    linalg.copy ins(%buffer : memref<4xf32>) outs(%buffer : memref<4xf32>)
  }
  return
}

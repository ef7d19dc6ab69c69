// RUN: py-opt %s --run --max-steps=100000 -split-input-file -verify-diagnostics | FileCheck %s

// Poison passes through compiled code, and stays in its own element.
// CHECK:      poison
// CHECK-NEXT: 3
// CHECK-NEXT: inf
func.func @main() {
  %cells = memref.alloc() : memref<2xf32>
  %zero = arith.constant 0.0 : f32
  %one = arith.constant 1.0 : f32
  affine.store %zero, %cells[1] : memref<2xf32>
  %quotient = affine.for %i = 0 to 3 iter_args(%last = %one) -> f32 {
    affine.for %j = 0 to 2 {
      %old = affine.load %cells[%j] : memref<2xf32>
      %new = arith.addf %old, %one : f32
      affine.store %new, %cells[%j] : memref<2xf32>
    }
    %next = arith.divf %last, %zero : f32
    affine.yield %next : f32
  }
  affine.for %j = 0 to 2 {
    %cell = affine.load %cells[%j] : memref<2xf32>
    vector.print %cell : f32
  }
  vector.print %quotient : f32
  return
}

// -----

// Iteration arguments are assigned at once, also if they are memrefs, and a memref can hold another.
// CHECK:      7
// CHECK-NEXT: 5
func.func @main() {
  %five = arith.constant 5 : i8
  %seven = arith.constant 7 : i8
  %first = memref.alloca() : memref<i8>
  %second = memref.alloca() : memref<i8>
  %holder = memref.alloca() : memref<memref<i8>>
  memref.store %five, %first[] : memref<i8>
  memref.store %seven, %second[] : memref<i8>
  affine.for %i = 0 to 2 iter_args(%a = %first, %b = %second) -> (memref<i8>, memref<i8>) {
    memref.store %b, %holder[] : memref<memref<i8>>
    %held = memref.load %holder[] : memref<memref<i8>>
    %value = memref.load %held[] : memref<i8>
    vector.print %value : i8
    affine.yield %b, %a : memref<i8>, memref<i8>
  }
  return
}

// -----

// A million inlined ops fit in a tenth as many steps.
// CHECK: 124999750000
func.func @main() {
  %zero = arith.constant 0 : index
  %sum = affine.for %i = 0 to 500000 iter_args(%partial = %zero) -> index {
    %next = arith.addi %partial, %i : index
    affine.yield %next : index
  }
  vector.print %sum : index
  return
}

// -----

func.func @main() {
  %cells = memref.alloc() : memref<4xi32>
  %one = arith.constant 1 : i32
  affine.for %i = 0 to 2 {
    // expected-error @below {{'affine.store' op uses memory after it was freed}}
    affine.store %one, %cells[%i] : memref<4xi32>
    memref.dealloc %cells : memref<4xi32>
  }
  return
}

// -----

func.func @main() {
  %cells = memref.alloc() : memref<4x4xi32>
  %one = arith.constant 1 : i32
  affine.for %i = 0 to 2 {
    // expected-error @below {{'affine.store' op is out of bounds: index -1 in dimension 1, of size 4}}
    affine.store %one, %cells[1, -%i] : memref<4x4xi32>
  }
  return
}

// -----

memref.global constant @table : memref<2xi32> = dense<[1, 2]>
func.func @main() {
  %table = memref.get_global @table : memref<2xi32>
  affine.for %i = 0 to 2 {
    %value = affine.load %table[%i] : memref<2xi32>
    // expected-error @below {{'affine.store' op writes to constant memory}}
    affine.store %value, %table[0] : memref<2xi32>
  }
  return
}

// -----

func.func @main() {
  %flags = memref.alloc() : memref<2xi1>
  affine.for %i = 0 to 2 {
    %flag = affine.load %flags[%i] : memref<2xi1>
    // expected-error @below {{'scf.if' op depends on a value that is poison or uninitialized}}
    scf.if %flag {
      vector.print %i : index
    }
  }
  return
}

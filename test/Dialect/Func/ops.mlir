// RUN: py-opt %s -split-input-file | FileCheck %s
// RUN: py-opt %s -split-input-file -mlir-print-op-generic | py-opt -split-input-file | FileCheck %s

// CHECK-LABEL: func.func private @declared(i32 {test.a}, f32) -> (i32 {test.b = 1 : i8}, f32)
func.func private @declared(i32 {test.a}, f32) -> (i32 {test.b = 1 : i8}, f32)

// -----

// The attributes of a named argument give rise to no alias.
// CHECK-LABEL: func.func @map_on_argument(%arg0: i32 {test.map = affine_map<(d0) -> (d0 + 1)>}) {
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @map_on_argument(%x: i32 {test.map = affine_map<(d0) -> (d0 + 1)>}) {
  return
}

// -----

// CHECK-LABEL: func.func private @returns_function() -> ((i32) -> i32)
func.func private @returns_function() -> ((i32) -> i32)

// -----

// CHECK-LABEL: func.func @block_names_arguments(%arg0: i32) {
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @block_names_arguments(i32) {
^entry(%x: i32):
  return
}

// -----

// CHECK-LABEL: func.func @calls(%arg0: i32 {test.a}) -> i32 attributes {no_inline, note = "n"} {
//  CHECK-NEXT:   %f = constant @calls : (i32) -> i32
//  CHECK-NEXT:   %0 = call @calls(%arg0) {no_inline} : (i32) -> i32
//  CHECK-NEXT:   %1 = call_indirect %f(%0) : (i32) -> i32
//  CHECK-NEXT:   return %1 : i32
//  CHECK-NEXT: }
func.func @calls(%x: i32 {test.a}) -> i32 attributes {no_inline, note = "n"} {
  %f = constant @calls : (i32) -> i32
  %0 = call @calls(%x) {no_inline} : (i32) -> i32
  %1 = call_indirect %f(%0) : (i32) -> i32
  return %1 : i32
}

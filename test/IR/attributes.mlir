// Every builtin attribute but the elements attributes reads and prints back.
// RUN: py-opt %s -allow-unregistered-dialect | FileCheck %s
// RUN: py-opt %s -allow-unregistered-dialect -mlir-print-op-generic | py-opt -allow-unregistered-dialect | FileCheck %s

#answer = 42 : i32
"my.integers"() {a = 1, b = -128 : i8, c = 255 : i8, d = 255 : ui8, e = 0xFF : index, f = true, g = 0 : i1, h = 340282366920938463463374607431768211455 : ui128, i = #answer} : () -> ()
"my.floats"() {a = 1.0, b = -0.0 : f32, c = 0x7FC00001 : f32, d = 0.1 : bf16, e = 1.0e300, f = 3.14159265358979 : f64} : () -> ()
"my.strings"() {a = "", b = "quote\" slash\\ tab\t line\n \00\FF", c = "typed" : i8, "odd name" = "naïve"} : () -> ()
"my.arrays"() {a = [], b = [1, 2 : i32, 1.5, 0x7FF0000000000000 : f64, [unit, i32]], c = {z, y = {x = 1}}} : () -> ()
"my.dense_arrays"() {a = array<i64>, b = array<i1: true, false>, c = array<i8: 255, -1>, d = array<f32: 1.5, -0.0, 0x7F800000>} : () -> ()
"my.symbols"() {a = @flat, b = @outer::@"in ner"::@leaf} : () -> ()
"my.distinct"() {a = distinct[7]<1 : i8>, b = distinct[7]<1 : i8>, c = distinct[2]<1 : i8>} : () -> ()
"my.opaque"() {a = #mine.plain, b = #mine.box<1, [2]> : i32, c = #mine<"text">, d = #mine.deep<a<b<c>>>} : () -> ()
"my.same_twice"() {a = #mine.box<1> : i32, b = #mine.box<1> : f32, c = #mine.box<1>} : () -> ()
"my.layout"() {a = strided<[2, ?], offset: ?>} : () -> ()

// CHECK: #distinct = distinct[0]<1 : i8>
// CHECK-NEXT: #distinct1 = distinct[1]<1 : i8>
// CHECK-NEXT: module {
// CHECK-NEXT:   "my.integers"() {a = 1 : i64, b = -128 : i8, c = -1 : i8, d = 255 : ui8, e = 255 : index, f = true, g = false, h = 340282366920938463463374607431768211455 : ui128, i = 42 : i32} : () -> ()
// CHECK-NEXT:   "my.floats"() {a = 1.000000e+00 : f64, b = -0.000000e+00 : f32, c = 0x7FC00001 : f32, d = 1.000980e-01 : bf16, e = 1.000000e+300 : f64, f = 3.14159265358979 : f64} : () -> ()
// CHECK-NEXT:   "my.strings"() {a = "", b = "quote\22 slash\\ tab\09 line\0A \00\FF", c = "typed" : i8, "odd name" = "na\C3\AFve"} : () -> ()
// CHECK-NEXT:   "my.arrays"() {a = [], b = [1, 2 : i32, 1.500000e+00, 0x7FF0000000000000 : f64, [unit, i32]], c = {y = {x = 1 : i64}, z}} : () -> ()
// CHECK-NEXT:   "my.dense_arrays"() {a = array<i64>, b = array<i1: true, false>, c = array<i8: -1, -1>, d = array<f32: 1.500000e+00, -0.000000e+00, 0x7F800000>} : () -> ()
// CHECK-NEXT:   "my.symbols"() {a = @flat, b = @outer::@"in ner"::@leaf} : () -> ()
// CHECK-NEXT:   "my.distinct"() {a = #distinct, b = #distinct, c = #distinct1} : () -> ()
// CHECK-NEXT:   "my.opaque"() {a = #mine.plain, b = #mine.box<1, [2]> : i32, c = #mine<"text">, d = #mine.deep<a<b<c>>>} : () -> ()
// CHECK-NEXT:   "my.same_twice"() {a = #mine.box<1> : i32, b = #mine.box<1> : f32, c = #mine.box<1>} : () -> ()
// CHECK-NEXT:   "my.layout"() {a = strided<[2, ?], offset: ?>} : () -> ()
// CHECK-NEXT: }

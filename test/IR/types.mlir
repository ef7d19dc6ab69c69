// Every builtin type reads and prints back.
// RUN: py-opt %s -allow-unregistered-dialect | FileCheck %s
// RUN: py-opt %s -allow-unregistered-dialect -mlir-print-op-generic | py-opt -allow-unregistered-dialect | FileCheck %s

!pair = tuple<i1, f32>
func.func private @integers(i0, i1, i7, si8, ui129, i16777215, index, none)
func.func private @floats(f16, bf16, tf32, f32, f64, f80, f128, f8E5M2, f8E4M3, f8E4M3FN, f8E5M2FNUZ, f8E4M3FNUZ)
func.func private @small_floats(f8E4M3B11FNUZ, f8E3M4, f8E8M0FNU, f6E2M3FN, f6E3M2FN, f4E2M1FN)
func.func private @tensors(tensor<f32>, tensor<*xi8>, tensor<2 x ? x index>, tensor<4xvector<2xf16>>, tensor<3xf32, "tag">)
func.func private @zero_sizes(tensor<0xf32>, tensor<0x0x4xbf16>, tensor<0xcomplex<f32>>, tensor<0xf8E5M2>, tensor<0x10 x i1>)
func.func private @vectors(vector<f32>, vector<2x3xi1>, vector<[4]xf32>, vector<2x[8]x1xindex>)
func.func private @memrefs(memref<f32>, memref<*xf32, 3>, memref<?x4xi8, 0>, memref<2xf32, "fast">, memref<2xmemref<1xi1>, 2 : i32>)
func.func private @layouts(memref<4x4xf32, strided<[?, -1], offset: 8>>, memref<2xf32, strided<[1], offset: 0>, 1>, memref<i8, strided<[]>>)
func.func private @maps(memref<2x3xf32, affine_map<(i, j) -> (i, j)>>, memref<2x3xf32, affine_map<(i, j) -> (j, i)>>)
func.func private @functions(() -> (), (i1) -> (i2), () -> (() -> i1), (i1, (i2) -> i3) -> (i4, i5))
func.func private @others(complex<f64>, complex<i8>, tuple<>, tuple<!pair, !pair>)
func.func private @long_tuple(tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1>)
func.func private @opaque(!mine.plain, !mine.box<(i32) -> [a, "b>"]>, !mine<some words>, !mine<simple>, tensor<2x!mine.a<b<c<d>>>>)
func.func private @across_lines(tensor<2x
  3xf32>)

// CHECK: !tuple = tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1>
// CHECK-NEXT: #map = affine_map<(d0, d1) -> (d1, d0)>
// CHECK-NEXT: module {
// CHECK-NEXT:   func.func private @integers(i0, i1, i7, si8, ui129, i16777215, index, none)
// CHECK-NEXT:   func.func private @floats(f16, bf16, tf32, f32, f64, f80, f128, f8E5M2, f8E4M3, f8E4M3FN, f8E5M2FNUZ, f8E4M3FNUZ)
// CHECK-NEXT:   func.func private @small_floats(f8E4M3B11FNUZ, f8E3M4, f8E8M0FNU, f6E2M3FN, f6E3M2FN, f4E2M1FN)
// CHECK-NEXT:   func.func private @tensors(tensor<f32>, tensor<*xi8>, tensor<2x?xindex>, tensor<4xvector<2xf16>>, tensor<3xf32, "tag">)
// CHECK-NEXT:   func.func private @zero_sizes(tensor<0xf32>, tensor<0x0x4xbf16>, tensor<0xcomplex<f32>>, tensor<0xf8E5M2>, tensor<0x10xi1>)
// CHECK-NEXT:   func.func private @vectors(vector<f32>, vector<2x3xi1>, vector<[4]xf32>, vector<2x[8]x1xindex>)
// CHECK-NEXT:   func.func private @memrefs(memref<f32>, memref<*xf32, 3>, memref<?x4xi8>, memref<2xf32, "fast">, memref<2xmemref<1xi1>, 2 : i32>)
// CHECK-NEXT:   func.func private @layouts(memref<4x4xf32, strided<[?, -1], offset: 8>>, memref<2xf32, strided<[1]>, 1>, memref<i8, strided<[]>>)
// CHECK-NEXT:   func.func private @maps(memref<2x3xf32>, memref<2x3xf32, #map>)
// CHECK-NEXT:   func.func private @functions(() -> (), (i1) -> i2, () -> (() -> i1), (i1, (i2) -> i3) -> (i4, i5))
// CHECK-NEXT:   func.func private @others(complex<f64>, complex<i8>, tuple<>, tuple<tuple<i1, f32>, tuple<i1, f32>>)
// CHECK-NEXT:   func.func private @long_tuple(!tuple)
// CHECK-NEXT:   func.func private @opaque(!mine.plain, !mine.box<(i32) -> [a, "b>"]>, !mine<some words>, !mine.simple, tensor<2x!mine.a<b<c<d>>>>)
// CHECK-NEXT:   func.func private @across_lines(tensor<2x3xf32>)
// CHECK-NEXT: }

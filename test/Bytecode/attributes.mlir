// RUN: py-opt %s -allow-unregistered-dialect -emit-bytecode -o %t.mlirbc
// RUN: py-opt %t.mlirbc -allow-unregistered-dialect -mlir-print-local-scope | FileCheck %s
// RUN: py-opt %s -allow-unregistered-dialect -emit-bytecode -emit-bytecode-version=0 | py-opt -allow-unregistered-dialect -mlir-print-local-scope | FileCheck %s
// RUN: not py-opt %t.mlirbc 2>&1 | FileCheck %s --check-prefix=UNREGISTERED

// UNREGISTERED: error: at byte offset {{[0-9]+}}: dialect 'toy' is unknown

// CHECK: "toy.integers"() {a = true, b = -3 : i4, c = 255 : ui8, d = -1 : i32, e = -9223372036854775808 : i64, f = -3 : i128, g = 18446744073709551616 : ui100, h = 0 : i0}
"toy.integers"() {a = true, b = -3 : i4, c = 255 : ui8, d = -1 : i32, e = -9223372036854775808, f = -3 : i128, g = 18446744073709551616 : ui100, h = 0 : i0} : () -> ()

// CHECK: "toy.floats"() {a = -0.000000e+00 : f64, b = 0x7FC00001 : f32, c = 1.500000e+00 : f80, d = 2.000000e+00 : f8E4M3FN, e = -1.000000e+00 : f128, f = 5.000000e-01 : tf32}
"toy.floats"() {a = -0.0, b = 0x7FC00001 : f32, c = 1.5 : f80, d = 2.0 : f8E4M3FN, e = -1.0 : f128, f = 0.5 : tf32} : () -> ()

// CHECK: "toy.strings"() {a = "", b = "\00\FF" : i8, c = @x, d = @x::@y::@z, e = [unit, {k}]}
"toy.strings"() {a = "", b = "\00\FF" : i8, c = @x, d = @x::@y::@z, e = [unit, {k}]} : () -> ()

// CHECK: "toy.elements"() {a = dense<true> : tensor<20xi1>, b = dense<[true, false, true]> : tensor<3xi1>, c = dense<> : tensor<0xi1>, d = dense<(1,2)> : tensor<4xcomplex<i8>>, e = dense<["p", "q"]> : tensor<2x!toy.text>, f = sparse<1, 5> : tensor<4xi32>, g = array<i1: true, false>, h = array<f32: 1.000000e+00>, i = dense<0> : tensor<2xi0>}
"toy.elements"() {a = dense<true> : tensor<20xi1>, b = dense<[true, false, true]> : tensor<3xi1>, c = dense<> : tensor<0xi1>, d = dense<(1, 2)> : tensor<4xcomplex<i8>>, e = dense<["p", "q"]> : tensor<2x!toy.text>, f = sparse<[[1]], [5]> : tensor<4xi32>, g = array<i1: true, false>, h = array<f32: 1.0>, i = dense<0> : tensor<2xi0>} : () -> ()

// CHECK: "toy.locations"() {a = loc("f":1:2 to :5), b = loc("f":1:2 to 4:5), c = loc(callsite("n"("f":3:4) at unknown)), d = loc(fused<"m">["a", "b"])}
"toy.locations"() {a = loc("f":1:2 to :5), b = loc("f":1:2 to 4:5), c = loc(callsite("n"("f":3:4) at unknown)), d = loc(fused<"m">["a", "b"])} : () -> ()

// CHECK: "toy.types"() {a = (tuple<none, index>) -> vector<2x[4]xbf16>, b = memref<?x4xf16, strided<[8, 1], offset: ?>, 3>, c = memref<*xsi8, "global">, d = tensor<?xf32, #toy.layout<"a">>, e = tensor<*xf64>}
"toy.types"() {a = (tuple<none, index>) -> vector<2x[4]xbf16>, b = memref<?x4xf16, strided<[8, 1], offset: ?>, 3>, c = memref<*xsi8, "global">, d = tensor<?xf32, #toy.layout<"a">>, e = tensor<*xf64>} : () -> ()

// CHECK: "toy.quantized"() {a = !quant.any<i8<-8:7>>, b = !quant.any<u4:f16>, c = !quant.calibrated<f32<-5.000000e-01:2.000000e+00>>, d = !quant.uniform<i8:f32, 1.000000e-01:-3>, e = !quant.uniform<u8:f32:1, {5.000000e-01:1,2.500000e-01}>, f = !quant.uniform<i8:f32:{0:1, 1:2}, {{[{][{]}}1.000000e+00, 2.000000e+00:4{{[}][}]}}>}
"toy.quantized"() {a = !quant.any<i8<-8:7>>, b = !quant.any<u4:f16>, c = !quant.calibrated<f32<-0.5:2.0>>, d = !quant.uniform<i8:f32, 0.1:-3>, e = !quant.uniform<u8:f32:1, {0.5:1, 0.25}>, f = !quant.uniform<i8:f32:{0:1, 1:2}, {{1.0, 2.0:4}}>} : () -> ()

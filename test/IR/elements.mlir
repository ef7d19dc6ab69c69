// RUN: py-opt %s -allow-unregistered-dialect | FileCheck %s
// RUN: py-opt %s -allow-unregistered-dialect | py-opt -allow-unregistered-dialect | FileCheck %s

// CHECK: {a = dense<> : tensor<0xi32>}
"test.op"() {a = dense<> : tensor<0xi32>} : () -> ()

// CHECK: {a = dense<> : tensor<2x0xi32>}
"test.op"() {a = dense<[[], []]> : tensor<2x0xi32>} : () -> ()

// CHECK: {a = dense<7> : vector<2xi8>}
"test.op"() {a = dense<[7, 7]> : vector<2xi8>} : () -> ()

// CHECK{LITERAL}: {a = dense<[[-1, -128], [16, 1]]> : tensor<2x2xi8>}
"test.op"() {a = dense<[[255, -128], [0x10, 1]]> : tensor<2x2xi8>} : () -> ()

// CHECK: {a = dense<[255, 0]> : tensor<2xui8>}
"test.op"() {a = dense<[255, 0]> : tensor<2xui8>} : () -> ()

// CHECK: {a = dense<[true, false]> : tensor<2xi1>}
"test.op"() {a = dense<[1, 0]> : tensor<2xi1>} : () -> ()

// CHECK: {a = dense<[170141183460469231731687303715884105727, -1]> : tensor<2xi128>}
"test.op"() {a = dense<[170141183460469231731687303715884105727, -1]> : tensor<2xi128>} : () -> ()

// CHECK: {a = dense<[0.699999988, -0.000000e+00, 0x7FC00001, 0x7F800000]> : tensor<4xf32>}
"test.op"() {a = dense<[0.7, -0.0, 0x7FC00001, 1.0e400]> : tensor<4xf32>} : () -> ()

// CHECK: {a = dense<[1.015630e-01, 0x7F]> : tensor<2xf8E4M3FN>}
"test.op"() {a = dense<[0.1, 465.0]> : tensor<2xf8E4M3FN>} : () -> ()

// CHECK: {a = dense<[1.000000e+00, 6.000000e+00]> : tensor<2xf4E2M1FN>}
"test.op"() {a = dense<[0.75, 1.0e10]> : tensor<2xf4E2M1FN>} : () -> ()

// CHECK: {a = dense<1.000000e-01> : tensor<f128>}
"test.op"() {a = dense<0.1> : tensor<f128>} : () -> ()

// CHECK: {a = dense<[(1.000000e+00,2.000000e+00), (3.000000e+00,-4.000000e+00)]> : tensor<2xcomplex<f16>>}
"test.op"() {a = dense<[(1.0, 2.0), (3.0, -4.0)]> : tensor<2xcomplex<f16>>} : () -> ()

// CHECK: {a = dense<[10, 11]> : tensor<2xi16>}
"test.op"() {a = dense<"0x0a000B00"> : tensor<2xi16>} : () -> ()

// CHECK: {a = dense<1> : tensor<3xi16>}
"test.op"() {a = dense<"0x0100"> : tensor<3xi16>} : () -> ()

// CHECK: {a = dense<[true, false, true]> : tensor<3xi1>}
"test.op"() {a = dense<"0x05"> : tensor<3xi1>} : () -> ()

// CHECK: {a = dense<true> : tensor<30xi1>}
"test.op"() {a = dense<"0xFF"> : tensor<30xi1>} : () -> ()

// CHECK: {a = dense<"0x55555555555555555555555515"> : tensor<101xi1>}
"test.op"() {a = dense<"0x55555555555555555555555515"> : tensor<101xi1>} : () -> ()

// CHECK: {a = dense<"0x01010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101FF"> : tensor<101xi8>}
"test.op"() {a = dense<"0x01010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101ff"> : tensor<101xi8>} : () -> ()

// CHECK: {a = dense<["a", "b\0A"]> : tensor<2x!tf.string>}
"test.op"() {a = dense<["a", "b\n"]> : tensor<2x!tf.string>} : () -> ()

// CHECK: {a = dense<"a"> : tensor<2x!tf.string>}
"test.op"() {a = dense<["a", "a"]> : tensor<2x!tf.string>} : () -> ()

// CHECK: {a = sparse<> : tensor<2xi32>}
"test.op"() {a = sparse<> : tensor<2xi32>} : () -> ()

// CHECK{LITERAL}: {a = sparse<[[0, 1], [1, 1]], [1.500000e+00, 2.500000e+00]> : tensor<2x2xf32>}
"test.op"() {a = sparse<[[0, 1], [1, 1]], [1.5, 2.5]> : tensor<2x2xf32>} : () -> ()

// CHECK: {a = sparse<[0, 1], [5, 6]> : tensor<4xi8>}
"test.op"() {a = sparse<[0, 1], "0x0506"> : tensor<4xi8>} : () -> ()

// CHECK: {a = sparse<1, 5> : tensor<2x2xi32>}
"test.op"() {a = sparse<1, 5> : tensor<2x2xi32>} : () -> ()

// CHECK: {a = dense_resource<"not defined"> : tensor<?xi32>}
"test.op"() {a = dense_resource<"not defined"> : tensor<?xi32>} : () -> ()

// mlir-opt 22 loses the imaginary part.
// CHECK: {a = dense<(true,true)> : tensor<2xcomplex<i1>>}
"test.op"() {a = dense<(1, 1)> : tensor<2xcomplex<i1>>} : () -> ()

// mlir-opt 22 lists each element of no bits.
// CHECK: {a = dense<0> : tensor<2xi0>}
"test.op"() {a = dense<[0, 0]> : tensor<2xi0>} : () -> ()

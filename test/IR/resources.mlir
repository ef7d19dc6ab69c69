// RUN: py-opt %s | FileCheck %s
// RUN: py-opt %s -mlir-elide-resource-strings-if-larger=16 | FileCheck %s --check-prefix=SHORT
// RUN: py-opt %s -mlir-elide-elementsattrs-if-larger=2 | FileCheck %s --check-prefix=FEW

// FEW: {listed = dense_resource<__elided__> : tensor<3xi8>, pair = dense<[1, 2]> : tensor<2xi8>}
"test.op"() {listed = dense<[1, 2, 3]> : tensor<3xi8>, pair = dense<[1, 2]> : tensor<2xi8>} : () -> ()
// FEW: {sparse = dense_resource<__elided__> : tensor<3xi8>, splat = dense<1> : tensor<3xi8>}
"test.op"() {sparse = sparse<0, 1> : tensor<3xi8>, splat = dense<1> : tensor<3xi8>} : () -> ()
// FEW: {a = dense_resource<long> : tensor<4xi8>, b = dense_resource<short> : tensor<1xi8>}
"test.op"() {a = dense_resource<long> : tensor<4xi8>, b = dense_resource<short> : tensor<1xi8>} : () -> ()

// Blobs print in the order of their first use, and unused ones are dropped.
// CHECK:      dialect_resources: {
// CHECK-NEXT:   builtin: {
// CHECK-NEXT:     long: "0x01000000AABBCCDD",
// CHECK-NEXT:     short: "0x0100000007"
// CHECK-NEXT:   }
// CHECK-NEXT: },
// CHECK-NEXT: external_resources: {
// CHECK-NEXT:   other_tool: {
// CHECK-NEXT:     flag: true,
// CHECK-NEXT:     "two words": "text"

// SHORT:      builtin: {
// SHORT-NEXT:   short: "0x0100000007"
// SHORT-NEXT: }
{-#
  external_resources: {
    other_tool: { flag: true, "two words": "text" }
  },
  dialect_resources: {
    builtin: { unused: "0x0100000000", short: "0x0100000007", long: "0x01000000aabbccdd" }
  }
#-}

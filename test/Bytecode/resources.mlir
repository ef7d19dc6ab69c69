// RUN: py-opt %s -emit-bytecode | py-opt | FileCheck %s
// RUN: py-opt %s -emit-bytecode -elide-resource-data-from-bytecode | py-opt | FileCheck %s --check-prefix=ELIDED
// RUN: py-opt %s -emit-bytecode | py-opt --run | FileCheck %s --check-prefix=VALUES

// CHECK: dense_resource<missing> : tensor<2xi8>
// CHECK: dense_resource<weights> : tensor<2xi8>
// ELIDED: dense_resource<weights> : tensor<2xi8>
// ELIDED-NOT: _resources
// VALUES: 7, 9
func.func @main() -> tensor<2xi8> attributes {test.other = dense_resource<missing> : tensor<2xi8>} {
  %0 = arith.constant dense_resource<weights> : tensor<2xi8>
  return %0 : tensor<2xi8>
}

// CHECK: weights: "0x400000000709"
// CHECK: external_resources
// CHECK-NEXT: settings: {
// CHECK-NEXT: enabled: true,
// CHECK-NEXT: label: "first",
// CHECK-NEXT: blob: "0x08000000AABB"
{-#
  dialect_resources: { builtin: { weights: "0x400000000709", unused: "0x0100000000" } },
  external_resources: { settings: { enabled: true, label: "first", blob: "0x08000000AABB" } }
#-}

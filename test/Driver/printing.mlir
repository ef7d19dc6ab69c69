// RUN: py-opt %s | FileCheck %s
// RUN: py-opt %s -mlir-print-op-generic | FileCheck %s --check-prefix=GENERIC
// RUN: py-opt %s -mlir-print-debuginfo | FileCheck %s --check-prefix=DEBUG
// RUN: py-opt %s -mlir-print-local-scope | FileCheck %s --check-prefix=LOCAL
// RUN: py-opt %s -mlir-elide-elementsattrs-if-larger=2 | FileCheck %s --check-prefix=ELIDED
// RUN: py-opt %s -mlir-elide-elementsattrs-if-larger=3 -mlir-elide-resource-strings-if-larger=100 | FileCheck %s
// RUN: py-opt %s -mlir-elide-resource-strings-if-larger=4 | FileCheck %s --check-prefix=NO-BLOB
// RUN: py-opt %s --keep-names | FileCheck %s --check-prefix=NAMES
// RUN: py-opt %s -no-implicit-module | FileCheck %s --check-prefix=BARE

// CHECK:       #map = affine_map<(d0) -> (d0 + 1)>
// CHECK-NEXT:  module {
// CHECK-NEXT:    func.func @f(%arg0: i32) -> i32
// CHECK-SAME:      dense<[1, 2, 3]>
// CHECK:         ^bb1:
// CHECK:       blob: "0x040000002A000000"
// GENERIC:     "func.return"(%arg0) : (i32) -> ()
// DEBUG:       loc("{{.*}}printing.mlir":[[# @LINE + 13]]:1)
// LOCAL-NOT:   #map
// LOCAL:       map = affine_map<(d0) -> (d0 + 1)>
// ELIDED:      table = dense_resource<__elided__> : tensor<3xi8>
// NO-BLOB:     dense_resource<blob>
// NO-BLOB-NOT: 0x04
// NAMES:       @f(%input: i32)
// NAMES:       ^exit:
// NAMES-NEXT:    return %input
// BARE-NOT:    module
// BARE:        func.func @f


func.func @f(%input: i32) -> i32 attributes {
    map = affine_map<(i) -> (i + 1)>, table = dense<[1, 2, 3]> : tensor<3xi8>,
    weights = dense_resource<blob> : tensor<1xi32>} {
  cf.br ^exit
^exit:
  return %input : i32
}

{-# dialect_resources: {builtin: {blob: "0x040000002A000000"}} #-}

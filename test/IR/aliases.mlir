// Aliases are numbered by first use, and the generic form meets regions first.
// RUN: py-opt %s -allow-unregistered-dialect | FileCheck %s
// RUN: py-opt %s -allow-unregistered-dialect -mlir-print-local-scope | FileCheck %s --check-prefix=LOCAL
// RUN: py-opt %s -allow-unregistered-dialect -mlir-print-op-generic | py-opt -allow-unregistered-dialect | FileCheck %s

"my.outer"() <{kept = affine_map<(i) -> (i + 1)>, shared = affine_map<(i) -> (i + 2)>}> ({
  "my.inner"() {set = affine_set<(i) : (i >= 0)>, map = affine_map<(i) -> (i + 3)>} : () -> ()
}) {late = affine_map<(i) -> (i + 4)>} : () -> ()
"my.last"() {map = affine_map<(i) -> (i + 2)>, where = loc("name"("file":1:2))} : () -> ()

// CHECK: #loc = loc("file":1:2)
// CHECK-NEXT: #map = affine_map<(d0) -> (d0 + 3)>
// CHECK-NEXT: #map1 = affine_map<(d0) -> (d0 + 4)>
// CHECK-NEXT: #map2 = affine_map<(d0) -> (d0 + 2)>
// CHECK-NEXT: #set = affine_set<(d0) : (d0 >= 0)>
// CHECK-NEXT: #loc1 = loc("name"(#loc))
// CHECK-NEXT: module {
// CHECK-NEXT:   "my.outer"() <{kept = affine_map<(d0) -> (d0 + 1)>, shared = #map2}> ({
// CHECK-NEXT:     "my.inner"() {map = #map, set = #set} : () -> ()
// CHECK-NEXT:   }) {late = #map1} : () -> ()
// CHECK-NEXT:   "my.last"() {map = #map2, where = #loc1} : () -> ()
// CHECK-NEXT: }

// LOCAL: module {
// LOCAL-NEXT:   "my.outer"() <{kept = affine_map<(d0) -> (d0 + 1)>, shared = affine_map<(d0) -> (d0 + 2)>}> ({
// LOCAL-NEXT:     "my.inner"() {map = affine_map<(d0) -> (d0 + 3)>, set = affine_set<(d0) : (d0 >= 0)>} : () -> ()
// LOCAL-NEXT:   }) {late = affine_map<(d0) -> (d0 + 4)>} : () -> ()
// LOCAL-NEXT:   "my.last"() {map = affine_map<(d0) -> (d0 + 2)>, where = loc("name"("file":1:2))} : () -> ()
// LOCAL-NEXT: }

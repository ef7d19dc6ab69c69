// Columns count bytes, in whatever order the places of one line are asked for.
// RUN: py-opt %s -mlir-print-debuginfo -mlir-print-local-scope | FileCheck %s

// CHECK: "test.b"{{.*}}:7:15)
// CHECK: "test.c"{{.*}}:7:46)
// CHECK: }) : {{.*}}:7:1)
"test.a"() ({ "test.b"() {"é"} : () -> ()   "test.c"() : () -> () }) : () -> ()

// Every kind of location, with aliases before and after the IR.
// RUN: py-opt %s -allow-unregistered-dialect | FileCheck %s
// RUN: py-opt %s -allow-unregistered-dialect -mlir-print-debuginfo | FileCheck %s --check-prefix=DEBUG
// RUN: py-opt %s -allow-unregistered-dialect -mlir-print-debuginfo -mlir-print-local-scope | FileCheck %s --check-prefix=LOCAL
// RUN: py-opt %s -allow-unregistered-dialect -mlir-print-op-generic | py-opt -allow-unregistered-dialect | FileCheck %s

#early = loc("early.c":1:2)
module {
  func.func @f(%a: i32 loc("argument")) {
    "my.a"() : () -> () loc(#early)
    "my.b"() : () -> () loc(#late)
    "my.c"() : () -> () loc(callsite("callee"("lib.c":3:4 to 5:6) at #early))
    "my.d"() : () -> () loc(fused<"why">["a", "b":7, "c":8:1 to :9, "a"])
    "my.e"() : () -> () loc(fused["only", unknown])
    return loc(unknown)
  } loc("function")
} loc("module")
#late = loc("late.c":9:9)

// CHECK: module {
// CHECK-NEXT:   func.func @f(%arg0: i32) {
// CHECK-NEXT:     "my.a"() : () -> ()
// CHECK-NEXT:     "my.b"() : () -> ()
// CHECK-NEXT:     "my.c"() : () -> ()
// CHECK-NEXT:     "my.d"() : () -> ()
// CHECK-NEXT:     "my.e"() : () -> ()
// CHECK-NEXT:     return
// CHECK-NEXT:   }
// CHECK-NEXT: }

// DEBUG: #loc2 = loc("argument")
// DEBUG-NEXT: module {
// DEBUG-NEXT:   func.func @f(%arg0: i32 loc("argument")) {
// DEBUG-NEXT:     "my.a"() : () -> () loc(#loc3)
// DEBUG-NEXT:     "my.b"() : () -> () loc(#loc4)
// DEBUG-NEXT:     "my.c"() : () -> () loc(#loc13)
// DEBUG-NEXT:     "my.d"() : () -> () loc(#loc12)
// DEBUG-NEXT:     "my.e"() : () -> () loc(#loc9)
// DEBUG-NEXT:     return loc(#loc10)
// DEBUG-NEXT:   } loc(#loc1)
// DEBUG-NEXT: } loc(#loc)
// DEBUG-NEXT: #loc = loc("module")
// DEBUG-NEXT: #loc1 = loc("function")
// DEBUG-NEXT: #loc3 = loc("early.c":1:2)
// DEBUG-NEXT: #loc4 = loc("late.c":9:9)
// DEBUG-NEXT: #loc5 = loc("lib.c":3:4 to 5:6)
// DEBUG-NEXT: #loc6 = loc("a")
// DEBUG-NEXT: #loc7 = loc("b":7:0)
// DEBUG-NEXT: #loc8 = loc("c":8:1 to :9)
// DEBUG-NEXT: #loc9 = loc("only")
// DEBUG-NEXT: #loc10 = loc(unknown)
// DEBUG-NEXT: #loc11 = loc("callee"(#loc5))
// DEBUG-NEXT: #loc12 = loc(fused<"why">[#loc6, #loc7, #loc8])
// DEBUG-NEXT: #loc13 = loc(callsite(#loc11 at #loc3))

// LOCAL: module {
// LOCAL-NEXT:   func.func @f(%arg0: i32 loc("argument")) {
// LOCAL-NEXT:     "my.a"() : () -> () loc("early.c":1:2)
// LOCAL-NEXT:     "my.b"() : () -> () loc("late.c":9:9)
// LOCAL-NEXT:     "my.c"() : () -> () loc(callsite("callee"("lib.c":3:4 to 5:6) at "early.c":1:2))
// LOCAL-NEXT:     "my.d"() : () -> () loc(fused<"why">["a", "b":7:0, "c":8:1 to :9])
// LOCAL-NEXT:     "my.e"() : () -> () loc("only")
// LOCAL-NEXT:     return loc(unknown)
// LOCAL-NEXT:   } loc("function")
// LOCAL-NEXT: } loc("module")

// RUN: py-opt %s -topological-sort -allow-unregistered-dialect | FileCheck %s

// CHECK:       module {
// CHECK-NEXT:    %[[FIRST:[^ ,:]+]] = "x.first"() : () -> i32
// CHECK-NEXT:    %[[MIDDLE:[^ ,:]+]] = "x.middle"(%[[FIRST]]) : (i32) -> i32
// CHECK-NEXT:    "x.last"(%[[MIDDLE]]) : (i32) -> ()
// CHECK-NEXT:    %[[CYCLE_START:[^ ,:]+]] = "x.cycle_start"(%[[VALUE:[^ ,:]+]]) : (i32) -> i32
// CHECK-NEXT:    %[[VALUE]] = "x.cycle_end"(%[[CYCLE_START]]) : (i32) -> i32
// CHECK-NEXT:  }
"x.last"(%b) : (i32) -> ()
%b = "x.middle"(%a) : (i32) -> i32
%a = "x.first"() : () -> i32
%c = "x.cycle_start"(%d) : (i32) -> i32
%d = "x.cycle_end"(%c) : (i32) -> i32

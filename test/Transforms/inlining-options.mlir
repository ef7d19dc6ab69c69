// RUN: py-opt %s -inline --verify-semantics | FileCheck %s --check-prefix=DEFAULT
// RUN: py-opt %s -inline='op-pipelines=func.func(cse)' | FileCheck %s --check-prefix=CSE
// RUN: py-opt %s -inline='max-iterations=1' | FileCheck %s --check-prefix=ONCE
// RUN: py-opt %s -inline='inlining-threshold=50' | FileCheck %s --check-prefix=THRESHOLD

// CSE:       module {
// DEFAULT:       module {
// ONCE:       module {
// THRESHOLD:       module {
// THRESHOLD-LABEL:   func.func private @square(
// THRESHOLD-SAME:        %[[ARG0:[^ ,:]+]]: i32) -> i32 {
// THRESHOLD-NEXT:      %[[MULI:[^ ,:]+]] = arith.muli %[[ARG0]], %[[ARG0]] : i32
// THRESHOLD-NEXT:      return %[[MULI]] : i32
// THRESHOLD-NEXT:    }
func.func private @square(%x: i32) -> i32 {
  %y = arith.muli %x, %x : i32
  return %y : i32
}
// CSE-LABEL:   func.func @caller(
// CSE-SAME:        ) -> i32 {
// CSE-NEXT:      %[[C3_I32:[^ ,:]+]] = arith.constant 3 : i32
// CSE-NEXT:      %[[MULI:[^ ,:]+]] = arith.muli %[[C3_I32]], %[[C3_I32]] : i32
// CSE-NEXT:      return %[[MULI]] : i32
// CSE-NEXT:    }
// CSE-NEXT:  }
// DEFAULT-LABEL:   func.func @caller(
// DEFAULT-SAME:        ) -> i32 {
// DEFAULT-NEXT:      %[[C9_I32:[^ ,:]+]] = arith.constant 9 : i32
// DEFAULT-NEXT:      return %[[C9_I32]] : i32
// DEFAULT-NEXT:    }
// DEFAULT-NEXT:  }
// ONCE-LABEL:   func.func @caller(
// ONCE-SAME:        ) -> i32 {
// ONCE-NEXT:      %[[C3_I32:[^ ,:]+]] = arith.constant 3 : i32
// ONCE-NEXT:      %[[MULI:[^ ,:]+]] = arith.muli %[[C3_I32]], %[[C3_I32]] : i32
// ONCE-NEXT:      return %[[MULI]] : i32
// ONCE-NEXT:    }
// ONCE-NEXT:  }
// THRESHOLD-LABEL:   func.func @caller(
// THRESHOLD-SAME:        ) -> i32 {
// THRESHOLD-NEXT:      %[[C3_I32:[^ ,:]+]] = arith.constant 3 : i32
// THRESHOLD-NEXT:      %[[CALL:[^ ,:]+]] = call @square(%[[C3_I32]]) : (i32) -> i32
// THRESHOLD-NEXT:      return %[[CALL]] : i32
// THRESHOLD-NEXT:    }
// THRESHOLD-NEXT:  }
func.func @caller() -> i32 {
  %c3 = arith.constant 3 : i32
  %y = call @square(%c3) : (i32) -> i32
  return %y : i32
}

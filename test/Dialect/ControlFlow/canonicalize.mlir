// RUN: env PYOPT_CHECK_REWRITES=1 py-opt %s -split-input-file -canonicalize | FileCheck %s

// Only an assertion that is known to hold goes.
// CHECK-LABEL: func.func @assertions(%arg0: i1) {
//  CHECK-NEXT:   %false = arith.constant false
//  CHECK-NEXT:   cf.assert %false, "fails"
//  CHECK-NEXT:   cf.assert %arg0, "unknown"
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @assertions(%c: i1) {
  %true = arith.constant true
  %false = arith.constant false
  cf.assert %true, "holds"
  cf.assert %false, "fails"
  cf.assert %c, "unknown"
  return
}

// -----

// CHECK-LABEL: func.func @only_successor(%arg0: i32) -> i32 {
//  CHECK-NEXT:   return %arg0 : i32
//  CHECK-NEXT: }
func.func @only_successor(%x: i32) -> i32 {
  cf.br ^next(%x : i32)
^next(%y: i32):
  return %y : i32
}

// -----

// ^forward is skipped by all three kinds of branch; ^work is not.
// CHECK-LABEL: func.func @forwarding_block(%arg0: i1, %arg1: i32, %arg2: i32) -> i32 {
//  CHECK-NEXT:   cf.cond_br %arg0, ^bb3(%arg1 : i32), ^bb1
//  CHECK-NEXT: ^bb1:
//  CHECK-NEXT:   cf.switch %arg1 : i32, [
//  CHECK-NEXT:     default: ^bb2,
//  CHECK-NEXT:     1: ^bb3(%arg2 : i32)
//  CHECK-NEXT:   ]
//  CHECK-NEXT: ^bb2:
//  CHECK-NEXT:   %0 = "test.value"() : () -> i32
//  CHECK-NEXT:   cf.br ^bb3(%0 : i32)
//  CHECK-NEXT: ^bb3(%1: i32):
//  CHECK-NEXT:   return %1 : i32
//  CHECK-NEXT: }
func.func @forwarding_block(%c: i1, %x: i32, %y: i32) -> i32 {
  cf.cond_br %c, ^forward(%x : i32), ^choose
^choose:
  cf.switch %x : i32, [default: ^work, 1: ^forward(%y : i32)]
^work:
  %z = "test.value"() : () -> i32
  cf.br ^forward(%z : i32)
^forward(%v: i32):
  cf.br ^done(%v : i32)
^done(%r: i32):
  return %r : i32
}

// -----

// CHECK-LABEL: func.func @forwarding_cycle(%arg0: i1) {
//  CHECK-NEXT:   cf.cond_br %arg0, ^bb1, ^bb2
//  CHECK-NEXT: ^bb1:
//  CHECK-NEXT:   cf.br ^bb2
//  CHECK-NEXT: ^bb2:
//  CHECK-NEXT:   cf.br ^bb1
//  CHECK-NEXT: }
func.func @forwarding_cycle(%c: i1) {
  cf.cond_br %c, ^ping, ^pong
^ping:
  cf.br ^pong
^pong:
  cf.br ^ping
}

// -----

// CHECK-LABEL: func.func @constant_condition(%arg0: i32, %arg1: i32) -> i32 {
//  CHECK-NEXT:   return %arg1 : i32
//  CHECK-NEXT: }
func.func @constant_condition(%x: i32, %y: i32) -> i32 {
  %false = arith.constant false
  cf.cond_br %false, ^left, ^right
^left:
  return %x : i32
^right:
  return %y : i32
}

// -----

// CHECK-LABEL: func.func @identical_targets(%arg0: i1, %arg1: i32, %arg2: i32) -> (i32, i32) {
//  CHECK-NEXT:   %0 = arith.select %arg0, %arg1, %arg2 : i32
//  CHECK-NEXT:   return %arg1, %0 : i32, i32
//  CHECK-NEXT: }
func.func @identical_targets(%c: i1, %x: i32, %y: i32) -> (i32, i32) {
  cf.cond_br %c, ^done(%x, %x : i32, i32), ^done(%x, %y : i32, i32)
^done(%a: i32, %b: i32):
  return %a, %b : i32, i32
}

// -----

// CHECK-LABEL: func.func @identical_targets_with_another_entry(%arg0: i1, %arg1: i1, %arg2: i32, %arg3: i32) -> i32 {
//  CHECK-NEXT:   cf.cond_br %arg1, ^bb1, ^bb2(%arg2 : i32)
//  CHECK-NEXT: ^bb1:
//  CHECK-NEXT:   cf.cond_br %arg0, ^bb2(%arg2 : i32), ^bb2(%arg3 : i32)
//  CHECK-NEXT: ^bb2(%0: i32):
//  CHECK-NEXT:   return %0 : i32
//  CHECK-NEXT: }
func.func @identical_targets_with_another_entry(%c: i1, %d: i1, %x: i32, %y: i32) -> i32 {
  cf.cond_br %d, ^choose, ^done(%x : i32)
^choose:
  cf.cond_br %c, ^done(%x : i32), ^done(%y : i32)
^done(%a: i32):
  return %a : i32
}

// -----

// The condition is known in ^again, but not in ^join, which both outcomes reach.
// CHECK-LABEL: func.func @known_condition(%arg0: i1) {
//  CHECK-NEXT:   %true = arith.constant true
//  CHECK-NEXT:   cf.cond_br %arg0, ^bb1, ^bb2
//  CHECK-NEXT: ^bb1:
//  CHECK-NEXT:   "test.use"(%true) : (i1) -> ()
//  CHECK-NEXT:   cf.br ^bb2
//  CHECK-NEXT: ^bb2:
//  CHECK-NEXT:   "test.use"(%arg0) : (i1) -> ()
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @known_condition(%c: i1) {
  cf.cond_br %c, ^again, ^join
^again:
  "test.use"(%c) : (i1) -> ()
  cf.cond_br %c, ^join, ^never
^never:
  "test.never"() : () -> ()
  return
^join:
  "test.use"(%c) : (i1) -> ()
  return
}

// -----

// CHECK-LABEL: func.func @unreachable_target(%arg0: i1) {
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @unreachable_target(%c: i1) {
  cf.cond_br %c, ^never, ^done
^never:
  ub.unreachable
^done:
  return
}

// -----

// CHECK-LABEL: func.func @work_before_unreachable(%arg0: i1) {
//  CHECK-NEXT:   cf.cond_br %arg0, ^bb1, ^bb2
//  CHECK-NEXT: ^bb1:
//  CHECK-NEXT:   "test.abort"() : () -> ()
//  CHECK-NEXT:   ub.unreachable
//  CHECK-NEXT: ^bb2:
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @work_before_unreachable(%c: i1) {
  cf.cond_br %c, ^abort, ^done
^abort:
  "test.abort"() : () -> ()
  ub.unreachable
^done:
  return
}

// -----

// Case 1 does what the default does; case 2 passes something else.
// CHECK-LABEL: func.func @case_like_default(%arg0: i32, %arg1: i32) -> i32 {
//  CHECK-NEXT:   cf.switch %arg0 : i32, [
//  CHECK-NEXT:     default: ^bb1(%arg0 : i32),
//  CHECK-NEXT:     2: ^bb1(%arg1 : i32)
//  CHECK-NEXT:   ]
//  CHECK-NEXT: ^bb1(%0: i32):
//  CHECK-NEXT:   return %0 : i32
//  CHECK-NEXT: }
func.func @case_like_default(%x: i32, %y: i32) -> i32 {
  cf.switch %x : i32, [default: ^done(%x : i32), 1: ^done(%x : i32), 2: ^done(%y : i32)]
^done(%r: i32):
  return %r : i32
}

// -----

// CHECK-LABEL: func.func @only_default(%arg0: i32) {
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @only_default(%x: i32) {
  cf.switch %x : i32, [default: ^done]
^done:
  return
}

// -----

// CHECK-LABEL: func.func @constant_flags(%arg0: i8, %arg1: i8) -> (i8, i8) {
//  CHECK-NEXT:   return %arg1, %arg0 : i8, i8
//  CHECK-NEXT: }
func.func @constant_flags(%x: i8, %y: i8) -> (i8, i8) {
  %flag = arith.constant -1 : i8
  cf.switch %flag : i8, [default: ^next(%x : i8), 255: ^next(%y : i8)]
^next(%matched: i8):
  cf.switch %flag : i8, [default: ^done(%x : i8), 1: ^done(%y : i8)]
^done(%unmatched: i8):
  return %matched, %unmatched : i8, i8
}

// -----

// In ^one the flag is 1, and in ^other it is anything else.
// CHECK-LABEL: func.func @repeated_switch(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32) -> i32 {
//  CHECK-NEXT:   cf.switch %arg0 : i32, [
//  CHECK-NEXT:     default: ^bb1,
//  CHECK-NEXT:     1: ^bb2(%arg2 : i32)
//  CHECK-NEXT:   ]
//  CHECK-NEXT: ^bb1:
//  CHECK-NEXT:   cf.switch %arg0 : i32, [
//  CHECK-NEXT:     default: ^bb2(%arg1 : i32),
//  CHECK-NEXT:     2: ^bb2(%arg3 : i32)
//  CHECK-NEXT:   ]
//  CHECK-NEXT: ^bb2(%0: i32):
//  CHECK-NEXT:   return %0 : i32
//  CHECK-NEXT: }
func.func @repeated_switch(%x: i32, %a: i32, %b: i32, %c: i32) -> i32 {
  cf.switch %x : i32, [default: ^other, 1: ^one]
^one:
  cf.switch %x : i32, [default: ^done(%a : i32), 1: ^done(%b : i32)]
^other:
  cf.switch %x : i32, [default: ^done(%a : i32), 1: ^done(%b : i32), 2: ^done(%c : i32)]
^done(%r: i32):
  return %r : i32
}

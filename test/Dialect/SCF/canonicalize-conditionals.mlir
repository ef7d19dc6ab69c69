// RUN: env PYOPT_CHECK_REWRITES=1 py-opt %s -split-input-file -canonicalize | FileCheck %s

// The branches swap only where there are two.
// CHECK-LABEL: func.func @negated_condition(%arg0: i1) {
//  CHECK-NEXT:   %true = arith.constant true
//  CHECK-NEXT:   %0 = arith.xori %arg0, %true : i1
//  CHECK-NEXT:   scf.if %arg0 {
//  CHECK-NEXT:     "test.b"() : () -> ()
//  CHECK-NEXT:   } else {
//  CHECK-NEXT:     "test.a"() : () -> ()
//  CHECK-NEXT:   }
//  CHECK-NEXT:   "test.between"() : () -> ()
//  CHECK-NEXT:   scf.if %0 {
//  CHECK-NEXT:     "test.c"() : () -> ()
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @negated_condition(%c: i1) {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  scf.if %not { "test.a"() : () -> () } else { "test.b"() : () -> () }
  "test.between"() : () -> ()
  scf.if %not { "test.c"() : () -> () }
  return
}

// -----

// The first three combine, and the last has another condition.
// CHECK-LABEL: func.func @adjacent(%arg0: i1, %arg1: i1) -> i32 {
//  CHECK-NEXT:   %0 = scf.if %arg0 -> (i32) {
//  CHECK-NEXT:     %1 = "test.a"() : () -> i32
//  CHECK-NEXT:     "test.use"(%1) : (i32) -> ()
//  CHECK-NEXT:     scf.yield %1 : i32
//  CHECK-NEXT:   } else {
//  CHECK-NEXT:     %1 = "test.b"() : () -> i32
//  CHECK-NEXT:     "test.use"(%1) : (i32) -> ()
//  CHECK-NEXT:     scf.yield %1 : i32
//  CHECK-NEXT:   }
//  CHECK-NEXT:   scf.if %arg1 {
//  CHECK-NEXT:     "test.use"(%0) : (i32) -> ()
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %0 : i32
//  CHECK-NEXT: }
func.func @adjacent(%c: i1, %d: i1) -> i32 {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  %0 = scf.if %c -> i32 {
    %a = "test.a"() : () -> i32
    scf.yield %a : i32
  } else {
    %b = "test.b"() : () -> i32
    scf.yield %b : i32
  }
  scf.if %c { "test.use"(%0) : (i32) -> () }
  scf.if %not { "test.use"(%0) : (i32) -> () }
  scf.if %d { "test.use"(%0) : (i32) -> () }
  return %0 : i32
}

// -----

// CHECK-LABEL: func.func @nested(%arg0: i1, %arg1: i1, %arg2: i32, %arg3: i32) -> (i32, i32) {
//  CHECK-NEXT:   %0 = arith.andi %arg0, %arg1 : i1
//  CHECK-NEXT:   %1 = arith.select %arg0, %arg3, %arg2 : i32
//  CHECK-NEXT:   %2 = scf.if %0 -> (i32) {
//  CHECK-NEXT:     %3 = "test.a"() : () -> i32
//  CHECK-NEXT:     scf.yield %3 : i32
//  CHECK-NEXT:   } else {
//  CHECK-NEXT:     scf.yield %arg2 : i32
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %2, %1 : i32, i32
//  CHECK-NEXT: }
func.func @nested(%c: i1, %d: i1, %x: i32, %y: i32) -> (i32, i32) {
  %0:2 = scf.if %c -> (i32, i32) {
    %1 = scf.if %d -> i32 {
      %a = "test.a"() : () -> i32
      scf.yield %a : i32
    } else {
      scf.yield %x : i32
    }
    scf.yield %1, %y : i32, i32
  } else {
    scf.yield %x, %x : i32, i32
  }
  return %0#0, %0#1 : i32, i32
}

// -----

// CHECK-LABEL: func.func @nested_with_different_fallbacks(%arg0: i1, %arg1: i1, %arg2: i32, %arg3: i32) -> i32 {
//  CHECK-NEXT:   %0 = scf.if %arg0 -> (i32) {
//  CHECK-NEXT:     %1 = scf.if %arg1 -> (i32) {
//  CHECK-NEXT:       %2 = "test.a"() : () -> i32
//  CHECK-NEXT:       scf.yield %2 : i32
//  CHECK-NEXT:     } else {
//  CHECK-NEXT:       scf.yield %arg3 : i32
//  CHECK-NEXT:     }
//  CHECK-NEXT:     scf.yield %1 : i32
//  CHECK-NEXT:   } else {
//  CHECK-NEXT:     scf.yield %arg2 : i32
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %0 : i32
//  CHECK-NEXT: }
func.func @nested_with_different_fallbacks(%c: i1, %d: i1, %x: i32, %y: i32) -> i32 {
  %0 = scf.if %c -> i32 {
    %1 = scf.if %d -> i32 {
      %a = "test.a"() : () -> i32
      scf.yield %a : i32
    } else {
      scf.yield %y : i32
    }
    scf.yield %1 : i32
  } else {
    scf.yield %x : i32
  }
  return %0 : i32
}

// -----

// CHECK-LABEL: func.func @known_inside(%arg0: i1) -> i1 {
//  CHECK-NEXT:   %false = arith.constant false
//  CHECK-NEXT:   %true = arith.constant true
//  CHECK-NEXT:   scf.if %arg0 {
//  CHECK-NEXT:     "test.use"(%true) : (i1) -> ()
//  CHECK-NEXT:   } else {
//  CHECK-NEXT:     "test.use"(%false) : (i1) -> ()
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %arg0 : i1
//  CHECK-NEXT: }
func.func @known_inside(%c: i1) -> i1 {
  scf.if %c { "test.use"(%c) : (i1) -> () } else { "test.use"(%c) : (i1) -> () }
  return %c : i1
}

// -----

// Only the result that a branch computes stays.
// CHECK-LABEL: func.func @selects(%arg0: i1, %arg1: i32, %arg2: i32) -> (i32, i32, i32) {
//  CHECK-NEXT:   %0 = arith.select %arg0, %arg1, %arg2 : i32
//  CHECK-NEXT:   %1 = scf.if %arg0 -> (i32) {
//  CHECK-NEXT:     %2 = "test.a"() : () -> i32
//  CHECK-NEXT:     scf.yield %2 : i32
//  CHECK-NEXT:   } else {
//  CHECK-NEXT:     scf.yield %arg2 : i32
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %0, %1, %arg1 : i32, i32, i32
//  CHECK-NEXT: }
func.func @selects(%c: i1, %x: i32, %y: i32) -> (i32, i32, i32) {
  %0:3 = scf.if %c -> (i32, i32, i32) {
    %a = "test.a"() : () -> i32
    scf.yield %x, %a, %x : i32, i32, i32
  } else {
    scf.yield %y, %y, %x : i32, i32, i32
  }
  return %0#0, %0#1, %0#2 : i32, i32, i32
}

// -----

// CHECK-LABEL: func.func @empty_else(%arg0: i1) {
//  CHECK-NEXT:   scf.if %arg0 {
//  CHECK-NEXT:     "test.a"() : () -> ()
//  CHECK-NEXT:   } {note}
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @empty_else(%c: i1) {
  scf.if %c { "test.a"() : () -> () } else {} {note}
  return
}

// -----

// CHECK-LABEL: func.func @constant_conditions() {
//  CHECK-NEXT:   "test.a"() : () -> ()
//  CHECK-NEXT:   "test.between"() : () -> ()
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @constant_conditions() {
  %true = arith.constant true
  %false = arith.constant false
  scf.if %true { "test.a"() : () -> () } else { "test.b"() : () -> () }
  "test.between"() : () -> ()
  scf.if %false { "test.c"() : () -> () }
  return
}

// -----

// The second result repeats the first, and the third is unused.
// CHECK-LABEL: func.func @duplicate_and_unused_results(%arg0: index, %arg1: i32) -> (i32, i32) {
//  CHECK-NEXT:   %0 = scf.index_switch %arg0 -> i32
//  CHECK-NEXT:   case 0 {
//  CHECK-NEXT:     %1 = "test.a"() : () -> i32
//  CHECK-NEXT:     scf.yield %1 : i32
//  CHECK-NEXT:   }
//  CHECK-NEXT:   default {
//  CHECK-NEXT:     scf.yield %arg1 : i32
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %0, %0 : i32, i32
//  CHECK-NEXT: }
func.func @duplicate_and_unused_results(%n: index, %x: i32) -> (i32, i32) {
  %0:3 = scf.index_switch %n -> i32, i32, i32
  case 0 {
    %a = "test.a"() : () -> i32
    scf.yield %a, %a, %x : i32, i32, i32
  }
  default { scf.yield %x, %x, %x : i32, i32, i32 }
  return %0#0, %0#1 : i32, i32
}

// -----

// CHECK-LABEL: func.func @constant_cases() {
//  CHECK-NEXT:   "test.a"() : () -> ()
//  CHECK-NEXT:   "test.d"() : () -> ()
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @constant_cases() {
  %two = arith.constant 2 : index
  scf.index_switch %two case 2 { "test.a"() : () -> () scf.yield } default { "test.b"() : () -> () }
  scf.index_switch %two case 3 { "test.c"() : () -> () scf.yield } default { "test.d"() : () -> () }
  return
}

// -----

// CHECK-LABEL: func.func @execute_one_block() {
//  CHECK-NEXT:   "test.a"() : () -> ()
//  CHECK-NEXT:   scf.execute_region no_inline {
//  CHECK-NEXT:     "test.b"() : () -> ()
//  CHECK-NEXT:     scf.yield
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return
//  CHECK-NEXT: }
func.func @execute_one_block() {
  scf.execute_region { "test.a"() : () -> () scf.yield }
  scf.execute_region no_inline { "test.b"() : () -> () scf.yield }
  return
}

// -----

// Blocks can be inlined into a function, but not into an scf.if.
// CHECK-LABEL: func.func @execute_blocks(%arg0: i1, %arg1: i1, %arg2: i32) -> i32 {
//  CHECK-NEXT:   cf.cond_br %arg0, ^bb1, ^bb2(%arg2 : i32)
//  CHECK-NEXT: ^bb1:
//  CHECK-NEXT:   %0 = "test.a"() : () -> i32
//  CHECK-NEXT:   cf.br ^bb2(%0 : i32)
//  CHECK-NEXT: ^bb2(%1: i32):
//  CHECK-NEXT:   scf.if %arg1 {
//  CHECK-NEXT:     scf.execute_region {
//  CHECK-NEXT:       cf.cond_br %arg0, ^bb1, ^bb2
//  CHECK-NEXT:     ^bb1:
//  CHECK-NEXT:       "test.b"() : () -> ()
//  CHECK-NEXT:       scf.yield
//  CHECK-NEXT:     ^bb2:
//  CHECK-NEXT:       scf.yield
//  CHECK-NEXT:     }
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return %1 : i32
//  CHECK-NEXT: }
func.func @execute_blocks(%c: i1, %d: i1, %x: i32) -> i32 {
  %0 = scf.execute_region -> i32 {
    cf.cond_br %c, ^work, ^skip
  ^work:
    %a = "test.a"() : () -> i32
    scf.yield %a : i32
  ^skip:
    scf.yield %x : i32
  }
  scf.if %d {
    scf.execute_region {
      cf.cond_br %c, ^work, ^skip
    ^work:
      "test.b"() : () -> ()
      scf.yield
    ^skip:
      scf.yield
    }
  }
  return %0 : i32
}

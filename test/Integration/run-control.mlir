// RUN: py-opt %s --run | FileCheck %s
// RUN: py-opt %s -canonicalize -cse --verify-semantics --run | FileCheck %s

// The expected lines are what mlir-runner 22 prints.
//      CHECK: 120
// CHECK-NEXT: 18
// CHECK-NEXT: 126
// CHECK-NEXT: -128
// CHECK-NEXT: 27
// CHECK-NEXT: 19
// CHECK-NEXT: 6
// CHECK-NEXT: four
// CHECK-NEXT: 8
// CHECK-NEXT: 24
// CHECK-NEXT: 211

func.func @factorial(%n: i32) -> i32 {
  %one = arith.constant 1 : i32
  %done = arith.cmpi sle, %n, %one : i32
  cf.cond_br %done, ^exit(%one : i32), ^recurse
^recurse:
  %less = arith.subi %n, %one : i32
  %rest = call @factorial(%less) : (i32) -> i32
  %product = arith.muli %n, %rest : i32
  cf.switch %n : i32, [default: ^exit(%product : i32), 2: ^exit(%n : i32)]
^exit(%result: i32):
  return %result : i32
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c10 = arith.constant 10 : index
  %five = arith.constant 5 : i32
  %callee = func.constant @factorial : (i32) -> i32
  %factorial = func.call_indirect %callee(%five) : (i32) -> i32
  vector.print %factorial : i32

  %sum = scf.for %i = %c1 to %c10 step %c3 iter_args(%total = %c0) -> index {
    %case = scf.index_switch %i -> index
    case 4 {
      scf.yield %c10 : index
    }
    default {
      scf.yield %i : index
    }
    %next = arith.addi %total, %case : index
    scf.yield %next : index
  }
  vector.print %sum : index

  // The upper bound is 130 as an unsigned number.
  %low = arith.constant 126 : i8
  %high = arith.constant -126 : i8
  %two = arith.constant 2 : i8
  scf.for unsigned %i = %low to %high step %two : i8 {
    vector.print %i : i8
  }

  %power = scf.while (%x = %c1) : (index) -> index {
    %small = arith.cmpi slt, %x, %c10 : index
    scf.condition(%small) %x : index
  } do {
  ^bb0(%x: index):
    %tripled = arith.muli %x, %c3 : index
    scf.yield %tripled : index
  }
  vector.print %power : index

  %products = scf.parallel (%i, %j) = (%c0, %c1) to (%c3, %c3) step (%c1, %c1) init (%c10) -> index {
    %product = arith.muli %i, %j : index
    scf.reduce(%product : index) {
    ^bb0(%a: index, %b: index):
      %both = arith.addi %a, %b : index
      scf.reduce.return %both : index
    }
  }
  vector.print %products : index

  affine.for %i = max affine_map<()[s0] -> (s0, 2)>()[%c1] to min affine_map<()[s0] -> (s0, 7)>()[%c10] step 2 {
    affine.if affine_set<(d0) : (d0 - 4 == 0)>(%i) {
      vector.print str "four\n"
    } else {
      %rounded = affine.apply affine_map<(d0) -> ((d0 - 9) floordiv 2 + (d0 - 9) mod 4 * 10)>(%i)
      vector.print %rounded : index
    }
  }
  %total = affine.parallel (%i) = (1) to (5) reduce ("muli") -> i64 {
    %factor = arith.index_cast %i : index to i64
    affine.yield %factor : i64
  }
  vector.print %total : i64
  %parts:3 = affine.delinearize_index %power into (4, 5) : index, index, index
  %mirrored = affine.linearize_index [%parts#2, %parts#1, %parts#0] by (10, 10) : index
  vector.print %mirrored : index
  return
}

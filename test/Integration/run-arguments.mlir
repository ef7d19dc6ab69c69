// RUN: py-opt %s --run=echo --arg=-3 --arg='[[1, 2.5], [nan, -inf]]' --arg=true --arg=255 | FileCheck %s
// CHECK:      -3 : i8
// CHECK-NEXT: dense<{{\[\[}}1.0, 2.5], [nan, -inf]]> : tensor<?x2xf32>
// CHECK-NEXT: dense<[true, true]> : memref<2xi1>
// CHECK-NEXT: 255 : ui8

// RUN: rm -rf %t
// RUN: py-opt %s --run=@echo --arg=1 --arg='dense<0.5> : tensor<1x2xf32>' --arg=0 --arg=7 --save-results=%t
// RUN: py-opt %s --run=echo --arg=%t/result0.npy --arg=%t/result1.npy --arg=%t/result2.npy --arg=%t/result3.npy \
// RUN:   | FileCheck %s --check-prefix=SAVED
// SAVED:      1 : i8
// SAVED-NEXT: dense<{{\[\[}}0.5, 0.5]]> : tensor<?x2xf32>
// SAVED-NEXT: dense<[false, false]> : memref<2xi1>
// SAVED-NEXT: 7 : ui8
func.func @echo(%a: i8, %b: tensor<?x2xf32>, %c: memref<2xi1>, %d: ui8) -> (i8, tensor<?x2xf32>, memref<2xi1>, ui8) {
  return %a, %b, %c, %d : i8, tensor<?x2xf32>, memref<2xi1>, ui8
}

// RUN: not py-opt %s --run 2> %t.err
// RUN: not py-opt %s --run=inner::@pair 2>> %t.err
// RUN: not py-opt %s --run=inner::@pair --arg='[1, 2, 3]' 2>> %t.err
// RUN: not py-opt %s --run=inner::@pair --arg='[1, 2.5]' 2>> %t.err
// RUN: not py-opt %s --run=inner::@pair --arg='[1, 256]' 2>> %t.err
// RUN: not py-opt %s --run=inner::@pair --arg='[1, [2]]' 2>> %t.err
// RUN: not py-opt %s --run=inner::@pair --arg='[1,' 2>> %t.err
// RUN: not py-opt %s --run=inner::@pair --arg=%t/missing.npy 2>> %t.err
// RUN: not py-opt %s --arg=1 2>> %t.err
// RUN: FileCheck %s --check-prefix=WRONG < %t.err
// WRONG: error: there is no function @main to run; those with a body are: @echo, @inner::@pair
// WRONG: error: @inner::@pair takes 1 argument, but was given 0
// WRONG: error: argument 0 of @inner::@pair is of shape 3, which does not fit 'tensor<2xi8>'
// WRONG: error: argument 0 of @inner::@pair holds float64, which does not fit 'tensor<2xi8>'
// WRONG: error: argument 0 of @inner::@pair holds 256, which does not fit 'tensor<2xi8>'
// WRONG: error: argument 0 of @inner::@pair has rows of different lengths
// WRONG: py-opt: cannot read --arg=[1,: it is not a number, a list, a typed attribute or a .npy file
// WRONG: cannot open input file
// WRONG: py-opt: --arg needs --run
module @inner {
  func.func @pair(%a: tensor<2xi8>) {
    return
  }
}

// RUN: py-opt %s -inline=default-pipeline= -allow-unregistered-dialect | FileCheck %s

// CHECK:       module {
func.func private @double(%x: i32) -> i32 {
  %y = arith.addi %x, %x : i32
  return %y : i32
}
func.func private @unused() { return }
// CHECK-LABEL:   func.func @private_callee_is_erased(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i32) -> i32 {
// CHECK-NEXT:      %[[ADDI:[^ ,:]+]] = arith.addi %[[ARG0]], %[[ARG0]] : i32
// CHECK-NEXT:      %[[ADDI_1:[^ ,:]+]] = arith.addi %[[ADDI]], %[[ADDI]] : i32
// CHECK-NEXT:      return %[[ADDI_1]] : i32
// CHECK-NEXT:    }
func.func @private_callee_is_erased(%x: i32) -> i32 {
  %y = call @double(%x) : (i32) -> i32
  %z = call @double(%y) : (i32) -> i32
  return %z : i32
}
// CHECK-LABEL:   func.func @pick(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i1,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i32) -> i32 {
// CHECK-NEXT:      cf.cond_br %[[ARG0]], ^[[BB1:[^ ,:]+]], ^[[BB2:[^ ,:]+]]
// CHECK-NEXT:    ^[[BB1]]:
// CHECK-NEXT:      return %[[ARG1]] : i32
// CHECK-NEXT:    ^[[BB2]]:
// CHECK-NEXT:      return %[[ARG2]] : i32
// CHECK-NEXT:    }
func.func @pick(%c: i1, %a: i32, %b: i32) -> i32 {
  cf.cond_br %c, ^first, ^second
^first:
  return %a : i32
^second:
  return %b : i32
}
// CHECK-LABEL:   func.func @blocks_are_spliced(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i1,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32) -> i32 {
// CHECK-NEXT:      cf.cond_br %[[ARG0]], ^[[BB1:[^ ,:]+]], ^[[BB2:[^ ,:]+]]
// CHECK-NEXT:    ^[[BB1]]:
// CHECK-NEXT:      cf.br ^[[BB3:[^ ,:]+]](%[[ARG1]] : i32)
// CHECK-NEXT:    ^[[BB2]]:
// CHECK-NEXT:      cf.br ^[[BB3]](%[[ARG1]] : i32)
// CHECK-NEXT:    ^[[BB3]](%[[VALUE:[^ ,:]+]]: i32):
// CHECK-NEXT:      return %[[VALUE]] : i32
// CHECK-NEXT:    }
func.func @blocks_are_spliced(%c: i1, %a: i32) -> i32 {
  %r = call @pick(%c, %a, %a) : (i1, i32, i32) -> i32
  return %r : i32
}
// CHECK-LABEL:   func.func @blocks_stay_out_of_single_block_region(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i1,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32) {
// CHECK-NEXT:      scf.if %[[ARG0]] {
// CHECK-NEXT:        %[[CALL:[^ ,:]+]] = func.call @pick(%[[ARG0]], %[[ARG1]], %[[ARG1]]) : (i1, i32, i32) -> i32
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @blocks_stay_out_of_single_block_region(%c: i1, %a: i32) {
  scf.if %c {
    %r = func.call @pick(%c, %a, %a) : (i1, i32, i32) -> i32
  }
  return
}
// CHECK-LABEL:   func.func @recursive(
// CHECK-SAME:        ) {
// CHECK-NEXT:      call @recursive() : () -> ()
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @recursive() {
  call @recursive() : () -> ()
  return
}
// CHECK-LABEL:   func.func @opaque(
// CHECK-SAME:        ) {
// CHECK-NEXT:      "unknown.op"() : () -> ()
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @opaque() {
  "unknown.op"() : () -> ()
  return
}
// CHECK-LABEL:   func.func private @address_taken(
// CHECK-SAME:        ) {
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func private @address_taken() { return }
// CHECK-LABEL:   func.func @kept_calls(
// CHECK-SAME:        ) -> (() -> ()) {
// CHECK-NEXT:      call @recursive() : () -> ()
// CHECK-NEXT:      call @opaque() : () -> ()
// CHECK-NEXT:      call @address_taken() {no_inline} : () -> ()
// CHECK-NEXT:      %[[F:[^ ,:]+]] = constant @address_taken : () -> ()
// CHECK-NEXT:      return %[[F]] : () -> ()
// CHECK-NEXT:    }
func.func @kept_calls() -> (() -> ()) {
  call @recursive() : () -> ()
  call @opaque() : () -> ()
  call @address_taken() {no_inline} : () -> ()
  %f = constant @address_taken : () -> ()
  return %f : () -> ()
}
// CHECK-LABEL:   func.func @load_symbol(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<?xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][symbol(%[[ARG1]])] : memref<?xf32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @load_symbol(%m: memref<?xf32>, %i: index) {
  %v = affine.load %m[symbol(%i)] : memref<?xf32>
  return
}
// CHECK-LABEL:   func.func @only_valid_symbols_enter_affine_loop(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<?xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: index) {
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 0 to 4 {
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][symbol(%[[ARG1]])] : memref<?xf32>
// CHECK-NEXT:        func.call @load_symbol(%[[ARG0]], %[[ARG2]]) : (memref<?xf32>, index) -> ()
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @only_valid_symbols_enter_affine_loop(%m: memref<?xf32>, %n: index) {
  affine.for %i = 0 to 4 {
    func.call @load_symbol(%m, %n) : (memref<?xf32>, index) -> ()
    func.call @load_symbol(%m, %i) : (memref<?xf32>, index) -> ()
  }
  return
}

// RUN: py-opt %s -buffer-hoisting -buffer-loop-hoisting | FileCheck %s --check-prefix=HOIST
// RUN: py-opt %s -promote-buffers-to-stack="max-alloc-size-in-bytes=16 max-rank-of-allocated-memref=1" -optimize-allocation-liveness | FileCheck %s --check-prefix=STACK

func.func private @use(memref<4xi32>)

// HOIST-LABEL: func @escapes_branch
//  HOIST-NEXT:   memref.alloc()
// STACK-LABEL: func @escapes_branch
//       STACK:   memref.alloc()
func.func @escapes_branch(%flag: i1, %m: memref<4xi32>) -> memref<4xi32> {
  %r = scf.if %flag -> memref<4xi32> {
    %new = memref.alloc() : memref<4xi32>
    scf.yield %new : memref<4xi32>
  } else {
    scf.yield %m : memref<4xi32>
  }
  return %r : memref<4xi32>
}

// HOIST-LABEL: func @scratch_in_loops
//  HOIST-NEXT:   memref.alloc()
//       HOIST:   scf.forall
//  HOIST-NEXT:     memref.alloc()
// STACK-LABEL: func @scratch_in_loops
//       STACK:   memref.alloca()
func.func @scratch_in_loops(%n: index) {
  scf.for %i = %n to %n step %n {
    %scratch = memref.alloc() : memref<4xi32>
    func.call @use(%scratch) : (memref<4xi32>) -> ()
  }
  scf.forall (%i) in (%n) {
    %scratch = memref.alloc() : memref<4xi32>
    func.call @use(%scratch) : (memref<4xi32>) -> ()
  }
  return
}

// mlir-opt 22 hoists the allocation, so that it is freed repeatedly.
// HOIST-LABEL: func @freed_in_loop
//  HOIST-NEXT:   scf.for
// STACK-LABEL: func @freed_in_loop
//       STACK:   memref.alloc()
//  STACK-NEXT:   call @use
//  STACK-NEXT:   memref.dealloc
//  STACK-NEXT:   call @use
func.func @freed_in_loop(%n: index, %m: memref<4xi32>) {
  scf.for %i = %n to %n step %n {
    %scratch = memref.alloc() : memref<4xi32>
    func.call @use(%scratch) : (memref<4xi32>) -> ()
    func.call @use(%m) : (memref<4xi32>) -> ()
    memref.dealloc %scratch : memref<4xi32>
  }
  return
}

// mlir-opt 22 hoists the allocation, so that %new and %old are one buffer.
// HOIST-LABEL: func @loop_of_branches
//  HOIST-NEXT:   cf.cond_br
func.func @loop_of_branches(%flag: i1, %m: memref<4xi32>) -> memref<4xi32> {
  cf.cond_br %flag, ^body(%m : memref<4xi32>), ^done(%m : memref<4xi32>)
^body(%old: memref<4xi32>):
  %new = memref.alloc() : memref<4xi32>
  call @use(%new) : (memref<4xi32>) -> ()
  call @use(%old) : (memref<4xi32>) -> ()
  cf.cond_br %flag, ^body(%new : memref<4xi32>), ^done(%new : memref<4xi32>)
^done(%r: memref<4xi32>):
  return %r : memref<4xi32>
}

// mlir-opt 22 promotes the stored buffer too.
// STACK-LABEL: func @sizes_and_escapes
//       STACK:   memref.alloca() : memref<4xi32>
//  STACK-NEXT:   memref.alloc() : memref<5xi32>
//       STACK:   memref.alloca(%{{.*}}) : memref<?xindex>
//  STACK-NEXT:   memref.alloc() : memref<2xi32>
func.func @sizes_and_escapes(%m: memref<*xi32>, %table: memref<memref<2xi32>>) {
  %small = memref.alloc() : memref<4xi32>
  %large = memref.alloc() : memref<5xi32>
  %rank = memref.rank %m : memref<*xi32>
  %shape = memref.alloc(%rank) : memref<?xindex>
  %stored = memref.alloc() : memref<2xi32>
  memref.store %stored, %table[] : memref<memref<2xi32>>
  return
}

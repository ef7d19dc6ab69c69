// RUN: py-opt %s -split-input-file -verify-diagnostics

func.func @f(%n: index, %p: !llvm.ptr, %c: i1, %k: i32) {
  // expected-error @below {{has a clause other than 'num_threads'}}
  "omp.parallel"(%c) <{operandSegmentSizes = array<i32: 0, 0, 1, 0, 0, 0>}> ({ omp.terminator }) : (i1) -> ()
  return
}

// -----

func.func @f(%n: index, %p: !llvm.ptr, %c: i1, %k: i32) {
  // expected-error @below {{has a clause other than a reduction by value}}
  "omp.wsloop"(%k) <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 1>}> ({
  ^bb0:
    omp.loop_nest (%i) : index = (%n) to (%n) step (%n) { omp.yield }
  }) : (i32) -> ()
  return
}

// -----

func.func @f(%n: index, %p: !llvm.ptr, %c: i1, %k: i32) {
  // expected-error @below {{expected as many reduction symbol references as reduction variables}}
  "omp.wsloop"(%p) <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 1, 0>}> ({
  ^bb0(%q: !llvm.ptr):
    omp.loop_nest (%i) : index = (%n) to (%n) step (%n) { omp.yield }
  }) : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f(%n: index, %p: !llvm.ptr, %c: i1, %k: i32) {
  // expected-error @below {{expected 1 entry block argument(s)}}
  "omp.wsloop"(%p) <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 1, 0>, reduction_syms = [@r]}> ({
  ^bb0:
    omp.loop_nest (%i) : index = (%n) to (%n) step (%n) { omp.yield }
  }) : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f(%n: index, %p: !llvm.ptr, %c: i1, %k: i32) {
  // expected-error @below {{loop wrapper does not contain exactly one nested op}}
  omp.wsloop {
    omp.loop_nest (%i) : index = (%n) to (%n) step (%n) { omp.yield }
    omp.loop_nest (%i) : index = (%n) to (%n) step (%n) { omp.yield }
  }
  return
}

// -----

func.func @f(%n: index, %p: !llvm.ptr, %c: i1, %k: i32) {
  // expected-error @below {{is not another loop wrapper or `omp.loop_nest`}}
  omp.wsloop {
    omp.terminator
  }
  return
}

// -----

func.func @f(%n: index, %p: !llvm.ptr, %c: i1, %k: i32) {
  // expected-error @below {{expected symbol reference @f to point to a reduction declaration}}
  omp.wsloop reduction(@f %p -> %q : !llvm.ptr) {
    omp.loop_nest (%i) : index = (%n) to (%n) step (%n) { omp.yield }
  }
  return
}

// -----

func.func @f(%n: index, %p: !llvm.ptr, %c: i1, %k: i32) {
  // expected-error @below {{expects parent op to be a loop wrapper}}
  omp.loop_nest (%i) : index = (%n) to (%n) step (%n) { omp.yield }
  return
}

// -----

func.func @f(%n: index, %k: i32) {
  omp.wsloop {
    // expected-error @below {{must represent at least one loop}}
    "omp.loop_nest"() ({ omp.yield }) : () -> ()
  }
  return
}

// -----

func.func @f(%n: index, %k: i32) {
  omp.wsloop {
    // expected-error @below {{number of range arguments and IVs do not match}}
    "omp.loop_nest"(%n, %n, %n) ({ omp.yield }) : (index, index, index) -> ()
  }
  return
}

// -----

func.func @f(%n: index, %k: i32) {
  omp.wsloop {
    // expected-error @below {{range argument type does not match corresponding IV type}}
    "omp.loop_nest"(%k, %k, %k) ({ ^bb0(%i: index): omp.yield }) : (i32, i32, i32) -> ()
  }
  return
}

// -----

func.func @f(%n: index, %k: i32) {
  omp.wsloop {
    // expected-error @below {{collapse value is larger than the number of loops}}
    omp.loop_nest (%i) : index = (%n) to (%n) step (%n) collapse(2) { omp.yield }
  }
  return
}

// -----

// expected-error @below {{expects non-empty initializer region}}
omp.declare_reduction @r : i32

// -----

// expected-error @below {{expects non-empty reduction region}}
omp.declare_reduction @r : i32 init {
^bb0(%a: i32):
  omp.yield(%a : i32)
}

// -----

// expected-error @below {{expects reduction region with two arguments of the reduction type}}
omp.declare_reduction @r : i32 init {
^bb0(%a: i32):
  omp.yield(%a : i32)
} combiner {
^bb0(%a: i32):
  omp.yield(%a : i32)
}

// -----

// expected-error @below {{expects reduction region to yield a value of the reduction type}}
omp.declare_reduction @r : i32 init {
^bb0(%a: i32):
  omp.yield(%a : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  omp.yield
}

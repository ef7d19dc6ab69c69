// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -verify-diagnostics

func.func @apply_operands() {
  // expected-error @below {{custom op 'affine.apply' dimension or symbol index mismatch}}
  %0 = affine.apply affine_map<(i) -> (i)>()
  return
}

// -----

func.func @apply_kind(%a: index) {
  // expected-error @below {{custom op 'affine.apply' invalid kind of attribute specified}}
  %0 = affine.apply 3(%a)
  return
}

// -----

func.func @apply_operands_generic() {
  // expected-error @below {{'affine.apply' op operand count and affine map dimension and symbol count must match}}
  %0 = "affine.apply"() <{map = affine_map<(i) -> (i)>}> : () -> index
  return
}

// -----

func.func @apply_results() {
  // expected-error @below {{'affine.apply' op mapping must produce one value}}
  %0 = "affine.apply"() <{map = affine_map<() -> (1, 2)>}> : () -> index
  return
}

// -----

func.func @apply_symbol() {
  affine.for %i = 0 to 8 {
    // expected-error @below {{dimensional operand cannot be used as a symbol}}
    %0 = affine.apply affine_map<()[s] -> (s)>()[%i]
  }
  return
}

// -----

func.func @min_operands() {
  // expected-error @below {{'affine.min' op operand count and affine map dimension and symbol count must match}}
  %0 = affine.min affine_map<(i) -> (i)>()
  return
}

// -----

func.func @max_results() {
  // expected-error @below {{'affine.max' op affine map expect at least one result}}
  %0 = affine.max affine_map<() -> ()>()
  return
}

// -----

func.func @load_rank(%m: memref<64xf32>) {
  // expected-error @below {{'affine.load' op affine map num results must equal memref rank}}
  %0 = affine.load %m[0, 0] : memref<64xf32>
  return
}

// -----

func.func @load_tensor(%m: memref<64xf32>) {
  // expected-error @below {{custom op 'affine.load' invalid kind of type specified: expected builtin.memref, but found 'tensor<64xf32>'}}
  %0 = affine.load %m[0] : tensor<64xf32>
  return
}

// -----

func.func @load_subscripts(%m: memref<64xf32>) {
  // expected-error @below {{'affine.load' op expects as many subscripts as affine map inputs}}
  %0 = "affine.load"(%m) <{map = affine_map<(i) -> (i)>}> : (memref<64xf32>) -> f32
  return
}

// -----

func.func @load_type(%m: memref<64xf32>) {
  // expected-error @below {{'affine.load' op result type must match element type of memref}}
  %0 = "affine.load"(%m) <{map = affine_map<() -> (0)>}> : (memref<64xf32>) -> i32
  return
}

// -----

func.func @load_dimension(%m: memref<64xf32>) {
  affine.for %i = 0 to 8 {
    %opaque = "test.index"() : () -> index
    // expected-error @below {{'affine.load' op operand cannot be used as a dimension id}}
    %0 = affine.load %m[%opaque] : memref<64xf32>
  }
  return
}

// -----

func.func @load_symbol(%m: memref<64xf32>) {
  affine.for %i = 0 to 8 {
    // expected-error @below {{'affine.load' op operand cannot be used as a symbol}}
    %0 = affine.load %m[symbol(%i)] : memref<64xf32>
  }
  return
}

// -----

func.func @size_that_varies(%m: memref<64xf32>) {
  %c0 = arith.constant 0 : index
  affine.for %i = 0 to 8 {
    %buffer = memref.alloc(%i) : memref<?xf32>
    %size = memref.dim %buffer, %c0 : memref<?xf32>
    // expected-error @below {{'affine.load' op operand cannot be used as a symbol}}
    %0 = affine.load %m[symbol(%size)] : memref<64xf32>
  }
  return
}

// -----

func.func @division_that_may_trap(%a: index, %b: index, %m: memref<64xf32>) {
  affine.for %i = 0 to 8 {
    %quotient = arith.divsi %a, %b : index
    // expected-error @below {{'affine.load' op operand cannot be used as a dimension id}}
    %0 = affine.load %m[%quotient] : memref<64xf32>
  }
  return
}

// -----

func.func @subscripts_unclosed(%a: index, %b: index, %m: memref<64xf32>) {
  // expected-error @below {{expected ']' in affine map}}
  %0 = affine.load %m[%a %b] : memref<64xf32>
  return
}

// -----

func.func @symbol_unopened(%a: index, %m: memref<64xf32>) {
  // expected-error @below {{expected '(' at start of SSA symbol}}
  %0 = affine.load %m[symbol %a] : memref<64xf32>
  return
}

// -----

func.func @symbol_unclosed(%a: index, %m: memref<64xf32>) {
  // expected-error @below {{expected ')' at end of SSA symbol}}
  %0 = affine.load %m[symbol(%a] : memref<64xf32>
  return
}

// -----

func.func @symbol_of_number(%m: memref<64xf32>) {
  // expected-error @below {{expected ssa identifier}}
  %0 = affine.load %m[symbol(1)] : memref<64xf32>
  return
}

// -----

func.func @store_type(%m: memref<64xf32>, %w: i32) {
  // expected-error @below {{'affine.store' op value to store must have the same type as memref element type}}
  "affine.store"(%w, %m) <{map = affine_map<() -> (0)>}> : (i32, memref<64xf32>) -> ()
  return
}

// -----

func.func @vector_element(%m: memref<64xf32>) {
  // expected-error @below {{'affine.vector_load' op requires memref and vector types of the same elemental type}}
  %0 = affine.vector_load %m[0] : memref<64xf32>, vector<4xi32>
  return
}

// -----

func.func @prefetch_rank(%m: memref<64xf32>) {
  // expected-error @below {{'affine.prefetch' op affine.prefetch affine map num results must equal memref rank}}
  affine.prefetch %m[], read, locality<1>, data : memref<64xf32>
  return
}

// -----

func.func @prefetch_direction(%m: memref<64xf32>) {
  // expected-error @below {{custom op 'affine.prefetch' rw specifier has to be 'read' or 'write'}}
  affine.prefetch %m[0], peek, locality<1>, data : memref<64xf32>
  return
}

// -----

func.func @prefetch_cache(%m: memref<64xf32>) {
  // expected-error @below {{custom op 'affine.prefetch' cache type has to be 'data' or 'instr'}}
  affine.prefetch %m[0], read, locality<1>, disk : memref<64xf32>
  return
}

// -----

func.func @prefetch_locality(%m: memref<64xf32>) {
  // expected-error @below {{'affine.prefetch' op attribute 'localityHint' failed to satisfy constraint: 32-bit signless integer attribute whose minimum value is 0 whose maximum value is 3}}
  affine.prefetch %m[0], read, locality<4>, data : memref<64xf32>
  return
}

// -----

func.func @prefetch_index(%m: memref<64xf32>) {
  affine.for %i = 0 to 8 {
    %opaque = "test.index"() : () -> index
    // expected-error @below {{'affine.prefetch' op index must be a valid dimension or symbol identifier}}
    affine.prefetch %m[%opaque], read, locality<1>, data : memref<64xf32>
  }
  return
}

// -----

func.func @prefetch_operands(%m: memref<64xf32>) {
  // expected-error @below {{'affine.prefetch' op too few operands}}
  "affine.prefetch"(%m) <{map = affine_map<(i) -> (i)>, isWrite = true, isDataCache = true, localityHint = 1 : i32}> : (memref<64xf32>) -> ()
  return
}

// -----

func.func @dma_strides(%n: index, %k: index, %m: memref<64xf32>, %t: memref<1xi32>) {
  // expected-error @below {{custom op 'affine.dma_start' expected two stride related operands}}
  affine.dma_start %m[0], %m[1], %t[0], %n, %k : memref<64xf32>, memref<64xf32>, memref<1xi32>
  return
}

// -----

func.func @dma_types(%n: index, %m: memref<64xf32>, %t: memref<1xi32>) {
  // expected-error @below {{custom op 'affine.dma_start' expected three types}}
  affine.dma_start %m[0], %m[1], %t[0], %n : memref<64xf32>
  return
}

// -----

func.func @dma_source(%n: index, %m: memref<64xf32>, %f: f32, %t: memref<1xi32>) {
  // expected-error @below {{'affine.dma_start' op expected DMA source to be of memref type}}
  affine.dma_start %f[0], %m[1], %t[0], %n : f32, memref<64xf32>, memref<1xi32>
  return
}

// -----

func.func @dma_index(%n: index, %m: memref<64xf32>, %t: memref<1xi32>) {
  affine.for %i = 0 to 8 {
    %opaque = "test.index"() : () -> index
    // expected-error @below {{'affine.dma_start' op dst index must be a valid dimension or symbol identifier}}
    affine.dma_start %m[0], %m[%opaque], %t[0], %n : memref<64xf32>, memref<64xf32>, memref<1xi32>
  }
  return
}

// -----

func.func @dma_operands(%n: index, %m: memref<64xf32>, %t: memref<1xi32>) {
  // expected-error @below {{'affine.dma_start' op incorrect number of operands}}
  "affine.dma_start"(%m, %m, %t, %n) {src_map = affine_map<() -> (0)>, dst_map = affine_map<() -> (0)>, tag_map = affine_map<(i) -> (i)>} : (memref<64xf32>, memref<64xf32>, memref<1xi32>, index) -> ()
  return
}

// -----

func.func @dma_index_type(%n: index, %m: memref<64xf32>, %t: memref<1xi32>, %w: i32) {
  // expected-error @below {{'affine.dma_start' op tag index to dma_start must have 'index' type}}
  "affine.dma_start"(%m, %m, %t, %w, %n) {src_map = affine_map<() -> (0)>, dst_map = affine_map<() -> (0)>, tag_map = affine_map<(i) -> (i)>} : (memref<64xf32>, memref<64xf32>, memref<1xi32>, i32, index) -> ()
  return
}

// -----

func.func @wait_tag(%n: index, %f: f32) {
  // expected-error @below {{custom op 'affine.dma_wait' expected tag to be of memref type}}
  affine.dma_wait %f[0], %n : f32
  return
}

// -----

func.func @wait_index(%n: index, %t: memref<1xi32>) {
  affine.for %i = 0 to 8 {
    %opaque = "test.index"() : () -> index
    // expected-error @below {{'affine.dma_wait' op index must be a valid dimension or symbol identifier}}
    affine.dma_wait %t[%opaque], %n : memref<1xi32>
  }
  return
}

// -----

func.func @negative_step() {
  // expected-error @below {{custom op 'affine.for' expected step to be representable as a positive signed integer}}
  affine.for %i = 0 to 8 step -1 {
  }
  return
}

// -----

func.func @two_bounds(%a: index, %b: index) {
  // expected-error @below {{custom op 'affine.for' expected only one loop bound operand}}
  affine.for %i = %a, %b to 8 {
  }
  return
}

// -----

func.func @bound_kind() {
  // expected-error @below {{custom op 'affine.for' expected valid affine map representation for loop bounds}}
  affine.for %i = 0 to "end" {
  }
  return
}

// -----

func.func @no_to() {
  // expected-error @below {{custom op 'affine.for' expected 'to' between bounds}}
  affine.for %i = 0 8 {
  }
  return
}

// -----

func.func @bound_dims() {
  // expected-error @below {{custom op 'affine.for' dim operand count and affine map dim count must match}}
  affine.for %i = 0 to affine_map<(i) -> (i)>() {
  }
  return
}

// -----

func.func @bound_symbols() {
  // expected-error @below {{custom op 'affine.for' symbol operand count and affine map symbol count must match}}
  affine.for %i = 0 to affine_map<()[s] -> (s)>() {
  }
  return
}

// -----

func.func @no_min() {
  // expected-error @below {{custom op 'affine.for' upper loop bound affine map with multiple results requires 'min' prefix}}
  affine.for %i = 0 to affine_map<() -> (1, 2)>() {
  }
  return
}

// -----

func.func @no_max() {
  // expected-error @below {{custom op 'affine.for' lower loop bound affine map with multiple results requires 'max' prefix}}
  affine.for %i = affine_map<() -> (1, 2)>() to 8 {
  }
  return
}

// -----

func.func @no_bound() {
  // expected-error @below {{'affine.for' op expected upper bound map to have at least one result}}
  affine.for %i = 0 to affine_map<() -> ()>() {
  }
  return
}

// -----

func.func @bound_symbol() {
  affine.for %i = 0 to 8 {
    // expected-error @below {{'affine.for' op operand cannot be used as a symbol}}
    affine.for %j = 0 to %i {
    }
  }
  return
}

// -----

func.func @carried_count(%f: f32) {
  // expected-error @below {{custom op 'affine.for' mismatch between the number of loop-carried values and results}}
  %r = affine.for %i = 0 to 8 iter_args(%x = %f, %y = %f) -> f32 {
  }
  return
}

// -----

func.func @induction_type() {
  // expected-error @below {{'affine.for' op expected body to have a single index argument for the induction variable}}
  "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (2)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
  ^bb0(%i: i32):
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @init_type(%w: i32) {
  // expected-error @below {{'affine.for' op 0-th init and 0-th region iter_arg have different type: 'i32' != 'f32'}}
  %r = "affine.for"(%w) <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (2)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 1>}> ({
  ^bb0(%i: index, %x: f32):
    affine.yield %x : f32
  }) : (i32) -> (f32)
  return
}

// -----

func.func @yield_count(%f: f32) {
  %r = affine.for %i = 0 to 8 iter_args(%x = %f) -> f32 {
    // expected-error @below {{'affine.yield' op parent of yield must have same number of results as the yield operands}}
    affine.yield
  }
  return
}

// -----

func.func @yield_type(%f: f32, %w: i32) {
  %r = affine.for %i = 0 to 8 iter_args(%x = %f) -> f32 {
    // expected-error @below {{'affine.yield' op types mismatch between yield op and its parent}}
    affine.yield %w : i32
  }
  return
}

// -----

func.func @yield_parent() {
  "test.region"() ({
    // expected-error @below {{'affine.yield' op only terminates affine.if/for/parallel regions}}
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @if_dims() {
  // expected-error @below {{custom op 'affine.if' dim operand count and integer set dim count must match}}
  affine.if affine_set<(i) : (i >= 0)>() {
  }
  return
}

// -----

func.func @if_symbols() {
  // expected-error @below {{custom op 'affine.if' symbol operand count and integer set symbol count must match}}
  affine.if affine_set<()[s] : (s >= 0)>() {
  }
  return
}

// -----

func.func @if_operands() {
  // expected-error @below {{'affine.if' op operand count and condition integer set dimension and symbol count must match}}
  "affine.if"() <{condition = affine_set<(i) : (i >= 0)>}> ({
    affine.yield
  }, {
  }) : () -> ()
  return
}

// -----

func.func @if_without_else(%f: f32) {
  // expected-error @below {{'affine.if' op along control flow edge from parent to parent: region branch point has 0 operands, but region successor needs 1 inputs}}
  // expected-note @below {{region branch point}}
  %r = affine.if affine_set<() : ()>() -> f32 {
    affine.yield %f : f32
  }
  return
}

// -----

func.func @parallel_rank() {
  // expected-error @below {{'affine.parallel' op the number of region arguments (1) and the number of map groups for lower (1) and upper bound (2), and the number of steps (1) must all match}}
  affine.parallel (%i) = (0) to (4, 4) {
  }
  return
}

// -----

func.func @parallel_step(%n: index) {
  // expected-error @below {{custom op 'affine.parallel' steps must be constant integers}}
  affine.parallel (%i) = (0) to (4) step (%n) {
  }
  return
}

// -----

func.func @parallel_empty_group() {
  // expected-error @below {{'affine.parallel' op expected lower bound map to have at least one result}}
  affine.parallel (%i) = (max()) to (4) {
  }
  return
}

// -----

func.func @parallel_groups() {
  // expected-error @below {{'affine.parallel' op expected lower bounds map to have 2 results}}
  "affine.parallel"() <{lowerBoundsGroups = dense<2> : tensor<1xi32>, lowerBoundsMap = affine_map<() -> (0)>, upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = affine_map<() -> (4)>, reductions = [], steps = [1]}> ({
  ^bb0(%i: index):
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @parallel_bound() {
  affine.for %i = 0 to 8 {
    %opaque = "test.index"() : () -> index
    // expected-error @below {{'affine.parallel' op operand cannot be used as a dimension id}}
    affine.parallel (%j) = (0) to (%opaque) {
    }
  }
  return
}

// -----

func.func @reduction_name() {
  // expected-error @below {{custom op 'affine.parallel' invalid reduction value: "sum"}}
  affine.parallel (%i) = (0) to (4) reduce ("sum") {
  }
  return
}

// -----

func.func @reduction_count() {
  // expected-error @below {{'affine.parallel' op a reduction must be specified for each output}}
  affine.parallel (%i) = (0) to (4) reduce ("addf") {
  }
  return
}

// -----

func.func @reduction_type(%f: f32) {
  // expected-error @below {{'affine.parallel' op result type cannot match reduction attribute}}
  %r = affine.parallel (%i) = (0) to (4) reduce ("addi") -> f32 {
    affine.yield %f : f32
  }
  return
}

// -----

func.func @delinearize_count(%a: index) {
  // expected-error @below {{'affine.delinearize_index' op should return an index for each basis element and up to one extra index}}
  %0 = affine.delinearize_index %a into (2, 3, 4) : index
  return
}

// -----

func.func @delinearize_extent(%a: index) {
  // expected-error @below {{'affine.delinearize_index' op no basis element may be statically non-positive}}
  %0:2 = affine.delinearize_index %a into (2, 0) : index, index
  return
}

// -----

func.func @delinearize_markers(%a: index, %b: index) {
  // expected-error @below {{'affine.delinearize_index' op mismatch between dynamic and static basis (kDynamic marker but no corresponding dynamic basis entry) -- this can only happen due to an incorrect fold/rewrite}}
  %0 = "affine.delinearize_index"(%a, %b) <{static_basis = array<i64: 2>}> : (index, index) -> index
  return
}

// -----

func.func @linearize_count(%a: index) {
  // expected-error @below {{'affine.linearize_index' op should be passed a basis element for each index except possibly the first}}
  %0 = affine.linearize_index [%a] by (2, 3) : index
  return
}

// RUN: py-opt %s -split-input-file -verify-diagnostics

func.func @size_count() {
  // expected-error @below {{'memref.alloc' op incorrect number of dynamic sizes, has 0, expected 1}}
  %0 = memref.alloc() : memref<?xf32>
  return
}

// -----

func.func @symbol_count() {
  // expected-error @below {{'memref.alloc' op symbol operand count does not equal memref symbol count: expected 2, got 0}}
  %0 = memref.alloc() : memref<2xf32, strided<[?], offset: ?>>
  return
}

// -----

func.func @alignment() {
  // expected-error @below {{custom op 'memref.alloca' 'memref.alloca' op attribute 'alignment' failed to satisfy constraint: 64-bit signless integer attribute whose value is positive and whose value is a power of two > 0}}
  %0 = memref.alloca() {alignment = 3} : memref<2xf32>
  return
}

// -----

// expected-error @below {{'memref.alloca' op requires an ancestor op with AutomaticAllocationScope trait}}
%0 = memref.alloca() : memref<2xf32>

// -----

func.func @realloc_source_layout(%m: memref<2xf32, strided<[2]>>) {
  // expected-error @below {{unsupported layout for source memref type 'memref<2xf32, strided<[2]>>'}}
  %0 = memref.realloc %m : memref<2xf32, strided<[2]>> to memref<4xf32>
  return
}

// -----

func.func @realloc_result_layout(%m: memref<2xf32>) {
  // expected-error @below {{unsupported layout for result memref type 'memref<4xf32, strided<[2]>>'}}
  %0 = memref.realloc %m : memref<2xf32> to memref<4xf32, strided<[2]>>
  return
}

// -----

func.func @realloc_space(%m: memref<2xf32>) {
  // expected-error @below {{different memory spaces specified for source memref type 'memref<2xf32>' and result memref type 'memref<4xf32, 1>'}}
  %0 = memref.realloc %m : memref<2xf32> to memref<4xf32, 1>
  return
}

// -----

func.func @realloc_element(%m: memref<2xf32>) {
  // expected-error @below {{different element types specified for source memref type 'memref<2xf32>' and result memref type 'memref<4xi8>'}}
  %0 = memref.realloc %m : memref<2xf32> to memref<4xi8>
  return
}

// -----

func.func @realloc_without_size(%m: memref<2xf32>) {
  // expected-error @below {{missing dimension operand for result type 'memref<?xf32>'}}
  %0 = memref.realloc %m : memref<2xf32> to memref<?xf32>
  return
}

// -----

func.func @realloc_with_size(%m: memref<2xf32>, %n: index) {
  // expected-error @below {{unnecessary dimension operand for result type 'memref<4xf32>'}}
  %0 = memref.realloc %m(%n) : memref<2xf32> to memref<4xf32>
  return
}

// -----

func.func @scope_result(%f: f32) {
  // expected-error @below {{'memref.alloca_scope' op along control flow edge from Operation memref.alloca_scope.return to parent: successor operand type #0 'f32' should match successor input type #0 'i32'}}
  %0 = memref.alloca_scope -> i32 {
    // expected-note @below {{region branch point}}
    memref.alloca_scope.return %f : f32
  }
  return
}

// -----

// expected-error @below {{custom op 'memref.global' type should be static shaped memref, but got 'memref<?xf32>'}}
memref.global @g : memref<?xf32>

// -----

// expected-error @below {{'memref.global' op type should be static shaped memref, but got 'memref<?xf32>'}}
"memref.global"() <{sym_name = "g", type = memref<?xf32>}> : () -> ()

// -----

// expected-error @below {{custom op 'memref.global' initial value should be a unit or elements attribute}}
memref.global @g : memref<2xf32> = "text"

// -----

// expected-error @below {{'memref.global' op initial value should be a unit or elements attribute, but got "text"}}
"memref.global"() <{sym_name = "g", type = memref<2xf32>, initial_value = "text"}> : () -> ()

// -----

// expected-error @below {{'memref.global' op initial value element expected to be of type 'f32', but was of type 'i8'}}
"memref.global"() <{sym_name = "g", type = memref<2xf32>, initial_value = dense<1> : tensor<2xi8>}> : () -> ()

// -----

// expected-error @below {{'memref.global' op initial value shape expected to be 2, 2 but was 4}}
"memref.global"() <{sym_name = "g", type = memref<2x2xf32>, initial_value = dense<1.0> : tensor<4xf32>}> : () -> ()

// -----

func.func @no_such_global() {
  // expected-error @below {{'memref.get_global' op 'absent' does not reference a valid global memref}}
  %0 = memref.get_global @absent : memref<2xf32>
  return
}

// -----

memref.global @g : memref<2xf32>
// expected-error @below {{'memref.get_global' op result type 'memref<3xf32>' does not match type 'memref<2xf32>' of the global memref @g}}
%0 = memref.get_global @g : memref<3xf32>

// -----

func.func @load_indices(%m: memref<2xf32>) {
  // expected-error @below {{'memref.load' op incorrect number of indices for load, expected 1 but got 0}}
  %0 = memref.load %m[] : memref<2xf32>
  return
}

// -----

func.func @store_indices(%m: memref<2xf32>, %f: f32) {
  // expected-error @below {{'memref.store' op store index operand count not equal to memref rank}}
  memref.store %f, %m[] : memref<2xf32>
  return
}

// -----

func.func @stored_type(%m: memref<f32>, %k: i32) {
  // expected-error @below {{'memref.store' op failed to verify that type of 'value' matches element type of 'memref'}}
  "memref.store"(%k, %m) : (i32, memref<f32>) -> ()
  return
}

// -----

func.func @copy_element(%m: memref<2xf32>, %o: memref<2xi8>) {
  // expected-error @below {{'memref.copy' op requires the same element type for all operands}}
  memref.copy %m, %o : memref<2xf32> to memref<2xi8>
  return
}

// -----

func.func @copy_shape(%m: memref<2xf32>, %o: memref<3xf32>) {
  // expected-error @below {{'memref.copy' op requires the same shape for all operands}}
  memref.copy %m, %o : memref<2xf32> to memref<3xf32>
  return
}

// -----

func.func @prefetch_indices(%m: memref<2xf32>) {
  // expected-error @below {{'memref.prefetch' op too few indices}}
  memref.prefetch %m[], read, locality<0>, data : memref<2xf32>
  return
}

// -----

func.func @prefetch_mode(%m: memref<f32>) {
  // expected-error @below {{custom op 'memref.prefetch' rw specifier has to be 'read' or 'write'}}
  memref.prefetch %m[], peek, locality<0>, data : memref<f32>
  return
}

// -----

func.func @prefetch_cache(%m: memref<f32>) {
  // expected-error @below {{custom op 'memref.prefetch' cache type has to be 'data' or 'instr'}}
  memref.prefetch %m[], read, locality<0>, disk : memref<f32>
  return
}

// -----

func.func @prefetch_locality(%m: memref<f32>) {
  // expected-error @below {{'memref.prefetch' op attribute 'localityHint' failed to satisfy constraint: 32-bit signless integer attribute whose minimum value is 0 whose maximum value is 3}}
  memref.prefetch %m[], read, locality<4>, data : memref<f32>
  return
}

// -----

func.func @atomic_indices(%m: memref<2xf32>, %f: f32) {
  // expected-error @below {{'memref.atomic_rmw' op expects the number of subscripts to be equal to memref rank}}
  %0 = memref.atomic_rmw addf %f, %m[] : (f32, memref<2xf32>) -> f32
  return
}

// -----

func.func @atomic_needs_integers(%m: memref<f32>, %f: f32) {
  // expected-error @below {{'memref.atomic_rmw' op with kind 'xori' expects an integer type}}
  %0 = memref.atomic_rmw xori %f, %m[] : (f32, memref<f32>) -> f32
  return
}

// -----

func.func @atomic_needs_floats(%m: memref<i32>, %k: i32) {
  // expected-error @below {{'memref.atomic_rmw' op with kind 'mulf' expects a floating-point type}}
  %0 = memref.atomic_rmw mulf %k, %m[] : (i32, memref<i32>) -> i32
  return
}

// -----

func.func @atomic_argument_count(%m: memref<f32>, %f: f32) {
  // expected-error @below {{'memref.generic_atomic_rmw' op expected single number of entry block arguments}}
  %0 = memref.generic_atomic_rmw %m[] : memref<f32> {
    memref.atomic_yield %f : f32
  }
  return
}

// -----

func.func @atomic_argument_type(%m: memref<f32>, %f: f32) {
  // expected-error @below {{'memref.generic_atomic_rmw' op expected block argument of the same type result type}}
  %0 = memref.generic_atomic_rmw %m[] : memref<f32> {
  ^bb0(%old: i32):
    memref.atomic_yield %f : f32
  }
  return
}

// -----

func.func @atomic_side_effect(%m: memref<f32>) {
  %0 = memref.generic_atomic_rmw %m[] : memref<f32> {
  ^bb0(%old: f32):
    // expected-error @below {{body of 'memref.generic_atomic_rmw' should contain only operations with no side effects}}
    %1 = memref.load %m[] : memref<f32>
    memref.atomic_yield %1 : f32
  }
  return
}

// -----

func.func @atomic_yield_type(%m: memref<f32>, %k: i32) {
  %0 = memref.generic_atomic_rmw %m[] : memref<f32> {
  ^bb0(%old: f32):
    // expected-error @below {{'memref.atomic_yield' op types mismatch between yield op: 'i32' and its parent: 'f32'}}
    memref.atomic_yield %k : i32
  }
  return
}

// -----

func.func @dma_one_stride(%m: memref<f32>, %n: index, %i: index) {
  // expected-error @below {{custom op 'memref.dma_start' expected two stride related operands}}
  memref.dma_start %m[], %m[], %n, %m[], %i : memref<f32>, memref<f32>, memref<f32>
  return
}

// -----

func.func @dma_types(%m: memref<f32>, %n: index) {
  // expected-error @below {{custom op 'memref.dma_start' fewer/more types expected}}
  memref.dma_start %m[], %m[], %n, %m[] : memref<f32>, memref<f32>
  return
}

// -----

func.func @dma_few_operands(%n: index) {
  // expected-error @below {{'memref.dma_start' op expected at least 4 operands}}
  "memref.dma_start"(%n) : (index) -> ()
  return
}

// -----

func.func @dma_source(%m: memref<f32>, %f: f32, %n: index) {
  // expected-error @below {{'memref.dma_start' op expected source to be of memref type}}
  memref.dma_start %f[], %m[], %n, %m[] : f32, memref<f32>, memref<f32>
  return
}

// -----

func.func @dma_missing_index(%m: memref<f32>, %o: memref<2xf32>, %n: index) {
  // expected-error @below {{'memref.dma_start' op expected at least 5 operands}}
  memref.dma_start %m[], %o[], %n, %m[] : memref<f32>, memref<2xf32>, memref<f32>
  return
}

// -----

func.func @dma_index_type(%o: memref<2xf32>, %m: memref<f32>, %k: i32, %n: index) {
  // expected-error @below {{'memref.dma_start' op expected source indices to be of index type}}
  "memref.dma_start"(%o, %k, %m, %n, %m) : (memref<2xf32>, i32, memref<f32>, index, memref<f32>) -> ()
  return
}

// -----

func.func @dma_count_type(%m: memref<f32>, %k: i32) {
  // expected-error @below {{'memref.dma_start' op expected num elements to be of index type}}
  "memref.dma_start"(%m, %m, %k, %m) : (memref<f32>, memref<f32>, i32, memref<f32>) -> ()
  return
}

// -----

func.func @dma_extra_operand(%m: memref<f32>, %n: index, %i: index) {
  // expected-error @below {{'memref.dma_start' op incorrect number of operands}}
  memref.dma_start %m[], %m[], %n, %m[%i] : memref<f32>, memref<f32>, memref<f32>
  return
}

// -----

func.func @dma_stride_type(%m: memref<f32>, %n: index, %k: i32) {
  // expected-error @below {{'memref.dma_start' op expected stride and num elements per stride to be of type index}}
  "memref.dma_start"(%m, %m, %n, %m, %k, %k) : (memref<f32>, memref<f32>, index, memref<f32>, i32, i32) -> ()
  return
}

// -----

func.func @dma_wait_indices(%m: memref<2xf32>, %n: index) {
  // expected-error @below {{'memref.dma_wait' op expected tagIndices to have the same number of elements as the tagMemRef rank, expected 1, but got 0}}
  memref.dma_wait %m[], %n : memref<2xf32>
  return
}

// -----

func.func @assumed_alignment(%m: memref<2xf32>) {
  // expected-error @below {{'memref.assume_alignment' op alignment must be power of 2}}
  %0 = memref.assume_alignment %m, 6 : memref<2xf32>
  return
}

// -----

func.func @no_distinct_objects() {
  // expected-error @below {{'memref.distinct_objects' op expected at least one operand}}
  "memref.distinct_objects"() : () -> ()
  return
}

// -----

func.func @distinct_types(%m: memref<2xf32>) {
  // expected-error @below {{'memref.distinct_objects' op operand types and result types must match}}
  %0 = "memref.distinct_objects"(%m) : (memref<2xf32>) -> memref<3xf32>
  return
}

// -----

func.func @metadata_types(%m: memref<2xf32>) {
  // expected-error @below {{'memref.extract_strided_metadata' op inferred type(s) 'memref<f32>', 'index', 'index', 'index' are incompatible with return type(s) of operation 'memref<f32>', 'index'}}
  // expected-error @below {{'memref.extract_strided_metadata' op failed to infer returned types}}
  %0:2 = memref.extract_strided_metadata %m : memref<2xf32> -> memref<f32>, index
  return
}

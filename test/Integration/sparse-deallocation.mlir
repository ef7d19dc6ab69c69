// The calls of malloc and free are redirected to the functions below, which count the live allocations.
// RUN: py-opt %s -lower-to-llvm \
// RUN:   | sed -e 's/call @malloc(/call @counted_malloc(/' -e 's/call @free(/call @counted_free(/' \
// RUN:   | py-runner -entry-point-result=void | FileCheck %s
// RUN: py-opt %s -convert-tensors-to-buffers | FileCheck %s --check-prefix=BUFFERS

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#csc = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed)}>
#vector = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
!dense = tensor<4x4xi32>
!rows = tensor<4x4xi32, #csr>
!columns = tensor<4x4xi32, #csc>
!vector = tensor<8xi32, #vector>

memref.global "private" @malloc_count : memref<i64> = dense<0>
memref.global "private" @free_count : memref<i64> = dense<0>
llvm.func @calloc(i64, i64) -> !llvm.ptr
llvm.func @realloc(!llvm.ptr, i64) -> !llvm.ptr

func.func @increment(%counter: memref<i64>) {
  %one = arith.constant 1 : i64
  %old = memref.atomic_rmw addi %one, %counter[] : (i64, memref<i64>) -> i64
  return
}

func.func @counted_malloc(%size: i64) -> !llvm.ptr {
  %counter = memref.get_global @malloc_count : memref<i64>
  call @increment(%counter) : (memref<i64>) -> ()
  %one = arith.constant 1 : i64
  %pointer = llvm.call @calloc(%one, %size) : (i64, i64) -> !llvm.ptr
  return %pointer : !llvm.ptr
}

func.func @counted_free(%pointer: !llvm.ptr) {
  %counter = memref.get_global @free_count : memref<i64>
  call @increment(%counter) : (memref<i64>) -> ()
  %zero = arith.constant 0 : i64
  %null = llvm.call @realloc(%pointer, %zero) : (!llvm.ptr, i64) -> !llvm.ptr
  return
}

// Prints `result`, whether anything was allocated, and how many allocations are live. Resets the counters.
func.func @report(%result: i32) {
  %zero = arith.constant 0 : i64
  %malloc_counter = memref.get_global @malloc_count : memref<i64>
  %free_counter = memref.get_global @free_count : memref<i64>
  %malloc_count = memref.atomic_rmw assign %zero, %malloc_counter[] : (i64, memref<i64>) -> i64
  %free_count = memref.atomic_rmw assign %zero, %free_counter[] : (i64, memref<i64>) -> i64
  %has_allocated = arith.cmpi sgt, %malloc_count, %zero : i64
  %live_count = arith.subi %malloc_count, %free_count : i64
  vector.print %result : i32 punctuation <comma>
  vector.print %has_allocated : i1 punctuation <comma>
  vector.print %live_count : i64
  return
}

func.func @fill(%x: i32) -> !dense {
  %filled = tensor.splat %x : !dense
  return %filled : !dense
}

func.func @dense_results_in_a_loop(%x: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %start = call @fill(%x) : (i32) -> !dense
  %a = sparse_tensor.convert %start : !dense to !rows
  %power = scf.for %i = %c0 to %c3 step %c1 iter_args(%b = %start) -> !dense {
    %zeros = arith.constant dense<0> : !dense
    %product = linalg.matmul ins(%a, %b : !rows, !dense) outs(%zeros : !dense) -> !dense
    scf.yield %product : !dense
  }
  bufferization.dealloc_tensor %a : !rows
  %element = tensor.extract %power[%c1, %c3] : !dense
  return %element : i32
}

// The loops that insert entries carry no ownership flags.
// BUFFERS-LABEL: func @sparse_result
//   BUFFERS-NOT:   iter_args({{.*}}memref{{.*}}, i1
//       BUFFERS:   return
func.func @sparse_result(%x: i32) -> i32 {
  %c1 = arith.constant 1 : index
  %filled = call @fill(%x) : (i32) -> !dense
  %a = sparse_tensor.convert %filled : !dense to !rows
  %b = sparse_tensor.convert %filled : !dense to !columns
  %empty = tensor.empty() : !rows
  %product = linalg.matmul ins(%a, %b : !rows, !columns) outs(%empty : !rows) -> !rows
  %dense = sparse_tensor.convert %product : !rows to !dense
  %element = tensor.extract %dense[%c1, %c1] : !dense
  bufferization.dealloc_tensor %a : !rows
  bufferization.dealloc_tensor %b : !columns
  bufferization.dealloc_tensor %product : !rows
  return %element : i32
}

func.func @get_element(%v: !vector) -> i32 {
  %c5 = arith.constant 5 : index
  %dense = sparse_tensor.convert %v : !vector to tensor<8xi32>
  %element = tensor.extract %dense[%c5] : tensor<8xi32>
  return %element : i32
}

func.func @borrowed_buffers(%x: i32) -> i32 {
  %positions = arith.constant dense<[0, 2]> : tensor<2xindex>
  %coordinates = arith.constant dense<[1, 5]> : tensor<2xindex>
  %values = tensor.splat %x : tensor<2xi32>
  %v = sparse_tensor.assemble (%positions, %coordinates), %values
      : (tensor<2xindex>, tensor<2xindex>), tensor<2xi32> to !vector
  %element = call @get_element(%v) : (!vector) -> i32
  return %element : i32
}

func.func @assemble(%values: tensor<2xi32>) -> !vector {
  %positions = arith.constant dense<[0, 2]> : tensor<2xindex>
  %coordinates = arith.constant dense<[1, 5]> : tensor<2xindex>
  %v = sparse_tensor.assemble (%positions, %coordinates), %values
      : (tensor<2xindex>, tensor<2xindex>), tensor<2xi32> to !vector
  return %v : !vector
}

func.func @returned_buffers(%x: i32) -> i32 {
  %values = tensor.splat %x : tensor<2xi32>
  %v = call @assemble(%values) : (tensor<2xi32>) -> !vector
  %element = call @get_element(%v) : (!vector) -> i32
  bufferization.dealloc_tensor %v : !vector
  return %element : i32
}

func.func @main() {
  %x = arith.constant 2 : i32
  // CHECK: 1024, 1, 0
  %0 = call @dense_results_in_a_loop(%x) : (i32) -> i32
  call @report(%0) : (i32) -> ()
  // CHECK-NEXT: 16, 1, 0
  %1 = call @sparse_result(%x) : (i32) -> i32
  call @report(%1) : (i32) -> ()
  // CHECK-NEXT: 2, 1, 0
  %2 = call @borrowed_buffers(%x) : (i32) -> i32
  call @report(%2) : (i32) -> ()
  // CHECK-NEXT: 2, 1, 0
  %3 = call @returned_buffers(%x) : (i32) -> i32
  call @report(%3) : (i32) -> ()
  return
}

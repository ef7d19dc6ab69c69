// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -canonicalize | FileCheck %s

// CHECK: func.func @unit_dimensions(%arg0: index) {
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: gpu.launch blocks(%arg1, %arg2, %arg3) in (%arg7 = %c1, %arg8 = %c2, %arg9 = %arg0) threads(%arg4, %arg5, %arg6) in (%arg10 = %arg0, %arg11 = %c1, %arg12 = %c1) {
// CHECK-NEXT: "my.use"(%c0, %arg2, %arg3, %arg4, %c0) : (index, index, index, index, index) -> ()
// CHECK-NEXT: gpu.terminator
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @unit_dimensions(%n: index) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c2, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %c1, %sz = %c1) {
    "my.use"(%bx, %by, %bz, %tx, %ty) : (index, index, index, index, index) -> ()
    gpu.terminator
  }
  return
}

// -----

// CHECK: func.func @dead_launch(%arg0: index) {
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @dead_launch(%n: index) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    %0 = arith.addi %bx, %tx : index
    gpu.terminator
  }
  return
}

// -----

// CHECK: func.func @barriers() {
// CHECK-NEXT: gpu.barrier
// CHECK-NEXT: "my.use"() : () -> ()
// CHECK-NEXT: gpu.barrier
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @barriers() {
  gpu.barrier
  gpu.barrier
  "my.use"() : () -> ()
  gpu.barrier
  return
}

// -----

// CHECK: func.func @uniform(%arg0: index, %arg1: f32, %arg2: i1) {
// CHECK-NEXT: gpu.launch blocks(%arg3, %arg4, %arg5) in (%arg9 = %arg0, %arg10 = %arg0, %arg11 = %arg0) threads(%arg6, %arg7, %arg8) in (%arg12 = %arg0, %arg13 = %arg0, %arg14 = %arg0) {
// CHECK-NEXT: %0 = gpu.all_reduce add %arg1 uniform {
// CHECK-NEXT: } : (f32) -> f32
// CHECK-NEXT: %1 = gpu.subgroup_reduce add %0 uniform : (f32) -> f32
// CHECK-NEXT: scf.if %arg2 {
// CHECK-NEXT: %2 = gpu.subgroup_reduce add %1 : (f32) -> f32
// CHECK-NEXT: "my.use"(%2) : (f32) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: gpu.terminator
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @uniform(%n: index, %x: f32, %c: i1) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    %0 = gpu.all_reduce add %x {} : (f32) -> f32
    %1 = gpu.subgroup_reduce add %0 : (f32) -> f32
    scf.if %c {
      %2 = gpu.subgroup_reduce add %1 : (f32) -> f32
      "my.use"(%2) : (f32) -> ()
    }
    gpu.terminator
  }
  return
}

// -----

// CHECK: func.func @cluster_of_one(%arg0: f32) -> f32 {
// CHECK-NEXT: %0 = gpu.subgroup_reduce add %arg0 cluster(size = 2) : (f32) -> f32
// CHECK-NEXT: return %0 : f32
// CHECK-NEXT: }
func.func @cluster_of_one(%x: f32) -> (f32) {
  %0 = gpu.subgroup_reduce add %x cluster(size = 1) : (f32) -> f32
  %1 = gpu.subgroup_reduce add %0 cluster(size = 2) : (f32) -> f32
  return %1 : f32
}

// -----

// CHECK: func.func @broadcasts(%arg0: f32, %arg1: i32) -> f32 {
// CHECK-NEXT: %0 = gpu.subgroup_broadcast %arg0, first_active_lane : f32
// CHECK-NEXT: return %0 : f32
// CHECK-NEXT: }
func.func @broadcasts(%x: f32, %lane: i32) -> (f32) {
  %0 = gpu.subgroup_broadcast %x, first_active_lane : f32
  %1 = gpu.subgroup_broadcast %0, specific_lane %lane : f32
  return %1 : f32
}

// -----

// CHECK: func.func @idle_waits(%arg0: !gpu.async.token) {
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @idle_waits(%t: !gpu.async.token) {
  gpu.wait
  %0 = gpu.wait async
  gpu.wait [%0]
  %unused = gpu.wait async [%t, %t]
  return
}

// -----

// CHECK: func.func @real_waits(%arg0: !gpu.async.token, %arg1: !gpu.async.token) -> (!gpu.async.token, !gpu.async.token) {
// CHECK-NEXT: %0 = gpu.wait async
// CHECK-NEXT: %1 = gpu.wait async [%arg0, %arg1]
// CHECK-NEXT: gpu.wait [%arg0]
// CHECK-NEXT: return %1, %0 : !gpu.async.token, !gpu.async.token
// CHECK-NEXT: }
func.func @real_waits(%t: !gpu.async.token, %u: !gpu.async.token) -> (!gpu.async.token, !gpu.async.token) {
  %ready = gpu.wait async
  %0 = gpu.wait async [%t]
  %1 = gpu.wait async [%0, %ready, %u]
  gpu.wait [%t]
  return %1, %ready : !gpu.async.token, !gpu.async.token
}

// -----

// CHECK: func.func @casts(%arg0: memref<4xf32>, %arg1: memref<4xf32>, %arg2: f32, %arg3: memref<?xf32>) {
// CHECK-NEXT: gpu.memcpy %arg0, %arg1 : memref<4xf32>, memref<4xf32>
// CHECK-NEXT: gpu.memset %arg0, %arg2 : memref<4xf32>, f32
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @casts(%a: memref<4xf32>, %b: memref<4xf32>, %x: f32, %c: memref<?xf32>) {
  %0 = memref.cast %a : memref<4xf32> to memref<?xf32>
  gpu.memcpy %0, %b : memref<?xf32>, memref<4xf32>
  gpu.memset %0, %x : memref<?xf32>, f32
  return
}

// -----

// CHECK: func.func @unread_copy(%arg0: memref<4xf32>) {
// CHECK-NEXT: %memref = gpu.alloc () : memref<4xf32>
// CHECK-NEXT: gpu.dealloc %memref : memref<4xf32>
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @unread_copy(%a: memref<4xf32>) {
  %0 = gpu.alloc () : memref<4xf32>
  gpu.memcpy %0, %a : memref<4xf32>, memref<4xf32>
  gpu.dealloc %0 : memref<4xf32>
  return
}

// -----

// CHECK: func.func @unread_async_copy(%arg0: memref<4xf32>, %arg1: !gpu.async.token) {
// CHECK-NEXT: %memref, %asyncToken = gpu.alloc async [%arg1] () : memref<4xf32>
// CHECK-NEXT: %0 = gpu.dealloc async [%asyncToken] %memref : memref<4xf32>
// CHECK-NEXT: gpu.wait [%0]
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @unread_async_copy(%a: memref<4xf32>, %t: !gpu.async.token) {
  %0, %t0 = gpu.alloc async [%t] () : memref<4xf32>
  %t1 = gpu.memcpy async [%t0] %0, %a : memref<4xf32>, memref<4xf32>
  %t2 = gpu.dealloc async [%t1] %0 : memref<4xf32>
  gpu.wait [%t2]
  return
}

// -----

// CHECK: func.func @blocking_copy(%arg0: memref<4xf32>, %arg1: !gpu.async.token) {
// CHECK-NEXT: %memref = gpu.alloc () : memref<4xf32>
// CHECK-NEXT: gpu.memcpy [%arg1] %memref, %arg0 : memref<4xf32>, memref<4xf32>
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @blocking_copy(%a: memref<4xf32>, %t: !gpu.async.token) {
  %0 = gpu.alloc () : memref<4xf32>
  gpu.memcpy [%t] %0, %a : memref<4xf32>, memref<4xf32>
  return
}

// -----

// CHECK: func.func @read_copy(%arg0: memref<4xf32>) {
// CHECK-NEXT: %alloc = memref.alloc() : memref<4xf32>
// CHECK-NEXT: gpu.memcpy %alloc, %arg0 : memref<4xf32>, memref<4xf32>
// CHECK-NEXT: gpu.memcpy %arg0, %alloc : memref<4xf32>, memref<4xf32>
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @read_copy(%a: memref<4xf32>) {
  %0 = memref.alloc() : memref<4xf32>
  gpu.memcpy %0, %a : memref<4xf32>, memref<4xf32>
  gpu.memcpy %a, %0 : memref<4xf32>, memref<4xf32>
  return
}

// -----

// CHECK: func.func @unused_allocations(%arg0: !gpu.async.token) {
// CHECK-NEXT: %memref, %asyncToken = gpu.alloc async [%arg0] () : memref<4xf32>
// CHECK-NEXT: gpu.wait [%asyncToken]
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @unused_allocations(%t: !gpu.async.token) {
  %0 = gpu.alloc () : memref<4xf32>
  %1, %t1 = gpu.alloc async [%t] () : memref<4xf32>
  %2, %t2 = gpu.alloc async [%t] () : memref<4xf32>
  gpu.wait [%t2]
  return
}

// -----

// CHECK: func.func @allocated_size(%arg0: index, %arg1: index) -> (index, index) {
// CHECK-NEXT: %memref = gpu.alloc (%arg0, %arg1) : memref<?x4x?xf32>
// CHECK-NEXT: %dim = memref.dim %memref, %arg0 : memref<?x4x?xf32>
// CHECK-NEXT: return %arg1, %dim : index, index
// CHECK-NEXT: }
func.func @allocated_size(%m: index, %n: index) -> (index, index) {
  %c2 = arith.constant 2 : index
  %0 = gpu.alloc (%m, %n) : memref<?x4x?xf32>
  %1 = memref.dim %0, %c2 : memref<?x4x?xf32>
  %2 = memref.dim %0, %m : memref<?x4x?xf32>
  return %1, %2 : index, index
}

// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -gpu-kernel-outlining | FileCheck %s

// CHECK: func.func @nothing_to_outline() {
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @nothing_to_outline() {
  return
}

// -----

// CHECK: module attributes {gpu.container_module} {
// CHECK: func.func @captures(%arg0: index, %arg1: f32, %arg2: memref<?xf32>) {
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: gpu.launch_func @captures_kernel::@captures_kernel blocks in (%arg0, %c4, %c4) threads in (%c4, %c4, %c4) args(%arg1 : f32, %arg2 : memref<?xf32>, %c4 : index, %arg0 : index)
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK: gpu.module @captures_kernel {
// CHECK-NEXT: gpu.func @captures_kernel(%arg0: f32, %arg1: memref<?xf32>, %arg2: index, %arg3: index) kernel attributes {known_block_size = array<i32: 4, 4, 4>} {
// CHECK-NEXT: %block_id_x = gpu.block_id x
// CHECK-NEXT: %block_id_y = gpu.block_id y
// CHECK-NEXT: %block_id_z = gpu.block_id z
// CHECK-NEXT: %thread_id_x = gpu.thread_id x
// CHECK-NEXT: %thread_id_y = gpu.thread_id y
// CHECK-NEXT: %thread_id_z = gpu.thread_id z
// CHECK-NEXT: %grid_dim_x = gpu.grid_dim x
// CHECK-NEXT: %grid_dim_y = gpu.grid_dim y
// CHECK-NEXT: %grid_dim_z = gpu.grid_dim z
// CHECK-NEXT: %block_dim_x = gpu.block_dim x
// CHECK-NEXT: %block_dim_y = gpu.block_dim y
// CHECK-NEXT: %block_dim_z = gpu.block_dim z
// CHECK-NEXT: scf.for %arg4 = %thread_id_x to %arg2 step %block_dim_x {
// CHECK-NEXT: memref.store %arg0, %arg1[%arg4] : memref<?xf32>
// CHECK-NEXT: }
// CHECK-NEXT: "my.use"(%arg3, %arg0) : (index, f32) -> ()
// CHECK-NEXT: gpu.return
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: }
func.func @captures(%n: index, %x: f32, %m: memref<?xf32>) {
  %c4 = arith.constant 4 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %c4, %gz = %c4) threads(%tx, %ty, %tz) in (%sx = %c4, %sy = %c4, %sz = %c4) {
    scf.for %i = %tx to %c4 step %sx {
      memref.store %x, %m[%i] : memref<?xf32>
    }
    "my.use"(%n, %x) : (index, f32) -> ()
    gpu.terminator
  }
  return
}

// -----

// CHECK: module attributes {gpu.container_module} {
// CHECK: func.func @asynchronous(%arg0: index, %arg1: !gpu.async.token, %arg2: i32) -> !gpu.async.token {
// CHECK-NEXT: %0 = gpu.launch_func async [%arg1] @asynchronous_kernel::@asynchronous_kernel clusters in (%arg0, %arg0, %arg0) blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0) dynamic_shared_memory_size %arg2
// CHECK-NEXT: return %0 : !gpu.async.token
// CHECK-NEXT: }
// CHECK: gpu.module @asynchronous_kernel {
// CHECK-NEXT: gpu.func @asynchronous_kernel() kernel {
// CHECK-NEXT: %block_id_x = gpu.block_id x
// CHECK-NEXT: %block_id_y = gpu.block_id y
// CHECK-NEXT: %block_id_z = gpu.block_id z
// CHECK-NEXT: %thread_id_x = gpu.thread_id x
// CHECK-NEXT: %thread_id_y = gpu.thread_id y
// CHECK-NEXT: %thread_id_z = gpu.thread_id z
// CHECK-NEXT: %grid_dim_x = gpu.grid_dim x
// CHECK-NEXT: %grid_dim_y = gpu.grid_dim y
// CHECK-NEXT: %grid_dim_z = gpu.grid_dim z
// CHECK-NEXT: %block_dim_x = gpu.block_dim x
// CHECK-NEXT: %block_dim_y = gpu.block_dim y
// CHECK-NEXT: %block_dim_z = gpu.block_dim z
// CHECK-NEXT: %cluster_id_x = gpu.cluster_id x
// CHECK-NEXT: %cluster_id_y = gpu.cluster_id y
// CHECK-NEXT: %cluster_id_z = gpu.cluster_id z
// CHECK-NEXT: %cluster_dim_x = gpu.cluster_dim x
// CHECK-NEXT: %cluster_dim_y = gpu.cluster_dim y
// CHECK-NEXT: %cluster_dim_z = gpu.cluster_dim z
// CHECK-NEXT: "my.use"(%cluster_id_x, %cluster_dim_z) : (index, index) -> ()
// CHECK-NEXT: gpu.return
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: }
func.func @asynchronous(%n: index, %t: !gpu.async.token, %bytes: i32) -> (!gpu.async.token) {
  %0 = gpu.launch async [%t] clusters(%cx, %cy, %cz) in (%kx = %n, %ky = %n, %kz = %n) blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) dynamic_shared_memory_size %bytes {
    "my.use"(%cx, %kz) : (index, index) -> ()
    gpu.terminator
  }
  return %0 : !gpu.async.token
}

// -----

// CHECK: module attributes {gpu.container_module} {
// CHECK: func.func @attributions(%arg0: index, %arg1: f32) {
// CHECK-NEXT: gpu.launch_func @attributions_kernel::@attributions_kernel blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0) args(%arg1 : f32)
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK: gpu.module @attributions_kernel {
// CHECK-NEXT: gpu.func @attributions_kernel(%arg0: f32) workgroup(%arg1 : memref<8xf32, 3>) private(%arg2 : memref<f32, 5>) kernel {
// CHECK-NEXT: %block_id_x = gpu.block_id x
// CHECK-NEXT: %block_id_y = gpu.block_id y
// CHECK-NEXT: %block_id_z = gpu.block_id z
// CHECK-NEXT: %thread_id_x = gpu.thread_id x
// CHECK-NEXT: %thread_id_y = gpu.thread_id y
// CHECK-NEXT: %thread_id_z = gpu.thread_id z
// CHECK-NEXT: %grid_dim_x = gpu.grid_dim x
// CHECK-NEXT: %grid_dim_y = gpu.grid_dim y
// CHECK-NEXT: %grid_dim_z = gpu.grid_dim z
// CHECK-NEXT: %block_dim_x = gpu.block_dim x
// CHECK-NEXT: %block_dim_y = gpu.block_dim y
// CHECK-NEXT: %block_dim_z = gpu.block_dim z
// CHECK-NEXT: memref.store %arg0, %arg1[%thread_id_x] : memref<8xf32, 3>
// CHECK-NEXT: memref.store %arg0, %arg2[] : memref<f32, 5>
// CHECK-NEXT: gpu.return
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: }
func.func @attributions(%n: index, %x: f32) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) workgroup(%w : memref<8xf32, 3>) private(%p : memref<f32, 5>) {
    memref.store %x, %w[%tx] : memref<8xf32, 3>
    memref.store %x, %p[] : memref<f32, 5>
    gpu.terminator
  }
  return
}

// -----

// CHECK: module attributes {gpu.container_module} {
// CHECK: func.func @blocks(%arg0: index, %arg1: i1) {
// CHECK-NEXT: gpu.launch_func @blocks_kernel::@blocks_kernel blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0) args(%arg1 : i1)
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK: gpu.module @blocks_kernel {
// CHECK-NEXT: gpu.func @blocks_kernel(%arg0: i1) kernel {
// CHECK-NEXT: %block_id_x = gpu.block_id x
// CHECK-NEXT: %block_id_y = gpu.block_id y
// CHECK-NEXT: %block_id_z = gpu.block_id z
// CHECK-NEXT: %thread_id_x = gpu.thread_id x
// CHECK-NEXT: %thread_id_y = gpu.thread_id y
// CHECK-NEXT: %thread_id_z = gpu.thread_id z
// CHECK-NEXT: %grid_dim_x = gpu.grid_dim x
// CHECK-NEXT: %grid_dim_y = gpu.grid_dim y
// CHECK-NEXT: %grid_dim_z = gpu.grid_dim z
// CHECK-NEXT: %block_dim_x = gpu.block_dim x
// CHECK-NEXT: %block_dim_y = gpu.block_dim y
// CHECK-NEXT: %block_dim_z = gpu.block_dim z
// CHECK-NEXT: cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT: ^bb1: // pred: ^bb0
// CHECK-NEXT: gpu.return
// CHECK-NEXT: ^bb2: // pred: ^bb0
// CHECK-NEXT: "my.use"(%block_id_x) : (index) -> ()
// CHECK-NEXT: gpu.return
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: }
func.func @blocks(%n: index, %c: i1) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    cf.cond_br %c, ^early, ^late
  ^early:
    gpu.terminator
  ^late:
    "my.use"(%bx) : (index) -> ()
    gpu.terminator
  }
  return
}

// -----

// CHECK: module attributes {gpu.container_module} {
// CHECK: func.func @twice(%arg0: index) {
// CHECK-NEXT: gpu.launch_func @twice_kernel::@twice_kernel blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0)
// CHECK-NEXT: gpu.launch_func @twice_kernel_1::@twice_kernel blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0)
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK: gpu.module @twice_kernel {
// CHECK-NEXT: gpu.func @twice_kernel() kernel {
// CHECK-NEXT: %block_id_x = gpu.block_id x
// CHECK-NEXT: %block_id_y = gpu.block_id y
// CHECK-NEXT: %block_id_z = gpu.block_id z
// CHECK-NEXT: %thread_id_x = gpu.thread_id x
// CHECK-NEXT: %thread_id_y = gpu.thread_id y
// CHECK-NEXT: %thread_id_z = gpu.thread_id z
// CHECK-NEXT: %grid_dim_x = gpu.grid_dim x
// CHECK-NEXT: %grid_dim_y = gpu.grid_dim y
// CHECK-NEXT: %grid_dim_z = gpu.grid_dim z
// CHECK-NEXT: %block_dim_x = gpu.block_dim x
// CHECK-NEXT: %block_dim_y = gpu.block_dim y
// CHECK-NEXT: %block_dim_z = gpu.block_dim z
// CHECK-NEXT: "my.use"(%block_id_x) : (index) -> ()
// CHECK-NEXT: gpu.return
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK: gpu.module @twice_kernel_1 {
// CHECK-NEXT: gpu.func @twice_kernel() kernel {
// CHECK-NEXT: %block_id_x = gpu.block_id x
// CHECK-NEXT: %block_id_y = gpu.block_id y
// CHECK-NEXT: %block_id_z = gpu.block_id z
// CHECK-NEXT: %thread_id_x = gpu.thread_id x
// CHECK-NEXT: %thread_id_y = gpu.thread_id y
// CHECK-NEXT: %thread_id_z = gpu.thread_id z
// CHECK-NEXT: %grid_dim_x = gpu.grid_dim x
// CHECK-NEXT: %grid_dim_y = gpu.grid_dim y
// CHECK-NEXT: %grid_dim_z = gpu.grid_dim z
// CHECK-NEXT: %block_dim_x = gpu.block_dim x
// CHECK-NEXT: %block_dim_y = gpu.block_dim y
// CHECK-NEXT: %block_dim_z = gpu.block_dim z
// CHECK-NEXT: "my.use"(%block_id_y) : (index) -> ()
// CHECK-NEXT: gpu.return
// CHECK-NEXT: }
// CHECK-NEXT: }
func.func @twice(%n: index) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    "my.use"(%bx) : (index) -> ()
    gpu.terminator
  }
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    "my.use"(%by) : (index) -> ()
    gpu.terminator
  }
  return
}
// CHECK: func.func private @twice_kernel_0()
// CHECK-NEXT: }
func.func private @twice_kernel_0()

// -----

// CHECK: module attributes {gpu.container_module} {
// CHECK: memref.global "private" @table : memref<4xf32>
memref.global "private" @table : memref<4xf32>
// CHECK: func.func private @leaf()
func.func private @leaf()
// CHECK: func.func private @unused()
func.func private @unused()
// CHECK: func.func @helper() {
// CHECK-NEXT: call @leaf() : () -> ()
// CHECK-NEXT: call @helper() : () -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @helper() {
  call @leaf() : () -> ()
  call @helper() : () -> ()
  return
}
// CHECK: func.func @symbols(%arg0: index) {
// CHECK-NEXT: gpu.launch_func @symbols_kernel::@symbols_kernel blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0)
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK: gpu.module @symbols_kernel {
// CHECK-NEXT: gpu.func @symbols_kernel() kernel {
// CHECK-NEXT: %block_id_x = gpu.block_id x
// CHECK-NEXT: %block_id_y = gpu.block_id y
// CHECK-NEXT: %block_id_z = gpu.block_id z
// CHECK-NEXT: %thread_id_x = gpu.thread_id x
// CHECK-NEXT: %thread_id_y = gpu.thread_id y
// CHECK-NEXT: %thread_id_z = gpu.thread_id z
// CHECK-NEXT: %grid_dim_x = gpu.grid_dim x
// CHECK-NEXT: %grid_dim_y = gpu.grid_dim y
// CHECK-NEXT: %grid_dim_z = gpu.grid_dim z
// CHECK-NEXT: %block_dim_x = gpu.block_dim x
// CHECK-NEXT: %block_dim_y = gpu.block_dim y
// CHECK-NEXT: %block_dim_z = gpu.block_dim z
// CHECK-NEXT: func.call @helper() : () -> ()
// CHECK-NEXT: %0 = memref.get_global @table : memref<4xf32>
// CHECK-NEXT: gpu.return
// CHECK-NEXT: }
// CHECK-NEXT: func.func @helper() {
// CHECK-NEXT: call @leaf() : () -> ()
// CHECK-NEXT: call @helper() : () -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK-NEXT: memref.global "private" @table : memref<4xf32>
// CHECK-NEXT: func.func private @leaf()
// CHECK-NEXT: }
// CHECK-NEXT: }
func.func @symbols(%n: index) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    func.call @helper() : () -> ()
    %0 = memref.get_global @table : memref<4xf32>
    gpu.terminator
  }
  return
}

// -----

// CHECK: module attributes {gpu.container_module} {
// CHECK: gpu.module @shared {
// CHECK-NEXT: gpu.func @first() kernel {
// CHECK-NEXT: %block_id_x = gpu.block_id x
// CHECK-NEXT: %block_id_y = gpu.block_id y
// CHECK-NEXT: %block_id_z = gpu.block_id z
// CHECK-NEXT: %thread_id_x = gpu.thread_id x
// CHECK-NEXT: %thread_id_y = gpu.thread_id y
// CHECK-NEXT: %thread_id_z = gpu.thread_id z
// CHECK-NEXT: %grid_dim_x = gpu.grid_dim x
// CHECK-NEXT: %grid_dim_y = gpu.grid_dim y
// CHECK-NEXT: %grid_dim_z = gpu.grid_dim z
// CHECK-NEXT: %block_dim_x = gpu.block_dim x
// CHECK-NEXT: %block_dim_y = gpu.block_dim y
// CHECK-NEXT: %block_dim_z = gpu.block_dim z
// CHECK-NEXT: "my.use"(%block_id_x) : (index) -> ()
// CHECK-NEXT: gpu.return
// CHECK-NEXT: }
// CHECK-NEXT: gpu.func @first_0() kernel {
// CHECK-NEXT: %block_id_x = gpu.block_id x
// CHECK-NEXT: %block_id_y = gpu.block_id y
// CHECK-NEXT: %block_id_z = gpu.block_id z
// CHECK-NEXT: %thread_id_x = gpu.thread_id x
// CHECK-NEXT: %thread_id_y = gpu.thread_id y
// CHECK-NEXT: %thread_id_z = gpu.thread_id z
// CHECK-NEXT: %grid_dim_x = gpu.grid_dim x
// CHECK-NEXT: %grid_dim_y = gpu.grid_dim y
// CHECK-NEXT: %grid_dim_z = gpu.grid_dim z
// CHECK-NEXT: %block_dim_x = gpu.block_dim x
// CHECK-NEXT: %block_dim_y = gpu.block_dim y
// CHECK-NEXT: %block_dim_z = gpu.block_dim z
// CHECK-NEXT: "my.use"(%block_id_y) : (index) -> ()
// CHECK-NEXT: gpu.return
// CHECK-NEXT: }
// CHECK-NEXT: }
gpu.module @shared {
}
// CHECK: func.func @given_names(%arg0: index) {
// CHECK-NEXT: gpu.launch_func @shared::@first blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0)
// CHECK-NEXT: gpu.launch_func @shared::@first_0 blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0)
// CHECK-NEXT: gpu.launch_func @fresh::@given_names_kernel blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0)
// CHECK-NEXT: gpu.launch_func @last::@last blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0)
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK: gpu.module @fresh {
// CHECK-NEXT: gpu.func @given_names_kernel() kernel {
// CHECK-NEXT: %block_id_x = gpu.block_id x
// CHECK-NEXT: %block_id_y = gpu.block_id y
// CHECK-NEXT: %block_id_z = gpu.block_id z
// CHECK-NEXT: %thread_id_x = gpu.thread_id x
// CHECK-NEXT: %thread_id_y = gpu.thread_id y
// CHECK-NEXT: %thread_id_z = gpu.thread_id z
// CHECK-NEXT: %grid_dim_x = gpu.grid_dim x
// CHECK-NEXT: %grid_dim_y = gpu.grid_dim y
// CHECK-NEXT: %grid_dim_z = gpu.grid_dim z
// CHECK-NEXT: %block_dim_x = gpu.block_dim x
// CHECK-NEXT: %block_dim_y = gpu.block_dim y
// CHECK-NEXT: %block_dim_z = gpu.block_dim z
// CHECK-NEXT: "my.use"(%block_id_z) : (index) -> ()
// CHECK-NEXT: gpu.return
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK: gpu.module @last {
// CHECK-NEXT: gpu.func @last() kernel {
// CHECK-NEXT: %block_id_x = gpu.block_id x
// CHECK-NEXT: %block_id_y = gpu.block_id y
// CHECK-NEXT: %block_id_z = gpu.block_id z
// CHECK-NEXT: %thread_id_x = gpu.thread_id x
// CHECK-NEXT: %thread_id_y = gpu.thread_id y
// CHECK-NEXT: %thread_id_z = gpu.thread_id z
// CHECK-NEXT: %grid_dim_x = gpu.grid_dim x
// CHECK-NEXT: %grid_dim_y = gpu.grid_dim y
// CHECK-NEXT: %grid_dim_z = gpu.grid_dim z
// CHECK-NEXT: %block_dim_x = gpu.block_dim x
// CHECK-NEXT: %block_dim_y = gpu.block_dim y
// CHECK-NEXT: %block_dim_z = gpu.block_dim z
// CHECK-NEXT: "my.use"(%thread_id_x) : (index) -> ()
// CHECK-NEXT: gpu.return
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: }
func.func @given_names(%n: index) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) module(@shared) function(@first) {
    "my.use"(%bx) : (index) -> ()
    gpu.terminator
  }
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) module(@shared) function(@first) {
    "my.use"(%by) : (index) -> ()
    gpu.terminator
  }
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) module(@fresh) {
    "my.use"(%bz) : (index) -> ()
    gpu.terminator
  }
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) function(@last) {
    "my.use"(%tx) : (index) -> ()
    gpu.terminator
  }
  return
}

// -----

// mlir-opt gives the kernel the name of the function that it calls, and fails.
// CHECK: module attributes {gpu.container_module} {
// CHECK: func.func private @clash_kernel()
func.func private @clash_kernel()
// CHECK: func.func @clash(%arg0: index) {
// CHECK-NEXT: gpu.launch_func @clash_kernel_0::@clash_kernel_0 blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0)
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK: gpu.module @clash_kernel_0 {
// CHECK-NEXT: gpu.func @clash_kernel_0() kernel {
// CHECK-NEXT: %block_id_x = gpu.block_id x
// CHECK-NEXT: %block_id_y = gpu.block_id y
// CHECK-NEXT: %block_id_z = gpu.block_id z
// CHECK-NEXT: %thread_id_x = gpu.thread_id x
// CHECK-NEXT: %thread_id_y = gpu.thread_id y
// CHECK-NEXT: %thread_id_z = gpu.thread_id z
// CHECK-NEXT: %grid_dim_x = gpu.grid_dim x
// CHECK-NEXT: %grid_dim_y = gpu.grid_dim y
// CHECK-NEXT: %grid_dim_z = gpu.grid_dim z
// CHECK-NEXT: %block_dim_x = gpu.block_dim x
// CHECK-NEXT: %block_dim_y = gpu.block_dim y
// CHECK-NEXT: %block_dim_z = gpu.block_dim z
// CHECK-NEXT: func.call @clash_kernel() : () -> ()
// CHECK-NEXT: gpu.return
// CHECK-NEXT: }
// CHECK-NEXT: func.func private @clash_kernel()
// CHECK-NEXT: }
// CHECK-NEXT: }
func.func @clash(%n: index) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    func.call @clash_kernel() : () -> ()
    gpu.terminator
  }
  return
}

// -----

// mlir-opt puts the kernel in the outer module, where the launch cannot find it.
// CHECK: module @inner attributes {gpu.container_module} {
// CHECK-NEXT: func.func @nested(%arg0: index) {
// CHECK-NEXT: gpu.launch_func @nested_kernel::@nested_kernel blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0)
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK-NEXT: gpu.module @nested_kernel {
// CHECK-NEXT: gpu.func @nested_kernel() kernel {
// CHECK-NEXT: %block_id_x = gpu.block_id x
// CHECK-NEXT: %block_id_y = gpu.block_id y
// CHECK-NEXT: %block_id_z = gpu.block_id z
// CHECK-NEXT: %thread_id_x = gpu.thread_id x
// CHECK-NEXT: %thread_id_y = gpu.thread_id y
// CHECK-NEXT: %thread_id_z = gpu.thread_id z
// CHECK-NEXT: %grid_dim_x = gpu.grid_dim x
// CHECK-NEXT: %grid_dim_y = gpu.grid_dim y
// CHECK-NEXT: %grid_dim_z = gpu.grid_dim z
// CHECK-NEXT: %block_dim_x = gpu.block_dim x
// CHECK-NEXT: %block_dim_y = gpu.block_dim y
// CHECK-NEXT: %block_dim_z = gpu.block_dim z
// CHECK-NEXT: "my.use"(%block_id_x) : (index) -> ()
// CHECK-NEXT: gpu.return
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: }
module @inner {
  func.func @nested(%n: index) {
    gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
      "my.use"(%bx) : (index) -> ()
      gpu.terminator
    }
    return
  }
}
// CHECK: func.func private @sibling()
func.func private @sibling()

// RUN: py-opt %s -split-input-file -gpu-kernel-outlining='data-layout-str="#dlti.dl_spec<index = 32 : i32>"' | FileCheck %s
// RUN: not py-opt %s -gpu-kernel-outlining=data-layout-str=32 2>&1 | FileCheck %s --check-prefix=BAD

// BAD: #dlti.dl_spec<...> attribute

// CHECK: module attributes {gpu.container_module} {
// CHECK: func.func @host(%arg0: index) {
// CHECK-NEXT: gpu.launch_func @host_kernel::@host_kernel blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0)
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK: gpu.module @host_kernel attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
// CHECK-NEXT: gpu.func @host_kernel() kernel {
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
// CHECK-NEXT: gpu.barrier
// CHECK-NEXT: gpu.return
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: }
func.func @host(%n: index) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.barrier
    gpu.terminator
  }
  return
}

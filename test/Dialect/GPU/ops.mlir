// RUN: py-opt %s -split-input-file -allow-unregistered-dialect | FileCheck %s
// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -mlir-print-op-generic | py-opt -split-input-file -allow-unregistered-dialect | FileCheck %s

// CHECK: func.func @ids() {
// CHECK-NEXT: %thread_id_x = gpu.thread_id x
// CHECK-NEXT: %thread_id_y = gpu.thread_id y upper_bound 32
// CHECK-NEXT: %block_id_z = gpu.block_id z
// CHECK-NEXT: %block_dim_x = gpu.block_dim x
// CHECK-NEXT: %grid_dim_y = gpu.grid_dim y
// CHECK-NEXT: %global_id_x = gpu.global_id x {note}
// CHECK-NEXT: %cluster_id_x = gpu.cluster_id x
// CHECK-NEXT: %cluster_dim_y = gpu.cluster_dim y
// CHECK-NEXT: %cluster_block_id_z = gpu.cluster_block_id z
// CHECK-NEXT: %cluster_dim_blocks_x = gpu.cluster_dim_blocks x
// CHECK-NEXT: %0 = gpu.lane_id upper_bound 64
// CHECK-NEXT: %1 = gpu.subgroup_id : index
// CHECK-NEXT: %2 = gpu.subgroup_size upper_bound 64 : index
// CHECK-NEXT: %3 = gpu.num_subgroups : index
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @ids() {
  %0 = gpu.thread_id x
  %1 = gpu.thread_id y upper_bound 32
  %2 = gpu.block_id z
  %3 = gpu.block_dim x
  %4 = gpu.grid_dim y
  %5 = gpu.global_id x {note}
  %6 = gpu.cluster_id x
  %7 = gpu.cluster_dim y
  %8 = gpu.cluster_block_id z
  %9 = gpu.cluster_dim_blocks x
  %10 = gpu.lane_id upper_bound 64
  %11 = gpu.subgroup_id : index
  %12 = gpu.subgroup_size upper_bound 64 : index
  %13 = gpu.num_subgroups : index
  return
}

// CHECK: func.func @together(%arg0: f32, %arg1: vector<4xi32>, %arg2: i32, %arg3: index, %arg4: vector<2xf32>) {
// CHECK-NEXT: gpu.barrier
// CHECK-NEXT: gpu.printf "plain\0A"
// CHECK-NEXT: gpu.printf "%f %d", %arg0, %arg2 : f32, i32
// CHECK-NEXT: %0 = gpu.all_reduce maximumf %arg0 uniform {
// CHECK-NEXT: } : (f32) -> f32
// CHECK-NEXT: %1 = gpu.all_reduce %arg0 {
// CHECK-NEXT: ^bb0(%arg5: f32, %arg6: f32):
// CHECK-NEXT: gpu.yield %arg6 : f32
// CHECK-NEXT: } : (f32) -> f32
// CHECK-NEXT: %2 = gpu.subgroup_reduce xor %arg1 : (vector<4xi32>) -> vector<4xi32>
// CHECK-NEXT: %3 = gpu.subgroup_reduce add %arg0 uniform cluster(size = 4) : (f32) -> f32
// CHECK-NEXT: %4 = gpu.subgroup_reduce mul %arg0 cluster(size = 4, stride = 2) : (f32) -> f32
// CHECK-NEXT: %shuffleResult, %valid = gpu.shuffle down %arg0, %arg2, %arg2 : f32
// CHECK-NEXT: %rotateResult, %valid_0 = gpu.rotate %arg1, 3, 8 : vector<4xi32>
// CHECK-NEXT: %5 = gpu.subgroup_broadcast %arg0, first_active_lane : f32
// CHECK-NEXT: %6 = gpu.subgroup_broadcast %arg0, specific_lane %arg2 : f32
// CHECK-NEXT: %7 = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
// CHECK-NEXT: gpu.warp_execute_on_lane_0(%arg3)[16] {
// CHECK-NEXT: } {note}
// CHECK-NEXT: %8 = gpu.warp_execute_on_lane_0(%arg3)[16] args(%arg4 : vector<2xf32>) -> (vector<2xf32>) {
// CHECK-NEXT: ^bb0(%arg5: vector<32xf32>):
// CHECK-NEXT: gpu.yield %arg5 : vector<32xf32>
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @together(%x: f32, %v: vector<4xi32>, %n: i32, %lane: index, %part: vector<2xf32>) {
  gpu.barrier
  gpu.printf "plain\n"
  gpu.printf "%f %d", %x, %n : f32, i32
  %0 = gpu.all_reduce maximumf %x uniform {} : (f32) -> f32
  %1 = gpu.all_reduce %x {
  ^bb0(%a: f32, %b: f32):
    gpu.yield %b : f32
  } : (f32) -> f32
  %2 = gpu.subgroup_reduce xor %v : (vector<4xi32>) -> vector<4xi32>
  %3 = gpu.subgroup_reduce add %x uniform cluster(size = 4) : (f32) -> f32
  %4 = gpu.subgroup_reduce mul %x cluster(size = 4, stride = 2) : (f32) -> f32
  %5:2 = gpu.shuffle down %x, %n, %n : f32
  %6:2 = gpu.rotate %v, 3, 8 : vector<4xi32>
  %7 = gpu.subgroup_broadcast %x, first_active_lane : f32
  %8 = gpu.subgroup_broadcast %x, specific_lane %n : f32
  %9 = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
  gpu.warp_execute_on_lane_0(%lane)[16] {
  } {note}
  %10 = gpu.warp_execute_on_lane_0(%lane)[16] args(%part : vector<2xf32>) -> vector<2xf32> {
  ^bb0(%whole: vector<32xf32>):
    gpu.yield %whole : vector<32xf32>
  }
  return
}

// CHECK: func.func @memory(%arg0: index, %arg1: memref<*xf32>, %arg2: i32, %arg3: f32) {
// CHECK-NEXT: gpu.set_default_device %arg2
// CHECK-NEXT: gpu.host_register %arg1 : memref<*xf32>
// CHECK-NEXT: gpu.host_unregister %arg1 : memref<*xf32>
// CHECK-NEXT: %0 = gpu.wait async
// CHECK-NEXT: %memref, %asyncToken = gpu.alloc async [%0] (%arg0) : memref<?xf32, #gpu.address_space<global>>
// CHECK-NEXT: %memref_0 = gpu.alloc host_shared () : memref<8xf32>
// CHECK-NEXT: %memref_1 = gpu.alloc ()[%arg0] : memref<8xf32, strided<[1], offset: ?>>
// CHECK-NEXT: %1 = gpu.memcpy async [%0, %asyncToken] %memref, %memref_0 : memref<?xf32, #gpu.address_space<global>>, memref<8xf32>
// CHECK-NEXT: gpu.memset %memref_0, %arg3 : memref<8xf32>, f32
// CHECK-NEXT: gpu.dealloc [%1] %memref_0 : memref<8xf32>
// CHECK-NEXT: gpu.wait [%1]
// CHECK-NEXT: gpu.wait
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @memory(%n: index, %any: memref<*xf32>, %device: i32, %x: f32) {
  gpu.set_default_device %device
  gpu.host_register %any : memref<*xf32>
  gpu.host_unregister %any : memref<*xf32>
  %t0 = gpu.wait async
  %a, %t1 = gpu.alloc async [%t0] (%n) : memref<?xf32, #gpu.address_space<global>>
  %b = gpu.alloc host_shared () : memref<8xf32>
  %c = gpu.alloc ()[%n] : memref<8xf32, strided<[1], offset: ?>>
  %t2 = gpu.memcpy async [%t0, %t1] %a, %b : memref<?xf32, #gpu.address_space<global>>, memref<8xf32>
  gpu.memset %b, %x : memref<8xf32>, f32
  gpu.dealloc [%t2] %b : memref<8xf32>
  gpu.wait [%t2]
  gpu.wait
  return
}

!a = !gpu.mma_matrix<8x4xf16, "AOp">
!b = !gpu.mma_matrix<4x16xf16, "BOp">
!c = !gpu.mma_matrix<8x16xf32, "COp">

// CHECK: func.func @matrices(%arg0: memref<32x32xf16>, %arg1: memref<32xvector<4xf32>>, %arg2: index, %arg3: f32) {
// CHECK-NEXT: %0 = gpu.subgroup_mma_load_matrix %arg0[%arg2, %arg2] {leadDimension = 32 : index} : memref<32x32xf16> -> !gpu.mma_matrix<8x4xf16, "AOp">
// CHECK-NEXT: %1 = gpu.subgroup_mma_load_matrix %arg0[%arg2, %arg2] {leadDimension = 32 : index, transpose} : memref<32x32xf16> -> !gpu.mma_matrix<4x16xf16, "BOp">
// CHECK-NEXT: %2 = gpu.subgroup_mma_constant_matrix %arg3 : !gpu.mma_matrix<8x16xf32, "COp">
// CHECK-NEXT: %3 = gpu.subgroup_mma_compute %0, %1, %2 {b_transpose} : !gpu.mma_matrix<8x4xf16, "AOp">, !gpu.mma_matrix<4x16xf16, "BOp"> -> !gpu.mma_matrix<8x16xf32, "COp">
// CHECK-NEXT: %4 = gpu.subgroup_mma_elementwise maxf %2, %3 : (!gpu.mma_matrix<8x16xf32, "COp">, !gpu.mma_matrix<8x16xf32, "COp">) -> !gpu.mma_matrix<8x16xf32, "COp">
// CHECK-NEXT: %5 = gpu.subgroup_mma_extract_thread_local %4[%arg2] : !gpu.mma_matrix<8x16xf32, "COp"> -> f32
// CHECK-NEXT: %6 = gpu.subgroup_mma_insert_thread_local %5, %4[%arg2] : f32, !gpu.mma_matrix<8x16xf32, "COp"> -> !gpu.mma_matrix<8x16xf32, "COp">
// CHECK-NEXT: gpu.subgroup_mma_store_matrix %6, %arg1[%arg2] {leadDimension = 4 : index} : !gpu.mma_matrix<8x16xf32, "COp">, memref<32xvector<4xf32>>
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @matrices(%m: memref<32x32xf16>, %out: memref<32xvector<4xf32>>, %i: index, %x: f32) {
  %a = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 32 : index} : memref<32x32xf16> -> !a
  %b = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 32 : index, transpose} : memref<32x32xf16> -> !b
  %c = gpu.subgroup_mma_constant_matrix %x : !c
  %d = gpu.subgroup_mma_compute %a, %b, %c {b_transpose} : !a, !b -> !c
  %e = gpu.subgroup_mma_elementwise maxf %c, %d : (!c, !c) -> !c
  %y = gpu.subgroup_mma_extract_thread_local %e[%i] : !c -> f32
  %f = gpu.subgroup_mma_insert_thread_local %y, %e[%i] : f32, !c -> !c
  gpu.subgroup_mma_store_matrix %f, %out[%i] {leadDimension = 4 : index} : !c, memref<32xvector<4xf32>>
  return
}

// CHECK: func.func @sparse_library(%arg0: index, %arg1: memref<?xindex>, %arg2: memref<?xf64>, %arg3: !gpu.async.token) {
// CHECK-NEXT: %dnTensor, %asyncToken = gpu.create_dn_tensor async [%arg3] %arg2, %arg0, %arg0 : index, index into memref<?xf64>
// CHECK-NEXT: %spmat = gpu.create_coo %arg0, %arg0, %arg0, %arg1, %arg1, %arg2 : memref<?xindex>, memref<?xindex>, memref<?xf64>
// CHECK-NEXT: %spmat_0 = gpu.create_coo_aos %arg0, %arg0, %arg0, %arg1, %arg2 : memref<?xindex>, memref<?xf64>
// CHECK-NEXT: %spmat_1, %asyncToken_2 = gpu.create_csr async %arg0, %arg0, %arg0, %arg1, %arg1, %arg2 : memref<?xindex>, memref<?xindex>, memref<?xf64>
// CHECK-NEXT: %spmat_3 = gpu.create_csc %arg0, %arg0, %arg0, %arg1, %arg1, %arg2 : memref<?xindex>, memref<?xindex>, memref<?xf64>
// CHECK-NEXT: %spmat_4 = gpu.create_bsr %arg0, %arg0, %arg0, %arg0, %arg0, %arg1, %arg1, %arg2 : memref<?xindex>, memref<?xindex>, memref<?xf64>
// CHECK-NEXT: %spMat = gpu.create_2to4_spmat { PRUNE_ONLY} %arg0, %arg0, %arg2 : memref<?xf64>
// CHECK-NEXT: %spMat_5, %asyncToken_6 = gpu.create_2to4_spmat async [%arg3]{ PRUNE_AND_{{C}}HECK} %arg0, %arg0, %arg2 : memref<?xf64>
// CHECK-NEXT: %bufferSz = gpu.spmv_buffer_size %spmat_1{ TRANSPOSE}, %dnTensor, %dnTensor into f64
// CHECK-NEXT: gpu.spmv %spmat_1, %dnTensor, %dnTensor, %arg2 : memref<?xf64> into f64
// CHECK-NEXT: %bufferSzs:3, %asyncToken_7 = gpu.spmm_buffer_size async [%arg3] %spmat_1, %dnTensor{ CONJUGATE_TRANSPOSE}, %dnTensor : index, index, index into f64
// CHECK-NEXT: %bufferSzs_8 = gpu.spmm_buffer_size %spmat_1, %dnTensor, %dnTensor : index into f64
// CHECK-NEXT: %0 = gpu.spmm async [%arg3] %spmat_1{ TRANSPOSE}, %dnTensor, %dnTensor, %arg2, %arg1 : memref<?xf64>, memref<?xindex> into f64
// CHECK-NEXT: %bufferSz_9, %asyncToken_10 = gpu.sddmm_buffer_size async %dnTensor, %dnTensor{ TRANSPOSE}, %spmat_1 into f64
// CHECK-NEXT: gpu.sddmm %dnTensor, %dnTensor, %spmat_1, %arg2 : memref<?xf64> into f64
// CHECK-NEXT: %desc, %asyncToken_11 = gpu.spgemm_create_descr async [%arg3]
// CHECK-NEXT: %bufferSzNew, %asyncToken_12 = gpu.spgemm_work_estimation_or_compute async [%arg3]{ COMPUTE} %spmat_1{ TRANSPOSE}, %spmat, %spmat_3, %desc, %arg0, %arg2 : f64 into memref<?xf64>
// CHECK-NEXT: gpu.spgemm_copy %spmat_1, %spmat{ TRANSPOSE}, %spmat_3, %desc : f64
// CHECK-NEXT: %rows, %cols, %nnz, %asyncToken_13 = gpu.spmat_get_size async [%arg3] %spmat_1
// CHECK-NEXT: gpu.set_csr_pointers %spmat_1, %arg1, %arg1, %arg2 : memref<?xindex>, memref<?xindex>, memref<?xf64>
// CHECK-NEXT: gpu.spgemm_destroy_descr %desc
// CHECK-NEXT: gpu.destroy_sp_mat %spmat_1
// CHECK-NEXT: %1 = gpu.destroy_dn_tensor async [%arg3] %dnTensor
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @sparse_library(%n: index, %p: memref<?xindex>, %v: memref<?xf64>, %t: !gpu.async.token) {
  %d, %t0 = gpu.create_dn_tensor async [%t] %v, %n, %n : index, index into memref<?xf64>
  %coo = gpu.create_coo %n, %n, %n, %p, %p, %v : memref<?xindex>, memref<?xindex>, memref<?xf64>
  %aos = gpu.create_coo_aos %n, %n, %n, %p, %v : memref<?xindex>, memref<?xf64>
  %s, %t1 = gpu.create_csr async %n, %n, %n, %p, %p, %v : memref<?xindex>, memref<?xindex>, memref<?xf64>
  %csc = gpu.create_csc %n, %n, %n, %p, %p, %v : memref<?xindex>, memref<?xindex>, memref<?xf64>
  %bsr = gpu.create_bsr %n, %n, %n, %n, %n, %p, %p, %v : memref<?xindex>, memref<?xindex>, memref<?xf64>
  %p1 = gpu.create_2to4_spmat {PRUNE_ONLY} %n, %n, %v : memref<?xf64>
  %p2, %t2 = gpu.create_2to4_spmat async [%t] {PRUNE_AND_CHECK} %n, %n, %v : memref<?xf64>
  %0 = gpu.spmv_buffer_size %s{TRANSPOSE}, %d, %d into f64
  gpu.spmv %s, %d, %d, %v : memref<?xf64> into f64
  %1:4 = gpu.spmm_buffer_size async [%t] %s, %d{CONJUGATE_TRANSPOSE}, %d : index, index, index into f64
  %2 = gpu.spmm_buffer_size %s, %d, %d : index into f64
  %t3 = gpu.spmm async [%t] %s{TRANSPOSE}, %d, %d, %v, %p : memref<?xf64>, memref<?xindex> into f64
  %3:2 = gpu.sddmm_buffer_size async %d, %d{TRANSPOSE}, %s into f64
  gpu.sddmm %d, %d, %s, %v : memref<?xf64> into f64
  %g, %t4 = gpu.spgemm_create_descr async [%t]
  %4:2 = gpu.spgemm_work_estimation_or_compute async [%t] {COMPUTE} %s{TRANSPOSE}, %coo, %csc, %g, %n, %v : f64 into memref<?xf64>
  gpu.spgemm_copy %s, %coo{TRANSPOSE}, %csc, %g : f64
  %5:4 = gpu.spmat_get_size async [%t] %s
  gpu.set_csr_pointers %s, %p, %p, %v : memref<?xindex>, memref<?xindex>, memref<?xf64>
  gpu.spgemm_destroy_descr %g
  gpu.destroy_sp_mat %s
  %t5 = gpu.destroy_dn_tensor async [%t] %d
  return
}

// CHECK: func.func @launches(%arg0: index, %arg1: i32, %arg2: !gpu.async.token) {
// CHECK-NEXT: gpu.launch blocks(%arg3, %arg4, %arg5) in (%arg9 = %arg0, %arg10 = %arg0, %arg11 = %arg0) threads(%arg6, %arg7, %arg8) in (%arg12 = %arg0, %arg13 = %arg0, %arg14 = %arg0) {
// CHECK-NEXT: "use.all"(%arg3, %arg10, %arg8, %arg12) : (index, index, index, index) -> ()
// CHECK-NEXT: gpu.terminator
// CHECK-NEXT: } {note}
// CHECK-NEXT: %0 = gpu.launch async [%arg2] clusters(%arg15, %arg16, %arg17) in (%arg18 = %arg0, %arg19 = %arg0, %arg20 = %arg0) blocks(%arg3, %arg4, %arg5) in (%arg9 = %arg0, %arg10 = %arg0, %arg11 = %arg0) threads(%arg6, %arg7, %arg8) in (%arg12 = %arg0, %arg13 = %arg0, %arg14 = %arg0) dynamic_shared_memory_size %arg1 module(@m) function(@f) workgroup(%arg21 : memref<4xf32, #gpu.address_space<workgroup>>) private(%arg22 : memref<1xf32, 5>, %arg23 : memref<2xf32>) {
// CHECK-NEXT: "use.all"(%arg16, %arg20, %arg21, %arg23) : (index, index, memref<4xf32, #gpu.address_space<workgroup>>, memref<2xf32>) -> ()
// CHECK-NEXT: gpu.terminator
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @launches(%n: index, %bytes: i32, %t: !gpu.async.token) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    "use.all"(%bx, %gy, %tz, %sx) : (index, index, index, index) -> ()
    gpu.terminator
  } {note}
  %0 = gpu.launch async [%t] clusters(%cx, %cy, %cz) in (%kx = %n, %ky = %n, %kz = %n)
      blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n)
      dynamic_shared_memory_size %bytes module(@m) function(@f)
      workgroup(%w : memref<4xf32, #gpu.address_space<workgroup>>) private(%p : memref<1xf32, 5>, %q : memref<2xf32>) {
    "use.all"(%cy, %kz, %w, %q) : (index, index, memref<4xf32, #gpu.address_space<workgroup>>, memref<2xf32>) -> ()
    gpu.terminator
  }
  return
}

// CHECK: func.func private @attributes() attributes {gpu.known_block_size = array<i32: 1, 2, 3>, loop = #gpu.loop_dim_map<processor = thread_y, map = (d0)[s0] -> (d0 + s0), bound = (d0) -> (d0)>, mappings = [#gpu.block<y>, #gpu.warpgroup<x>, #gpu.warp<z>, #gpu.thread<linear_dim_3>, #gpu.lane<linear_dim_0>, #gpu.mask<240>, #gpu.memory_space<private>], table = #gpu.kernel_table<[#gpu.kernel_metadata<"a", () -> ()>, #gpu.kernel_metadata<"z", (i32) -> (), arg_attrs = [{}], metadata = {registers = 9 : i64}>]>}
func.func private @attributes() attributes {
  mappings = [#gpu.block<y>, #gpu.warpgroup<x>, #gpu.warp<z>, #gpu.thread<linear_dim_3>, #gpu.lane<linear_dim_0>, #gpu.mask<0xF0>,
              #gpu.memory_space<private>],
  loop = #gpu.loop_dim_map<bound = (i) -> (i), processor = thread_y, map = (i)[n] -> (i + n)>,
  table = #gpu.kernel_table<[#gpu.kernel_metadata<"z", (i32) -> (), metadata = {registers = 9}, arg_attrs = [{}]>, #gpu.kernel_metadata<"a", () -> ()>]>,
  gpu.known_block_size = array<i32: 1, 2, 3>
}

// -----

// CHECK: module attributes {gpu.container_module} {
// CHECK: gpu.module @kernels<#gpu.select_object<1 : i64>> [#nvvm.target] attributes {note} {
// CHECK-NEXT: gpu.func @scale(%arg0: f32 {my.flag}, %arg1: memref<?xf32>) workgroup(%arg2 : memref<8xf32, 3> {my.align = 16 : i64}) private(%arg3 : memref<1xf32, 5>) kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
// CHECK-NEXT: gpu.return
// CHECK-NEXT: }
// CHECK-NEXT: gpu.func @empty() kernel {
// CHECK-NEXT: gpu.return
// CHECK-NEXT: }
// CHECK-NEXT: gpu.func @helper(%arg0: f32) -> f32 attributes {sym_visibility = "private"} {
// CHECK-NEXT: gpu.return %arg0 : f32
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK: gpu.module @nothing {
// CHECK-NEXT: }
// CHECK: gpu.binary @first [#gpu.object<#nvvm.target, "code">]
// CHECK: gpu.binary @chosen <#gpu.select_object<#rocdl.target>> {note} [#gpu.object<#nvvm.target, properties = {O = 2 : i64}, assembly = "text">, #gpu.object<#rocdl.target, kernels = <[#gpu.kernel_metadata<"k", () -> ()>]>, "\00">]
// CHECK: func.func @host(%arg0: index, %arg1: i64, %arg2: i32, %arg3: f32, %arg4: memref<?xf32>, %arg5: !gpu.async.token, %arg6: !my.stream) {
// CHECK-NEXT: gpu.launch_func @kernels::@empty blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0)
// CHECK-NEXT: %0 = gpu.launch_func async [%arg5] @kernels::@scale clusters in (%arg1, %arg1, %arg1) blocks in (%arg1, %arg1, %arg1) threads in (%arg1, %arg1, %arg1) : i64 dynamic_shared_memory_size %arg2 args(%arg3 : f32, %arg4 : memref<?xf32>) {note}
// CHECK-NEXT: gpu.launch_func <%arg6 : !my.stream> @first::@unchecked blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0) args(%arg3 : f32)
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK-NEXT: }
module attributes {gpu.container_module} {
  gpu.module @kernels <#gpu.select_object<1>> [#nvvm.target] attributes {note} {
    gpu.func @scale(%x: f32 {my.flag}, %m: memref<?xf32>) workgroup(%w : memref<8xf32, 3> {my.align = 16}) private(%p : memref<1xf32, 5>)
        kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
      gpu.return
    }
    gpu.func @empty() kernel {
      gpu.return
    }
    gpu.func @helper(%x: f32) -> f32 attributes {sym_visibility = "private"} {
      gpu.return %x : f32
    }
  }
  gpu.module @nothing {
  }
  gpu.binary @first [#gpu.object<#nvvm.target, "code">]
  gpu.binary @chosen <#gpu.select_object<#rocdl.target>> {note}
      [#gpu.object<#nvvm.target, properties = {O = 2}, assembly = "text">,
       #gpu.object<#rocdl.target, kernels = <[#gpu.kernel_metadata<"k", () -> ()>]>, fatbin = "\00">]
  func.func @host(%n: index, %w: i64, %bytes: i32, %x: f32, %m: memref<?xf32>, %t: !gpu.async.token, %stream: !my.stream) {
    gpu.launch_func @kernels::@empty blocks in (%n, %n, %n) threads in (%n, %n, %n)
    %0 = gpu.launch_func async [%t] @kernels::@scale clusters in (%w, %w, %w) blocks in (%w, %w, %w) threads in (%w, %w, %w) : i64
        dynamic_shared_memory_size %bytes args(%x : f32, %m : memref<?xf32>) {note}
    gpu.launch_func <%stream : !my.stream> @first::@unchecked blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%x : f32)
    return
  }
}

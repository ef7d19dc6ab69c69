// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -verify-diagnostics

func.func @unnamed_token() {
  // expected-error @+1 {{custom op 'gpu.wait' needs to be named when marked 'async'}}
  gpu.wait async
  return
}

// -----

func.func @sizes() {
  // expected-error @+1 {{'gpu.alloc' op incorrect number of dynamic sizes, has 0, expected 1}}
  %0 = gpu.alloc () : memref<?xf32>
  return
}

// -----

func.func @symbols(%n: index) {
  // expected-error @+1 {{'gpu.alloc' op symbol operand count does not equal memref symbol count}}
  %0 = gpu.alloc ()[%n] : memref<4xf32>
  return
}

// -----

func.func @copy_element(%a: memref<4xf32>, %b: memref<4xf16>) {
  // expected-error @+1 {{'gpu.memcpy' op arguments have incompatible element type}}
  gpu.memcpy %a, %b : memref<4xf32>, memref<4xf16>
  return
}

// -----

func.func @copy_shape(%a: memref<4xf32>, %b: memref<5xf32>) {
  // expected-error @+1 {{'gpu.memcpy' op arguments have incompatible shape}}
  gpu.memcpy %a, %b : memref<4xf32>, memref<5xf32>
  return
}

// -----

func.func @fill(%a: memref<4xf32>, %n: i32) {
  // expected-error @+1 {{'gpu.memset' op failed to verify that all of {dst, value} have same element type}}
  gpu.memset %a, %n : memref<4xf32>, i32
  return
}

// -----

func.func @shared_space() {
  // expected-error @+1 {{'gpu.dynamic_shared_memory' op address space must be address_space<workgroup>}}
  %0 = gpu.dynamic_shared_memory : memref<?xi8>
  return
}

// -----

func.func @shared_size() {
  // expected-error @+1 {{'gpu.dynamic_shared_memory' op result memref type must be memref<?xi8, #gpu.address_space<workgroup>>}}
  %0 = gpu.dynamic_shared_memory : memref<4xi8, #gpu.address_space<workgroup>>
  return
}

// -----

func.func @shared_element() {
  // expected-error @+1 {{'gpu.dynamic_shared_memory' op result #0 must be 1D memref of 8-bit signless integer values, but got 'memref<?xf32>'}}
  %0 = gpu.dynamic_shared_memory : memref<?xf32>
  return
}

// -----

func.func @no_operation(%x: f32, %n: i32) {
  // expected-error @+1 {{expected either an op attribute or a non-empty body}}
  %0 = gpu.all_reduce %x {} : (f32) -> f32
  return
}

// -----

func.func @unknown_operation(%x: f32, %n: i32) {
  // expected-error @+1 {{custom op 'gpu.all_reduce' invalid op kind}}
  %0 = gpu.all_reduce sum %x {} : (f32) -> f32
  return
}

// -----

func.func @operation_type(%x: f32, %n: i32) {
  // expected-error @+1 {{`and` reduction operation is not compatible with type 'f32'}}
  %0 = gpu.all_reduce and %x {} : (f32) -> f32
  return
}

// -----

func.func @subgroup_type(%x: f32, %n: i32) {
  // expected-error @+1 {{`minsi` reduction operation is not compatible with type 'f32'}}
  %0 = gpu.subgroup_reduce minsi %x : (f32) -> f32
  return
}

// -----

func.func @cluster_size(%x: f32, %n: i32) {
  // expected-error @+1 {{'gpu.subgroup_reduce' op cluster size 3 is not a power of two}}
  %0 = gpu.subgroup_reduce add %x cluster(size = 3) : (f32) -> f32
  return
}

// -----

func.func @cluster_stride(%x: f32, %n: i32) {
  // expected-error @+1 {{'gpu.subgroup_reduce' op cluster stride 3 is not a power of two}}
  %0 = gpu.subgroup_reduce add %x cluster(size = 4, stride = 3) : (f32) -> f32
  return
}

// -----

func.func @lone_stride(%x: f32, %n: i32) {
  // expected-error @+1 {{'gpu.subgroup_reduce' op cluster stride can only be specified if cluster size is specified}}
  %0 = gpu.subgroup_reduce add %x {cluster_stride = 2 : i32} : (f32) -> f32
  return
}

// -----

func.func @argument_count(%x: f32, %n: i32) {
  // expected-error @+1 {{expected two region arguments}}
  %0 = gpu.all_reduce %x {
  ^bb0(%a: f32):
    gpu.yield %a : f32
  } : (f32) -> f32
  return
}

// -----

func.func @argument_type(%x: f32, %n: i32) {
  // expected-error @+1 {{incorrect region argument type}}
  %0 = gpu.all_reduce %x {
  ^bb0(%a: f32, %b: i32):
    gpu.yield %a : f32
  } : (f32) -> f32
  return
}

// -----

func.func @yield_count(%x: f32, %n: i32) {
  // expected-error @+1 {{expected one gpu.yield operand}}
  %0 = gpu.all_reduce %x {
  ^bb0(%a: f32, %b: f32):
    gpu.yield
  } : (f32) -> f32
  return
}

// -----

func.func @yield_type(%x: f32, %n: i32) {
  // expected-error @+1 {{incorrect gpu.yield type}}
  %0 = gpu.all_reduce %x {
  ^bb0(%a: f32, %b: f32):
    %c = arith.constant true
    gpu.yield %c : i1
  } : (f32) -> f32
  return
}

// -----

func.func @no_yield(%x: f32, %n: i32) {
  // expected-error @+1 {{expected gpu.yield op in region}}
  %0 = gpu.all_reduce %x {
  ^bb0(%a: f32, %b: f32):
    "my.end"() : () -> ()
  } : (f32) -> f32
  return
}

// -----

func.func @shuffle_type(%i: index, %n: i32) {
  // expected-error @+1 {{'gpu.shuffle' op operand #0 must be Integer or Float or fixed-length vector of Integer or Float values of ranks 1, but got 'index'}}
  %0:2 = gpu.shuffle xor %i, %n, %n : index
  return
}

// -----

func.func @offset(%x: f32, %n: i32) {
  // expected-error @+1 {{'gpu.rotate' op offset must be in the range [0, 8)}}
  %0:2 = gpu.rotate %x, 8, 8 : f32
  return
}

// -----

func.func @negative_offset(%x: f32, %n: i32) {
  // expected-error @+1 {{'gpu.rotate' op attribute 'offset' failed to satisfy constraint: 32-bit signless integer attribute whose minimum value is 0}}
  %0:2 = gpu.rotate %x, -1, 8 : f32
  return
}

// -----

func.func @width(%x: f32, %n: i32) {
  // expected-error @+1 {{'gpu.rotate' op attribute 'width' failed to satisfy constraint: 32-bit signless integer attribute whose value is a power of two > 0}}
  %0:2 = gpu.rotate %x, 1, 6 : f32
  return
}

// -----

func.func @no_lane(%x: f32, %n: i32) {
  // expected-error @+1 {{'gpu.subgroup_broadcast' op lane must be specified for `specific_lane` broadcast}}
  %0 = gpu.subgroup_broadcast %x, specific_lane : f32
  return
}

// -----

func.func @stray_lane(%x: f32, %n: i32) {
  // expected-error @+1 {{'gpu.subgroup_broadcast' op lane can only be specified for `specific_lane` broadcast}}
  %0 = gpu.subgroup_broadcast %x, first_active_lane %n : f32
  return
}

// -----

func.func @warp_arguments(%i: index, %v: f32) {
  // expected-error @+1 {{'gpu.warp_execute_on_lane_0' op expected same number op arguments and block arguments.}}
  gpu.warp_execute_on_lane_0(%i)[8] args(%v : f32) {
  ^bb0():
  }
  return
}

// -----

func.func @warp_scalar(%i: index, %v: f32) {
  // expected-error @+1 {{'gpu.warp_execute_on_lane_0' op expected vector type for distributed operands.}}
  gpu.warp_execute_on_lane_0(%i)[8] args(%v : f32) {
  ^bb0(%w: i32):
  }
  return
}

// -----

func.func @warp_rank(%i: index, %v: vector<1xf32>) {
  // expected-error @+1 {{'gpu.warp_execute_on_lane_0' op expected distributed vectors to have same rank and element type.}}
  gpu.warp_execute_on_lane_0(%i)[8] args(%v : vector<1xf32>) {
  ^bb0(%w: vector<8x1xf32>):
  }
  return
}

// -----

func.func @warp_multiple(%i: index, %v: vector<3xf32>) {
  // expected-error @+1 {{'gpu.warp_execute_on_lane_0' op expected expanded vector dimension #0 (8) to be a multipler of the distributed vector dimension (3)}}
  gpu.warp_execute_on_lane_0(%i)[8] args(%v : vector<3xf32>) {
  ^bb0(%w: vector<8xf32>):
  }
  return
}

// -----

func.func @warp_size(%i: index, %v: vector<2xf32>) {
  // expected-error @+1 {{'gpu.warp_execute_on_lane_0' op incompatible distribution dimensions from 'vector<8xf32>' to 'vector<2xf32>' with warp size = 8}}
  gpu.warp_execute_on_lane_0(%i)[8] args(%v : vector<2xf32>) {
  ^bb0(%w: vector<8xf32>):
  }
  return
}

// -----

func.func @warp_results(%i: index) {
  // expected-error @+1 {{'gpu.warp_execute_on_lane_0' op expected same number of yield operands and return values.}}
  %0 = gpu.warp_execute_on_lane_0(%i)[8] -> f32 {
  }
  return
}

// -----

// expected-error @+1 {{operand expected to be one of AOp, BOp or COp}}
func.func private @f(!gpu.mma_matrix<8x8xf32, "DOp">)

// -----

// expected-error @+1 {{MMAMatrixType must have exactly two dimensions}}
func.func private @f(!gpu.mma_matrix<8xf32, "AOp">)

// -----

// expected-error @+1 {{MMAMatrixType elements must be SI8, UI8, I32, F16, F32, or F64}}
func.func private @f(!gpu.mma_matrix<8x8xi8, "AOp">)

// -----

// expected-error @+1 {{expected static shape}}
func.func private @f(!gpu.mma_matrix<?x8xf32, "AOp">)

// -----

// expected-error @+1 {{unknown gpu type: stream}}
func.func private @f(!gpu.stream)

// -----

func.func @load_stride(%m: memref<8x8xf32, strided<[16, 2]>>, %i: index) {
  // expected-error @+1 {{expected source memref most minor dim must have unit stride}}
  %0 = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 8 : index} : memref<8x8xf32, strided<[16, 2]>> -> !gpu.mma_matrix<8x8xf32, "AOp">
  return
}

// -----

func.func @store_stride(%a: !gpu.mma_matrix<8x8xf32, "COp">, %m: memref<8x8xf32, strided<[16, 2]>>, %i: index) {
  // expected-error @+1 {{expected destination memref most minor dim must have unit stride}}
  gpu.subgroup_mma_store_matrix %a, %m[%i, %i] {leadDimension = 8 : index} : !gpu.mma_matrix<8x8xf32, "COp">, memref<8x8xf32, strided<[16, 2]>>
  return
}

// -----

func.func @store_role(%a: !gpu.mma_matrix<8x8xf32, "AOp">, %m: memref<8x8xf32>, %i: index) {
  // expected-error @+1 {{expected the operand matrix being stored to have 'COp' operand type}}
  gpu.subgroup_mma_store_matrix %a, %m[%i, %i] {leadDimension = 8 : index} : !gpu.mma_matrix<8x8xf32, "AOp">, memref<8x8xf32>
  return
}

// -----

func.func @roles(%a: !gpu.mma_matrix<8x8xf32, "BOp">, %b: !gpu.mma_matrix<8x8xf32, "AOp">, %c: !gpu.mma_matrix<8x8xf32, "COp">) {
  // expected-error @+1 {{operands must be in the order AOp, BOp, COp}}
  %0 = gpu.subgroup_mma_compute %a, %b, %c : !gpu.mma_matrix<8x8xf32, "BOp">, !gpu.mma_matrix<8x8xf32, "AOp"> -> !gpu.mma_matrix<8x8xf32, "COp">
  return
}

// -----

func.func @shapes(%a: !gpu.mma_matrix<8x4xf32, "AOp">, %b: !gpu.mma_matrix<8x8xf32, "BOp">, %c: !gpu.mma_matrix<8x8xf32, "COp">) {
  // expected-error @+1 {{operand shapes do not satisfy matmul constraints}}
  %0 = gpu.subgroup_mma_compute %a, %b, %c : !gpu.mma_matrix<8x4xf32, "AOp">, !gpu.mma_matrix<8x8xf32, "BOp"> -> !gpu.mma_matrix<8x8xf32, "COp">
  return
}

// -----

func.func @element(%a: !gpu.mma_matrix<8x8xf32, "COp">, %i: index) {
  // expected-error @+1 {{'gpu.subgroup_mma_extract_thread_local' op failed to verify that value type matches element type of mma_matrix}}
  %0 = gpu.subgroup_mma_extract_thread_local %a[%i] : !gpu.mma_matrix<8x8xf32, "COp"> -> f16
  return
}

// -----

func.func @result_segments(%s: !gpu.sparse.spmat_handle, %d: !gpu.sparse.dntensor_handle) {
  // expected-error @below {{'gpu.spmm_buffer_size' op result count (1) does not match with the total size (2) specified in attribute 'resultSegmentSizes'}}
  %0 = "gpu.spmm_buffer_size"(%s, %d, %d) <{computeType = f32, resultSegmentSizes = array<i32: 2, 0>}> : (!gpu.sparse.spmat_handle, !gpu.sparse.dntensor_handle, !gpu.sparse.dntensor_handle) -> index
  return
}

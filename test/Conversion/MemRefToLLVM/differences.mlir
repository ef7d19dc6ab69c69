// RUN: py-opt %s -finalize-memref-to-llvm | FileCheck %s

// CHECK-LABEL: func @float_exchange_uses_integers
//       CHECK: ^bb1(%[[OLD:.*]]: f64):
//  CHECK-NEXT:   %[[NEW:.*]] = llvm.fneg %[[OLD]]
//  CHECK-NEXT:   %[[OLD_BITS:.*]] = llvm.bitcast %[[OLD]] : f64 to i64
//  CHECK-NEXT:   %[[NEW_BITS:.*]] = llvm.bitcast %[[NEW]] : f64 to i64
//  CHECK-NEXT:   llvm.cmpxchg %{{.*}}, %[[OLD_BITS]], %[[NEW_BITS]]
//       CHECK:   llvm.bitcast %{{.*}} : i64 to f64
func.func @float_exchange_uses_integers(%m: memref<f64>) {
  %0 = memref.generic_atomic_rmw %m[] : memref<f64> {
  ^bb0(%old: f64):
    %new = llvm.fneg %old : f64
    memref.atomic_yield %new : f64
  }
  return
}

// CHECK-LABEL: func @negative_stride_may_wrap_unsigned
//       CHECK:   llvm.mul %{{.*}}, %{{.*}} overflow<nsw> : i64
//  CHECK-NEXT:   llvm.getelementptr inbounds %
func.func @negative_stride_may_wrap_unsigned(%m: memref<4xf32, strided<[-1], offset: 3>>, %i: index) {
  %0 = memref.load %m[%i] : memref<4xf32, strided<[-1], offset: 3>>
  return
}

// CHECK-LABEL: func @narrow_shape_is_extended
//       CHECK:   %[[STATIC:.*]] = llvm.load %{{.*}} : !llvm.ptr -> i32
//  CHECK-NEXT:   llvm.zext %[[STATIC]] : i32 to i64
//       CHECK:   %[[DYNAMIC:.*]] = llvm.load %{{.*}} : !llvm.ptr -> i32
//  CHECK-NEXT:   llvm.zext %[[DYNAMIC]] : i32 to i64
func.func @narrow_shape_is_extended(%m: memref<?xf32>, %static: memref<1xi32>, %dynamic: memref<?xi32>) {
  %0 = memref.reshape %m(%static) : (memref<?xf32>, memref<1xi32>) -> memref<?xf32>
  %1 = memref.reshape %m(%dynamic) : (memref<?xf32>, memref<?xi32>) -> memref<*xf32>
  return
}

// CHECK-LABEL: func @free_takes_a_generic_pointer
//       CHECK:   %[[POINTER:.*]] = llvm.addrspacecast %{{.*}} : !llvm.ptr<1> to !llvm.ptr
//  CHECK-NEXT:   llvm.call @free(%[[POINTER]])
func.func @free_takes_a_generic_pointer(%m: memref<f32, 1>) {
  memref.dealloc %m : memref<f32, 1>
  return
}

// CHECK-LABEL: func @scope_in_a_single_block_is_kept
//       CHECK:   memref.alloca_scope
func.func @scope_in_a_single_block_is_kept(%c: i1) {
  scf.if %c {
    memref.alloca_scope {
    }
  }
  return
}

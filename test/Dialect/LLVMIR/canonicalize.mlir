// RUN: py-opt %s -canonicalize | FileCheck %s
// CHECK:       module {
!pair = !llvm.struct<(i32, array<2 x i32>)>

// CHECK-LABEL:   llvm.func @extract_through_inserts(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: !llvm.struct<(i32, array<2 x i32>)>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i32) -> i32 {
// CHECK-NEXT:      %[[EXTRACTVALUE:[^ ,:]+]] = llvm.extractvalue %[[ARG0]][1, 1] : !llvm.struct<(i32, array<2 x i32>)>
// CHECK-NEXT:      %[[ADD:[^ ,:]+]] = llvm.add %[[ARG1]], %[[EXTRACTVALUE]] : i32
// CHECK-NEXT:      llvm.return %[[ADD]] : i32
// CHECK-NEXT:    }
llvm.func @extract_through_inserts(%a: !pair, %x: i32, %y: i32) -> i32 {
  %0 = llvm.insertvalue %x, %a[0] : !pair
  %1 = llvm.insertvalue %y, %0[1, 0] : !pair
  %2 = llvm.extractvalue %1[0] : !pair
  %3 = llvm.extractvalue %1[1, 1] : !pair
  %4 = llvm.add %2, %3 : i32
  llvm.return %4 : i32
}

// CHECK-LABEL:   llvm.func @overlapping_insert_stays(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: !llvm.struct<(i32, array<2 x i32>)>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32) -> !llvm.array<2 x i32> {
// CHECK-NEXT:      %[[INSERTVALUE:[^ ,:]+]] = llvm.insertvalue %[[ARG1]], %[[ARG0]][1, 0] : !llvm.struct<(i32, array<2 x i32>)>
// CHECK-NEXT:      %[[EXTRACTVALUE:[^ ,:]+]] = llvm.extractvalue %[[INSERTVALUE]][1] : !llvm.struct<(i32, array<2 x i32>)>
// CHECK-NEXT:      llvm.return %[[EXTRACTVALUE]] : !llvm.array<2 x i32>
// CHECK-NEXT:    }
llvm.func @overlapping_insert_stays(%a: !pair, %x: i32) -> !llvm.array<2 x i32> {
  %0 = llvm.insertvalue %x, %a[1, 0] : !pair
  %1 = llvm.extractvalue %0[1] : !pair
  llvm.return %1 : !llvm.array<2 x i32>
}

// CHECK-LABEL:   llvm.func @extracts_merge(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: !llvm.struct<(i32, array<2 x i32>)>) -> i32 {
// CHECK-NEXT:      %[[EXTRACTVALUE:[^ ,:]+]] = llvm.extractvalue %[[ARG0]][1, 0] : !llvm.struct<(i32, array<2 x i32>)>
// CHECK-NEXT:      llvm.return %[[EXTRACTVALUE]] : i32
// CHECK-NEXT:    }
llvm.func @extracts_merge(%a: !pair) -> i32 {
  %0 = llvm.extractvalue %a[1] : !pair
  %1 = llvm.extractvalue %0[0] : !llvm.array<2 x i32>
  llvm.return %1 : i32
}

// CHECK-LABEL:   llvm.func @extract_from_constants(
// CHECK-SAME:        ) -> i32 {
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(9 : i32) : i32
// CHECK-NEXT:      %[[ZERO:[^ ,:]+]] = llvm.mlir.zero : i32
// CHECK-NEXT:      %[[SUB:[^ ,:]+]] = llvm.sub %[[CONSTANT]], %[[ZERO]] : i32
// CHECK-NEXT:      llvm.return %[[SUB]] : i32
// CHECK-NEXT:    }
llvm.func @extract_from_constants() -> i32 {
  %0 = llvm.mlir.constant(dense<[4, 9]> : tensor<2xi32>) : !llvm.array<2 x i32>
  %1 = llvm.extractvalue %0[1] : !llvm.array<2 x i32>
  %2 = llvm.mlir.zero : !pair
  %3 = llvm.extractvalue %2[0] : !pair
  %4 = llvm.sub %1, %3 : i32
  llvm.return %4 : i32
}

// CHECK-LABEL:   llvm.func @integer_constants(
// CHECK-SAME:        ) -> i16 {
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(509 : i16) : i16
// CHECK-NEXT:      llvm.return %[[CONSTANT]] : i16
// CHECK-NEXT:    }
llvm.func @integer_constants() -> i16 {
  %0 = llvm.mlir.constant(-2 : i8) : i8
  %1 = llvm.zext %0 : i8 to i16
  %2 = llvm.mlir.constant(1 : i16) : i16
  %3 = llvm.shl %1, %2 : i16
  %4 = llvm.or %3, %2 : i16
  llvm.return %4 : i16
}

// CHECK-LABEL:   llvm.func @oversized_shift_stays(
// CHECK-SAME:        ) -> i8 {
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(8 : i8) : i8
// CHECK-NEXT:      %[[SHL:[^ ,:]+]] = llvm.shl %[[CONSTANT]], %[[CONSTANT]] : i8
// CHECK-NEXT:      llvm.return %[[SHL]] : i8
// CHECK-NEXT:    }
llvm.func @oversized_shift_stays() -> i8 {
  %0 = llvm.mlir.constant(8 : i8) : i8
  %1 = llvm.shl %0, %0 : i8
  llvm.return %1 : i8
}

// CHECK-LABEL:   llvm.func @equalities(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i32) -> i1 {
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(false) : i1
// CHECK-NEXT:      %[[CONSTANT_1:[^ ,:]+]] = llvm.mlir.constant(true) : i1
// CHECK-NEXT:      %[[ICMP:[^ ,:]+]] = llvm.icmp "sle" %[[ARG0]], %[[ARG0]] : i32
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = llvm.select %[[ICMP]], %[[CONSTANT]], %[[CONSTANT_1]] : i1, i1
// CHECK-NEXT:      llvm.return %[[SELECT]] : i1
// CHECK-NEXT:    }
llvm.func @equalities(%i: i32) -> i1 {
  %0 = llvm.alloca %i x i8 : (i32) -> !llvm.ptr
  %1 = llvm.mlir.zero : !llvm.ptr
  %2 = llvm.icmp "eq" %1, %0 : !llvm.ptr
  %3 = llvm.icmp "eq" %i, %i : i32
  %4 = llvm.icmp "sle" %i, %i : i32
  %5 = llvm.select %4, %2, %3 : i1, i1
  llvm.return %5 : i1
}

// CHECK-LABEL:   llvm.func @casts(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i64) -> vector<2xf32> {
// CHECK-NEXT:      %[[BITCAST:[^ ,:]+]] = llvm.bitcast %[[ARG0]] : i64 to vector<2xf32>
// CHECK-NEXT:      llvm.return %[[BITCAST]] : vector<2xf32>
// CHECK-NEXT:    }
llvm.func @casts(%i: i64) -> vector<2xf32> {
  %0 = llvm.bitcast %i : i64 to f64
  %1 = llvm.bitcast %0 : f64 to i64
  %2 = llvm.bitcast %1 : i64 to vector<2xi32>
  %3 = llvm.bitcast %2 : vector<2xi32> to vector<2xf32>
  llvm.return %3 : vector<2xf32>
}

// CHECK-LABEL:   llvm.func @constant_indices(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: !llvm.ptr) -> !llvm.ptr {
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(268435456 : i64) : i64
// CHECK-NEXT:      %[[GETELEMENTPTR:[^ ,:]+]] = llvm.getelementptr %[[ARG0]][%[[CONSTANT]], 0] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<2 x i8>
// CHECK-NEXT:      llvm.return %[[GETELEMENTPTR]] : !llvm.ptr
// CHECK-NEXT:    }
llvm.func @constant_indices(%p: !llvm.ptr) -> !llvm.ptr {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %large = llvm.mlir.constant(268435456 : i64) : i64
  %0 = llvm.getelementptr %p[%zero] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %1 = llvm.getelementptr %0[%large, %zero] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<2 x i8>
  llvm.return %1 : !llvm.ptr
}

// CHECK-LABEL:   llvm.func @shuffles(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<1xi8>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: vector<1xi8>) -> vector<1xi8> {
// CHECK-NEXT:      %[[SHUFFLEVECTOR:[^ ,:]+]] = llvm.shufflevector %[[ARG0]], %[[ARG1]] [1] : vector<1xi8>
// CHECK-NEXT:      llvm.return %[[SHUFFLEVECTOR]] : vector<1xi8>
// CHECK-NEXT:    }
llvm.func @shuffles(%a: vector<1xi8>, %b: vector<1xi8>) -> vector<1xi8> {
  %0 = llvm.shufflevector %a, %b [0] : vector<1xi8>
  %1 = llvm.shufflevector %0, %b [1] : vector<1xi8>
  llvm.return %1 : vector<1xi8>
}

// CHECK-LABEL:   llvm.func @only_the_plain_load_is_dead(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: !llvm.ptr) {
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = llvm.load volatile %[[ARG0]] : !llvm.ptr -> i16
// CHECK-NEXT:      llvm.return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
llvm.func @only_the_plain_load_is_dead(%p: !llvm.ptr) {
  %0 = llvm.load %p : !llvm.ptr -> i8
  %1 = llvm.load volatile %p : !llvm.ptr -> i16
  llvm.return
}

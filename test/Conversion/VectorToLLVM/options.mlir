// RUN: py-opt %s -convert-vector-to-llvm='reassociate-fp-reductions force-32bit-vector-indices=0 use-vector-alignment vector-contract-lowering=llvmintr vector-transpose-lowering=llvmintr' | FileCheck %s
// RUN: py-opt %s -convert-vector-to-llvm='vector-contract-lowering=outerproduct vector-transpose-lowering=shuffle1d' | FileCheck %s --check-prefix=OTHER
// RUN: not py-opt %s -convert-vector-to-llvm='enable-amx enable-arm-neon enable-arm-sve enable-arm-i8mm enable-arm-bf16 enable-x86vector' 2>&1 | FileCheck %s --check-prefix=ERROR

// ERROR: error: option 'enable-amx' needs a dialect that py-opt does not have

// CHECK-LABEL: func @sum
//       CHECK:   arith.index_cast %{{.*}} : index to i64
//       CHECK:   llvm.intr.masked.load {{.*}} {alignment = 16 : i32}
//       CHECK:   #llvm.fastmath<reassoc>
// OTHER-LABEL: func @sum
//       OTHER:   arith.index_cast %{{.*}} : index to i32
//       OTHER:   llvm.intr.masked.load {{.*}} {alignment = 4 : i32}
//       OTHER:   #llvm.fastmath<none>
func.func @sum(%base: memref<?xf32>, %i: index, %pad: f32) -> f32 {
  %0 = vector.transfer_read %base[%i], %pad : memref<?xf32>, vector<3xf32>
  %1 = vector.reduction <add>, %0 : vector<3xf32> into f32
  return %1 : f32
}

// CHECK-LABEL: func @product
//       CHECK:   llvm.intr.matrix.transpose {{.*}} {columns = 3 : i32, rows = 2 : i32}
//       CHECK:   llvm.intr.matrix.multiply {{.*}} {lhs_columns = 3 : i32, lhs_rows = 2 : i32, rhs_columns = 2 : i32}
// OTHER-LABEL: func @product
//       OTHER:   llvm.intr.fmuladd
func.func @product(%a: vector<3x2xf32>, %b: vector<3x2xf32>, %c: vector<2x2xf32>) -> vector<2x2xf32> {
  %0 = vector.contract {
      indexing_maps = [affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
      iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : vector<3x2xf32>, vector<3x2xf32> into vector<2x2xf32>
  return %0 : vector<2x2xf32>
}

// OTHER-LABEL: func @transpose
//       OTHER:   llvm.shufflevector {{.*}} [0, 2, 1, 3]
func.func @transpose(%a: vector<2x2xf32>) -> vector<2x2xf32> {
  %0 = vector.transpose %a, [1, 0] : vector<2x2xf32> to vector<2x2xf32>
  return %0 : vector<2x2xf32>
}

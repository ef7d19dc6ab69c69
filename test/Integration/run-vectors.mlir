// RUN: py-opt %s --run | FileCheck %s
// RUN: py-opt %s -canonicalize -cse --verify-semantics --run | FileCheck %s

// The expected lines are what mlir-runner 22 prints.
//      CHECK: ( 14.5, 29 )
// CHECK-NEXT: ( ( 6, -8, 23 ), ( 14, -15, 46 ) )
// CHECK-NEXT: ( 2, -10, 36 )
// CHECK-NEXT: 0.5
// CHECK-NEXT: ( 0.75, 0, 6 )
// CHECK-NEXT: ( ( 10, 11, 13 ), ( 20, 24, 29 ) )
// CHECK-NEXT: ( 13, 29 )
// CHECK-NEXT: ( -1, 1, 10, 6 )
// CHECK-NEXT: ( 1, -1, 6, 10 )
// CHECK-NEXT: ( ( 5, 6, 3 ), ( 4, 5, 6 ) )
// CHECK-NEXT: ( 0, 16800, 0, 16576 )
// CHECK-NEXT: ( 3 )
// CHECK-NEXT: ( 0, 1, 2 )

func.func @main() {
  %a = arith.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : vector<2x3xf32>
  %row = arith.constant dense<[0.5, -1.0, 2.0]> : vector<3xf32>
  %pair = arith.constant dense<[10.0, 20.0]> : vector<2xf32>
  %0 = vector.contract {
    indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
    iterator_types = ["parallel", "reduction"]} %a, %row, %pair : vector<2x3xf32>, vector<3xf32> into vector<2xf32>
  vector.print %0 : vector<2xf32>
  %1 = vector.outerproduct %pair, %row, %a : vector<2xf32>, vector<3xf32>
  vector.print %1 : vector<2x3xf32>
  %2 = vector.multi_reduction <mul>, %a, %row [0] : vector<2x3xf32> to vector<3xf32>
  vector.print %2 : vector<3xf32>
  %mask = vector.constant_mask [2] : vector<3xi1>
  %3 = vector.mask %mask { vector.reduction <maximumf>, %row : vector<3xf32> into f32 } : vector<3xi1> -> f32
  vector.print %3 : f32
  %4 = vector.fma %row, %row, %row : vector<3xf32>
  vector.print %4 : vector<3xf32>
  %5:2 = vector.scan <add>, %a, %pair {inclusive = false, reduction_dim = 1} : vector<2x3xf32>, vector<2xf32>
  vector.print %5#0 : vector<2x3xf32>
  vector.print %5#1 : vector<2xf32>

  %6 = vector.transpose %a, [1, 0] : vector<2x3xf32> to vector<3x2xf32>
  %7 = vector.insert %pair, %6[1] : vector<2xf32> into vector<3x2xf32>
  %8 = vector.shape_cast %7 : vector<3x2xf32> to vector<6xf32>
  %9 = vector.shuffle %8, %row [7, 0, 2, 5] : vector<6xf32>, vector<3xf32>
  vector.print %9 : vector<4xf32>
  %10:2 = vector.deinterleave %9 : vector<4xf32> -> vector<2xf32>
  %11 = vector.interleave %10#1, %10#0 : vector<2xf32> -> vector<4xf32>
  vector.print %11 : vector<4xf32>
  %12 = vector.extract_strided_slice %a {offsets = [1, 1], sizes = [1, 2], strides = [1, 1]}
    : vector<2x3xf32> to vector<1x2xf32>
  %13 = vector.insert_strided_slice %12, %a {offsets = [0, 0], strides = [1, 1]} : vector<1x2xf32> into vector<2x3xf32>
  vector.print %13 : vector<2x3xf32>
  %14:2 = vector.to_elements %pair : vector<2xf32>
  %15 = vector.extract %a[1, 2] : f32 from vector<2x3xf32>
  %16 = vector.from_elements %14#1, %15 : vector<2xf32>
  %17 = vector.bitcast %16 : vector<2xf32> to vector<4xi16>
  vector.print %17 : vector<4xi16>
  %c2 = arith.constant 2 : index
  %18 = vector.create_mask %c2 : vector<8xi1>
  %19 = vector.bitcast %18 : vector<8xi1> to vector<1xi8>
  vector.print %19 : vector<1xi8>
  %20 = vector.step : vector<3xindex>
  vector.print %20 : vector<3xindex>
  return
}

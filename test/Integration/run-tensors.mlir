// RUN: py-opt %s --run | FileCheck %s
// RUN: py-opt %s -canonicalize -cse --verify-semantics --run | FileCheck %s

// The expected lines are what mlir-runner 22 prints.
//      CHECK: 0, 1, 2, 3, 4, 5, 6, 7, 8,
// CHECK-NEXT: -1, -1, -1, -1, 0, 1, 2, -1, 1, 4, 7, -1, 6, 7, 8, -1,
// CHECK-NEXT: 0, 1, 2, 0, 1, 2, 3, 4, 5, 1, 4, 7, 6, 7, 8, 6, 7, 8,
// CHECK-NEXT: 13, 19, 25, 37, 58, 79, 61, 97, 133,
// CHECK-NEXT: 0, 3, 6, 1, 4, 7, 2, 5, 8,

func.func @show(%t: tensor<?x?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = tensor.dim %t, %c0 : tensor<?x?xf32>
  %columns = tensor.dim %t, %c1 : tensor<?x?xf32>
  scf.for %i = %c0 to %rows step %c1 {
    scf.for %j = %c0 to %columns step %c1 {
      %x = tensor.extract %t[%i, %j] : tensor<?x?xf32>
      vector.print %x : f32 punctuation <comma>
    }
  }
  vector.print punctuation <newline>
  return
}

func.func @main() {
  %c3 = arith.constant 3 : index
  %minus = arith.constant -1.0 : f32
  %a = tensor.generate %c3, %c3 {
  ^bb0(%i: index, %j: index):
    %n = affine.apply affine_map<(i, j) -> (i * 3 + j)>(%i, %j)
    %whole = arith.index_cast %n : index to i32
    %x = arith.sitofp %whole : i32 to f32
    tensor.yield %x : f32
  } : tensor<?x?xf32>
  call @show(%a) : (tensor<?x?xf32>) -> ()

  %column = tensor.extract_slice %a[0, 1] [2, 1] [2, 1] : tensor<?x?xf32> to tensor<2xf32>
  %inserted = tensor.insert_slice %column into %a[1, 0] [1, 2] [1, 2] : tensor<2xf32> into tensor<?x?xf32>
  %padded = tensor.pad %inserted low[1, 0] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %minus : f32
  } : tensor<?x?xf32> to tensor<?x?xf32>
  call @show(%padded) : (tensor<?x?xf32>) -> ()
  %joined = tensor.concat dim(1) %a, %inserted : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
  call @show(%joined) : (tensor<?x?xf32>) -> ()

  %product = linalg.matmul ins(%a, %inserted : tensor<?x?xf32>, tensor<?x?xf32>) outs(%a : tensor<?x?xf32>)
    -> tensor<?x?xf32>
  call @show(%product) : (tensor<?x?xf32>) -> ()

  // Each thread copies one row into a column.
  %turned = scf.forall (%i) in (3) shared_outs(%out = %product) -> tensor<?x?xf32> {
    %row = tensor.extract_slice %a[%i, 0] [1, 3] [1, 1] : tensor<?x?xf32> to tensor<3xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %row into %out[0, %i] [3, 1] [1, 1] : tensor<3xf32> into tensor<?x?xf32>
    }
  }
  call @show(%turned) : (tensor<?x?xf32>) -> ()
  return
}

// REQUIRES: mlir-runner
// RUN: py-opt %s -lower-to-llvm \
// RUN:   | mlir-runner -e main -entry-point-result=void -shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN:   | FileCheck %s

func.func private @printNewline()

func.func @divide(%lhs: index, %rhs: index) {
  %ceil = index.ceildivs %lhs, %rhs
  %floor = index.floordivs %lhs, %rhs
  %pair = vector.from_elements %ceil, %floor : vector<2xindex>
  %signed = arith.index_cast %pair : vector<2xindex> to vector<2xi64>
  vector.print %signed : vector<2xi64>
  return
}

func.func @arithmetic(%small: f32, %two: f32, %three: i32) {
  %expm1 = math.expm1 %small : f32
  vector.print %expm1 : f32
  %is_infinite = math.isinf %two : f32
  %is_normal = math.isnormal %two : f32
  %classes = vector.from_elements %is_infinite, %is_normal : vector<2xi1>
  vector.print %classes : vector<2xi1>
  %cube = math.ipowi %three, %three : i32
  vector.print %cube : i32
  %z = complex.create %two, %two : complex<f32>
  %square = complex.mul %z, %z : complex<f32>
  %magnitude = complex.abs %square : complex<f32>
  vector.print %magnitude : f32
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %two = arith.constant 2.0 : f32

  // CHECK: ( ( 2, 2 ), ( 2, 18 ) )
  %a = memref.alloc(%c2) : memref<?x2xf32>
  %b = memref.alloca() : memref<2x2xf32>
  linalg.fill ins(%two : f32) outs(%a : memref<?x2xf32>)
  linalg.fill ins(%two : f32) outs(%b : memref<2x2xf32>)
  %corner = memref.subview %b[1, 1] [1, 1] [1, 1] : memref<2x2xf32> to memref<f32, strided<[], offset: 3>>
  affine.for %i = 0 to 2 {
    %row = memref.subview %a[%i, 0] [1, 2] [1, 1] : memref<?x2xf32> to memref<2xf32, strided<[1], offset: ?>>
    linalg.dot ins(%row, %row : memref<2xf32, strided<[1], offset: ?>>, memref<2xf32, strided<[1], offset: ?>>)
      outs(%corner : memref<f32, strided<[], offset: 3>>)
  }
  %result = vector.transfer_read %b[%c0, %c0], %two : memref<2x2xf32>, vector<2x2xf32>
  vector.print %result : vector<2x2xf32>
  memref.dealloc %a : memref<?x2xf32>

  // CHECK-NEXT: ( -4611686018427387904, -4611686018427387904 )
  // CHECK-NEXT: ( 9223372036854775807, 9223372036854775807 )
  // CHECK-NEXT: ( -3, -4 )
  %minimum = index.constant -9223372036854775808
  %next = index.constant -9223372036854775807
  %minus_one = index.constant -1
  %minus_seven = index.constant -7
  call @divide(%minimum, %c2) : (index, index) -> ()
  call @divide(%next, %minus_one) : (index, index) -> ()
  call @divide(%minus_seven, %c2) : (index, index) -> ()

  // CHECK-NEXT: 1e-10
  // CHECK-NEXT: ( 0, 1 )
  // CHECK-NEXT: 27
  // CHECK-NEXT: 8
  %small = arith.constant 1.0e-10 : f32
  %three = arith.constant 3 : i32
  call @arithmetic(%small, %two, %three) : (f32, f32, i32) -> ()
  call @printNewline() : () -> ()
  return
}

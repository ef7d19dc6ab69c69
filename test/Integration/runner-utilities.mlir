// RUN: py-opt %s -lower-to-llvm | py-runner -entry-point-result=void | FileCheck %s
// RUN: py-opt %s --run --jit | FileCheck %s

memref.global "private" constant @grid : memref<2x3xi32> = dense<[[9, 8, 7], [6, 5, 4]]>

func.func private @printMemrefI32(memref<*xi32>)
func.func private @printMemref1dI64(memref<?xi64>) attributes {llvm.emit_c_interface}
func.func private @printMemrefShapeI32(memref<*xi32>) attributes {llvm.emit_c_interface}
func.func private @verifyMemRefI32(memref<*xi32>, memref<*xi32>) -> i64
func.func private @stdSortI64(index, memref<?xi64>) attributes {llvm.emit_c_interface}

func.func @main() {
  %grid = memref.get_global @grid : memref<2x3xi32>
  %view = memref.subview %grid[0, 1] [2, 2] [1, 1] : memref<2x3xi32> to memref<2x2xi32, strided<[3, 1], offset: 1>>
  %unranked_view = memref.cast %view : memref<2x2xi32, strided<[3, 1], offset: 1>> to memref<*xi32>
  // CHECK: Unranked Memref base@ = 0x0 rank = 2 offset = 1 sizes = [2, 2] strides = [3, 1]{{$}}
  call @printMemrefShapeI32(%unranked_view) : (memref<*xi32>) -> ()

  %copy = memref.alloc() : memref<2x2xi32>
  memref.copy %view, %copy : memref<2x2xi32, strided<[3, 1], offset: 1>> to memref<2x2xi32>
  %unranked_copy = memref.cast %copy : memref<2x2xi32> to memref<*xi32>
  // CHECK-NEXT: offset = 0 sizes = [2, 2] strides = [2, 1] data =
  // CHECK-NEXT: [8, 7],
  // CHECK-NEXT: [5, 4]
  call @printMemrefI32(%unranked_copy) : (memref<*xi32>) -> ()

  %other = memref.alloc() : memref<2x2xi32>
  %eight = arith.constant 8 : i32
  linalg.fill ins(%eight : i32) outs(%other : memref<2x2xi32>)
  %unranked_other = memref.cast %other : memref<2x2xi32> to memref<*xi32>
  %mismatches = call @verifyMemRefI32(%unranked_copy, %unranked_other) : (memref<*xi32>, memref<*xi32>) -> i64
  // CHECK-NEXT: 3
  vector.print %mismatches : i64

  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %list = memref.alloc(%c3) : memref<?xi64>
  %numbers = arith.constant dense<[3, -1, 2]> : vector<3xi64>
  vector.store %numbers, %list[%c0] : memref<?xi64>, vector<3xi64>
  call @stdSortI64(%c3, %list) : (index, memref<?xi64>) -> ()
  // CHECK-NEXT: {{^}}Memref base@
  // CHECK-NEXT: [-1, 2, 3]
  call @printMemref1dI64(%list) : (memref<?xi64>) -> ()

  %halves = arith.constant dense<[0.5, -2.0]> : vector<2xbf16>
  %squares = arith.mulf %halves, %halves : vector<2xbf16>
  // CHECK-NEXT: ( 0.25, 4 )
  vector.print %squares : vector<2xbf16>
  return
}

// RUN: not py-opt %s '-affine-super-vectorize=virtual-vector-size=4 test-fastest-varying=1,0' 2>&1 | FileCheck %s --check-prefix=PATTERN
// RUN: not py-opt %s '-affine-super-vectorize=virtual-vector-size=4,4 vectorize-reductions' 2>&1 | FileCheck %s --check-prefix=REDUCTIONS
// RUN: not py-opt %s -affine-super-vectorize=virtual-vector-size=0 2>&1 | FileCheck %s --check-prefix=SIZE
// RUN: not py-opt %s -scf-parallel-loop-tiling=parallel-loop-tile-sizes=0 2>&1 | FileCheck %s --check-prefix=TILE
// RUN: not py-opt %s -convert-affine-for-to-gpu=gpu-block-dims=4 2>&1 | FileCheck %s --check-prefix=GRID

// PATTERN: error: Fastest varying pattern specified with different size than the vector size.
// REDUCTIONS: error: Vectorizing reductions is supported only for 1-D vectors.
// SIZE: error: Vectorization factor must be greater than zero.
// TILE: error: tile size cannot be 0
// GRID: error: cannot map to more than 3 block dimensions
func.func @loop() {
  affine.for %i = 0 to 4 {
  }
  return
}

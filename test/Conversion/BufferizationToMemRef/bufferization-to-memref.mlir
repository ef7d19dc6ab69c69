// RUN: py-opt %s -convert-bufferization-to-memref | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @clones(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<?xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<*xi32>) -> (memref<?xi32>, memref<*xi32>) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = memref.dim %[[ARG0]], %[[C0]] : memref<?xi32>
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc(%[[DIM]]) : memref<?xi32>
// CHECK-NEXT:      memref.copy %[[ARG0]], %[[ALLOC]] : memref<?xi32> to memref<?xi32>
// CHECK-NEXT:      %[[C0_0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[RANK:[^ ,:]+]] = memref.rank %[[ARG1]] : memref<*xi32>
// CHECK-NEXT:      %[[ALLOCA:[^ ,:]+]] = memref.alloca(%[[RANK]]) : memref<?xindex>
// CHECK-NEXT:      %[[FOR:[^ ,:]+]] = scf.for %[[ARG2:[^ ,:]+]] = %[[C0_0]] to %[[RANK]] step %[[C1]] iter_args(%[[ARG3:[^ ,:]+]] = %[[C1]]) -> (index) {
// CHECK-NEXT:        %[[DIM_2:[^ ,:]+]] = memref.dim %[[ARG1]], %[[ARG2]] : memref<*xi32>
// CHECK-NEXT:        memref.store %[[DIM_2]], %[[ALLOCA]][%[[ARG2]]] : memref<?xindex>
// CHECK-NEXT:        %[[MULI:[^ ,:]+]] = arith.muli %[[ARG3]], %[[DIM_2]] : index
// CHECK-NEXT:        scf.yield %[[MULI]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      %[[ALLOC_1:[^ ,:]+]] = memref.alloc(%[[FOR]]) : memref<?xi32>
// CHECK-NEXT:      %[[RESHAPE:[^ ,:]+]] = memref.reshape %[[ALLOC_1]](%[[ALLOCA]]) : (memref<?xi32>, memref<?xindex>) -> memref<*xi32>
// CHECK-NEXT:      memref.copy %[[ARG1]], %[[RESHAPE]] : memref<*xi32> to memref<*xi32>
// CHECK-NEXT:      return %[[ALLOC]], %[[RESHAPE]] : memref<?xi32>, memref<*xi32>
// CHECK-NEXT:    }
func.func @clones(%m: memref<?xi32>, %u: memref<*xi32>) -> (memref<?xi32>, memref<*xi32>) {
  %ranked = bufferization.clone %m : memref<?xi32> to memref<?xi32>
  %unranked = bufferization.clone %u : memref<*xi32> to memref<*xi32>
  return %ranked, %unranked : memref<?xi32>, memref<*xi32>
}

// CHECK-LABEL:   func.func @deallocs(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<2xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<2xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i1) -> (i1, i1) {
// CHECK-NEXT:      %[[INTPTR:[^ ,:]+]] = memref.extract_aligned_pointer_as_index %[[ARG0]] : memref<2xi32> -> index
// CHECK-NEXT:      %[[INTPTR_0:[^ ,:]+]] = memref.extract_aligned_pointer_as_index %[[ARG1]] : memref<2xi32> -> index
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi ne, %[[INTPTR]], %[[INTPTR_0]] : index
// CHECK-NEXT:      %[[ANDI:[^ ,:]+]] = arith.andi %[[CMPI]], %[[ARG2]] : i1
// CHECK-NEXT:      scf.if %[[ANDI]] {
// CHECK-NEXT:        memref.dealloc %[[ARG0]] : memref<2xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      %[[TRUE:[^ ,:]+]] = arith.constant true
// CHECK-NEXT:      %[[XORI:[^ ,:]+]] = arith.xori %[[CMPI]], %[[TRUE]] : i1
// CHECK-NEXT:      %[[ANDI_1:[^ ,:]+]] = arith.andi %[[XORI]], %[[ARG2]] : i1
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc() : memref<2xindex>
// CHECK-NEXT:      %[[ALLOC_1:[^ ,:]+]] = memref.alloc() : memref<2xi1>
// CHECK-NEXT:      %[[ALLOC_2:[^ ,:]+]] = memref.alloc() : memref<1xindex>
// CHECK-NEXT:      %[[INTPTR_3:[^ ,:]+]] = memref.extract_aligned_pointer_as_index %[[ARG0]] : memref<2xi32> -> index
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      memref.store %[[INTPTR_3]], %[[ALLOC]][%[[C0]]] : memref<2xindex>
// CHECK-NEXT:      %[[INTPTR_4:[^ ,:]+]] = memref.extract_aligned_pointer_as_index %[[ARG1]] : memref<2xi32> -> index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      memref.store %[[INTPTR_4]], %[[ALLOC]][%[[C1]]] : memref<2xindex>
// CHECK-NEXT:      %[[C0_5:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      memref.store %[[ARG2]], %[[ALLOC_1]][%[[C0_5]]] : memref<2xi1>
// CHECK-NEXT:      %[[C1_6:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      memref.store %[[ANDI_1]], %[[ALLOC_1]][%[[C1_6]]] : memref<2xi1>
// CHECK-NEXT:      %[[INTPTR_7:[^ ,:]+]] = memref.extract_aligned_pointer_as_index %[[ARG1]] : memref<2xi32> -> index
// CHECK-NEXT:      %[[C0_8:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      memref.store %[[INTPTR_7]], %[[ALLOC_2]][%[[C0_8]]] : memref<1xindex>
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = memref.cast %[[ALLOC]] : memref<2xindex> to memref<?xindex>
// CHECK-NEXT:      %[[CAST_9:[^ ,:]+]] = memref.cast %[[ALLOC_1]] : memref<2xi1> to memref<?xi1>
// CHECK-NEXT:      %[[CAST_10:[^ ,:]+]] = memref.cast %[[ALLOC_2]] : memref<1xindex> to memref<?xindex>
// CHECK-NEXT:      %[[ALLOC_11:[^ ,:]+]] = memref.alloc() : memref<2xi1>
// CHECK-NEXT:      %[[ALLOC_12:[^ ,:]+]] = memref.alloc() : memref<1xi1>
// CHECK-NEXT:      %[[CAST_13:[^ ,:]+]] = memref.cast %[[ALLOC_11]] : memref<2xi1> to memref<?xi1>
// CHECK-NEXT:      %[[CAST_14:[^ ,:]+]] = memref.cast %[[ALLOC_12]] : memref<1xi1> to memref<?xi1>
// CHECK-NEXT:      call @dealloc_helper(%[[CAST]], %[[CAST_10]], %[[CAST_9]], %[[CAST_13]], %[[CAST_14]]) : (memref<?xindex>, memref<?xindex>, memref<?xi1>, memref<?xi1>, memref<?xi1>) -> ()
// CHECK-NEXT:      %[[C0_15:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = memref.load %[[ALLOC_11]][%[[C0_15]]] : memref<2xi1>
// CHECK-NEXT:      scf.if %[[LOAD]] {
// CHECK-NEXT:        memref.dealloc %[[ARG0]] : memref<2xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      %[[C1_16:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[LOAD_1:[^ ,:]+]] = memref.load %[[ALLOC_11]][%[[C1_16]]] : memref<2xi1>
// CHECK-NEXT:      scf.if %[[LOAD_1]] {
// CHECK-NEXT:        memref.dealloc %[[ARG1]] : memref<2xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      %[[C0_17:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[LOAD_2:[^ ,:]+]] = memref.load %[[ALLOC_12]][%[[C0_17]]] : memref<1xi1>
// CHECK-NEXT:      memref.dealloc %[[ALLOC]] : memref<2xindex>
// CHECK-NEXT:      memref.dealloc %[[ALLOC_2]] : memref<1xindex>
// CHECK-NEXT:      memref.dealloc %[[ALLOC_1]] : memref<2xi1>
// CHECK-NEXT:      memref.dealloc %[[ALLOC_11]] : memref<2xi1>
// CHECK-NEXT:      memref.dealloc %[[ALLOC_12]] : memref<1xi1>
// CHECK-NEXT:      return %[[ANDI_1]], %[[LOAD_2]] : i1, i1
// CHECK-NEXT:    }
// CHECK-LABEL:   func.func private @dealloc_helper(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<?xindex>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<?xindex>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: memref<?xi1>,
// CHECK-SAME:        %[[ARG3:[^ ,:]+]]: memref<?xi1>,
// CHECK-SAME:        %[[ARG4:[^ ,:]+]]: memref<?xi1>) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[TRUE:[^ ,:]+]] = arith.constant true
// CHECK-NEXT:      %[[FALSE:[^ ,:]+]] = arith.constant false
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = memref.dim %[[ARG0]], %[[C0]] : memref<?xindex>
// CHECK-NEXT:      %[[DIM_0:[^ ,:]+]] = memref.dim %[[ARG1]], %[[C0]] : memref<?xindex>
// CHECK-NEXT:      scf.for %[[ARG5:[^ ,:]+]] = %[[C0]] to %[[DIM_0]] step %[[C1]] {
// CHECK-NEXT:        memref.store %[[FALSE]], %[[ARG4]][%[[ARG5]]] : memref<?xi1>
// CHECK-NEXT:      }
// CHECK-NEXT:      scf.for %[[ARG5_1:[^ ,:]+]] = %[[C0]] to %[[DIM]] step %[[C1]] {
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = memref.load %[[ARG0]][%[[ARG5_1]]] : memref<?xindex>
// CHECK-NEXT:        %[[LOAD_1:[^ ,:]+]] = memref.load %[[ARG2]][%[[ARG5_1]]] : memref<?xi1>
// CHECK-NEXT:        %[[FOR:[^ ,:]+]] = scf.for %[[ARG6:[^ ,:]+]] = %[[C0]] to %[[DIM_0]] step %[[C1]] iter_args(%[[ARG7:[^ ,:]+]] = %[[TRUE]]) -> (i1) {
// CHECK-NEXT:          %[[LOAD_2:[^ ,:]+]] = memref.load %[[ARG1]][%[[ARG6]]] : memref<?xindex>
// CHECK-NEXT:          %[[CMPI:[^ ,:]+]] = arith.cmpi eq, %[[LOAD_2]], %[[LOAD]] : index
// CHECK-NEXT:          scf.if %[[CMPI]] {
// CHECK-NEXT:            %[[LOAD_3:[^ ,:]+]] = memref.load %[[ARG4]][%[[ARG6]]] : memref<?xi1>
// CHECK-NEXT:            %[[ORI:[^ ,:]+]] = arith.ori %[[LOAD_3]], %[[LOAD_1]] : i1
// CHECK-NEXT:            memref.store %[[ORI]], %[[ARG4]][%[[ARG6]]] : memref<?xi1>
// CHECK-NEXT:          }
// CHECK-NEXT:          %[[CMPI_1:[^ ,:]+]] = arith.cmpi ne, %[[LOAD_2]], %[[LOAD]] : index
// CHECK-NEXT:          %[[ANDI:[^ ,:]+]] = arith.andi %[[ARG7]], %[[CMPI_1]] : i1
// CHECK-NEXT:          scf.yield %[[ANDI]] : i1
// CHECK-NEXT:        }
// CHECK-NEXT:        %[[FOR_1:[^ ,:]+]] = scf.for %[[ARG6_1:[^ ,:]+]] = %[[C0]] to %[[ARG5_1]] step %[[C1]] iter_args(%[[ARG7_1:[^ ,:]+]] = %[[FOR]]) -> (i1) {
// CHECK-NEXT:          %[[LOAD_4:[^ ,:]+]] = memref.load %[[ARG0]][%[[ARG6_1]]] : memref<?xindex>
// CHECK-NEXT:          %[[CMPI_2:[^ ,:]+]] = arith.cmpi ne, %[[LOAD_4]], %[[LOAD]] : index
// CHECK-NEXT:          %[[ANDI_1:[^ ,:]+]] = arith.andi %[[ARG7_1]], %[[CMPI_2]] : i1
// CHECK-NEXT:          scf.yield %[[ANDI_1]] : i1
// CHECK-NEXT:        }
// CHECK-NEXT:        %[[ANDI_2:[^ ,:]+]] = arith.andi %[[FOR_1]], %[[LOAD_1]] : i1
// CHECK-NEXT:        memref.store %[[ANDI_2]], %[[ARG3]][%[[ARG5_1]]] : memref<?xi1>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @deallocs(%m: memref<2xi32>, %n: memref<2xi32>, %flag: i1) -> (i1, i1) {
  %one = bufferization.dealloc (%m : memref<2xi32>) if (%flag) retain (%n : memref<2xi32>)
  %two = bufferization.dealloc (%m, %n : memref<2xi32>, memref<2xi32>) if (%flag, %one) retain (%n : memref<2xi32>)
  return %one, %two : i1, i1
}

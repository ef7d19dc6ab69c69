// RUN: py-opt %s -affine-loop-fusion | FileCheck %s
// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0) -> (d0 + 1)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<(d0, d1) -> (d0 * 4 + d1)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @temporary_becomes_a_scalar(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>) {
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc() : memref<1xi32>
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG2]]] : memref<8xi32>
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[LOAD]], %[[LOAD]] : i32
// CHECK-NEXT:        affine.store %[[ADDI]], %[[ALLOC]][0] : memref<1xi32>
// CHECK-NEXT:        %[[LOAD_1:[^ ,:]+]] = affine.load %[[ALLOC]][0] : memref<1xi32>
// CHECK-NEXT:        affine.store %[[LOAD_1]], %[[ARG1]][%[[ARG2]]] : memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @temporary_becomes_a_scalar(%a: memref<8xi32>, %b: memref<8xi32>) {
  %t = memref.alloc() : memref<8xi32>
  affine.for %i = 0 to 8 {
    %v = affine.load %a[%i] : memref<8xi32>
    %w = arith.addi %v, %v : i32
    affine.store %w, %t[%i] : memref<8xi32>
  }
  affine.for %i = 0 to 8 {
    %v = affine.load %t[%i] : memref<8xi32>
    affine.store %v, %b[%i] : memref<8xi32>
  }
  return
}

// CHECK-LABEL:   func.func @shifted_consumer(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>) {
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc() : memref<1xi32>
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 0 to 7 {
// CHECK-NEXT:        %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP]](%[[ARG2]])
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[APPLY]]] : memref<8xi32>
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[LOAD]], %[[LOAD]] : i32
// CHECK-NEXT:        affine.store %[[ADDI]], %[[ALLOC]][0] : memref<1xi32>
// CHECK-NEXT:        %[[APPLY_1:[^ ,:]+]] = affine.apply #[[$MAP]](%[[ARG2]])
// CHECK-NEXT:        %[[LOAD_1:[^ ,:]+]] = affine.load %[[ALLOC]][0] : memref<1xi32>
// CHECK-NEXT:        affine.store %[[LOAD_1]], %[[ARG1]][%[[ARG2]]] : memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @shifted_consumer(%a: memref<8xi32>, %b: memref<8xi32>) {
  %t = memref.alloc() : memref<8xi32>
  affine.for %i = 0 to 8 {
    %v = affine.load %a[%i] : memref<8xi32>
    %w = arith.addi %v, %v : i32
    affine.store %w, %t[%i] : memref<8xi32>
  }
  affine.for %i = 0 to 7 {
    %v = affine.load %t[%i + 1] : memref<8xi32>
    affine.store %v, %b[%i] : memref<8xi32>
  }
  return
}

// CHECK-LABEL:   func.func @reshaped_consumer(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<2x4xi32>) {
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc() : memref<1xi32>
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 0 to 2 {
// CHECK-NEXT:        affine.for %[[ARG3:[^ ,:]+]] = 0 to 4 {
// CHECK-NEXT:          %[[APPLY:[^ ,:]+]] = affine.apply #[[$MAP1]](%[[ARG2]], %[[ARG3]])
// CHECK-NEXT:          %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[APPLY]]] : memref<8xi32>
// CHECK-NEXT:          %[[ADDI:[^ ,:]+]] = arith.addi %[[LOAD]], %[[LOAD]] : i32
// CHECK-NEXT:          affine.store %[[ADDI]], %[[ALLOC]][0] : memref<1xi32>
// CHECK-NEXT:          %[[APPLY_1:[^ ,:]+]] = affine.apply #[[$MAP1]](%[[ARG2]], %[[ARG3]])
// CHECK-NEXT:          %[[LOAD_1:[^ ,:]+]] = affine.load %[[ALLOC]][0] : memref<1xi32>
// CHECK-NEXT:          affine.store %[[LOAD_1]], %[[ARG1]][%[[ARG2]], %[[ARG3]]] : memref<2x4xi32>
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @reshaped_consumer(%a: memref<8xi32>, %b: memref<2x4xi32>) {
  %t = memref.alloc() : memref<8xi32>
  affine.for %i = 0 to 8 {
    %v = affine.load %a[%i] : memref<8xi32>
    %w = arith.addi %v, %v : i32
    affine.store %w, %t[%i] : memref<8xi32>
  }
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 4 {
      %v = affine.load %t[%i * 4 + %j] : memref<8xi32>
      affine.store %v, %b[%i, %j] : memref<2x4xi32>
    }
  }
  return
}

// CHECK-LABEL:   func.func @partly_used_producer_stays(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: memref<8xi32>) {
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc() : memref<1xi32>
// CHECK-NEXT:      affine.for %[[ARG3:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[LOAD]], %[[LOAD]] : i32
// CHECK-NEXT:        affine.store %[[ADDI]], %[[ARG1]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      affine.for %[[ARG3_1:[^ ,:]+]] = 0 to 4 {
// CHECK-NEXT:        %[[LOAD_1:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG3_1]]] : memref<8xi32>
// CHECK-NEXT:        %[[ADDI_1:[^ ,:]+]] = arith.addi %[[LOAD_1]], %[[LOAD_1]] : i32
// CHECK-NEXT:        affine.store %[[ADDI_1]], %[[ALLOC]][0] : memref<1xi32>
// CHECK-NEXT:        %[[LOAD_2:[^ ,:]+]] = affine.load %[[ALLOC]][0] : memref<1xi32>
// CHECK-NEXT:        affine.store %[[LOAD_2]], %[[ARG2]][%[[ARG3_1]]] : memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @partly_used_producer_stays(%a: memref<8xi32>, %b: memref<8xi32>, %c: memref<8xi32>) {
  affine.for %i = 0 to 8 {
    %v = affine.load %a[%i] : memref<8xi32>
    %w = arith.addi %v, %v : i32
    affine.store %w, %b[%i] : memref<8xi32>
  }
  affine.for %i = 0 to 4 {
    %v = affine.load %b[%i] : memref<8xi32>
    affine.store %v, %c[%i] : memref<8xi32>
  }
  return
}

// CHECK-LABEL:   func.func @siblings(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: memref<8xi32>) {
// CHECK-NEXT:      affine.for %[[ARG3:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[LOAD]], %[[LOAD]] : i32
// CHECK-NEXT:        affine.store %[[ADDI]], %[[ARG1]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:        %[[LOAD_1:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:        affine.store %[[LOAD_1]], %[[ARG2]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @siblings(%a: memref<8xi32>, %b: memref<8xi32>, %c: memref<8xi32>) {
  affine.for %i = 0 to 8 {
    %v = affine.load %a[%i] : memref<8xi32>
    %w = arith.addi %v, %v : i32
    affine.store %w, %b[%i] : memref<8xi32>
  }
  affine.for %i = 0 to 8 {
    %v = affine.load %a[%i] : memref<8xi32>
    affine.store %v, %c[%i] : memref<8xi32>
  }
  return
}

// CHECK-LABEL:   func.func @consumer_is_interchanged(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>) {
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG2]]] : memref<8xi32>
// CHECK-NEXT:        affine.store %[[LOAD]], %[[ARG1]][%[[ARG2]]] : memref<8xi32>
// CHECK-NEXT:        affine.for %[[ARG3:[^ ,:]+]] = 0 to 3 {
// CHECK-NEXT:          %[[LOAD_1:[^ ,:]+]] = affine.load %[[ARG1]][%[[ARG2]]] : memref<8xi32>
// CHECK-NEXT:          %[[ADDI:[^ ,:]+]] = arith.addi %[[LOAD_1]], %[[LOAD_1]] : i32
// CHECK-NEXT:          affine.store %[[ADDI]], %[[ARG1]][%[[ARG2]]] : memref<8xi32>
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @consumer_is_interchanged(%a: memref<8xi32>, %b: memref<8xi32>) {
  affine.for %i = 0 to 8 {
    %v = affine.load %a[%i] : memref<8xi32>
    affine.store %v, %b[%i] : memref<8xi32>
  }
  affine.for %i = 0 to 3 {
    affine.for %j = 0 to 8 {
      %v = affine.load %b[%j] : memref<8xi32>
      %w = arith.addi %v, %v : i32
      affine.store %w, %b[%j] : memref<8xi32>
    }
  }
  return
}

// CHECK-LABEL:   func.func @redundancy_exceeds_tolerance(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8x8xi32>) {
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc() : memref<8xi32>
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG2]]] : memref<8xi32>
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[LOAD]], %[[LOAD]] : i32
// CHECK-NEXT:        affine.store %[[ADDI]], %[[ALLOC]][%[[ARG2]]] : memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      affine.for %[[ARG2_1:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:        affine.for %[[ARG3:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:          %[[LOAD_1:[^ ,:]+]] = affine.load %[[ALLOC]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:          affine.store %[[LOAD_1]], %[[ARG1]][%[[ARG2_1]], %[[ARG3]]] : memref<8x8xi32>
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @redundancy_exceeds_tolerance(%a: memref<8xi32>, %b: memref<8x8xi32>) {
  %t = memref.alloc() : memref<8xi32>
  affine.for %i = 0 to 8 {
    %v = affine.load %a[%i] : memref<8xi32>
    %w = arith.addi %v, %v : i32
    affine.store %w, %t[%i] : memref<8xi32>
  }
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      %v = affine.load %t[%j] : memref<8xi32>
      affine.store %v, %b[%i, %j] : memref<8x8xi32>
    }
  }
  return
}

// CHECK-LABEL:   func.func @symbolic_bounds_are_not_fused(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: memref<8xi32>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      affine.for %[[ARG3:[^ ,:]+]] = 0 to %[[ARG2]] {
// CHECK-NEXT:        %[[LOAD:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:        %[[ADDI:[^ ,:]+]] = arith.addi %[[LOAD]], %[[LOAD]] : i32
// CHECK-NEXT:        affine.store %[[ADDI]], %[[ARG1]][%[[ARG3]]] : memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      affine.for %[[ARG3_1:[^ ,:]+]] = 0 to %[[ARG2]] {
// CHECK-NEXT:        %[[LOAD_1:[^ ,:]+]] = affine.load %[[ARG1]][%[[ARG3_1]]] : memref<8xi32>
// CHECK-NEXT:        affine.store %[[LOAD_1]], %[[ARG0]][%[[ARG3_1]]] : memref<8xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @symbolic_bounds_are_not_fused(%a: memref<8xi32>, %b: memref<8xi32>, %n: index) {
  affine.for %i = 0 to %n {
    %v = affine.load %a[%i] : memref<8xi32>
    %w = arith.addi %v, %v : i32
    affine.store %w, %b[%i] : memref<8xi32>
  }
  affine.for %i = 0 to %n {
    %v = affine.load %b[%i] : memref<8xi32>
    affine.store %v, %a[%i] : memref<8xi32>
  }
  return
}

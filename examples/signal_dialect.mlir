// RUN: py-opt %s --load-dialect-plugin=%S/signal_dialect.py -canonicalize -split-input-file -verify-diagnostics | FileCheck %s

// CHECK-LABEL: func.func @delays(
// CHECK-SAME:      %[[X:.*]]: tensor<8xf32>)
// CHECK-NEXT:    %[[LATE:.*]] = signal.delay %[[X]] by 5 : tensor<8xf32>
// CHECK-NEXT:    return %[[LATE]], %[[X]]
func.func @delays(%x: tensor<8xf32>) -> (tensor<8xf32>, tensor<8xf32>) {
  %0 = signal.delay %x by 2 : tensor<8xf32>
  %1 = signal.delay %0 by 3 : tensor<8xf32>
  %2 = signal.delay %x by 0 : tensor<8xf32>
  return %1, %2 : tensor<8xf32>, tensor<8xf32>
}

// -----

func.func @negative(%x: tensor<8xf32>) {
  // expected-error @+1 {{'signal.delay' op cannot look into the future}}
  %0 = signal.delay %x by -1 : tensor<8xf32>
  return
}

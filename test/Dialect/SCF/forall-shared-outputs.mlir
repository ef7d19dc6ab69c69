// RUN: py-opt %s -scf-forall-to-for -verify-diagnostics
// RUN: py-opt %s -scf-forall-to-parallel -verify-diagnostics

func.func @on_tensors(%source: tensor<1xi8>, %init: tensor<3xi8>) -> tensor<3xi8> {
  // expected-error @+1 {{has shared outputs, so it must be bufferized before it is converted}}
  %r = scf.forall (%i) in (3) shared_outs(%out = %init) -> tensor<3xi8> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %source into %out[%i] [1] [1] : tensor<1xi8> into tensor<3xi8>
    }
  }
  return %r : tensor<3xi8>
}

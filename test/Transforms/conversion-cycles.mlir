// RUN: py-opt %s -allow-unregistered-dialect -lower-affine | FileCheck %s

// A conversion does not fold an op that depends on a use-def cycle, where folding would not terminate.
// CHECK-LABEL: module @cycles
//       CHECK:   %[[CAST:.*]] = {{.*}}unrealized_conversion_cast %[[CAST]]
//       CHECK:   vector.extract
module @cycles {
  %cast = builtin.unrealized_conversion_cast %cast : f32 to f32
  %vector = vector.insert %cast, %vector[0] : f32 into vector<2xf32>
  %element = vector.extract %vector[1] : f32 from vector<2xf32>
  "sink.value"(%element) : (f32) -> ()
}

// CHECK-LABEL: module @acyclic
//   CHECK-NOT:   unrealized_conversion_cast
module @acyclic {
  %source = "source.value"() : () -> f32
  %cast = builtin.unrealized_conversion_cast %source : f32 to f32
  "sink.value"(%cast) : (f32) -> ()
}

// RUN: py-opt %s | FileCheck %s

// The spelled-out inverse of a map with a whole dimension after a blocked one.
// CHECK: map = (d0, d1) -> (d0 floordiv 2 : dense, d1 : compressed, d0 mod 2 : dense)
#rows = #sparse_tensor.encoding<{
  map = {a, b, c} (i = a * 2 + c, j = b) -> (a = i floordiv 2 : dense, b = j : compressed, c = i mod 2 : dense)
}>
!space = !sparse_tensor.iter_space<#rows, lvls = 0>

func.func @loop_attributes(%s: !space) {
  // CHECK: } {first}
  sparse_tensor.iterate %i in %s : !space {
  } {first}
  // CHECK: } {second}
  sparse_tensor.coiterate (%s) : (!space)
  case %i {
  } {second}
  return
}

// However many levels the type claims, a list of coordinates has at most 64 places.
// CHECK-LABEL: func @endless_space
// CHECK: at(%{{[a-z0-9]+}}{{(, _){63}[)]}} :
#one = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
func.func @endless_space(%s: !sparse_tensor.iter_space<#one, lvls = 0 to 4000000000>) {
  sparse_tensor.iterate %entry in %s at(%i) : !sparse_tensor.iter_space<#one, lvls = 0 to 4000000000> {
  }
  return
}

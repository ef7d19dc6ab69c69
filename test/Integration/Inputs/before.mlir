memref.global "private" @count : memref<i32> = dense<0>
func.func private @log(i32)

func.func @result(%x: i8) -> i8 {
  %two = arith.constant 2 : i8
  %0 = arith.divsi %x, %two : i8
  return %0 : i8
}

func.func @edge(%x: f32, %y: f32) -> f32 {
  %0 = arith.maximumf %x, %y : f32
  return %0 : f32
}

func.func @memory(%m: memref<?xf32>, %x: f32) {
  linalg.fill ins(%x : f32) outs(%m : memref<?xf32>)
  return
}

func.func @global(%x: i32) {
  %m = memref.get_global @count : memref<i32>
  memref.store %x, %m[] : memref<i32>
  return
}

func.func @printed(%x: i32) {
  vector.print %x : i32
  return
}

func.func @external(%x: i32) {
  call @log(%x) : (i32) -> ()
  return
}

func.func @initialised(%a: tensor<?xf32>, %b: tensor<?xf32>) -> tensor<f32> {
  %zero = arith.constant dense<0.0> : tensor<f32>
  %0 = linalg.dot ins(%a, %b : tensor<?xf32>, tensor<?xf32>) outs(%zero : tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

func.func @guarded(%x: i32) -> i32 {
  %one = arith.constant 1 : i32
  %safe = arith.maxui %x, %one : i32
  %0 = arith.divui %x, %safe : i32
  return %0 : i32
}

func.func @window(%in: tensor<?xf32>, %taps: tensor<?xf32>, %out: tensor<?xf32>) -> tensor<?xf32> {
  %0 = linalg.conv_1d ins(%in, %taps : tensor<?xf32>, tensor<?xf32>) outs(%out : tensor<?xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

func.func @gone(%x: i32) -> i32 {
  return %x : i32
}

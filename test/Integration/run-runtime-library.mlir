// RUN: py-opt %s --run | FileCheck %s --match-full-lines

func.func private @printU64(i64)
func.func private @printNewline()
func.func private @printMemrefI8(tensor<*xi8>)

func.func @main() {
  // CHECK: 18446744073709551611
  %minus_five = arith.constant -5 : i64
  call @printU64(%minus_five) : (i64) -> ()
  call @printNewline() : () -> ()

  // CHECK: [o, k]
  %bytes = arith.constant dense<[111, 107]> : tensor<2xi8>
  %unranked = tensor.cast %bytes : tensor<2xi8> to tensor<*xi8>
  call @printMemrefI8(%unranked) : (tensor<*xi8>) -> ()

  // CHECK: 4294967294 FFFFFFFE fe -2 fffffffffffffffb z 0172
  %minus_two = arith.constant -2 : i32
  %z = arith.constant 122 : i32
  gpu.printf "%u %X %hhx %d %lx %c %#o\n", %minus_two, %minus_two, %minus_two, %minus_two, %minus_five, %z, %z
    : i32, i32, i32, i32, i64, i32, i32

  // The product 4097 * 4097 is not rounded before the addition.
  // CHECK: ( 1 )
  %factor = arith.constant 4097.0 : f32
  %factors = vector.broadcast %factor : f32 to vector<1xf32>
  %addend = arith.constant dense<-16785408.0> : vector<1xf32>
  %fused = vector.outerproduct %factors, %factor, %addend : vector<1xf32>, f32
  vector.print %fused : vector<1xf32>

  // An overflow keeps the sign of each part.
  // CHECK: -inf
  // CHECK-NEXT: -inf
  %exponent = complex.constant [800.0, 4.0] : complex<f64>
  %power = complex.exp %exponent : complex<f64>
  %real = complex.re %power : complex<f64>
  %imaginary = complex.im %power : complex<f64>
  vector.print %real : f64
  vector.print %imaginary : f64

  // A product does not recover an infinity from NaN parts.
  // CHECK-NEXT: {{-?}}nan
  %one = complex.constant [1.0, 0.0] : complex<f64>
  %product = complex.mul %power, %one : complex<f64>
  %product_real = complex.re %product : complex<f64>
  vector.print %product_real : f64
  return
}

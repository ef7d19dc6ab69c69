// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -verify-diagnostics

// expected-error @+1 {{unexpected position bitwidth: 12}}
#bad = #sparse_tensor.encoding<{map = (i) -> (i : compressed), posWidth = 12}>

// -----

// expected-error @+1 {{unexpected coordinate bitwidth: 128}}
#bad = #sparse_tensor.encoding<{map = (i) -> (i : compressed), crdWidth = 128}>

// -----

// expected-error @+1 {{unexpected key: width}}
#bad = #sparse_tensor.encoding<{map = (i) -> (i : compressed), width = 8}>

// -----

// expected-error @+1 {{expected an integral position bitwidth}}
#bad = #sparse_tensor.encoding<{map = (i) -> (i : compressed), posWidth = "8"}>

// -----

// expected-error @+1 {{expected an integral index bitwidth}}
#bad = #sparse_tensor.encoding<{map = (i) -> (i : compressed), crdWidth = 8.0}>

// -----

// expected-error @+1 {{expected a numeric value for explicitVal}}
#bad = #sparse_tensor.encoding<{map = (i) -> (i : compressed), explicitVal = "one"}>

// -----

// expected-error @+1 {{expected a numeric value for implicitVal}}
#bad = #sparse_tensor.encoding<{map = (i) -> (i : compressed), implicitVal = unit}>

// -----

// expected-error @+1 {{use of undeclared identifier}}
#bad = #sparse_tensor.encoding<{map = (i) -> (j : dense)}>

// -----

// expected-error @+1 {{redefinition of identifier 'i'}}
#bad = #sparse_tensor.encoding<{map = (i, i) -> (i : dense)}>

// -----

// expected-error @+1 {{expected bare identifier}}
#bad = #sparse_tensor.encoding<{map = (1) -> (i : dense)}>

// -----

// expected-error @+1 {{unknown level format: packed}}
#bad = #sparse_tensor.encoding<{map = (i) -> (i : packed)}>

// -----

// expected-error @+1 {{expected valid level format (e.g. dense, compressed or singleton)}}
#bad = #sparse_tensor.encoding<{map = (i) -> (i : 1)}>

// -----

// expected-error @+1 {{invalid level type: level format doesn't support the properties}}
#bad = #sparse_tensor.encoding<{map = (i) -> (i : dense(nonunique))}>

// -----

// expected-error @+1 {{unknown level property: sorted}}
#bad = #sparse_tensor.encoding<{map = (i) -> (i : compressed(sorted))}>

// -----

// expected-error @+1 {{expected valid level property (e.g. nonordered, nonunique or high)}}
#bad = #sparse_tensor.encoding<{map = (i) -> (i : compressed(1))}>

// -----

// expected-error @+1 {{Level-rank mismatch between forward-declarations and specifiers. Declared 2 level-variables; but got 1 level-specifiers.}}
#bad = #sparse_tensor.encoding<{map = {a, b} (i) -> (a = i : dense)}>

// -----

// expected-error @+1 {{Level-variable ordering mismatch. The variable 'b' was forward-declared as the 1st level; but is bound by the 0th specification.}}
#bad = #sparse_tensor.encoding<{map = {a, b} (i, j) -> (b = i : dense, a = j : dense)}>

// -----

// expected-error @+1 {{use of undeclared identifier 'b'}}
#bad = #sparse_tensor.encoding<{map = {a} (i) -> (b = i : dense)}>

// -----

// expected-error @+1 {{expected lvlToDim to be an inverse of dimToLvl}}
#bad = #sparse_tensor.encoding<{map = {a, b} (i = a, j = a + b) -> (a = i : dense, b = j : dense)}>

// -----

// expected-error @+1 {{expected SparseTensorDimSliceAttr}}
#bad = #sparse_tensor.encoding<{map = (i : 4) -> (i : dense)}>

// -----

// expected-error @+1 {{expect positive value or ? for slice offset/size/stride}}
#bad = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(-1, 2, 1)>) -> (i : dense)}>

// -----

// expected-error @+1 {{expect positive value or ? for slice size}}
#bad = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(0, 0, 1)>) -> (i : dense)}>

// -----

// expected-error @+1 {{expect positive value or ? for slice stride}}
#bad = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(0, 2, 0)>) -> (i : dense)}>

// -----

// expected-error @+1 {{dimSlices expected dimension-rank to match level-rank: 1 != 2}}
#bad = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(0, 4, 1)>) -> (i floordiv 2 : dense, i mod 2 : dense)}>

// -----

// expected-error @+1 {{expected compressed or loose_compressed level before singleton level}}
#bad = #sparse_tensor.encoding<{map = (i) -> (i : singleton)}>

// -----

// expected-error @+1 {{expected compressed or loose_compressed level before singleton level}}
#bad = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : singleton)}>

// -----

// expected-error @+1 {{expected all singleton lvlTypes stored in the same memory layout (SoA vs AoS).}}
#bad = #sparse_tensor.encoding<{map = (i, j, k) -> (i : compressed, j : singleton(soa), k : singleton)}>

// -----

// expected-error @+1 {{Batch lvlType can only be leading levels.}}
#bad = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : batch)}>

// -----

// expected-error @+1 {{SoA is only applicable to singleton lvlTypes.}}
#bad = #sparse_tensor.encoding<{map = (i) -> (i : compressed(soa))}>

// -----

// expected-error @+1 {{expected exactly 2 structured sizes}}
#bad = #sparse_tensor.encoding<{map = (i) -> (i : structured[2])}>

// -----

// expected-error @+1 {{expected n <= m in n_out_of_m}}
#bad = #sparse_tensor.encoding<{map = (i) -> (i : structured[4, 2])}>

// -----

// expected-error @+1 {{expected valid integer for structured size}}
#bad = #sparse_tensor.encoding<{map = (i) -> (i : structured[n, 2])}>

// -----

// expected-error @+1 {{expected structured size to be >= 0}}
#bad = #sparse_tensor.encoding<{map = (i) -> (i : structured[-1, 2])}>

// -----

// expected-error @+1 {{expected n_out_of_m to be the last level type}}
#bad = #sparse_tensor.encoding<{map = (i, j) -> (i : structured[2, 4], j : dense)}>

// -----

// expected-error @+1 {{expected all dense lvlTypes before a n_out_of_m level}}
#bad = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed, j : structured[2, 4])}>

// -----

// expected-error @+1 {{expected 1xm block structure for n_out_of_m level}}
#bad = #sparse_tensor.encoding<{map = (i) -> (i : dense, i mod 4 : structured[2, 4])}>

// -----

// expected-error @+1 {{expected only one blocked level with the same coefficients}}
#bad = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 4 : dense, i mod 2 : dense, j mod 4 : structured[2, 4])}>

// -----

// expected-error @+1 {{expected coeffiencts of Affine expressions to be equal to m of n_out_of_m level}}
#bad = #sparse_tensor.encoding<{map = (i) -> (i floordiv 8 : dense, i mod 8 : structured[2, 4])}>

// -----

// expected-error @+1 {{failed to infer lvlToDim from dimToLvl}}
#bad = #sparse_tensor.encoding<{map = (i, j) -> (i : dense)}>

// -----

// expected-error @+1 {{failed to infer lvlToDim from dimToLvl}}
#bad = #sparse_tensor.encoding<{map = (i) -> (i floordiv 2 : dense, i mod 3 : dense)}>

// -----

// expected-error @+1 {{failed to infer lvlToDim from dimToLvl}}
#bad = #sparse_tensor.encoding<{map = (i, j) -> (i + j : dense, j : dense)}>

// -----

// expected-error @+1 {{unexpected dimToLvl mapping from 2 to 1}}
#bad = #sparse_tensor.encoding<{map = [s](i, j) -> (i * s : dense)}>

// -----

// expected-error @+1 {{expected a non-empty array for lvlTypes}}
#bad = #sparse_tensor.encoding<{}>

// -----

#vector = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
// expected-error @+1 {{expected non-scalar sparse tensor}}
func.func private @f(tensor<f32, #vector>)

// -----

#vector = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
// expected-error @+1 {{dimension-rank mismatch between encoding and tensor shape: 1 != 2}}
func.func private @f(tensor<2x2xf32, #vector>)

// -----

// expected-error @+1 {{explicit value type mismatch between encoding and tensor element type: 'i32' != 'f32'}}
func.func private @f(tensor<2xf32, #sparse_tensor.encoding<{map = (i) -> (i : compressed), explicitVal = 1 : i32}>>)

// -----

// expected-error @+1 {{implicit value type mismatch between encoding and tensor element type: 'i32' != 'f32'}}
func.func private @f(tensor<2xf32, #sparse_tensor.encoding<{map = (i) -> (i : compressed), implicitVal = 0 : i32}>>)

// -----

// expected-error @+1 {{implicit value must be zero}}
func.func private @f(tensor<2xi32, #sparse_tensor.encoding<{map = (i) -> (i : compressed), implicitVal = 1 : i32}>>)

// -----

// expected-error @+1 {{implicit value must be zero}}
func.func private @f(tensor<2xcomplex<f32>, #sparse_tensor.encoding<{map = (i) -> (i : compressed), implicitVal = #complex.number<:f32 0.0, 1.0>}>>)

// -----

#vector = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
// expected-error @+1 {{expect larger level upper bound than lower bound}}
func.func private @f(!sparse_tensor.iterator<#vector, lvls = 1 to 1>)

// -----

// expected-error @below {{expected bare identifier}}
#bad = #sparse_tensor.encoding<{map = {l} (i = l) -> (1 = i : dense)}>

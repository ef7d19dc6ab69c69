// Each error of the type reader.
// RUN: py-opt %s -split-input-file -verify-diagnostics -allow-unregistered-dialect

func.func private @f(i16777215)

// -----

// expected-error @below {{integer bitwidth is limited to 16777215 bits}}
func.func private @f(i16777216)

// -----

// expected-error @below {{invalid integer width}}
func.func private @f(i99999999999)

// -----

// expected-error @below {{expected non-function type}}
func.func private @f(word)

// -----

// expected-error @below {{expected '->' in function type}}
func.func private @f((i1) i2)

// -----

// expected-error @below {{expected '<' in tensor type}}
func.func private @f(tensor)

// -----

// expected-error @below {{expected 'x' in dimension list}}
func.func private @f(tensor<4>)

// -----

// expected-error @below {{expected '>' in tensor type}}
func.func private @f(tensor<4xf32 4>)

// -----

// expected-error @below {{invalid dimension}}
func.func private @f(tensor<99999999999999999999xf32>)

// -----

// expected-error @below {{invalid tensor element type}}
func.func private @f(tensor<2xtensor<1xi1>>)

// -----

// expected-error @below {{cannot apply encoding to unranked tensor}}
func.func private @f(tensor<*xf32, 1>)

// -----

// expected-error @below {{expected non-function type}}
func.func private @f(tensor<-1xf32>)

// -----

// expected-error @below {{invalid memref element type}}
func.func private @f(memref<2xtensor<1xi1>>)

// -----

// expected-error @below {{expected ',' or '>' in memref type}}
func.func private @f(memref<2xf32 1>)

// -----

// expected-error @below {{expected ',' or '>'}}
func.func private @f(memref<2xf32, 1 2>)

// -----

// expected-error @below {{multiple memory spaces specified in memref type}}
func.func private @f(memref<2xf32, 1, 2>)

// -----

// expected-error @below {{cannot have affine map for unranked memref type}}
func.func private @f(memref<*xf32, strided<[]>>)

// -----

// expected-error @below {{expected memory space to be last in memref type}}
func.func private @f(memref<2xf32, 1, strided<[1]>>)

// -----

// expected-error @below {{unsupported memory space Attribute}}
func.func private @f(memref<2xf32, 1.5>)

// -----

// expected-error @below {{memref layout mismatch between rank and affine map: 1 != 2}}
func.func private @f(memref<2xf32, affine_map<(i, j) -> (j)>>)

// -----

// expected-error @below {{expected the number of strides to match the rank}}
func.func private @f(memref<2xf32, strided<[1, 1]>>)

// -----

// expected-error @below {{vector types must have positive constant sizes but got 0}}
func.func private @f(vector<0xf32>)

// -----

// expected-error @below {{expected non-function type}}
func.func private @f(vector<?xf32>)

// -----

// expected-error @below {{missing ']' closing scalable dimension}}
func.func private @f(vector<[2xf32>)

// -----

// expected-error @below {{invalid dimension}}
func.func private @f(vector<[?]xf32>)

// -----

// expected-error @below {{failed to verify 'elementType': VectorElementTypeInterface instance}}
func.func private @f(vector<2xvector<2xf32>>)

// -----

// expected-error @below {{invalid element type for complex}}
func.func private @f(complex<index>)

// -----

// expected-error @below {{expected '>' in tuple type}}
func.func private @f(tuple<i1)

// -----

// expected-error @below {{undefined symbol alias id 'missing'}}
func.func private @f(!missing)

// -----

// expected-error @below {{dialect 'arith' provides no type parsing hook}}
func.func private @f(!arith.thing)

// -----

!a = i1
// expected-error @below {{redefinition of type alias id 'a'}}
!a = i2

// -----

// expected-error @below {{type names with a '.' are reserved for dialect-defined names}}
!a.b = i1

// -----

// expected-error @below {{expected '=' in type alias definition}}
!a i1

// -----

// expected-error @below {{expected list element}}
func.func private @f(memref<2xf32,>)

// -----

// expected-error @below {{expected attribute value}}
func.func private @f(memref<2xf32, 1,>)

// -----

// expected-error @below {{expected '"' in string literal}}
func.func private @f(!my.text<1, "one line
and the next">)

// RUN: py-opt %s -split-input-file -allow-unregistered-dialect -verify-diagnostics

// expected-error @below {{expected '(' in dimensional identifier list}}
#bad = affine_map<i -> (i)>

// -----

// expected-error @below {{expected bare identifier}}
#bad = affine_map<(i, 2) -> (i)>

// -----

// expected-error @below {{redefinition of identifier 'i'}}
#bad = affine_map<(i)[i] -> (i)>

// -----

// expected-error @below {{expected ']' in symbol list}}
#bad = affine_map<(i)[n -> (i)>

// -----

// expected-error @below {{expected '->' or ':'}}
#bad = affine_map<(i) (i)>

// -----

// expected-error @below {{expected '(' in affine map range}}
#bad = affine_map<(i) -> i>

// -----

// expected-error @below {{expected ')' in affine map range}}
#bad = affine_map<(i) -> (i i)>

// -----

// expected-error @below {{use of undeclared identifier}}
#bad = affine_map<(i) -> (j)>

// -----

// expected-error @below {{missing right operand of binary operator}}
#bad = affine_map<(i) -> (i + )>

// -----

// expected-error @below {{missing left operand of binary operator}}
#bad = affine_map<(i) -> (* i)>

// -----

// expected-error @below {{expected affine expression}}
#bad = affine_map<(i) -> (i, )>

// -----

// expected-error @below {{expected affine expression}}
// expected-error @below {{missing operand of negation}}
#bad = affine_map<(i) -> (-)>

// -----

// expected-error @below {{no expression inside parentheses}}
#bad = affine_map<(i) -> (())>

// -----

// expected-error @below {{expected ')'}}
#bad = affine_map<(i) -> ((i i))>

// -----

// expected-error @below {{non-affine expression: at least one of the multiply operands has to be either a constant or symbolic}}
#bad = affine_map<(i) -> (i * i)>

// -----

// expected-error @below {{non-affine expression: right operand of floordiv has to be either a constant or symbolic}}
#bad = affine_map<(i) -> (4 floordiv i)>

// -----

// expected-error @below {{non-affine expression: right operand of ceildiv has to be either a constant or symbolic}}
#bad = affine_map<(i) -> (4 ceildiv i)>

// -----

// expected-error @below {{non-affine expression: right operand of mod has to be either a constant or symbolic}}
#bad = affine_map<(i) -> (4 mod i)>

// -----

// expected-error @below {{unexpected ssa identifier}}
#bad = affine_map<(i) -> (%i)>

// -----

// expected-error @below {{constant too large for index}}
#bad = affine_map<() -> (9223372036854775808)>

// -----

// expected-error @below {{expected AffineMap, but got IntegerSet}}
#bad = affine_map<(i) : (i >= 0)>

// -----

// expected-error @below {{expected IntegerSet, but got AffineMap}}
#bad = affine_set<(i) -> (i)>

// -----

// expected-error @below {{expected '== affine-expr' or '>= affine-expr' at end of affine constraint}}
#bad = affine_set<(i) : (i > 0)>

// -----

// expected-error @below {{expected '(' in integer set constraint list}}
#bad = affine_set<(i) : i >= 0>

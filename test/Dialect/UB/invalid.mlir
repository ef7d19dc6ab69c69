// RUN: py-opt %s -split-input-file -verify-diagnostics

// expected-error @below {{custom op 'ub.poison' invalid kind of attribute specified}}
%0 = ub.poison <1> : i32

// -----

// expected-error @below {{'ub.poison' op attribute 'value' failed to satisfy constraint: PoisonAttrInterface instance}}
%0 = "ub.poison"() {value = 1} : () -> i32

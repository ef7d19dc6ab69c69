// RUN: py-opt %s -split-input-file -verify-diagnostics

func.func @last_dimension(%v: vector<2x4xf32>, %acc: vector<2xf32>) {
  %0 = vector.multi_reduction <add>, %v, %acc [1] : vector<2x4xf32> to vector<2xf32>
  return
}

// -----

func.func @past_the_rank(%v: vector<2x4xf32>, %acc: vector<2xf32>) {
  // expected-error @below {{reduction dimension 2 is out of range for a vector of rank 2}}
  %0 = vector.multi_reduction <add>, %v, %acc [1, 2] : vector<2x4xf32> to vector<2xf32>
  return
}

// -----

func.func @negative(%v: vector<2x4xf32>, %acc: vector<2xf32>) {
  // expected-error @below {{reduction dimension -1 is out of range for a vector of rank 2}}
  %0 = vector.multi_reduction <add>, %v, %acc [-1, 1] : vector<2x4xf32> to vector<2xf32>
  return
}

// -----

func.func @repeated(%v: vector<2x4xf32>, %acc: vector<2xf32>) {
  // expected-error @below {{reduction dimension 1 is repeated}}
  %0 = vector.multi_reduction <add>, %v, %acc [1, 1] : vector<2x4xf32> to vector<2xf32>
  return
}

// RUN: py-opt %s -split-input-file -verify-diagnostics

func.func @f() {
  // expected-error @below {{array attr must have length 1 for 0-D vectors}}
  %0 = vector.constant_mask [] : vector<i1>
  return
}

// -----

func.func @f() {
  // expected-error @below {{mask dim size must be either 0 or 1 for 0-D vectors}}
  %0 = vector.constant_mask [2] : vector<i1>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'vector.constant_mask' op must specify array attr of size equal vector result rank}}
  %0 = vector.constant_mask [1] : vector<2x4xi1>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'vector.constant_mask' op array attr of size out of bounds of vector result dimension size}}
  %0 = vector.constant_mask [5] : vector<4xi1>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'vector.constant_mask' op only supports 'none set' or 'all set' scalable dimensions}}
  %0 = vector.constant_mask [2] : vector<[4]xi1>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'vector.constant_mask' op expected all mask dim sizes to be zeros, as a result of conjunction with zero mask dim}}
  %0 = vector.constant_mask [0, 1] : vector<2x4xi1>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'vector.create_mask' op must specify exactly one operand for 0-D create_mask}}
  %0 = vector.create_mask : vector<i1>
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{'vector.create_mask' op must specify an operand for each result vector dimension}}
  %0 = vector.create_mask %i : vector<2x4xi1>
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{'vector.create_mask' op result #0 must be vector of 1-bit signless integer values, but got 'vector<4xf32>'}}
  %0 = vector.create_mask %i : vector<4xf32>
  return
}

// -----

func.func @f(%m4: vector<4xi1>, %v4: vector<4xf32>) {
  // expected-error @below {{custom op 'vector.mask' expects a result if passthru operand is provided}}
  vector.mask %m4, %v4 { } : vector<4xi1>
  return
}

// -----

func.func @f(%m4: vector<4xi1>) {
  // expected-error @below {{'vector.mask' op expects only one operation to mask}}
  vector.mask %m4 { vector.print
    vector.print } : vector<4xi1>
  return
}

// -----

func.func @f(%m4: vector<4xi1>) {
  // expected-error @below {{'vector.mask' op expects a terminator within the mask region}}
  "vector.mask"(%m4) ({ vector.print }) : (vector<4xi1>) -> ()
  return
}

// -----

func.func @f(%m4: vector<4xi1>) {
  // expected-error @below {{'vector.mask' op expects number of results to match mask region yielded values}}
  %0 = vector.mask %m4 { vector.yield } : vector<4xi1> -> vector<4xf32>
  return
}

// -----

func.func @f(%m4: vector<4xi1>, %v4: vector<4xf32>) {
  // expected-error @below {{'vector.mask' op expects a MaskableOpInterface within the mask region}}
  %0 = vector.mask %m4 { arith.addf %v4, %v4 : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return
}

// -----

func.func @f(%m4: vector<4xi1>, %v4: vector<4xf32>) {
  // expected-error @below {{'vector.mask' op expects number of results to match maskable operation number of results}}
  vector.mask %m4 { %1 = vector.reduction <add>, %v4 : vector<4xf32> into f32
    vector.yield } : vector<4xi1>
  return
}

// -----

func.func @f(%m4: vector<4xi1>, %v4: vector<4xf32>, %x: f32) {
  // expected-error @below {{'vector.mask' op expects all the results from the MaskableOpInterface to match all the values returned by the terminator}}
  %0 = vector.mask %m4 { %1 = vector.reduction <add>, %v4 : vector<4xf32> into f32
    vector.yield %x : f32 } : vector<4xi1> -> f32
  return
}

// -----

func.func @f(%m4: vector<4xi1>, %v4: vector<4xf32>) {
  // expected-error @below {{'vector.mask' op expects result type to match maskable operation result type}}
  %0 = vector.mask %m4 { vector.reduction <add>, %v4 : vector<4xf32> into f32 } : vector<4xi1> -> i32
  return
}

// -----

func.func @f(%m2: vector<2xi1>, %v4: vector<4xf32>) {
  // expected-error @below {{'vector.mask' op expects a 'vector<4xi1>' mask for the maskable operation}}
  %0 = vector.mask %m2 { vector.reduction <add>, %v4 : vector<4xf32> into f32 } : vector<2xi1> -> f32
  return
}

// -----

func.func @f(%m4: vector<4xi1>, %x: f32, %v4: vector<4xf32>) {
  // expected-error @below {{'vector.mask' op doesn't expect a passthru argument for this maskable operation}}
  %0 = vector.mask %m4, %x { vector.reduction <add>, %v4 : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return
}

// -----

func.func @f(%m4: vector<4xi1>, %v4: vector<4xf32>, %td: tensor<?xf32>, %i: index, %n4: vector<4xi32>) {
  // expected-error @below {{'vector.mask' op doesn't expect a passthru argument for this maskable operation}}
  %0 = vector.mask %m4, %v4 { vector.gather %td[%i] [%n4], %m4, %v4 : tensor<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return
}

// -----

func.func @f(%m4: vector<4xi1>, %x: f32, %bd: memref<?xf32>, %i: index) {
  // expected-error @below {{'vector.mask' op expects passthru type to match result type}}
  %0 = "vector.mask"(%m4, %x) ({ %1 = vector.transfer_read %bd[%i], %x : memref<?xf32>, vector<4xf32>
    vector.yield %1 : vector<4xf32> }) : (vector<4xi1>, f32) -> vector<4xf32>
  return
}

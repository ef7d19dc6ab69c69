// REQUIRES: mlir-opt
// RUN: mlir-opt %s -emit-bytecode | not py-opt -allow-unregistered-dialect 2>&1 | FileCheck %s --check-prefix=PROPERTIES
// RUN: mlir-opt %s -emit-bytecode -emit-bytecode-version=4 | py-opt -allow-unregistered-dialect | FileCheck %s
// RUN: mlir-opt %s -mlir-print-op-generic | py-opt -allow-unregistered-dialect -emit-bytecode | mlir-opt -mlir-print-op-generic | FileCheck %s

// PROPERTIES: error: at byte offset {{[0-9]+}}: the properties of 'shape.const_size' have a binary encoding of dialect 'shape' that py-opt does not support
// CHECK: "shape.const_size"() {{.*}}value = 3 : index{{.*}} -> !shape.size
%0 = shape.const_size 3

// RUN: py-opt %s | FileCheck %s
// RUN: py-opt %s -mlir-print-op-generic | py-opt | FileCheck %s
// CHECK:       module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32, i64 = dense<64> : vector<2xi64>, !llvm.ptr = dense<32> : vector<3xi64>, "dlti.endianness" = "little", "dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<32, function_dependent = true>>, dlti.map = #dlti.map<i8 = #dlti.map<"nested" = 1 : i64>>, dlti.target_system_spec = #dlti.target_system_spec<"CPU" = #dlti.target_device_spec<"cache" = 4096 : i32>>} {
// CHECK-NEXT:    module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "little", f32 = dense<32> : vector<1xi64>>} {
// CHECK-NEXT:    }
// CHECK-NEXT:    module attributes {dlti.dl_spec = #dlti.dl_spec<>} {
// CHECK-NEXT:    }
// CHECK-NEXT:  }
module attributes {
  dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<index, 32 : i32>, i64 = dense<64> : vector<2xi64>, !llvm.ptr = dense<32> : vector<3xi64>, "dlti.endianness" = "little", "dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<32, function_dependent = true>>,
  dlti.map = #dlti.map<i8 = #dlti.map<"nested" = 1>>,
  dlti.target_system_spec = #dlti.target_system_spec<"CPU" = #dlti.target_device_spec<"cache" = 4096 : i32>>
} {
  module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "little", f32 = dense<32> : vector<1xi64>>} {}
  module attributes {dlti.dl_spec = #dlti.dl_spec<>} {}
}

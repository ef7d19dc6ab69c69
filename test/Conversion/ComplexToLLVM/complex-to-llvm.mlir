// RUN: py-opt %s -convert-complex-to-llvm | FileCheck %s
// CHECK:       module {
// CHECK-LABEL:   func.func @f(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: complex<f64>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: complex<f64>,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: f64) {
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG1]] : complex<f64> to !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST_1:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG0]] : complex<f64> to !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[EXTRACTVALUE:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][0] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[EXTRACTVALUE_1:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][1] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[EXTRACTVALUE_2:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST]][0] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[EXTRACTVALUE_3:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST]][1] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[POISON:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[FADD:[^ ,:]+]] = llvm.fadd %[[EXTRACTVALUE]], %[[EXTRACTVALUE_2]] {fastmathFlags = #llvm.fastmath<contract>} : f64
// CHECK-NEXT:      %[[FADD_1:[^ ,:]+]] = llvm.fadd %[[EXTRACTVALUE_1]], %[[EXTRACTVALUE_3]] {fastmathFlags = #llvm.fastmath<contract>} : f64
// CHECK-NEXT:      %[[INSERTVALUE:[^ ,:]+]] = llvm.insertvalue %[[FADD]], %[[POISON]][0] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[INSERTVALUE_1:[^ ,:]+]] = llvm.insertvalue %[[FADD_1]], %[[INSERTVALUE]][1] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[EXTRACTVALUE_4:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][0] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[EXTRACTVALUE_5:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][1] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[EXTRACTVALUE_6:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST]][0] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[EXTRACTVALUE_7:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST]][1] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[POISON_1:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[FSUB:[^ ,:]+]] = llvm.fsub %[[EXTRACTVALUE_4]], %[[EXTRACTVALUE_6]] {fastmathFlags = #llvm.fastmath<contract>} : f64
// CHECK-NEXT:      %[[FSUB_1:[^ ,:]+]] = llvm.fsub %[[EXTRACTVALUE_5]], %[[EXTRACTVALUE_7]] {fastmathFlags = #llvm.fastmath<contract>} : f64
// CHECK-NEXT:      %[[INSERTVALUE_2:[^ ,:]+]] = llvm.insertvalue %[[FSUB]], %[[POISON_1]][0] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[INSERTVALUE_3:[^ ,:]+]] = llvm.insertvalue %[[FSUB_1]], %[[INSERTVALUE_2]][1] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[EXTRACTVALUE_8:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][0] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[EXTRACTVALUE_9:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][1] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[EXTRACTVALUE_10:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST]][0] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[EXTRACTVALUE_11:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST]][1] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[POISON_2:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[FMUL:[^ ,:]+]] = llvm.fmul %[[EXTRACTVALUE_10]], %[[EXTRACTVALUE_8]] {fastmathFlags = #llvm.fastmath<contract>} : f64
// CHECK-NEXT:      %[[FMUL_1:[^ ,:]+]] = llvm.fmul %[[EXTRACTVALUE_11]], %[[EXTRACTVALUE_9]] {fastmathFlags = #llvm.fastmath<contract>} : f64
// CHECK-NEXT:      %[[FSUB_2:[^ ,:]+]] = llvm.fsub %[[FMUL]], %[[FMUL_1]] {fastmathFlags = #llvm.fastmath<contract>} : f64
// CHECK-NEXT:      %[[FMUL_2:[^ ,:]+]] = llvm.fmul %[[EXTRACTVALUE_9]], %[[EXTRACTVALUE_10]] {fastmathFlags = #llvm.fastmath<contract>} : f64
// CHECK-NEXT:      %[[FMUL_3:[^ ,:]+]] = llvm.fmul %[[EXTRACTVALUE_8]], %[[EXTRACTVALUE_11]] {fastmathFlags = #llvm.fastmath<contract>} : f64
// CHECK-NEXT:      %[[FADD_2:[^ ,:]+]] = llvm.fadd %[[FMUL_2]], %[[FMUL_3]] {fastmathFlags = #llvm.fastmath<contract>} : f64
// CHECK-NEXT:      %[[INSERTVALUE_4:[^ ,:]+]] = llvm.insertvalue %[[FSUB_2]], %[[POISON_2]][0] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[INSERTVALUE_5:[^ ,:]+]] = llvm.insertvalue %[[FADD_2]], %[[INSERTVALUE_4]][1] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[EXTRACTVALUE_12:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][0] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[EXTRACTVALUE_13:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][1] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[EXTRACTVALUE_14:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST]][0] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[EXTRACTVALUE_15:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST]][1] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[POISON_3:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[FMUL_4:[^ ,:]+]] = llvm.fmul %[[EXTRACTVALUE_14]], %[[EXTRACTVALUE_14]] {fastmathFlags = #llvm.fastmath<contract>} : f64
// CHECK-NEXT:      %[[FMUL_5:[^ ,:]+]] = llvm.fmul %[[EXTRACTVALUE_15]], %[[EXTRACTVALUE_15]] {fastmathFlags = #llvm.fastmath<contract>} : f64
// CHECK-NEXT:      %[[FADD_3:[^ ,:]+]] = llvm.fadd %[[FMUL_4]], %[[FMUL_5]] {fastmathFlags = #llvm.fastmath<contract>} : f64
// CHECK-NEXT:      %[[FMUL_6:[^ ,:]+]] = llvm.fmul %[[EXTRACTVALUE_12]], %[[EXTRACTVALUE_14]] {fastmathFlags = #llvm.fastmath<contract>} : f64
// CHECK-NEXT:      %[[FMUL_7:[^ ,:]+]] = llvm.fmul %[[EXTRACTVALUE_13]], %[[EXTRACTVALUE_15]] {fastmathFlags = #llvm.fastmath<contract>} : f64
// CHECK-NEXT:      %[[FADD_4:[^ ,:]+]] = llvm.fadd %[[FMUL_6]], %[[FMUL_7]] {fastmathFlags = #llvm.fastmath<contract>} : f64
// CHECK-NEXT:      %[[FMUL_8:[^ ,:]+]] = llvm.fmul %[[EXTRACTVALUE_13]], %[[EXTRACTVALUE_14]] {fastmathFlags = #llvm.fastmath<contract>} : f64
// CHECK-NEXT:      %[[FMUL_9:[^ ,:]+]] = llvm.fmul %[[EXTRACTVALUE_12]], %[[EXTRACTVALUE_15]] {fastmathFlags = #llvm.fastmath<contract>} : f64
// CHECK-NEXT:      %[[FSUB_3:[^ ,:]+]] = llvm.fsub %[[FMUL_8]], %[[FMUL_9]] {fastmathFlags = #llvm.fastmath<contract>} : f64
// CHECK-NEXT:      %[[FDIV:[^ ,:]+]] = llvm.fdiv %[[FADD_4]], %[[FADD_3]] {fastmathFlags = #llvm.fastmath<contract>} : f64
// CHECK-NEXT:      %[[FDIV_1:[^ ,:]+]] = llvm.fdiv %[[FSUB_3]], %[[FADD_3]] {fastmathFlags = #llvm.fastmath<contract>} : f64
// CHECK-NEXT:      %[[INSERTVALUE_6:[^ ,:]+]] = llvm.insertvalue %[[FDIV]], %[[POISON_3]][0] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[INSERTVALUE_7:[^ ,:]+]] = llvm.insertvalue %[[FDIV_1]], %[[INSERTVALUE_6]][1] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[EXTRACTVALUE_16:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][0] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[EXTRACTVALUE_17:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][1] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[FMUL_10:[^ ,:]+]] = llvm.fmul %[[EXTRACTVALUE_16]], %[[EXTRACTVALUE_16]] : f64
// CHECK-NEXT:      %[[FMUL_11:[^ ,:]+]] = llvm.fmul %[[EXTRACTVALUE_17]], %[[EXTRACTVALUE_17]] : f64
// CHECK-NEXT:      %[[FADD_5:[^ ,:]+]] = llvm.fadd %[[FMUL_10]], %[[FMUL_11]] : f64
// CHECK-NEXT:      %[[SQRT:[^ ,:]+]] = llvm.intr.sqrt(%[[FADD_5]]) : (f64) -> f64
// CHECK-NEXT:      %[[EXTRACTVALUE_18:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][0] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[EXTRACTVALUE_19:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST_1]][1] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[POISON_4:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[INSERTVALUE_8:[^ ,:]+]] = llvm.insertvalue %[[ARG2]], %[[POISON_4]][0] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[INSERTVALUE_9:[^ ,:]+]] = llvm.insertvalue %[[ARG2]], %[[INSERTVALUE_8]][1] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant([5.000000e-01, 2.000000e+00]) : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @f(%a: complex<f64>, %b: complex<f64>, %x: f64) {
  %0 = complex.add %a, %b fastmath<contract> : complex<f64>
  %1 = complex.sub %a, %b fastmath<contract> : complex<f64>
  %2 = complex.mul %a, %b fastmath<contract> : complex<f64>
  %3 = complex.div %a, %b fastmath<contract> : complex<f64>
  %4 = complex.abs %a : complex<f64>
  %5 = complex.re %a : complex<f64>
  %6 = complex.im %a : complex<f64>
  %7 = complex.create %x, %x : complex<f64>
  %8 = complex.constant [0.5, 2.0] : complex<f64>
  return
}

// RUN: py-opt %s -math-extend-to-supported-types=extra-types=f16 | FileCheck %s --check-prefix=MATH
// RUN: py-opt %s -arith-emulate-unsupported-floats='source-types=bf16 target-type=f64' | FileCheck %s --check-prefix=ARITH

// ARITH:       module {
// MATH:       module {
// ARITH-LABEL:   func.func @mixed(
// ARITH-SAME:        %[[ARG0:[^ ,:]+]]: vector<2xbf16>,
// ARITH-SAME:        %[[ARG1:[^ ,:]+]]: f16,
// ARITH-SAME:        %[[ARG2:[^ ,:]+]]: i1) -> (vector<2xbf16>, f16) {
// ARITH-NEXT:      %[[EXTF:[^ ,:]+]] = arith.extf %[[ARG0]] fastmath<contract> : vector<2xbf16> to vector<2xf64>
// ARITH-NEXT:      %[[EXP:[^ ,:]+]] = math.exp %[[ARG0]] : vector<2xbf16>
// ARITH-NEXT:      %[[EXTF_1:[^ ,:]+]] = arith.extf %[[EXP]] fastmath<contract> : vector<2xbf16> to vector<2xf64>
// ARITH-NEXT:      %[[ADDF:[^ ,:]+]] = arith.addf %[[EXTF_1]], %[[EXTF]] : vector<2xf64>
// ARITH-NEXT:      %[[truncf:[^ ,:]+]] = arith.truncf %[[ADDF]] fastmath<contract> : vector<2xf64> to vector<2xbf16>
// ARITH-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[ARG2]], %[[EXP]], %[[truncf]] : vector<2xbf16>
// ARITH-NEXT:      %[[EXP_1:[^ ,:]+]] = math.exp %[[ARG1]] : f16
// ARITH-NEXT:      return %[[SELECT]], %[[EXP_1]] : vector<2xbf16>, f16
// ARITH-NEXT:    }
// ARITH-NEXT:  }
// MATH-LABEL:   func.func @mixed(
// MATH-SAME:        %[[ARG0:[^ ,:]+]]: vector<2xbf16>,
// MATH-SAME:        %[[ARG1:[^ ,:]+]]: f16,
// MATH-SAME:        %[[ARG2:[^ ,:]+]]: i1) -> (vector<2xbf16>, f16) {
// MATH-NEXT:      %[[EXTF:[^ ,:]+]] = arith.extf %[[ARG0]] fastmath<contract> : vector<2xbf16> to vector<2xf32>
// MATH-NEXT:      %[[EXP:[^ ,:]+]] = math.exp %[[EXTF]] : vector<2xf32>
// MATH-NEXT:      %[[truncf:[^ ,:]+]] = arith.truncf %[[EXP]] fastmath<contract> : vector<2xf32> to vector<2xbf16>
// MATH-NEXT:      %[[ADDF:[^ ,:]+]] = arith.addf %[[truncf]], %[[ARG0]] : vector<2xbf16>
// MATH-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[ARG2]], %[[truncf]], %[[ADDF]] : vector<2xbf16>
// MATH-NEXT:      %[[EXP_1:[^ ,:]+]] = math.exp %[[ARG1]] : f16
// MATH-NEXT:      return %[[SELECT]], %[[EXP_1]] : vector<2xbf16>, f16
// MATH-NEXT:    }
// MATH-NEXT:  }
func.func @mixed(%x: vector<2xbf16>, %y: f16, %c: i1) -> (vector<2xbf16>, f16) {
  %a = math.exp %x : vector<2xbf16>
  %b = arith.addf %a, %x : vector<2xbf16>
  %s = arith.select %c, %a, %b : vector<2xbf16>
  %supported = math.exp %y : f16
  return %s, %supported : vector<2xbf16>, f16
}

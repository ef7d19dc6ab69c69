// DEFINE: %{opt} = py-opt --load-pass-plugin=%S/Inputs/pipelines.py %s

// A registered pipeline expands to its passes, and nests those that are anchored on another op.
// RUN: %{opt} -repeat-cse="rounds=2" -dump-pass-pipeline 2>&1 | FileCheck %s --check-prefixes=EXPANDED,DONE
// RUN: %{opt} -p='builtin.module(repeat-cse{rounds=2})' -dump-pass-pipeline 2>&1 | FileCheck %s --check-prefixes=EXPANDED,DONE
// EXPANDED:      Pass Manager with 3 passes:
// EXPANDED-NEXT: builtin.module(
// EXPANDED-NEXT:   cse,
// EXPANDED-NEXT:   cse,
// EXPANDED-NEXT:   func.func(
// EXPANDED-NEXT:     typed-options{ratio=2.500000e-01 sizes={2}}
// RUN: not %{opt} -repeat-cse="rounds=x" 2>&1 | FileCheck %s --check-prefix=INVALID
// INVALID:      invalid value 'x' for option 'rounds'
// INVALID-NEXT: failed to add `repeat-cse` with options `rounds=x`
// RUN: %{opt} --list-passes | FileCheck %s --check-prefix=LIST
// LIST: --repeat-cse {{ *}}Run CSE

// A textual pipeline does not nest implicitly.
// RUN: not %{opt} -p='builtin.module(typed-options)' 2>&1 | FileCheck %s --check-prefix=ANCHOR
// ANCHOR:      Can't add pass 'TypedOptions' restricted to 'func.func' on a PassManager intended to run on 'builtin.module'
// ANCHOR-NEXT: failed to add `typed-options` with options ``

// A repeated list option accumulates. A repeated scalar option keeps its last value.
// RUN: %{opt} -typed-options="sizes=1,2 ratio=1 sizes=3 ratio=0.5" -dump-pass-pipeline 2>&1 | FileCheck %s --check-prefix=REPEATED
// REPEATED: typed-options{ratio=5.000000e-01 sizes={1,2,3}}

// A pass runs nested pipelines, and fails if they do.
// RUN: %{opt} -run-nested="pipelines=func.func(cse,cse),any(cse)" -dump-pass-pipeline -mlir-print-ir-after-all -mlir-print-ir-after-change -o %t 2>&1 | FileCheck %s --check-prefixes=NESTED,DONE
// NESTED: run-nested{pipelines={func.func(cse,cse),any(cse)}}
// NESTED: IR Dump After RunNested
// RUN: not %{opt} -run-nested="pipelines=gpu.module(cse)" 2>&1 | FileCheck %s --check-prefix=FAILED
// FAILED: error: can't run 'gpu.module' pass manager on 'func.func' op

// RUN: not py-opt %s -convert-gpu-to-spirv 2>&1 | FileCheck %s --check-prefix=MISSING
// RUN: not py-opt %s -p='builtin.module(convert-gpu-to-spirv)' 2>&1 | FileCheck %s --check-prefix=MISSING
// MISSING: ; it is a pass of mlir-opt that py-opt does not have

// DONE:      arith.muli
// DONE-NEXT: arith.addi
func.func @twice(%a: i32) -> i32 {
  %first = arith.muli %a, %a : i32
  %second = arith.muli %a, %a : i32
  %sum = arith.addi %first, %second : i32
  return %sum : i32
}

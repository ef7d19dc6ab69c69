// RUN: py-opt --version | FileCheck %s --check-prefix=VERSION
// VERSION: py-opt {{[0-9.]+}} ({{uncompiled|compiled with mypyc}}), following MLIR 22

// RUN: py-opt --show-dialects | FileCheck %s --check-prefix=DIALECTS
// DIALECTS: Available Dialects: affine,arith,bufferization,builtin,

// RUN: py-opt --list-passes --load-pass-plugin=%S/Inputs/probe_passes.py | FileCheck %s --check-prefix=PASSES
// PASSES-NOT:  Input and output:
// PASSES:      --affine-loop-unroll
// PASSES:        unroll-factor=4
// PASSES:      --show Warn with the value of each option.
// PASSES:        mode=slow A choice. One of slow, fast.

// RUN: py-opt --help | FileCheck %s --check-prefix=HELP
// RUN: py-opt -h | FileCheck %s --check-prefix=HELP
// HELP: Usage: py-opt
// HELP: Input and output:
// HELP:   --split-input-file[=MARKER]
// HELP: Passes:
// HELP:   --canonicalize
// HELP:     top-down=true

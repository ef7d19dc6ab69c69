// RUN: py-opt %s --load-pass-plugin=%S/Inputs/probe_passes.py -visit --explain 2>&1 | FileCheck %s --check-prefixes=WARNING,REMARK
// RUN: py-opt %s --load-pass-plugin=%S/Inputs/probe_passes.py -visit 2>&1 | FileCheck %s --check-prefixes=WARNING,QUIET
// RUN: py-opt %s --load-pass-plugin=%S/Inputs/probe_passes.py -visit --explain -mlir-diagnostic-verbosity-level=warnings 2>&1 | FileCheck %s --check-prefixes=WARNING,QUIET
// RUN: py-opt %s --load-pass-plugin=%S/Inputs/probe_passes.py -visit --explain -mlir-diagnostic-verbosity-level=errors 2>&1 | FileCheck %s --check-prefix=QUIET
// RUN: py-opt %s --load-pass-plugin=%S/Inputs/probe_passes.py -visit --color 2>&1 | FileCheck %s --check-prefix=COLOR
// RUN: py-opt %s --load-pass-plugin=%S/Inputs/probe_passes.py -visit --color=never 2>&1 | FileCheck %s --check-prefix=WARNING

// WARNING:   verbosity.mlir:[[# @LINE + 5]]:1: warning: visiting builtin.module @m
// REMARK:    verbosity.mlir:[[# @LINE + 4]]:1: remark: nothing to do
// QUIET-NOT: {{warning|remark}}:
// QUIET:     {{^}}module @m {{.$}}
// COLOR:     [1;35mwarning:
module @m {}

// DEFINE: %{opt} = py-opt %s --load-pass-plugin=%S/../Driver/Inputs/probe_passes.py -o %t

// RUN: %{opt} -show 2>&1 | FileCheck %s --check-prefix=DEFAULT
// DEFAULT: flag=False number=7 words=() mode='slow' label='none'

// RUN: %{opt} -show="flag number=-0x10 words=a,b mode=fast label='x y'" 2>&1 | FileCheck %s --check-prefix=SET
// RUN: %{opt} -pass-pipeline='builtin.module(show{flag=1 number=-16 words={a, b} mode=fast label={x y}})' 2>&1 | FileCheck %s --check-prefix=SET
// SET: flag=True number=-16 words=('a', 'b') mode='fast' label='x y'

// Passes run in the order given, and each use has its own options.
// RUN: %{opt} -show=number=1 -visit -show=number=2 2>&1 | FileCheck %s --check-prefix=ORDER
// ORDER: number=1
// ORDER: visiting
// ORDER: number=2

// RUN: not %{opt} -show=numbr=1 2>&1 | FileCheck %s --check-prefix=NAME
// NAME:      error: no such option numbr; did you mean 'number'?
// NAME-NEXT: failed to add `show` with options `numbr=1`
// RUN: not %{opt} -show=mode=medium 2>&1 | FileCheck %s --check-prefix=CHOICE
// CHOICE: invalid value 'medium' for option 'mode': expected one of slow, fast
// RUN: not %{opt} -show=number=many 2>&1 | FileCheck %s --check-prefix=NUMBER
// NUMBER: invalid value 'many' for option 'number': expected a 64-bit integer
// RUN: not %{opt} -show='label={x' 2>&1 | FileCheck %s --check-prefix=OPEN
// OPEN: missing closing }

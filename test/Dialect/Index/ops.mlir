// RUN: py-opt %s | FileCheck %s
// RUN: py-opt %s -mlir-print-op-generic | py-opt | FileCheck %s

// CHECK-LABEL: func @all(
// CHECK-NEXT: %0 = index.add %arg0, %arg0
// CHECK-NEXT: %1 = index.sub %arg0, %arg0
// CHECK-NEXT: %2 = index.mul %arg0, %arg0
// CHECK-NEXT: %3 = index.divs %arg0, %arg0
// CHECK-NEXT: %4 = index.divu %arg0, %arg0
// CHECK-NEXT: %5 = index.ceildivs %arg0, %arg0
// CHECK-NEXT: %6 = index.ceildivu %arg0, %arg0
// CHECK-NEXT: %7 = index.floordivs %arg0, %arg0
// CHECK-NEXT: %8 = index.rems %arg0, %arg0
// CHECK-NEXT: %9 = index.remu %arg0, %arg0
// CHECK-NEXT: %10 = index.maxs %arg0, %arg0
// CHECK-NEXT: %11 = index.maxu %arg0, %arg0
// CHECK-NEXT: %12 = index.mins %arg0, %arg0
// CHECK-NEXT: %13 = index.minu %arg0, %arg0
// CHECK-NEXT: %14 = index.shl %arg0, %arg0
// CHECK-NEXT: %15 = index.shrs %arg0, %arg0
// CHECK-NEXT: %16 = index.shru %arg0, %arg0
// CHECK-NEXT: %17 = index.and %arg0, %arg0
// CHECK-NEXT: %18 = index.or %arg0, %arg0
// CHECK-NEXT: %19 = index.xor %arg0, %arg0
// CHECK-NEXT: %20 = index.casts %arg0 : index to i32
// CHECK-NEXT: %21 = index.castu %arg1 : ui8 to index
// CHECK-NEXT: %22 = index.cmp ult(%arg0, %arg0)
// CHECK-NEXT: %23 = index.sizeof
// CHECK-NEXT: %idx-3 = index.constant -3
// CHECK-NEXT: %true = index.bool.constant true
func.func @all(%a: index, %u: ui8) {
  %add = index.add %a, %a
  %sub = index.sub %a, %a
  %mul = index.mul %a, %a
  %divs = index.divs %a, %a
  %divu = index.divu %a, %a
  %ceildivs = index.ceildivs %a, %a
  %ceildivu = index.ceildivu %a, %a
  %floordivs = index.floordivs %a, %a
  %rems = index.rems %a, %a
  %remu = index.remu %a, %a
  %maxs = index.maxs %a, %a
  %maxu = index.maxu %a, %a
  %mins = index.mins %a, %a
  %minu = index.minu %a, %a
  %shl = index.shl %a, %a
  %shrs = index.shrs %a, %a
  %shru = index.shru %a, %a
  %and = index.and %a, %a
  %or = index.or %a, %a
  %xor = index.xor %a, %a
  %0 = index.casts %a : index to i32
  %1 = index.castu %u : ui8 to index
  %2 = index.cmp ult(%a, %a)
  %3 = index.sizeof
  %4 = index.constant -3
  %5 = index.bool.constant true
  return
}

// RUN: py-opt %s -canonicalize | FileCheck %s

// CHECK-LABEL: func @constants(
// CHECK-NEXT: %idx49 = index.constant 49
// CHECK-NEXT: %idx41 = index.constant 41
// CHECK-NEXT: %idx180 = index.constant 180
// CHECK-NEXT: %idx11 = index.constant 11
// CHECK-NEXT: %idx12 = index.constant 12
// CHECK-NEXT: %idx1 = index.constant 1
// CHECK-NEXT: %idx45 = index.constant 45
// CHECK-NEXT: %idx4 = index.constant 4
// CHECK-NEXT: %idx720 = index.constant 720
// CHECK-NEXT: %idx2 = index.constant 2
// CHECK-NEXT: return %idx49, %idx41, %idx180, %idx11, %idx11, %idx12, %idx12, %idx11, %idx1, %idx1, %idx45, %idx45, %idx4, %idx4, %idx720, %idx2, %idx2, %idx4, %idx45, %idx41 :
func.func @constants() -> (index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index) {
  %c45 = index.constant 45
  %c4 = index.constant 4
  %add = index.add %c45, %c4
  %sub = index.sub %c45, %c4
  %mul = index.mul %c45, %c4
  %divs = index.divs %c45, %c4
  %divu = index.divu %c45, %c4
  %ceildivs = index.ceildivs %c45, %c4
  %ceildivu = index.ceildivu %c45, %c4
  %floordivs = index.floordivs %c45, %c4
  %rems = index.rems %c45, %c4
  %remu = index.remu %c45, %c4
  %maxs = index.maxs %c45, %c4
  %maxu = index.maxu %c45, %c4
  %mins = index.mins %c45, %c4
  %minu = index.minu %c45, %c4
  %shl = index.shl %c45, %c4
  %shrs = index.shrs %c45, %c4
  %shru = index.shru %c45, %c4
  %and = index.and %c45, %c4
  %or = index.or %c45, %c4
  %xor = index.xor %c45, %c4
  return %add, %sub, %mul, %divs, %divu, %ceildivs, %ceildivu, %floordivs, %rems, %remu, %maxs, %maxu, %mins, %minu, %shl, %shrs, %shru, %and, %or, %xor : index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index
}

// CHECK-LABEL: func @the_width_matters(
// CHECK-NEXT: %idx4294967296 = index.constant 4294967296
// CHECK-NEXT: %idx-1 = index.constant -1
// CHECK-NEXT: %idx0 = index.constant 0
// CHECK-NEXT: %idx3 = index.constant 3
// CHECK-NEXT: %idx40 = index.constant 40
// CHECK-NEXT: %0 = index.divu %idx4294967296, %idx3
// CHECK-NEXT: %1 = index.shl %idx3, %idx40
// CHECK-NEXT: %2 = index.rems %idx3, %idx0
// CHECK-NEXT: %3 = index.cmp eq(%idx4294967296, %idx0)
// CHECK-NEXT: %4 = index.castu %idx-1 : index to i64
// CHECK-NEXT: return %0, %1, %2, %3, %4 :
func.func @the_width_matters() -> (index, index, index, i1, i64) {
  %c4294967296 = index.constant 4294967296
  %cm1 = index.constant -1
  %c0 = index.constant 0
  %c3 = index.constant 3
  %c40 = index.constant 40
  %0 = index.divu %c4294967296, %c3
  %1 = index.shl %c3, %c40
  %2 = index.rems %c3, %c0
  %3 = index.cmp eq(%c4294967296, %c0)
  %4 = index.castu %cm1 : index to i64
  return %0, %1, %2, %3, %4 : index, index, index, i1, i64
}

// CHECK-LABEL: func @casts(
// CHECK-NEXT: %idx255 = index.constant 255
// CHECK-NEXT: %idx-1 = index.constant -1
// CHECK-NEXT: %0 = index.casts %idx-1 : index to i64
// CHECK-NEXT: %1 = index.castu %idx-1 : index to i16
// CHECK-NEXT: return %0, %1, %idx255 :
func.func @casts() -> (i64, i16, index) {
  %cm1 = index.constant -1
  %byte = arith.constant -1 : i8
  %0 = index.casts %cm1 : index to i64
  %1 = index.castu %cm1 : index to i16
  %2 = index.castu %byte : i8 to index
  return %0, %1, %2 : i64, i16, index
}

// CHECK-LABEL: func @identities(
// CHECK-NEXT: %idx0 = index.constant 0
// CHECK-NEXT: %0 = index.sub %idx0, %arg0
// CHECK-NEXT: return %arg0, %arg0, %arg0, %idx0, %0 :
func.func @identities(%x: index) -> (index, index, index, index, index) {
  %c0 = index.constant 0
  %c1 = index.constant 1
  %0 = index.add %c0, %x
  %1 = index.sub %x, %c0
  %2 = index.mul %x, %c1
  %3 = index.mul %x, %c0
  %4 = index.sub %c0, %x
  return %0, %1, %2, %3, %4 : index, index, index, index, index
}

// CHECK-LABEL: func @gathered_constants(
// CHECK-NEXT: %idx8 = index.constant 8
// CHECK-NEXT: %idx3 = index.constant 3
// CHECK-NEXT: %idx5 = index.constant 5
// CHECK-NEXT: %0 = index.add %arg0, %idx3
// CHECK-NEXT: %1 = index.add %arg0, %idx8
// CHECK-NEXT: %2 = index.maxs %arg0, %idx5
// CHECK-NEXT: %3 = index.mul %0, %idx5
// CHECK-NEXT: return %1, %2, %3 :
func.func @gathered_constants(%x: index) -> (index, index, index) {
  %c3 = index.constant 3
  %c5 = index.constant 5
  %sum = index.add %x, %c3
  %most = index.maxs %x, %c3
  %0 = index.add %sum, %c5
  %1 = index.maxs %most, %c5
  %2 = index.mul %sum, %c5
  return %0, %1, %2 : index, index, index
}

// CHECK-LABEL: func @comparisons(
// CHECK-NEXT: %false = index.bool.constant false
// CHECK-NEXT: %true = index.bool.constant true
// CHECK-NEXT: %idx3 = index.constant 3
// CHECK-NEXT: %0 = index.maxs %arg0, %idx3
// CHECK-NEXT: %1 = index.cmp ne(%arg0, %arg1)
// CHECK-NEXT: %2 = index.cmp sgt(%0, %idx3)
// CHECK-NEXT: return %true, %false, %1, %2 :
func.func @comparisons(%x: index, %y: index) -> (i1, i1, i1, i1) {
  %c0 = index.constant 0
  %c3 = index.constant 3
  %most = index.maxs %x, %c3
  %difference = index.sub %x, %y
  %0 = index.cmp sle(%x, %x)
  %1 = index.cmp slt(%most, %c0)
  %2 = index.cmp ne(%difference, %c0)
  %3 = index.cmp sgt(%most, %c3)
  return %0, %1, %2, %3 : i1, i1, i1, i1
}

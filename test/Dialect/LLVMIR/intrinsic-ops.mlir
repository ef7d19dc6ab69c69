// RUN: py-opt %s | FileCheck %s
// RUN: py-opt %s -mlir-print-op-generic | py-opt | FileCheck %s
// CHECK:       module {
// CHECK-NEXT:    llvm.mlir.global external thread_local @local(0 : i32) {addr_space = 0 : i32} : i32
llvm.mlir.global thread_local @local(0 : i32) : i32

// CHECK-LABEL:   llvm.func @intrinsics(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i64,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i1,
// CHECK-SAME:        %[[ARG3:[^ ,:]+]]: i8,
// CHECK-SAME:        %[[ARG4:[^ ,:]+]]: f32,
// CHECK-SAME:        %[[ARG5:[^ ,:]+]]: f64,
// CHECK-SAME:        %[[ARG6:[^ ,:]+]]: !llvm.ptr,
// CHECK-SAME:        %[[ARG7:[^ ,:]+]]: vector<4xi32>,
// CHECK-SAME:        %[[ARG8:[^ ,:]+]]: vector<4xi64>,
// CHECK-SAME:        %[[ARG9:[^ ,:]+]]: vector<4xf32>,
// CHECK-SAME:        %[[ARG10:[^ ,:]+]]: vector<4xf64>,
// CHECK-SAME:        %[[ARG11:[^ ,:]+]]: vector<4xi1>,
// CHECK-SAME:        %[[ARG12:[^ ,:]+]]: vector<4x!llvm.ptr>,
// CHECK-SAME:        %[[ARG13:[^ ,:]+]]: vector<8xf32>,
// CHECK-SAME:        %[[ARG14:[^ ,:]+]]: vector<[4]xf32>, ...) {
// CHECK-NEXT:      %[[NONE:[^ ,:]+]] = llvm.mlir.none : !llvm.token
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:      %[[CONSTANT_1:[^ ,:]+]] = llvm.mlir.constant(true) : i1
// CHECK-NEXT:      %[[ZERO:[^ ,:]+]] = llvm.mlir.zero : !llvm.ptr
// CHECK-NEXT:      %[[ALLOCA:[^ ,:]+]] = llvm.alloca %[[ARG0]] x i32 : (i32) -> !llvm.ptr
// CHECK-NEXT:      %[[ADDRESSOF:[^ ,:]+]] = llvm.mlir.addressof @local : !llvm.ptr
// CHECK-NEXT:      %[[ACOS:[^ ,:]+]] = llvm.intr.acos(%[[ARG4]]) : (f32) -> f32
// CHECK-NEXT:      %[[ASIN:[^ ,:]+]] = llvm.intr.asin(%[[ARG4]]) : (f32) -> f32
// CHECK-NEXT:      %[[ATAN:[^ ,:]+]] = llvm.intr.atan(%[[ARG4]]) : (f32) -> f32
// CHECK-NEXT:      %[[CEIL:[^ ,:]+]] = llvm.intr.ceil(%[[ARG4]]) : (f32) -> f32
// CHECK-NEXT:      %[[COS:[^ ,:]+]] = llvm.intr.cos(%[[ARG4]]) : (f32) -> f32
// CHECK-NEXT:      %[[COSH:[^ ,:]+]] = llvm.intr.cosh(%[[ARG4]]) : (f32) -> f32
// CHECK-NEXT:      %[[EXP:[^ ,:]+]] = llvm.intr.exp(%[[ARG4]]) : (f32) -> f32
// CHECK-NEXT:      %[[EXP2:[^ ,:]+]] = llvm.intr.exp2(%[[ARG4]]) : (f32) -> f32
// CHECK-NEXT:      %[[EXP10:[^ ,:]+]] = llvm.intr.exp10(%[[ARG4]]) : (f32) -> f32
// CHECK-NEXT:      %[[FABS:[^ ,:]+]] = llvm.intr.fabs(%[[ARG4]]) : (f32) -> f32
// CHECK-NEXT:      %[[FLOOR:[^ ,:]+]] = llvm.intr.floor(%[[ARG4]]) : (f32) -> f32
// CHECK-NEXT:      %[[LOG:[^ ,:]+]] = llvm.intr.log(%[[ARG4]]) : (f32) -> f32
// CHECK-NEXT:      %[[LOG2:[^ ,:]+]] = llvm.intr.log2(%[[ARG4]]) : (f32) -> f32
// CHECK-NEXT:      %[[LOG10:[^ ,:]+]] = llvm.intr.log10(%[[ARG4]]) : (f32) -> f32
// CHECK-NEXT:      %[[NEARBYINT:[^ ,:]+]] = llvm.intr.nearbyint(%[[ARG4]]) : (f32) -> f32
// CHECK-NEXT:      %[[RINT:[^ ,:]+]] = llvm.intr.rint(%[[ARG4]]) : (f32) -> f32
// CHECK-NEXT:      %[[ROUND:[^ ,:]+]] = llvm.intr.round(%[[ARG4]]) : (f32) -> f32
// CHECK-NEXT:      %[[ROUNDEVEN:[^ ,:]+]] = llvm.intr.roundeven(%[[ARG4]]) : (f32) -> f32
// CHECK-NEXT:      %[[SIN:[^ ,:]+]] = llvm.intr.sin(%[[ARG4]]) : (f32) -> f32
// CHECK-NEXT:      %[[SINH:[^ ,:]+]] = llvm.intr.sinh(%[[ARG4]]) : (f32) -> f32
// CHECK-NEXT:      %[[SQRT:[^ ,:]+]] = llvm.intr.sqrt(%[[ARG4]]) : (f32) -> f32
// CHECK-NEXT:      %[[TAN:[^ ,:]+]] = llvm.intr.tan(%[[ARG4]]) : (f32) -> f32
// CHECK-NEXT:      %[[TANH:[^ ,:]+]] = llvm.intr.tanh(%[[ARG4]]) : (f32) -> f32
// CHECK-NEXT:      %[[trunc:[^ ,:]+]] = llvm.intr.trunc(%[[ARG4]]) : (f32) -> f32
// CHECK-NEXT:      %[[ATAN2:[^ ,:]+]] = llvm.intr.atan2(%[[ARG9]], %[[ARG9]]) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
// CHECK-NEXT:      %[[COPYSIGN:[^ ,:]+]] = llvm.intr.copysign(%[[ARG9]], %[[ARG9]]) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
// CHECK-NEXT:      %[[MAXIMUM:[^ ,:]+]] = llvm.intr.maximum(%[[ARG9]], %[[ARG9]]) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
// CHECK-NEXT:      %[[MAXNUM:[^ ,:]+]] = llvm.intr.maxnum(%[[ARG9]], %[[ARG9]]) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
// CHECK-NEXT:      %[[MINIMUM:[^ ,:]+]] = llvm.intr.minimum(%[[ARG9]], %[[ARG9]]) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
// CHECK-NEXT:      %[[MINNUM:[^ ,:]+]] = llvm.intr.minnum(%[[ARG9]], %[[ARG9]]) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
// CHECK-NEXT:      %[[POW:[^ ,:]+]] = llvm.intr.pow(%[[ARG9]], %[[ARG9]]) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
// CHECK-NEXT:      %[[FMA:[^ ,:]+]] = llvm.intr.fma(%[[ARG4]], %[[ARG4]], %[[ARG4]]) {fastmathFlags = #llvm.fastmath<contract>} : (f32, f32, f32) -> f32
// CHECK-NEXT:      %[[FMULADD:[^ ,:]+]] = llvm.intr.fmuladd(%[[ARG4]], %[[ARG4]], %[[ARG4]]) {fastmathFlags = #llvm.fastmath<contract>} : (f32, f32, f32) -> f32
// CHECK-NEXT:      %[[POWI:[^ ,:]+]] = llvm.intr.powi(%[[ARG4]], %[[ARG0]]) : (f32, i32) -> f32
// CHECK-NEXT:      %[[LDEXP:[^ ,:]+]] = llvm.intr.ldexp(%[[ARG4]], %[[ARG0]]) : (f32, i32) -> f32
// CHECK-NEXT:      %[[FREXP:[^ ,:]+]] = llvm.intr.frexp(%[[ARG4]]) : (f32) -> !llvm.struct<(f32, i32)>
// CHECK-NEXT:      %[[SINCOS:[^ ,:]+]] = llvm.intr.sincos(%[[ARG4]]) : (f32) -> !llvm.struct<(f32, f32)>
// CHECK-NEXT:      %[[FPCLASS:[^ ,:]+]] = "llvm.intr.is.fpclass"(%[[ARG4]]) <{bit = 3 : i32}> : (f32) -> i1
// CHECK-NEXT:      %[[LRINT:[^ ,:]+]] = llvm.intr.lrint(%[[ARG4]]) : (f32) -> i64
// CHECK-NEXT:      %[[LLRINT:[^ ,:]+]] = llvm.intr.llrint(%[[ARG4]]) : (f32) -> i64
// CHECK-NEXT:      %[[LROUND:[^ ,:]+]] = llvm.intr.lround(%[[ARG4]]) : (f32) -> i64
// CHECK-NEXT:      %[[LLROUND:[^ ,:]+]] = llvm.intr.llround(%[[ARG4]]) : (f32) -> i64
// CHECK-NEXT:      %[[fptrunc:[^ ,:]+]] = llvm.intr.experimental.constrained.fptrunc %[[ARG5]] upward ignore : f64 to f32
// CHECK-NEXT:      %[[SITOFP:[^ ,:]+]] = llvm.intr.experimental.constrained.sitofp %[[ARG0]] tonearest strict : i32 to f32
// CHECK-NEXT:      %[[UITOFP:[^ ,:]+]] = llvm.intr.experimental.constrained.uitofp %[[ARG0]] tonearest strict : i32 to f32
// CHECK-NEXT:      %[[FPEXT:[^ ,:]+]] = llvm.intr.experimental.constrained.fpext %[[ARG4]] maytrap : f32 to f64
// CHECK-NEXT:      %[[ABS:[^ ,:]+]] = "llvm.intr.abs"(%[[ARG0]]) <{is_int_min_poison = false}> : (i32) -> i32
// CHECK-NEXT:      %[[CTLZ:[^ ,:]+]] = "llvm.intr.ctlz"(%[[ARG0]]) <{is_zero_poison = true}> : (i32) -> i32
// CHECK-NEXT:      %[[CTTZ:[^ ,:]+]] = "llvm.intr.cttz"(%[[ARG0]]) <{is_zero_poison = true}> : (i32) -> i32
// CHECK-NEXT:      %[[CTPOP:[^ ,:]+]] = llvm.intr.ctpop(%[[ARG0]]) : (i32) -> i32
// CHECK-NEXT:      %[[BITREVERSE:[^ ,:]+]] = llvm.intr.bitreverse(%[[ARG0]]) : (i32) -> i32
// CHECK-NEXT:      %[[BSWAP:[^ ,:]+]] = llvm.intr.bswap(%[[ARG0]]) : (i32) -> i32
// CHECK-NEXT:      %[[COPY:[^ ,:]+]] = llvm.intr.ssa.copy %[[ARG0]] : i32
// CHECK-NEXT:      %[[SMAX:[^ ,:]+]] = llvm.intr.smax(%[[ARG0]], %[[ARG0]]) : (i32, i32) -> i32
// CHECK-NEXT:      %[[SMIN:[^ ,:]+]] = llvm.intr.smin(%[[ARG0]], %[[ARG0]]) : (i32, i32) -> i32
// CHECK-NEXT:      %[[UMAX:[^ ,:]+]] = llvm.intr.umax(%[[ARG0]], %[[ARG0]]) : (i32, i32) -> i32
// CHECK-NEXT:      %[[UMIN:[^ ,:]+]] = llvm.intr.umin(%[[ARG0]], %[[ARG0]]) : (i32, i32) -> i32
// CHECK-NEXT:      %[[SAT:[^ ,:]+]] = llvm.intr.sadd.sat(%[[ARG0]], %[[ARG0]]) : (i32, i32) -> i32
// CHECK-NEXT:      %[[SAT_1:[^ ,:]+]] = llvm.intr.uadd.sat(%[[ARG0]], %[[ARG0]]) : (i32, i32) -> i32
// CHECK-NEXT:      %[[SAT_2:[^ ,:]+]] = llvm.intr.ssub.sat(%[[ARG0]], %[[ARG0]]) : (i32, i32) -> i32
// CHECK-NEXT:      %[[SAT_3:[^ ,:]+]] = llvm.intr.usub.sat(%[[ARG0]], %[[ARG0]]) : (i32, i32) -> i32
// CHECK-NEXT:      %[[SAT_4:[^ ,:]+]] = llvm.intr.sshl.sat(%[[ARG0]], %[[ARG0]]) : (i32, i32) -> i32
// CHECK-NEXT:      %[[SAT_5:[^ ,:]+]] = llvm.intr.ushl.sat(%[[ARG0]], %[[ARG0]]) : (i32, i32) -> i32
// CHECK-NEXT:      %[[EXPECT:[^ ,:]+]] = llvm.intr.expect %[[ARG0]], %[[ARG0]] : i32
// CHECK-NEXT:      %[[SCMP:[^ ,:]+]] = llvm.intr.scmp(%[[ARG0]], %[[ARG0]]) : (i32, i32) -> i8
// CHECK-NEXT:      %[[UCMP:[^ ,:]+]] = llvm.intr.ucmp(%[[ARG0]], %[[ARG0]]) : (i32, i32) -> i8
// CHECK-NEXT:      %[[FSHL:[^ ,:]+]] = llvm.intr.fshl(%[[ARG0]], %[[ARG0]], %[[ARG0]]) : (i32, i32, i32) -> i32
// CHECK-NEXT:      %[[FSHR:[^ ,:]+]] = llvm.intr.fshr(%[[ARG0]], %[[ARG0]], %[[ARG0]]) : (i32, i32, i32) -> i32
// CHECK-NEXT:      %[[PROBABILITY:[^ ,:]+]] = llvm.intr.expect.with.probability %[[ARG0]], %[[ARG0]], 2.500000e-01 : i32
// CHECK-NEXT:      %[[CONSTANT_2:[^ ,:]+]] = "llvm.intr.is.constant"(%[[ARG0]]) : (i32) -> i1
// CHECK-NEXT:      %[[OVERFLOW:[^ ,:]+]] = "llvm.intr.sadd.with.overflow"(%[[ARG0]], %[[ARG0]]) : (i32, i32) -> !llvm.struct<(i32, i1)>
// CHECK-NEXT:      %[[OVERFLOW_1:[^ ,:]+]] = "llvm.intr.uadd.with.overflow"(%[[ARG0]], %[[ARG0]]) : (i32, i32) -> !llvm.struct<(i32, i1)>
// CHECK-NEXT:      %[[OVERFLOW_2:[^ ,:]+]] = "llvm.intr.ssub.with.overflow"(%[[ARG0]], %[[ARG0]]) : (i32, i32) -> !llvm.struct<(i32, i1)>
// CHECK-NEXT:      %[[OVERFLOW_3:[^ ,:]+]] = "llvm.intr.usub.with.overflow"(%[[ARG0]], %[[ARG0]]) : (i32, i32) -> !llvm.struct<(i32, i1)>
// CHECK-NEXT:      %[[OVERFLOW_4:[^ ,:]+]] = "llvm.intr.smul.with.overflow"(%[[ARG0]], %[[ARG0]]) : (i32, i32) -> !llvm.struct<(i32, i1)>
// CHECK-NEXT:      %[[OVERFLOW_5:[^ ,:]+]] = "llvm.intr.umul.with.overflow"(%[[ARG0]], %[[ARG0]]) : (i32, i32) -> !llvm.struct<(i32, i1)>
// CHECK-NEXT:      %[[ADD:[^ ,:]+]] = "llvm.intr.vector.reduce.add"(%[[ARG7]]) : (vector<4xi32>) -> i32
// CHECK-NEXT:      %[[MUL:[^ ,:]+]] = "llvm.intr.vector.reduce.mul"(%[[ARG7]]) : (vector<4xi32>) -> i32
// CHECK-NEXT:      %[[AND:[^ ,:]+]] = "llvm.intr.vector.reduce.and"(%[[ARG7]]) : (vector<4xi32>) -> i32
// CHECK-NEXT:      %[[OR:[^ ,:]+]] = "llvm.intr.vector.reduce.or"(%[[ARG7]]) : (vector<4xi32>) -> i32
// CHECK-NEXT:      %[[XOR:[^ ,:]+]] = "llvm.intr.vector.reduce.xor"(%[[ARG7]]) : (vector<4xi32>) -> i32
// CHECK-NEXT:      %[[SMAX_1:[^ ,:]+]] = "llvm.intr.vector.reduce.smax"(%[[ARG7]]) : (vector<4xi32>) -> i32
// CHECK-NEXT:      %[[SMIN_1:[^ ,:]+]] = "llvm.intr.vector.reduce.smin"(%[[ARG7]]) : (vector<4xi32>) -> i32
// CHECK-NEXT:      %[[UMAX_1:[^ ,:]+]] = "llvm.intr.vector.reduce.umax"(%[[ARG7]]) : (vector<4xi32>) -> i32
// CHECK-NEXT:      %[[UMIN_1:[^ ,:]+]] = "llvm.intr.vector.reduce.umin"(%[[ARG7]]) : (vector<4xi32>) -> i32
// CHECK-NEXT:      %[[FMAX:[^ ,:]+]] = llvm.intr.vector.reduce.fmax(%[[ARG9]]) : (vector<4xf32>) -> f32
// CHECK-NEXT:      %[[FMIN:[^ ,:]+]] = llvm.intr.vector.reduce.fmin(%[[ARG9]]) : (vector<4xf32>) -> f32
// CHECK-NEXT:      %[[FMAXIMUM:[^ ,:]+]] = llvm.intr.vector.reduce.fmaximum(%[[ARG9]]) : (vector<4xf32>) -> f32
// CHECK-NEXT:      %[[FMINIMUM:[^ ,:]+]] = llvm.intr.vector.reduce.fminimum(%[[ARG9]]) : (vector<4xf32>) -> f32
// CHECK-NEXT:      %[[FADD:[^ ,:]+]] = "llvm.intr.vector.reduce.fadd"(%[[ARG4]], %[[ARG9]]) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, vector<4xf32>) -> f32
// CHECK-NEXT:      %[[FMUL:[^ ,:]+]] = "llvm.intr.vector.reduce.fmul"(%[[ARG4]], %[[ARG9]]) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, vector<4xf32>) -> f32
// CHECK-NEXT:      %[[VSCALE:[^ ,:]+]] = "llvm.intr.vscale"() : () -> i64
// CHECK-NEXT:      %[[SIZE:[^ ,:]+]] = llvm.intr.coro.size : i64
// CHECK-NEXT:      %[[ALIGN:[^ ,:]+]] = llvm.intr.coro.align : i64
// CHECK-NEXT:      %[[STEPVECTOR:[^ ,:]+]] = llvm.intr.stepvector : vector<4xi32>
// CHECK-NEXT:      %[[MASK:[^ ,:]+]] = llvm.intr.get.active.lane.mask %[[ARG1]], %[[ARG1]] : i64, i64 to vector<4xi1>
// CHECK-NEXT:      %[[EXTRACT:[^ ,:]+]] = llvm.intr.vector.extract %[[ARG14]][0] : vector<4xf32> from vector<[4]xf32>
// CHECK-NEXT:      %[[INSERT:[^ ,:]+]] = llvm.intr.vector.insert %[[ARG9]], %[[ARG14]][0] : vector<4xf32> into vector<[4]xf32>
// CHECK-NEXT:      %[[INTERLEAVE2:[^ ,:]+]] = "llvm.intr.vector.interleave2"(%[[ARG9]], %[[ARG9]]) : (vector<4xf32>, vector<4xf32>) -> vector<8xf32>
// CHECK-NEXT:      %[[DEINTERLEAVE2:[^ ,:]+]] = "llvm.intr.vector.deinterleave2"(%[[ARG13]]) : (vector<8xf32>) -> !llvm.struct<(vector<4xf32>, vector<4xf32>)>
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = llvm.intr.masked.load %[[ARG6]], %[[ARG11]] {alignment = 4 : i32} : (!llvm.ptr, vector<4xi1>) -> vector<4xf32>
// CHECK-NEXT:      llvm.intr.masked.store %[[ARG9]], %[[ARG6]], %[[ARG11]] {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into !llvm.ptr
// CHECK-NEXT:      %[[GATHER:[^ ,:]+]] = llvm.intr.masked.gather %[[ARG12]], %[[ARG11]], %[[ARG9]] {alignment = 4 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
// CHECK-NEXT:      llvm.intr.masked.scatter %[[ARG9]], %[[ARG12]], %[[ARG11]] {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into vector<4x!llvm.ptr>
// CHECK-NEXT:      %[[EXPANDLOAD:[^ ,:]+]] = "llvm.intr.masked.expandload"(%[[ARG6]], %[[ARG11]], %[[ARG9]]) : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
// CHECK-NEXT:      "llvm.intr.masked.compressstore"(%[[ARG9]], %[[ARG6]], %[[ARG11]]) : (vector<4xf32>, !llvm.ptr, vector<4xi1>) -> ()
// CHECK-NEXT:      %[[LOAD_1:[^ ,:]+]] = llvm.intr.matrix.column.major.load %[[ARG6]], <stride = %[[ARG1]]> {columns = 2 : i32, isVolatile = false, rows = 2 : i32} : vector<4xf32> from !llvm.ptr stride i64
// CHECK-NEXT:      llvm.intr.matrix.column.major.store %[[ARG9]], %[[ARG6]], <stride = %[[ARG1]]> {columns = 2 : i32, isVolatile = false, rows = 2 : i32} : vector<4xf32> to !llvm.ptr stride i64
// CHECK-NEXT:      %[[MULTIPLY:[^ ,:]+]] = llvm.intr.matrix.multiply %[[ARG9]], %[[ARG9]] {lhs_columns = 2 : i32, lhs_rows = 2 : i32, rhs_columns = 2 : i32} : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
// CHECK-NEXT:      %[[TRANSPOSE:[^ ,:]+]] = llvm.intr.matrix.transpose %[[ARG9]] {columns = 2 : i32, rows = 2 : i32} : vector<4xf32> into vector<4xf32>
// CHECK-NEXT:      "llvm.intr.memcpy"(%[[ARG6]], %[[ARG6]], %[[ARG1]]) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
// CHECK-NEXT:      "llvm.intr.memmove"(%[[ARG6]], %[[ARG6]], %[[ARG1]]) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
// CHECK-NEXT:      "llvm.intr.memset"(%[[ARG6]], %[[ARG3]], %[[ARG1]]) <{isVolatile = true}> : (!llvm.ptr, i8, i64) -> ()
// CHECK-NEXT:      "llvm.intr.memcpy.inline"(%[[ARG6]], %[[ARG6]]) <{isVolatile = false, len = 8 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
// CHECK-NEXT:      "llvm.intr.memset.inline"(%[[ARG6]], %[[ARG3]]) <{isVolatile = false, len = 8 : i64}> : (!llvm.ptr, i8) -> ()
// CHECK-NEXT:      "llvm.intr.prefetch"(%[[ARG6]]) <{cache = 1 : i32, hint = 3 : i32, rw = 0 : i32}> : (!llvm.ptr) -> ()
// CHECK-NEXT:      %[[STACKSAVE:[^ ,:]+]] = llvm.intr.stacksave : !llvm.ptr
// CHECK-NEXT:      llvm.intr.stackrestore %[[ARG6]] : !llvm.ptr
// CHECK-NEXT:      llvm.intr.vastart %[[ARG6]] : !llvm.ptr
// CHECK-NEXT:      llvm.intr.vaend %[[ARG6]] : !llvm.ptr
// CHECK-NEXT:      llvm.intr.coro.resume %[[ARG6]] : !llvm.ptr
// CHECK-NEXT:      llvm.intr.lifetime.start %[[ALLOCA]] : !llvm.ptr
// CHECK-NEXT:      llvm.intr.lifetime.end %[[ALLOCA]] : !llvm.ptr
// CHECK-NEXT:      llvm.intr.vacopy %[[ARG6]] to %[[ARG6]] : !llvm.ptr, !llvm.ptr
// CHECK-NEXT:      %[[GROUP:[^ ,:]+]] = llvm.intr.launder.invariant.group %[[ARG6]] : !llvm.ptr
// CHECK-NEXT:      %[[GROUP_1:[^ ,:]+]] = llvm.intr.strip.invariant.group %[[ARG6]] : !llvm.ptr
// CHECK-NEXT:      %[[ADDRESS:[^ ,:]+]] = "llvm.intr.threadlocal.address"(%[[ADDRESSOF]]) : (!llvm.ptr) -> !llvm.ptr
// CHECK-NEXT:      %[[START:[^ ,:]+]] = llvm.intr.invariant.start 4, %[[ARG6]] : !llvm.ptr
// CHECK-NEXT:      llvm.intr.invariant.end %[[ARG6]], 4, %[[ARG6]] : !llvm.ptr
// CHECK-NEXT:      %[[PTRMASK:[^ ,:]+]] = llvm.intr.ptrmask %[[ARG6]], %[[ARG1]] : (!llvm.ptr, i64) -> !llvm.ptr
// CHECK-NEXT:      %[[ANNOTATION:[^ ,:]+]] = "llvm.intr.annotation"(%[[ARG0]], %[[ARG6]], %[[ARG6]], %[[ARG0]]) : (i32, !llvm.ptr, !llvm.ptr, i32) -> i32
// CHECK-NEXT:      "llvm.intr.var.annotation"(%[[ARG6]], %[[ARG6]], %[[ARG6]], %[[ARG0]], %[[ARG6]]) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> ()
// CHECK-NEXT:      %[[ANNOTATION_1:[^ ,:]+]] = "llvm.intr.ptr.annotation"(%[[ARG6]], %[[ARG6]], %[[ARG6]], %[[ARG0]], %[[ARG6]]) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> !llvm.ptr
// CHECK-NEXT:      llvm.intr.assume %[[ARG2]] : i1
// CHECK-NEXT:      llvm.intr.trap
// CHECK-NEXT:      llvm.intr.debugtrap
// CHECK-NEXT:      llvm.intr.ubsantrap <{failureKind = 2 : i8}>
// CHECK-NEXT:      %[[FOR:[^ ,:]+]] = llvm.intr.eh.typeid.for %[[ARG6]] : (!llvm.ptr) -> i32
// CHECK-NEXT:      %[[ID:[^ ,:]+]] = llvm.intr.coro.id %[[CONSTANT]], %[[ZERO]], %[[ZERO]], %[[ZERO]] : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.token
// CHECK-NEXT:      %[[BEGIN:[^ ,:]+]] = llvm.intr.coro.begin %[[NONE]], %[[ARG6]] : (!llvm.token, !llvm.ptr) -> !llvm.ptr
// CHECK-NEXT:      %[[FREE:[^ ,:]+]] = llvm.intr.coro.free %[[NONE]], %[[ARG6]] : (!llvm.token, !llvm.ptr) -> !llvm.ptr
// CHECK-NEXT:      %[[END:[^ ,:]+]] = llvm.intr.coro.end %[[ARG6]], %[[ARG2]], %[[NONE]] : (!llvm.ptr, i1, !llvm.token) -> i1
// CHECK-NEXT:      %[[SAVE:[^ ,:]+]] = llvm.intr.coro.save %[[ARG6]] : (!llvm.ptr) -> !llvm.token
// CHECK-NEXT:      %[[SUSPEND:[^ ,:]+]] = llvm.intr.coro.suspend %[[NONE]], %[[ARG2]] : i8
// CHECK-NEXT:      %[[PROMISE:[^ ,:]+]] = llvm.intr.coro.promise %[[ARG6]], %[[CONSTANT]], %[[ARG2]] : (!llvm.ptr, i32, i1) -> !llvm.ptr
// CHECK-NEXT:      %[[ADD_1:[^ ,:]+]] = "llvm.intr.vp.add"(%[[ARG7]], %[[ARG7]], %[[ARG11]], %[[ARG0]]) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
// CHECK-NEXT:      %[[SUB:[^ ,:]+]] = "llvm.intr.vp.sub"(%[[ARG7]], %[[ARG7]], %[[ARG11]], %[[ARG0]]) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
// CHECK-NEXT:      %[[MUL_1:[^ ,:]+]] = "llvm.intr.vp.mul"(%[[ARG7]], %[[ARG7]], %[[ARG11]], %[[ARG0]]) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
// CHECK-NEXT:      %[[SDIV:[^ ,:]+]] = "llvm.intr.vp.sdiv"(%[[ARG7]], %[[ARG7]], %[[ARG11]], %[[ARG0]]) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
// CHECK-NEXT:      %[[UDIV:[^ ,:]+]] = "llvm.intr.vp.udiv"(%[[ARG7]], %[[ARG7]], %[[ARG11]], %[[ARG0]]) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
// CHECK-NEXT:      %[[SREM:[^ ,:]+]] = "llvm.intr.vp.srem"(%[[ARG7]], %[[ARG7]], %[[ARG11]], %[[ARG0]]) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
// CHECK-NEXT:      %[[UREM:[^ ,:]+]] = "llvm.intr.vp.urem"(%[[ARG7]], %[[ARG7]], %[[ARG11]], %[[ARG0]]) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
// CHECK-NEXT:      %[[ASHR:[^ ,:]+]] = "llvm.intr.vp.ashr"(%[[ARG7]], %[[ARG7]], %[[ARG11]], %[[ARG0]]) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
// CHECK-NEXT:      %[[LSHR:[^ ,:]+]] = "llvm.intr.vp.lshr"(%[[ARG7]], %[[ARG7]], %[[ARG11]], %[[ARG0]]) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
// CHECK-NEXT:      %[[SHL:[^ ,:]+]] = "llvm.intr.vp.shl"(%[[ARG7]], %[[ARG7]], %[[ARG11]], %[[ARG0]]) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
// CHECK-NEXT:      %[[OR_1:[^ ,:]+]] = "llvm.intr.vp.or"(%[[ARG7]], %[[ARG7]], %[[ARG11]], %[[ARG0]]) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
// CHECK-NEXT:      %[[AND_1:[^ ,:]+]] = "llvm.intr.vp.and"(%[[ARG7]], %[[ARG7]], %[[ARG11]], %[[ARG0]]) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
// CHECK-NEXT:      %[[XOR_1:[^ ,:]+]] = "llvm.intr.vp.xor"(%[[ARG7]], %[[ARG7]], %[[ARG11]], %[[ARG0]]) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
// CHECK-NEXT:      %[[SMAX_2:[^ ,:]+]] = "llvm.intr.vp.smax"(%[[ARG7]], %[[ARG7]], %[[ARG11]], %[[ARG0]]) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
// CHECK-NEXT:      %[[SMIN_2:[^ ,:]+]] = "llvm.intr.vp.smin"(%[[ARG7]], %[[ARG7]], %[[ARG11]], %[[ARG0]]) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
// CHECK-NEXT:      %[[UMAX_2:[^ ,:]+]] = "llvm.intr.vp.umax"(%[[ARG7]], %[[ARG7]], %[[ARG11]], %[[ARG0]]) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
// CHECK-NEXT:      %[[UMIN_2:[^ ,:]+]] = "llvm.intr.vp.umin"(%[[ARG7]], %[[ARG7]], %[[ARG11]], %[[ARG0]]) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
// CHECK-NEXT:      %[[FADD_1:[^ ,:]+]] = "llvm.intr.vp.fadd"(%[[ARG9]], %[[ARG9]], %[[ARG11]], %[[ARG0]]) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
// CHECK-NEXT:      %[[FSUB:[^ ,:]+]] = "llvm.intr.vp.fsub"(%[[ARG9]], %[[ARG9]], %[[ARG11]], %[[ARG0]]) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
// CHECK-NEXT:      %[[FMUL_1:[^ ,:]+]] = "llvm.intr.vp.fmul"(%[[ARG9]], %[[ARG9]], %[[ARG11]], %[[ARG0]]) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
// CHECK-NEXT:      %[[FDIV:[^ ,:]+]] = "llvm.intr.vp.fdiv"(%[[ARG9]], %[[ARG9]], %[[ARG11]], %[[ARG0]]) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
// CHECK-NEXT:      %[[FREM:[^ ,:]+]] = "llvm.intr.vp.frem"(%[[ARG9]], %[[ARG9]], %[[ARG11]], %[[ARG0]]) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
// CHECK-NEXT:      %[[FMA_1:[^ ,:]+]] = "llvm.intr.vp.fma"(%[[ARG9]], %[[ARG9]], %[[ARG9]], %[[ARG11]], %[[ARG0]]) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
// CHECK-NEXT:      %[[FMULADD_1:[^ ,:]+]] = "llvm.intr.vp.fmuladd"(%[[ARG9]], %[[ARG9]], %[[ARG9]], %[[ARG11]], %[[ARG0]]) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
// CHECK-NEXT:      %[[FNEG:[^ ,:]+]] = "llvm.intr.vp.fneg"(%[[ARG9]], %[[ARG11]], %[[ARG0]]) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
// CHECK-NEXT:      %[[FPEXT_1:[^ ,:]+]] = "llvm.intr.vp.fpext"(%[[ARG9]], %[[ARG11]], %[[ARG0]]) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf64>
// CHECK-NEXT:      %[[fptrunc_1:[^ ,:]+]] = "llvm.intr.vp.fptrunc"(%[[ARG10]], %[[ARG11]], %[[ARG0]]) : (vector<4xf64>, vector<4xi1>, i32) -> vector<4xf32>
// CHECK-NEXT:      %[[FPTOSI:[^ ,:]+]] = "llvm.intr.vp.fptosi"(%[[ARG9]], %[[ARG11]], %[[ARG0]]) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xi32>
// CHECK-NEXT:      %[[FPTOUI:[^ ,:]+]] = "llvm.intr.vp.fptoui"(%[[ARG9]], %[[ARG11]], %[[ARG0]]) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xi32>
// CHECK-NEXT:      %[[SITOFP_1:[^ ,:]+]] = "llvm.intr.vp.sitofp"(%[[ARG7]], %[[ARG11]], %[[ARG0]]) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>
// CHECK-NEXT:      %[[UITOFP_1:[^ ,:]+]] = "llvm.intr.vp.uitofp"(%[[ARG7]], %[[ARG11]], %[[ARG0]]) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>
// CHECK-NEXT:      %[[SEXT:[^ ,:]+]] = "llvm.intr.vp.sext"(%[[ARG7]], %[[ARG11]], %[[ARG0]]) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi64>
// CHECK-NEXT:      %[[ZEXT:[^ ,:]+]] = "llvm.intr.vp.zext"(%[[ARG7]], %[[ARG11]], %[[ARG0]]) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi64>
// CHECK-NEXT:      %[[trunc_1:[^ ,:]+]] = "llvm.intr.vp.trunc"(%[[ARG8]], %[[ARG11]], %[[ARG0]]) : (vector<4xi64>, vector<4xi1>, i32) -> vector<4xi32>
// CHECK-NEXT:      %[[INTTOPTR:[^ ,:]+]] = "llvm.intr.vp.inttoptr"(%[[ARG8]], %[[ARG11]], %[[ARG0]]) : (vector<4xi64>, vector<4xi1>, i32) -> vector<4x!llvm.ptr>
// CHECK-NEXT:      %[[PTRTOINT:[^ ,:]+]] = "llvm.intr.vp.ptrtoint"(%[[ARG12]], %[[ARG11]], %[[ARG0]]) : (vector<4x!llvm.ptr>, vector<4xi1>, i32) -> vector<4xi64>
// CHECK-NEXT:      %[[MERGE:[^ ,:]+]] = "llvm.intr.vp.merge"(%[[ARG11]], %[[ARG9]], %[[ARG9]], %[[ARG0]]) : (vector<4xi1>, vector<4xf32>, vector<4xf32>, i32) -> vector<4xf32>
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = "llvm.intr.vp.select"(%[[ARG11]], %[[ARG9]], %[[ARG9]], %[[ARG0]]) : (vector<4xi1>, vector<4xf32>, vector<4xf32>, i32) -> vector<4xf32>
// CHECK-NEXT:      %[[ADD_2:[^ ,:]+]] = "llvm.intr.vp.reduce.add"(%[[ARG0]], %[[ARG7]], %[[ARG11]], %[[ARG0]]) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
// CHECK-NEXT:      %[[MUL_2:[^ ,:]+]] = "llvm.intr.vp.reduce.mul"(%[[ARG0]], %[[ARG7]], %[[ARG11]], %[[ARG0]]) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
// CHECK-NEXT:      %[[AND_2:[^ ,:]+]] = "llvm.intr.vp.reduce.and"(%[[ARG0]], %[[ARG7]], %[[ARG11]], %[[ARG0]]) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
// CHECK-NEXT:      %[[OR_2:[^ ,:]+]] = "llvm.intr.vp.reduce.or"(%[[ARG0]], %[[ARG7]], %[[ARG11]], %[[ARG0]]) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
// CHECK-NEXT:      %[[XOR_2:[^ ,:]+]] = "llvm.intr.vp.reduce.xor"(%[[ARG0]], %[[ARG7]], %[[ARG11]], %[[ARG0]]) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
// CHECK-NEXT:      %[[SMAX_3:[^ ,:]+]] = "llvm.intr.vp.reduce.smax"(%[[ARG0]], %[[ARG7]], %[[ARG11]], %[[ARG0]]) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
// CHECK-NEXT:      %[[SMIN_3:[^ ,:]+]] = "llvm.intr.vp.reduce.smin"(%[[ARG0]], %[[ARG7]], %[[ARG11]], %[[ARG0]]) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
// CHECK-NEXT:      %[[UMAX_3:[^ ,:]+]] = "llvm.intr.vp.reduce.umax"(%[[ARG0]], %[[ARG7]], %[[ARG11]], %[[ARG0]]) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
// CHECK-NEXT:      %[[UMIN_3:[^ ,:]+]] = "llvm.intr.vp.reduce.umin"(%[[ARG0]], %[[ARG7]], %[[ARG11]], %[[ARG0]]) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
// CHECK-NEXT:      %[[FADD_2:[^ ,:]+]] = "llvm.intr.vp.reduce.fadd"(%[[ARG4]], %[[ARG9]], %[[ARG11]], %[[ARG0]]) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
// CHECK-NEXT:      %[[FMUL_2:[^ ,:]+]] = "llvm.intr.vp.reduce.fmul"(%[[ARG4]], %[[ARG9]], %[[ARG11]], %[[ARG0]]) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
// CHECK-NEXT:      %[[FMAX_1:[^ ,:]+]] = "llvm.intr.vp.reduce.fmax"(%[[ARG4]], %[[ARG9]], %[[ARG11]], %[[ARG0]]) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
// CHECK-NEXT:      %[[FMIN_1:[^ ,:]+]] = "llvm.intr.vp.reduce.fmin"(%[[ARG4]], %[[ARG9]], %[[ARG11]], %[[ARG0]]) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
// CHECK-NEXT:      %[[LOAD_2:[^ ,:]+]] = "llvm.intr.vp.load"(%[[ARG6]], %[[ARG11]], %[[ARG0]]) : (!llvm.ptr, vector<4xi1>, i32) -> vector<4xf32>
// CHECK-NEXT:      "llvm.intr.vp.store"(%[[ARG9]], %[[ARG6]], %[[ARG11]], %[[ARG0]]) : (vector<4xf32>, !llvm.ptr, vector<4xi1>, i32) -> ()
// CHECK-NEXT:      %[[LOAD_3:[^ ,:]+]] = "llvm.intr.experimental.vp.strided.load"(%[[ARG6]], %[[ARG1]], %[[ARG11]], %[[ARG0]]) : (!llvm.ptr, i64, vector<4xi1>, i32) -> vector<4xf32>
// CHECK-NEXT:      "llvm.intr.experimental.vp.strided.store"(%[[ARG9]], %[[ARG6]], %[[ARG1]], %[[ARG11]], %[[ARG0]]) : (vector<4xf32>, !llvm.ptr, i64, vector<4xi1>, i32) -> ()
// CHECK-NEXT:      llvm.intr.assume %[[CONSTANT_1]] ["align"(%[[ARG6]], %[[ARG1]] : !llvm.ptr, i64)] : i1
// CHECK-NEXT:      llvm.return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
llvm.func @intrinsics(
    %int: i32, %long: i64, %bool: i1, %byte: i8, %float: f32, %double: f64, %ptr: !llvm.ptr,
    %ints: vector<4xi32>, %longs: vector<4xi64>, %floats: vector<4xf32>, %doubles: vector<4xf64>,
    %mask: vector<4xi1>, %ptrs: vector<4x!llvm.ptr>, %wide: vector<8xf32>, %scalable: vector<[4]xf32>, ...) {
  %token = llvm.mlir.none : !llvm.token
  %zero = llvm.mlir.constant(0 : i32) : i32
  %true = llvm.mlir.constant(true) : i1
  %null = llvm.mlir.zero : !llvm.ptr
  %slot = llvm.alloca %int x i32 : (i32) -> !llvm.ptr
  %local = llvm.mlir.addressof @local : !llvm.ptr
  "llvm.intr.acos"(%float) : (f32) -> f32
  "llvm.intr.asin"(%float) : (f32) -> f32
  "llvm.intr.atan"(%float) : (f32) -> f32
  "llvm.intr.ceil"(%float) : (f32) -> f32
  "llvm.intr.cos"(%float) : (f32) -> f32
  "llvm.intr.cosh"(%float) : (f32) -> f32
  "llvm.intr.exp"(%float) : (f32) -> f32
  "llvm.intr.exp2"(%float) : (f32) -> f32
  "llvm.intr.exp10"(%float) : (f32) -> f32
  "llvm.intr.fabs"(%float) : (f32) -> f32
  "llvm.intr.floor"(%float) : (f32) -> f32
  "llvm.intr.log"(%float) : (f32) -> f32
  "llvm.intr.log2"(%float) : (f32) -> f32
  "llvm.intr.log10"(%float) : (f32) -> f32
  "llvm.intr.nearbyint"(%float) : (f32) -> f32
  "llvm.intr.rint"(%float) : (f32) -> f32
  "llvm.intr.round"(%float) : (f32) -> f32
  "llvm.intr.roundeven"(%float) : (f32) -> f32
  "llvm.intr.sin"(%float) : (f32) -> f32
  "llvm.intr.sinh"(%float) : (f32) -> f32
  "llvm.intr.sqrt"(%float) : (f32) -> f32
  "llvm.intr.tan"(%float) : (f32) -> f32
  "llvm.intr.tanh"(%float) : (f32) -> f32
  "llvm.intr.trunc"(%float) : (f32) -> f32
  "llvm.intr.atan2"(%floats, %floats) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.copysign"(%floats, %floats) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.maximum"(%floats, %floats) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.maxnum"(%floats, %floats) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.minimum"(%floats, %floats) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.minnum"(%floats, %floats) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.pow"(%floats, %floats) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.fma"(%float, %float, %float) <{fastmathFlags = #llvm.fastmath<contract>}> : (f32, f32, f32) -> f32
  "llvm.intr.fmuladd"(%float, %float, %float) <{fastmathFlags = #llvm.fastmath<contract>}> : (f32, f32, f32) -> f32
  "llvm.intr.powi"(%float, %int) : (f32, i32) -> f32
  "llvm.intr.ldexp"(%float, %int) : (f32, i32) -> f32
  "llvm.intr.frexp"(%float) : (f32) -> !llvm.struct<(f32, i32)>
  "llvm.intr.sincos"(%float) : (f32) -> !llvm.struct<(f32, f32)>
  "llvm.intr.is.fpclass"(%float) <{bit = 3 : i32}> : (f32) -> i1
  "llvm.intr.lrint"(%float) : (f32) -> i64
  "llvm.intr.llrint"(%float) : (f32) -> i64
  "llvm.intr.lround"(%float) : (f32) -> i64
  "llvm.intr.llround"(%float) : (f32) -> i64
  "llvm.intr.experimental.constrained.fptrunc"(%double) <{roundingmode = 2, fpExceptionBehavior = 0}> : (f64) -> f32
  "llvm.intr.experimental.constrained.sitofp"(%int) <{roundingmode = 1, fpExceptionBehavior = 2}> : (i32) -> f32
  "llvm.intr.experimental.constrained.uitofp"(%int) <{roundingmode = 1, fpExceptionBehavior = 2}> : (i32) -> f32
  "llvm.intr.experimental.constrained.fpext"(%float) <{fpExceptionBehavior = 1}> : (f32) -> f64
  "llvm.intr.abs"(%int) <{is_int_min_poison = false}> : (i32) -> i32
  "llvm.intr.ctlz"(%int) <{is_zero_poison = true}> : (i32) -> i32
  "llvm.intr.cttz"(%int) <{is_zero_poison = true}> : (i32) -> i32
  "llvm.intr.ctpop"(%int) : (i32) -> i32
  "llvm.intr.bitreverse"(%int) : (i32) -> i32
  "llvm.intr.bswap"(%int) : (i32) -> i32
  "llvm.intr.ssa.copy"(%int) : (i32) -> i32
  "llvm.intr.smax"(%int, %int) : (i32, i32) -> i32
  "llvm.intr.smin"(%int, %int) : (i32, i32) -> i32
  "llvm.intr.umax"(%int, %int) : (i32, i32) -> i32
  "llvm.intr.umin"(%int, %int) : (i32, i32) -> i32
  "llvm.intr.sadd.sat"(%int, %int) : (i32, i32) -> i32
  "llvm.intr.uadd.sat"(%int, %int) : (i32, i32) -> i32
  "llvm.intr.ssub.sat"(%int, %int) : (i32, i32) -> i32
  "llvm.intr.usub.sat"(%int, %int) : (i32, i32) -> i32
  "llvm.intr.sshl.sat"(%int, %int) : (i32, i32) -> i32
  "llvm.intr.ushl.sat"(%int, %int) : (i32, i32) -> i32
  "llvm.intr.expect"(%int, %int) : (i32, i32) -> i32
  "llvm.intr.scmp"(%int, %int) : (i32, i32) -> i8
  "llvm.intr.ucmp"(%int, %int) : (i32, i32) -> i8
  "llvm.intr.fshl"(%int, %int, %int) : (i32, i32, i32) -> i32
  "llvm.intr.fshr"(%int, %int, %int) : (i32, i32, i32) -> i32
  "llvm.intr.expect.with.probability"(%int, %int) <{prob = 0.25}> : (i32, i32) -> i32
  "llvm.intr.is.constant"(%int) : (i32) -> i1
  "llvm.intr.sadd.with.overflow"(%int, %int) : (i32, i32) -> !llvm.struct<(i32, i1)>
  "llvm.intr.uadd.with.overflow"(%int, %int) : (i32, i32) -> !llvm.struct<(i32, i1)>
  "llvm.intr.ssub.with.overflow"(%int, %int) : (i32, i32) -> !llvm.struct<(i32, i1)>
  "llvm.intr.usub.with.overflow"(%int, %int) : (i32, i32) -> !llvm.struct<(i32, i1)>
  "llvm.intr.smul.with.overflow"(%int, %int) : (i32, i32) -> !llvm.struct<(i32, i1)>
  "llvm.intr.umul.with.overflow"(%int, %int) : (i32, i32) -> !llvm.struct<(i32, i1)>
  "llvm.intr.vector.reduce.add"(%ints) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.mul"(%ints) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.and"(%ints) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.or"(%ints) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.xor"(%ints) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.smax"(%ints) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.smin"(%ints) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.umax"(%ints) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.umin"(%ints) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.fmax"(%floats) : (vector<4xf32>) -> f32
  "llvm.intr.vector.reduce.fmin"(%floats) : (vector<4xf32>) -> f32
  "llvm.intr.vector.reduce.fmaximum"(%floats) : (vector<4xf32>) -> f32
  "llvm.intr.vector.reduce.fminimum"(%floats) : (vector<4xf32>) -> f32
  "llvm.intr.vector.reduce.fadd"(%float, %floats) : (f32, vector<4xf32>) -> f32
  "llvm.intr.vector.reduce.fmul"(%float, %floats) : (f32, vector<4xf32>) -> f32
  "llvm.intr.vscale"() : () -> i64
  "llvm.intr.coro.size"() : () -> i64
  "llvm.intr.coro.align"() : () -> i64
  "llvm.intr.stepvector"() : () -> vector<4xi32>
  "llvm.intr.get.active.lane.mask"(%long, %long) : (i64, i64) -> vector<4xi1>
  "llvm.intr.vector.extract"(%scalable) <{pos = 0}> : (vector<[4]xf32>) -> vector<4xf32>
  "llvm.intr.vector.insert"(%scalable, %floats) <{pos = 0}> : (vector<[4]xf32>, vector<4xf32>) -> vector<[4]xf32>
  "llvm.intr.vector.interleave2"(%floats, %floats) : (vector<4xf32>, vector<4xf32>) -> vector<8xf32>
  "llvm.intr.vector.deinterleave2"(%wide) : (vector<8xf32>) -> !llvm.struct<(vector<4xf32>, vector<4xf32>)>
  "llvm.intr.masked.load"(%ptr, %mask) <{alignment = 4 : i32}> : (!llvm.ptr, vector<4xi1>) -> vector<4xf32>
  "llvm.intr.masked.store"(%floats, %ptr, %mask) <{alignment = 4 : i32}> : (vector<4xf32>, !llvm.ptr, vector<4xi1>) -> ()
  "llvm.intr.masked.gather"(%ptrs, %mask, %floats) <{alignment = 4 : i32}> : (vector<4x!llvm.ptr>, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.masked.scatter"(%floats, %ptrs, %mask) <{alignment = 4 : i32}> : (vector<4xf32>, vector<4x!llvm.ptr>, vector<4xi1>) -> ()
  "llvm.intr.masked.expandload"(%ptr, %mask, %floats) : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.masked.compressstore"(%floats, %ptr, %mask) : (vector<4xf32>, !llvm.ptr, vector<4xi1>) -> ()
  "llvm.intr.matrix.column.major.load"(%ptr, %long) <{isVolatile = false, rows = 2 : i32, columns = 2 : i32}> : (!llvm.ptr, i64) -> vector<4xf32>
  "llvm.intr.matrix.column.major.store"(%floats, %ptr, %long) <{isVolatile = false, rows = 2 : i32, columns = 2 : i32}> : (vector<4xf32>, !llvm.ptr, i64) -> ()
  "llvm.intr.matrix.multiply"(%floats, %floats) <{lhs_rows = 2 : i32, lhs_columns = 2 : i32, rhs_columns = 2 : i32}> : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.matrix.transpose"(%floats) <{rows = 2 : i32, columns = 2 : i32}> : (vector<4xf32>) -> vector<4xf32>
  "llvm.intr.memcpy"(%ptr, %ptr, %long) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  "llvm.intr.memmove"(%ptr, %ptr, %long) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  "llvm.intr.memset"(%ptr, %byte, %long) <{isVolatile = true}> : (!llvm.ptr, i8, i64) -> ()
  "llvm.intr.memcpy.inline"(%ptr, %ptr) <{isVolatile = false, len = 8}> : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.memset.inline"(%ptr, %byte) <{isVolatile = false, len = 8}> : (!llvm.ptr, i8) -> ()
  "llvm.intr.prefetch"(%ptr) <{rw = 0 : i32, hint = 3 : i32, cache = 1 : i32}> : (!llvm.ptr) -> ()
  "llvm.intr.stacksave"() : () -> !llvm.ptr
  "llvm.intr.stackrestore"(%ptr) : (!llvm.ptr) -> ()
  "llvm.intr.vastart"(%ptr) : (!llvm.ptr) -> ()
  "llvm.intr.vaend"(%ptr) : (!llvm.ptr) -> ()
  "llvm.intr.coro.resume"(%ptr) : (!llvm.ptr) -> ()
  "llvm.intr.lifetime.start"(%slot) : (!llvm.ptr) -> ()
  "llvm.intr.lifetime.end"(%slot) : (!llvm.ptr) -> ()
  "llvm.intr.vacopy"(%ptr, %ptr) : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.launder.invariant.group"(%ptr) : (!llvm.ptr) -> !llvm.ptr
  "llvm.intr.strip.invariant.group"(%ptr) : (!llvm.ptr) -> !llvm.ptr
  "llvm.intr.threadlocal.address"(%local) : (!llvm.ptr) -> !llvm.ptr
  "llvm.intr.invariant.start"(%ptr) <{size = 4}> : (!llvm.ptr) -> !llvm.ptr
  "llvm.intr.invariant.end"(%ptr, %ptr) <{size = 4}> : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.ptrmask"(%ptr, %long) : (!llvm.ptr, i64) -> !llvm.ptr
  "llvm.intr.annotation"(%int, %ptr, %ptr, %int) : (i32, !llvm.ptr, !llvm.ptr, i32) -> i32
  "llvm.intr.var.annotation"(%ptr, %ptr, %ptr, %int, %ptr) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> ()
  "llvm.intr.ptr.annotation"(%ptr, %ptr, %ptr, %int, %ptr) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> !llvm.ptr
  "llvm.intr.assume"(%bool) <{op_bundle_sizes = array<i32>}> : (i1) -> ()
  "llvm.intr.trap"() : () -> ()
  "llvm.intr.debugtrap"() : () -> ()
  "llvm.intr.ubsantrap"() <{failureKind = 2 : i8}> : () -> ()
  "llvm.intr.eh.typeid.for"(%ptr) : (!llvm.ptr) -> i32
  "llvm.intr.coro.id"(%zero, %null, %null, %null) : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.token
  "llvm.intr.coro.begin"(%token, %ptr) : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  "llvm.intr.coro.free"(%token, %ptr) : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  "llvm.intr.coro.end"(%ptr, %bool, %token) : (!llvm.ptr, i1, !llvm.token) -> i1
  "llvm.intr.coro.save"(%ptr) : (!llvm.ptr) -> !llvm.token
  "llvm.intr.coro.suspend"(%token, %bool) : (!llvm.token, i1) -> i8
  "llvm.intr.coro.promise"(%ptr, %zero, %bool) : (!llvm.ptr, i32, i1) -> !llvm.ptr
  "llvm.intr.vp.add"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.sub"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.mul"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.sdiv"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.udiv"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.srem"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.urem"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.ashr"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.lshr"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.shl"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.or"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.and"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.xor"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.smax"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.smin"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.umax"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.umin"(%ints, %ints, %mask, %int) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.fadd"(%floats, %floats, %mask, %int) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fsub"(%floats, %floats, %mask, %int) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fmul"(%floats, %floats, %mask, %int) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fdiv"(%floats, %floats, %mask, %int) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.frem"(%floats, %floats, %mask, %int) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fma"(%floats, %floats, %floats, %mask, %int) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fmuladd"(%floats, %floats, %floats, %mask, %int) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fneg"(%floats, %mask, %int) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fpext"(%floats, %mask, %int) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf64>
  "llvm.intr.vp.fptrunc"(%doubles, %mask, %int) : (vector<4xf64>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fptosi"(%floats, %mask, %int) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.fptoui"(%floats, %mask, %int) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.sitofp"(%ints, %mask, %int) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.uitofp"(%ints, %mask, %int) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.sext"(%ints, %mask, %int) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi64>
  "llvm.intr.vp.zext"(%ints, %mask, %int) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi64>
  "llvm.intr.vp.trunc"(%longs, %mask, %int) : (vector<4xi64>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.inttoptr"(%longs, %mask, %int) : (vector<4xi64>, vector<4xi1>, i32) -> vector<4x!llvm.ptr>
  "llvm.intr.vp.ptrtoint"(%ptrs, %mask, %int) : (vector<4x!llvm.ptr>, vector<4xi1>, i32) -> vector<4xi64>
  "llvm.intr.vp.merge"(%mask, %floats, %floats, %int) : (vector<4xi1>, vector<4xf32>, vector<4xf32>, i32) -> vector<4xf32>
  "llvm.intr.vp.select"(%mask, %floats, %floats, %int) : (vector<4xi1>, vector<4xf32>, vector<4xf32>, i32) -> vector<4xf32>
  "llvm.intr.vp.reduce.add"(%int, %ints, %mask, %int) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.mul"(%int, %ints, %mask, %int) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.and"(%int, %ints, %mask, %int) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.or"(%int, %ints, %mask, %int) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.xor"(%int, %ints, %mask, %int) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.smax"(%int, %ints, %mask, %int) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.smin"(%int, %ints, %mask, %int) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.umax"(%int, %ints, %mask, %int) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.umin"(%int, %ints, %mask, %int) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.fadd"(%float, %floats, %mask, %int) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  "llvm.intr.vp.reduce.fmul"(%float, %floats, %mask, %int) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  "llvm.intr.vp.reduce.fmax"(%float, %floats, %mask, %int) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  "llvm.intr.vp.reduce.fmin"(%float, %floats, %mask, %int) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  "llvm.intr.vp.load"(%ptr, %mask, %int) : (!llvm.ptr, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.store"(%floats, %ptr, %mask, %int) : (vector<4xf32>, !llvm.ptr, vector<4xi1>, i32) -> ()
  "llvm.intr.experimental.vp.strided.load"(%ptr, %long, %mask, %int) : (!llvm.ptr, i64, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.experimental.vp.strided.store"(%floats, %ptr, %long, %mask, %int) : (vector<4xf32>, !llvm.ptr, i64, vector<4xi1>, i32) -> ()
  llvm.intr.assume %true ["align"(%ptr, %long : !llvm.ptr, i64)] : i1
  llvm.return
}

// RUN: py-translate --mlir-to-llvmir %S/../../Dialect/LLVMIR/ops.mlir | FileCheck %s
// RUN: py-translate --mlir-to-llvmir %S/../../Dialect/LLVMIR/intrinsic-ops.mlir | FileCheck %s --check-prefix=INTR

// CHECK: $shared = comdat any
// CHECK: @greeting = internal constant [3 x i8] c"hi\00"
// CHECK: @counter = weak hidden thread_local local_unnamed_addr global i32 3, section ".data", comdat($shared), align 8
// CHECK: @imported = external addrspace(2) global double
// CHECK: @table = private global { ptr, [2 x i16] } { ptr getelementptr (i8, ptr @greeting, i32 1), [2 x i16] [i16 0, i16 7] }
// CHECK: @other_name = private thread_local unnamed_addr alias i8, ptr @greeting
// CHECK: @dispatched = internal ifunc void (), ptr @resolver
// CHECK: @llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 5, ptr @setup, ptr null }]
// CHECK: @llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 6, ptr @setup, ptr @greeting }]
// CHECK: declare noundef i32 @print(ptr noalias, ...)
// CHECK: declare i32 @personality(...)
// CHECK: define internal fastcc void @setup() "frame-pointer"="non-leaf" noinline cold "key"="value" "target-features"="+avx" uwtable(sync) vscale_range(1,4) {
// CHECK: unreachable
// CHECK: }
// CHECK: define ptr @resolver() memory(none, argmem: read) {
// CHECK: ret ptr dso_local_equivalent @setup
// CHECK: }
// CHECK: define void @arithmetic(i32 %0, float %1, ptr %2) {
// CHECK: %4 = add nuw nsw i32 %0, %0
// CHECK: %5 = sub i32 %0, %0
// CHECK: %6 = mul nsw i32 %0, %0
// CHECK: %7 = shl i32 %0, %0
// CHECK: %8 = udiv exact i32 %0, %0
// CHECK: %9 = sdiv i32 %0, %0
// CHECK: %10 = urem i32 %0, %0
// CHECK: %11 = srem i32 %0, %0
// CHECK: %12 = lshr i32 %0, %0
// CHECK: %13 = ashr exact i32 %0, %0
// CHECK: %14 = and i32 %0, %0
// CHECK: %15 = or disjoint i32 %0, %0
// CHECK: %16 = xor i32 %0, %0
// CHECK: %17 = fadd nnan nsz float %1, %1
// CHECK: %18 = fsub float %1, %1
// CHECK: %19 = fmul fast float %1, %1
// CHECK: %20 = fdiv float %1, %1
// CHECK: %21 = frem float %1, %1
// CHECK: %22 = fneg float %1
// CHECK: %23 = freeze i32 %0
// CHECK: %24 = icmp ult ptr %2, %2
// CHECK: %25 = fcmp ninf true float %1, %1
// CHECK: %26 = select i1 %24, i32 %0, i32 %4
// CHECK: %27 = trunc nuw i32 %0 to i8
// CHECK: %28 = sext i32 %0 to i64
// CHECK: %29 = zext nneg i32 %0 to i64
// CHECK: %30 = sitofp i32 %0 to double
// CHECK: %31 = uitofp nneg i32 %0 to half
// CHECK: %32 = fptosi float %1 to i8
// CHECK: %33 = fptoui float %1 to i8
// CHECK: %34 = fpext float %1 to fp128
// CHECK: %35 = fptrunc float %1 to bfloat
// CHECK: %36 = inttoptr i32 %0 to ptr, !dereferenceable_or_null !2
// CHECK: %37 = ptrtoint ptr %2 to i64
// CHECK: %38 = addrspacecast ptr %2 to ptr addrspace(3)
// CHECK: %39 = bitcast float %1 to <2 x i16>
// CHECK: ret void
// CHECK: }
// CHECK: define void @vectors(<4 x float> %0, i64 %1) {
// CHECK: %3 = extractelement <4 x float> %0, i64 %1
// CHECK: %4 = insertelement <4 x float> poison, float %3, i64 %1
// CHECK: %5 = shufflevector <4 x float> %0, <4 x float> %4, <2 x i32> <i32 5, i32 poison>
// CHECK: %6 = extractvalue [2 x <4 x float>] undef, 1
// CHECK: ret void
// CHECK: }
// CHECK: define void @memory(ptr %0, i32 %1) {
// CHECK: %3 = alloca inalloca double, i32 %1, align 16
// CHECK: %4 = getelementptr inbounds nuw { i8, float }, ptr %0, i32 %1, i32 1
// CHECK: %5 = load atomic volatile i32, ptr %0 syncscope("agent") acquire, align 4
// CHECK: %6 = load ptr, ptr %0, !dereferenceable !3, !invariant.load !4, !invariant.group !4, !nontemporal !5
// CHECK: store atomic i32 %1, ptr %0 release, align 4, !invariant.group !4
// CHECK: %7 = atomicrmw volatile xor ptr %0, i32 %1 monotonic
// CHECK: %8 = cmpxchg weak ptr %0, i32 %1, i32 %5 acq_rel monotonic
// CHECK: fence syncscope("singlethread") seq_cst
// CHECK: %9 = va_arg ptr %0, i32
// CHECK: ret void
// CHECK: }
// CHECK: define void @calls(ptr %0, float %1) {
// CHECK: tail call fastcc void @setup() nounwind
// CHECK: %3 = call noundef i32 (ptr, ...) @print(ptr nonnull %0, float %1)
// CHECK: %4 = call afn float %0(float %1) [ "first"(i32 %3), "second"() ]
// CHECK: %5 = call float @llvm.sqrt(float %1)
// CHECK: %6 = tail call i32 asm sideeffect alignstack inteldialect "mov $0, $1", "=r,r"(i32 %3)
// CHECK: ret void
// CHECK: }
// CHECK: define i8 @branches(i1 %0, i8 %1) {
// CHECK: br i1 %0, label %3, label %5, !prof !6
// CHECK: 3:
// CHECK: %4 = phi i8 [ %1, %2 ]
// CHECK: switch i8 %4, label %5 [
// CHECK: i8 -1, label %6
// CHECK: i8 4, label %edge0
// CHECK: ]
// CHECK: edge0:
// CHECK: br label %6
// CHECK: 5:
// CHECK: switch i8 %1, label %8 [
// CHECK: ]
// CHECK: 6:
// CHECK: %7 = phi i8 [ %1, %3 ], [ %4, %edge0 ], [ %1, %8 ]
// CHECK: ret i8 %7
// CHECK: 8:
// CHECK: br label %6
// CHECK: }
// CHECK: define void @exceptions(ptr %0) personality ptr @personality {
// CHECK: %2 = invoke i32 (ptr, ...) @print(ptr %0) to label %3 unwind label %4
// CHECK: 3:
// CHECK: ret void
// CHECK: 4:
// CHECK: %5 = landingpad { ptr, i32 } cleanup catch ptr null filter [0 x ptr] zeroinitializer
// CHECK: resume { ptr, i32 } %5
// CHECK: }
// CHECK: !llvm.linker.options = !{!0}
// CHECK: !llvm.module.flags = !{!1}
// CHECK: !0 = !{!"-lm"}
// CHECK: !1 = !{i32 1, !"wchar_size", i32 4}
// CHECK: !2 = !{i64 4}
// CHECK: !3 = !{i64 8}
// CHECK: !4 = !{}
// CHECK: !5 = !{i32 1}
// CHECK: !6 = !{!"branch_weights", i32 3, i32 1}

// INTR: call float @llvm.acos.f32(float %4)
// INTR: call float @llvm.asin.f32(float %4)
// INTR: call float @llvm.atan.f32(float %4)
// INTR: call float @llvm.ceil.f32(float %4)
// INTR: call float @llvm.cos.f32(float %4)
// INTR: call float @llvm.cosh.f32(float %4)
// INTR: call float @llvm.exp.f32(float %4)
// INTR: call float @llvm.exp2.f32(float %4)
// INTR: call float @llvm.exp10.f32(float %4)
// INTR: call float @llvm.fabs.f32(float %4)
// INTR: call float @llvm.floor.f32(float %4)
// INTR: call float @llvm.log.f32(float %4)
// INTR: call float @llvm.log2.f32(float %4)
// INTR: call float @llvm.log10.f32(float %4)
// INTR: call float @llvm.nearbyint.f32(float %4)
// INTR: call float @llvm.rint.f32(float %4)
// INTR: call float @llvm.round.f32(float %4)
// INTR: call float @llvm.roundeven.f32(float %4)
// INTR: call float @llvm.sin.f32(float %4)
// INTR: call float @llvm.sinh.f32(float %4)
// INTR: call float @llvm.sqrt.f32(float %4)
// INTR: call float @llvm.tan.f32(float %4)
// INTR: call float @llvm.tanh.f32(float %4)
// INTR: call float @llvm.trunc.f32(float %4)
// INTR: call <4 x float> @llvm.atan2.v4f32(<4 x float> %9, <4 x float> %9)
// INTR: call <4 x float> @llvm.copysign.v4f32(<4 x float> %9, <4 x float> %9)
// INTR: call <4 x float> @llvm.maximum.v4f32(<4 x float> %9, <4 x float> %9)
// INTR: call <4 x float> @llvm.maxnum.v4f32(<4 x float> %9, <4 x float> %9)
// INTR: call <4 x float> @llvm.minimum.v4f32(<4 x float> %9, <4 x float> %9)
// INTR: call <4 x float> @llvm.minnum.v4f32(<4 x float> %9, <4 x float> %9)
// INTR: call <4 x float> @llvm.pow.v4f32(<4 x float> %9, <4 x float> %9)
// INTR: call contract float @llvm.fma.f32(float %4, float %4, float %4)
// INTR: call contract float @llvm.fmuladd.f32(float %4, float %4, float %4)
// INTR: call float @llvm.powi.f32.i32(float %4, i32 %0)
// INTR: call float @llvm.ldexp.f32.i32(float %4, i32 %0)
// INTR: call { float, i32 } @llvm.frexp.f32.i32(float %4)
// INTR: call { float, float } @llvm.sincos.f32(float %4)
// INTR: call i1 @llvm.is.fpclass.f32(float %4, i32 3)
// INTR: call i64 @llvm.lrint.i64.f32(float %4)
// INTR: call i64 @llvm.llrint.i64.f32(float %4)
// INTR: call i64 @llvm.lround.i64.f32(float %4)
// INTR: call i64 @llvm.llround.i64.f32(float %4)
// INTR: call float @llvm.experimental.constrained.fptrunc.f32.f64(double %5, metadata !"round.upward", metadata !"fpexcept.ignore") strictfp
// INTR: call float @llvm.experimental.constrained.sitofp.f32.i32(i32 %0, metadata !"round.tonearest", metadata !"fpexcept.strict") strictfp
// INTR: call float @llvm.experimental.constrained.uitofp.f32.i32(i32 %0, metadata !"round.tonearest", metadata !"fpexcept.strict") strictfp
// INTR: call double @llvm.experimental.constrained.fpext.f64.f32(float %4, metadata !"fpexcept.maytrap") strictfp
// INTR: call i32 @llvm.abs.i32(i32 %0, i1 false)
// INTR: call i32 @llvm.ctlz.i32(i32 %0, i1 true)
// INTR: call i32 @llvm.cttz.i32(i32 %0, i1 true)
// INTR: call i32 @llvm.ctpop.i32(i32 %0)
// INTR: call i32 @llvm.bitreverse.i32(i32 %0)
// INTR: call i32 @llvm.bswap.i32(i32 %0)
// INTR: call i32 @llvm.ssa.copy.i32(i32 %0)
// INTR: call i32 @llvm.smax.i32(i32 %0, i32 %0)
// INTR: call i32 @llvm.smin.i32(i32 %0, i32 %0)
// INTR: call i32 @llvm.umax.i32(i32 %0, i32 %0)
// INTR: call i32 @llvm.umin.i32(i32 %0, i32 %0)
// INTR: call i32 @llvm.sadd.sat.i32(i32 %0, i32 %0)
// INTR: call i32 @llvm.uadd.sat.i32(i32 %0, i32 %0)
// INTR: call i32 @llvm.ssub.sat.i32(i32 %0, i32 %0)
// INTR: call i32 @llvm.usub.sat.i32(i32 %0, i32 %0)
// INTR: call i32 @llvm.sshl.sat.i32(i32 %0, i32 %0)
// INTR: call i32 @llvm.ushl.sat.i32(i32 %0, i32 %0)
// INTR: call i32 @llvm.expect.i32(i32 %0, i32 %0)
// INTR: call i8 @llvm.scmp.i8.i32(i32 %0, i32 %0)
// INTR: call i8 @llvm.ucmp.i8.i32(i32 %0, i32 %0)
// INTR: call i32 @llvm.fshl.i32(i32 %0, i32 %0, i32 %0)
// INTR: call i32 @llvm.fshr.i32(i32 %0, i32 %0, i32 %0)
// INTR: call i32 @llvm.expect.with.probability.i32(i32 %0, i32 %0, double 0x3FD0000000000000)
// INTR: call i1 @llvm.is.constant.i32(i32 %0)
// INTR: call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %0, i32 %0)
// INTR: call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %0, i32 %0)
// INTR: call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %0, i32 %0)
// INTR: call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %0, i32 %0)
// INTR: call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %0, i32 %0)
// INTR: call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %0, i32 %0)
// INTR: call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %7)
// INTR: call i32 @llvm.vector.reduce.mul.v4i32(<4 x i32> %7)
// INTR: call i32 @llvm.vector.reduce.and.v4i32(<4 x i32> %7)
// INTR: call i32 @llvm.vector.reduce.or.v4i32(<4 x i32> %7)
// INTR: call i32 @llvm.vector.reduce.xor.v4i32(<4 x i32> %7)
// INTR: call i32 @llvm.vector.reduce.smax.v4i32(<4 x i32> %7)
// INTR: call i32 @llvm.vector.reduce.smin.v4i32(<4 x i32> %7)
// INTR: call i32 @llvm.vector.reduce.umax.v4i32(<4 x i32> %7)
// INTR: call i32 @llvm.vector.reduce.umin.v4i32(<4 x i32> %7)
// INTR: call float @llvm.vector.reduce.fmax.v4f32(<4 x float> %9)
// INTR: call float @llvm.vector.reduce.fmin.v4f32(<4 x float> %9)
// INTR: call float @llvm.vector.reduce.fmaximum.v4f32(<4 x float> %9)
// INTR: call float @llvm.vector.reduce.fminimum.v4f32(<4 x float> %9)
// INTR: call float @llvm.vector.reduce.fadd.v4f32(float %4, <4 x float> %9)
// INTR: call float @llvm.vector.reduce.fmul.v4f32(float %4, <4 x float> %9)
// INTR: call i64 @llvm.vscale.i64()
// INTR: call i64 @llvm.coro.size.i64()
// INTR: call i64 @llvm.coro.align.i64()
// INTR: call <4 x i32> @llvm.stepvector.v4i32()
// INTR: call <4 x i1> @llvm.get.active.lane.mask.v4i1.i64(i64 %1, i64 %1)
// INTR: call <4 x float> @llvm.vector.extract.v4f32.nxv4f32(<vscale x 4 x float> %14, i64 0)
// INTR: call <vscale x 4 x float> @llvm.vector.insert.nxv4f32.v4f32(<vscale x 4 x float> %14, <4 x float> %9, i64 0)
// INTR: call <8 x float> @llvm.vector.interleave2.v8f32(<4 x float> %9, <4 x float> %9)
// INTR: call { <4 x float>, <4 x float> } @llvm.vector.deinterleave2.v8f32(<8 x float> %13)
// INTR: call <4 x float> @llvm.masked.load.v4f32.p0(ptr %6, i32 4, <4 x i1> %11, <4 x float> poison)
// INTR: call void @llvm.masked.store.v4f32.p0(<4 x float> %9, ptr %6, i32 4, <4 x i1> %11)
// INTR: call <4 x float> @llvm.masked.gather.v4f32.v4p0(<4 x ptr> %12, i32 4, <4 x i1> %11, <4 x float> %9)
// INTR: call void @llvm.masked.scatter.v4f32.v4p0(<4 x float> %9, <4 x ptr> %12, i32 4, <4 x i1> %11)
// INTR: call <4 x float> @llvm.masked.expandload.v4f32(ptr %6, <4 x i1> %11, <4 x float> %9)
// INTR: call void @llvm.masked.compressstore.v4f32(<4 x float> %9, ptr %6, <4 x i1> %11)
// INTR: call <4 x float> @llvm.matrix.column.major.load.v4f32.i64(ptr %6, i64 %1, i1 false, i32 2, i32 2)
// INTR: call void @llvm.matrix.column.major.store.v4f32.i64(<4 x float> %9, ptr %6, i64 %1, i1 false, i32 2, i32 2)
// INTR: call <4 x float> @llvm.matrix.multiply.v4f32.v4f32.v4f32(<4 x float> %9, <4 x float> %9, i32 2, i32 2, i32 2)
// INTR: call <4 x float> @llvm.matrix.transpose.v4f32(<4 x float> %9, i32 2, i32 2)
// INTR: call void @llvm.memcpy.p0.p0.i64(ptr %6, ptr %6, i64 %1, i1 false)
// INTR: call void @llvm.memmove.p0.p0.i64(ptr %6, ptr %6, i64 %1, i1 false)
// INTR: call void @llvm.memset.p0.i64(ptr %6, i8 %3, i64 %1, i1 true)
// INTR: call void @llvm.memcpy.inline.p0.p0.i64(ptr %6, ptr %6, i64 8, i1 false)
// INTR: call void @llvm.memset.inline.p0.i64(ptr %6, i8 %3, i64 8, i1 false)
// INTR: call void @llvm.prefetch.p0(ptr %6, i32 0, i32 3, i32 1)
// INTR: call ptr @llvm.stacksave.p0()
// INTR: call void @llvm.stackrestore.p0(ptr %6)
// INTR: call void @llvm.va_start.p0(ptr %6)
// INTR: call void @llvm.va_end.p0(ptr %6)
// INTR: call void @llvm.coro.resume(ptr %6)
// INTR: call void @llvm.lifetime.start.p0(ptr %16)
// INTR: call void @llvm.lifetime.end.p0(ptr %16)
// INTR: call void @llvm.va_copy.p0(ptr %6, ptr %6)
// INTR: call ptr @llvm.launder.invariant.group.p0(ptr %6)
// INTR: call ptr @llvm.strip.invariant.group.p0(ptr %6)
// INTR: call ptr @llvm.threadlocal.address.p0(ptr @local)
// INTR: call ptr @llvm.invariant.start.p0(i64 4, ptr %6)
// INTR: call void @llvm.invariant.end.p0(ptr %6, i64 4, ptr %6)
// INTR: call ptr @llvm.ptrmask.p0.i64(ptr %6, i64 %1)
// INTR: call i32 @llvm.annotation.i32.p0(i32 %0, ptr %6, ptr %6, i32 %0)
// INTR: call void @llvm.var.annotation.p0.p0(ptr %6, ptr %6, ptr %6, i32 %0, ptr %6)
// INTR: call ptr @llvm.ptr.annotation.p0.p0(ptr %6, ptr %6, ptr %6, i32 %0, ptr %6)
// INTR: call void @llvm.assume(i1 %2)
// INTR: call void @llvm.trap()
// INTR: call void @llvm.debugtrap()
// INTR: call void @llvm.ubsantrap(i8 2)
// INTR: call i32 @llvm.eh.typeid.for.p0(ptr %6)
// INTR: call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
// INTR: call ptr @llvm.coro.begin(token none, ptr %6)
// INTR: call ptr @llvm.coro.free(token none, ptr %6)
// INTR: call void @llvm.coro.end(ptr %6, i1 %2, token none)
// INTR: call token @llvm.coro.save(ptr %6)
// INTR: call i8 @llvm.coro.suspend(token none, i1 %2)
// INTR: call ptr @llvm.coro.promise(ptr %6, i32 0, i1 %2)
// INTR: call <4 x i32> @llvm.vp.add.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i1> %11, i32 %0)
// INTR: call <4 x i32> @llvm.vp.sub.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i1> %11, i32 %0)
// INTR: call <4 x i32> @llvm.vp.mul.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i1> %11, i32 %0)
// INTR: call <4 x i32> @llvm.vp.sdiv.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i1> %11, i32 %0)
// INTR: call <4 x i32> @llvm.vp.udiv.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i1> %11, i32 %0)
// INTR: call <4 x i32> @llvm.vp.srem.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i1> %11, i32 %0)
// INTR: call <4 x i32> @llvm.vp.urem.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i1> %11, i32 %0)
// INTR: call <4 x i32> @llvm.vp.ashr.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i1> %11, i32 %0)
// INTR: call <4 x i32> @llvm.vp.lshr.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i1> %11, i32 %0)
// INTR: call <4 x i32> @llvm.vp.shl.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i1> %11, i32 %0)
// INTR: call <4 x i32> @llvm.vp.or.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i1> %11, i32 %0)
// INTR: call <4 x i32> @llvm.vp.and.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i1> %11, i32 %0)
// INTR: call <4 x i32> @llvm.vp.xor.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i1> %11, i32 %0)
// INTR: call <4 x i32> @llvm.vp.smax.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i1> %11, i32 %0)
// INTR: call <4 x i32> @llvm.vp.smin.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i1> %11, i32 %0)
// INTR: call <4 x i32> @llvm.vp.umax.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i1> %11, i32 %0)
// INTR: call <4 x i32> @llvm.vp.umin.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i1> %11, i32 %0)
// INTR: call <4 x float> @llvm.vp.fadd.v4f32(<4 x float> %9, <4 x float> %9, <4 x i1> %11, i32 %0)
// INTR: call <4 x float> @llvm.vp.fsub.v4f32(<4 x float> %9, <4 x float> %9, <4 x i1> %11, i32 %0)
// INTR: call <4 x float> @llvm.vp.fmul.v4f32(<4 x float> %9, <4 x float> %9, <4 x i1> %11, i32 %0)
// INTR: call <4 x float> @llvm.vp.fdiv.v4f32(<4 x float> %9, <4 x float> %9, <4 x i1> %11, i32 %0)
// INTR: call <4 x float> @llvm.vp.frem.v4f32(<4 x float> %9, <4 x float> %9, <4 x i1> %11, i32 %0)
// INTR: call <4 x float> @llvm.vp.fma.v4f32(<4 x float> %9, <4 x float> %9, <4 x float> %9, <4 x i1> %11, i32 %0)
// INTR: call <4 x float> @llvm.vp.fmuladd.v4f32(<4 x float> %9, <4 x float> %9, <4 x float> %9, <4 x i1> %11, i32 %0)
// INTR: call <4 x float> @llvm.vp.fneg.v4f32(<4 x float> %9, <4 x i1> %11, i32 %0)
// INTR: call <4 x double> @llvm.vp.fpext.v4f64.v4f32(<4 x float> %9, <4 x i1> %11, i32 %0)
// INTR: call <4 x float> @llvm.vp.fptrunc.v4f32.v4f64(<4 x double> %10, <4 x i1> %11, i32 %0)
// INTR: call <4 x i32> @llvm.vp.fptosi.v4i32.v4f32(<4 x float> %9, <4 x i1> %11, i32 %0)
// INTR: call <4 x i32> @llvm.vp.fptoui.v4i32.v4f32(<4 x float> %9, <4 x i1> %11, i32 %0)
// INTR: call <4 x float> @llvm.vp.sitofp.v4f32.v4i32(<4 x i32> %7, <4 x i1> %11, i32 %0)
// INTR: call <4 x float> @llvm.vp.uitofp.v4f32.v4i32(<4 x i32> %7, <4 x i1> %11, i32 %0)
// INTR: call <4 x i64> @llvm.vp.sext.v4i64.v4i32(<4 x i32> %7, <4 x i1> %11, i32 %0)
// INTR: call <4 x i64> @llvm.vp.zext.v4i64.v4i32(<4 x i32> %7, <4 x i1> %11, i32 %0)
// INTR: call <4 x i32> @llvm.vp.trunc.v4i32.v4i64(<4 x i64> %8, <4 x i1> %11, i32 %0)
// INTR: call <4 x ptr> @llvm.vp.inttoptr.v4p0.v4i64(<4 x i64> %8, <4 x i1> %11, i32 %0)
// INTR: call <4 x i64> @llvm.vp.ptrtoint.v4i64.v4p0(<4 x ptr> %12, <4 x i1> %11, i32 %0)
// INTR: call <4 x float> @llvm.vp.merge.v4f32(<4 x i1> %11, <4 x float> %9, <4 x float> %9, i32 %0)
// INTR: call <4 x float> @llvm.vp.select.v4f32(<4 x i1> %11, <4 x float> %9, <4 x float> %9, i32 %0)
// INTR: call i32 @llvm.vp.reduce.add.v4i32(i32 %0, <4 x i32> %7, <4 x i1> %11, i32 %0)
// INTR: call i32 @llvm.vp.reduce.mul.v4i32(i32 %0, <4 x i32> %7, <4 x i1> %11, i32 %0)
// INTR: call i32 @llvm.vp.reduce.and.v4i32(i32 %0, <4 x i32> %7, <4 x i1> %11, i32 %0)
// INTR: call i32 @llvm.vp.reduce.or.v4i32(i32 %0, <4 x i32> %7, <4 x i1> %11, i32 %0)
// INTR: call i32 @llvm.vp.reduce.xor.v4i32(i32 %0, <4 x i32> %7, <4 x i1> %11, i32 %0)
// INTR: call i32 @llvm.vp.reduce.smax.v4i32(i32 %0, <4 x i32> %7, <4 x i1> %11, i32 %0)
// INTR: call i32 @llvm.vp.reduce.smin.v4i32(i32 %0, <4 x i32> %7, <4 x i1> %11, i32 %0)
// INTR: call i32 @llvm.vp.reduce.umax.v4i32(i32 %0, <4 x i32> %7, <4 x i1> %11, i32 %0)
// INTR: call i32 @llvm.vp.reduce.umin.v4i32(i32 %0, <4 x i32> %7, <4 x i1> %11, i32 %0)
// INTR: call float @llvm.vp.reduce.fadd.v4f32(float %4, <4 x float> %9, <4 x i1> %11, i32 %0)
// INTR: call float @llvm.vp.reduce.fmul.v4f32(float %4, <4 x float> %9, <4 x i1> %11, i32 %0)
// INTR: call float @llvm.vp.reduce.fmax.v4f32(float %4, <4 x float> %9, <4 x i1> %11, i32 %0)
// INTR: call float @llvm.vp.reduce.fmin.v4f32(float %4, <4 x float> %9, <4 x i1> %11, i32 %0)
// INTR: call <4 x float> @llvm.vp.load.v4f32.p0(ptr %6, <4 x i1> %11, i32 %0)
// INTR: call void @llvm.vp.store.v4f32.p0(<4 x float> %9, ptr %6, <4 x i1> %11, i32 %0)
// INTR: call <4 x float> @llvm.experimental.vp.strided.load.v4f32.p0.i64(ptr %6, i64 %1, <4 x i1> %11, i32 %0)
// INTR: call void @llvm.experimental.vp.strided.store.v4f32.p0.i64(<4 x float> %9, ptr %6, i64 %1, <4 x i1> %11, i32 %0)
// INTR: call void @llvm.assume(i1 true) [ "align"(ptr %6, i64 %1) ]

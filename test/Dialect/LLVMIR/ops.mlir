// RUN: py-opt %s | FileCheck %s
// RUN: py-opt %s -mlir-print-op-generic | py-opt | FileCheck %s
// CHECK:       module {
// CHECK-NEXT:    llvm.comdat @selectors {
// CHECK-NEXT:      llvm.comdat_selector @shared any
// CHECK-NEXT:    }
// CHECK-NEXT:    llvm.mlir.global internal constant @greeting("hi\00") {addr_space = 0 : i32}
// CHECK-NEXT:    llvm.mlir.global weak hidden thread_local local_unnamed_addr @counter(3 : i32) comdat(@selectors::@shared) {addr_space = 0 : i32, alignment = 8 : i64, section = ".data"} : i32
// CHECK-NEXT:    llvm.mlir.global external @imported() {addr_space = 2 : i32} : f64
// CHECK-NEXT:    llvm.mlir.global private @table() {addr_space = 0 : i32} : !llvm.struct<(ptr, array<2 x i16>)> {
// CHECK-NEXT:      %[[ZERO:[^ ,:]+]] = llvm.mlir.zero : !llvm.struct<(ptr, array<2 x i16>)>
// CHECK-NEXT:      %[[ADDRESSOF:[^ ,:]+]] = llvm.mlir.addressof @greeting : !llvm.ptr
// CHECK-NEXT:      %[[GETELEMENTPTR:[^ ,:]+]] = llvm.getelementptr %[[ADDRESSOF]][1] : (!llvm.ptr) -> !llvm.ptr, i8
// CHECK-NEXT:      %[[INSERTVALUE:[^ ,:]+]] = llvm.insertvalue %[[GETELEMENTPTR]], %[[ZERO]][0] : !llvm.struct<(ptr, array<2 x i16>)>
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(7 : i16) : i16
// CHECK-NEXT:      %[[INSERTVALUE_1:[^ ,:]+]] = llvm.insertvalue %[[CONSTANT]], %[[INSERTVALUE]][1, 1] : !llvm.struct<(ptr, array<2 x i16>)>
// CHECK-NEXT:      llvm.return %[[INSERTVALUE_1]] : !llvm.struct<(ptr, array<2 x i16>)>
// CHECK-NEXT:    }
// CHECK-NEXT:    llvm.mlir.alias private thread_local unnamed_addr @other_name : i8 {
// CHECK-NEXT:      %[[ADDRESSOF_1:[^ ,:]+]] = llvm.mlir.addressof @greeting : !llvm.ptr
// CHECK-NEXT:      llvm.return %[[ADDRESSOF_1]] : !llvm.ptr
// CHECK-NEXT:    }
// CHECK-NEXT:    llvm.mlir.ifunc internal @dispatched : !llvm.func<void ()>, !llvm.ptr @resolver
// CHECK-NEXT:    llvm.mlir.global_ctors ctors = [@setup], priorities = [5 : i32], data = [#llvm.zero]
// CHECK-NEXT:    llvm.mlir.global_dtors dtors = [@setup], priorities = [6 : i32], data = [@greeting]
// CHECK-NEXT:    llvm.linker_options ["-lm"]
// CHECK-NEXT:    llvm.module_flags [#llvm.mlir.module_flag<error, "wchar_size", 4 : i32>]
llvm.comdat @selectors {
  llvm.comdat_selector @shared any
}
llvm.mlir.global internal constant @greeting("hi\00")
llvm.mlir.global weak hidden thread_local local_unnamed_addr @counter(3 : i32) comdat(@selectors::@shared) {alignment = 8 : i64, section = ".data"} : i32
llvm.mlir.global external @imported() {addr_space = 2 : i32} : f64
llvm.mlir.global private @table() : !llvm.struct<(ptr, array<2 x i16>)> {
  %0 = llvm.mlir.zero : !llvm.struct<(ptr, array<2 x i16>)>
  %1 = llvm.mlir.addressof @greeting : !llvm.ptr
  %2 = llvm.getelementptr %1[1] : (!llvm.ptr) -> !llvm.ptr, i8
  %3 = llvm.insertvalue %2, %0[0] : !llvm.struct<(ptr, array<2 x i16>)>
  %4 = llvm.mlir.constant(7 : i16) : i16
  %5 = llvm.insertvalue %4, %3[1, 1] : !llvm.struct<(ptr, array<2 x i16>)>
  llvm.return %5 : !llvm.struct<(ptr, array<2 x i16>)>
}
llvm.mlir.alias private thread_local unnamed_addr @other_name : i8 {
  %0 = llvm.mlir.addressof @greeting : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.ifunc internal @dispatched : !llvm.func<void ()>, !llvm.ptr @resolver
llvm.mlir.global_ctors ctors = [@setup], priorities = [5 : i32], data = [#llvm.zero]
llvm.mlir.global_dtors dtors = [@setup], priorities = [6 : i32], data = [@greeting]
llvm.linker_options ["-lm"]
llvm.module_flags [#llvm.mlir.module_flag<error, "wchar_size", 4 : i32>]
// CHECK-LABEL:   llvm.func @print(
// CHECK-SAME:        !llvm.ptr {llvm.noalias}, ...) -> (i32 {llvm.noundef})
llvm.func @print(!llvm.ptr {llvm.noalias}, ...) -> (i32 {llvm.noundef})
// CHECK-LABEL:   llvm.func @personality(
// CHECK-SAME:        ...) -> i32
llvm.func @personality(...) -> i32

// CHECK-LABEL:   llvm.func internal fastcc @setup(
// CHECK-SAME:        ) vscale_range(1, 4) attributes {frame_pointer = #llvm.framePointerKind<"non-leaf">, no_inline, passthrough = ["cold", ["key", "value"]], target_features = #llvm.target_features<["+avx"]>, uwtable_kind = #llvm.uwtableKind<sync>} {
// CHECK-NEXT:      llvm.unreachable
// CHECK-NEXT:    }
llvm.func internal fastcc @setup() vscale_range(1, 4) attributes {frame_pointer = #llvm.framePointerKind<"non-leaf">, no_inline, passthrough = ["cold", ["key", "value"]], target_features = #llvm.target_features<["+avx"]>, uwtable_kind = #llvm.uwtableKind<sync>} {
  llvm.unreachable
}

// CHECK-LABEL:   llvm.func @resolver(
// CHECK-SAME:        ) -> !llvm.ptr attributes {memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>} {
// CHECK-NEXT:      %[[DSO_LOCAL_EQUIVALENT:[^ ,:]+]] = llvm.dso_local_equivalent @setup : !llvm.ptr
// CHECK-NEXT:      llvm.return %[[DSO_LOCAL_EQUIVALENT]] : !llvm.ptr
// CHECK-NEXT:    }
llvm.func @resolver() -> !llvm.ptr attributes {memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>} {
  %0 = llvm.dso_local_equivalent @setup : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// CHECK-LABEL:   llvm.func @arithmetic(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: f32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: !llvm.ptr) {
// CHECK-NEXT:      %[[ADD:[^ ,:]+]] = llvm.add %[[ARG0]], %[[ARG0]] overflow<nsw, nuw> : i32
// CHECK-NEXT:      %[[SUB:[^ ,:]+]] = llvm.sub %[[ARG0]], %[[ARG0]] : i32
// CHECK-NEXT:      %[[MUL:[^ ,:]+]] = llvm.mul %[[ARG0]], %[[ARG0]] overflow<nsw> : i32
// CHECK-NEXT:      %[[SHL:[^ ,:]+]] = llvm.shl %[[ARG0]], %[[ARG0]] : i32
// CHECK-NEXT:      %[[UDIV:[^ ,:]+]] = llvm.udiv exact %[[ARG0]], %[[ARG0]] : i32
// CHECK-NEXT:      %[[SDIV:[^ ,:]+]] = llvm.sdiv %[[ARG0]], %[[ARG0]] : i32
// CHECK-NEXT:      %[[UREM:[^ ,:]+]] = llvm.urem %[[ARG0]], %[[ARG0]] : i32
// CHECK-NEXT:      %[[SREM:[^ ,:]+]] = llvm.srem %[[ARG0]], %[[ARG0]] : i32
// CHECK-NEXT:      %[[LSHR:[^ ,:]+]] = llvm.lshr %[[ARG0]], %[[ARG0]] : i32
// CHECK-NEXT:      %[[ASHR:[^ ,:]+]] = llvm.ashr exact %[[ARG0]], %[[ARG0]] : i32
// CHECK-NEXT:      %[[AND:[^ ,:]+]] = llvm.and %[[ARG0]], %[[ARG0]] : i32
// CHECK-NEXT:      %[[OR:[^ ,:]+]] = llvm.or disjoint %[[ARG0]], %[[ARG0]] : i32
// CHECK-NEXT:      %[[XOR:[^ ,:]+]] = llvm.xor %[[ARG0]], %[[ARG0]] : i32
// CHECK-NEXT:      %[[FADD:[^ ,:]+]] = llvm.fadd %[[ARG1]], %[[ARG1]] {fastmathFlags = #llvm.fastmath<nnan, nsz>} : f32
// CHECK-NEXT:      %[[FSUB:[^ ,:]+]] = llvm.fsub %[[ARG1]], %[[ARG1]] : f32
// CHECK-NEXT:      %[[FMUL:[^ ,:]+]] = llvm.fmul %[[ARG1]], %[[ARG1]] {fastmathFlags = #llvm.fastmath<fast>} : f32
// CHECK-NEXT:      %[[FDIV:[^ ,:]+]] = llvm.fdiv %[[ARG1]], %[[ARG1]] : f32
// CHECK-NEXT:      %[[FREM:[^ ,:]+]] = llvm.frem %[[ARG1]], %[[ARG1]] : f32
// CHECK-NEXT:      %[[FNEG:[^ ,:]+]] = llvm.fneg %[[ARG1]] : f32
// CHECK-NEXT:      %[[FREEZE:[^ ,:]+]] = llvm.freeze %[[ARG0]] : i32
// CHECK-NEXT:      %[[ICMP:[^ ,:]+]] = llvm.icmp "ult" %[[ARG2]], %[[ARG2]] : !llvm.ptr
// CHECK-NEXT:      %[[FCMP:[^ ,:]+]] = llvm.fcmp "_true" %[[ARG1]], %[[ARG1]] {fastmathFlags = #llvm.fastmath<ninf>} : f32
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = llvm.select %[[ICMP]], %[[ARG0]], %[[ADD]] : i1, i32
// CHECK-NEXT:      %[[trunc:[^ ,:]+]] = llvm.trunc %[[ARG0]] overflow<nuw> : i32 to i8
// CHECK-NEXT:      %[[SEXT:[^ ,:]+]] = llvm.sext %[[ARG0]] : i32 to i64
// CHECK-NEXT:      %[[ZEXT:[^ ,:]+]] = llvm.zext nneg %[[ARG0]] : i32 to i64
// CHECK-NEXT:      %[[SITOFP:[^ ,:]+]] = llvm.sitofp %[[ARG0]] : i32 to f64
// CHECK-NEXT:      %[[UITOFP:[^ ,:]+]] = llvm.uitofp nneg %[[ARG0]] : i32 to f16
// CHECK-NEXT:      %[[FPTOSI:[^ ,:]+]] = llvm.fptosi %[[ARG1]] : f32 to i8
// CHECK-NEXT:      %[[FPTOUI:[^ ,:]+]] = llvm.fptoui %[[ARG1]] : f32 to i8
// CHECK-NEXT:      %[[FPEXT:[^ ,:]+]] = llvm.fpext %[[ARG1]] : f32 to f128
// CHECK-NEXT:      %[[fptrunc:[^ ,:]+]] = llvm.fptrunc %[[ARG1]] : f32 to bf16
// CHECK-NEXT:      %[[INTTOPTR:[^ ,:]+]] = llvm.inttoptr %[[ARG0]] dereferenceable<bytes = 4, mayBeNull = true> : i32 to !llvm.ptr
// CHECK-NEXT:      %[[PTRTOINT:[^ ,:]+]] = llvm.ptrtoint %[[ARG2]] : !llvm.ptr to i64
// CHECK-NEXT:      %[[ADDRSPACECAST:[^ ,:]+]] = llvm.addrspacecast %[[ARG2]] : !llvm.ptr to !llvm.ptr<3>
// CHECK-NEXT:      %[[BITCAST:[^ ,:]+]] = llvm.bitcast %[[ARG1]] : f32 to vector<2xi16>
// CHECK-NEXT:      llvm.return
// CHECK-NEXT:    }
llvm.func @arithmetic(%i: i32, %f: f32, %p: !llvm.ptr) {
  %0 = llvm.add %i, %i overflow<nuw, nsw> : i32
  %1 = llvm.sub %i, %i : i32
  %2 = llvm.mul %i, %i overflow<nsw> : i32
  %3 = llvm.shl %i, %i : i32
  %4 = llvm.udiv exact %i, %i : i32
  %5 = llvm.sdiv %i, %i : i32
  %6 = llvm.urem %i, %i : i32
  %7 = llvm.srem %i, %i : i32
  %8 = llvm.lshr %i, %i : i32
  %9 = llvm.ashr exact %i, %i : i32
  %10 = llvm.and %i, %i : i32
  %11 = llvm.or disjoint %i, %i : i32
  %12 = llvm.xor %i, %i : i32
  %13 = llvm.fadd %f, %f {fastmathFlags = #llvm.fastmath<nsz, nnan>} : f32
  %14 = llvm.fsub %f, %f : f32
  %15 = llvm.fmul %f, %f {fastmathFlags = #llvm.fastmath<fast>} : f32
  %16 = llvm.fdiv %f, %f : f32
  %17 = llvm.frem %f, %f : f32
  %18 = llvm.fneg %f : f32
  %19 = llvm.freeze %i : i32
  %20 = llvm.icmp "ult" %p, %p : !llvm.ptr
  %21 = llvm.fcmp "_true" %f, %f {fastmathFlags = #llvm.fastmath<ninf>} : f32
  %22 = llvm.select %20, %i, %0 : i1, i32
  %23 = llvm.trunc %i overflow<nuw> : i32 to i8
  %24 = llvm.sext %i : i32 to i64
  %25 = llvm.zext nneg %i : i32 to i64
  %26 = llvm.sitofp %i : i32 to f64
  %27 = llvm.uitofp nneg %i : i32 to f16
  %28 = llvm.fptosi %f : f32 to i8
  %29 = llvm.fptoui %f : f32 to i8
  %30 = llvm.fpext %f : f32 to f128
  %31 = llvm.fptrunc %f : f32 to bf16
  %32 = llvm.inttoptr %i dereferenceable<bytes = 4, mayBeNull = true> : i32 to !llvm.ptr
  %33 = llvm.ptrtoint %p : !llvm.ptr to i64
  %34 = llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr<3>
  %35 = llvm.bitcast %f : f32 to vector<2xi16>
  llvm.return
}

// CHECK-LABEL:   llvm.func @vectors(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<4xf32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i64) {
// CHECK-NEXT:      %[[POISON:[^ ,:]+]] = llvm.mlir.poison : vector<4xf32>
// CHECK-NEXT:      %[[UNDEF:[^ ,:]+]] = llvm.mlir.undef : !llvm.array<2 x vector<4xf32>>
// CHECK-NEXT:      %[[EXTRACTELEMENT:[^ ,:]+]] = llvm.extractelement %[[ARG0]][%[[ARG1]] : i64] : vector<4xf32>
// CHECK-NEXT:      %[[INSERTELEMENT:[^ ,:]+]] = llvm.insertelement %[[EXTRACTELEMENT]], %[[POISON]][%[[ARG1]] : i64] : vector<4xf32>
// CHECK-NEXT:      %[[SHUFFLEVECTOR:[^ ,:]+]] = llvm.shufflevector %[[ARG0]], %[[INSERTELEMENT]] [5, -1] : vector<4xf32>
// CHECK-NEXT:      %[[EXTRACTVALUE:[^ ,:]+]] = llvm.extractvalue %[[UNDEF]][1] : !llvm.array<2 x vector<4xf32>>
// CHECK-NEXT:      %[[NONE:[^ ,:]+]] = llvm.mlir.none : !llvm.token
// CHECK-NEXT:      llvm.return
// CHECK-NEXT:    }
llvm.func @vectors(%v: vector<4xf32>, %i: i64) {
  %0 = llvm.mlir.poison : vector<4xf32>
  %1 = llvm.mlir.undef : !llvm.array<2 x vector<4xf32>>
  %2 = llvm.extractelement %v[%i : i64] : vector<4xf32>
  %3 = llvm.insertelement %2, %0[%i : i64] : vector<4xf32>
  %4 = llvm.shufflevector %v, %3 [5, -1] : vector<4xf32>
  %5 = llvm.extractvalue %1[1] : !llvm.array<2 x vector<4xf32>>
  %6 = llvm.mlir.none : !llvm.token
  llvm.return
}

// CHECK-LABEL:   llvm.func @memory(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: !llvm.ptr,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32) {
// CHECK-NEXT:      %[[ALLOCA:[^ ,:]+]] = llvm.alloca inalloca %[[ARG1]] x f64 {alignment = 16 : i64} : (i32) -> !llvm.ptr
// CHECK-NEXT:      %[[GETELEMENTPTR:[^ ,:]+]] = llvm.getelementptr inbounds|nuw %[[ARG0]][%[[ARG1]], 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8, f32)>
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = llvm.load volatile %[[ARG0]] atomic syncscope("agent") acquire {alignment = 4 : i64} : !llvm.ptr -> i32
// CHECK-NEXT:      %[[LOAD_1:[^ ,:]+]] = llvm.load %[[ARG0]] invariant invariant_group dereferenceable<bytes = 8> {nontemporal} : !llvm.ptr -> !llvm.ptr
// CHECK-NEXT:      llvm.store %[[ARG1]], %[[ARG0]] atomic release invariant_group {alignment = 4 : i64} : i32, !llvm.ptr
// CHECK-NEXT:      %[[ATOMICRMW:[^ ,:]+]] = llvm.atomicrmw volatile _xor %[[ARG0]], %[[ARG1]] monotonic : !llvm.ptr, i32
// CHECK-NEXT:      %[[CMPXCHG:[^ ,:]+]] = llvm.cmpxchg weak %[[ARG0]], %[[ARG1]], %[[LOAD]] acq_rel monotonic : !llvm.ptr, i32
// CHECK-NEXT:      llvm.fence syncscope("singlethread") seq_cst
// CHECK-NEXT:      %[[VA_ARG:[^ ,:]+]] = llvm.va_arg %[[ARG0]] : (!llvm.ptr) -> i32
// CHECK-NEXT:      llvm.return
// CHECK-NEXT:    }
llvm.func @memory(%p: !llvm.ptr, %i: i32) {
  %0 = llvm.alloca inalloca %i x f64 {alignment = 16 : i64} : (i32) -> !llvm.ptr
  %1 = llvm.getelementptr inbounds|nuw %p[%i, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8, f32)>
  %2 = llvm.load volatile %p atomic syncscope("agent") acquire {alignment = 4 : i64} : !llvm.ptr -> i32
  %3 = llvm.load %p invariant invariant_group dereferenceable<bytes = 8> {nontemporal} : !llvm.ptr -> !llvm.ptr
  llvm.store %i, %p atomic release invariant_group {alignment = 4 : i64} : i32, !llvm.ptr
  %4 = llvm.atomicrmw volatile _xor %p, %i monotonic : !llvm.ptr, i32
  %5 = llvm.cmpxchg weak %p, %i, %2 acq_rel monotonic : !llvm.ptr, i32
  llvm.fence syncscope("singlethread") seq_cst
  %6 = llvm.va_arg %p : (!llvm.ptr) -> i32
  llvm.return
}

// CHECK-LABEL:   llvm.func @calls(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: !llvm.ptr,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: f32) {
// CHECK-NEXT:      llvm.call fastcc tail @setup() {no_unwind} : () -> ()
// CHECK-NEXT:      %[[CALL:[^ ,:]+]] = llvm.call @print(%[[ARG0]], %[[ARG1]]) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr {llvm.nonnull}, f32) -> (i32 {llvm.noundef})
// CHECK-NEXT:      %[[CALL_1:[^ ,:]+]] = llvm.call %[[ARG0]](%[[ARG1]]) ["first"(%[[CALL]] : i32), "second"()] {fastmathFlags = #llvm.fastmath<afn>} : !llvm.ptr, (f32) -> f32
// CHECK-NEXT:      %[[CALL_INTRINSIC:[^ ,:]+]] = llvm.call_intrinsic "llvm.sqrt"(%[[ARG1]]) : (f32) -> f32
// CHECK-NEXT:      %[[INLINE_ASM:[^ ,:]+]] = llvm.inline_asm has_side_effects is_align_stack tail_call_kind = <tail> asm_dialect = intel "mov $0, $1", "=r,r" %[[CALL]] : (i32) -> i32
// CHECK-NEXT:      llvm.return
// CHECK-NEXT:    }
llvm.func @calls(%p: !llvm.ptr, %f: f32) {
  llvm.call fastcc tail @setup() {no_unwind} : () -> ()
  %0 = llvm.call @print(%p, %f) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr {llvm.nonnull}, f32) -> (i32 {llvm.noundef})
  %1 = llvm.call %p(%f) ["first"(%0 : i32), "second"()] {fastmathFlags = #llvm.fastmath<afn>} : !llvm.ptr, (f32) -> f32
  %2 = llvm.call_intrinsic "llvm.sqrt"(%f) : (f32) -> f32
  %3 = llvm.inline_asm has_side_effects is_align_stack tail_call_kind = <tail> asm_dialect = intel "mov $0, $1", "=r,r" %0 : (i32) -> i32
  llvm.return
}

// CHECK-LABEL:   llvm.func @branches(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i1,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:      llvm.cond_br %[[ARG0]] weights([3, 1]), ^[[BB1:[^ ,:]+]](%[[ARG1]] : i8), ^[[BB2:[^ ,:]+]]
// CHECK-NEXT:    ^[[BB1]](%[[VALUE:[^ ,:]+]]: i8):
// CHECK-NEXT:      llvm.switch %[[VALUE]] : i8, ^[[BB2]] [
// CHECK-NEXT:        -1: ^[[BB3:[^ ,:]+]](%[[ARG1]] : i8),
// CHECK-NEXT:        4: ^[[BB3]](%[[VALUE]] : i8)
// CHECK-NEXT:      ]
// CHECK-NEXT:    ^[[BB2]]:
// CHECK-NEXT:      llvm.switch %[[ARG1]] : i8, ^[[BB4:[^ ,:]+]] [
// CHECK-NEXT:      ]
// CHECK-NEXT:    ^[[BB3_1:[^ ,:]+]](%[[VALUE_1:[^ ,:]+]]: i8):
// CHECK-NEXT:      llvm.return %[[VALUE_1]] : i8
// CHECK-NEXT:    ^[[BB4]]:
// CHECK-NEXT:      llvm.br ^[[BB3_1]](%[[ARG1]] : i8)
// CHECK-NEXT:    }
llvm.func @branches(%c: i1, %i: i8) -> i8 {
  llvm.cond_br %c weights([3, 1]), ^bb1(%i : i8), ^bb2
^bb1(%0: i8):
  llvm.switch %0 : i8, ^bb2 [-1: ^bb3(%i : i8), 4: ^bb3(%0 : i8)]
^bb2:
  llvm.switch %i : i8, ^bb4 []
^bb3(%1: i8):
  llvm.return %1 : i8
^bb4:
  llvm.br ^bb3(%i : i8)
}

// CHECK-LABEL:   llvm.func @exceptions(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: !llvm.ptr) attributes {personality = @personality} {
// CHECK-NEXT:      %[[ZERO:[^ ,:]+]] = llvm.mlir.zero : !llvm.ptr
// CHECK-NEXT:      %[[ZERO_1:[^ ,:]+]] = llvm.mlir.zero : !llvm.array<0 x ptr>
// CHECK-NEXT:      %[[INVOKE:[^ ,:]+]] = llvm.invoke @print(%[[ARG0]]) to ^[[BB1:[^ ,:]+]] unwind ^[[BB2:[^ ,:]+]] vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
// CHECK-NEXT:    ^[[BB1]]:
// CHECK-NEXT:      llvm.return
// CHECK-NEXT:    ^[[BB2]]:
// CHECK-NEXT:      %[[LANDINGPAD:[^ ,:]+]] = llvm.landingpad cleanup (catch %[[ZERO]] : !llvm.ptr) (filter %[[ZERO_1]] : !llvm.array<0 x ptr>) : !llvm.struct<(ptr, i32)>
// CHECK-NEXT:      llvm.resume %[[LANDINGPAD]] : !llvm.struct<(ptr, i32)>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
llvm.func @exceptions(%p: !llvm.ptr) attributes {personality = @personality} {
  %0 = llvm.mlir.zero : !llvm.ptr
  %1 = llvm.mlir.zero : !llvm.array<0 x ptr>
  %2 = llvm.invoke @print(%p) to ^bb1 unwind ^bb2 vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
^bb1:
  llvm.return
^bb2:
  %3 = llvm.landingpad cleanup (catch %0 : !llvm.ptr) (filter %1 : !llvm.array<0 x ptr>) : !llvm.struct<(ptr, i32)>
  llvm.resume %3 : !llvm.struct<(ptr, i32)>
}

// RUN: py-opt %s | FileCheck %s
// RUN: py-opt %s -mlir-print-op-generic | py-opt | FileCheck %s
// CHECK:       #[[$ACCESS_GROUP:[^ ,:]+]] = #llvm.access_group<id = distinct[0]<>>
// CHECK-NEXT:  #[[$ALIAS_SCOPE_DOMAIN:[^ ,:]+]] = #llvm.alias_scope_domain<id = distinct[1]<>, description = "d">
// CHECK-NEXT:  #[[$DI_BASIC_TYPE:[^ ,:]+]] = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
// CHECK-NEXT:  #[[$DI_COMPOSITE_TYPE:[^ ,:]+]] = #llvm.di_composite_type<recId = distinct[2]<>, isRecSelf = true>
// CHECK-NEXT:  #[[$DI_FILE:[^ ,:]+]] = #llvm.di_file<"a.c" in "/src">
// CHECK-NEXT:  #[[$DI_MODULE:[^ ,:]+]] = #llvm.di_module<name = "m", isDecl = true>
// CHECK-NEXT:  #[[$DI_NULL_TYPE:[^ ,:]+]] = #llvm.di_null_type
// CHECK-NEXT:  #[[$DI_STRING_TYPE:[^ ,:]+]] = #llvm.di_string_type<tag = DW_TAG_string_type, name = "text", stringLengthExp = <[DW_OP_plus_uconst(8)]>>
// CHECK-NEXT:  #[[$DI_SUBPROGRAM:[^ ,:]+]] = #llvm.di_subprogram<name = "g", annotations = #llvm.di_annotation<name = "k", value = "v">>
// CHECK-NEXT:  #[[$LOOP_ANNOTATION:[^ ,:]+]] = #llvm.loop_annotation<mustProgress = true>
// CHECK-NEXT:  #[[$LOOP_DISTRIBUTE:[^ ,:]+]] = #llvm.loop_distribute<disable = true>
// CHECK-NEXT:  #[[$LOOP_INTERLEAVE:[^ ,:]+]] = #llvm.loop_interleave<count = 2 : i32>
// CHECK-NEXT:  #[[$LOOP_LICM:[^ ,:]+]] = #llvm.loop_licm<disable = true>
// CHECK-NEXT:  #[[$LOOP_PEELED:[^ ,:]+]] = #llvm.loop_peeled<count = 1 : i32>
// CHECK-NEXT:  #[[$LOOP_PIPELINE:[^ ,:]+]] = #llvm.loop_pipeline<initiationinterval = 1 : i32>
// CHECK-NEXT:  #[[$LOOP_UNROLL:[^ ,:]+]] = #llvm.loop_unroll<full = true>
// CHECK-NEXT:  #[[$LOOP_UNROLL_AND_JAM:[^ ,:]+]] = #llvm.loop_unroll_and_jam<disable = true>
// CHECK-NEXT:  #[[$LOOP_UNSWITCH:[^ ,:]+]] = #llvm.loop_unswitch<partialDisable = true>
// CHECK-NEXT:  #[[$MMRA_TAG:[^ ,:]+]] = #llvm.mmra_tag<"a":"b">
// CHECK-NEXT:  #[[$TBAA_ROOT:[^ ,:]+]] = #llvm.tbaa_root<id = "root">
// CHECK-NEXT:  #[[$ALIAS_SCOPE:[^ ,:]+]] = #llvm.alias_scope<id = "s", domain = #[[$ALIAS_SCOPE_DOMAIN]]>
// CHECK-NEXT:  #[[$DI_COMMON_BLOCK:[^ ,:]+]] = #llvm.di_common_block<scope = #[[$DI_SUBPROGRAM]], name = "c">
// CHECK-NEXT:  #[[$DI_COMPILE_UNIT:[^ ,:]+]] = #llvm.di_compile_unit<id = distinct[3]<>, sourceLanguage = DW_LANG_C, file = #[[$DI_FILE]], producer = "cc", isOptimized = true, emissionKind = Full, nameTableKind = None>
// CHECK-NEXT:  #[[$DI_DERIVED_TYPE:[^ ,:]+]] = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #[[$DI_COMPOSITE_TYPE]], sizeInBits = 64, dwarfAddressSpace = 0>
// CHECK-NEXT:  #[[$DI_NAMESPACE:[^ ,:]+]] = #llvm.di_namespace<name = "n", scope = #[[$DI_MODULE]], exportSymbols = false>
// CHECK-NEXT:  #[[$LOOP_VECTORIZE:[^ ,:]+]] = #llvm.loop_vectorize<disable = false, width = 4 : i32, followupAll = #[[$LOOP_ANNOTATION]]>
// CHECK-NEXT:  #[[$DI_COMPOSITE_TYPE1:[^ ,:]+]] = #llvm.di_composite_type<recId = distinct[2]<>, tag = DW_TAG_array_type, baseType = #[[$DI_DERIVED_TYPE]], flags = "Public|Vector", dataLocation = <[DW_OP_deref]>, elements = #llvm.di_subrange<count = 4 : i64>, #llvm.di_generic_subrange<lowerBound = 1 : i64, stride = #llvm.di_expression<[DW_OP_lit4]>>>
// CHECK-NEXT:  #[[$DI_GLOBAL_VARIABLE:[^ ,:]+]] = #llvm.di_global_variable<scope = #[[$DI_COMMON_BLOCK]], name = "g", file = #[[$DI_FILE]], line = 0, type = #[[$DI_BASIC_TYPE]], isDefined = true>
// CHECK-NEXT:  #[[$DI_IMPORTED_ENTITY:[^ ,:]+]] = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #[[$DI_FILE]], entity = #[[$DI_NAMESPACE]]>
// CHECK-NEXT:  #[[$LOOP_ANNOTATION1:[^ ,:]+]] = #llvm.loop_annotation<vectorize = #[[$LOOP_VECTORIZE]], interleave = #[[$LOOP_INTERLEAVE]], unroll = #[[$LOOP_UNROLL]], unrollAndJam = #[[$LOOP_UNROLL_AND_JAM]], licm = #[[$LOOP_LICM]], distribute = #[[$LOOP_DISTRIBUTE]], pipeline = #[[$LOOP_PIPELINE]], peeled = #[[$LOOP_PEELED]], unswitch = #[[$LOOP_UNSWITCH]], parallelAccesses = #[[$ACCESS_GROUP]]>
// CHECK-NEXT:  #[[$TBAA_TYPE_DESC:[^ ,:]+]] = #llvm.tbaa_type_desc<id = "int", members = {<#[[$TBAA_ROOT]], 0>}>
// CHECK-NEXT:  #[[$DI_GLOBAL_VARIABLE_EXPRESSION:[^ ,:]+]] = #llvm.di_global_variable_expression<var = #[[$DI_GLOBAL_VARIABLE]], expr = <>>
// CHECK-NEXT:  #[[$DI_SUBROUTINE_TYPE:[^ ,:]+]] = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #[[$DI_NULL_TYPE]], #[[$DI_COMPOSITE_TYPE1]], #[[$DI_STRING_TYPE]]>
// CHECK-NEXT:  #[[$TBAA_TAG:[^ ,:]+]] = #llvm.tbaa_tag<base_type = #[[$TBAA_TYPE_DESC]], access_type = #[[$TBAA_TYPE_DESC]], offset = 0, constant = true>
// CHECK-NEXT:  #[[$DI_SUBPROGRAM1:[^ ,:]+]] = #llvm.di_subprogram<id = distinct[4]<>, compileUnit = #[[$DI_COMPILE_UNIT]], scope = #[[$DI_FILE]], name = "f", file = #[[$DI_FILE]], line = 3, subprogramFlags = "Definition|Optimized", type = #[[$DI_SUBROUTINE_TYPE]], retainedNodes = #[[$DI_IMPORTED_ENTITY]]>
// CHECK-NEXT:  #[[$DI_LABEL:[^ ,:]+]] = #llvm.di_label<scope = #[[$DI_SUBPROGRAM1]], name = "top">
// CHECK-NEXT:  #[[$DI_LEXICAL_BLOCK:[^ ,:]+]] = #llvm.di_lexical_block<scope = #[[$DI_SUBPROGRAM1]], line = 4>
// CHECK-NEXT:  #[[$DI_LEXICAL_BLOCK_FILE:[^ ,:]+]] = #llvm.di_lexical_block_file<scope = #[[$DI_LEXICAL_BLOCK]], discriminator = 0>
// CHECK-NEXT:  #[[$DI_LOCAL_VARIABLE:[^ ,:]+]] = #llvm.di_local_variable<scope = #[[$DI_LEXICAL_BLOCK_FILE]], name = "x", arg = 1, type = #[[$DI_BASIC_TYPE]], flags = Artificial>
// CHECK-NEXT:  module {
// CHECK-NEXT:    llvm.mlir.global external @g() {addr_space = 0 : i32, dbg_exprs = [#[[$DI_GLOBAL_VARIABLE_EXPRESSION]]]} : i32
#file = #llvm.di_file<"a.c" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, producer = "cc", isOptimized = true, emissionKind = Full, nameTableKind = None>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#self = #llvm.di_composite_type<recId = distinct[1]<>, isRecSelf = true>
#pointer = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #self, sizeInBits = 64, dwarfAddressSpace = 0>
#array = #llvm.di_composite_type<recId = distinct[1]<>, tag = DW_TAG_array_type, baseType = #pointer, flags = "Public|Vector", dataLocation = <[DW_OP_deref]>, elements = #llvm.di_subrange<count = 4 : i64>, #llvm.di_generic_subrange<lowerBound = 1 : i64, stride = #llvm.di_expression<[DW_OP_lit4]>>>
#string = #llvm.di_string_type<tag = DW_TAG_string_type, name = "text", stringLengthExp = <[DW_OP_plus_uconst(8)]>>
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #llvm.di_null_type, #array, #string>
#module = #llvm.di_module<name = "m", isDecl = true>
#namespace = #llvm.di_namespace<name = "n", scope = #module, exportSymbols = false>
#import = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #file, entity = #namespace>
#function = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #file, name = "f", file = #file, line = 3, subprogramFlags = "Definition|Optimized", type = #signature, retainedNodes = #import>
#annotated = #llvm.di_subprogram<name = "g", annotations = #llvm.di_annotation<name = "k", value = "v">>
#block = #llvm.di_lexical_block_file<scope = #llvm.di_lexical_block<scope = #function, line = 4>, discriminator = 0>
#local = #llvm.di_local_variable<scope = #block, name = "x", arg = 1, type = #int, flags = Artificial>
#common = #llvm.di_common_block<scope = #annotated, name = "c">
#global = #llvm.di_global_variable<scope = #common, name = "g", file = #file, line = 0, type = #int, isDefined = true>
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = #global, expr = <>>]} : i32

// CHECK-LABEL:   llvm.func @debug(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: !llvm.ptr,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32) {
// CHECK-NEXT:      llvm.intr.dbg.declare #[[$DI_LOCAL_VARIABLE]] = %[[ARG0]] : !llvm.ptr
// CHECK-NEXT:      llvm.intr.dbg.value #[[$DI_LOCAL_VARIABLE]] #llvm.di_expression<[DW_OP_LLVM_convert(8, DW_ATE_unsigned)]> = %[[ARG1]] : i32
// CHECK-NEXT:      llvm.intr.dbg.label #[[$DI_LABEL]]
// CHECK-NEXT:      llvm.return
// CHECK-NEXT:    }
llvm.func @debug(%p: !llvm.ptr, %i: i32) {
  llvm.intr.dbg.declare #local = %p : !llvm.ptr
  llvm.intr.dbg.value #local #llvm.di_expression<[DW_OP_LLVM_convert(8, DW_ATE_unsigned)]> = %i : i32
  llvm.intr.dbg.label #llvm.di_label<scope = #function, name = "top">
  llvm.return
}

#group = #llvm.access_group<id = distinct[3]<>>
#scope = #llvm.alias_scope<id = "s", domain = <id = distinct[4]<>, description = "d">>
#scalar = #llvm.tbaa_type_desc<id = "int", members = {<#llvm.tbaa_root<id = "root">, 0>}>
#tag = #llvm.tbaa_tag<base_type = #scalar, access_type = #scalar, offset = 0, constant = true>
#loop = #llvm.loop_annotation<vectorize = <disable = false, width = 4 : i32, followupAll = <mustProgress = true>>, interleave = <count = 2 : i32>, unroll = <full = true>, unrollAndJam = <disable = true>, licm = <disable = true>, distribute = <disable = true>, pipeline = <initiationinterval = 1 : i32>, peeled = <count = 1 : i32>, unswitch = <partialDisable = true>, parallelAccesses = #group>

// CHECK-LABEL:   llvm.func @metadata(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: !llvm.ptr) {
// CHECK-NEXT:      llvm.intr.experimental.noalias.scope.decl #[[$ALIAS_SCOPE]]
// CHECK-NEXT:      %[[LOAD:[^ ,:]+]] = llvm.load %[[ARG0]] {access_groups = [#[[$ACCESS_GROUP]]], alias_scopes = [#[[$ALIAS_SCOPE]]], llvm.mmra = #[[$MMRA_TAG]], tbaa = [#[[$TBAA_TAG]]]} : !llvm.ptr -> i32
// CHECK-NEXT:      llvm.br ^[[BB1:[^ ,:]+]] {loop_annotation = #[[$LOOP_ANNOTATION1]]}
// CHECK-NEXT:    ^[[BB1]]:
// CHECK-NEXT:      llvm.return
// CHECK-NEXT:    }
llvm.func @metadata(%p: !llvm.ptr) {
  llvm.intr.experimental.noalias.scope.decl #scope
  %0 = llvm.load %p {access_groups = [#group], alias_scopes = [#scope], llvm.mmra = #llvm.mmra_tag<"a":"b">, tbaa = [#tag]} : !llvm.ptr -> i32
  llvm.br ^bb1 {loop_annotation = #loop}
^bb1:
  llvm.return
}

// CHECK-LABEL:   func.func private @others(
// CHECK-SAME:        ) attributes {a = #llvm.address_space<3>, b = #llvm.constant_range<i8, -6, 3>, c = #llvm.dependent_libraries<"m", "c">, d = #llvm.target<triple = "x86_64", chip = "generic", features = <[]>>, e = #llvm.vec_type_hint<hint = i32, is_signed = true>, f = #llvm.mlir.workgroup_attribution<4 : i64, f32>, g = [#llvm.poison, #llvm.undef, #llvm.overflow<nuw>], h = #llvm.mlir.module_flag<append, "CG Profile", [#llvm.cgprofile_entry<from = @a, count = 2>]>, i = #llvm.profile_summary<format = InstrProf, total_count = 1, max_count = 2, max_internal_count = 3, max_function_count = 4, num_counts = 5, num_functions = 6, is_partial_profile = 0, detailed_summary = <cut_off = 1, min_count = 2, num_counts = 3>>}
// CHECK-NEXT:  }
func.func private @others() attributes {
  a = #llvm.address_space<3>, b = #llvm.constant_range<i8, 250, 3>, c = #llvm.dependent_libraries<"m", "c">,
  d = #llvm.target<triple = "x86_64", chip = "generic", features = <[]>>, e = #llvm.vec_type_hint<hint = i32, is_signed = true>,
  f = #llvm.mlir.workgroup_attribution<4 : i64, f32>, g = [#llvm.poison, #llvm.undef, #llvm.overflow<nuw>],
  h = #llvm.mlir.module_flag<append, "CG Profile", [#llvm.cgprofile_entry<from = @a, count = 2>]>,
  i = #llvm.profile_summary<format = InstrProf, total_count = 1, max_count = 2, max_internal_count = 3, max_function_count = 4, num_counts = 5, num_functions = 6, is_partial_profile = 0, detailed_summary = <cut_off = 1, min_count = 2, num_counts = 3>>
}

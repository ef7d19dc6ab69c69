// RUN: py-opt %s -split-input-file -verify-diagnostics

// expected-error @below {{invalid array element type: '!llvm.void'}}
func.func private @f(!llvm.array<2 x void>)

// -----

// expected-error @below {{invalid function result type: '!llvm.label'}}
func.func private @f(!llvm.func<label ()>)

// -----

// expected-error @below {{invalid function argument type: '!llvm.void'}}
func.func private @f(!llvm.func<void (void)>)

// -----

// expected-error @below {{invalid LLVM structure element type: '!llvm.token'}}
func.func private @f(!llvm.struct<(token)>)

// -----

// expected-error @below {{only identified structs can be opaque}}
func.func private @f(!llvm.struct<opaque>)

// -----

// expected-error @below {{struct without a body only allowed in a recursive struct}}
func.func private @f(!llvm.struct<"a">)

// -----

// expected-error @below {{identifier already used for an enclosing struct}}
func.func private @f(!llvm.struct<"a", (struct<"a", ()>)>)

// -----

// expected-error @below {{identified type already used with a different body}}
func.func private @f(!llvm.struct<"a", (i1)>, !llvm.struct<"a", (i8)>)

// -----

// expected-error @below {{redeclaring defined struct as opaque}}
func.func private @f(!llvm.struct<"a", (i1)>, !llvm.struct<"a", opaque>)

// -----

// expected-error @below {{unknown LLVM type: pointer}}
func.func private @f(!llvm.array<2 x pointer>)

// -----

// expected-error @below {{failed to parse parameter list for target extension type}}
func.func private @f(!llvm.target<"t", 1, i32>)

// -----

// expected-error @below {{expected integer value}}
func.func private @f(!llvm.ptr<f32>)

// -----

// expected-error @below {{invalid memref element type}}
func.func private @f(memref<2x!llvm.ptr>)

// -----

// expected-error @below {{invalid memref element type}}
func.func private @f(memref<2x!llvm.struct<(i32)>>)

// -----

// expected-error @below {{expected one of [external, available_externally, linkonce, linkonce_odr, weak, weak_odr, appending, internal, private, extern_weak, common] for LLVM linkage types, got: local}}
module attributes {a.b = #llvm.linkage<local>} {}

// -----

// expected-error @below {{target features must start with '+' or '-'}}
module attributes {a.b = #llvm.target_features<["avx"]>} {}

// -----

// expected-error @below {{target features can not be null or empty}}
module attributes {a.b = #llvm.target_features<[""]>} {}

// -----

// expected-error @below {{target features can not contain ','}}
module attributes {a.b = #llvm.target_features<["+a,+b"]>} {}

// -----

// expected-error @below {{invalid debug info debug info tag name: DW_TAG_number}}
// expected-error @below {{failed to parse LLVM_DIBasicTypeAttr parameter 'tag' which is to be a `unsigned`}}
module attributes {a.b = #llvm.di_basic_type<tag = DW_TAG_number, name = "n">} {}

// -----

// expected-error @below {{struct is missing required parameter: name}}
module attributes {a.b = #llvm.di_basic_type<tag = DW_TAG_base_type>} {}

// -----

// expected-error @below {{expected one of [Zero, Bit0, Bit1, Private, Protected, Public, FwdDecl, AppleBlock, ReservedBit4, Virtual, Artificial, Explicit, Prototyped, ObjcClassComplete, ObjectPointer, Vector, StaticMember, LValueReference, RValueReference, ExportSymbols, SingleInheritance, MultipleInheritance, VirtualInheritance, IntroducedVirtual, BitField, NoReturn, TypePassByValue, TypePassByReference, EnumClass, Thunk, NonTrivial, BigEndian, LittleEndian, AllCallsDescribed] for LLVM DI flags, got: Secret}}
// expected-error @below {{failed to parse LLVM_DILocalVariableAttr parameter 'flags' which is to be a `DIFlags`}}
module attributes {a.b = #llvm.di_local_variable<scope = #llvm.di_file<"a" in "b">, flags = Secret>} {}

// -----

// expected-error @below {{id of an alias scope must be a StringAttr or a DistrinctAttr}}
module attributes {a.b = #llvm.alias_scope<id = 1, domain = <id = "d">>} {}

// -----

// expected-error @below {{only integer and string values are currently supported for unknown key '"k"'}}
module attributes {a.b = #llvm.mlir.module_flag<max, "k", []>} {}

// -----

// expected-error @below {{'CG Profile' key expects an array of '#llvm.cgprofile_entry'}}
module attributes {a.b = #llvm.mlir.module_flag<max, "CG Profile", 1>} {}

// -----

// expected-error @below {{'ProfileSummary' key expects a '#llvm.profile_summary' attribute}}
module attributes {a.b = #llvm.mlir.module_flag<max, "ProfileSummary", 1>} {}

// -----

// expected-error @below {{unknown attribute `missing` in dialect `llvm`}}
module attributes {a.b = #llvm.missing} {}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{custom op 'llvm.icmp' 'oeq' is an incorrect value of the 'predicate' attribute}}
  llvm.icmp "oeq" %i, %i : i32
  llvm.return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{custom op 'llvm.icmp' expected LLVM dialect-compatible type}}
  llvm.icmp "eq" %i, %i : index
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{custom op 'llvm.add' expected one of [none, nsw, nuw] for LLVM integer overflow flags, got: wrap}}
  llvm.add %i, %i overflow<wrap> : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{integer width of the output type is smaller or equal to the integer width of the input type}}
  llvm.sext %i : i32 to i32
  llvm.return
}

// -----

llvm.func @f(%v: vector<2xi32>) {
  // expected-error @below {{input type is a vector but output type is an integer}}
  llvm.zext %v : vector<2xi32> to i64
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{input type is an integer but output type is a vector}}
  llvm.zext %i : i32 to vector<2xi64>
  llvm.return
}

// -----

llvm.func @f(%v: vector<2xi32>) {
  // expected-error @below {{input and output vectors are of incompatible shape}}
  llvm.sext %v : vector<2xi32> to vector<3xi64>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.bitcast' op can only cast pointers from and to pointers}}
  llvm.bitcast %p : !llvm.ptr to i64
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.bitcast' op cannot cast pointers of different address spaces, use 'llvm.addrspacecast' instead}}
  llvm.bitcast %p : !llvm.ptr to !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.bitcast' op cannot cast pointer to vector of pointers}}
  llvm.bitcast %p : !llvm.ptr to vector<2x!llvm.ptr>
  llvm.return
}

// -----

llvm.func @f(%ps: vector<2x!llvm.ptr>) {
  // expected-error @below {{'llvm.bitcast' op cannot cast vector of pointers to pointer}}
  llvm.bitcast %ps : vector<2x!llvm.ptr> to !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%a: !llvm.array<2 x i32>) {
  llvm.extractvalue %a[2] : !llvm.array<2 x i32>
  // expected-error @below {{custom op 'llvm.extractvalue' position out of bounds: 2}}
  llvm.return
}

// -----

llvm.func @f(%a: !llvm.array<2 x i32>) {
  llvm.extractvalue %a[0, 0] : !llvm.array<2 x i32>
  // expected-error @below {{custom op 'llvm.extractvalue' expected LLVM IR structure/array type, got: 'i32'}}
  llvm.return
}

// -----

llvm.func @f(%a: !llvm.array<2 x i32>) {
  // expected-error @below {{'llvm.extractvalue' op Type mismatch: extracting from '!llvm.array<2 x i32>' should produce 'i32' but this op returns 'f32'}}
  "llvm.extractvalue"(%a) <{position = array<i64: 0>}> : (!llvm.array<2 x i32>) -> f32
  llvm.return
}

// -----

llvm.func @f(%a: !llvm.array<2 x i32>, %f: f32) {
  // expected-error @below {{'llvm.insertvalue' op Type mismatch: cannot insert 'f32' into '!llvm.array<2 x i32>'}}
  "llvm.insertvalue"(%a, %f) <{position = array<i64: 0>}> : (!llvm.array<2 x i32>, f32) -> !llvm.array<2 x i32>
  llvm.return
}

// -----

llvm.func @f(%s: vector<[2]xi32>) {
  // expected-error @below {{'llvm.shufflevector' op expected a splat operation for scalable vectors}}
  llvm.shufflevector %s, %s [0, 1] : vector<[2]xi32>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{invalid kind of type specified: expected builtin.vector, but found 'i32'}}
  llvm.shufflevector %i, %i [0] : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{custom op 'llvm.alloca' expected integer alignment}}
  llvm.alloca %i x i8 {alignment = "8"} : (i32) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{custom op 'llvm.alloca' expected trailing function type with one argument and one result}}
  llvm.alloca %i x i8 : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{'llvm.alloca' op this target extension type cannot be used in alloca}}
  llvm.alloca %i x !llvm.target<"t"> : (i32) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{'llvm.getelementptr' op expected index 1 indexing a struct to be constant}}
  llvm.getelementptr %p[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.getelementptr' op index 1 indexing a struct is out of bounds}}
  llvm.getelementptr %p[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.getelementptr' op type 'f32' cannot be indexed (index #1)}}
  llvm.getelementptr %p[0, 1] : (!llvm.ptr) -> !llvm.ptr, f32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.getelementptr' op 'inbounds_flag' cannot be used directly.}}
  llvm.getelementptr inbounds_flag %p[0] : (!llvm.ptr) -> !llvm.ptr, f32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{'llvm.getelementptr' op expected as many dynamic indices as specified in 'rawConstantIndices'}}
  "llvm.getelementptr"(%p, %i) <{elem_type = i8, rawConstantIndices = array<i32: 0>}> : (!llvm.ptr, i32) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.load' op expected alignment for atomic access}}
  llvm.load %p atomic monotonic : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.load' op unsupported ordering 'acq_rel'}}
  llvm.load %p atomic acq_rel {alignment = 4} : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.load' op expected syncscope to be null for non-atomic access}}
  llvm.load %p {syncscope = "agent"} : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.load' op expected op to return a single LLVM pointer type}}
  llvm.load %p dereferenceable<bytes = 4> : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%c: i1, %p: !llvm.ptr) {
  // expected-error @below {{'llvm.store' op unsupported type 'i1' for atomic access}}
  llvm.store %c, %p atomic monotonic {alignment = 1} : i1, !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{'llvm.atomicrmw' op expected LLVM IR floating point type}}
  llvm.atomicrmw fadd %p, %i monotonic : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %c: i1) {
  // expected-error @below {{'llvm.atomicrmw' op unexpected LLVM IR type for 'xchg' bin_op}}
  llvm.atomicrmw xchg %p, %c monotonic : !llvm.ptr, i1
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %f: f32) {
  // expected-error @below {{'llvm.atomicrmw' op expected LLVM IR integer type}}
  llvm.atomicrmw add %p, %f monotonic : !llvm.ptr, f32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{'llvm.atomicrmw' op expected at least 'monotonic' ordering}}
  llvm.atomicrmw add %p, %i unordered : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %c: i1) {
  // expected-error @below {{'llvm.cmpxchg' op unexpected LLVM IR type}}
  llvm.cmpxchg %p, %c, %c monotonic monotonic : !llvm.ptr, i1
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{'llvm.cmpxchg' op ordering must be at least 'monotonic'}}
  llvm.cmpxchg %p, %i, %i unordered monotonic : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{'llvm.cmpxchg' op failure ordering cannot be 'release' or 'acq_rel'}}
  llvm.cmpxchg %p, %i, %i seq_cst release : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.fence' op can be given only acquire, release, acq_rel, and seq_cst orderings}}
  llvm.fence monotonic
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.mlir.zero' op target extension type does not support zero-initializer}}
  llvm.mlir.zero : !llvm.target<"t">
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op expected array type of 2 i8 elements for the string constant}}
  llvm.mlir.constant("ab") : !llvm.array<3 x i8>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op expected integer type}}
  llvm.mlir.constant(1 : i32) : f32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op attribute and type have different float semantics}}
  llvm.mlir.constant(1.0 : f32) : f64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op expected integer type of width 32}}
  llvm.mlir.constant(1.0 : f32) : i8
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op only supports integer, float, string or elements attributes}}
  llvm.mlir.constant(unit) : i8
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op does not support target extension type.}}
  llvm.mlir.constant(1 : i8) : !llvm.target<"t">
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op expected array attribute for struct type}}
  llvm.mlir.constant(1 : i8) : !llvm.struct<(i8)>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op expected array attribute of size 1}}
  llvm.mlir.constant([]) : !llvm.struct<(i8)>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op struct element at index 0 is of wrong type}}
  llvm.mlir.constant([1]) : !llvm.struct<(i8)>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op expected element of array attribute to be floating point or integer}}
  llvm.mlir.constant(["a"]) : !llvm.struct<(i8)>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op expected struct element types to be floating point type or integer type}}
  llvm.mlir.constant([1]) : !llvm.struct<(ptr)>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op expected array or struct type for array attribute}}
  llvm.mlir.constant([1]) : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op for array with an array attribute must have a struct element type}}
  llvm.mlir.constant([1]) : !llvm.array<1 x i64>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op array attribute size does not match array type size in dimension 0: 0 vs. 1}}
  llvm.mlir.constant([]) : !llvm.array<1 x struct<(i8)>>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op nested attribute for struct element at index 0 must be a zero, or undef, or array attribute}}
  llvm.mlir.constant([1]) : !llvm.array<1 x struct<(i8)>>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op nested array attribute size for struct element at index 0 must match struct size: 0 vs. 1}}
  llvm.mlir.constant([[]]) : !llvm.array<1 x struct<(i8)>>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op expected vector or array type}}
  llvm.mlir.constant(dense<1> : vector<2xi8>) : i8
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op type and attribute have a different number of elements: 3 vs. 2}}
  llvm.mlir.constant(dense<1> : vector<2xi8>) : vector<3xi8>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op expected integer element type for integer elements attribute}}
  llvm.mlir.constant(dense<1> : vector<2xi8>) : vector<2xf32>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op scalable vector type requires a splat attribute}}
  llvm.mlir.constant(dense<[1, 2]> : vector<2xi8>) : vector<[2]xi8>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.mlir.addressof' op must reference a global defined by 'llvm.mlir.global', 'llvm.mlir.alias' or 'llvm.func' or 'llvm.mlir.ifunc'}}
  llvm.mlir.addressof @missing : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.dso_local_equivalent' op must reference a global defined by 'llvm.func' or 'llvm.mlir.alias'}}
  llvm.dso_local_equivalent @missing : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.blockaddress' op expects an existing block label target in the referenced function}}
  llvm.blockaddress <function = @f, tag = <id = 1>> : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f() {
  llvm.blocktag <id = 1>
  // expected-error @below {{duplicate block tag '1' in the same function:}}
  llvm.blocktag <id = 1>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.call' op 'missing' does not reference a symbol in the current scope}}
  llvm.call @missing() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{custom op 'llvm.call' expected function with 0 or 1 result}}
  llvm.call @f(%i) : (i32) -> (i32, i32)
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{custom op 'llvm.call' expected a non-void result type}}
  llvm.call @f() : () -> !llvm.void
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.call' op calling function with void result must not produce values}}
  llvm.call @f() : () -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{'llvm.call' op indirect call expects a pointer as callee: 'i32'}}
  llvm.call %i() : i32, () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{custom op 'llvm.call' expected indirect call to have 2 trailing types}}
  llvm.call %p() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{custom op 'llvm.call' expected string}}
  llvm.call %p() [tag()] : !llvm.ptr, () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.call' op expected var_callee_type to be a variadic function type}}
  llvm.call %p() vararg(!llvm.func<void ()>) : !llvm.ptr, () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.call' op expected var_callee_type to have at most 0 parameters}}
  llvm.call %p() vararg(!llvm.func<void (i8, ...)>) : !llvm.ptr, () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{'llvm.call' op var_callee_type parameter type mismatch: 'i8' != 'i32'}}
  llvm.call %p(%i) vararg(!llvm.func<void (i8, ...)>) : !llvm.ptr, (i32) -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.call' op expected var_callee_type to return void}}
  llvm.call %p() vararg(!llvm.func<i8 (...)>) : !llvm.ptr, () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.call' op var_callee_type return type mismatch: 'i8' != 'i32'}}
  llvm.call %p() vararg(!llvm.func<i8 (...)>) : !llvm.ptr, () -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{expected 0 operand bundle tags, but actually got 1}}
  llvm.call %p() {op_bundle_tags = ["a"]} : !llvm.ptr, () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.call_intrinsic' op intrinsic name must start with 'llvm.'}}
  llvm.call_intrinsic "sqrt"() : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.inline_asm' op tail call kind 'musttail' is not supported by this operation}}
  llvm.inline_asm tail_call_kind = <musttail> "", "" : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{llvm.landingpad needs to be in a function with a personality}}
  llvm.landingpad cleanup : i32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{'llvm.intr.sincos' op expected result type to be an homogeneous struct with two elements matching the operand type, but got 'f32'}}
  llvm.intr.sincos(%f) : (f32) -> f32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %l: i64) {
  // expected-error @below {{'llvm.intr.sadd.with.overflow' op requires the same element type for all operands}}
  "llvm.intr.sadd.with.overflow"(%i, %l) : (i32, i64) -> !llvm.struct<(i32, i1)>
  llvm.return
}

// -----

llvm.func @f(%v: vector<2xi32>) {
  // expected-error @below {{'llvm.intr.vector.reduce.add' op requires the same element type for all operands and results}}
  "llvm.intr.vector.reduce.add"(%v) : (vector<2xi32>) -> i64
  llvm.return
}

// -----

llvm.func @f(%ps: vector<2x!llvm.ptr>, %m: vector<2xi1>) {
  // expected-error @below {{'llvm.intr.masked.gather' op expected operand #1 type to be 'vector<4x!llvm.ptr>'}}
  llvm.intr.masked.gather %ps, %m {alignment = 4 : i32} : (vector<2x!llvm.ptr>, vector<2xi1>) -> vector<4xi32>
  llvm.return
}

// -----

llvm.func @f(%v: vector<2xi32>) {
  // expected-error @below {{'llvm.intr.vector.extract' op failed to verify that it is not extracting scalable from fixed-length vectors.}}
  llvm.intr.vector.extract %v[0] : vector<[2]xi32> from vector<2xi32>
  llvm.return
}

// -----

llvm.func @f(%v: vector<2xi32>, %big: vector<8192xi32>) {
  // expected-error @below {{'llvm.intr.vector.insert' op failed to verify that vectors are not bigger than 2^17 bits.}}
  llvm.intr.vector.insert %v, %big[0] : vector<2xi32> into vector<8192xi32>
  llvm.return
}

// -----

llvm.func @f(%c: i1) {
  // expected-error @below {{expects number of branch weights to match number of successors: 1 vs 2}}
  llvm.cond_br %c weights([1]), ^bb1, ^bb1
^bb1:
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{expects number of branch weights to match number of successors: 1 vs 2}}
  llvm.switch %i : i32, ^bb1 [0: ^bb1] {branch_weights = array<i32: 1>}
^bb1:
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{'llvm.switch' op expects number of case values to match number of case destinations}}
  "llvm.switch"(%i)[^bb1, ^bb1] <{case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^bb1:
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{first operation in unwind destination should be a llvm.landingpad operation}}
  llvm.invoke %p() to ^bb1 unwind ^bb1 : !llvm.ptr, () -> ()
^bb1:
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.linker_options' op must appear at the module level}}
  llvm.linker_options []
  llvm.return
}

// -----

// expected-note @below {{when returning from function}}
llvm.func @f(%i: i32) {
  // expected-error @below {{'llvm.return' op expected no operands}}
  llvm.return %i : i32
}

// -----

// expected-note @below {{when returning from function}}
llvm.func @f() -> i32 {
  // expected-error @below {{'llvm.return' op expected 1 operand}}
  llvm.return
}

// -----

// expected-note @below {{when returning from function}}
llvm.func @f(%i: i32) -> i8 {
  // expected-error @below {{'llvm.return' op mismatching result types}}
  llvm.return %i : i32
}

// -----

llvm.func @g(i8)
llvm.func @f(%i: i32) {
  // expected-error @below {{'llvm.call' op operand type mismatch for operand 0: 'i32' != 'i8'}}
  llvm.call @g(%i) : (i32) -> ()
  llvm.return
}

// -----

llvm.func @g(i8)
llvm.func @f() {
  // expected-error @below {{'llvm.call' op incorrect number of operands (0) for callee (expecting: 1)}}
  llvm.call @g() : () -> ()
  llvm.return
}

// -----

llvm.func @g(...)
llvm.func @f() {
  // expected-error @below {{'llvm.call' op missing var_callee_type attribute for vararg call}}
  llvm.call @g() : () -> ()
  llvm.return
}

// -----

llvm.func @g() -> i8
llvm.func @f() {
  // expected-error @below {{'llvm.call' op expected function call to produce a value}}
  llvm.call @g() : () -> ()
  llvm.return
}

// -----

llvm.func @g() -> i8
llvm.func @f() {
  // expected-error @below {{'llvm.call' op result type mismatch: 'i1' != 'i8'}}
  llvm.call @g() : () -> i1
  llvm.return
}

// -----

func.func private @g()
llvm.func @f() {
  // expected-error @below {{'llvm.call' op 'g' does not reference a valid LLVM function or IFunc}}
  llvm.call @g() : () -> ()
  llvm.return
}

// -----

llvm.func @f() attributes {personality = @f} {
  // expected-error @below {{landingpad instruction expects at least one clause or cleanup attribute}}
  llvm.landingpad : i32
  llvm.return
}

// -----

// expected-error @below {{'llvm.resume' should have a consistent input type inside a function}}
llvm.func @f(%i: i8) attributes {personality = @f} {
  llvm.landingpad cleanup : i32
  llvm.resume %i : i8
}

// -----

// expected-error @below {{custom op 'llvm.func' failed to construct function type: expected LLVM type for function arguments}}
llvm.func @f(index)

// -----

// expected-error @below {{custom op 'llvm.func' failed to construct function type: expected LLVM type for function results'index'}}
llvm.func @f() -> index

// -----

// expected-error @below {{custom op 'llvm.func' failed to construct function type: expected zero or one function result}}
llvm.func @f() -> (i8, i8)

// -----

// expected-error @below {{custom op 'llvm.func' variadic arguments must be in the end of the argument list}}
llvm.func @f(..., i8)

// -----

// expected-error @below {{'llvm.func' op functions cannot have 'common' linkage}}
llvm.func common @f()

// -----

// expected-error @below {{'llvm.func' op external functions must have 'external' or 'extern_weak' linkage}}
llvm.func internal @f()

// -----

// expected-error @below {{no_inline and always_inline attributes are incompatible}}
llvm.func @f() attributes {always_inline, no_inline} {
  llvm.return
}

// -----

// expected-error @below {{'llvm.func' op with optimize_none must also be no_inline}}
llvm.func @f() attributes {optimize_none} {
  llvm.return
}

// -----

// expected-error @below {{expected comdat symbol}}
llvm.func @f() comdat(@missing::@selector)

// -----

// expected-error @below {{"llvm.noalias" attribute attached to non-pointer LLVM type}}
llvm.func @f(i32 {llvm.noalias})

// -----

// expected-error @below {{"llvm.signext" attribute attached to non-integer LLVM type}}
llvm.func @f(f32 {llvm.signext})

// -----

// expected-error @below {{"llvm.byval" should be a type attribute}}
llvm.func @f(!llvm.ptr {llvm.byval})

// -----

// expected-error @below {{"llvm.sret" is not a valid result attribute}}
llvm.func @f() -> (!llvm.ptr {llvm.sret = i8})

// -----

// expected-error @below {{custom op 'llvm.mlir.global' type can only be omitted for string globals}}
llvm.mlir.global @g(1 : i32)

// -----

// expected-error @below {{custom op 'llvm.mlir.global' expected zero or one type}}
llvm.mlir.global @g() : i8, i8

// -----

// expected-error @below {{'llvm.mlir.global' op expects type to be a valid element type for an LLVM global}}
llvm.mlir.global @g() : index

// -----

// expected-error @below {{'llvm.mlir.global' op requires an i8 array type of the length equal to that of the string attribute}}
llvm.mlir.global @g("ab") : i8

// -----

// expected-error @below {{'llvm.mlir.global' op this target extension type cannot be used in a global}}
llvm.mlir.global @g() : !llvm.target<"t">

// -----

// expected-error @below {{'llvm.mlir.global' op global with target extension type can only be initialized with zero-initializer}}
llvm.mlir.global @g(0 : i32) : !llvm.target<"spirv.Event">

// -----

// expected-error @below {{'llvm.mlir.global' op expected zero value for 'common' linkage}}
llvm.mlir.global common @g(1 : i8) : i8

// -----

// expected-error @below {{'llvm.mlir.global' op expected array type for 'appending' linkage}}
llvm.mlir.global appending @g() : i8

// -----

// expected-error @below {{alignment attribute is not a power of 2}}
llvm.mlir.global @g() {alignment = 3} : i8

// -----

// expected-error @below {{'llvm.mlir.global' op initializer region cannot return void}}
llvm.mlir.global @g() : i8 {
  llvm.return
}

// -----

// expected-error @below {{'llvm.mlir.global' op initializer region type 'i1' does not match global type 'i8'}}
llvm.mlir.global @g() : i8 {
  %0 = llvm.mlir.zero : i1
  llvm.return %0 : i1
}

// -----

// expected-error @below {{'llvm.mlir.global' op cannot have both initializer value and region}}
llvm.mlir.global @g(0 : i8) : i8 {
  %0 = llvm.mlir.zero : i8
  llvm.return %0 : i8
}

// -----

llvm.mlir.global @g() : i8 {
  // expected-error @below {{ops with side effects not allowed in global initializers}}
  %0 = llvm.call @h() : () -> i8
  llvm.return %0 : i8
}

// -----

llvm.mlir.global @g() : !llvm.ptr<1> {
  // expected-error @below {{'llvm.mlir.addressof' op pointer address space must match address space of the referenced global or alias}}
  %0 = llvm.mlir.addressof @g : !llvm.ptr<1>
  llvm.return %0 : !llvm.ptr<1>
}

// -----

// expected-error @below {{'llvm.mlir.alias' op 'common' linkage not supported in aliases, available options: private, internal, linkonce, weak, linkonce_odr, weak_odr, external or available_externally}}
llvm.mlir.alias common @a : i8 {
  %0 = llvm.mlir.zero : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

// expected-error @below {{'llvm.mlir.alias' op initializer region must always return a pointer}}
llvm.mlir.alias private @a : i8 {
  %0 = llvm.mlir.zero : i8
  llvm.return %0 : i8
}

// -----

// expected-error @below {{'llvm.mlir.ifunc' op must have a function resolver}}
llvm.mlir.ifunc external @i : !llvm.func<void ()>, !llvm.ptr @missing

// -----

llvm.func @r() -> !llvm.ptr
// expected-error @below {{'llvm.mlir.ifunc' op resolver must be a definition}}
llvm.mlir.ifunc external @i : !llvm.func<void ()>, !llvm.ptr @r

// -----

llvm.func @r() {
  llvm.return
}
// expected-error @below {{'llvm.mlir.ifunc' op resolver must return a pointer}}
llvm.mlir.ifunc external @i : !llvm.func<void ()>, !llvm.ptr @r

// -----

llvm.comdat @c {
  // expected-error @below {{only comdat selector symbols can appear in a comdat region}}
  llvm.func @f()
}

// -----

// expected-error @below {{ctors, priorities, and data must have the same number of elements}}
llvm.mlir.global_ctors ctors = [@f], priorities = [], data = []

// -----

// expected-error @below {{data element must be symbol or #llvm.zero}}
llvm.mlir.global_ctors ctors = [@f], priorities = [0 : i32], data = [1]

// -----

llvm.func @f()
// expected-error @below {{'llvm.mlir.global_dtors' op 'f' does not have a definition}}
llvm.mlir.global_dtors dtors = [@f], priorities = [0 : i32], data = [#llvm.zero]

// -----

// expected-error @below {{'llvm.module_flags' op expected a module flag attribute}}
llvm.module_flags [1]

// -----

// expected-error @below {{'builtin.module' op expected 'llvm.data_layout' to be a string attributes}}
module attributes {llvm.data_layout = 1} {}

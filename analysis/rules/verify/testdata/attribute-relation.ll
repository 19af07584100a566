; rules: verify/attribute
; llegal: llvm 22
%opaque = type opaque
declare void @variadic(i32, ...)
declare void @g(ptr)

declare void @unsized_result(ptr sret(%opaque))

declare ptr @sized(i32, i64) allocsize(0, 1)
declare void @writes(ptr writable) memory(read, argmem: write)
declare void @register(ptr sret(i32) inreg)

declare float @variant(float) "vector-function-abi-variant"="_ZGV_LLVM_N4v_variant(wide)"

define void @ok(ptr %p) {
  call void (i32, ...) @variadic(i32 0, ptr swiftself %p, ptr swiftself %p)
  call float @llvm.fabs.f32(float 1.0) speculatable
  ret void
}

declare ptr @beyond(i32) allocsize(1) ; want error verify/attribute "1 parameter"

declare ptr @by_pointer(ptr) allocsize(0) ; want error verify/attribute "ptr"

declare void @read_only(ptr writable) memory(argmem: read) ; want error verify/attribute `memory\(argmem: read\)`

declare void @contrary(ptr writable readonly) ; want error verify/attribute "readonly contradicts writable"

declare void @in_register(ptr byval(i32) inreg) ; want error verify/attribute "byval contradicts inreg"

declare void @huge(ptr byval([4294967296 x i8])) ; want error verify/attribute "4 GiB"

declare void @huge_reference(ptr byref([4294967296 x i8])) ; want error verify/attribute "4 GiB"

declare void @early(ptr preallocated(%opaque)) ; want error verify/attribute "%opaque"

declare void @barrier(ptr byval(target("amdgcn.named.barrier", 0))) ; want error verify/attribute "stack"

declare void @lanes(<2 x ptr> nonnull) ; want error verify/attribute "<2 x ptr>"

declare void @aliased_lanes(<2 x ptr> noalias) ; want error verify/attribute "<2 x ptr>"

declare nofpclass(nan) { float, i32 } @partly() ; want error verify/attribute "floating-point"

declare void @typed(ptr elementtype(i32)) ; want error verify/attribute "elementtype"

declare void @llvm.own(i32 immarg signext) ; want error verify/attribute "immarg"

declare <4 x i32> @shorter(<2 x i32> returned) ; want error verify/attribute "returned"

declare void @debug() optdebug minsize ; want error verify/attribute "minsize and optdebug"

declare void @realtime() sanitize_realtime sanitize_realtime_blocking ; want error verify/attribute "sanitize_realtime"

declare void @keyed() "sign-return-address-key"="a_key" ; want error verify/attribute "sign-return-address"

declare void @streaming() "aarch64_pstate_sm_enabled" "aarch64_pstate_sm_compatible" ; want error verify/attribute "compatible"

declare void @state() "aarch64_in_za" "aarch64_out_za" ; want error verify/attribute "aarch64_out_za"

declare void @table() "aarch64_in_zt0" "aarch64_new_zt0" ; want error verify/attribute "aarch64_new_zt0"

declare void @agnostic() "aarch64_in_za" "aarch64_za_state_agnostic" ; want error verify/attribute "agnostic"

declare void @undefined_table() "aarch64_zt0_undef" ; want error verify/attribute "only to a call"

declare float @miscounted(float) "vector-function-abi-variant"="_ZGV_LLVM_N4vv_miscounted(wide)" ; want error verify/attribute "N4vv"

declare ptr @allocates(i64) "alloc-variant-zeroed"="g" ; want error verify/attribute "@g"

declare void @prints(ptr, ...) "modular-format"="printf,1" ; want error verify/attribute "5 parts"

declare void @prints_from(ptr, ...) "modular-format"="printf,1,3,a,b" ; want error verify/attribute "third part"

define void @typed_argument(ptr %p) {
  call void @g(ptr elementtype(i32) %p) ; want error verify/attribute "elementtype"
  ret void
}

define void @literal_argument() {
  call void @g(ptr immarg null) ; want error verify/attribute "immarg"
  ret void
}

define void @literal_operand() {
  call i32 @llvm.ctpop.i32(i32 immarg 1) ; want error verify/attribute "not immarg"
  ret void
}

define void @variadic_result(ptr %p) {
  call void (i32, ...) @variadic(i32 0, ptr sret(i32) %p) ; want error verify/attribute "variadic"
  ret void
}

define void @speculated() {
  call void @g(ptr null) speculatable ; want error verify/attribute "@g is not"
  ret void
}

define void @set_up() {
  call void @g(ptr null) preallocated(i32) ; want error verify/attribute "preallocated"
  ret void
}

define void @inlined() {
  call void @g(ptr null) noinline alwaysinline ; want error verify/attribute "noinline and alwaysinline"
  ret void
}

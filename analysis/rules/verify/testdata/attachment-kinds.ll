; rules: verify/attachment
; llegal: llvm 22
!0 = distinct !{!0, !"domain"}
!1 = distinct !{!1, !0}
!2 = distinct !{}
@absolute = external global i8, !absolute_symbol !{i64 -1, i64 -1}, !associated !{ptr @fine}
declare void @llvm.experimental.noalias.scope.decl(metadata)
define void @fine(ptr %p, i1 %c) !prof !{!"function_entry_count", i64 1} !kcfi_type !{i32 1} {
  %a = load i8, ptr %p, !range !{i8 -128, i8 -100, i8 0, i8 2}, !alias.scope !{!1}, !noalias !{}, !llvm.access.group !2
  %b = load ptr, ptr %p, !align !{i64 8}, !nonnull !{}, !llvm.access.group !{!2}, !annotation !{!"a", !{!"b"}}
  store ptr %b, ptr %p, !captures !{!"address"}, !mmra !{!"a", !"b"}, !noalias.addrspace !{i32 5, i32 6}
  call void @llvm.experimental.noalias.scope.decl(metadata !{!1})
  call void %p(), !prof !{!"VP", i32 0, i64 9, i64 1, i64 9}, !memprof !{!{!{i64 1}, !"cold"}}, !callsite !{i64 1}
  br i1 %c, label %next, label %next, !prof !{!"branch_weights", !"expected", i32 1, i32 9}
next:
  switch i1 %c, label %last [ i1 0, label %last ], !prof !{!"unknown", !"pass"}
last:
  ret void
}

define void @f1(ptr %p, i1 %c) {
  %x = load i32, ptr %p, !range !{i32 0, i32 4, i32 4, i32 8} ; want error verify/attachment `overlap or touch`
  ret void
}

define void @f2(ptr %p, i1 %c) {
  %x = load i32, ptr %p, !range !{i32 1, i32 2, i32 4, i32 5, i32 9, i32 2} ; want error verify/attachment `overlap or touch`
  ret void
}

define void @f3(ptr %p, i1 %c) {
  %x = load i32, ptr %p, !range !{i32 4, i32 8, i32 -4, i32 2} ; want error verify/attachment `in signed order`
  ret void
}

define void @f4(ptr %p, i1 %c) {
  %x = load i32, ptr %p, !range !{i32 0, i64 4} ; want error verify/attachment `bounds of type i32`
  ret void
}

define void @f5(ptr %p, i1 %c) {
  %x = load i32, ptr %p, !noalias.addrspace !{i64 0, i64 4} ; want error verify/attachment `bounds of type i32`
  ret void
}

define void @f6(ptr %p, i1 %c) {
  %x = fadd float 1.0, 1.0, !fpmath !{double 1.0} ; want error verify/attachment `not a double`
  ret void
}

define void @f7(ptr %p, i1 %c) {
  %x = call { float, float } %p(), !fpmath !{float 1.0} ; want error verify/attachment `needs a floating-point result`
  ret void
}

define void @f8(ptr %p, i1 %c) {
  fence acquire, !llvm.loop !{!{!"llvm.loop.estimated_trip_count", i64 1}} ; want error verify/attachment `at most 32 bits`
  ret void
}

define void @f9(ptr %p, i1 %c) {
  %x = load ptr, ptr %p, !nonnull !{i32 1} ; want error verify/attachment `an empty node`
  ret void
}

define void @f10(ptr %p, i1 %c) {
  %x = inttoptr i64 1 to ptr, !nonnull !{} ; want error verify/attachment `for a load of a pointer`
  ret void
}

define void @f11(ptr %p, i1 %c) {
  %x = load ptr, ptr %p, !align !{i64 3} ; want error verify/attachment `power of two`
  ret void
}

define void @f12(ptr %p, i1 %c) {
  %x = load ptr, ptr %p, !dereferenceable !{i32 4} ; want error verify/attachment `one i64`
  ret void
}

define void @f13(ptr %p, i1 %c) {
  %x = load ptr, ptr %p, !nofree !{} ; want error verify/attachment `for an inttoptr`
  ret void
}

define void @f14(ptr %p, i1 %c) {
  call void %p(), !invariant.group !{} ; want error verify/attachment `a load or a store`
  ret void
}

define void @f15(ptr %p, i1 %c) {
  %x = load i32, ptr %p, !noalias !{!"scope"} ; want error verify/attachment `must list only scopes`
  ret void
}

define void @f16(ptr %p, i1 %c) {
  %x = load i32, ptr %p, !alias.scope !1 ; want error verify/attachment `must list scopes, each`
  ret void
}

define void @f17(ptr %p, i1 %c) {
  %x = load i32, ptr %p, !alias.scope !{!{!"scope", !2}} ; want error verify/attachment `whose domain`
  ret void
}

define void @f18(ptr %p, i1 %c) {
  call void @llvm.experimental.noalias.scope.decl(metadata !{!1, !1}) ; want error verify/attachment `exactly one scope`
  ret void
}

define void @f19(ptr %p, i1 %c) {
  %x = load i32, ptr %p, !llvm.access.group !{!{}} ; want error verify/attachment `distinct and empty`
  ret void
}

define void @f20(ptr %p, i1 %c) {
  %x = load i32, ptr %p, !annotation !{} ; want error verify/attachment `must list strings`
  ret void
}

define void @f21(ptr %p, i1 %c) {
  %x = load i32, ptr %p, !annotation !{i32 1} ; want error verify/attachment `must list only strings`
  ret void
}

define void @f22(ptr %p, i1 %c) {
  %x = load i32, ptr %p, !mmra !{!"a"} ; want error verify/attachment `two strings`
  ret void
}

define void @f23(ptr %p, i1 %c) {
  store i32 0, ptr %p, !captures !{!"address"} ; want error verify/attachment `a store of a pointer`
  ret void
}

define void @f24(ptr %p, i1 %c) {
  store ptr %p, ptr %p, !captures !{!"all"} ; want error verify/attachment `must list only "address"`
  ret void
}

define void @f25(ptr %p, i1 %c) {
  call void %p(), !alloc_token !{!"T"} ; want error verify/attachment `name and an integer`
  ret void
}

define void @f26(ptr %p, i1 %c) {
  call void %p(), !callee_type !{!{i64 0, !"name"}} ; want error verify/attachment `generalized`
  ret void
}

define void @f27(ptr %p, i1 %c) {
  %x = load i32, ptr %p, !prof !{!"branch_weights", i32 1} ; want error verify/attachment `not for load`
  ret void
}

define void @f28(ptr %p, i1 %c) {
  %x = select i1 %c, i8 0, i8 1, !prof !{!"branch_weights", i32 1} ; want error verify/attachment `has 1 weight, but this select needs 2`
  ret void
}

define void @f29(ptr %p, i1 %c) {
  call void %p(), !prof !{!"branch_weights", float 1.0} ; want error verify/attachment `integers as its weights`
  ret void
}

define void @f30(ptr %p, i1 %c) {
  call void %p(), !prof !{i32 1, i32 2} ; want error verify/attachment `must start with a string`
  ret void
}

define void @f31(ptr %p, i1 %c) {
  call void %p(), !prof !{!"weights", i32 1} ; want error verify/attachment `must be "branch_weights"`
  ret void
}

define void @f32(ptr %p, i1 %c) {
  call void %p(), !prof !{!"unknown"} ; want error verify/attachment `name of a pass`
  ret void
}

define void @f33(ptr %p, i1 %c) {
  call void %p(), !prof !{!"VP", i32 0, i64 9, i64 1} ; want error verify/attachment `pairs of a value`
  ret void
}

define void @f34(ptr %p, i1 %c) {
  call void %p(), !prof !{!"VP", i32 7, i64 9, i64 1, i64 9} ; want error verify/attachment `kind from 0 to 2`
  ret void
}

define void @f35(ptr %p, i1 %c) {
  %x = load i32, ptr %p, !prof !{!"VP", i32 0, i64 9, i64 1, i64 9} ; want error verify/attachment `is for a call`
  ret void
}

define void @f36(ptr %p, i1 %c) {
  %x = load i32, ptr %p, !callsite !{i64 1} ; want error verify/attachment `is for a call`
  ret void
}

define void @f37(ptr %p, i1 %c) {
  call void %p(), !callsite !{} ; want error verify/attachment `call stack`
  ret void
}

define void @f38(ptr %p, i1 %c) {
  call void %p(), !memprof !{!{!{i64 1}}} ; want error verify/attachment `a call stack and a string`
  ret void
}

define void @f39(ptr %p, i1 %c) {
  call void %p(), !callsite !{i64 1}, !memprof !{!{!{i64 1}, !"cold", !{i64 1}}} ; want error verify/attachment `pairs of integers`
  ret void
}

declare !prof !{!"function_entry_count", i64 1} void @f40() ; want error verify/attachment `is only declared`

define void @f41() !prof !{!"branch_weights", i64 1} { ; want error verify/attachment `function_entry_count`
  ret void
}

define void @f42() !kcfi_type !{i64 1} { ; want error verify/attachment `one i32`
  ret void
}

define void @f43() !kcfi_type !{i32 1} !kcfi_type !{i32 2} { ; want error verify/attachment `more than one`
  ret void
}

@self = global i8 0, !associated !{ptr @self} ; want error verify/attachment `another global`

@number = global i8 0, !associated !{i32 1} ; want error verify/attachment `one pointer`

@narrow = external global i8, !absolute_symbol !{i32 0, i32 1} ; want error verify/attachment `bounds of type i64`

@declared = external global i8, !implicit.ref !{ptr @fine} ; want error verify/attachment `is only declared`

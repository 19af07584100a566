; rules: verify/linkage, verify/alias, verify/constant, verify/block-address, verify/global-type, verify/duplicate-name, verify/numbering, verify/special-global
; llegal: llvm 22
target triple = "x86_64-pc-windows-msvc"
%opaque = type opaque
@variable = global i32 0
@elsewhere = available_externally global i32 0
@declared = external global i32
define i32 @number() {
entry:
  ret i32 0
}

@exported = protected dllexport global i32 0
@signed = global ptr ptrauth (ptr @variable, i32 0, i64 1, ptr @signed)
@copy = available_externally alias i32, ptr @elsewhere

@near = external dso_local dllimport global i32 ; want error verify/linkage "dso_local"

@local = internal dllexport global i32 0 ; want error verify/linkage "internal"

@unseen = hidden dllexport global i32 0 ; want error verify/linkage "hidden"

$key = comdat any
@key = private global i32 0, comdat ; want error verify/linkage "COFF"

@shapeless = global %opaque undef ; want error verify/global-type "%opaque"

@tile = external global x86_amx ; want error verify/global-type "x86_amx"

@definite = alias i32, ptr @elsewhere ; want error verify/alias "available_externally"

@indefinite = available_externally alias i32, ptr @variable ; want error verify/alias "available_externally"

@computed = alias i32, ptr inttoptr (i64 add (i64 ptrtoint (ptr @declared to i64), i64 4) to ptr) ; want error verify/alias "@declared"

@resolved = ifunc void (), ptr @number ; want error verify/alias "returns i32"

@weak = extern_weak ifunc void (), ptr @resolver ; want error verify/linkage "extern_weak"
define ptr @resolver() {
  ret ptr null
}

@llvm.global_ctors = appending global [0 x { i32, ptr addrspace(1), ptr }] [] ; want error verify/special-global "address space 0"

@address = global i32 ptrtoaddr (ptr @variable to i32) ; want error verify/constant "address"

@wide_key = global ptr ptrauth (ptr @variable, i64 0) ; want error verify/constant "key"

@no_base = global ptr ptrauth (i32 0, i32 0) ; want error verify/constant "base"

@equivalent = global ptr dso_local_equivalent @variable ; want error verify/constant "@variable"

@start = global ptr blockaddress(@number, %entry) ; want error verify/block-address "entry block"

declare void @twice(i32 %a, i32 %a) ; want error verify/duplicate-name "%a"

declare void @falling(i32 %1, i32 %0) ; want error verify/numbering "%0"

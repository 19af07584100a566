; What only LLVM 3.7, and so DXC, reads.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
deplibs = ["m"]

%opaque = type opaque

global i32 1
hidden dllexport constant i32* @0
@same = alias i32* @0

declare void @copy({ i32 }* sret, { i32 }* byval)
declare void @llvm.lifetime.start(i64, i8* nocapture)
declare void @llvm.dbg.value(metadata, i64, metadata, metadata)

declare void @""()
declare void @""()

define i32 @loose(%opaque* %p) {
  %whole = load %opaque, %opaque* %p
  %"" = add i32 1, 2
  %"" = add i32 %1, 2
  resume i32 %2
}

define void @main(i32, i8* %p) {
  call void @llvm.lifetime.start(i64 1, i8* %p)
  call void @llvm.dbg.value(metadata i32 %0, i64 0, metadata !1, metadata !DIExpression())
  %2 = atomicrmw add i32* @0, i32 %0 singlethread seq_cst
  ret void
}

!0 = !DISubprogram(name: "main", isDefinition: true, function: void (i32, i8*)* @main, variables: !{})
!1 = !DILocalVariable(tag: DW_TAG_arg_variable, name: "n", arg: 1, scope: !0)

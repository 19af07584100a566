; rules: verify/named-metadata
; llegal: llvm 22
@data = global ptr null
declare void @f()
!llvm.module.flags = !{!0, !1, !2}
!0 = !{i32 1, !"set", !{i32 1}}
!1 = !{i32 3, !"met", !{!"set", !{i32 1}}}
!2 = !{i32 5, !"CG Profile", !{!{ptr @f, null, i64 1}}}

!llvm.module.flags = !{!20}
!20 = !{i32 3, !"unmet", !{!"set", !{i32 2}}} ; want error verify/named-metadata `required to have this value`

!llvm.module.flags = !{!21}
!21 = !{i32 3, !"absent", !{!"unset", i32 2}} ; want error verify/named-metadata `"unset" is required`

!llvm.module.flags = !{!22}
!22 = !{i32 1, !"wchar_size", !"four"} ; want error verify/named-metadata `must hold an integer`

!llvm.module.flags = !{!23}
!23 = !{i32 6, !"Linker Options", !{}} ; want error verify/named-metadata `has become`

!llvm.module.flags = !{!24}
!24 = !{i32 1, !"aarch64-elf-pauthabi-version", i32 1} ; want error verify/named-metadata `needs "aarch64-elf-pauthabi-platform"`

!llvm.errno.tbaa = !{!0} ; want error verify/named-metadata `must be an access tag`

; rules: verify/named-metadata
@data = global ptr null

!llvm.module.flags = !{!20}
!20 = !{i32 8, !"least", i32 -1} ; want error verify/named-metadata `cannot be negative`

!llvm.module.flags = !{!21}
!21 = !{i32 5, !"CG Profile", !{!{ptr @data, null, i64 1}}} ; want error verify/named-metadata `functions or null`

!llvm.module.flags = !{!22, !22} ; want error verify/named-metadata `listed twice`
!22 = !{i32 1, !"twice", i32 1}

!llvm.module.flags = !{!23} ; want error verify/named-metadata `must be a tuple`
!23 = !DIFile(filename: "a", directory: "")

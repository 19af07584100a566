; rules: verify/named-metadata

!0 = !{i32 1, !"taken", i32 1}

!llvm.module.flags = !{!1}
!1 = !{i32 1, !"short"} ; want verify/named-metadata

!llvm.module.flags = !{!2}
!2 = !{i32 9, !"behavior", i32 1} ; want verify/named-metadata

!llvm.module.flags = !{!3}
!3 = !{i32 1, i32 2, i32 3} ; want verify/named-metadata

!llvm.module.flags = !{!4}
!4 = !{i32 3, !"require", i32 1} ; want verify/named-metadata

!llvm.module.flags = !{!5}
!5 = !{i32 5, !"append", i32 1} ; want verify/named-metadata

!llvm.module.flags = !{!6}
!6 = !{i32 7, !"max", !"text"} ; want verify/named-metadata

!llvm.module.flags = !{!0, !7}
!7 = !{i32 1, !"taken", i32 2} ; want verify/named-metadata

!llvm.ident = !{!9}
!9 = !{i32 1} ; want verify/named-metadata

; rules: verify/named-metadata

!0 = !{i32 1, !"taken", i32 1}

!llvm.module.flags = !{!1}
!1 = !{i32 1, !"short"} ; want error verify/named-metadata "a module flag has a behavior, a name"

!llvm.module.flags = !{!2}
!2 = !{i32 9, !"behavior", i32 1} ; want error verify/named-metadata "the behavior of a module flag must be an integer"

!llvm.module.flags = !{!3}
!3 = !{i32 1, i32 2, i32 3} ; want error verify/named-metadata "the name of a module flag must be a string"

!llvm.module.flags = !{!4}
!4 = !{i32 3, !"require", i32 1} ; want error verify/named-metadata "a flag that requires another must hold a node"

!llvm.module.flags = !{!5}
!5 = !{i32 5, !"append", i32 1} ; want error verify/named-metadata "a flag that appends must hold a node"

!llvm.module.flags = !{!6}
!6 = !{i32 7, !"max", !"text"} ; want error verify/named-metadata "a flag that takes the largest or smallest value"

!llvm.module.flags = !{!0, !7}
!7 = !{i32 1, !"taken", i32 2} ; want error verify/named-metadata `the module flag "taken" is already set`

!llvm.ident = !{!9}
!9 = !{i32 1} ; want error verify/named-metadata "an entry of !llvm.ident must be one string"

; rules: spirv/switch-exit
; fix: clean
; A debug record does not keep %join.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@state = internal addrspace(3) global i32 poison

define void @main() #0 !dbg !3 {
entry:
  br label %loop
loop:
  %now = load volatile i32, ptr addrspace(3) @state
  switch i32 %now, label %body [ i32 3, label %won i32 7, label %done ] ; want error spirv/switch-exit "%loop"
body:
  %next = add i32 %now, 1
  store i32 %next, ptr addrspace(3) @state
  br label %loop
won:
  %odd = trunc i32 %now to i1
  br i1 %odd, label %mark, label %join
mark:
  store i32 100, ptr addrspace(3) @state
  br label %join
join:
    #dbg_value(i32 %now, !4, !DIExpression(), !5)
  br label %done
done:
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.hlsl", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "main", file: !1, unit: !0, spFlags: DISPFlagDefinition, type: !DISubroutineType(types: !{null}))
!4 = !DILocalVariable(name: "now", scope: !3)
!5 = !DILocation(line: 1, scope: !3)

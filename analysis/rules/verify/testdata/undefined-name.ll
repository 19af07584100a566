; rules: verify/undefined-name

define i32 @local(i32 %count) {
  %a = add i32 %cuont, 1 ; want error verify/undefined-name "%cuont is not defined"
  %b = add i32 %cuont, %a
  ret i32 %b
}

define void @block(i32 %x) {
entry:
  br label %exti ; want error verify/undefined-name "block %exti is not defined"
exit:
  %v = phi i32 [ %x, %entry ]
  ret void
}

@pointer = global ptr @nowhere ; want error verify/undefined-name "@nowhere is not defined"

@member = global i32 0, comdat($none) ; want error verify/undefined-name `comdat \$none is not defined`

define void @node() {
  ret void, !note !7 ; want error verify/undefined-name "metadata !7 is not defined"
}

define float @silent(float %x) #9 {
  %y = call float @llvm.fabs.f32(float %x)
  ret float %y
}

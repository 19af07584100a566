; rules: verify/undefined-name

define i32 @local(i32 %count) {
  %a = add i32 %cuont, 1 ; want verify/undefined-name
  %b = add i32 %cuont, %a
  ret i32 %b
}

define void @block(i32 %x) {
entry:
  br label %exti ; want verify/undefined-name
exit:
  %v = phi i32 [ %x, %entry ]
  ret void
}

@pointer = global ptr @nowhere ; want verify/undefined-name

@member = global i32 0, comdat($none) ; want verify/undefined-name

define void @node() {
  ret void, !note !7 ; want verify/undefined-name
}

define float @silent(float %x) #9 {
  %y = call float @llvm.fabs.f32(float %x)
  ret float %y
}

; What hover and inlay hints say. The last function's names are markup, and must stay text.
;  ^ hints
target triple = "spirv64-unknown-unknown"
%cell = type { i8, <2 x float>, i16 }
;^ hover

define ptr @_Z4makev() #0 {
;           ^ hover
;                       ^ hover
  %slot = alloca %cell
;          ^ hover
  ret ptr %slot
}

define float @use(ptr noundef %p, ptr %unused, i64 %i) {
;                      ^ hover
;                                      ^ hover
entry:
;^ hover
  %got = call ptr @_Z4makev()
;  ^ hover
  %lane = getelementptr inbounds [4 x %cell], ptr %p, i64 0, i64 %i, i32 2
;          ^ hover
;                        ^ hover
;                                 ^ hover
  %f = load float, ptr %p
;                       ^ hover
  %sum = fadd float %f, 0x3FB99999A0000000
;                        ^ hover
  %root = call float @llvm.sqrt.f32(float %sum)
;                     ^ hover
  ret float %root
}

define ptr @"[a](b)<img src=x>"() {
  %"```*\1B[31m" = alloca i32
  ret ptr %"```*\1B[31m"
;          ^ hover
}

define void @"</svg>\22\5Cl&"() {
;^ graph
  %p = call ptr @"[a](b)<img src=x>"()
;  ^ hover
  ret void
}

attributes #0 = { nounwind }

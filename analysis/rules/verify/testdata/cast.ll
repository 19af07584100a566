; rules: verify/cast

define void @fine(i32 %n, <2 x i32> %v, ptr %p, half %h, [1 x i32] %a) {
  %b = bitcast <2 x i32> %v to double
  %c = bitcast ptr %p to <1 x ptr>
  ret void
}

define void @f1(i32 %n, <2 x i32> %v, ptr %p, half %h, [1 x i32] %a) {
  %r = zext i32 %n to i32 ; want error verify/cast "zext cannot convert i32 to i32"
  ret void
}

define void @f2(i32 %n, <2 x i32> %v, ptr %p, half %h, [1 x i32] %a) {
  %r = trunc i32 %n to i64 ; want error verify/cast "trunc cannot convert i32 to i64"
  ret void
}

define void @f3(i32 %n, <2 x i32> %v, ptr %p, half %h, [1 x i32] %a) {
  %r = sext <2 x i32> %v to i64 ; want error verify/cast "sext cannot convert <2 x i32> to i64"
  ret void
}

define void @f4(i32 %n, <2 x i32> %v, ptr %p, half %h, [1 x i32] %a) {
  %r = fpext half %h to bfloat ; want error verify/cast "fpext cannot convert half to bfloat"
  ret void
}

define void @f5(i32 %n, <2 x i32> %v, ptr %p, half %h, [1 x i32] %a) {
  %r = sitofp half %h to float ; want error verify/cast "sitofp cannot convert half to float"
  ret void
}

define void @f6(i32 %n, <2 x i32> %v, ptr %p, half %h, [1 x i32] %a) {
  %r = bitcast i32 %n to double ; want error verify/cast "bitcast cannot convert i32 to double"
  ret void
}

define void @f7(i32 %n, <2 x i32> %v, ptr %p, half %h, [1 x i32] %a) {
  %r = bitcast ptr %p to i64 ; want error verify/cast "bitcast cannot convert ptr to i64"
  ret void
}

define void @f8(i32 %n, <2 x i32> %v, ptr %p, half %h, [1 x i32] %a) {
  %r = bitcast ptr %p to ptr addrspace(1) ; want error verify/cast `bitcast cannot convert ptr to ptr addrspace\(1\)`
  ret void
}

define void @f9(i32 %n, <2 x i32> %v, ptr %p, half %h, [1 x i32] %a) {
  %r = bitcast [1 x i32] %a to i32 ; want error verify/cast `bitcast cannot convert \[1 x i32\] to i32`
  ret void
}

define void @f10(i32 %n, <2 x i32> %v, ptr %p, half %h, [1 x i32] %a) {
  %r = addrspacecast ptr %p to ptr ; want error verify/cast "addrspacecast cannot convert ptr to ptr"
  ret void
}

define void @f11(i32 %n, <2 x i32> %v, ptr %p, half %h, [1 x i32] %a) {
  %r = inttoptr ptr %p to ptr ; want error verify/cast "inttoptr cannot convert ptr to ptr"
  ret void
}

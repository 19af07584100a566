; rules: verify/pointee

@cell = global i32 0
declare void @take(i8*)

define void @f(i32* %p, void (i32)* %g) {
  %a = load float, i32* %p ; want verify/pointee
  %b = getelementptr i8, i32* %p, i32 1 ; want verify/pointee
  store i8 0, i8* @cell ; want verify/pointee
  call void @take(i32* %p) ; want verify/pointee
  call void %g() ; want verify/pointee
  ret void
}

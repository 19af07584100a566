; rules: verify/pointee

@cell = global i32 0
declare void @take(i8*)

define void @f(i32* %p, void (i32)* %g) {
  %a = load float, i32* %p ; want warning verify/pointee "load of float through %p, which points to i32"
  %b = getelementptr i8, i32* %p, i32 1 ; want warning verify/pointee "getelementptr of i8 through %p, which points"
  store i8 0, i8* @cell ; want warning verify/pointee `@cell is i32\*, but it is used as i8\*`
  call void @take(i32* %p) ; want warning verify/pointee `@take takes i8\* as argument 1, but %p is i32\*`
  call void %g() ; want warning verify/pointee `call of void \(\) through %g, which points to void`
  ret void
}

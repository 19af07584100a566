; rules: verify/attribute

declare zeroext i8 @fine(ptr nonnull align 4, <2 x ptr> align 4, i8 returned) readnone
attributes #0 = { noinline }

declare void @place(ptr nounwind) ; want error verify/attribute "nounwind does not apply to a parameter"

declare void @llvm.own(ptr nounwind) ; want error verify/attribute "nounwind does not apply to a parameter"

declare void @on_function() nonnull ; want error verify/attribute "nonnull does not apply to a function"

declare nocapture ptr @on_result() ; want error verify/attribute "nocapture does not apply to a result"

declare void @pointer(i32 nonnull) ; want error verify/attribute "nonnull applies to a pointer, not to i32"

declare void @integer(float signext) ; want error verify/attribute "signext applies to an integer, not to float"

declare void @aligned(i32 align 4) ; want error verify/attribute "align applies to a pointer, not to i32"

declare noundef void @value() ; want error verify/attribute "noundef applies to a value, not to void"

declare void @range(i64 range(i32 0, 1)) ; want error verify/attribute "range applies to i32, not to i64"

declare void @both(i8 signext zeroext) ; want error verify/attribute "zeroext contradicts signext"

declare void @untyped(ptr byval) ; want error verify/attribute "byval must name the type that is pointed to"

declare void @unsized(ptr byval(token)) ; want error verify/attribute "byval needs a type with a size, and token"

declare void @third(ptr, ptr, ptr sret(i8)) ; want error verify/attribute "only the first or second parameter can be sret"

declare i32 @result(ptr sret(i8)) ; want error verify/attribute "@result returns through an sret parameter"

declare void @twice(ptr nest, ptr nest) ; want error verify/attribute "only one parameter can be nest"

declare i32 @returned(i8 returned) ; want error verify/attribute "a parameter of type i8 cannot be returned as i32"

declare void @immediate(i32 immarg) ; want error verify/attribute "immarg applies only to an intrinsic's parameters"

declare void @grouped() alwaysinline #0 ; want error verify/attribute "@grouped is both noinline and alwaysinline"

declare void @unoptimized() optnone ; want error verify/attribute "@unoptimized is optnone, which needs noinline"

attributes #1 = { noalias } ; want error verify/attribute "noalias does not apply to a function"

define void @call(ptr %g) {
  call void %g(i32 noalias 1) ; want error verify/attribute "noalias applies to a pointer, not to i32"
  ret void
}

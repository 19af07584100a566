; rules: verify/attribute

declare zeroext i8 @fine(ptr nonnull align 4, <2 x ptr> align 4, i8 returned) readnone
attributes #0 = { noinline }

declare void @place(ptr nounwind) ; want verify/attribute

declare void @llvm.own(ptr nounwind) ; want verify/attribute

declare void @on_function() nonnull ; want verify/attribute

declare nocapture ptr @on_result() ; want verify/attribute

declare void @pointer(i32 nonnull) ; want verify/attribute

declare void @integer(float signext) ; want verify/attribute

declare void @aligned(i32 align 4) ; want verify/attribute

declare noundef void @value() ; want verify/attribute

declare void @range(i64 range(i32 0, 1)) ; want verify/attribute

declare void @both(i8 signext zeroext) ; want verify/attribute

declare void @untyped(ptr byval) ; want verify/attribute

declare void @unsized(ptr byval(token)) ; want verify/attribute

declare void @third(ptr, ptr, ptr sret(i8)) ; want verify/attribute

declare i32 @result(ptr sret(i8)) ; want verify/attribute

declare void @twice(ptr nest, ptr nest) ; want verify/attribute

declare i32 @returned(i8 returned) ; want verify/attribute

declare void @immediate(i32 immarg) ; want verify/attribute

declare void @grouped() alwaysinline #0 ; want verify/attribute

declare void @unoptimized() optnone ; want verify/attribute

attributes #1 = { noalias } ; want verify/attribute

define void @call(ptr %g) {
  call void %g(i32 noalias 1) ; want verify/attribute
  ret void
}

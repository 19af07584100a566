; rules: verify/attribute
; fix: unsafe

declare void @f(i32 noundef nonnull, ptr signext) ; want error verify/attribute "nonnull applies to a pointer, not to i32"

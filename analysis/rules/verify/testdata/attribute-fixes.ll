; rules: verify/attribute
; fix: unsafe

declare void @f(i32 noundef nonnull, ptr signext) ; want verify/attribute

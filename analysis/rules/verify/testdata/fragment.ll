; rules: verify/undefined-name
; llvm: it reads no fragments
  %x = load i32, ptr @elsewhere, !dbg !86
  %y = add i32 %x, %earlier
  ...
  br label %later

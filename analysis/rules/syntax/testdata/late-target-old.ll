; rules: syntax/late-target

; LLVM 3.7 reads this.
@p = global i8* null
target triple = "x86_64-unknown-linux-gnu"

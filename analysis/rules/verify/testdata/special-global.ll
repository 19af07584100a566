; rules: verify/special-global

@x = global i32 0

@llvm.used = appending global [2 x ptr] [ptr @x, ptr null] ; want error verify/special-global "@llvm.used can only list globals with a name"

@llvm.compiler.used = global [1 x ptr] [ptr @x] ; want error verify/special-global "@llvm.compiler.used must have appending linkage"

@llvm.global_ctors = appending global [1 x ptr] [ptr @x] ; want error verify/special-global `@llvm.global_ctors must be an array of \{ i32`

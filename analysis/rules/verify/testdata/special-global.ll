; rules: verify/special-global

@x = global i32 0

@llvm.used = appending global [2 x ptr] [ptr @x, ptr null] ; want verify/special-global

@llvm.compiler.used = global [1 x ptr] [ptr @x] ; want verify/special-global

@llvm.global_ctors = appending global [1 x ptr] [ptr @x] ; want verify/special-global

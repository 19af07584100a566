; rules: spirv/builtin-support
; A type is reported once, and a builtin only if it is called.
; unforeseen: llvm-spirv
target triple = "spirv64-unknown-unknown"

declare spir_func i32 @_Z11bit_reversej(i32)
declare void @unused(target("spirv.VmeImageINTEL"))

define void @first(target("spirv.BufferSurfaceINTEL", 0) %surface) { ; want error spirv/builtin-support `@first.*"spirv.BufferSurfaceINTEL"`
  ret void
}

define void @second(target("spirv.BufferSurfaceINTEL", 0) %surface, target("spirv.Event") %event) {
  %matrix = alloca target("spirv.CooperativeMatrixKHR", i32, 3, 8, 8, 2) ; want error spirv/builtin-support `%matrix.*"spirv.CooperativeMatrixKHR"`
  ret void
}

define void @third(target("spirv.Image", i64, 1, 0, 0, 0, 0, 40, 0) %image) { ; want error spirv/builtin-support `@third.*"spirv.Image".*i64`
  ret void
}

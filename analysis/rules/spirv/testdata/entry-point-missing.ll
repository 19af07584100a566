; rules: spirv/entry-point
; A shader with no entry is taken for a library.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define hidden void @helper() { ; want spirv/entry-point
  ret void
}

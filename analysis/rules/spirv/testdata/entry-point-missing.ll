; rules: spirv/entry-point
; A shader with no entry is taken for a library. The finding is on the function whose name comes first.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define hidden void @other() {
  ret void
}

define hidden void @helper() { ; want error spirv/entry-point `@helper.*"hlsl.shader"`
  ret void
}

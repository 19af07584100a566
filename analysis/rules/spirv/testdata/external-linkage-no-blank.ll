; rules: spirv/external-linkage
; fix: unsafe
; A new word is set apart from a neighbour that the old text touched.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define<2 x i32> @pair() { ; want error spirv/external-linkage "@pair is visible to other modules"
  ret <2 x i32> zeroinitializer
}

define ; a comment is no place for the visibility
    weak_odr void @wrapped() { ; want error spirv/external-linkage "@wrapped is visible to other modules"
  ret void
}

; rules: spirv/external-linkage
; fix: unsafe
; A new word is set apart from a neighbour that the old text touched.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define<2 x i32> @pair() { ; want spirv/external-linkage
  ret <2 x i32> zeroinitializer
}

define ; a comment is no place for the visibility
    weak_odr void @wrapped() { ; want spirv/external-linkage
  ret void
}

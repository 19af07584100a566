; rules: spirv/type-punning
; fix: clean
; A part of a number is changed in place, and booleans are read as bits.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@wide = internal addrspace(10) global double 0.0
@lanes = internal addrspace(10) global <4 x i32> zeroinitializer
@flag = internal addrspace(10) global i1 false

define void @cs() #0 {
  store i32 1, ptr addrspace(10) @wide ; want error spirv/type-punning "i32.*@wide"
  %bits = load <128 x i1>, ptr addrspace(10) @lanes ; want error spirv/type-punning "<128 x i1>.*@lanes"
  %bit = extractelement <128 x i1> %bits, i32 96
  store i1 %bit, ptr addrspace(10) @flag
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }

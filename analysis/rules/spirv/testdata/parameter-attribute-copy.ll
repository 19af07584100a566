; rules: spirv/parameter-attribute
; fix: clean
; Without byval, "tail" and "initializes" would each let an optimizer delete the store of 7.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@out = internal addrspace(3) global i32 poison

define internal i32 @second(ptr byval(i32) writeonly initializes((0, 4)) %p, ptr byval(i32) %q) { ; want warning spirv/parameter-attribute "byval"
  store i32 1, ptr %p
  %x = load i32, ptr %q
  ret i32 %x
}

define void @main() #0 {
  %a = alloca i32
  store i32 7, ptr %a
  %x = tail call i32 @second(ptr byval(i32) initializes((0, 4)) %a, ptr byval(i32) %a)
  store i32 %x, ptr addrspace(3) @out
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }

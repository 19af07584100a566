; rules: spirv/parameter-attribute
; fix: none
; An alloca cannot stand for a pointer of another address space.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@cell = internal addrspace(3) global i32 poison

define internal i32 @read(ptr addrspace(3) byval(i32) %p) { ; want warning spirv/parameter-attribute "@read have byval"
  %x = load i32, ptr addrspace(3) %p
  ret i32 %x
}

define void @cs() #0 {
  %x = call i32 @read(ptr addrspace(3) byval(i32) @cell)
  store i32 %x, ptr addrspace(3) @cell
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }

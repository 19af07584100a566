; rules: spirv/repeated-operation
; fix: clean
; returns: 12
; Two values that are computed twice go up together, with the flags that both have.
; unforeseen: llc 22 at -O2
; unforeseen: llc 23 at -O2
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@cell = internal addrspace(10) global i32 3

define hidden i32 @main() {
entry:
  %n = load i32, ptr addrspace(10) @cell
  %odd = icmp ne i32 %n, 0
  br i1 %odd, label %some, label %all

some:
  %a = add nsw i32 %n, 1
  %b = mul i32 %a, 3
  store i32 %b, ptr addrspace(10) @cell
  br label %all

all:
  %c = add i32 %n, 1 ; want warning spirv/repeated-operation "%c repeats %a"
  %d = mul i32 %c, 3
  store i32 %d, ptr addrspace(10) @cell
  ret i32 %d
}

define void @cs() #0 {
  %r = call i32 @main()
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }

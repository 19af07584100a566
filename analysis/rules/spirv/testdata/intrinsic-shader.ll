; rules: spirv/unsupported-intrinsic
; fix: clean
; Vulkan counts only 32 bits. An argument that is read twice is frozen, and a power takes a loop.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@n = internal addrspace(3) global i32 poison
@x = internal addrspace(3) global float poison

define void @cs() #0 {
  %n = load i32, ptr addrspace(3) @n
  %x = load float, ptr addrspace(3) @x
  %short = trunc i32 %n to i16
  %few = call i16 @llvm.ctpop.i16(i16 %short) ; want warning spirv/unsupported-intrinsic "@llvm.ctpop.i16.*fails in llc 22, but not in llc 23"
  %wide = zext i16 %few to i32
  %many = call i32 @llvm.ctpop.i32(i32 %n)
  %turned = call i32 @llvm.fshl.i32(i32 %many, i32 %wide, i32 7) ; want error spirv/unsupported-intrinsic "@llvm.fshl.i32"
  %rest = call i32 @llvm.usub.sat.i32(i32 %turned, i32 10) ; want error spirv/unsupported-intrinsic "@llvm.usub.sat.i32"
  %power = call float @llvm.powi.f32.i32(float %x, i32 %rest) ; want warning spirv/unsupported-intrinsic "@llvm.powi.f32.i32"
  store float %power, ptr addrspace(3) @x
  ret void
}

attributes #0 = { "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" }

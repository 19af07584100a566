; rules: spirv/external-linkage
; fix: unsafe
; The visibility goes after the linkage and the preemption, or replaces another.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@weak = weak_odr dso_local addrspace(10) global i32 0 ; want error spirv/external-linkage "@weak is visible to other modules"
@guarded = protected addrspace(10) global i32 0 ; want error spirv/external-linkage "@guarded is visible to other modules"
@outside = external addrspace(10) global i32 ; want error spirv/external-linkage "@outside is declared"

declare spir_func i32 @__hlsl_wave_get_lane_index()

define linkonce_odr spir_func void @helper() { ; want error spirv/external-linkage "@helper is visible to other modules"
  %lane = call spir_func i32 @__hlsl_wave_get_lane_index()
  ret void
}

define void @cs() #0 {
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }

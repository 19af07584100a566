; rules: spirv/switch-exit, spirv/unstructured-flow
; A switch that is the loop's only exit, one that stays inside, and a nested branch with a short arm.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@cell = internal addrspace(3) global i32 undef

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
entry:
  br label %loop
loop:
  %x = load volatile i32, ptr addrspace(3) @cell
  switch i32 %x, label %latch [ i32 1, label %one i32 2, label %two ]
one:
  store i32 5, ptr addrspace(3) @cell
  br label %latch
two:
  store i32 6, ptr addrspace(3) @cell
  br label %latch
latch:
  switch i32 %x, label %loop [ i32 9, label %after ]
after:
  %y = load volatile i32, ptr addrspace(3) @cell
  %small = icmp ult i32 %y, 9
  br i1 %small, label %inner, label %done
inner:
  %zero = icmp eq i32 %y, 0
  br i1 %zero, label %write, label %done
write:
  store i32 7, ptr addrspace(3) @cell
  br label %done
done:
  ret void
}

; rules: spirv/parameter-attribute
; fix: clean
; returns: 6
; Only llc 22 decorates these. The function that takes a value copies it.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define internal i32 @bump(ptr byval(i32) %p, i32 zeroext %by) { ; want warning spirv/parameter-attribute "byval and zeroext"
  store i32 %by, ptr %p
  ret i32 1
}

define internal i32 @read(ptr noundef nonnull align 4 dereferenceable_or_null(4) %p) {
  %x = load i32, ptr %p
  ret i32 %x
}

define hidden i32 @main() {
  %a = alloca i32
  store i32 6, ptr %a
  %one = call i32 @bump(ptr byval(i32) %a, i32 zeroext 9)
  %x = call i32 @read(ptr %a)
  ret i32 %x
}

define void @cs() #0 {
  %r = call i32 @main()
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }

; rules: spirv/argument-pointee
; fix: clean
; An array is passed for its first element. A parameter that is indexed as declared is silent.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define internal i32 @first(ptr %row) {
  %x = load i32, ptr %row
  ret i32 %x
}

define internal i32 @relay(ptr %row) {
  %x = call i32 @first(ptr %row)
  ret i32 %x
}

define internal void @set(ptr %row) {
  %second = getelementptr inbounds [2 x i32], ptr %row, i32 0, i32 1
  store i32 5, ptr %second
  ret void
}

define void @cs() #0 {
  %pair = alloca [2 x i32]
  call void @set(ptr %pair)
  %x = call i32 @relay(ptr %pair) ; want error spirv/argument-pointee "uses it as i32"
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }

; rules: dxil/parameter
; fix: clean
target triple = "dxil-pc-shadermodel6.6-compute"

%Pair = type { i32, i32 }

@tile = internal addrspace(3) global [8 x i32] undef
@out = internal addrspace(3) global i32 undef

define internal i32 @at(ptr addrspace(3) %row, i32 %i) { ; want error dxil/parameter "@at indexes.*%row"
  %p = getelementptr [8 x i32], ptr addrspace(3) %row, i32 0, i32 %i
  %x = load i32, ptr addrspace(3) %p
  ret i32 %x
}

define internal i32 @first(<2 x i32> %v) { ; want error dxil/parameter "%v, which is <2 x i32>"
  %x = extractelement <2 x i32> %v, i32 0
  ret i32 %x
}

define internal void @set(ptr %pair, i32 %x) { ; want error dxil/parameter "%pair, which points to %Pair"
  %p = getelementptr %Pair, ptr %pair, i32 0, i32 1
  store i32 %x, ptr %p
  ret void
}

define internal void @give(ptr sret(i32) %result) { ; want warning dxil/parameter "@give.*sret of i32"
  store i32 1, ptr %result
  ret void
}

define internal void @put(ptr addrspace(3) %cell, i32 %x) {
  store i32 %x, ptr addrspace(3) %cell
  ret void
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  %pair = alloca %Pair
  %slot = alloca i32
  call void @give(ptr sret(i32) %slot)
  %i = load i32, ptr %slot
  %x = call i32 @at(ptr addrspace(3) @tile, i32 %i)
  %v = insertelement <2 x i32> zeroinitializer, i32 %x, i32 0
  %y = call i32 @first(<2 x i32> %v)
  call void @set(ptr %pair, i32 %y)
  call void @put(ptr addrspace(3) @out, i32 %y)
  ret void
}

!dx.valver = !{!0}
!0 = !{i32 1, i32 8}

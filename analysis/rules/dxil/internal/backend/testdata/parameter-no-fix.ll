; rules: dxil/parameter
; fix: none
; An alloca cannot stand for a pointer of another address space, and the ends of a musttail call must agree.
target triple = "dxil-pc-shadermodel6.3-library"

define internal i32 @shared(ptr addrspace(3) byval(i32) %p) { ; want warning dxil/parameter "byval of i32.*pass a plain pointer"
  %x = load i32, ptr addrspace(3) %p, align 4
  ret i32 %x
}

define internal i32 @indexed(ptr addrspace(3) byval([2 x i32]) %row) { ; want error dxil/parameter "indexes the groupshared pointer %row"
  %p = getelementptr inbounds [2 x i32], ptr addrspace(3) %row, i32 0, i32 1
  %x = load i32, ptr addrspace(3) %p, align 4
  ret i32 %x
}

define internal void @callee(ptr sret(i32) %p) { ; want warning dxil/parameter "@callee has a parameter with sret"
  store i32 1, ptr %p, align 4
  ret void
}

define internal void @caller(ptr sret(i32) %p) { ; want warning dxil/parameter "@caller has a parameter with sret"
  musttail call void @callee(ptr sret(i32) %p)
  ret void
}

@tile = internal addrspace(3) global [2 x i32] undef, align 4

define i32 @f() {
  %a = alloca i32, align 4
  call void @caller(ptr sret(i32) %a)
  %x = call i32 @shared(ptr addrspace(3) byval(i32) @tile)
  %y = call i32 @indexed(ptr addrspace(3) byval([2 x i32]) @tile)
  %sum = add i32 %x, %y
  ret i32 %sum
}

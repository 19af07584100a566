; rules: dxil/vector-op
; fix: clean
; A constant GEP that misstates its base's pointee is written once, and not for each lane.
target triple = "dxil-pc-shadermodel6.3-library"

@cells = internal addrspace(3) global [4 x i32] undef, align 8

define void @clear() {
  store <2 x i32> zeroinitializer, <2 x i32> addrspace(3)* getelementptr (<2 x i32>, [4 x i32] addrspace(3)* @cells, i32 1), align 8 ; want warning dxil/vector-op "<2 x i32>"
  ret void
}

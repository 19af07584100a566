; rules: verify/pointee

target triple = "dxil-ms-dx"

define float @f(i32* %p) {
  %x = load float, i32* %p ; want verify/pointee
  ret float %x
}

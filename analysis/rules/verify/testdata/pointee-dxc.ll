; rules: verify/pointee

target triple = "dxil-ms-dx"

define float @f(i32* %p) {
  %x = load float, i32* %p ; want error verify/pointee "load of float through %p, which points to i32"
  ret float %x
}

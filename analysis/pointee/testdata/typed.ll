@g = global i32* null ; @g: i32*

define i8* @f(float* %p) { ; %p: float; return: i8
  %q = bitcast float* %p to i8* ; %q: i8
  ret i8* %q
}

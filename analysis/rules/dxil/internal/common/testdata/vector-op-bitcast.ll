; rules: dxil/vector-op
; fix: clean
; returns: 77
; Bitcasts that join, cut and regroup lanes, of integers and of floats.
target triple = "dxil-pc-shadermodel6.3-library"

define i32 @regroup(<3 x i16> %v, double %d) {
  %pair = bitcast <3 x i16> %v to <2 x i24> ; want warning dxil/vector-op "%pair.*<3 x i16>"
  %upper = extractelement <2 x i24> %pair, i32 1
  %halves = bitcast double %d to <2 x i32> ; want warning dxil/vector-op "%halves.*<2 x i32>"
  %high = extractelement <2 x i32> %halves, i32 1
  %odd = trunc <3 x i16> %v to <3 x i1> ; want warning dxil/vector-op "%odd.*<3 x i1>"
  %mask = bitcast <3 x i1> %odd to i3 ; want warning dxil/vector-op "%mask.*<3 x i1>"
  %a = zext i24 %upper to i32
  %b = lshr i32 %high, 24
  %c = zext i3 %mask to i32
  %ab = add i32 %a, %b
  %abc = add i32 %ab, %c
  %r = sub i32 %abc, 256
  ret i32 %r
}

define i32 @main() {
  %r = call i32 @regroup(<3 x i16> <i16 1, i16 2048, i16 1>, double 2.0)
  ret i32 %r
}

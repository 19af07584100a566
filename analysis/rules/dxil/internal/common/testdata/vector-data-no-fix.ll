; rules: dxil/vector-data
; fix: none
; Packed lanes and a vector in a struct; a cbuffer member and a resource's element type are no variables of the shader.
target triple = "dxil-pc-shadermodel6.3-library"

%Ray = type { <3 x float>, float }
%Buffer = type { target("dx.TypedBuffer", <4 x float>, 1, 0, 0) }
@mask = internal global <4 x i1> zeroinitializer ; want warning dxil/vector-data "@mask.*<4 x i1>"
@rays = internal global [2 x %Ray] zeroinitializer ; want warning dxil/vector-data "@rays.*<3 x float>.*%Ray"
@member = external addrspace(2) global <4 x float>
@buffer = internal global %Buffer poison

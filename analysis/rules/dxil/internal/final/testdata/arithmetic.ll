; rules: dxil/bitcast, dxil/out-of-bounds, dxil/division-by-zero, dxil/infinite-loop
; fix: none
; Index -1 is a warning, and a loop may have an exit that is never taken.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%Pair = type { i32, i32 }

define void @main() {
entry:
  %a = alloca [2 x i32], align 4
  %floats = bitcast [2 x i32]* %a to [2 x float]*
  %pair = bitcast [2 x i32]* %a to %Pair* ; want error dxil/bitcast `\[2 x i32\].*%Pair`
  %bits = bitcast half 0xH3C00 to i16 ; want error dxil/bitcast "half.*i16"
  %last = getelementptr [2 x i32], [2 x i32]* %a, i32 0, i32 1
  %before = getelementptr [2 x i32], [2 x i32]* %a, i32 0, i32 -1 ; want warning dxil/out-of-bounds `%before.*\[2 x i32\]`
  %next = getelementptr i32, i32* %last, i32 1 ; want error dxil/out-of-bounds "%next.*i32"
  %q = sdiv i32 1, 0 ; want error dxil/division-by-zero "sdiv divides 1 by 0"
  %r = srem i32 1, 0
  br label %loop

loop:
  br i1 true, label %loop, label %exit

exit:
  ret void

dead:
  br label %dead
}

!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2}

!0 = !{i32 1, i32 0}
!1 = !{!"ps", i32 6, i32 0}
!2 = !{void ()* @main, !"main", null, null, null}

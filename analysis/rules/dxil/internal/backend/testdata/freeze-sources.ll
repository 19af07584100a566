; rules: dxil/freeze
; fix: clean
; Promises of a defined value, and a freeze of itself in unreachable code.
target triple = "dxil-pc-shadermodel6.3-library"

declare noundef i32 @get()

define i32 @promised(ptr %p, <2 x i32> noundef %v) {
  %loaded = load i32, ptr %p, align 4, !noundef !0
  %called = call i32 @get()
  %lane = extractelement <2 x i32> %v, i32 1
  %a = freeze i32 %loaded ; want warning dxil/freeze "%a.*i32.*%loaded"
  %b = freeze i32 %called ; want warning dxil/freeze "%b.*i32.*%called"
  %c = freeze i32 %lane ; want warning dxil/freeze "%c.*i32.*%lane"
  %d = freeze i32 %c ; want warning dxil/freeze "%d.*i32.*%c"
  %ab = add i32 %a, %b
  %r = add i32 %ab, %d
  ret i32 %r

dead:
  %self = freeze i32 %self ; want warning dxil/freeze "%self.*i32"
  ret i32 %self
}

!0 = !{}

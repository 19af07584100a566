; rules: dxil/vector-op, dxil/dynamic-vector-index
; fix: clean
; returns: 21
; Lanes flow through an insert, a shuffle and a variable index without a vector between, and unread lanes of the
; loop are not computed.
target triple = "dxil-pc-shadermodel6.3-library"

define i32 @walk(<3 x i32> %start, i1 %at) {
entry:
  %one = insertelement <1 x i32> poison, i32 2, i64 0
  %step = shufflevector <1 x i32> %one, <1 x i32> poison, <3 x i32> zeroinitializer ; want warning dxil/vector-op "%step.*<3 x i32>"
  br label %loop

loop:
  %acc = phi <3 x i32> [ %start, %entry ], [ %next, %loop ] ; want warning dxil/vector-op "%acc.*<3 x i32>"
  %next = add nsw <3 x i32> %acc, %step ; want warning dxil/vector-op "%next.*<3 x i32>"
  %first = extractelement <3 x i32> %next, i32 0
  %more = icmp slt i32 %first, 6
  br i1 %more, label %loop, label %done

done:
  %set = insertelement <3 x i32> %next, i32 5, i32 1
  %scaled = mul <3 x i32> %set, <i32 3, i32 1, i32 poison> ; want warning dxil/vector-op "%scaled.*<3 x i32>"
  %r = extractelement <3 x i32> %scaled, i1 %at ; want warning dxil/dynamic-vector-index "%r.*<3 x i32>.*%at"
  ret i32 %r

dead:
  %self = insertelement <2 x i32> %twice, i32 %lane, i32 0
  %twice = add <2 x i32> %self, %twice ; want warning dxil/vector-op "%twice.*<2 x i32>"
  %lane = extractelement <2 x i32> %self, i32 0
  br label %dead
}

define i32 @main() {
  %r = call i32 @walk(<3 x i32> <i32 1, i32 2, i32 3>, i1 false)
  ret i32 %r
}

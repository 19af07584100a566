; Lines that are being typed.
target triple = "dxil-pc-shadermodel6.3-library"
%light = type { float }
@count = global i32 0
declare i32 @mix(i32 %a, <2 x float> %b, ...)

define void @f(i32 %n, float %scale, ptr %out) {
entry:
  %big = icmp sgt i32 %n, 9
  br i1 %big, label %then, label %join

then:
  %hidden = add i32 %n, 1
  br label %
;           ^ complete

other:
  br label %join

join:
  %p = phi i32 [ %n, %
;                     ^ complete
  %half = fmul float %scale, 0.5
  %a = add i32 %
;               ^ complete
  %b = fadd fast float %half, %
;                              ^ complete
  %c = getel
;           ^ complete
  %d = alloca %
;              ^ complete
  %e = icmp s
;            ^ complete
  store i32 1, ptr @
;                   ^ complete
  %g = call i32 @llvm.dx.thr
;                           ^ complete @llvm.dx.thread.id
  %h = call i32 @mix(i32 noundef %
;                                 ^ complete
;                                 ^ signature
  %i = call i32 @mix(i32 1, <2 x float> <float 1.0, fl
;                                                     ^ signature
  %j = call float @llvm.fma.f32(float 1.0, fl
;                                            ^ signature
  call void @f(i32 1, float 1.0, ptr null) nounw
;                                               ^ complete
  %later = add i32 %n, 2 ; add
;                             ^ complete
;                   ^ rename count
  ret void
}

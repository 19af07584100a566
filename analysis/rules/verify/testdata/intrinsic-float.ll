; rules: verify/intrinsic
; llegal: llvm 22

define void @ok(double %x) strictfp {
  call double @llvm.experimental.constrained.fadd.f64(double %x, double %x, metadata !"round.dynamic", metadata !"fpexcept.strict")
  call i1 @llvm.experimental.constrained.fcmp.f64(double %x, double %x, metadata !"olt", metadata !"fpexcept.ignore")
  call i32 @llvm.experimental.constrained.fptosi.i32.f64(double %x, metadata !"fpexcept.maytrap")
  call i1 @llvm.is.fpclass.f64(double %x, i32 1023)
  ret void
}

define void @classes(double %x) {
  call i1 @llvm.is.fpclass.f64(double %x, i32 1024) ; want error verify/intrinsic "0 to 1023"
  ret void
}

define void @dynamic(double %x) {
  call float @llvm.fptrunc.round.f32.f64(double %x, metadata !"round.dynamic") ; want error verify/intrinsic "fixed rounding mode"
  ret void
}

define void @rounding(double %x) strictfp {
  call double @llvm.experimental.constrained.sqrt.f64(double %x, metadata !"round.up", metadata !"fpexcept.strict") ; want error verify/intrinsic "round.up.*round.upward"
  ret void
}

define void @exceptions(double %x) strictfp {
  call double @llvm.experimental.constrained.ceil.f64(double %x, metadata !"strict") ; want error verify/intrinsic "exception behavior"
  ret void
}

define void @comparison(double %x) strictfp {
  call i1 @llvm.experimental.constrained.fcmp.f64(double %x, double %x, metadata !"eq", metadata !"fpexcept.strict") ; want error verify/intrinsic "comparison"
  ret void
}

define void @lane_comparison(<2 x i8> %v) {
  call <2 x i1> @llvm.vp.icmp.v2i8(<2 x i8> %v, <2 x i8> %v, metadata !"oeq", <2 x i1> poison, i32 2) ; want error verify/intrinsic "comparison"
  ret void
}

define void @widens(double %x) strictfp {
  call float @llvm.experimental.constrained.fpext.f32.f64(double %x, metadata !"fpexcept.strict") ; want error verify/intrinsic "double to float"
  ret void
}

define void @lanes(<2 x i8> %v) {
  call <4 x i32> @llvm.vp.zext.v4i32.v2i8(<2 x i8> %v, <4 x i1> poison, i32 2) ; want error verify/intrinsic "number of lanes"
  ret void
}

define void @rounded_lanes(<2 x double> %v) {
  call i32 @llvm.lrint.i32.v2f64(<2 x double> %v) ; want error verify/intrinsic "lanes"
  ret void
}

define void @rounded_away(<2 x double> %v) {
  call i32 @llvm.lround.i32.v2f64(<2 x double> %v) ; want error verify/intrinsic "lanes"
  ret void
}

define void @strict_vector(<2 x double> %v) strictfp {
  call <2 x i32> @llvm.experimental.constrained.lround.v2i32.v2f64(<2 x double> %v, metadata !"fpexcept.strict") ; want error verify/intrinsic "no vector"
  ret void
}

define void @strict_rint(<2 x double> %v) strictfp {
  call <2 x i32> @llvm.experimental.constrained.lrint.v2i32.v2f64(<2 x double> %v, metadata !"round.dynamic", metadata !"fpexcept.strict") ; want error verify/intrinsic "no vector"
  ret void
}

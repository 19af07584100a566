; rules: opt/adjacent-loads
; fix: clean
; returns: 46
; Seven bytes give a run of four and one of two. A second load of a byte is left alone, and !range is dropped.
target triple = "x86_64-unknown-linux-gnu"

@data = global [7 x i8] c"\01\02\04\08\0A\0B\08"

declare void @llvm.assume(i1)

define i32 @main() {
  %own = alloca i8
  %b1 = load i8, ptr getelementptr (i8, ptr @data, i64 1), !noundef !0, !range !1 ; want hint opt/adjacent-loads "%b1.*@data.*i32"
  %b0 = load i8, ptr @data, !noundef !0
  store i8 %b0, ptr %own
  call void @llvm.assume(i1 true)
  %again = load i8, ptr getelementptr (i8, ptr @data, i64 1), !noundef !0
  %b2 = load i8, ptr getelementptr (i8, ptr @data, i64 2), !noundef !0
  %b3 = load i8, ptr getelementptr (i8, ptr @data, i64 3), !noundef !0
  %b4 = load i8, ptr getelementptr (i8, ptr @data, i64 4), !noundef !0 ; want hint opt/adjacent-loads "%b4.*@data.*i16"
  %b5 = load i8, ptr getelementptr (i8, ptr @data, i64 5), !noundef !0
  %b6 = load i8, ptr getelementptr (i8, ptr @data, i64 6), !noundef !0
  %s1 = add i8 %b0, %b1
  %s2 = add i8 %s1, %b2
  %s3 = add i8 %s2, %b3
  %s4 = add i8 %s3, %b4
  %s5 = add i8 %s4, %b5
  %s6 = add i8 %s5, %b6
  %s7 = add i8 %s6, %again
  %r = zext i8 %s7 to i32
  ret i32 %r
}

!0 = !{}
!1 = !{i8 0, i8 9}

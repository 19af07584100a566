; rules: syntax/undefined-type
; fix: unsafe

%struct.Light = type { float, float }

define ptr @f() {
  %sun = alloca %struct.Ligth ; want error syntax/undefined-type "type %struct.Ligth is not defined"
  %y = getelementptr %struct.Ligth, ptr %sun, i32 0, i32 1
  ret ptr %y
}

; rules: verify/constant
; fix: clean
; llegal: llvm 22

@tenth = constant float 1.000000e-01 ; want error verify/constant "23 is the first"

@half = constant half 9.997550e-02 ; want error verify/constant "exactly"

; Rounding this to a double first gives the float above it.
@twice = constant float 7.038531e-26 ; want error verify/constant "exactly"

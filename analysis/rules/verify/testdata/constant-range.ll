; rules: verify/constant
; Rounding would give zero or infinity, so nothing is offered.

@huge = constant float 1.0e100 ; want verify/constant

@small = constant float 1.0e-100 ; want verify/constant

@single = constant half 0x3F800000 ; want verify/constant

@short = constant float f0x3F80 ; want verify/constant

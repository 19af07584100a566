; rules: verify/constant
; Rounding would give zero or infinity, so nothing is offered.

@huge = constant float 1.0e100 ; want error verify/constant "1.0e100 is out of the range of float"

@small = constant float 1.0e-100 ; want error verify/constant "1.0e-100 is out of the range of float"

@single = constant half 0x3F800000 ; want error verify/constant "half cannot hold 0x3F800000 exactly"

@short = constant float f0x3F80 ; want error verify/constant "f0x3F80 needs 8 digits to be the bits of a float"

; rules: verify/constant
; fix: unsafe

@single = constant float 0x40D00000 ; want verify/constant

@padded = constant float 0x0000000040D00000 ; want verify/constant

@signalling = constant float 0xFFA00001 ; want verify/constant

@half = constant half 0x4680 ; want verify/constant

@brain = constant bfloat 0x40D0 ; want verify/constant

@extended = constant x86_fp80 0x4001D000000000000000 ; want verify/constant

@quad = constant fp128 0x4001A000000000000000000000000000 ; want verify/constant

@tenth = constant half 0x3FB999999999999A ; want verify/constant

@tiny = constant double 0x40D00000

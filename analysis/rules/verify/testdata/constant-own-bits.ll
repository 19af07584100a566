; rules: verify/constant
; fix: unsafe

@single = constant float 0x40D00000 ; want error verify/constant "0x40D00000 is read as the bits of a double"

@padded = constant float 0x0000000040D00000 ; want error verify/constant "0x0000000040D00000 is read as the bits"

@signalling = constant float 0xFFA00001 ; want error verify/constant "0xFFA00001 is read as the bits of a double"

@half = constant half 0x4680 ; want error verify/constant "0x4680 is read as the bits of a double"

@brain = constant bfloat 0x40D0 ; want error verify/constant "0x40D0 is read as the bits of a double"

@extended = constant x86_fp80 0x4001D000000000000000 ; want error verify/constant "0x4001D000000000000000 is read as the bits"

@quad = constant fp128 0x4001A000000000000000000000000000 ; want error verify/constant "0x4001A000000000000000000000000000 is read"

@tenth = constant half 0x3FB999999999999A ; want error verify/constant "half cannot hold 0x3FB999999999999A exactly"

@tiny = constant double 0x40D00000

; Another test may read these.
; rules: lit/unused-prefix, lit/misspelt-directive, lit/undefined-variable
; CHECK-NXET: [[X]]

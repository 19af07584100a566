; rules: syntax/late-target
source_filename = "a.c"
target datalayout = "e"
module asm "nop"
@p = global ptr null
target triple = "x86_64-unknown-linux-gnu" ; want error syntax/late-target "must stand above"
module asm "nop"

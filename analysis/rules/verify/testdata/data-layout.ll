; rules: verify/data-layout

target datalayout = "e--m:e" ; want verify/data-layout

target datalayout = "m:q" ; want verify/data-layout

target datalayout = "p:64" ; want verify/data-layout

target datalayout = "p:0:8" ; want verify/data-layout

target datalayout = "i32:24" ; want verify/data-layout

target datalayout = "i64:64:32" ; want verify/data-layout

target datalayout = "i8:32" ; want verify/data-layout

target datalayout = "a8:8" ; want verify/data-layout

target datalayout = "n0" ; want verify/data-layout

target datalayout = "S12" ; want verify/data-layout

target datalayout = "x" ; want verify/data-layout

target datalayout = "^" ; want verify/data-layout

declare void @f(ptr)

; rules: verify/data-layout

target datalayout = "e--m:e" ; want error verify/data-layout `"" in the data layout is empty`

target datalayout = "m:q" ; want error verify/data-layout `"m:q" in the data layout must be m:e, m:l, m:o`

target datalayout = "p:64" ; want error verify/data-layout `"p:64" in the data layout lacks an alignment`

target datalayout = "p:0:8" ; want error verify/data-layout `"p:0:8" in the data layout needs a number from 1`

target datalayout = "i32:24" ; want error verify/data-layout `"i32:24" in the data layout needs an alignment`

target datalayout = "i64:64:32" ; want error verify/data-layout `"i64:64:32" in the data layout prefers`

target datalayout = "i8:32" ; want error verify/data-layout `"i8:32" in the data layout must align i8 to 8`

target datalayout = "a8:8" ; want error verify/data-layout `"a8:8" in the data layout gives aggregates`

target datalayout = "n0" ; want error verify/data-layout `"n0" in the data layout needs a number from 1`

target datalayout = "S12" ; want error verify/data-layout `"S12" in the data layout needs an alignment`

target datalayout = "x" ; want warning verify/data-layout `"x" in the data layout is no specification`

target datalayout = "^" ; want error verify/data-layout `"\^" in the data layout is no specification`

declare void @f(ptr)

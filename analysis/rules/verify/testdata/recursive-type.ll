; rules: verify/recursive-type

%list = type { i32, ptr }

%node = type { i32, [2 x %node] } ; want verify/recursive-type

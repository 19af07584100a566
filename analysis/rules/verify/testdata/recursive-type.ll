; rules: verify/recursive-type

%list = type { i32, ptr }

%node = type { i32, [2 x %node] } ; want warning verify/recursive-type "%node contains itself, so it has no size"

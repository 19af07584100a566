; rules: verify/alias

declare void @declared()
@x = global i32 0
@weak = weak alias i32, ptr @x

@to_declaration = alias void (), ptr @declared ; want verify/alias

@to_weak = alias i32, ptr @weak ; want verify/alias

@to_null = alias i32, ptr null ; want verify/alias

@cycle = alias i32, ptr @cycle ; want verify/alias

@resolved = ifunc void (), ptr @x ; want verify/alias

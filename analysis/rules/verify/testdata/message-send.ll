; rules: verify/call
declare ptr @objc_msgSend(ptr, ptr, ...)
declare void @objc_msgSendSuper2_stret(ptr, ptr, ptr, ...)
declare ptr @send(ptr, ptr, ...)
define void @methods(ptr %self, ptr %selector) {
  %object = call ptr @objc_msgSend(ptr %self, ptr %selector)
  call void @objc_msgSend(ptr %self, ptr %selector, i32 1)
  call void @objc_msgSendSuper2_stret(ptr null, ptr %self, ptr %selector)
  ret void
}

define void @other(ptr %self) {
  call void @send(ptr %self, ptr null) ; want warning verify/call "returns ptr"
  ret void
}

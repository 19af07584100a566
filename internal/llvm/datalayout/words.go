package datalayout

// The words that may follow the architecture in a triple. LLVM cannot list them, so the generator asks about these.
var (
	Vendors = []string{
		"amd", "apple", "csr", "fsl", "ibm", "img", "intel", "mesa", "meta", "mti", "nvidia", "oe", "pc", "scei", "sie", "suse",
	}
	Systems = []string{
		"aix", "amdhsa", "amdpal", "bridgeos", "cheriotrtos", "cuda", "darwin", "dragonfly", "driverkit", "elfiamcu", "emscripten",
		"freebsd", "fuchsia", "haiku", "hermit", "hurd", "ios", "kfreebsd", "linux", "liteos", "lv2", "macos", "managarm", "mesa3d",
		"nacl", "netbsd", "nvcl", "openbsd", "ps4", "ps5", "rtems", "serenity", "shadermodel", "solaris", "tvos", "uefi", "visionos",
		"vulkan", "wasi", "watchos", "win32", "windows", "xros", "zos", "cygwin", "mingw32",
	}
	// Environments has the object formats too.
	Environments = []string{
		"android", "code16", "coreclr", "cygnus", "eabi", "eabihf", "gnu", "gnu_ilp32", "gnuabi64", "gnuabin32", "gnueabi", "gnueabihf",
		"gnux32", "itanium", "llvm", "macabi", "mlibc", "msvc", "musl", "muslabi64", "muslabin32", "musleabi", "musleabihf", "muslwali",
		"muslx32", "ohos", "opencl", "simulator", "elf", "macho",
	}
)

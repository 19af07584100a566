package config

import (
	"fmt"
	"strings"

	"github.com/llegal/llegal/analysis/target"
)

// Toolchain is the choice of tools as llegal.toml, the editor's settings and its requests write it. Each field is nil,
// a number, a string such as the flag takes, or a list of those.
type Toolchain struct {
	LLVM     any `toml:"llvm" json:"llvm"`
	OptLevel any `toml:"opt-level" json:"optLevel"`
	Consumer any `toml:"consumer" json:"consumer"`
}

// Parse checks the choices.
func (t Toolchain) Parse() (target.Toolchain, error) {
	return target.ParseToolchain(t.Flags())
}

// Flags are the choices as the command line writes them.
func (t Toolchain) Flags() (llvm, optLevel, consumer string) {
	return asFlag(t.LLVM), asFlag(t.OptLevel), asFlag(t.Consumer)
}

func asFlag(value any) string {
	switch value := value.(type) {
	case nil:
		return ""
	case []any:
		items := make([]string, len(value))
		for i, item := range value {
			items[i] = asFlag(item)
		}
		return strings.Join(items, ",")
	}
	return fmt.Sprint(value)
}

package source

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/pkg/xattr"
)

// systemsOwn are the attributes that describe a file's content or its writer, which the system sets anew.
var systemsOwn = []string{"security.ima", "security.evm", "com.apple.provenance", "com.apple.macl", "com.apple.decmpfs"}

// keepAttributes gives a file exactly the extended attributes of the original. On Linux the ACL is one of them, and a
// new file may have inherited another from its folder.
func keepAttributes(file, original *os.File) error {
	wanted, err := attributesOf(original)
	if err != nil {
		return err
	}
	has, err := attributesOf(file)
	if err != nil {
		return err
	}
	for name := range has {
		if _, keep := wanted[name]; keep {
			continue
		}
		if err := xattr.FRemove(file, name); err != nil {
			return fmt.Errorf("it would gain the attribute %s: %w", name, errors.Unwrap(err))
		}
	}
	for name, value := range wanted {
		if now, found := has[name]; found && bytes.Equal(now, value) {
			continue
		}
		if err := xattr.FSet(file, name, value); err != nil {
			return fmt.Errorf("its attribute %s cannot be kept: %w", name, errors.Unwrap(err))
		}
	}
	return nil
}

func attributesOf(file *os.File) (map[string][]byte, error) {
	names, err := xattr.FList(file)
	if err != nil && !errors.Is(err, errors.ErrUnsupported) {
		return nil, fmt.Errorf("its attributes cannot be listed: %w", errors.Unwrap(err))
	}
	values := map[string][]byte{}
	for _, name := range names {
		if slices.Contains(systemsOwn, name) {
			continue
		}
		values[name], err = xattr.FGet(file, name)
		if err != nil {
			return nil, fmt.Errorf("its attribute %s cannot be read: %w", name, errors.Unwrap(err))
		}
	}
	return values, nil
}

package source

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Replace writes new text beside the file and renames it into place, so that a full disk or a kill leaves the old
// text. It writes through symbolic links. It refuses a file that the user may not write, that changed after it was
// read, or whose owner, group, permissions and extended attributes the new one cannot have.
func (f *File) Replace(text string) error {
	content, err := f.Encode(text)
	if err != nil {
		return err
	}
	path, err := filepath.EvalSymlinks(f.Path)
	if err != nil {
		return cause(err)
	}
	info, err := writable(path)
	if err != nil {
		return err
	}
	temporary, err := createTemporary(filepath.Dir(path))
	if err != nil {
		return fmt.Errorf("cannot create a file beside it: %w", cause(err))
	}
	defer discard(temporary)
	if err := fill(temporary, content, path, info); err != nil {
		return err
	}
	return f.swap(temporary.Name(), path)
}

// writable asks the system, because a rename needs leave to write the folder alone.
func writable(path string) (fs.FileInfo, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, cause(err)
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a regular file")
	case info.Mode().Perm()&0o222 == 0: // which would not stop root
		return nil, errors.New("it is read-only")
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return nil, fmt.Errorf("you may not write it: %w", cause(err))
	}
	return info, file.Close()
}

// fill sets the mode last, because a write or a change of owner clears some of its bits.
func fill(file *os.File, content []byte, original string, like fs.FileInfo) error {
	if err := keepOwner(file, like); err != nil {
		return fmt.Errorf("its owner and group cannot be kept: %w", cause(err))
	}
	if _, err := file.Write(content); err != nil {
		return cause(err)
	}
	old, err := os.Open(original)
	if err != nil {
		return cause(err)
	}
	defer func() { _ = old.Close() }() // nothing was written
	if err := keepAttributes(file, old); err != nil {
		return err
	}
	return cause(cmp.Or(file.Chmod(like.Mode()), file.Sync(), file.Close()))
}

func (f *File) swap(temporary, path string) error {
	now, err := os.ReadFile(path)
	if err != nil {
		return cause(err)
	}
	if !bytes.Equal(now, f.raw) {
		return errors.New("it changed after it was read")
	}
	return os.Rename(temporary, path)
}

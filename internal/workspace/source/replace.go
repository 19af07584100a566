package source

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Replace writes new text beside the file and renames it into place, so that a full disk or a kill leaves the old
// text. It writes through symbolic links, keeps the permissions, and refuses a file that changed after it was read.
func (f *File) Replace(text string) error {
	content, err := f.Encode(text)
	if err != nil {
		return err
	}
	path, err := filepath.EvalSymlinks(f.Path)
	if err != nil {
		return cause(err)
	}
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return cause(err)
	case !info.Mode().IsRegular():
		return errors.New("it is not a regular file")
	case info.Mode().Perm()&0o222 == 0:
		return errors.New("it is read-only")
	}
	temporary, err := os.CreateTemp(filepath.Dir(path), ".llegal-*.tmp")
	if err != nil {
		return fmt.Errorf("cannot create a file beside it: %w", cause(err))
	}
	if err = fill(temporary, content, info); err == nil {
		err = f.swap(temporary.Name(), path)
	}
	if err != nil {
		_ = os.Remove(temporary.Name()) // the first error is the one to report
	}
	return err
}

func fill(file *os.File, content []byte, like fs.FileInfo) error {
	keepOwner(file, like)
	_, err := file.Write(content)
	for _, next := range []error{file.Chmod(like.Mode()), file.Sync(), file.Close()} {
		if err == nil {
			err = next
		}
	}
	return cause(err)
}

func (f *File) swap(temporary, path string) error {
	if now, err := os.ReadFile(path); err != nil {
		return cause(err)
	} else if !bytes.Equal(now, f.raw) {
		return errors.New("it changed after it was read")
	}
	return os.Rename(temporary, path)
}

package server

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"

	"github.com/llegal/llegal/internal/workspace/source"
)

type disassembly struct {
	Text string `json:"text"`
	Tool string `json:"tool"`
}

func (s *server) disassemble(ctx context.Context, params customParams) (any, error) {
	name := asSent(params.URI)
	base := path.Base(identity(name))
	j, err := s.startJob(nil, "Disassembling", func() *progress {
		if params.WorkDoneToken == nil {
			return &progress{}
		}
		return s.showProgress(params.WorkDoneToken, "Disassembling "+base, true)
	})
	if err != nil {
		return nil, err
	}
	defer j.finish()
	defer j.follow(ctx)()
	result, err := s.disassembleFile(j.ctx, pathOf(name))
	if err != nil {
		return nil, j.failure(fmt.Errorf("cannot read %s: %w", base, err))
	}
	return result, nil
}

func (s *server) disassembleFile(ctx context.Context, path string) (*disassembly, error) {
	file, err := readSaved(path)
	if err != nil {
		return nil, err
	}
	text, tool, err := s.tools().Disassemble(ctx, file.Text, s.settings.Load().config.Target.Toolchain.Named()...)
	return &disassembly{text, tool}, err
}

// readSaved refuses a pipe, whose reading could not be cancelled.
func readSaved(path string) (*source.File, error) {
	info, err := os.Stat(path)
	if path == "" || err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("it is not a file on disk")
	}
	return source.Read(path)
}

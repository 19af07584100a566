package cli

import (
	"context"
	"fmt"
	"os"

	"github.com/spf13/cobra"
	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"

	"github.com/llegal/llegal/server"
)

func (a *app) serveCommand() *cobra.Command {
	var logFile, logLevel string
	command := &cobra.Command{
		Use:   "serve",
		Short: "Run the language server on standard input and output",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			level, err := zapcore.ParseLevel(logLevel)
			if err != nil {
				return fmt.Errorf("unknown log level %q: expected debug, info, warn or error", logLevel)
			}
			sink := a.stderr
			if logFile != "" {
				file, err := os.OpenFile(logFile, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
				if err != nil {
					return fmt.Errorf("cannot open the log file: %w", err)
				}
				defer func() { _ = file.Close() }() // each entry was written as it came
				sink = file
			}
			log := zap.New(zapcore.NewCore(zapcore.NewConsoleEncoder(zap.NewDevelopmentEncoderConfig()), zapcore.Lock(zapcore.AddSync(sink)), level))
			withTools(func(ctx context.Context) { err = server.ServeWith(ctx, a.stdin, a.stdout, log, a.rules.All()...) })
			if err != nil {
				log.Error("stopped", zap.Error(err))
				a.status = 1 // as the protocol asks
			}
			return nil
		},
	}
	command.Flags().Bool("stdio", true, "accepted for clients that pass it; there is no other transport")
	command.Flags().StringVar(&logFile, "log-file", "", "append the log to this `file` instead of standard error")
	command.Flags().StringVar(&logLevel, "log-level", "info", "debug, info, warn or error")
	return command
}

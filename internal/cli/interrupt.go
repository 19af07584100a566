package cli

import (
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/llegal/llegal/internal/workspace/source"
)

// tidyWhenInterrupted has a signal remove the temporary files before it ends the process, until stop is called.
func tidyWhenInterrupted() (stop func()) {
	signals := make(chan os.Signal, 1)
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGPIPE} {
		if !signal.Ignored(s) { // as under nohup
			signal.Notify(signals, s)
		}
	}
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		if s, ok := <-signals; ok {
			source.Abandon()
			dieOf(s)
		}
	}()
	return func() {
		signal.Stop(signals)
		close(signals)
		<-stopped
	}
}

// dieOf raises the signal again, because a shell stops its script only for a program that the signal killed.
func dieOf(s os.Signal) {
	signal.Reset(s)
	self, err := os.FindProcess(os.Getpid())
	if err == nil && s != syscall.SIGPIPE && self.Signal(s) == nil { // Go ignores a SIGPIPE that is sent
		time.Sleep(5 * time.Second)
	}
	os.Exit(statusFailed)
}

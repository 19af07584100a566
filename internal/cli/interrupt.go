package cli

import (
	"context"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"

	"github.com/llegal/llegal/internal/workspace/source"
)

var (
	// interrupted ends with the first signal.
	interrupted, interrupt = context.WithCancel(context.Background())
	// toolsRunning is held for reading while other programs may run.
	toolsRunning sync.RWMutex
)

// withTools runs a job that starts programs. They are in groups of their own, which the terminal's Ctrl-C does not reach.
func withTools(job func(context.Context)) {
	defer tidyWhenInterrupted()()
	toolsRunning.RLock()
	defer toolsRunning.RUnlock()
	job(interrupted)
}

// tidyWhenInterrupted has a signal end the programs and remove the temporary files before it ends the process, until
// stop is called. SIGPIPE is one only on request, because a program that leaves its input unread raises it.
func tidyWhenInterrupted(also ...os.Signal) (stop func()) {
	signals := make(chan os.Signal, 1)
	for _, s := range append(also, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT) {
		if !signal.Ignored(s) { // as under nohup
			signal.Notify(signals, s)
		}
	}
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		if s, ok := <-signals; ok {
			interrupt()
			awaitTools()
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

// awaitTools gives up on a job that is stuck elsewhere, such as a server whose client reads no more.
func awaitTools() {
	ended := make(chan struct{})
	go func() {
		toolsRunning.Lock() // for good: no other job may start
		close(ended)
	}()
	select {
	case <-ended:
	case <-time.After(3 * time.Second):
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

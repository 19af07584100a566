EXTENSION := vscode-extension
NODE_MODULES := $(EXTENSION)/node_modules/.package-lock.json
TESTFLAGS ?=
FUZZTIME ?= 5m
PROGRAMS ?= 10000
# Empty takes the version in the extension's package.json.
VERSION ?=
MODULE := github.com/llegal/llegal
APIDIFF := bin/apidiff
# The Go API of the last release, as apidiff writes it.
RELEASED_API := .ci/api.zip

# Where llvm-data installs the releases that Debian's packages have not put in /usr/lib.
LLVM_HOME ?= $(HOME)/.cache/llegal-llvm

.PHONY: backends dxil-ops llvm-data build test test-go test-editor race lint api api-record docs extension vsix dist bench accuracy soak fuzz clean

build:
	CGO_ENABLED=0 go build -trimpath -o bin/ ./cmd/llegal

test: test-go test-editor

test-go:
	go test $(TESTFLAGS) -timeout 30m ./...

# The engine's tests run every rule on every case. The rules' own mostly wait for LLVM, and the random edits take minutes.
race:
	go test -race -timeout 30m -skip TestEditsEndWhereAFreshOpenDoes ./analysis ./fixes ./server ./internal/engine ./internal/cli ./internal/workspace/... ./internal/toolchain

test-editor: vsix
	cd $(EXTENSION) && npm test

lint: $(NODE_MODULES)
	go build ./...
	golangci-lint run
	cd $(EXTENSION) && npm run -s typecheck && npm run -s lint

$(APIDIFF):
	GOBIN='$(CURDIR)/bin' go install golang.org/x/exp/cmd/apidiff@v0.0.0-20261211212107-2c960c75c82f

# apidiff exits with 0 whatever it finds, and lists each internal package on standard error.
api: $(APIDIFF)
	$(APIDIFF) -m -incompatible $(RELEASED_API) $(MODULE) >bin/api.broken 2>bin/api.log || { cat bin/api.log; exit 1; }
	@! grep . bin/api.broken

api-record: $(APIDIFF)
	GOFLAGS=-trimpath $(APIDIFF) -m -w $(RELEASED_API) $(MODULE)

docs:
	go test ./internal/ide/rulepage -update

# About five CPU minutes. ONLY is a regexp of the operations to try again.
backends:
	nice go run ./internal/tools/probe -only '$(value ONLY)' internal/llvm/backend/support.tsv

# conda-forge has no llvmdev 23, but its clang brings libLLVM.
llvm-data:
	for package in $(addprefix llvmdev=,14 15 16 17 18 19 20 21 22) clang=23; do \
	  release=$${package#*=}; \
	  [ -d /usr/lib/llvm-$$release/include/llvm/IR ] || [ -d $(LLVM_HOME)/$$release/lib ] || \
	    micromamba create -q -y -p $(LLVM_HOME)/$$release -c conda-forge $$package || exit 1; \
	done
	go run ./internal/llvm/generate $(LLVM_HOME)
	go run ./internal/llvm/generate/constructs $(LLVM_HOME)

dxil-ops:
	go run ./internal/tools/dxilops '$(or $(DXC),$(error set DXC to a checkout of the DirectX Shader Compiler))' internal/facts/dxilmodule/dxil-ops.json

$(NODE_MODULES): $(EXTENSION)/package-lock.json
	cd $(EXTENSION) && npm ci --ignore-scripts --no-audit --no-fund

extension: $(NODE_MODULES)
	cd $(EXTENSION) && npm run -s build

vsix: extension
	go run ./internal/tools/release -local -version '$(VERSION)'

dist: extension
	rm -rf dist
	go run ./internal/tools/release -version '$(VERSION)'

bench: build
	go run ./internal/tools/bench bin/llegal

accuracy:
	mkdir -p bin
	go test ./analysis/rules/spirv ./analysis/rules/dxil -run 'TestToolsAgree|Verdicts' -count 1 -v >bin/accuracy.log || { tail -n 40 bin/accuracy.log; exit 1; }
	go test ./internal/ide -run TestCompletionShare -count 1 -v -completion.sample 20000 >>bin/accuracy.log
	@grep -o 'figures for .*' bin/accuracy.log

soak:
	go test ./internal/testkit/difftest -run TestSafeFixesKeepMeaning -timeout 4h -v -programs=$(PROGRAMS)

fuzz:
	@for package in $$(grep -rl '^func Fuzz' --include '*_test.go' . | xargs -n 1 dirname | sort -u); do \
	  for target in $$(go test $$package -list '^Fuzz' | grep '^Fuzz'); do \
	    go test $$package -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 0 || exit 1; \
	  done; \
	done

clean:
	rm -rf bin dist $(addprefix $(EXTENSION)/,out server screenshots llegal.vsix LICENSE THIRD_PARTY_NOTICES)

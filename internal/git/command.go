package git

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"
)

// command runs git with no transport, so that neither a partial clone nor LFS fetches what it lacks.
func command(dir string, args ...string) *exec.Cmd {
	git := exec.Command("git", args...)
	git.Dir = dir
	// A hook is given these for the top of the work tree. In another folder they mislead git.
	git.Env = slices.DeleteFunc(git.Environ(), func(setting string) bool {
		name, _, _ := strings.Cut(setting, "=")
		return name == "GIT_DIR" || name == "GIT_WORK_TREE" || name == "GIT_INDEX_FILE"
	})
	git.Env = append(git.Env, "GIT_ALLOW_PROTOCOL=none", "GIT_LFS_SKIP_SMUDGE=1", "GIT_OPTIONAL_LOCKS=0", "GIT_FLUSH=1")
	return git
}

func output(dir string, args ...string) (string, error) {
	printed, err := command(dir, args...).Output()
	if exit, exited := errors.AsType[*exec.ExitError](err); exited {
		err = fmt.Errorf("git %s: %s", args[0], bytes.TrimSpace(exit.Stderr))
	}
	return strings.TrimSuffix(string(printed), "\n"), err
}

// pipe is a git command that answers one request after the other, which spares a process for each file.
type pipe struct {
	git      *exec.Cmd
	requests io.WriteCloser
	answers  *bufio.Reader
}

func startPipe(git *exec.Cmd) (*pipe, error) {
	requests, err := git.StdinPipe()
	if err != nil {
		return nil, err
	}
	answers, err := git.StdoutPipe()
	if err != nil {
		return nil, err
	}
	return &pipe{git, requests, bufio.NewReader(answers)}, git.Start()
}

func (p *pipe) close() error { return errors.Join(p.requests.Close(), p.git.Wait()) }

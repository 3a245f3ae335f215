package git

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"sync"
)

// pointer is what git stores of a file in LFS. The filter of LFS would download the file, so it is looked up here.
type pointer struct {
	digest string
	size   int64
}

const maxPointerBytes = 1024

// Most runs have no baseline, and every run pays for what start-up compiles.
var pointerText = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^version https://git-lfs\.github\.com/spec/v1\r?\noid sha256:([0-9a-f]{64})\r?\nsize (\d+)\s*$`)
})

func parsePointer(stored []byte) (pointer, bool) {
	match := pointerText().FindSubmatch(stored)
	if match == nil {
		return pointer{}, false
	}
	size, err := strconv.ParseInt(string(match[2]), 10, 64)
	return pointer{string(match[1]), size}, err == nil
}

func (p pointer) names(content []byte) bool {
	digest := sha256.Sum256(content)
	return hex.EncodeToString(digest[:]) == p.digest
}

// resolve finds the content in the work tree if the file has not changed, or else among the clone's LFS objects.
func (p pointer) resolve(file *entry) ([]byte, error) {
	today := readUpTo(file.onDisk(), max(p.size, maxPointerBytes))
	switch current, notPulled := parsePointer(today); {
	case p.names(today) || current == p:
		return today, nil
	case notPulled:
		return nil, fmt.Errorf("%s has changed, and the work tree has only its LFS pointer; run `git lfs pull`, and `git lfs fetch origin %s`", file.onDisk(), file.repository.commit)
	}
	store, err := file.repository.lfsStore()
	if err != nil {
		return nil, err
	}
	if content := readUpTo(filepath.Join(store, "objects", p.digest[:2], p.digest[2:4], p.digest), p.size); p.names(content) {
		return content, nil
	}
	return nil, fmt.Errorf("the clone lacks the revision's %s, which is in LFS; run `git lfs fetch origin %s`", file.onDisk(), file.repository.commit)
}

func (r *repository) lfsStore() (string, error) {
	store, err := output(r.top, "config", "--default=lfs", "lfs.storage")
	if err != nil || filepath.IsAbs(store) {
		return store, err
	}
	gitDir, err := output(r.top, "rev-parse", "--git-common-dir")
	if !filepath.IsAbs(gitDir) {
		gitDir = filepath.Join(r.top, gitDir)
	}
	return filepath.Join(gitDir, store), err
}

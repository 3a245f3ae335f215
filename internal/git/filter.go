package git

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"slices"
)

// checkedOut returns a file as a checkout would write it, which is not what git stores of a file behind a filter.
func (c *Commit) checkedOut(file *entry) ([]byte, error) {
	if pointer, isPointer := parsePointer(file.content); isPointer {
		return pointer.resolve(file)
	}
	r := file.repository
	filter, err := r.filterOf(file.path)
	if err != nil || filter == "" {
		return file.content, err
	}
	has := func(key string) bool { return slices.Contains(r.filterSettings(), "filter."+filter+"."+key) }
	if !has("smudge") && !has("process") {
		if !has("clean") && !bytes.Equal(readUpTo(file.onDisk(), file.Size()), file.content) {
			c.encoded = cmp.Or(c.encoded, fmt.Errorf("%s has changed, and is stored through the git filter %q, which this clone lacks; set it up", file.onDisk(), filter))
		}
		return file.content, nil
	}
	// Unless a filter is required, git hides its failure and gives the stored form.
	content, err := r.attributed("-c", "filter."+filter+".required=true", "cat-file", "--filters", "--path="+file.path, file.id).Output()
	if err != nil {
		// What the filter printed may quote the file.
		return nil, fmt.Errorf("the git filter %q fails on the revision's %s; `git cat-file --filters %s:%s` shows why", filter, file.onDisk(), r.commit, file.path)
	}
	return content, nil
}

// Encoded returns an error if a changed file was read in its stored form, for want of its filter.
// That form may be ciphertext, or as readable as the file.
func (c *Commit) Encoded() error { return c.encoded }

// readUpTo returns a regular file that is no larger than a size, or nothing.
func readUpTo(name string, size int64) []byte {
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() || info.Size() > size {
		return nil
	}
	content, _ := os.ReadFile(name)
	return content
}

// Package gradebook keeps a tally for each of many people, under names that tell them apart.
package gradebook

import (
	"cmp"
	"fmt"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/grading"
)

// mostEntries bounds the memory of a Book, which is one or two kilobytes an entry.
const mostEntries = 100_000

// An Entry is one person's work.
type Entry struct {
	Name string
	Path string // of a submission
	grading.Tally

	owner string // as cases name it
}

// A Book is entries in the order that they came. The zero Book is ready.
type Book struct {
	Entries []*Entry
	// IsAssigned says that there is a case for each board that an entry was given, so that a bad record is no further one.
	IsAssigned bool

	byOwner map[string]*Entry
}

// OfPaths returns a Book with an empty entry for each file or folder.
func OfPaths(paths []string) *Book {
	b := &Book{byOwner: map[string]*Entry{}}
	for i, name := range shortNames(paths) {
		b.byOwner[name] = &Entry{Name: name, Path: paths[i], owner: name}
		b.Entries = append(b.Entries, b.byOwner[name])
	}
	return b
}

// Add counts a case for its owner.
func (b *Book) Add(c *grading.Case) error {
	if err := b.Enter(c.Owner); err != nil {
		return fmt.Errorf("%s:%d: %w", c.File, c.Line, err)
	}
	if entry := b.byOwner[c.Owner]; c.Err != nil && b.IsAssigned {
		entry.Unscored++
	} else {
		entry.Add(c)
	}
	return nil
}

// Enter gives an owner an entry, unless it has one.
func (b *Book) Enter(owner string) error {
	if b.byOwner[owner] != nil {
		return nil
	}
	if len(b.Entries) == mostEntries {
		return fmt.Errorf("a gradebook holds at most %d names", mostEntries)
	}
	if b.byOwner == nil {
		b.byOwner = map[string]*Entry{}
	}
	entry := &Entry{Name: cmp.Or(owner, "(no name)"), owner: owner}
	b.Entries, b.byOwner[owner] = append(b.Entries, entry), entry
	return nil
}

// Perfect returns how many of the entries passed every case.
func (b *Book) Perfect() (n int) {
	for _, entry := range b.Entries {
		if entry.Perfect() {
			n++
		}
	}
	return n
}

// BadRecords returns how many records could not be read.
func (b *Book) BadRecords() (n int) {
	for _, entry := range b.Entries {
		n += entry.BadRecords + entry.Unscored
	}
	return n
}

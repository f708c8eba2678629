// Package gradebook keeps a tally for each of many people, under names that tell them apart.
package gradebook

import (
	"cmp"
	"fmt"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/grading"
)

// mostEntries bounds the memory of a Book, which is a few kilobytes an entry.
const mostEntries = 100_000

// An Entry is one person's work.
type Entry struct {
	Name string
	Path string // of a submission
	grading.Tally
}

// A Book is entries in the order that they came. The zero Book is ready.
type Book struct {
	Entries []*Entry
	byOwner map[string]*Entry
}

// OfPaths returns a Book with an empty entry for each file or folder.
func OfPaths(paths []string) *Book {
	b := new(Book)
	for i, name := range shortNames(paths) {
		b.Entries = append(b.Entries, &Entry{Name: name, Path: paths[i]})
	}
	return b
}

// Add counts a case for its owner.
func (b *Book) Add(c *grading.Case) error {
	entry := b.byOwner[c.Owner]
	if entry == nil {
		if len(b.Entries) == mostEntries {
			return fmt.Errorf("%s:%d: a gradebook holds at most %d names", c.File, c.Line, mostEntries)
		}
		if b.byOwner == nil {
			b.byOwner = map[string]*Entry{}
		}
		entry = &Entry{Name: cmp.Or(c.Owner, "(no name)")}
		b.Entries, b.byOwner[c.Owner] = append(b.Entries, entry), entry
	}
	entry.Add(c)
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
		n += entry.BadRecords
	}
	return n
}

// Package blockfile reads and writes slidedb's container: a header of text and a
// numbered list of blocks, whose meaning is the caller's. A file is a bbolt database
// and then a trailer, as docs/file-format.md describes:
//
//	bucket "header"   text values, among them "version"
//	bucket "blocks"   block number (4 bytes, big-endian) -> one zstd frame, or
//	                  a bucket whose key "data" has the block as it is
//	trailer           "slidedb\n", then the CRC-32C of all before it (4 bytes, little-endian)
//
// bbolt checksums only its meta pages and can crash on other damage, so the trailer
// is checked before bbolt sees the file. The trailer and the version key stay the
// same in every format version.
//
// bbolt does not build for WebAssembly. There every function fails with
// errors.ErrUnsupported.
package blockfile

import "errors"

// An error that wraps neither of these says nothing against the file's content: it
// may be missing, locked or unreadable.
var (
	// ErrCorrupt is wrapped by errors about a file that could be read but is damaged.
	ErrCorrupt = errors.New("not a sound slidedb table")
	// ErrNewer is wrapped by errors about a sound file of a kind that this release
	// does not know.
	ErrNewer = errors.New("written by a newer slidedb")
)

// Content is what Write puts in a file.
type Content struct {
	// Header may have any key but "version", which is the container's own.
	Header map[string]string
	// Blocks is the number of blocks.
	Blocks int
	// Block returns block n, which must not change until Write returns. Several
	// goroutines may call it at once.
	Block func(n int) ([]byte, error)
	// Raw stores the blocks as they are, for [File.Raw]; a few megabytes each suits
	// them. Otherwise they are compressed, for [File.Decode], and may have up to 1 MiB.
	Raw bool
}

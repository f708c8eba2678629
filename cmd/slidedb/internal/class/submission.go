package class

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/gradebook"
)

// A Submission is one student's work.
type Submission struct {
	// Paths are one file or folder, or else the files that a download names after one student.
	Paths   []string
	student string // as the download names them, or empty
}

// canvasName matches a file of a download from Canvas, such as lovelaceada_LATE_123_4567_solver.py:
// the student's name and number, the file's number, and the name that it was handed in under.
var canvasName = lazyRegexp(`^([^_]+)_(?i:late_)?(\d+)_\d+_(.+)$`)

// moodleName matches a file of a download from Moodle that has no folders, such as
// "Ada Lovelace_123_assignsubmission_file_solver.py". Its groups are those of canvasName.
var moodleName = lazyRegexp(`^(.+)_(\d+)_assignsubmission_file_(.+)$`)

// splitDownloaded returns the student and the file's own name, or "" for a name of neither kind.
func splitDownloaded(path string) (student, name string) {
	for _, kind := range []*regexp.Regexp{moodleName(), canvasName()} {
		if parts := kind.FindStringSubmatch(filepath.Base(path)); parts != nil {
			return parts[1] + "_" + parts[2], parts[3]
		}
	}
	return "", ""
}

// resubmitted matches the number that Canvas adds to a name that was handed in before: solver-2.py.
var resubmitted = lazyRegexp(`-\d+(\.[^.]+)$`)

// Gather returns the submissions that some arguments name. It expands patterns, which the shells
// of Windows leave to the program. It joins each student's files of a download, unless the
// command takes each file as a {submission} of its own.
func (c Class) Gather(arguments []string) (submissions []Submission) {
	byStudent := map[string]int{}
	for _, path := range expand(arguments) {
		student, _ := splitDownloaded(path)
		info, err := os.Stat(path)
		if student == "" || err != nil || info.IsDir() || c.mentions(placeholder) {
			submissions = append(submissions, Submission{Paths: []string{path}})
			continue
		}
		key := filepath.Join(filepath.Dir(path), student)
		if i, seen := byStudent[key]; seen {
			submissions[i].Paths = append(submissions[i].Paths, path)
			continue
		}
		byStudent[key] = len(submissions)
		submissions = append(submissions, Submission{Paths: []string{path}, student: student})
	}
	return submissions
}

// expand replaces each pattern that names no file itself by its matches, less hidden files.
func expand(arguments []string) (paths []string) {
	for _, argument := range arguments {
		var matches []string
		if _, err := os.Lstat(argument); err != nil {
			matches, _ = filepath.Glob(argument) // a bad pattern is then a missing file
			matches = slices.DeleteFunc(matches, func(path string) bool { return strings.HasPrefix(filepath.Base(path), ".") })
		}
		if len(matches) == 0 {
			matches = []string{argument}
		}
		paths = append(paths, matches...)
	}
	return paths
}

// Paths returns every file and folder of some submissions.
func Paths(submissions []Submission) (paths []string) {
	for _, s := range submissions {
		paths = append(paths, s.Paths...)
	}
	return paths
}

// NewBook returns a gradebook with an empty entry for each submission. An entry's Path is the
// first of the submission's.
func NewBook(submissions []Submission) *gradebook.Book {
	named := make([]string, len(submissions))
	for i, s := range submissions {
		named[i] = s.Paths[0]
		if s.student != "" {
			named[i] = filepath.Join(filepath.Dir(s.Paths[0]), s.student)
		}
	}
	book := gradebook.OfPaths(named)
	for i, entry := range book.Entries {
		entry.Path = submissions[i].Paths[0]
	}
	return book
}

// handedInAs returns the name that the student gave each file of a download. Where two
// would have the same, as board-1.txt and board-2.txt would, they keep their numbers.
func (s Submission) handedInAs() []string {
	numbered, plain := make([]string, len(s.Paths)), make([]string, len(s.Paths))
	uses := map[string]int{}
	for i, path := range s.Paths {
		_, numbered[i] = splitDownloaded(path)
		plain[i] = numbered[i]
		if !moodleName().MatchString(filepath.Base(path)) {
			plain[i] = resubmitted().ReplaceAllString(numbered[i], "$1")
		}
		uses[plain[i]]++
	}
	for i, name := range plain {
		if uses[name] > 1 {
			plain[i] = numbered[i]
		}
	}
	return plain
}

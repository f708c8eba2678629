package report

import (
	"encoding/xml"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/grading"
)

type test struct {
	XMLName xml.Name `xml:"testcase"`
	Class   string   `xml:"classname,attr"`
	Name    string   `xml:"name,attr"`
	File    string   `xml:"file,attr,omitempty"`
	Time    string   `xml:"time,attr,omitempty"`
	Failure *fault   `xml:"failure"`
	Error   *fault   `xml:"error"`

	took *time.Duration // nil if no program was run
}

type fault struct {
	Type    string `xml:"type,attr"`
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

func caseTest(c *grading.Case) test {
	t, r := test{Name: c.ID + ": " + grading.Brief(c.Board)}, &c.Result
	var stderr string
	if c.Run != nil {
		t.took, stderr = &c.Run.Time, c.Run.Stderr
	}
	if !r.Passed {
		t.Failure = &fault{string(r.Verdict), shorten(r.Detail, mostDetail), briefGoal(r.Goal) + excerpt(r.Answer, 12) + excerptEnds(stderr)}
	}
	return t
}

// A junit is a JUnit XML report. Its counts come first, so the tests wait in a temporary file.
type junit struct {
	spool                   *os.File
	encoder                 *xml.Encoder
	tests, failures, errors int
	took                    time.Duration
}

func newJUnit() (*junit, error) {
	spool, err := os.CreateTemp("", "slidedb-junit-*")
	if err != nil {
		return nil, err
	}
	encoder := xml.NewEncoder(spool)
	encoder.Indent("    ", "  ")
	return &junit{spool: spool, encoder: encoder}, nil
}

func (j *junit) add(t test) error {
	j.tests++
	if t.Failure != nil {
		j.failures++
	} else if t.Error != nil {
		j.errors++
	}
	if t.took != nil {
		t.Time, j.took = junitTime(*t.took), j.took+*t.took
	}
	t.Class, t.Name, t.File = "slidedb", record.Printable(t.Name), record.Printable(t.File)
	return j.encoder.Encode(t)
}

// junitTime returns seconds with three decimals, which is all that the common schemas allow.
func junitTime(d time.Duration) string { return fmt.Sprintf("%.3f", d.Seconds()) }

func (j *junit) writeTo(w io.Writer) error {
	if _, err := j.spool.Seek(0, io.SeekStart); err != nil {
		return err
	}
	counts := fmt.Sprintf(`tests="%d" failures="%d" errors="%d" time="%s"`, j.tests, j.failures, j.errors, junitTime(j.took))
	_, err := io.Copy(w, io.MultiReader(
		strings.NewReader(xml.Header+"<testsuites "+counts+">\n  <testsuite name=\"slidedb validate\" "+counts+">\n"),
		j.spool,
		strings.NewReader("\n  </testsuite>\n</testsuites>\n"),
	))
	return err
}

func (j *junit) close() {
	j.spool.Close()
	os.Remove(j.spool.Name())
}

// writeJUnit writes a report of a few tests.
func writeJUnit(w io.Writer, tests []test) error {
	j, err := newJUnit()
	if err != nil {
		return err
	}
	defer j.close()
	for _, t := range tests {
		if err := j.add(t); err != nil {
			return err
		}
	}
	return j.writeTo(w)
}

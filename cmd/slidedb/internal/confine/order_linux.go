package confine

import (
	"bufio"
	"fmt"
	"io"
	"strings"
)

// An order tells a warden what to start. It goes through a pipe and not in the warden's
// arguments, so that whoever kills slidedb or the program by name leaves the warden to its work.
type order struct {
	path, dir              string
	desk, temp             string // empty if the warden has no mounts of its own
	arguments, environment []string
}

// listSeparator is the one byte that no argument or variable can hold.
const listSeparator = "\x00"

func (o order) write(w io.Writer) error {
	arguments, environment := strings.Join(o.arguments, listSeparator), strings.Join(o.environment, listSeparator)
	_, err := fmt.Fprintf(w, "%q %q %q %q %q %q\n", o.path, o.dir, o.desk, o.temp, arguments, environment)
	return err
}

func readOrder(r io.Reader) (o order, err error) {
	var arguments, environment string
	_, err = fmt.Fscanf(bufio.NewReader(r), "%q %q %q %q %q %q\n", &o.path, &o.dir, &o.desk, &o.temp, &arguments, &environment)
	o.arguments = strings.Split(arguments, listSeparator)
	if environment != "" {
		o.environment = strings.Split(environment, listSeparator)
	}
	return o, err
}

package gradebook

import (
	"fmt"
	"path/filepath"
	"strings"
	"unicode"
)

// shortNames returns the base name of each path, with as many folders before it as it takes
// to tell it from the others.
func shortNames(paths []string) []string {
	parts, uses := make([][]string, len(paths)), map[string]int{}
	ending := func(i, depth int) string { return strings.Join(parts[i][len(parts[i])-depth:], "/") }
	first := map[string]int{}
	for i, path := range paths {
		if full, err := filepath.Abs(path); err == nil { // so that . has a name
			path = full
		}
		parts[i] = strings.Split(filepath.ToSlash(path), "/")
		first[path]++
		if first[path] == 1 {
			for depth := range parts[i] {
				uses[ending(i, depth+1)]++
			}
		}
	}
	names := make([]string, len(paths))
	for i := range paths {
		depth := 1
		for depth < len(parts[i]) && uses[ending(i, depth)] > 1 {
			depth++
		}
		names[i] = ending(i, depth)
	}
	return distinct(names, "%s (%d)", strings.Clone)
}

// distinct numbers each name whose key an earlier one has taken.
func distinct(names []string, format string, key func(string) string) []string {
	taken, tried := map[string]bool{}, map[string]int{}
	for i, name := range names {
		for taken[key(names[i])] {
			tried[key(name)]++
			names[i] = fmt.Sprintf(format, name, tried[key(name)]+1)
		}
		taken[key(names[i])] = true
	}
	return names
}

// FileNames returns a name for each entry's file of feedback. They differ even where letter
// case does not count.
func (b *Book) FileNames() []string {
	names := make([]string, len(b.Entries))
	for i, entry := range b.Entries {
		names[i] = SafeName(entry.Name)
	}
	for i, name := range distinct(names, "%s-%d", strings.ToLower) {
		names[i] = name + ".txt"
	}
	return names
}

// SafeName returns a name for a file that is neither hidden nor a flag, stays in its folder,
// and means nothing to a shell. A long one loses its middle.
func SafeName(name string) string {
	const most = 200 // bytes, of the 255 that file systems allow
	if len(name) > most {
		name = strings.ToValidUTF8(name[:most/2]+"_"+name[len(name)-most/2:], "")
	}
	name = strings.Map(func(c rune) rune {
		if unicode.In(c, unicode.Letter, unicode.Digit, unicode.Mark) || c == '.' || c == '-' {
			return c
		}
		return '_'
	}, name)
	if !filepath.IsLocal(name) || name[0] == '.' || name[0] == '-' { // on Windows, CON is not local
		name = "_" + name
	}
	return name
}

package class

import "errors"

// documents are the files that cannot be a program, by their extensions.
var documents = map[string]string{
	".pdf": "a PDF", ".doc": "a Word document", ".docx": "a Word document", ".odt": "a document", ".rtf": "a document",
	".pages": "a document", ".pptx": "a presentation", ".xlsx": "a spreadsheet",
	".png": "a picture", ".jpg": "a picture", ".jpeg": "a picture", ".heic": "a picture", ".mp4": "a video", ".mov": "a video",
}

// containers are the files that a program may be in, but that only a build could take it out of.
var containers = map[string]string{
	".ipynb": "a notebook", ".rar": "a RAR archive", ".7z": "a 7-Zip archive", ".tar": "a tar archive",
	".tgz": "a tar archive", ".gz": "a gzip archive", ".html": "a web page",
}

// checkForProgram fails if a folder holds files, but none that can be a program.
func (c Class) checkForProgram(folder string) error {
	var kinds []string
	for _, entry := range listing(folder) {
		kind := documents[extension(entry.Name())]
		if kind == "" && c.Build == "" && !c.mayReadAnything() {
			kind = containers[extension(entry.Name())]
		}
		if kind == "" || entry.IsDir() {
			return nil
		}
		kinds = append(kinds, entry.Name()+" is "+kind)
	}
	if len(kinds) == 0 {
		return nil
	}
	return errors.New("it holds no program: " + someOf(kinds))
}

// mayReadAnything reports whether the command may be the teacher's own, which could open a container.
func (c Class) mayReadAnything() bool {
	return len(c.Exam.Program.Command) > 0 && (c.mentions(placeholder) || len(c.runFiles()) == 0)
}

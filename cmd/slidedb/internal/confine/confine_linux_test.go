package confine

import (
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

// TestMain makes this binary a toy program too, which exits with 0 if it can reach an address.
func TestMain(m *testing.M) {
	if len(os.Args) == 4 && os.Args[1] == "dial" {
		if _, err := net.Dial(os.Args[2], os.Args[3]); err != nil {
			os.Exit(1)
		}
		os.Exit(0)
	}
	m.Run()
}

// tree makes files, each of which holds its own name, and returns their folder.
func tree(t *testing.T, names string) string {
	top, _ := filepath.EvalSymlinks(t.TempDir())
	for name := range strings.FieldsSeq(names) {
		path := filepath.Join(top, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(name), 0o700)); err != nil {
			t.Fatal(err)
		}
	}
	return top
}

// shell returns a function that runs a script, confined to top/desk/own, and gives what it printed.
func shell(t *testing.T, s system, top string) func(script string) (string, Exit) {
	if _, err := s.gaps(); err != nil {
		t.Skip(err)
	}
	self, _ := os.Executable()
	own := top + "/desk/own"
	cell, err := s.newCell(Rules{Read: Readable([]string{self, top + "/given"}, nil), Desk: top + "/desk", Write: []string{own}, Temp: own})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(cell.Close)
	return func(script string) (string, Exit) {
		read, write, _ := os.Pipe()
		defer read.Close()
		p, err := cell.Start(&exec.Cmd{
			Path: "/bin/sh", Args: []string{"sh", "-c", script, self}, Dir: own, Stdout: write, Stderr: write,
			Env: []string{"PATH=/usr/bin:/bin", "GORACE=atexit_sleep_ms=0"},
		})
		write.Close()
		if err != nil {
			t.Fatal(err)
		}
		exit := p.Wait()
		p.Close()
		printed, _ := io.ReadAll(read)
		return string(printed), exit
	}
}

func listen(t *testing.T, network, address string) string {
	listener, err := net.Listen(network, address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	return listener.Addr().String()
}

func TestWhatAProgramMayDo(t *testing.T) {
	for name, s := range map[string]system{"as it is": thisSystem(), "without namespaces": {landlock: thisSystem().landlock}} {
		t.Run(name, func(t *testing.T) {
			top := tree(t, "desk/own/mine given/data private")
			run, port := shell(t, s, top), listen(t, "tcp", "127.0.0.1:0")
			allowed := []string{
				"cat mine ../../given/data /etc/passwd /proc/self/status > /dev/null",
				"mkdir d && echo x > d/f && mv d/f g && chmod +x g && ln -s g h && rm -r d",
				"echo x > /dev/stdout; cat /dev/stdin; head -c 1 /dev/urandom",
				"sleep 60 & kill $!; ulimit -n 100",
				"grep -q 'CapEff:.0*$' /proc/self/status",
			}
			refused := []string{
				"cat ../../private", "ls ../..", "ln -s ../../private link; cat link", "ln ../../private hard",
				"echo x >> ../../private", "rm ../../private", "echo x > ../../given/data", "touch ../../new",
				"truncate -s 0 ../../given/data", "mv ../own ../moved",
				fmt.Sprintf("cat /proc/%d/environ", os.Getpid()),
				fmt.Sprintf("prlimit --pid %d --core=0:", os.Getpid()),
				`"$0" dial tcp ` + port, `"$0" dial udp ` + port,
			}
			if s.namespaces != 0 {
				allowed = append(allowed, "echo x > /dev/shm/lock && rm lock")
				refused = append(refused, "chmod 0 ../../private", "touch -c -d 2001-01-01 ../../private")
			}
			if s.landlock >= controlsSignals {
				refused = append(refused, fmt.Sprint("kill -0 ", os.Getpid()))
			}
			if s.landlock >= controlsUnixSockets {
				t.Chdir(top)
				refused = append(refused, `"$0" dial unix ../../`+listen(t, "unix", "socket"))
				allowed = append(allowed, `"$0" dial unix `+filepath.Base(listen(t, "unix", "desk/own/socket")))
			}
			for _, script := range slices.Concat(allowed, refused) {
				printed, exit := run(script)
				if succeeded := exit.Status == 0; succeeded != slices.Contains(allowed, script) {
					t.Errorf("%s: status %d, %q", script, exit.Status.ExitStatus(), printed)
				}
			}
			if text, _ := os.ReadFile(top + "/private"); string(text) != "private" {
				t.Errorf("the private file holds %q", text)
			}
		})
	}
}

func TestHowAProgramEnded(t *testing.T) {
	run := shell(t, thisSystem(), tree(t, "desk/own/mine"))
	if _, exit := run("exit 3"); exit.Status.ExitStatus() != 3 || exit.Peak == 0 {
		t.Errorf("%+v", exit)
	}
	if _, exit := run("kill -TERM $$"); exit.Status.Signal() != syscall.SIGTERM {
		t.Errorf("%+v", exit)
	}
}

func TestEveryDescendantIsKilled(t *testing.T) {
	run := shell(t, thisSystem(), tree(t, "desk/own/mine"))
	printed, _ := run("sleep 60 & echo $!; setsid sleep 60 & echo $!; (setsid sleep 60 & echo $!)")
	for word := range strings.FieldsSeq(printed) {
		if pid, err := strconv.Atoi(word); err != nil || syscall.Kill(pid, 0) == nil {
			t.Errorf("%s is left of %q", word, printed)
		}
	}
}

func TestWhatOlderSystemsLeaveOpen(t *testing.T) {
	const withMounts, unsupported = syscall.CLONE_NEWNS, -1
	for s, want := range map[system]int{
		{0, withMounts}: unsupported, {2, 0}: unsupported, {1, withMounts}: 2, {4, 0}: 4, {6, withMounts}: 1, {9, withMounts}: 0,
	} {
		gaps, err := s.gaps()
		if errors.Is(err, ErrUnsupported) != (want == unsupported) || auditArch() != 0 && len(gaps) != max(want, 0) {
			t.Errorf("%+v: %q, %v", s, gaps, err)
		}
	}
}

func TestOnlyInstallationsAreReadable(t *testing.T) {
	readable := `home/bin/tool home/.local/bin/tool home/.local/lib/module home/.cargo/bin/cargo home/.pyenv/shims/python
		home/.pyenv/versions/3/lib/os.py conda/bin/python conda/conda-meta/history conda/ssl/cert project/bin/python project/lib/module
		project/pyvenv.cfg base/lib/os.py linked/bin/node linked/lib/module opt/tool opt/tool.jar course/grade.sh`
	closed := `home/notes home/.local/share/keys home/.cargo/credentials project/solution.py opt/class/ada/solver.py opt/grades.csv
		course/marks/ada`
	top := tree(t, readable+" "+closed)
	err := errors.Join(
		os.Symlink(top+"/linked/bin/node", top+"/home/bin/node"),
		os.Symlink(top+"/opt/class", top+"/opt/shortcut"),
		os.WriteFile(top+"/project/pyvenv.cfg", []byte("home = "+top+"/base/bin\n"), 0o600),
	)
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(top + "/course")
	t.Setenv("HOME", top+"/home")
	folders := strings.Fields("home/bin home/.local/bin home/.cargo/bin home/.pyenv/shims conda/bin project/bin opt course")
	t.Setenv("PATH", ".:"+top+"/"+strings.Join(folders, ":"+top+"/"))

	paths := Readable(nil, []string{top + "/opt/class/ada", top + "/opt/grades.csv"})
	for name := range strings.FieldsSeq(readable + " " + closed + " opt/shortcut") {
		if got := AnyHolds(paths, filepath.Join(top, name)); got != slices.Contains(strings.Fields(readable), name) {
			t.Errorf("%s is readable: %t", name, got)
		}
	}
}

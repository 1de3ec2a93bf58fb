package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"fio": main})
}

// TestScripts runs testdata/script/*.txtar, in which "exec fio" is the real
// command. Scripts also have the commands below, $TESTDATA, $TOWN, and $FIO_CORPUS with
// the condition [corpus].
func TestScripts(t *testing.T) {
	corpusDir := os.Getenv("FIO_CORPUS")
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			testdata, err := filepath.Abs("testdata")
			env.Setenv("TESTDATA", testdata)
			env.Setenv("TOWN", townFolder(t))
			env.Setenv("FIO_CORPUS", corpusDir)
			return err
		},
		Condition: func(name string) (bool, error) {
			if name != "corpus" {
				return false, errors.New("unknown condition")
			}
			return corpusDir != "", nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": scriptStatus,
			"mkfrm":  scriptMakeFRM,
			"mkpal":  scriptMakePAL,
			"mkpng":  scriptMakePNG,
			"mkzip":  scriptMakeZip,
		},
	})
}

// townFolder returns a whole small game, which stays as it is while the built-in one changes.
func townFolder(t testing.TB) string {
	t.Helper()
	folder, err := filepath.Abs("../../internal/maptest/testdata/town")
	if err != nil {
		t.Error(err)
	}
	return folder
}

// scriptStatus is "status N PROGRAM ARG...": exec, demanding exit status N.
func scriptStatus(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: status N PROGRAM ARG...")
	}
	got, err := 0, ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}

package bench

import (
	"context"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"time"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/assets/base"
)

func dataCases() []Case {
	return []Case{
		{
			Name: "query_vs_slice", Target: 1.1, Run: queryVsSlice,
			Measured: "a query over two components of 100,000 entities", Baseline: "a loop over two plain slices",
		},
		{
			Name: "accessory_vs_move", Target: 0.25, Run: accessoryVsMove,
			Measured: "attaching and detaching an accessory", Baseline: "the same for an ordinary component",
		},
		{
			Name: "load_vs_yaml", Target: 1.5, Run: inScratch(loadVsYAML),
			Measured: "loading a map of 7,000 objects, with its art", Baseline: "a bare yaml.v3 parse of that file",
		},
		{
			Name: "dat_pack_vs_zlib", Target: 0.4, Run: inScratch(packVsZlib),
			Measured: "dat pack of 20 MB of sprites", Baseline: "compress/zlib on one core",
		},
		{
			Name: "unpack_vs_png", Target: 0.4, Run: inScratch(unpackVsPNG),
			Measured: "frm unpack", Baseline: "a plain image/png loop on one core",
		},
	}
}

// inScratch gives a case a folder that is gone when the case ends.
func inScratch(run func(ctx context.Context, budget time.Duration, folder string) (Result, error)) func(context.Context, time.Duration) (Result, error) {
	return func(ctx context.Context, budget time.Duration) (Result, error) {
		folder, err := os.MkdirTemp("", "fio-bench-")
		if err != nil {
			return Result{}, err
		}
		defer os.RemoveAll(folder)
		return run(ctx, budget, folder)
	}
}

// afresh is timed for work that allocates: neither side pays for the other's garbage.
func afresh(work func() error) side {
	return func() (time.Duration, error) {
		runtime.GC()
		return timed(work)()
	}
}

func kitFiles() *assets.FS { return assets.NewFS(assets.Mount{Name: "kit", FS: base.FS()}) }

// kitSprites lists the FRM files below a folder of the kit, in order.
func kitSprites(folder string) ([]string, error) {
	var names []string
	err := fs.WalkDir(base.FS(), folder, func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) == ".frm" {
			names = append(names, name)
		}
		return err
	})
	return names, err
}

// copyFromKit writes one of the kit's files to the disk, and returns it.
func copyFromKit(name, to string) ([]byte, error) {
	data, err := fs.ReadFile(base.FS(), name)
	if err != nil {
		return nil, err
	}
	return data, writeFile(to, data)
}

func writeFile(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	return os.WriteFile(name, data, 0o666)
}

package main

import (
	"archive/zip"
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
)

// scriptMakePNG is "mkpng FILE WxH [LEFT,TOP,W,H]...": a clear picture with solid boxes.
func scriptMakePNG(ts *testscript.TestScript, _ bool, args []string) {
	size, _ := parseNumbers(args[1], "x", 2)
	picture := image.NewNRGBA(image.Rect(0, 0, size[0], size[1]))
	for _, text := range args[2:] {
		box, _ := parseNumbers(text, ",", 4)
		draw.Draw(picture, image.Rect(box[0], box[1], box[0]+box[2], box[1]+box[3]), image.NewUniform(color.NRGBA{G: 0xC0, A: 0xFF}), image.Point{}, draw.Src)
	}
	var data bytes.Buffer
	ts.Check(png.Encode(&data, picture))
	ts.Check(os.MkdirAll(filepath.Dir(ts.MkAbs(args[0])), 0o700))
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), data.Bytes(), 0o600))
}

// scriptMakeZip is "mkzip FILE FOLDER [TOP]". With TOP it has that folder, backslashes, upper case and macOS's litter.
func scriptMakeZip(ts *testscript.TestScript, _ bool, args []string) {
	var data bytes.Buffer
	archive, files := zip.NewWriter(&data), os.DirFS(ts.MkAbs(args[1]))
	add := func(name string, content []byte) {
		file, err := archive.Create(name)
		ts.Check(err)
		_, err = file.Write(content)
		ts.Check(err)
	}
	ts.Check(fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(files, name)
		if len(args) > 2 {
			add("__MACOSX/"+args[2]+"/._"+entry.Name(), nil)
			add(args[2]+`\`, nil)
			name = args[2] + `\` + strings.ToUpper(strings.ReplaceAll(name, "/", `\`))
		}
		add(name, content)
		return err
	}))
	ts.Check(archive.Close())
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), data.Bytes(), 0o600))
}

package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"

	"perceptronlab/internal/widget"
	"perceptronlab/render/ui"
)

// hasXZ reports whether xz is installed, and the page's decoder for it. With only Go, the site uses gzip.
func hasXZ() bool {
	_, programErr := exec.LookPath("xz")
	_, decoderErr := os.Stat("web/node_modules/xz-decompress")
	return programErr == nil && decoderErr == nil
}

// download is a large file as page/download.js expects it.
type download struct {
	name string // holds a hash, so that the file can be cached for ever
	data []byte
}

// downloads are by name: app, digits, chinese and chinese-first.
type downloads map[string]download

// packing is a way to compress, and a name for it.
type packing struct {
	name string
	pack func(plain []byte) ([]byte, error)
}

var withGzip = packing{"gz", func(plain []byte) ([]byte, error) {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.BestCompression) // a valid level
	_, err := w.Write(plain)
	err = errors.Join(err, w.Close())
	return out.Bytes(), err
}}

// withXZ makes a download 0.35 MB smaller than Brotli with its decoder does. Most of the unpacking is
// done while the rest arrives.
func withXZ() packing {
	preset := "9e"
	if os.Getenv("QUICK") != "" {
		preset = "0"
	}
	return packing{"xz" + preset, func(plain []byte) ([]byte, error) {
		// The page holds the dictionary in memory, and pb=0 suits code, which is not aligned.
		xz := exec.Command("xz", "--threads=1", "--check=crc32", "--lzma2=preset="+preset+",dict=16MiB,pb=0")
		xz.Stdin, xz.Stderr = bytes.NewReader(plain), os.Stderr
		return xz.Output()
	}}
}

func packDownloads(wasmPath, lastSite string) (downloads, error) {
	d, best := downloads{}, withXZ()
	if !hasXZ() {
		best = withGzip
		log.Print("Without xz and npm's decoder for it the site is packed with gzip, and is about a third larger.")
	}
	for stem, path := range map[string]string{
		"app": wasmPath, "digits": "sim/dataset/digits/digits.bin",
		"chinese": "assets/fonts/chinese.otf", "chinese-first": "assets/fonts/chinese-first.otf",
	} {
		plain, err := os.ReadFile(path)
		if err == nil {
			err = d.add(stem, plain, best, lastSite)
		}
		if err != nil {
			return nil, err
		}
	}
	return d, nil
}

// add compresses a file, unless the last site has it already: xz takes a while.
func (d downloads) add(stem string, plain []byte, p packing, lastSite string) error {
	// With .gz in its name, some servers would have the browser unpack it a first time.
	name := fmt.Sprintf("%s.%s%s.bin", stem, shortHash(plain), p.name)
	packed, err := os.ReadFile(filepath.Join(lastSite, name))
	if err != nil {
		packed, err = p.pack(plain)
	}
	d[stem] = download{name, packed}
	return err
}

// config tells the page where each download is.
func (d downloads) config(address func(download) string) config {
	c := config{
		Files: map[string]string{}, AppBytes: len(d["app"].data), Roomy: [2]int{widget.RoomyWidth, widget.RoomyHeight}, DigitsBytes: len(d["digits"].data),
		MaxFiles: ui.MaxFiles, MaxFileBytes: ui.MaxFileBytes, MaxRunBytes: ui.MaxRunBytes, RunSuffix: ui.SavedRunSuffix,
	}
	for stem, file := range d {
		c.Files[stem] = address(file)
	}
	return c
}

package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"

	"github.com/andybalholm/brotli"

	"perceptronlab/internal/widget"
	"perceptronlab/render/ui"
)

const decoderDir = "web/node_modules/brotli-dec-wasm"

// hasDecoder reports whether npm has installed the Brotli decoder. With only Go, the site uses gzip.
func hasDecoder() bool {
	_, err := os.Stat(decoderDir)
	return err == nil
}

// download is a large file as page/download.js expects it.
type download struct {
	name string // holds a hash, so that the file can be cached for ever
	data []byte
}

// downloads are by name: app, chinese, digits and, with Brotli, decoder.
type downloads map[string]download

// packing is a way to compress, and a name for it.
type packing struct {
	name      string
	newWriter func(io.Writer) io.WriteCloser
}

func (p packing) pack(plain []byte) ([]byte, error) {
	var out bytes.Buffer
	w := p.newWriter(&out)
	_, err := w.Write(plain)
	err = errors.Join(err, w.Close())
	return out.Bytes(), err
}

var withGzip = packing{"gz", func(w io.Writer) io.WriteCloser {
	z, _ := gzip.NewWriterLevel(w, gzip.BestCompression) // a valid level
	return z
}}

func withBrotli() packing {
	quality := 11 // 10 takes half as long, but the page would be over 4.2 MB
	if os.Getenv("QUICK") != "" {
		quality = 4
	}
	return packing{fmt.Sprint("br", quality), func(w io.Writer) io.WriteCloser {
		return brotli.NewWriterOptions(w, brotli.WriterOptions{Quality: quality, LGWin: 24})
	}}
}

func packDownloads(wasmPath, lastSite string) (downloads, error) {
	d, best := downloads{}, withGzip
	var err error
	if hasDecoder() {
		best = withBrotli()
		err = d.add("decoder", filepath.Join(decoderDir, "pkg/brotli_dec_wasm_bg.wasm"), withGzip, lastSite)
	} else {
		log.Print("Without npm's Brotli decoder the site is packed with gzip, and is about a third larger.")
	}
	err = errors.Join(err, d.add("digits", "sim/dataset/digits/digits.bin", best, lastSite))
	return d, errors.Join(err, d.add("app", wasmPath, best, lastSite), d.add("chinese", "assets/fonts/chinese.otf", best, lastSite))
}

// add compresses a file, unless the last site has it already: Brotli takes a while.
func (d downloads) add(stem, path string, p packing, lastSite string) error {
	plain, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	// With .gz or .br in its name, some servers would have the browser unpack it a first time.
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

package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/andybalholm/brotli"

	"perceptronlab/sim/dataset"
)

const decoderDir = "web/third_party/brotli-dec-wasm"

// download is a large file as page/download.js expects it.
type download struct {
	name string // holds a hash, so that the file can be cached for ever
	data []byte
}

type downloads struct{ decoder, wasm, font download }

// packDownloads compresses what is not in the last site already, because Brotli takes a while.
func packDownloads(wasmPath, lastSite string) (downloads, error) {
	quality := 10 // 11 takes twice as long, for 4%
	if os.Getenv("QUICK") != "" {
		quality = 4
	}
	var failed error
	pack := func(stem, path string, compressor func(io.Writer) io.WriteCloser) download {
		plain, err := os.ReadFile(path)
		// With .gz or .br in its name, some servers would have the browser unpack it a first time.
		name := fmt.Sprintf("%s.%s%d.bin", stem, shortHash(plain), quality)
		if data, missing := os.ReadFile(filepath.Join(lastSite, name)); missing == nil {
			return download{name, data}
		}
		var packed bytes.Buffer
		w := compressor(&packed)
		_, writeErr := w.Write(plain)
		failed = errors.Join(failed, err, writeErr, w.Close())
		return download{name, packed.Bytes()}
	}
	withGzip := func(w io.Writer) io.WriteCloser { return gzip.NewWriter(w) }
	withBrotli := func(w io.Writer) io.WriteCloser {
		return brotli.NewWriterOptions(w, brotli.WriterOptions{Quality: quality, LGWin: 24})
	}
	d := downloads{
		decoder: pack("decoder", filepath.Join(decoderDir, "brotli_dec_wasm_bg.wasm"), withGzip),
		wasm:    pack("app", wasmPath, withBrotli),
		font:    pack("chinese", "assets/fonts/chinese.otf", withBrotli),
	}
	return d, failed
}

// config tells the page where each download is.
func (d downloads) config(address func(download) string) config {
	return config{
		Decoder: address(d.decoder), Wasm: address(d.wasm), ChineseFont: address(d.font),
		WasmBytes: len(d.wasm.data), MaxFileBytes: dataset.MaxBytes,
	}
}

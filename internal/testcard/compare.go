package testcard

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
)

// Compare returns an error if more than a share of the pixels differ by more than tolerance, out of
// 255, in any channel. It then saves three pictures under name in the temporary folder: the two, and
// a pale copy of want with those pixels in red.
func Compare(name string, got, want image.Image, tolerance int, share float64) error {
	area := want.Bounds()
	if got.Bounds() != area {
		return fmt.Errorf("%s: the picture is %v, want %v", name, got.Bounds(), area)
	}
	var far []image.Point
	for y := range area.Dy() {
		for x := range area.Dx() {
			if difference(got, want, x, y) > tolerance {
				far = append(far, image.Pt(x, y))
			}
		}
	}
	if float64(len(far)) <= share*float64(area.Dx()*area.Dy()) {
		return nil
	}
	stem := filepath.Join(os.TempDir(), "perceptronlab-"+name)
	for suffix, picture := range map[string]image.Image{"-got.png": got, "-want.png": want, "-diff.png": highlight(want, far)} {
		if err := Save(stem+suffix, picture); err != nil {
			return err
		}
	}
	return fmt.Errorf("%d pixels differ by more than %d, the first at %v; see %s-diff.png, -got.png and -want.png", len(far), tolerance, far[0], stem)
}

func difference(a, b image.Image, x, y int) (most int) {
	var one, other [4]uint32
	one[0], one[1], one[2], one[3] = a.At(x, y).RGBA()
	other[0], other[1], other[2], other[3] = b.At(x, y).RGBA()
	for i := range one {
		most = max(most, int(max(one[i], other[i])-min(one[i], other[i]))>>8)
	}
	return most
}

// highlight returns a pale grey copy of picture, with the given pixels in red.
func highlight(picture image.Image, pixels []image.Point) image.Image {
	area := picture.Bounds()
	marked := image.NewRGBA(area)
	for y := range area.Dy() {
		for x := range area.Dx() {
			grey := color.GrayModel.Convert(picture.At(x, y)).(color.Gray)
			marked.Set(x, y, color.Gray{Y: 192 + grey.Y/4})
		}
	}
	for _, at := range pixels {
		marked.Set(at.X, at.Y, color.RGBA{R: 255, A: 255})
	}
	return marked
}

// Save writes picture to a PNG file, as small as it can.
func Save(path string, picture image.Image) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	defer file.Close()
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	return encoder.Encode(file, picture)
}

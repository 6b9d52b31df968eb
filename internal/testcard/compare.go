package testcard

import (
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
)

// Compare returns an error if more than a share of the pixels differ by more than tolerance, out of
// 255, in any channel. It then saves both pictures under name in the temporary folder.
func Compare(name string, got, want image.Image, tolerance int, share float64) error {
	area := want.Bounds()
	if got.Bounds() != area {
		return fmt.Errorf("%s: the picture is %v, want %v", name, got.Bounds(), area)
	}
	far, first := 0, image.Point{}
	for y := range area.Dy() {
		for x := range area.Dx() {
			if difference(got, want, x, y) > tolerance {
				if far++; far == 1 {
					first = image.Pt(x, y)
				}
			}
		}
	}
	if float64(far) <= share*float64(area.Dx()*area.Dy()) {
		return nil
	}
	stem := filepath.Join(os.TempDir(), "perceptronlab-"+name)
	for suffix, picture := range map[string]image.Image{"-got.png": got, "-want.png": want} {
		if err := save(stem+suffix, picture); err != nil {
			return err
		}
	}
	return fmt.Errorf("%d pixels differ by more than %d, the first at %v; see %s-got.png and -want.png", far, tolerance, first, stem)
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

func save(path string, picture image.Image) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return png.Encode(file, picture)
}

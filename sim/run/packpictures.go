package run

import (
	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
)

func (p *packer) flags(flags []bool) {
	p.count(len(flags))
	for _, on := range flags {
		count := 0
		if on {
			count = 1
		}
		p.count(count)
	}
}

func (u *unpacker) flags() (flags []bool) {
	n := u.length()
	if n > dataset.MaxRows {
		u.fail(errDamaged)
	}
	for len(flags) < n && u.err == nil {
		flags = append(flags, u.count() != 0)
	}
	return flags
}

// pictures packs the set's shape and then each picture, as stretches of paper and of ink in turn.
func (p *packer) pictures(set *dataset.Set) error {
	p.count(set.Picture.Width)
	p.count(set.Picture.Height)
	if !set.IsPictures() {
		return nil
	}
	var pixels []byte
	for i := range set.Len() {
		if i%32 == 31 {
			if err := p.keepPace(float64(i) / float64(set.Len())); err != nil {
				return err
			}
		}
		pixels = set.Data().AppendPixels(pixels[:0], i)
		for rest := pixels; len(rest) > 0; {
			paper := stretch(rest, false)
			ink := stretch(rest[paper:], true)
			p.count(paper)
			p.count(ink)
			p.bytes = append(p.bytes, rest[paper:][:ink]...)
			rest = rest[paper+ink:]
		}
	}
	return nil
}

// stretch returns how many of the first pixels are all ink, or all paper.
func stretch(pixels []byte, ink bool) (n int) {
	for n < len(pixels) && (pixels[n] != 0) == ink {
		n++
	}
	return n
}

// pictures reads the set's shape, and a picture for each of its labels.
func (u *unpacker) pictures(set *dataset.Set) {
	set.Picture = dataset.Picture{Width: u.count(), Height: u.count()}
	if !set.IsPictures() {
		return
	}
	if set.Dim() == 0 || len(set.X) > 0 || len(set.Y) > dataset.MaxRows {
		u.fail(errDamaged)
		return
	}
	var packer sim.PixelPacker
	pixels := make([]byte, set.Dim())
	err := u.pace.EachRow(len(set.Y), set.Dim(), func(int) {
		if u.err == nil {
			u.picture(pixels)
			packer.Add(pixels)
		}
	})
	if err != nil {
		u.fail(err)
	}
	set.X, set.Rows = nil, packer.Rows(set.Dim())
}

func (u *unpacker) picture(pixels []byte) {
	clear(pixels)
	for rest := pixels; len(rest) > 0; {
		paper, ink := u.count(), u.length()
		if paper+ink == 0 || paper+ink > len(rest) {
			u.fail(errDamaged)
			break
		}
		copy(rest[paper:], u.ahead(ink)[:ink])
		u.bytes = u.bytes[ink:]
		rest = rest[paper+ink:]
	}
}

package recorder

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/presentation"
)

// longestRead is the most sound that is read at once.
const longestRead = presentation.Second / 10

// source gives a show's sound.
type source interface {
	Read(dst []float32) int
	KeepStems()
	Stems() iter.Seq2[string, []float32]
}

// deck plays a show, and takes down its sound: the mix and its stems.
type deck struct {
	sound   source
	show    *presentation.Show       // the same as sound; nil if sound alone is wanted
	track   *presentation.Soundtrack // likewise; nil if there is a show
	loose   bool                     // the span ends with the show, which is somewhere within it
	span    Span
	time    presentation.Time // which runs on past the end of the show, to fill the last frame
	mix     *tape             // nil if the sound is not wanted
	stems   []*tape
	samples [2 * longestRead]float32
}

// open starts the plan's files. Whether or not it fails, the caller must defer discard.
func (d *deck) open(p *plan) (err error) {
	if d.span, d.loose = p.Span, p.loose; p.codec == nil {
		d.track = presentation.NewSoundtrack(p.Scene)
		d.sound = d.track
	} else {
		d.show = presentation.NewShow(p.Scene)
		d.sound = d.show
	}
	wantsMix := p.soundFile() != "" || p.hasTrack()
	if d.show != nil && (wantsMix || p.Stems != "") {
		go p.Scene.Preload() // so that sounds are decoded beside the mixing
	}
	create := func(name string) (*tape, error) {
		if err := p.Scene.CheckOutput(name); err != nil {
			return nil, err
		}
		return newTape(name, p.Span.length())
	}
	if p.Stems != "" {
		d.sound.KeepStems()
		names, err := stemFiles(d.sound, p.Stems, p.soundFile())
		if err != nil {
			return err
		}
		for _, name := range names {
			t, err := create(name)
			if err != nil {
				return err
			}
			d.stems = append(d.stems, t)
		}
	}
	if wantsMix {
		if d.mix, err = create(cmp.Or(p.soundFile(), p.Output)); err != nil {
			return err
		}
	} else if d.stems == nil {
		// Where sound is wanted it is mixed from the start, since a seek would restart the filters' tails.
		d.show.Seek(p.Span.Start)
		d.time = p.Span.Start
	}
	return nil
}

// stemFiles makes the folder if need be, and names a file in it for each stem.
func stemFiles(sound source, folder, mix string) (names []string, err error) {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return nil, outfile.Blame("stems in "+folder, err)
	}
	ours, _ := os.Stat(folder)
	mixes, _ := os.Stat(filepath.Dir(mix))
	for stem := range sound.Stems() {
		if os.SameFile(ours, mixes) && strings.EqualFold(filepath.Base(mix), stem+".wav") {
			return nil, fmt.Errorf("the %s stem would overwrite %s; give the mix another name, or the stems another folder", stem, mix)
		}
		names = append(names, filepath.Join(folder, stem+".wav"))
	}
	return names, nil
}

// recorded returns how much of the span has been played.
func (d *deck) recorded() presentation.Time { return max(d.time-d.span.Start, 0) }

// cue plays up to the start of the span and keeps none of it, unless ctx ends first.
func (d *deck) cue(ctx context.Context) {
	for d.time < d.span.Start && ctx.Err() == nil {
		d.read(d.span.Start)
		for range d.sound.Stems() { // taking them is what drops them
		}
	}
}

// read plays one block toward a time. Past the end of the show there is silence.
func (d *deck) read(until presentation.Time) []float32 {
	block := d.samples[:2*min(until-d.time, longestRead)]
	n := d.sound.Read(block)
	if clear(block[n:]); d.loose && n < len(block) {
		block, d.span.End = block[:n], d.time+presentation.Time(n/2)
	}
	d.time += presentation.Time(len(block) / 2)
	return block
}

// play records up to a time.
func (d *deck) play(until presentation.Time) (err error) {
	for d.time < min(until, d.span.End) && err == nil {
		block := d.read(until)
		if d.mix != nil {
			err = d.mix.write(block)
		}
		if next := d.stems; next != nil {
			for _, part := range d.sound.Stems() {
				clear(block[copy(block, part):])
				err, next = cmp.Or(err, next[0].write(block)), next[1:]
			}
		}
	}
	return err
}

func (d *deck) tapes() []*tape {
	if d.mix == nil {
		return d.stems
	}
	return append([]*tape{d.mix}, d.stems...)
}

// end completes the files, still under their temporary names.
func (d *deck) end() (err error) {
	for _, t := range d.tapes() {
		err = cmp.Or(err, t.end(d.recorded()))
	}
	return err
}

func (d *deck) discard() {
	if d.track != nil {
		d.track.Close()
	}
	for _, t := range d.tapes() {
		t.file.Discard()
	}
}

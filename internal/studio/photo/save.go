package photo

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"strings"

	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/internal/profile"
	"github.com/v4preview/v4preview/internal/recorder"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/source"
	"github.com/v4preview/v4preview/presentation"
)

const savingScreen = "saving"

// saving is the choices of the Save tab.
type saving struct {
	large int // 1 for 4K
	draft bool
	saved string // the name of the last file
}

func (m *mode) folder() string {
	whole, _ := filepath.Abs(m.shell.Replays) // which is only for show
	return source.Tail(cmp.Or(whole, m.shell.Replays), 38)
}

func (m *mode) stillSize() image.Point {
	if m.large == 1 {
		return eitherWayUp(image.Pt(3840, 2160), m.shape())
	}
	return within(m.window, m.shape())
}

// clipProfile returns one of the scene's, in the picture's shape.
func (m *mode) clipProfile(id string) (p profile.Profile) {
	if found := m.session.View.Scene.Profiles.Get(id); found != nil {
		p = *found
	}
	p.Size = profile.Size(eitherWayUp(cmp.Or(image.Point(p.Size), image.Pt(1280, 720)), m.shape()))
	p.Length, p.Draft = cmp.Or(p.Length, 5*presentation.Second), p.Draft || m.draft
	return p
}

func (m *mode) saveStill() {
	f := m.session.View.Frame
	m.save("Saving the photo", ".png", profile.Profile{Size: profile.Size(m.stillSize())}, func(ctx context.Context, w recorder.Window, job recorder.Job) (string, error) {
		return "", w.Shot(ctx, job, f)
	})
}

func (m *mode) saveClip(p profile.Profile) {
	from := m.session.View.Frame.Time()
	extension := cmp.Or(map[string]string{"prores": ".mov", "vp9": ".webm", "gif": ".gif"}[p.Codec], ".mp4")
	m.save("Recording the clip", extension, p, func(ctx context.Context, w recorder.Window, job recorder.Job) (remark string, err error) {
		if job.Span = (recorder.Span{Start: from, End: min(from+p.Length, job.Scene.Outline().Length)}); job.Span.End <= from {
			return "", errors.New("the scene ends here; step back, or choose an earlier moment")
		}
		result, err := w.Record(ctx, job)
		if job.Span.End < from+p.Length {
			remark = fmt.Sprintf(": %.1f s, to the end of the scene", result.Length.Seconds())
		}
		return remark, err
	})
}

// save has a file made in the background, behind a dialog. The window waits for that before it closes.
func (m *mode) save(title, extension string, p profile.Profile, write func(context.Context, recorder.Window, recorder.Job) (remark string, err error)) {
	sh, s, scene := m.shell, m.setup, m.session.View.Scene
	folder, stem := sh.Replays, outfile.Sibling(filepath.Base(m.session.Name), "")
	ctx, cancel := context.WithCancel(m.session.Context)
	d := &progress{title: title, cancel: cancel}
	p.NoHUD, p.HUDOnly, p.Subtitles = !s.hud, false, ""
	w := recorder.Window{
		Post: sh.Post, Retouch: s.retouch,
		See: func(f presentation.Frame) presentation.Frame {
			in, _ := subjectOf(scene, f)
			return f.Through(new(s.framingOf(in)))
		},
		Progress: func(frames, of int) { sh.Post(func() { d.note(frames, of) }) },
	}
	d.start = func() {
		sh.Saving.Go(func() {
			defer cancel()
			output := outfile.Numbered(filepath.Join(folder, stem+".photo-"), extension)
			remark, err := write(ctx, w, recorder.Job{Profile: p, Scene: scene, Output: output})
			switch {
			case err == nil:
				sh.Say("Saved " + filepath.Base(output) + remark)
			case ctx.Err() != nil:
				sh.Say("Cancelled: nothing is saved")
			default:
				why, _, _ := strings.Cut(err.Error(), "\n")
				sh.Warn("nothing is saved: " + why)
			}
			sh.Post(func() {
				if sh.Remove(savingScreen); err == nil {
					m.saved = filepath.Base(output)
					fmt.Fprintln(sh.Warnings, "Wrote", output)
				}
			})
		})
	}
	sh.Push(savingScreen, shell.Dialog, d)
}

package render

import (
	"iter"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/internal/lanes"
	"github.com/v4preview/v4preview/presentation/internal/particle"
)

// sharedEffects is the particles of one picture, kept for all its small feeds.
type sharedEffects struct {
	evaluated bool // the Renderer's field is this picture's, and holds for any camera
	kept      bool // and so do the runs
	runs      []keptRun
	rows      lanes.Pool
}

// keptRun is a copy of a Run.
type keptRun struct {
	particle.Run
	centre          geom.Vec // of a sphere that holds all that it draws
	radius, largest float32
}

// evaluateEffects fills the field, unless an earlier feed has left it as this one needs it. It depends on the camera
// only where sockets are on a first-person weapon, or where pieces are calmed or thinned.
func (r *Renderer) evaluateEffects(f presentation.Frame) {
	s := &r.feeds.effects
	if r.feeds.small && s.evaluated && !r.camera.Eyes {
		return
	}
	f.Effects().EvaluateOn(&r.field, f.Socket)
	s.evaluated, s.kept = !r.camera.Eyes && !r.scene.Settings.LessFlash && len(r.field.Pieces) <= maxPieces, false
}

// runs yields the field's, less those that a small feed has out of view or can do without.
func (r *Renderer) runs() iter.Seq[*particle.Run] {
	return func(yield func(*particle.Run) bool) {
		s := &r.feeds.effects
		if !r.feeds.small || !s.evaluated {
			for run := range r.field.Runs() {
				if r.feeds.small && !r.notices(bounded(run)) {
					continue
				}
				if !yield(run) {
					return
				}
			}
			return
		}
		if !s.kept {
			s.keep(&r.field)
		}
		for i := range s.runs {
			if r.notices(s.runs[i]) && !yield(&s.runs[i].Run) {
				return
			}
		}
	}
}

// notices reports whether a run is in the picture, with a particle wide enough to make more than a faint pixel.
func (r *Renderer) notices(run keptRun) bool {
	least, at := float32(0.7), r.lens.local(run.centre)
	switch run.Emitter.Shape {
	case particle.Flare:
		return true
	case particle.Streak:
		least = 0.15
	}
	return run.largest*r.lens.focal > least*(at.X-run.radius) && r.shows(at, run.radius+2*run.largest)
}

func (s *sharedEffects) keep(field *particle.Field) {
	s.rows.Release(lanes.Mark{})
	s.runs, s.kept = s.runs[:0], true
	row := func(of lanes.Row) lanes.Row {
		to := s.rows.Row()
		copy(to, of)
		return to
	}
	for run := range field.Runs() {
		k := bounded(run)
		s.rows.Fit(len(run.Size))
		for _, v := range [...]**lanes.Vec{&k.Pos, &k.Tail, &k.Color} {
			if of := *v; of != nil {
				*v = s.rows.Join(row(of[0]), row(of[1]), row(of[2]))
			}
		}
		k.Alpha, k.Size, k.Spin, k.Age, k.Spent = row(k.Alpha), row(k.Size), row(k.Spin), row(k.Age), row(k.Spent)
		s.runs = append(s.runs, k)
	}
}

// bounded measures a run. Its rows are still the field's.
func bounded(run *particle.Run) keptRun {
	k, b := keptRun{Run: *run}, box{geom.V(far, far, far), geom.V(-far, -far, -far)}
	for i := range run.Alive.All() {
		if b.include(run.Pos.At(i)); run.Emitter.Shape == particle.Streak {
			b.include(run.Tail.At(i))
		}
		if run.Size[i] > k.largest {
			k.largest = run.Size[i]
		}
	}
	k.centre, k.radius = b.lo.Mix(b.hi, 0.5), b.hi.Sub(b.lo).Length()/2
	return k
}

func (b *box) include(p geom.Vec) {
	widen := func(lo, hi *float32, x float32) {
		if x < *lo {
			*lo = x
		}
		if x > *hi {
			*hi = x
		}
	}
	widen(&b.lo.X, &b.hi.X, p.X)
	widen(&b.lo.Y, &b.hi.Y, p.Y)
	widen(&b.lo.Z, &b.hi.Z, p.Z)
}

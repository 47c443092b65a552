package suite

import (
	"context"
	"errors"
	"fmt"
	"image"
	"runtime/debug"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/v4preview/v4preview/internal/darkroom"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation"
)

// Plan is how to examine some Targets.
type Plan struct {
	Load      func(Target) (*presentation.Scene, error)
	Examiners []Examiner
	Size      image.Point
	NoHUD     bool
	Jobs      int // how many Targets are examined at once

	// Keep, unless it is nil, is given each scene that has loaded, once it has been examined. Afterwards the scene and the
	// Findings' Pictures are let go. Several goroutines may call it.
	Keep func(context.Context, *Subject, *Case) error
}

// Examine adds a Case to a Run for each Target, and passes each to done in the same order. Nothing that is wrong with one
// stops the others. If the context ends, those not yet begun are left out.
func (p *Plan) Examine(ctx context.Context, room *darkroom.Room, run *Run, targets []Target, done func(*Case)) {
	cases := make([]chan *Case, len(targets))
	for i := range cases {
		cases[i] = make(chan *Case, 1)
	}
	var workers sync.WaitGroup
	var taken atomic.Int64
	for range min(max(p.Jobs, 1), len(targets)) {
		workers.Go(func() {
			for i := int(taken.Add(1)) - 1; i < len(targets); i = int(taken.Add(1)) - 1 {
				if c := (&Case{Target: targets[i], flags: run.Flags}); ctx.Err() == nil {
					p.try(ctx, room, c)
					cases[i] <- c
				}
				close(cases[i])
			}
		})
	}
	for _, next := range cases {
		if c := <-next; c != nil && ctx.Err() == nil {
			run.Cases = append(run.Cases, c)
			done(c)
		}
	}
	workers.Wait()
	run.Took = time.Since(run.Began)
}

func (p *Plan) try(ctx context.Context, room *darkroom.Room, c *Case) {
	began := time.Now()
	defer func() {
		if fault := recover(); fault != nil {
			c.Err = fmt.Errorf("%s: a fault in v4preview: %v\n%s", c.Name, fault, debug.Stack())
		}
		for i := range c.Findings {
			c.Findings[i].Pictures = nil
		}
		if c.Took = time.Since(began); c.Summary == "" && c.Err != nil {
			c.Summary = "invalid"
		}
	}()
	if c.Err != nil {
		return
	}
	scene, err := p.Load(c.Target)
	switch {
	case err != nil:
		c.Err = err
	case c.Pack:
		c.Summary = "a valid pack"
	default:
		p.examine(ctx, &Subject{Name: c.Name, Scene: scene, Size: p.Size, NoHUD: p.NoHUD, Camera: room.Camera(scene)}, c)
	}
}

// examine goes on past an Examiner that fails, and keeps the first such error.
func (p *Plan) examine(ctx context.Context, s *Subject, c *Case) {
	var summaries []string
	blame := func(err error) {
		if err != nil && c.Err == nil {
			c.Err, summaries = err, append(summaries, "not examined in full")
			if _, placed := errors.AsType[yamldoc.Errors](err); !placed {
				c.Err = fmt.Errorf("%s: %w", c.Name, err)
			}
		}
	}
	for _, examine := range p.Examiners {
		a, err := examine(ctx, s)
		if c.Findings = append(c.Findings, a.Findings...); a.Summary != "" {
			summaries = append(summaries, a.Summary)
		}
		blame(err)
	}
	if p.Keep != nil {
		blame(p.Keep(ctx, s, c))
	}
	c.Summary = strings.Join(summaries, "; ")
}

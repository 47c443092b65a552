// Package library knows what there is to open: the cells, the built-in scenes, and what the user's files are.
package library

import (
	"cmp"
	"slices"
	"sync"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/programme"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Host is the window that a Library works for.
type Host interface {
	Post(do func())
	Warn(text string)
}

// Library reads each thing in the background when it is first asked for, and keeps it. The zero Library has read
// nothing. The window's goroutine owns it.
type Library struct {
	Greeted bool // the user has been told what is new, or has gone straight to a scene

	asked  bool
	stock  Stock
	photos map[string]*thumbnail // by file
	turn   sync.Mutex            // at decoding a thumbnail again
}

// Stock is the cells of the built-in pack and of some others, their lessons and modes, and the built-in scenes.
type Stock struct {
	Cells  []Cell
	Scenes []Entry // those with clips, and then by cell

	Programme programme.Programme
}

// Cell is one, with its scenes.
type Cell struct {
	*engine.Cell
	Scenes      []Entry
	HasShowcase bool // it is the first of them
}

// Name returns a cell's name for people.
func Name(c *engine.Cell) string { return cmp.Or(c.Title, c.ID) }

// Cell returns the cell with an id in any letter case, or nil.
func (s Stock) Cell(id string) *engine.Cell {
	ids := make([]string, len(s.Cells))
	for i, c := range s.Cells {
		ids[i] = c.ID
	}
	if found, ok := yamldoc.Find(id, ids); ok {
		return s.Cells[slices.Index(ids, found)].Cell
	}
	return nil
}

// Stock is empty until it has been read. The packs of the first call are the ones that count.
func (l *Library) Stock(h Host, packs []string) Stock {
	if !l.asked {
		l.asked = true
		go func() {
			stock, err := takeStock(packs)
			if h.Post(func() { l.stock = stock }); err != nil {
				h.Warn(err.Error())
			}
		}()
	}
	return l.stock
}

// Held is Stock without setting anything going.
func (l *Library) Held() Stock { return l.stock }

// takeStock returns all that it can read, even with an error.
func takeStock(packs []string) (s Stock, err error) {
	var builtIn []Entry
	var peeking sync.WaitGroup
	peeking.Go(func() {
		for _, name := range content.BuiltInScenes() {
			builtIn = append(builtIn, Peek(BuiltIn+name))
		}
	})
	src := content.OpenPacks(packs...)
	peeking.Wait()
	s.Scenes = slices.DeleteFunc(slices.Clone(builtIn), func(e Entry) bool { return !e.Clips })
	cells := content.Section[engine.Cell](src, "cells")
	for _, id := range cells.IDs {
		c := Cell{Cell: cells.Get(id)}
		if showcase, ok := showcaseOf(src, c.Cell, builtIn); ok {
			c.Scenes, c.HasShowcase = []Entry{showcase}, true
		}
		for _, e := range builtIn {
			if e.Cell == id && !e.Clips && (!c.HasShowcase || e.Name != c.Scenes[0].Name) {
				c.Scenes = append(c.Scenes, e)
			}
		}
		s.Cells, s.Scenes = append(s.Cells, c), append(s.Scenes, c.Scenes...)
	}
	s.Programme = programme.Load(src)
	return s, src.Err()
}

// showcaseOf passes over a scene of another cell, such as the one that a cell has from being like that.
func showcaseOf(src *content.Source, c *engine.Cell, known []Entry) (e Entry, ok bool) {
	if c.Showcase == "" {
		return e, false
	}
	file := src.FindScene(&yamldoc.Node{Kind: yamldoc.Scalar, Pos: c.Where("showcase"), Text: c.Showcase}, "showcase")
	if file == nil {
		return e, false
	}
	if i := slices.IndexFunc(known, func(k Entry) bool { return k.Name == NameOf(file) }); i >= 0 {
		e = known[i]
	} else {
		e = Peek(NameOf(file))
	}
	_, ok = yamldoc.Find(cmp.Or(e.Cell, c.ID), []string{c.ID})
	return e, ok
}

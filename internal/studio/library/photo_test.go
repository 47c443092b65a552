package library

import (
	"testing"

	"github.com/v4preview/v4preview/internal/ink"
)

type mailbox chan func()

func (m mailbox) Post(do func())   { m <- do }
func (m mailbox) Warn(text string) { m <- func() { panic(text) } }

func TestAShrunkThumbnailStandsInUntilItIsDecodedAgain(t *testing.T) {
	stock, err := takeStock(nil)
	if err != nil {
		t.Fatal(err)
	}
	l, host, cell := &Library{}, make(mailbox), stock.Cells[0].Cell
	decode := func() (meanwhile *ink.Photo) {
		meanwhile = l.Photo(host, cell, 1280)
		(<-host)()
		return meanwhile
	}
	decode()
	full := l.Photo(host, cell, 1280)
	if l.Shrink(cell); !l.HasPhoto(cell) || l.Photo(host, cell, 1280) != full {
		t.Fatal("the spared thumbnail was shrunk")
	}
	if l.Shrink(nil); l.HasPhoto(cell) {
		t.Fatal("the thumbnail is still held")
	}
	if small := decode(); small == nil || small == full || l.Photo(host, cell, 1280) == small {
		t.Error("no small copy stood in, or it stayed")
	}
}

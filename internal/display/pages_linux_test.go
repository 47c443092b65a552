package display

import (
	"slices"
	"testing"
)

func TestOnlyPagesThatTheirFilesCanRestoreAreReturned(t *testing.T) {
	const smaps = `00402000-0109f000 r-xp 00002000 fe:00 104    /opt/my games/v4preview
Rss:               12212 kB
Anonymous:             0 kB
0109f000-03739000 r--p 00c9f000 fe:00 104    /opt/my games/v4preview
Anonymous:             0 kB
VmFlags: rd mr mw me
03739000-0373a000 r--p 03338000 fe:00 104    /opt/my games/v4preview
Anonymous:             4 kB
0373a000-03939000 rw-p 03339000 fe:00 104    /opt/my games/v4preview
Anonymous:             0 kB
04000000-04001000 r--p 00000000 00:00 0
Anonymous:             0 kB
`
	want := []mapping{{0x402000, 0x109f000, true, "/opt/my games/v4preview"}, {0x109f000, 0x3739000, false, "/opt/my games/v4preview"}}
	if got := unchanged(smaps); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

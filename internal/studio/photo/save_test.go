package photo_test

import (
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/gputest"
	"github.com/v4preview/v4preview/internal/studio/drive"
	"github.com/v4preview/v4preview/internal/studio/photo"
	"github.com/v4preview/v4preview/internal/testfile"
)

const tiny = shoulder + `profiles:
  photo-15s: {size: 64x36, fps: 2, draft: true}
  photo-5s: {length: 1s}
`

func saved(d *drive.Driver) (names []string) {
	entries, _ := os.ReadDir(d.Shell.Replays)
	for _, e := range entries {
		names = append(names, e.Name())
	}
	return names
}

func awaitSaving(d *drive.Driver) {
	d.Await("the dialog to close", func() bool { return d.Shell.Top() == photo.Name })
}

func TestAPhotoHasItsCropAndBorderAndReplacesNoOther(t *testing.T) {
	gputest.Need(t)
	d := open(t, shoulder, image.Pt(320, 180))
	earlier := filepath.Join(d.Shell.Replays, "s.photo-1.png")
	testfile.Write(t, earlier, "mine")
	d.Press("K", "]", "]", "G")
	set(t, d, "Crop", 5)
	set(t, d, "Border", 1)
	d.Press("P")
	d.See("Saved s.photo-2.png")
	if text, _ := os.ReadFile(earlier); string(text) != "mine" {
		t.Error("the earlier photo is overwritten")
	}
	file, err := os.Open(filepath.Join(d.Shell.Replays, "s.photo-2.png"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	got, err := png.Decode(file)
	if err != nil || got.Bounds().Size() != image.Pt(180, 180) {
		t.Fatalf("the photo is %v (%v), want 180x180", got.Bounds(), err)
	}
	paper, inside := color.RGBA{0xf4, 0xf1, 0xea, 255}, map[color.Color]bool{}
	for y := 7; y < 173; y++ { // down a line of the grid
		inside[got.At(60, y)] = true
	}
	if got.At(6, 90) != paper || got.At(90, 173) != paper || inside[paper] || len(inside) < 20 {
		t.Errorf("the border is %v, around %d colours; want 7 pixels of paper around a picture", got.At(6, 90), len(inside))
	}
}

func TestClipsFollowTheirProfilesAndStopAtTheEnd(t *testing.T) {
	gputest.Need(t)
	if _, err := exec.LookPath("ffprobe"); err != nil {
		gputest.Skip(t, "needs ffmpeg")
	}
	d := open(t, tiny, image.Point{})
	d.Press("K", "[")
	d.See("The scene ends after 2.0 s of that.")
	for _, c := range []struct{ button, name, remark, streams string }{
		{"Record 1 s, silent", "s.photo-1.mp4", "", "h264,64,36,1.000000"},
		{"Record 15 s, with sound", "s.photo-2.mp4", ": 2.0 s, to the end of the scene", "h264,64,36,2.000000 aac,2.000000"},
	} {
		d.Click(c.button)
		d.See("Saved " + c.name + c.remark)
		awaitSaving(d)
		out, err := exec.Command("ffprobe", "-v", "error", "-show_entries", "stream=codec_name,width,height,duration", "-of", "csv=p=0", filepath.Join(d.Shell.Replays, c.name)).Output()
		if got := strings.Join(strings.Fields(string(out)), " "); err != nil || got != c.streams {
			t.Errorf("%s has %q (%v), want %q", c.name, got, err, c.streams)
		}
	}
	d.Click("Record 15 s, with sound")
	d.See("Frame 2 of 4")
	d.Press("Escape")
	d.See("Cancelled")
	awaitSaving(d)
	d.Click("Record 15 s, with sound")
	d.See("Frame 2 of 4")
	d.Close()
	if got := saved(d); !slices.Equal(got, []string{"s.photo-1.mp4", "s.photo-2.mp4"}) {
		t.Errorf("the folder holds %v after one clip was cancelled, and the window closed on another", got)
	}
}

func TestAFailureToSaveSaysWhy(t *testing.T) {
	manual, _ := os.ReadFile("../../../docs/photo.md")
	_, example, _ := strings.Cut(string(manual), "```yaml\n")
	example, _, _ = strings.Cut(example, "```")
	d := open(t, shoulder+example, image.Point{})
	t.Setenv("PATH", t.TempDir())
	d.Press("K", "[")
	d.Click("Record 10 s, with sound")
	d.See("video needs ffmpeg")
	if awaitSaving(d); saved(d) != nil {
		t.Errorf("it leaves %v", saved(d))
	}
	if err := os.Remove(d.Shell.Replays); err != nil {
		t.Fatal(err)
	}
	d.Press("P")
	if awaitSaving(d); !strings.Contains(d.Warnings.String(), "s.photo-1.png") {
		t.Errorf("with no folder it says %q", d.Warnings.String())
	}
	d.Press("Escape", "End")
	d.Settle()
	d.Press("K", "[")
	d.Click("Record 10 s, with sound")
	d.See("the scene ends here")
}

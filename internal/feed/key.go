package feed

import (
	"sort"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Key is where a free camera is at one time.
type Key struct {
	yamldoc.Origin
	At      units.Time `key:"at" help:"Its world time."`
	Pos     [3]float32 `key:"pos,required" help:"Its x, y and z in metres, as the values camera.x, camera.y and camera.z give them."`
	Heading float32    `key:"heading" default:"-90" range:"-360..360" help:"The way it looks, in degrees: 0 is +x and 90 is +y."`
	Pitch   float32    `key:"pitch" range:"-89..89" help:"Degrees below the horizon."`
}

// Place returns its Pos.
func (k *Key) Place() geom.Vec { return geom.V(k.Pos[0], k.Pos[1], k.Pos[2]) }

// Flown returns where a camera is at a world time in seconds, on a curve through keys that starts and ends at rest and
// never overshoots one. It turns the shorter way from each to the next. Angles are in radians.
func Flown(keys []Key, seconds float64) (pos geom.Vec, heading, pitch float32) {
	type pose [5]float32
	next := sort.Search(len(keys), func(i int) bool { return keys[i].At.Seconds() > seconds })
	var (
		poses [4]pose // the two keys on each side of the time
		times [4]float32
	)
	for i := range poses {
		k := &keys[min(max(next-2+i, 0), len(keys)-1)]
		poses[i], times[i] = pose{k.Pos[0], k.Pos[1], k.Pos[2], k.Heading * geom.Degree, k.Pitch * geom.Degree}, float32(k.At.Seconds()-seconds)
		if i > 0 {
			poses[i][3] = poses[i-1][3] + geom.Turn(poses[i-1][3], poses[i][3])
		}
	}
	at := poses[1]
	for axis := 0; axis < len(at) && times[2] > times[1]; axis++ {
		pace := func(i int) float32 {
			if times[i+1] == times[i] { // past an end
				return 0
			}
			return (poses[i+1][axis] - poses[i][axis]) / (times[i+1] - times[i])
		}
		through := func(before, after float32) float32 { // their harmonic mean, or rest at a turning point
			if before*after <= 0 {
				return 0
			}
			return 2 * before * after / (before + after)
		}
		length := times[2] - times[1]
		t := -times[1] / length
		at[axis] = geom.Mix(poses[1][axis], poses[2][axis], t*t*(3-2*t)) + length*t*(1-t)*((1-t)*through(pace(0), pace(1))-t*through(pace(1), pace(2)))
	}
	return geom.V(at[0], at[1], at[2]), at[3], at[4]
}

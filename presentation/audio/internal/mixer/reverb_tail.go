package mixer

// rows holds a run of frames for each line of a Reverb's tail.
type rows [lines][Block]float32

// tail makes 256 echoes of each of the last frames taken, with delays and Hadamard steps, which cannot ring, and circulates those.
// Two of the mixes that go back into the lines are the ears: they are orthogonal, and so uncorrelated.
// The run is no longer than the shortest line, so nothing that it writes to one comes back within it.
func (r *Reverb) tail(room *Room, frames int) (left, right []float32) {
	v := &r.mixes
	*v, r.returns = rows{}, rows{}
	for i := range v {
		room.spread[i].add(v[i][:frames], r.input[i&1][:inputFrames], r.now)
	}
	v.hadamard(frames)
	for i := range v {
		store(r.diffuse[i][:diffuseFrames], v[i][:frames], r.now)
		clear(v[i][:frames])
		room.diffuse[i].add(v[i][:frames], r.diffuse[i][:diffuseFrames], r.now)
		tap{room.loop[i].delay, room.loop[i].gain}.add(r.returns[i][:frames], r.loop[i][:loopFrames], r.now)
	}
	r.damp(room, frames)
	v.hadamard(frames)
	for i := range v {
		// Into other lines than they came from: the matrix undoes itself, and would pair them.
		store(r.loop[(5*i+3)%lines][:loopFrames], v[i][:frames], r.now)
	}
	return v[6][:frames], v[11][:frames]
}

// unity is the gain that undoes a Hadamard step's.
const unity = 0.25

// damping is the filters of eight lines, as dampVectors reads them.
type damping struct {
	keep, bass        [lanes]float32
	pass, bias, unity float32
}

// damp filters what the lines return, and adds that to their mixes. Each frame waits for the last, so lines go side by side.
func (r *Reverb) damp(room *Room, frames int) {
	done := 0
	if vectors && frames >= 4 {
		done = min(frames, Block) &^ 3
		for line := 0; line < lines; line += lanes {
			d := damping{pass: room.bassPass, bias: bias, unity: unity}
			for i, l := range room.loop[line:][:lanes] {
				d.keep[i], d.bass[i] = l.keep, l.bass
			}
			dampVectors(&r.mixes[line][0], &r.returns[line][0], &r.damped[line], &r.bass[line], &d, done)
		}
	}
	for line := 0; line < lines && done < frames; line += 2 {
		r.dampPortable(room, line, done, frames)
	}
}

// dampPortable does a line and the next, and leaves the frames before first alone.
func (r *Reverb) dampPortable(room *Room, line, first, frames int) {
	k, l, pass := room.loop[line], room.loop[line+1], room.bassPass
	dampedK, dampedL, bassK, bassL := r.damped[line], r.damped[line+1], r.bass[line], r.bass[line+1]
	in, out := (*[2][Block]float32)(r.returns[line:]), (*[2][Block]float32)(r.mixes[line:])
	for i := first; i < min(frames, Block); i++ {
		dampedK, dampedL = float32(dampedK*k.keep)+in[0][i]+bias, float32(dampedL*l.keep)+in[1][i]+bias
		bassK, bassL = bassK+float32((dampedK-bassK)*pass), bassL+float32((dampedL-bassL)*pass)
		out[0][i], out[1][i] = (out[0][i]+dampedK+float32(bassK*k.bass))*unity, (out[1][i]+dampedL+float32(bassL*l.bass))*unity
	}
	r.damped[line], r.damped[line+1], r.bass[line], r.bass[line+1] = dampedK, dampedL, bassK, bassL
}

// hadamard mixes every line into every other in equal parts. It multiplies their energy by their number.
func (v *rows) hadamard(frames int) {
	for i := 0; i < lines; i += 4 {
		butterflies(&v[i], &v[i+1], &v[i+2], &v[i+3], frames)
	}
	for i := range 4 {
		butterflies(&v[i], &v[i+4], &v[i+8], &v[i+12], frames)
	}
}

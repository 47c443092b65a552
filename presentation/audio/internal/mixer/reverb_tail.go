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
	for i := 0; i < lines; i += 2 {
		r.damp(room, i, frames)
	}
	v.hadamard(frames)
	for i := range v {
		// Into other lines than they came from: the matrix undoes itself, and would pair them.
		store(r.loop[(5*i+3)%lines][:loopFrames], v[i][:frames], r.now)
	}
	return v[6][:frames], v[11][:frames]
}

// damp filters what a line and the next return, and adds that to their mixes. Each frame waits for the last, so two go side by side.
func (r *Reverb) damp(room *Room, line, frames int) {
	const unity = 0.25 // of a Hadamard step
	k, l, pass := room.loop[line], room.loop[line+1], room.bassPass
	dampedK, dampedL, bassK, bassL := r.damped[line], r.damped[line+1], r.bass[line], r.bass[line+1]
	in, out := (*[2][Block]float32)(r.returns[line:]), (*[2][Block]float32)(r.mixes[line:])
	for i := range min(frames, Block) {
		dampedK, dampedL = dampedK*k.keep+in[0][i]+bias, dampedL*l.keep+in[1][i]+bias
		bassK, bassL = bassK+(dampedK-bassK)*pass, bassL+(dampedL-bassL)*pass
		out[0][i], out[1][i] = (out[0][i]+dampedK+bassK*k.bass)*unity, (out[1][i]+dampedL+bassL*l.bass)*unity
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

package catalog

// plannedCommentary is how many tracks of director's commentary the game plans.
const plannedCommentary = 9

// Plan is content that the game means to have, though it can launch without.
type Plan struct {
	ID      string `json:"id"`
	Held    int    `json:"held"`
	Planned int    `json:"planned"`
	How     string `json:"how"` // it was counted
}

// CountCommentary gives each track of commentary the audio of the barks that it speaks, and counts the tracks against the plan.
func (c *Catalog) CountCommentary(barksOf func(track string) []string) {
	barks := map[string][]Audio{}
	for _, e := range c.Entries("barks") {
		barks[e.ID] = e.Variants
	}
	tracks := c.Entries("commentary")
	for i := range tracks {
		for _, id := range barksOf(tracks[i].ID) {
			tracks[i].Variants = append(tracks[i].Variants, barks[id]...)
		}
	}
	c.Plans = append(c.Plans, Plan{"commentary_tracks", len(distinct(tracks, nil)), plannedCommentary, "tracks with a recorded line that no earlier one has"})
}

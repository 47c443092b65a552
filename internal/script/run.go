package script

import "github.com/v4preview/v4preview/internal/trace"

// Run is one running of a Step.
type Run struct {
	Step  *Step
	Cause *trace.Entry // the event that set it off, or nil
}

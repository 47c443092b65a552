package speaker

import (
	"errors"
	"reflect"

	"github.com/ebitengine/oto/v3"
	"github.com/jfreymuth/pulse"
	"github.com/jfreymuth/pulse/proto"

	"github.com/v4preview/v4preview/internal/units"
)

// resizer returns a function that adds a margin to the buffer that a device was opened with. PulseAudio allows that at
// any time and oto only at the start, so oto's stream is taken out of it. Under ALSA the function fails.
func resizer(device *oto.Context, buffer units.Time) func(margin units.Time) error {
	backend := field(field(reflect.ValueOf(device), "context"), "backend")
	client, stream := pointer[pulse.Client](field(backend, "client")), pointer[pulse.PlaybackStream](field(backend, "stream"))
	return func(margin units.Time) error {
		if client == nil || stream == nil {
			return errors.ErrUnsupported
		}
		gulp := buffer / 4 // which is also the sink's share, as the server first divided the buffer
		length := uint32(buffer-gulp+margin) * bytesPerFrame
		return client.RawRequest(&proto.SetPlaybackStreamBufferAttr{
			StreamIndex: stream.StreamIndex(), BufferMaxLength: uint32(deepest) * bytesPerFrame, BufferTargetLength: length,
			BufferPrebufferLength: proto.Undefined, BufferMinimumRequest: uint32(gulp) * bytesPerFrame, EarlyRequests: true,
		}, nil)
	}
}

// field returns a field of the struct that v leads to, or the zero Value.
func field(v reflect.Value, name string) reflect.Value {
	for v.Kind() == reflect.Pointer || v.Kind() == reflect.Interface {
		v = v.Elem()
	}
	if v.Kind() != reflect.Struct {
		return reflect.Value{}
	}
	return v.FieldByName(name)
}

// pointer returns what v holds if that is a *T, exported or not.
func pointer[T any](v reflect.Value) *T {
	if !v.IsValid() || v.Type() != reflect.TypeFor[*T]() {
		return nil
	}
	return (*T)(v.UnsafePointer())
}

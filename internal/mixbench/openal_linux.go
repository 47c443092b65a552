package mixbench

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/ebitengine/purego"

	"github.com/v4preview/v4preview/internal/units"
)

// From OpenAL's headers.
const (
	alPitch, alPosition, alLooping, alBuffer, alGain = 0x1003, 0x1004, 0x1007, 0x1009, 0x100a
	alSampleOffset, alVersion, alMonoFloat           = 0x1025, 0xb002, 0x10010
	alResamplers, alResampler, alResamplerName       = 0x1210, 0x1212, 0x1213

	alcFrequency, alcMonoSources, alcStereo, alcFloat = 0x1007, 0x1010, 0x1501, 0x1406
	alcChannels, alcType, alcHRTF, alcLimiter         = 0x1990, 0x1991, 0x1992, 0x199a
)

// peerBlock is how many frames OpenAL Soft is asked for at once.
const peerBlock = 256

// al is the part of OpenAL that the workload needs.
type al struct {
	setenv         func(name, value string, overwrite int32) int32
	openLoopback   func(name uintptr) uintptr
	closeDevice    func(device uintptr)
	createContext  func(device uintptr, attributes []int32) uintptr
	makeCurrent    func(context uintptr) bool
	destroyContext func(context uintptr)
	render         func(device uintptr, out []float32, frames int32)
	getError       func() int32
	getInteger     func(name int32) int32
	getString      func(name int32) string
	getStringAt    func(name, index int32) string
	genBuffers     func(count int32, ids []uint32)
	deleteBuffers  func(count int32, ids []uint32)
	bufferData     func(buffer uint32, format int32, data []float32, bytes, rate int32)
	genSources     func(count int32, ids []uint32)
	deleteSources  func(count int32, ids []uint32)
	sourcei        func(source uint32, name, value int32)
	sourcef        func(source uint32, name int32, value float32)
	source3f       func(source uint32, name int32, x, y, z float32)
	play           func(source uint32)
}

func bind() (a al, err error) {
	lib, err := purego.Dlopen("libopenal.so.1", purego.RTLD_NOW)
	if err != nil {
		return a, errors.New("OpenAL Soft is not installed; on Debian it is libopenal1")
	}
	for name, function := range map[string]any{
		"setenv": &a.setenv, "alcLoopbackOpenDeviceSOFT": &a.openLoopback, "alcCloseDevice": &a.closeDevice,
		"alcCreateContext": &a.createContext, "alcMakeContextCurrent": &a.makeCurrent, "alcDestroyContext": &a.destroyContext,
		"alcRenderSamplesSOFT": &a.render, "alGetError": &a.getError, "alGetInteger": &a.getInteger, "alGetString": &a.getString,
		"alGetStringiSOFT": &a.getStringAt, "alGenBuffers": &a.genBuffers, "alDeleteBuffers": &a.deleteBuffers,
		"alBufferData": &a.bufferData, "alGenSources": &a.genSources, "alDeleteSources": &a.deleteSources,
		"alSourcei": &a.sourcei, "alSourcef": &a.sourcef, "alSource3f": &a.source3f, "alSourcePlay": &a.play,
	} {
		address, err := purego.Dlsym(lib, name)
		if err != nil {
			return a, fmt.Errorf("this OpenAL has no %s", name)
		}
		purego.RegisterFunc(function, address)
	}
	return a, nil
}

// openAL starts the workload on a loopback device, with the cubic resampler and with no HRTF or limiter.
func openAL(voices int) (library, error) {
	a, err := bind()
	if err != nil {
		return library{}, err
	}
	a.setenv("ALSOFT_DRIVERS", "null", 1) // so that it looks for no sound server or card
	device := a.openLoopback(0)
	context := a.createContext(device, []int32{
		alcChannels, alcStereo, alcType, alcFloat, alcFrequency, units.SampleRate, alcMonoSources, int32(voices), alcHRTF, 0, alcLimiter, 0, 0,
	})
	if context == 0 || !a.makeCurrent(context) {
		a.closeDevice(device)
		return library{}, errors.New("OpenAL Soft cannot open a loopback device")
	}
	bufferIDs, sourceIDs := make([]uint32, buffers), make([]uint32, voices)
	release := func() {
		a.deleteSources(int32(voices), sourceIDs)
		a.deleteBuffers(buffers, bufferIDs)
		a.makeCurrent(0)
		a.destroyContext(context)
		a.closeDevice(device)
	}
	if err := a.start(bufferIDs, sourceIDs); err != nil {
		release()
		return library{}, err
	}
	mix := func(dst []float32) {
		for block := range slices.Chunk(dst, 2*peerBlock) {
			a.render(device, block, int32(len(block)/2))
		}
	}
	return library{a.getString(alVersion), mix, release}, nil
}

func (a *al) start(bufferIDs, sourceIDs []uint32) error {
	cubic := a.getInteger(alResamplers) - 1
	for cubic >= 0 && !strings.HasPrefix(strings.ToLower(a.getStringAt(alResamplerName, cubic)), "cubic") {
		cubic--
	}
	if cubic < 0 {
		return errors.New("this OpenAL has no cubic resampler")
	}
	a.genBuffers(buffers, bufferIDs)
	for b, samples := range noise() {
		a.bufferData(bufferIDs[b], alMonoFloat, samples, int32(4*len(samples)), sourceRate)
	}
	a.genSources(int32(len(sourceIDs)), sourceIDs)
	for i, s := range sources(len(sourceIDs)) {
		id := sourceIDs[i]
		a.sourcei(id, alBuffer, int32(bufferIDs[s.buffer]))
		a.sourcei(id, alLooping, 1)
		a.sourcei(id, alResampler, cubic)
		a.sourcei(id, alSampleOffset, int32(s.firstFrame))
		a.sourcef(id, alPitch, float32(s.pitch))
		a.sourcef(id, alGain, float32(s.gain))
		a.source3f(id, alPosition, float32(math.Sin(s.angle)), 0, -float32(math.Cos(s.angle)))
		a.play(id)
	}
	if code := a.getError(); code != 0 {
		return fmt.Errorf("OpenAL Soft refused the workload with error %#x", code)
	}
	return nil
}

# Gives a recording new pitch and timing, by overlap-add. The generator fills in the points.
form Retune
  sentence from
  sentence to
endform
random_initializeWithSeedUnsafelyButPredictably (1)
Read from file: from$
end = Get end time
manipulation = To Manipulation: 0.005, 55, 400
pitch = Create PitchTier: "pitch", 0, end
timing = Create DurationTier: "timing", 0, end
Add point: 0, 1
# POINTS
selectObject: manipulation, pitch
Replace pitch tier
selectObject: manipulation, timing
Replace duration tier
selectObject: manipulation
Get resynthesis (overlap-add)
Scale peak: 0.25
Save as 24-bit WAV file: to$

procedure pitch: .time, .hertz
  selectObject: pitch
  Add point: .time, .hertz
endproc

procedure stretch: .start, .end, .factor
  selectObject: timing
  Add point: .start + 0.001, 1
  Add point: (.start + .end) / 2, 2 * .factor - 1
  Add point: .end - 0.001, 1
endproc

format: 1

profiles:
  # Masters, to grade and cut from.
  campaign: {codec: exr, size: 3840x2160, fps: 24}
  master-dpx: {like: campaign, codec: dpx}
  trailer: {codec: prores, size: 1920x1080, fps: 30}

  # Delivery.
  h264: {codec: h264, size: 1920x1080, fps: 60}
  h265: {like: h264, codec: h265}
  av1: {like: h264, codec: av1}

  # Photo mode's clips.
  photo-5s: {like: photo-15s, length: 5s, no_sound: true}
  photo-15s: {codec: h264, size: 1920x1080, fps: 30, length: 15s}

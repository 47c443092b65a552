# A scene with nothing in it, under which packs are read alone.
format: 1

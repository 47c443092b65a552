format: 1

# Each built-in face under its own name. Give one a file to replace it wherever it is used.
fonts:
  sans: {face: sans}
  condensed: {face: condensed}
  vector: {face: vector}
  serif: {face: serif}
  typewriter: {face: typewriter}
  pixel: {face: pixel}

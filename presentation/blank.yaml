# What Blank loads.
format: 1
cell: tactical
duration: 1t

format: 1

# Each cell is a pack of its own. What several of them use stands in the files beside this one.
content: [tactical/cell.yaml, stealth/cell.yaml, tactics/cell.yaml, arpg/cell.yaml, rts/cell.yaml, arcade/cell.yaml]

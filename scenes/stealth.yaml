cell: stealth
duration: 1s

fill 0 100 0 31 131 31 stone replace dirt
function runaway/wide

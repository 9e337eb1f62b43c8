testforblocks 0 63 0 79 142 79 0 64 0
function runaway/wide
